package scheduler_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

// withChild makes "pay" run "ship" between two nodes. The child's business id is "shipment", and it has those steps.
func (w *world) withChild(steps ...pawl.Step[job]) {
	child := pawl.NewFlow("ship", steps...)
	w.flows = append(w.flows, child)
	run := pawl.Run("ship", child, func(j *job) job { return *j }, func(j *job, _ job) { j.N++ })
	w.pay(w.node("a"), run.BizID(func(*job) string { return "shipment" }), w.node("z"))
}

// A child that begins with a call is stored as the engine's. One that begins with other code is handed over.
func withEachChild(t *testing.T, test func(w *world, first ...pawl.Step[job])) {
	t.Run("owned", func(t *testing.T) { inEachWorld(t, func(w *world) { test(w) }) })
	t.Run("handed over", func(t *testing.T) {
		inEachWorld(t, func(w *world) { test(w, pawl.Set(func(*job) {})) })
	})
}

// watchedStore lets a test stand around each commit, and can keep claims from finding anything.
type watchedStore struct {
	scheduler.Store
	noClaims bool
	around   func(changes []*repository.Change, commit func() error) error
}

func (s *watchedStore) install(o *scheduler.Options) {
	s.Store = o.Store
	o.Store = s
}

func (s *watchedStore) Due(ctx context.Context, lane string, now statemachine.Time, owner string, limit int) ([]string, error) {
	if s.noClaims {
		return nil, nil
	}
	return s.Store.Due(ctx, lane, now, owner, limit)
}

func (s *watchedStore) Commit(ctx context.Context, changes []*repository.Change) (stale []bool, err error) {
	commit := func() error {
		stale, err = s.Store.Commit(ctx, changes)
		return err
	}
	if s.around == nil {
		err = commit()
	} else {
		err = s.around(changes, commit)
	}
	return stale, err
}

func startsChild(c *repository.Change) bool { return len(c.Children) > 0 }

func endsChild(c *repository.Change) bool { return c.Row.Flow == "ship" && c.Row.Status.Ended() }

// succeededOnce checks that the parent has taken its child's ending once, and that no node ran twice.
func (w *world) succeededOnce() {
	w.Helper()
	same(w, "the data", w.dataOf(w.await(pawl.StatusSucceeded, "P")).N, 1)
	w.ranOnce([]string{"P"}, "a", "z")
	w.ranOnce([]string{"shipment"}, "pack")
	same(w, "what is left in the queue", w.count("pawl_queue"), 0)
}

func (w *world) dataOf(instance *pawl.Instance) (data job) {
	w.Helper()
	w.must(json.Unmarshal(instance.Data, &data))
	return data
}

func TestAChildAndItsEndingNeedNoClaim(t *testing.T) {
	withEachChild(t, func(w *world, first ...pawl.Step[job]) {
		w.clock = clockwork.NewFakeClockAt(time.Now())
		w.withChild(append(first, w.node("pack"))...)
		h := w.host(w.store, (&watchedStore{noClaims: true}).install).run()
		h.start("P")
		w.succeededOnce()
		// The parent makes three changes, and the child one for its end. A child that is handed over makes another.
		same(w, "the commits", int(h.store.commits.Load()), 4+len(first))
	})
}

// withPlainParent is withChild, but the parent has no function that takes the child's result.
func (w *world) withPlainParent(steps ...pawl.Step[job]) {
	child := pawl.NewFlow("ship", steps...)
	w.flows = append(w.flows, child)
	run := pawl.Run("ship", child, func(j *job) job { return *j }, nil)
	w.pay(w.node("a"), run.BizID(func(*job) string { return "shipment" }), w.node("z"))
}

func TestAnEndingIsCommittedWithTheNextStepOfAParentThatCantBlock(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.clock = clockwork.NewFakeClockAt(time.Now())
		w.withPlainParent(w.node("pack"))
		h := w.host(w.store, (&watchedStore{noClaims: true}).install).run()
		h.start("P")
		w.await(pawl.StatusSucceeded, "P")
		w.ranOnce([]string{"P"}, "a", "z")
		same(w, "the commits, and the rows in the queue", []int{int(h.store.commits.Load()), w.count("pawl_queue")}, []int{3, 0})
	})
}

func TestAChildsEndIsStoredBeforeAFunctionOfItsParentsRuns(t *testing.T) {
	w := newWorld(t, testdb.New(t, testdb.SQLite))
	child := pawl.NewFlow("ship", w.node("pack"))
	w.flows = append(w.flows, child)
	var stored, early atomic.Bool
	w.pay(pawl.Run("ship", child, func(j *job) job { return *j }, func(*job, job) { early.Store(!stored.Load()) }))
	store := &watchedStore{around: func(changes []*repository.Change, commit func() error) error {
		stored.CompareAndSwap(false, slices.ContainsFunc(changes, endsChild))
		return commit()
	}}
	w.host(w.store, store.install).run().start("P")
	w.await(pawl.StatusSucceeded, "P")
	same(w, "it ran early", early.Load(), false)
}

