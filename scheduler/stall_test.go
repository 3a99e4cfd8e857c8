package scheduler_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/server/api"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

// lock holds the rows of a table that have those ids, as a person's open transaction does.
func (w *world) lock(table string, ids ...string) (unlock func()) {
	w.Helper()
	if w.is("sqlite") {
		w.Skip("SQLite locks no single rows")
	}
	tx, err := testdb.Open(w, w.url).BeginTx(w.ctx, nil)
	w.must(err)
	for _, id := range ids {
		_, err = tx.ExecContext(w.ctx, "SELECT id FROM "+table+" WHERE id = '"+id+"' FOR UPDATE")
		w.must(err)
	}
	unlock = func() { _ = tx.Rollback() }
	w.Cleanup(unlock)
	return unlock
}

func (w *world) idsOf(bizIDs ...string) (ids []string) {
	for _, bizID := range bizIDs {
		ids = append(ids, w.get(bizID).ID)
	}
	slices.Sort(ids)
	return ids
}

// awaitStalls waits until the engines report just those instances, each with that code and text.
func (w *world) awaitStalls(code, text string, bizIDs ...string) {
	w.Helper()
	want := w.idsOf(bizIDs...)
	harness.Eventually(w, "stalls with "+text, func() bool {
		stalls, err := w.store.Stalls(w.ctx, "default", "")
		w.must(err)
		return slices.EqualFunc(stalls, want, func(stall repository.Stalled, id string) bool {
			return stall.InstanceID == id && stall.Code == code && strings.Contains(stall.Message, text)
		})
	})
	others, err := w.store.Stalls(w.ctx, "another", "")
	w.must(err)
	same(w, "another tenant's stalls", len(others), 0)
}

func (w *world) awaitNoStalls() {
	w.Helper()
	harness.Eventually(w, "the stalls to be deleted", func() bool { return w.count("pawl_stall") == 0 })
}

func TestALockedOrphanWaitsAlone(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold, ids := w.latch(), numbered("P", 200)
		w.pay(w.node("a", hold.heed))
		w.orphan(hold, ids...)
		unlock := w.lock("pawl_instance", w.idsOf(ids[0])...)
		w.host(w.store, leasing(shortLease)).run()
		w.await(pawl.StatusSucceeded, ids[1:]...)
		w.awaitStalls(repository.StallLocked, "its row is locked", ids[0])
		unlock()
		w.await(pawl.StatusSucceeded, ids[0])
		w.awaitNoStalls()
	})
}

// More rows are locked than the pool has connections.
func TestLockedRowsHoldUpNoOtherCommit(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold, locked, free := w.latch(), numbered("locked", 40), numbered("free", 20)
		w.pay(w.node("a", hold.ignore), w.node("b"))
		all := slices.Concat(locked, free)
		w.host(w.store, leasing(2*shortLease)).run().start(all...)
		for _, id := range all {
			w.awaitRuns(id+"/a", 1)
		}
		defer hold.open()
		unlock := w.lock("pawl_instance", w.idsOf(locked...)...)
		hold.open()
		w.await(pawl.StatusSucceeded, free...)
		w.awaitStalls(repository.StallLocked, "its row is locked", locked...)
		unlock()
		w.await(pawl.StatusSucceeded, locked...)
		w.storedOnce(all, "a", "b")
		w.awaitNoStalls()
	})
}

func TestALockedEventHoldsUpOnlyItsKey(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.pay(awaitPing())
		h := w.host(w.store, leasing(shortLease))
		h.start("locked", "free")
		w.must(h.RunDue(w.ctx, nil))
		h.start("late")
		for _, key := range []string{"locked", "late", "free"} {
			_, err := w.client.Send(w.ctx, pawl.RawEvent{Name: string(ping), Key: key, Data: []byte("1")})
			w.must(err)
		}
		var events []string
		w.must(w.store.DB().SelectContext(w.ctx, &events, "SELECT id FROM pawl_event WHERE event_key <> 'free'"))
		unlock := w.lock("pawl_event", events...)
		h.run()
		w.await(pawl.StatusSucceeded, "free")
		w.awaitStalls(repository.StallLocked, "waits for a lock", "locked", "late")
		unlock()
		w.await(pawl.StatusSucceeded, "locked", "late")
		w.awaitNoStalls()
	})
}

