package faults

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

const unparkedFlow = `
flow: pay
steps:
  - {id: debit, call: work, retry: {attempts: 3, delay: 1m}}
  - {sleep: 1h}
  - {id: credit, call: work}
`

// parkUnreadable has an engine find that the state of pay/p can't be read, and then restores that state.
func (w *workplace) parkUnreadable() {
	db := w.Store.DB()
	var state string
	w.Check(db.GetContext(w.Ctx, &state, "SELECT state FROM pawl_instance"))
	harness.Must(db.ExecContext(w.Ctx, "UPDATE pawl_instance SET state = '{}'"))
	w.runAfter(2 * time.Hour)
	harness.Equal(w, "the code", w.Get("pay/p").ErrorCode, statemachine.CodeUnstorable)
	harness.Must(db.ExecContext(w.Ctx, db.Rebind("UPDATE pawl_instance SET state = ?"), state))
}

// parkUndecryptable parks pay/p as an engine does that lacks its key.
func (w *workplace) parkUndecryptable() {
	w.Check(w.Store.ParkUndecryptable(w.Ctx, w.Get("pay/p").ID, "", func(stored *repository.Stored) *repository.Change {
		return transition.ParkUnreadable(stored, repository.CodeUndecryptable, repository.ErrUndecryptable, statemachine.TimeOf(w.clock.Now()))
	}))
}

// runAfter lets that much time pass, and has a new engine run what is due.
func (w *workplace) runAfter(d time.Duration) {
	w.clock.Advance(d)
	w.Check(w.NewEngine(w.options...).RunDue(w.Ctx))
}

// abandonCall leaves pay/p as an engine does that dies during its first call, once its instances have been released.
func (w *workplace) abandonCall() {
	release := w.Hold("debit")
	_, stop := w.Deploy(w.options...)
	w.AwaitSteps("p", "debit")
	db := w.Store.DB()
	var state string
	w.Check(db.GetContext(w.Ctx, &state, "SELECT state FROM pawl_instance WHERE status = 'running'"))
	release()
	w.AwaitUnowned(1, pawl.StatusWaiting)
	stop()
	harness.Must(db.ExecContext(w.Ctx, "DELETE FROM pawl_history"))
	harness.Must(db.ExecContext(w.Ctx, db.Rebind("UPDATE pawl_instance SET status = 'running', current_node = 'debit', state = ?"), state))
}

func TestAnInstanceThatWasParkedAsUnreadableCanBeRetried(t *testing.T) {
	states := []struct {
		name  string
		reach func(*workplace)
		// plan is what the retry's plan says of the state, and calls is every call that the instance makes.
		plan, calls string
	}{
		{"ready", func(*workplace) {}, `ready to run "debit"`, "debit credit"},
		{"running", (*workplace).abandonCall, `ready to run "debit"`, "debit debit credit"},
		{"waiting", func(w *workplace) { w.runAfter(0) }, "it is waiting at", "debit credit"},
		{"retrying", func(w *workplace) {
			w.On("debit", func(context.Context, *pawl.CallInfo) error { return errors.New("the bank is down") })
			w.runAfter(0)
			w.On("debit", func(context.Context, *pawl.CallInfo) error { return nil })
		}, `backing off at "debit"`, "debit debit credit"},
	}
	parks := map[string]func(*workplace){
		statemachine.CodeUnstorable:  (*workplace).parkUnreadable,
		repository.CodeUndecryptable: (*workplace).parkUndecryptable,
	}
	for _, state := range states {
		for code, park := range parks {
			for _, how := range []string{"alone", "in bulk"} {
				t.Run(state.name+"/"+code+"/"+how, func(t *testing.T) {
					each(t, func(base *world) {
						w := newWorkplace(base, "", unparkedFlow)
						w.Start(w.NewEngine(w.options...), "pay/p", "")
						state.reach(w)
						park(w)
						retry := w.planUnpark(state.plan)
						if how == "alone" {
							w.Repair("pay/p", retry)
						} else {
							retry.Plan = ""
							filter := admin.Filter{Tenant: tenant, Flow: "pay", Node: w.Get("pay/p").CurrentNode, Code: code}
							result := harness.Must(w.Admin.RepairAll(w.Ctx, filter, retry, admin.BulkOptions{}))
							harness.Equal(w, "the refusals", len(result.Refused), 0)
						}
						w.wantUnparked(state.calls)
					})
				})
			}
		}
	}
}

// planUnpark checks what an operator sees of pay/p before its retry, and returns the retry with its plan's id.
func (w *workplace) planUnpark(summary string) admin.Repair {
	in := harness.Must(w.Admin.Trusted(tenant).Inspect(w.Ctx, "pay/p"))
	w.WantText(in.Why, "couldn't be read", "retry it")
	if !slices.Contains(in.Repairs, admin.RepairRetry) {
		w.Errorf("it offers only %v", in.Repairs)
	}
	_, err := w.Admin.Repair(w.Ctx, tenant, "pay/p", admin.Repair{Kind: admin.RepairRetry, NewKey: true})
	w.WantError(err, admin.ErrRefused, "without a new key")

	planned := w.Repair("pay/p", admin.Repair{Kind: admin.RepairRetry, DryRun: true})
	w.WantText(planned.Plan.Summary, "from its stored state", summary)
	harness.Equal(w, "the status after a dry run", w.Get("pay/p").Status, pawl.StatusManual)
	return admin.Repair{Kind: admin.RepairRetry, By: "ann", Plan: planned.Plan.ID}
}

// wantUnparked runs pay/p to its end, which takes those calls, and no new key.
func (w *workplace) wantUnparked(calls string) {
	w.runAfter(2 * time.Hour)
	w.runAfter(2 * time.Hour)
	harness.Equal(w, "the status", w.Get("pay/p").Status, pawl.StatusSucceeded)
	w.WantSteps("p", calls)
	made := w.Calls("p")
	harness.Equal(w, "the key of the last debit", made[len(made)-2].Key, made[0].Key)
	repairs := w.History("pay/p", statemachine.RecordRepair)
	if len(repairs) != 1 || repairs[0].By != "ann" || repairs[0].ErrorCode != "" {
		w.Errorf("its repairs are %+v", repairs)
	}
	w.WantNoLeftovers()
}