func TestAChildRunsOnceThoughTheAnswerToItsStartIsLost(t *testing.T) {
	withEachChild(t, func(w *world, first ...pawl.Step[job]) {
		w.withChild(append(first, w.node("pack"))...)
		var lost atomic.Bool
		store := &watchedStore{around: func(changes []*repository.Change, commit func() error) error {
			err := commit()
			i := slices.IndexFunc(changes, startsChild)
			if err != nil || i < 0 || lost.Swap(true) {
				return err
			}
			changes[i].Children[0].Start.Inserted = false
			return errNetwork
		}}
		w.host(w.store, store.install).run().start("P")
		w.succeededOnce()
		same(w, "an answer was lost", lost.Load(), true)
	})
}

func TestAChildThatExistsIsJoinedAndNotRunAgain(t *testing.T) {
	withEachChild(t, func(w *world, first ...pawl.Step[job]) {
		w.withChild(append(first, w.node("pack"))...)
		h := w.host(w.store).run()
		_, err := h.tryStart("ship", "shipment")
		w.must(err)
		harness.AwaitStatus(w, w.client, "ship/shipment", pawl.StatusSucceeded)
		h.start("P")
		w.succeededOnce()
	})
}

func TestTheChildOfAStaleChangeIsNeverCalled(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.withChild(w.node("pack"))
		var refused atomic.Bool
		store := &watchedStore{around: func(changes []*repository.Change, commit func() error) error {
			if slices.ContainsFunc(changes, startsChild) {
				_, err := w.store.DB().ExecContext(w.ctx, "UPDATE pawl_instance SET revision = 1, owner = 'another'")
				if err != nil {
					return err
				}
				defer refused.Store(true)
			}
			return commit()
		}}
		h := w.host(w.store, store.install).run()
		h.start("P")
		harness.Eventually(w, "the stale change", refused.Load)
		h.awaitEmpty()
		same(w, "the child's runs", w.ran("shipment/pack"), 0)
		same(w, "the instances", w.count("pawl_instance"), 1)
	})
}

func TestARememberedParentKeepsWhatOthersHaveWritten(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.clock = clockwork.NewFakeClockAt(time.Now())
		hold := w.latch()
		w.withChild(w.node("pack", hold.heed))
		h := w.host(w.store).run()
		h.start("P")
		w.awaitRuns("shipment/pack", 1)
		same(w, "the remembered", h.Holdings()["remembered"], 1)
		_, err := w.client.Admin().Repair(w.ctx, "default", "pay/P", admin.Repair{Kind: statemachine.RepairEdit, Data: []byte(`{"note": "edited"}`)})
		w.must(err)
		hold.open()
		w.succeededOnce()
		same(w, "the note", w.dataOf(w.get("P")).Note, "edited")
	})
}

func TestAParentWhoseChildIsSlowIsForgotten(t *testing.T) {
	inEachWorld(t, func(w *world) {
		clock := clockwork.NewFakeClockAt(time.Now())
		w.clock = clock
		hold := w.latch()
		w.withChild(w.node("pack", hold.heed))
		h := w.host(w.store).run()
		h.start("P")
		w.awaitRuns("shipment/pack", 1)
		same(w, "the parents with no owner", w.count("pawl_instance WHERE flow = 'pay' AND owner IS NULL"), 1)
		harness.Eventually(w, "the parent to be forgotten", func() bool {
			clock.Advance(100 * time.Millisecond)
			return h.Holdings()["remembered"] == 0
		})
		hold.open()
		w.succeededOnce()
	})
}

// twoWriters lets a commit go beside one whose answer is slow.
type twoWriters struct{ *watchedStore }

func (twoWriters) Writers() int { return 2 }

func TestAnEndingThatAClaimHasDeliveredIsNotHandedOverToo(t *testing.T) {
	inEachWorld(t, func(w *world) {
		answer, last := w.latch(), w.latch()
		child := pawl.NewFlow("ship", w.node("pack"))
		w.flows = append(w.flows, child)
		w.pay(pawl.Run("ship", child, func(j *job) job { return *j }, func(*job, job) {}), w.node("z", last.heed))
		var (
			mu       sync.Mutex
			endings  []string
			dequeued = map[string]int{}
		)
		store := &watchedStore{around: func(changes []*repository.Change, commit func() error) error {
			mu.Lock()
			for _, c := range changes {
				if endsChild(c) {
					endings = append(endings, c.Enqueue[0].ID)
				}
				for _, id := range c.Dequeue {
					dequeued[id]++
				}
			}
			mu.Unlock()
			err := commit()
			if slices.ContainsFunc(changes, endsChild) {
				<-answer.opened
			}
			return err
		}}
		h := w.host(w.store, store.install, func(o *scheduler.Options) { o.Store = twoWriters{store} }).run()
		h.start("P")
		w.awaitRuns("P/z", 1)
		answer.open()
		harness.Eventually(w, "the child to leave", func() bool { return h.Holdings()["instances"] == 1 })
		last.open()
		w.await(pawl.StatusSucceeded, "P")
		h.stop()
		same(w, "the changes that applied the ending", dequeued[endings[0]], 1)
	})
}

