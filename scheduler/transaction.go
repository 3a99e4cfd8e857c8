package scheduler

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	maxTransactions = 16
	// outagePause keeps a transactional call from spinning while the database is down.
	outagePause = 500 * time.Millisecond
)

// transactions runs the calls whose work commits together with their step.
//
// Such a call takes its instance's turn to write before it begins, and not once it has its result:
// otherwise it could hold the connection that the instance's own commit is waiting for.
type transactions struct {
	line []transaction
	open int
}

type transaction struct {
	ctx context.Context //nolint:containedctx // It is the call's.
	*call
}

// transactionSlots leaves half of a bounded pool to the engine's own work and its user's.
func (s *Scheduler) transactionSlots() int {
	if s.Store.Writers() == 1 {
		return 1
	}
	if pool := s.Store.DB().Stats().MaxOpenConnections; pool > 0 {
		return max(1, min(pool/2, maxTransactions))
	}
	return maxTransactions
}

func (s *Scheduler) beginTransactions() {
	if len(s.txs.line) == 0 {
		return
	}
	slots := s.transactionSlots()
	s.txs.line = slices.DeleteFunc(s.txs.line, func(t transaction) bool {
		switch {
		case t.back:
		case t.ctx.Err() != nil || !s.working():
			s.returned(t.call, unsent)
		case s.txs.open >= slots || t.resident.writing:
			return false
		default:
			s.txs.open++
			t.resident.writing = true
			go s.transact(s.shift.ctx, t, t.resident.State.Identity)
		}
		return true
	})
}

// transact runs a call in a transaction, off the loop.
func (s *Scheduler) transact(shift context.Context, t transaction, id statemachine.Identity) {
	tx, err := s.Store.Begin(shift)
	if err != nil {
		s.Logger.Warn("the database is unavailable; trying again", zap.Error(err))
		s.after(outagePause, func() { s.rolledBack(t.call, unsent) })
		return
	}
	s.Invoker.Invoke(t.ctx, nodes.Request{Instance: &id, Call: t.Call, Tx: tx}, func(outcome nodes.Outcome) {
		if outcome.Failure == nil {
			s.post(func() { s.commitWith(tx, t.call, outcome) })
			return
		}
		// A transaction that can't be rolled back has lost its connection, which isn't the node's fault.
		// A timeout breaks the connection too, and is.
		if err := tx.Rollback(); err != nil && !errors.Is(err, sql.ErrTxDone) && outcome.Failure.Code != statemachine.CodeTimeout {
			outcome = unsent
		}
		s.post(func() { s.rolledBack(t.call, outcome) })
	})
}

// rolledBack reports a call whose transaction left nothing behind.
func (s *Scheduler) rolledBack(c *call, outcome nodes.Outcome) {
	s.txs.open--
	s.endTurn(c.resident)
	s.returned(c, outcome)
}

func (s *Scheduler) endTurn(r *resident) {
	r.writing, r.dirty = false, false
	s.touch(r)
}

// commitWith advances the instance by the call's result, and stores that in the call's transaction.
func (s *Scheduler) commitWith(tx *sqlx.Tx, c *call, outcome nodes.Outcome) {
	r := c.resident
	rollBack := func(then func()) {
		s.async(func() func() {
			_ = tx.Rollback() // A lost connection rolls back too.
			return func() { s.txs.open--; then() }
		})
	}
	if r.gone || c.back {
		rollBack(func() { s.returned(c, unsent) })
		return
	}
	next, err := s.transit(r, []statemachine.Input{s.settle(c, outcome)})
	switch {
	case err != nil:
		rollBack(func() { s.unstorable(r, err) })
	case !accepted(r.Effects.Records):
		rollBack(func() { s.commits.queue = append(s.commits.queue, next) })
	default:
		s.async(func() func() {
			stale, err := s.commitTx(tx, next)
			return func() {
				switch s.txs.open--; {
				case stale:
					s.lost(r)
				case err != nil:
					s.rewind(next, c, err)
				default:
					s.committed(next)
				}
			}
		})
	}
}

// accepted reports whether the flow took a call's result, whose record comes first.
func accepted(records []statemachine.Record) bool {
	return len(records) > 0 && records[0].Kind == statemachine.RecordAttempt && records[0].Error == nil
}

// commitTx commits, and finds out what happened if the answer is lost. An error means no commit.
func (s *Scheduler) commitTx(tx *sqlx.Tx, c *commit) (stale bool, err error) {
	ctx, cancel := context.WithTimeout(c.ctx, statementTimeout)
	defer cancel()
	if stale, err = s.Store.CommitTx(ctx, tx, c.change); err == nil {
		return stale, nil
	}
	for {
		revision, unknown := retrying(c.ctx, s, reconnecting(), func(ctx context.Context) (int64, error) {
			return s.Store.Revision(ctx, c.change.Row.ID)
		})
		switch {
		case unknown != nil && s.Store.Classify(unknown) == repository.Blocked:
		case unknown == nil && revision == c.change.Row.Revision:
			return false, nil
		default:
			return unknown != nil || revision != c.change.Fence, err
		}
	}
}

// rewind takes a resident back to before a transaction that didn't commit. Its other calls go on.
func (s *Scheduler) rewind(failed *commit, c *call, cause error) {
	r := failed.resident
	if r.gone || s.shift == nil {
		s.evict(r)
		return
	}
	for _, planned := range failed.calls {
		s.settle(planned, unsent)
	}
	failure := unsent.Failure
	if s.Store.Classify(cause) == repository.Refused {
		failure = &statemachine.Failure{Code: statemachine.CodeError, Message: "the step's transaction can't commit: " + cause.Error()}
	}
	s.reload(r, func(stored *repository.Stored) {
		instance, err := transition.Load(r.State.Program(), stored)
		if err != nil || stored.Revision != failed.change.Fence {
			s.evict(r) // The audit brings it back.
			return
		}
		r.Instance = instance
		s.endTurn(r)
		s.feed(r, statemachine.Input{Kind: statemachine.Returned, Visit: c.Visit, Failure: failure, Sent: c.Input})
	})
}
