package scheduler

import (
	"context"
	"slices"
	"time"

	"github.com/cenkalti/backoff/v4"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl/repository"
)

const (
	maxBatch      = 512
	maxBatchBytes = 4 << 20
	// splitWays is how many pieces a batch that can't go through is cut into. Each round of a blocked
	// one costs a lock wait, so few rounds matter more than few pieces.
	splitWays = 8
	// statementTimeout bounds a round of work on the database, so that a silent connection is given up.
	statementTimeout = 30 * time.Second
)

// write is something on its way to the database.
type write interface {
	size() int
	// context ends when nobody waits for the write any more.
	context() context.Context
}

// writer stores whatever has queued up as one transaction, as soon as it has a free slot. There is no
// batch timer, so a lone write waits for nothing.
type writer[W write, R any] struct {
	// prepare readies a batch on the loop, and returns those of its writes that are to go on.
	prepare func(batch []W) []W
	store   func(ctx context.Context, batch []W) ([]R, error)
	// done takes the outcome of each write, on the loop.
	done func(w W, result R, err error)
	// patient makes it outlast an outage, for as long as a write's context does.
	patient bool
	slots   int

	queue  []W
	busy   int // slots
	flying int // writes
}

func (w *writer[W, R]) flush(s *Scheduler) {
	for w.busy < w.slots && len(w.queue) > 0 {
		n, bytes := 0, 0
		for n < min(len(w.queue), maxBatch) && bytes < maxBatchBytes {
			bytes += w.queue[n].size()
			n++
		}
		batch := w.queue[:n:n]
		if w.queue = w.queue[n:]; len(w.queue) == 0 {
			w.queue = nil
		}
		if w.prepare != nil {
			batch = w.prepare(batch)
		}
		if len(batch) > 0 {
			w.busy++
			w.flying += len(batch)
			w.send(s, batch, true)
		}
	}
}

// send stores a batch off the loop. One that is blocked or refused gives up its slot and is split, so
// that a bad write fails alone and holds up nobody.
func (w *writer[W, R]) send(s *Scheduler, batch []W, slotted bool) {
	s.async(func() func() {
		results, err := w.attempt(s, batch)
		return func() {
			if slotted {
				w.busy--
			}
			switch {
			case err != nil && len(batch) > 1 && s.Store.Classify(err) != repository.Unavailable:
				for piece := range slices.Chunk(batch, (len(batch)+splitWays-1)/splitWays) {
					w.send(s, piece, false)
				}
			case err != nil && s.Store.Classify(err) == repository.Blocked && batch[0].context().Err() == nil:
				s.after(blockedPause, func() { w.send(s, batch, false) })
			default:
				w.finish(batch, results, err)
			}
		}
	})
}

// blockedPause keeps a write that waits for a caller's transaction from hogging a connection.
const blockedPause = 20 * time.Millisecond

func (w *writer[W, R]) finish(batch []W, results []R, err error) {
	w.flying -= len(batch)
	if err != nil {
		results = make([]R, len(batch))
	}
	for i, write := range batch {
		w.done(write, results[i], err)
	}
}

// attempt stores a batch, and tries again while the database is unavailable. That is safe even when
// the answer to a commit was lost, because the store knows its own writes again.
func (w *writer[W, R]) attempt(s *Scheduler, batch []W) ([]R, error) {
	parent, policy := context.Background(), backoff.WithMaxRetries(reconnecting(), 2)
	if w.patient {
		parent, policy = batch[0].context(), reconnecting()
	}
	return retrying(parent, s, policy, func(ctx context.Context) ([]R, error) { return w.store(ctx, batch) })
}

func reconnecting() backoff.BackOff {
	return backoff.NewExponentialBackOff(
		backoff.WithInitialInterval(50*time.Millisecond), backoff.WithMaxInterval(time.Second), backoff.WithMaxElapsedTime(0))
}

// retrying runs work on the database until it succeeds, fails for a reason that waiting won't mend, or
// the policy or ctx gives up.
func retrying[T any](ctx context.Context, s *Scheduler, policy backoff.BackOff, work func(context.Context) (T, error)) (T, error) {
	warned := false
	return backoff.RetryNotifyWithData(func() (T, error) {
		ctx, cancel := context.WithTimeout(ctx, statementTimeout)
		defer cancel()
		result, err := work(ctx)
		if err != nil && s.Store.Classify(err) != repository.Unavailable {
			err = backoff.Permanent(err)
		}
		return result, err
	}, backoff.WithContext(policy, ctx), func(err error, _ time.Duration) {
		if !warned {
			warned = true
			s.Logger.Warn("the database is unavailable; trying again", zap.Error(err))
		}
	})
}
