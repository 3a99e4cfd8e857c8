package scheduler_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

// eventStore counts the lookups and the rows of waits. It hands out no event until dispatching is open.
type eventStore struct {
	scheduler.Store
	dispatching  *latch
	looks, waits atomic.Int64
}

func (s *eventStore) install(o *scheduler.Options) {
	s.Store = o.Store
	o.Store = s
}

func (s *eventStore) Look(ctx context.Context, looks []repository.Look) ([]*statemachine.Event, error) {
	s.looks.Add(int64(len(looks)))
	return s.Store.Look(ctx, looks)
}

func (s *eventStore) Commit(ctx context.Context, changes []*repository.Change) ([]bool, error) {
	for _, c := range changes {
		s.waits.Add(int64(len(c.OpenWaits) + len(c.CloseWaits)))
	}
	return s.Store.Commit(ctx, changes)
}

func (s *eventStore) Dispatch(ctx context.Context, now statemachine.Time, limit int) (map[string]int64, error) {
	<-s.dispatching.opened
	return s.Store.Dispatch(ctx, now, limit)
}

// ping sends "P" an event through the host, as a caller in its process does.
func (h *host) ping(n int) {
	_, err := h.Send(h.w.ctx, repository.Event{
		ID: repository.NewID(), Tenant: "default", Name: string(ping), Key: "P",
		Data: fmt.Append(nil, n), SentAt: statemachine.TimeOf(h.w.clock.Now()),
	})
	h.w.must(err)
}

func (h *host) awaitNumbers() {
	harness.Eventually(h.w, "the events' numbers", func() bool { return h.Holdings()["unnumbered events"] == 0 })
}

// hearing runs a flow whose first node waits for hold, and whose later steps are those. It returns once "P" is in that node.
func (w *world) hearing(hold *latch, steps ...pawl.Step[job]) (*host, *eventStore) {
	w.pay(append([]pawl.Step[job]{w.node("a", hold.heed)}, steps...)...)
	store := &eventStore{dispatching: w.latch()}
	h := w.host(w.store, store.install).run()
	h.start("P")
	w.awaitRuns("P/a", 1)
	return h, store
}

func TestAWaitTakesTheEnginesOwnEventWithNoRowAndNoLookup(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold := w.latch()
		h, store := w.hearing(hold, awaitPing(), w.node("z"))
		store.dispatching.open()
		h.ping(7)
		h.awaitNumbers()
		hold.open()
		same(w, "the data", w.dataOf(w.await(pawl.StatusSucceeded, "P")).N, 7)
		same(w, "the lookups and the waits' rows", []int64{store.looks.Load(), store.waits.Load()}, []int64{0, 0})
	})
}

func TestTheEnginesOwnEventDoesntOvertakeAnEarlierOne(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold := w.latch()
		digit := func(j *job, n int) { j.N = 10*j.N + n }
		h, store := w.hearing(hold, pawl.Wait("first", ping, digit), pawl.Wait("second", ping, digit), pawl.Wait("third", ping, digit))
		w.must(ping.Send(w.ctx, w.client, "P", 1))
		h.ping(2)
		h.ping(3)
		store.dispatching.open()
		h.awaitNumbers()
		hold.open()
		same(w, "the order", w.dataOf(w.await(pawl.StatusSucceeded, "P")).N, 123)
		same(w, "the waits left open", w.count("pawl_wait"), 0)
	})
}

func TestAnInstanceIsntHeldForADispatchThatNeverEnds(t *testing.T) {
	inEachWorld(t, func(w *world) {
		hold := w.latch()
		h, store := w.hearing(hold, awaitPing())
		defer store.dispatching.open()
		h.ping(7)
		hold.open()
		same(w, "the data", w.dataOf(w.await(pawl.StatusSucceeded, "P")).N, 7)
	})
}