func TestAChildEndsThoughItsParentIsLocked(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.clock = clockwork.NewFakeClockAt(time.Now())
		hold := w.latch()
		w.withPlainParent(w.node("pack", hold.heed))
		w.host(w.store).run().start("P")
		w.awaitRuns("shipment/pack", 1)
		unlock := w.lock("pawl_instance", w.get("P").ID)
		hold.open()
		harness.AwaitStatus(w, w.client, "ship/shipment", pawl.StatusSucceeded)
		same(w, "the parent's runs", w.ran("P/z"), 0)
		unlock()
		w.await(pawl.StatusSucceeded, "P")
		w.ranOnce([]string{"P"}, "a", "z")
		w.ranOnce([]string{"shipment"}, "pack")
	})
}

func TestALockedParentLeavesRoomAtItsChildsStep(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold := w.latch()
		child := pawl.NewFlow("ship", w.node("pack"))
		w.flows = append(w.flows, child)
		w.pay(w.node("a", hold.heed), pawl.Run("ship", child, func(j *job) job { return *j }, nil))
		h := w.host(w.store).run()
		h.start("P")
		w.awaitRuns("P/a", 1)
		unlock := w.lock("pawl_instance", w.get("P").ID)
		hold.open()
		harness.Eventually(w, "the stall", func() bool { return h.Holdings()["stalled"] == 1 })
		same(w, "the places taken", h.Holdings()["admitted at pack"], 0)
		unlock()
		w.await(pawl.StatusSucceeded, "P")
	})
}

func TestAChildRunsNoFunctionOfItsOwnUntilItIsStored(t *testing.T) {
	pack := func(context.Context, int) (int, error) { return 0, nil }
	for name, first := range map[string]func(note func()) pawl.Step[job]{
		"a request": func(note func()) pawl.Step[job] {
			return pawl.Saga(pawl.Call("ask", pack, func(*job) int { note(); return 0 }, nil))
		},
		"a condition": func(note func()) pawl.Step[job] {
			return pawl.Do("ask", func(context.Context, *job) error { return nil }).CancelWhen(func(*job) bool { note(); return false })
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, testdb.New(t, testdb.SQLite))
			var stored, early atomic.Bool
			w.withChild(first(func() { early.CompareAndSwap(false, !stored.Load()) }), w.node("pack"))
			store := &watchedStore{around: func(changes []*repository.Change, commit func() error) error {
				stored.CompareAndSwap(false, slices.ContainsFunc(changes, startsChild))
				return commit()
			}}
			w.host(w.store, store.install).run().start("P")
			w.succeededOnce()
			same(w, "it ran early", early.Load(), false)
		})
	}
}

func TestACrashAtEveryWriteBoundaryOfAHandover(t *testing.T) {
	withEachChild(t, func(w *world, first ...pawl.Step[job]) {
		child := pawl.NewFlow("ship", append(first, w.node("pack"))...)
		w.flows = append(w.flows, child)
		w.pay(w.node("a"), pawl.Run("ship", child, func(j *job) job { return *j }, func(j *job, _ job) { j.N++ }), w.node("z"))
		heir := w.host(w.store)
		for boundary := range 2 * (4 + len(first)) {
			id := fmt.Sprint("P-", boundary)
			victim := w.host(w.store)
			var passed atomic.Int64
			pass := func() {
				if passed.Add(1) == int64(boundary)+1 {
					victim.store.dead.Store(true)
				}
			}
			victim.store.around = func(method string, call func() error) error {
				if method == "Commit" {
					pass()
					defer pass()
				}
				return call()
			}
			victim.run().start(id)
			harness.Eventually(w, "the crash", victim.store.dead.Load)
			victim.stop()
			same(w, "stranded after "+id, w.count(stranded), 0)

			w.expireLeases()
			harness.Eventually(w, id, func() bool {
				w.must(heir.RunDue(w.ctx, nil))
				return w.get(id).Status == pawl.StatusSucceeded
			})
			w.storedOnce([]string{id}, "a", "z")
			same(w, "the endings taken", w.dataOf(w.get(id)).N, 1)
			same(w, "the children's attempts", w.count("pawl_history WHERE step = 'pack' AND kind = 'attempt'"), boundary+1)
			w.exec("DELETE FROM pawl_engine") // An engine that knows of a crash hands nothing over.
		}
	})
}
