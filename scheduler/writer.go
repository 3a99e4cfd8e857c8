package scheduler

import (
	"context"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v4"

	"github.com/pawlflow/pawl/repository"
)

// A writer turns a queue of writes into transactions. When a batch fails, what follows depends on the error:
//
//   - The database is unavailable: the batch is sent again whole.
//   - Some of its rows are locked: those writes wait apart (lockwait.go), and the others are sent again.
//   - Anything else: the batch is split, again and again, until the write that causes the error stands alone.
//
// So a bad write fails or waits by itself, and holds up no other.

const (
	maxBatch      = 512
	maxBatchBytes = 4 << 20
	// splitWays is how many pieces a batch that can't go through is cut into. Each round of a blocked
	// one costs a lock wait, so few rounds matter more than few pieces.
	splitWays = 8
	// outageRetries take about two and a half seconds.
	outageRetries = 8
	// minParallelBatch is how many writes must be queued for a batch to go beside one that is under way.
	minParallelBatch = 64
	// A batch that takes slowBatchTime may be waiting for a lock.
	slowBatchTime = 40 * time.Millisecond
)

// write is something on its way to the database.
type write interface {
	size() int
	// context ends when nobody waits for the write any more.
	context() context.Context
}

// writer stores whatever has queued up as one transaction, as soon as it is flushed and has a free slot. It has
// no timer of its own, so a lone write waits for nothing. In a burst, the loop puts off the flush (see batchdelay.go).
type writer[W write, R any] struct {
	// prepare readies a batch on the loop, and returns those of its writes that are to go on.
	prepare func(batch []W) []W
	store   func(ctx context.Context, batch []W) ([]R, error)
	// shardOf, if set, says which shard a write is for, where the database has shards.
	shardOf func(w W) int
	// findLocked, if set, says off the loop which writes of a batch have their own rows locked.
	findLocked func(ctx context.Context, batch []W) []bool
	// onRetry hears, on the loop, of each failure of a write that stands alone and will be sent again.
	onRetry func(w W, err error)
	// onDone takes the outcome of each write, on the loop.
	onDone func(w W, result R, err error)
	// outlastsOutages makes it send a batch again through an outage, for as long as a write's context does.
	outlastsOutages bool
	// slots is how many batches may be under way when there are writes enough to fill them, and spare
	// how many more in place of those that are slow.
	slots, spare int

	queue    []W
	waiters  lockWaiters[W]
	busy     int // the slots in use
	slow     int // the batches that have been under way for slowBatchTime
	inFlight int // the writes that have left the queue and aren't done
}

// canSend reports whether another batch should go now. One at a time makes the largest, and so is fastest,
// unless that one is slow, or a large one is ready to go beside it.
func (w *writer[W, R]) canSend() bool {
	if w.busy >= w.slots+min(w.slow, w.spare) {
		return false
	}
	return w.busy <= w.slow || len(w.queue) >= minParallelBatch
}

// flush sends as much of the queue as may go now.
func (w *writer[W, R]) flush(s *Scheduler) {
	for len(w.queue) > 0 && w.canSend() {
		var batch []W
		batch, w.queue = nextBatch(w.queue)
		if w.prepare != nil {
			batch = w.prepare(batch)
		}
		if len(batch) > 0 {
			w.busy++
			w.inFlight += len(batch)
			w.sendByShard(s, batch)
		}
	}
}

// sendByShard sends a batch that has a slot. Each shard's writes get a transaction of their own, which spares them a
// two-phase commit. The slot is free when the first is done, so a shard that is down doesn't hold up the others.
func (w *writer[W, R]) sendByShard(s *Scheduler, batch []W) {
	if w.shardOf == nil || !s.Store.Sharded() {
		w.send(s, batch, func() { w.busy-- })
		return
	}
	freeSlot := sync.OnceFunc(func() { w.busy-- })
	for _, group := range repository.GroupByShard(slices.Values(batch), w.shardOf) {
		w.send(s, group, freeSlot)
	}
}

// nextBatch cuts as many writes off the front of a queue as fit in one transaction.
func nextBatch[W write](queue []W) (batch, rest []W) {
	n, bytes := 0, 0
	for n < min(len(queue), maxBatch) && bytes < maxBatchBytes {
		bytes += queue[n].size()
		n++
	}
	if n == len(queue) {
		return queue[:n:n], nil
	}
	return queue[:n:n], queue[n:]
}

// split cuts up a batch that can't go through.
func split[W any](batch []W) iter.Seq[[]W] {
	return slices.Chunk(batch, (len(batch)+splitWays-1)/splitWays)
}

// send stores a batch off the loop. One that can't go through gives up its slot and is split, so that a
// bad write fails alone and holds up nobody.
func (w *writer[W, R]) send(s *Scheduler, batch []W, freeSlot func()) {
	renewals := s.renewals
	s.async(func() func() {
		slowTimer := s.after(slowBatchTime, func() { w.slow++ })
		results, err := w.attempt(s, batch)
		if !slowTimer.Stop() {
			s.post(func() { w.slow-- })
		}
		fault := s.Store.Classify(err)
		var locked []bool
		if fault == repository.Blocked {
			locked = w.probe(batch)
		}
		return func() {
			awaited := batch[0].context().Err() == nil
			unavailable := err != nil && fault == repository.Unavailable
			outlast := unavailable && w.outlastsOutages && awaited
			// An unknown error is an outage, unless the database has taken a heartbeat in the meantime.
			if outlast && s.renewals == renewals {
				w.send(s, batch, freeSlot)
				return
			}
			freeSlot()
			switch {
			case locked != nil:
				w.sendUnlocked(s, batch, locked)
			case err != nil && len(batch) > 1 && (!unavailable || outlast):
				for piece := range split(batch) {
					w.send(s, piece, func() {})
				}
			case outlast:
				w.onRetry(batch[0], err)
				s.after(blockedPause, func() { w.send(s, batch, func() {}) })
			case fault == repository.Blocked && awaited:
				w.onRetry(batch[0], err)
				w.tryLater(s, batch[0])
			default:
				w.finish(batch, results, err)
			}
		}
	})
}

func (w *writer[W, R]) finish(batch []W, results []R, err error) {
	w.inFlight -= len(batch)
	if err != nil {
		results = make([]R, len(batch))
	}
	for i, write := range batch {
		w.onDone(write, results[i], err)
	}
}

// attempt stores a batch, and tries again for a while if the database is unavailable. That is safe even
// when the answer to a commit was lost, because the store knows its own writes again.
func (w *writer[W, R]) attempt(s *Scheduler, batch []W) ([]R, error) {
	parent, policy := context.Background(), briefBackoff()
	if w.outlastsOutages {
		parent, policy = batch[0].context(), backoff.WithMaxRetries(endlessBackoff(), outageRetries)
	}
	return retryUnavailable(parent, s, policy, func(ctx context.Context) ([]R, error) { return w.store(ctx, batch) })
}