// breakWaits makes each insert of a wait fail, with an error that Pawl has no rule for.
func (w *world) breakWaits() (text string, mend func()) {
	switch {
	case w.is("sqlite"):
		w.exec("CREATE TRIGGER odd BEFORE INSERT ON pawl_wait BEGIN SELECT abs(-9223372036854775807 - 1); END")
		return "integer overflow", func() { w.exec("DROP TRIGGER odd") }
	case w.is("postgres"):
		w.exec("CREATE FUNCTION odd() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE 'something odd' USING ERRCODE = 'XX000'; END$$")
		w.exec("CREATE TRIGGER odd BEFORE INSERT ON pawl_wait FOR EACH ROW EXECUTE FUNCTION odd()")
		return "something odd", func() { w.exec("DROP TRIGGER odd ON pawl_wait") }
	}
	w.exec("ALTER TABLE pawl_wait RENAME COLUMN grants TO odd")
	return "Unknown column 'grants'", func() { w.exec("ALTER TABLE pawl_wait RENAME COLUMN odd TO grants") }
}

// probes returns a function that asks an engine's API for a path that needs no token.
func (w *world) probes(engine *pawl.Engine) func(path string) (int, string) {
	handler := api.New(engine, api.Options{})
	return func(path string) (int, string) {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequestWithContext(w.ctx, http.MethodGet, path, nil))
		return answer.Code, answer.Body.String()
	}
}

func (w *world) engine() *pawl.Engine {
	engine := harness.New(w, w.store, pawl.Flows(w.flows...), pawl.Lease(shortLease), pawl.ShutdownGrace(0))
	harness.Run(w, engine)
	harness.Eventually(w, "an engine", func() bool { return engine.Ready(w.ctx) == nil })
	return engine
}

func TestAWriteThatKeepsFailingIsReported(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.pay(w.node("a"), awaitPing())
		text, mend := w.breakWaits()
		engine := w.engine()
		w.host(w.store).start("P")
		w.awaitStalls(repository.StallDatabaseError, text, "P")
		harness.Eventually(w, "Ready to give the error", func() bool {
			err := engine.Ready(w.ctx)
			return err != nil && strings.Contains(err.Error(), text)
		})
		probe := w.probes(engine)
		ready, _ := probe("/readyz")
		alive, _ := probe("/healthz")
		same(w, "the probes", []int{ready, alive}, []int{http.StatusServiceUnavailable, http.StatusOK})

		mend()
		w.await(pawl.StatusWaiting, "P")
		w.awaitNoStalls()
		harness.Eventually(w, "the engine to be ready", func() bool { return engine.Ready(w.ctx) == nil })
	})
}

func TestAConditionThatBlocksParksAlone(t *testing.T) {
	harness.SkipIfShort(t)
	for name, before := range map[string]func(*world) []pawl.Step[job]{
		"in a claim":   func(*world) []pawl.Step[job] { return []pawl.Step[job]{pawl.Sleep[job](300 * time.Millisecond)} },
		"after a node": func(w *world) []pawl.Step[job] { return []pawl.Step[job]{w.node("a")} },
	} {
		t.Run(name, func(t *testing.T) {
			inEachWorld(t, func(w *world) { w.blockACondition(before(w)) })
		})
	}
}

