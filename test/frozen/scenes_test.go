package frozen

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

// A scene is one instance, in both forms of its flow. The database is frozen at hour 0, and opened at hour 1.
type scene struct {
	flow, bizID string
	data        data
	// fails is the call that gives err at hour 0.
	fails string
	err   error

	// Each of these is optional. What is due runs after early, and after then. Next, an engine starts the
	// instances that hang, serves live, and dies. After late, the database is frozen.
	early, then, live, late, thawed act

	rests pawl.Status
	// ran is every call after the freeze, in order.
	ran  string
	want data
}

type act func(w *world, s *scene, flow string)

var (
	errDown   = errors.New("the bank is down")
	errBroken = pawl.Permanent(errors.New("the account is closed"))
	errHangs  = errors.New("the call is in flight when its engine dies")

	large = strings.Repeat("Grüße, 支付 and 💳. ", 150)
)

const h0, h1, h2, h3, h4, h5, h6 = "hour 0", "hour 1", "hour 2", "hour 3", "hour 4", "hour 5", "hour 6"

var scenes = slices.Concat(format1Scenes, format2Scenes)

// format1Scenes are in every format.
var format1Scenes = []*scene{
	{flow: "line", bizID: "ended", early: start,
		rests: statemachine.Succeeded, want: data{First: h0, Second: h0}},
	{flow: "line", bizID: "pending", late: start,
		rests: statemachine.Pending, ran: "first second", want: data{First: h1, Second: h1}},
	{flow: "line", bizID: "delayed", early: startAt(4 * time.Hour),
		rests: statemachine.Waiting, ran: "first second", want: data{First: h4, Second: h4}},
	{flow: "line", bizID: "retrying", early: start, fails: "second", err: errDown,
		rests: statemachine.Retrying, ran: "second", want: data{First: h0, Second: h2}},
	{flow: "line", bizID: "large", data: data{Large: large}, early: start, fails: "second", err: errDown,
		rests: statemachine.Retrying, ran: "second", want: data{First: h0, Second: h2, Large: large}},
	{flow: "line", bizID: "parked", early: start, fails: "second", err: errBroken, thawed: repair(statemachine.RepairRetry, nil),
		rests: statemachine.Manual, ran: "second", want: data{First: h0, Second: h1}},
	{flow: "line", bizID: "bulk-repair", early: start, fails: "second", err: errBroken, late: submitRetry,
		rests: statemachine.Manual, ran: "second", want: data{First: h0, Second: h1}},
	{flow: "line", bizID: "dead-engine", fails: "second", err: errHangs,
		rests: statemachine.Running, ran: "second", want: data{First: h0, Second: h1}},
	{flow: "line", bizID: "repair-in-mail", fails: "second", err: errHangs, late: repair(statemachine.RepairEdit, []byte(`{"third": "edited"}`)),
		rests: statemachine.Running, ran: "second", want: data{First: h0, Second: h1, Third: "edited"}},
	{flow: "held", bizID: "step-paused", early: all(pauseStep, start), thawed: resumeStep,
		rests: statemachine.Pending, ran: "second", want: data{First: h0, Second: h1}},

	{flow: "sleep", bizID: "sleeping", early: start,
		rests: statemachine.Waiting, ran: "second", want: data{First: h0, Second: h3}},
	{flow: "sleep", bizID: "paused", early: start, then: repair(statemachine.RepairPause, nil), thawed: repair(statemachine.RepairResume, nil),
		rests: statemachine.Paused, ran: "second", want: data{First: h0, Second: h3}},
	{flow: "poll", bizID: "polling", early: start,
		rests: statemachine.Waiting, ran: "first first", want: data{First: h4}},

	{flow: "event", bizID: "awaiting", early: all(start, send("one")), thawed: all(send("one"), send("two")),
		rests: statemachine.Waiting, ran: "second", want: data{First: "one", Second: h1, Third: "two"}},
	{flow: "event", bizID: "timing-out", early: all(start, send("one")),
		rests: statemachine.Waiting, ran: "second", want: data{First: "one", Second: h4}},
	{flow: "event", bizID: "event-in-mail", early: all(start, send("one")), late: send("two"),
		rests: statemachine.Waiting, ran: "second", want: data{First: "one", Second: h1, Third: "two"}},
	{flow: "task", bizID: "half-approved", early: start, then: approve("bob"), thawed: approve("ann"),
		rests: statemachine.Waiting, ran: "second", want: data{Second: h1, Third: "bob ann"}},
	{flow: "task", bizID: "answer-in-mail", early: start, late: all(approve("ann"), approve("bob")),
		rests: statemachine.Waiting, ran: "second", want: data{Second: h1, Third: "ann bob"}},

	{flow: "parent", bizID: "parent", early: start,
		rests: statemachine.Waiting, ran: "second", want: data{Second: h3, Third: h3}},
	{flow: "sleep", bizID: "child",
		rests: statemachine.Waiting, ran: "second", want: data{First: h0, Second: h3}},

	{flow: "turn", bizID: "holds-the-key", early: start,
		rests: statemachine.Waiting, ran: "second", want: data{First: h0, Second: h2}},
	{flow: "turn", bizID: "next-in-line", then: start,
		rests: statemachine.Waiting, ran: "first second", want: data{First: h2, Second: h4}},
	{flow: "turn", bizID: "last-in-line", late: start,
		rests: statemachine.Pending, ran: "first second", want: data{First: h4, Second: h6}},

	{flow: "saga", bizID: "half-undone", early: start, fails: "credit", err: errDown,
		rests: statemachine.Retrying, ran: "credit second", want: data{Second: h2}},
	{flow: "parallel", bizID: "one-branch-done", early: start, fails: "third", err: errDown,
		rests: statemachine.Retrying, ran: "third second", want: data{First: h0, Second: h3, Third: h2}},
	{flow: "background", bizID: "between-runs", early: start,
		rests: statemachine.Waiting, ran: "first first second", want: data{First: h4, Second: h5}},
	{flow: "foreach", bizID: "long", data: data{Items: items(0, 40, "")}, early: start, fails: "first:37", err: errDown,
		rests: statemachine.Retrying, ran: "first:37 first:38 first:39", want: data{Items: append(items(0, 37, h0), items(37, 40, h2)...)}},
}