// Engines wake for a timer at the same moment, and a claim takes no lock. A condition that blocked would stop them all.
func TestOnlyOneOfTheEnginesThatReadAnInstanceRunsItsCondition(t *testing.T) {
	inEachWorld(t, func(w *world) {
		var runs atomic.Int64
		flow := w.pay(pawl.If(func(*job) bool { return runs.Add(1) > 0 }, w.node("a")))
		const engines = 3
		var reads sync.WaitGroup
		reads.Add(engines)
		var hosts []*host
		for range engines {
			store := &readingTogether{meet: sync.OnceFunc(func() { reads.Done(); reads.Wait() })}
			hosts = append(hosts, w.host(w.store, leasing(3*shortLease), func(o *scheduler.Options) { store.Store, o.Store = o.Store, store }).run())
		}
		for _, h := range hosts {
			harness.Eventually(w, "the engines to know of each other", func() bool { return h.LiveEngines() == engines })
		}
		_, err := flow.Start(w.ctx, w.client, "P", job{})
		w.must(err)
		w.await(pawl.StatusSucceeded, "P")
		same(w, "the runs of the condition", runs.Load(), 1)
	})
}

// readingTogether calls meet after each claim's read.
type readingTogether struct {
	scheduler.Store
	meet func()
}

func (s *readingTogether) LoadLazily(ctx context.Context, ids []string) ([]*repository.Stored, error) {
	defer s.meet()
	return s.Store.LoadLazily(ctx, ids)
}

func (w *world) blockACondition(before []pawl.Step[job]) {
	stuck, hold, cancelled := w.latch(), w.latch(), w.latch()
	var blocks atomic.Int64
	flow := w.pay(append(before,
		pawl.If(func(j *job) bool {
			if j.N == 1 {
				blocks.Add(1)
				<-stuck.opened
			}
			return true
		}, w.node("b", func(ctx context.Context, j *job) error {
			if j.N == 1 {
				return nil
			}
			defer cancelled.open()
			return hold.heed(ctx, j)
		})).ID("check"))...)
	blocked := w.engine()
	w.host(w.store).start("beside")
	w.awaitRuns("beside/b", 1)
	_, err := flow.Start(w.ctx, w.client, "P", job{N: 1})
	w.must(err)

	const cause = `step "check" of the flow "pay" didn't return`
	w.awaitStalls(repository.StallBlocked, cause, "P")
	harness.Receive(w, "the cancellation of the other's call", cancelled.opened)
	if err := blocked.Ready(w.ctx); !errors.Is(err, pawl.ErrBlocked) || !strings.Contains(err.Error(), cause) {
		w.Fatalf("Ready gives %v", err)
	}
	if _, err := flow.Start(w.ctx, blocked, "refused", job{}); !errors.Is(err, pawl.ErrBlocked) {
		w.Fatalf("a start gives %v", err)
	}
	probe := w.probes(blocked)
	alive, _ := probe("/healthz")
	same(w, "/healthz", alive, http.StatusServiceUnavailable)
	if _, parts := probe("/readyz"); !strings.Contains(parts, `"database":"ok","schema":"ok","scheduler":"blocked"`) {
		w.Fatalf("/readyz answers %s", parts)
	}

	hold.open()
	w.engine()
	w.await(pawl.StatusSucceeded, "beside")
	parked := w.await(pawl.StatusManual, "P")
	if parked.ErrorCode != repository.StallBlocked || !strings.Contains(parked.ErrorMessage, cause) {
		w.Fatalf("it is parked with %s: %s", parked.ErrorCode, parked.ErrorMessage)
	}
	same(w, "the engines that it has blocked", blocks.Load(), 1)

	stuck.open()
	harness.Eventually(w, "the engine to come back", func() bool { return blocked.Ready(w.ctx) == nil })
	w.repair(statemachine.RepairRetry, "P")
	w.await(pawl.StatusSucceeded, "P")
}

func TestASlowConditionKeepsItsInstanceFromOtherEngines(t *testing.T) {
	inEachWorld(t, func(w *world) {
		slow := w.latch()
		var runs atomic.Int64
		w.pay(pawl.If(func(*job) bool {
			runs.Add(1)
			<-slow.opened
			return true
		}, awaitPing()))
		w.host(w.store).start("P")
		first := w.host(w.store)
		harness.Run(w, first)
		harness.Eventually(w, "an owner", func() bool { return w.count("pawl_instance WHERE owner IS NOT NULL") == 1 })
		if err := first.Check(w.ctx); !errors.Is(err, pawl.ErrBlocked) {
			w.Fatalf("Check gives %v", err)
		}
		w.host(w.store).run().awaitPolls(2)
		slow.open()
		w.await(pawl.StatusWaiting, "P")
		same(w, "the condition's runs", runs.Load(), 1)
		same(w, "owned or blamed", w.count("pawl_instance WHERE owner IS NOT NULL OR crashes > 0"), 0)
	})
}

func TestASinglePassThatIsBlockedReturns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, testdb.New(t, testdb.SQLite))
	stuck := w.latch()
	w.pay(pawl.Set(func(*job) { <-stuck.opened }))
	w.host(w.store).start("P")
	if err := w.host(w.store, leasing(shortLease)).RunDue(w.ctx, nil); !errors.Is(err, pawl.ErrBlocked) {
		w.Fatalf("the pass gives %v", err)
	}
	w.expireLeases()
	w.must(w.host(w.store).RunDue(w.ctx, nil))
	same(w, "the code", w.await(pawl.StatusManual, "P").ErrorCode, repository.StallBlocked)
}

// More rows are locked than there are slots for transactions.
func TestLockedRowsCostTransactionalStepsNoSlotAndNoAttempt(t *testing.T) {
	inEachWorld(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite locks no single rows")
		}
		hold, locked := w.latch(), numbered("locked", 17)
		w.pay(pawl.DoTx("debit", func(ctx context.Context, _ *sqlx.Tx, j *job) error { return hold.heed(ctx, j) }))
		h := w.host(w.store, leasing(4*shortLease)).run()
		h.start(locked...)
		unlock := w.lock("pawl_instance", w.idsOf(locked...)...)
		hold.open()
		h.start("free")
		w.await(pawl.StatusSucceeded, "free")
		w.awaitStalls(repository.StallLocked, "its row is locked", locked...)
		unlock()
		w.await(pawl.StatusSucceeded, locked...)
		w.storedOnce(locked, "debit")
	})
}

func TestAHangingTransactionalStepLeavesASlotForOthers(t *testing.T) {
	inEachWorld(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite has one writer")
		}
		hold, hanging := w.latch(), numbered("P", 20)
		defer hold.open()
		var open atomic.Int64
		w.flows = append(w.flows, pawl.NewFlow("other", pawl.DoTx("quick", func(context.Context, *sqlx.Tx, *job) error { return nil })))
		w.pay(pawl.DoTx("slow", func(ctx context.Context, _ *sqlx.Tx, j *job) error {
			open.Add(1)
			return hold.heed(ctx, j)
		}).Timeout(time.Hour))
		h := w.host(w.store).run()
		h.start(hanging...)
		harness.Eventually(w, "every slot to be taken", func() bool { return open.Load() == 16 })
		_, err := h.tryStart("other", "Q")
		w.must(err)
		harness.AwaitStatus(w, w.client, "other/Q", pawl.StatusSucceeded)
		same(w, "the hanging step's transactions", open.Load(), 16)
	})
}

func TestAnUnknownStatusHoldsUpNoClaimAndNoTakeover(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold, orphans, queued := w.latch(), numbered("O", 3), numbered("Q", 12)
		w.pay(w.node("a", hold.heed))
		w.orphan(hold, orphans...)
		w.host(w.store).start(queued...)
		w.exec("UPDATE pawl_instance SET status = 'canceled' WHERE biz_id IN ('O-0', 'Q-0')")
		w.must(w.host(w.store).RunDue(w.ctx, nil))
		w.await(pawl.StatusSucceeded, slices.Concat(orphans[1:], queued[1:])...)
		same(w, "rows left as they were", w.count("pawl_instance WHERE status = 'canceled'"), 2)
	})
}