// format2Scenes store what format 1 couldn't.
var format2Scenes = []*scene{
	{flow: "grow", bizID: "in-pieces", data: data{Large: large, Items: items(0, 80, "")}, early: start,
		thawed: wantItems(slices.Concat(largeItem, items(0, 80, ""), largeItem)),
		rests:  statemachine.Waiting, ran: "second",
		want: data{First: h0, Second: h3, Third: h0, Large: large, Items: slices.Concat(largeItem, items(0, 80, ""), largeItem, largeItem)}},
	{flow: "indexed", bizID: "searched", data: data{Item: "A-1"}, early: start, thawed: search,
		rests: statemachine.Waiting, ran: "second", want: data{First: h0, Second: h3, Item: "A-1"}},
	{flow: "job", bizID: "with-a-worker", live: all(start, claimJob), thawed: finishJob,
		rests: statemachine.Running, ran: "second", want: data{First: h1, Second: h1}},
}

// largeItem is what the flow grow adds to either end of its list.
var largeItem = []data{{Item: large}}

// items are long enough that the list, and what is collected from it, are stored in parts.
func items(from, to int, hour string) (list []data) {
	for i := from; i < to; i++ {
		list = append(list, data{Item: fmt.Sprint(i, " ", strings.Repeat("-", 60)), First: hour})
	}
	return list
}

func all(acts ...act) act {
	return func(w *world, s *scene, flow string) {
		for _, do := range acts {
			do(w, s, flow)
		}
	}
}

var start = startAt(0)

func startAt(delay time.Duration) act {
	return func(w *world, s *scene, flow string) {
		must(w.engine.Start(w.ctx, flow, s.bizID, must(json.Marshal(s.data)), pawl.At(hourZero.Add(delay))))
	}
}

// send gives the event an id, so it counts once for the two forms, and once over the freeze.
func send(item string) act {
	return func(w *world, s *scene, _ string) {
		check(paid.Send(w.ctx, w.engine, s.bizID, data{Item: item}, pawl.EventID(item)))
	}
}

func approve(user string) act {
	return func(w *world, s *scene, flow string) {
		tasks := must(w.engine.Tasks(w.ctx, user))
		task := must(tasks.OfInstance(w.ctx, flow+"/"+s.bizID)).Items[0]
		must(tasks.Complete(w.ctx, task.ID, pawl.Answer{Option: pawl.Approve}))
	}
}

func repair(kind statemachine.Repair, patch json.RawMessage) act {
	return func(w *world, s *scene, flow string) {
		must(w.engine.Admin().Repair(w.ctx, tenant, flow+"/"+s.bizID, admin.Repair{Kind: kind, By: "ann", Data: patch, Repeat: patch != nil}))
	}
}

// wantItems reads the list before any engine has rewritten it.
func wantItems(want []data) act {
	return func(w *world, s *scene, flow string) {
		var got data
		check(json.Unmarshal(must(w.engine.Get(w.ctx, flow+"/"+s.bizID)).Data, &got))
		harness.Equal(w.t, "the items of "+flow, got.Items, want)
	}
}

// search finds the instance by the value that was indexed before the freeze.
func search(w *world, s *scene, flow string) {
	filter := admin.Filter{Tenant: tenant, Flow: flow, Where: []admin.Condition{{Name: "item", Value: s.data.Item}}}
	found := must(w.engine.Admin().List(w.ctx, filter)).Items
	if len(found) != 1 || found[0].BizID != s.bizID {
		w.t.Errorf("a search of %s finds %v", flow, found)
	}
}

func submitRetry(w *world, s *scene, flow string) {
	filter, retry := admin.Filter{Tenant: tenant, Flow: flow, BizID: s.bizID}, admin.Repair{Kind: statemachine.RepairRetry, By: "ann"}
	must(harness.Internal(w.engine).Ops().Trusted(tenant).Submit(w.ctx, must(harness.Internal(w.engine).Ops().Trusted(tenant).Preview(w.ctx, filter, retry, admin.BulkOptions{}))))
}

func pauseStep(w *world, _ *scene, flow string) {
	must(w.engine.Admin().PauseFlow(w.ctx, tenant, admin.Pause{Flow: flow, Node: "second", By: "ann"}))
}

func resumeStep(w *world, _ *scene, flow string) {
	check(w.engine.Admin().ResumeFlow(w.ctx, tenant, flow, "second"))
}
