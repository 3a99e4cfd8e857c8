package scheduler

import (
	"context"
	"errors"
	"time"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Once a transactional node has returned, the loop advances its instance by the result, and the change is
// committed in the node's transaction. The instance in memory is then ahead of the database, so if that commit
// fails, it is read again from its rows (see rewind). transaction.go has what happens before the node returns.
//
// A node may have ended its transaction itself. The commit finds that out at no cost, and so must each rollback here.

// commitWith advances the instance by the call's result, and stores that in the call's transaction.
func (s *Scheduler) commitWith(t *transaction, outcome nodes.Outcome) {
	inst := t.inst
	if inst.evicted || t.finished {
		s.rollBack(t, func(outcome nodes.Outcome) {
			s.endWrite(inst)
			s.callReturned(t.call, outcome)
		})
		return
	}
	s.commitResult(t, s.finishCall(t.call, outcome))
}

// rollBack rolls back the transaction of a node that has succeeded, off the loop, and frees the slot. It then passes on the
// call's outcome, which is unsent unless some work may have stayed.
func (s *Scheduler) rollBack(t *transaction, then func(nodes.Outcome)) {
	s.async(func() func() {
		ctx, cancel := context.WithTimeout(context.Background(), statementTimeout)
		defer cancel()
		outcome := unsent
		if state, _ := s.Store.InspectTx(ctx, t.tx.Tx, t.identity.ID, nil); state == repository.TxEnded {
			outcome = txEnded
		}
		outcome = t.rollBack(outcome)
		return func() {
			s.freeSlot(t.step)
			then(outcome)
		}
	})
}

// commitResult commits the node's work only if the flow accepts its result.
func (s *Scheduler) commitResult(t *transaction, result statemachine.Input) {
	inst := t.inst
	next, err := s.applyInputs(inst, []statemachine.Input{result})
	rollBackAnd := func(proceed func()) {
		s.rollBack(t, func(outcome nodes.Outcome) {
			if leftWork(outcome) {
				s.rewind(next, t.call, outcome.Failure, 0)
			} else {
				proceed()
			}
		})
	}
	switch {
	case inst.Missing() != nil:
		s.loadPartsInTx(t, result)
	case err != nil:
		rollBackAnd(func() { s.parkUnstorable(inst, err) })
	case next.change == nil:
		rollBackAnd(func() { s.committed(next) })
	case !accepted(inst.Effects.Records):
		rollBackAnd(func() { s.commits.queue = append(s.commits.queue, next) })
	default:
		chained := s.askForChain(t)
		s.async(func() func() {
			stale, err := s.commitTx(&t.openTx, next)
			return func() {
				s.freeSlot(t.step)
				s.offerChained(chained, t.tx.Next())
				switch {
				case stale:
					s.evictStale(inst)
				case errors.Is(err, repository.ErrTxEnded):
					s.rewind(next, t.call, txEnded.Failure, 0)
				case err != nil:
					s.onceUnlocked(next, func() { s.commitFailed(next, t, err) })
				default:
					inst.freeRetries = 0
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
func (s *Scheduler) commitTx(o *openTx, commits ...*commit) (stale bool, err error) {
	c := commits[0] // All are stored or none, so one tells what became of them.
	ctx, cancel := context.WithTimeout(c.ctx, statementTimeout)
	unwatch := context.AfterFunc(ctx, o.abort)
	stale, err = s.Store.CommitTx(ctx, o.tx, changesOf(commits)...)
	unwatch()
	cancel()
	o.abort()
	if err == nil || errors.Is(err, repository.ErrTxEnded) || s.Store.Classify(err) == repository.Blocked {
		return stale, err
	}
	revision, unknown := retryUntilDone(c.ctx, s, func(ctx context.Context) (int64, error) {
		revision, err := s.Store.Revision(ctx, c.change.Row.ID)
		if errors.Is(err, repository.ErrNotFound) {
			return 0, nil // It has ended and been purged, which asking again won't change.
		}
		return revision, err
	})
	if unknown == nil && revision == c.change.Row.Revision {
		return false, nil
	}
	return unknown != nil || revision != c.change.Fence, err
}

// dropCalls takes back the calls of a change that won't be stored.
func (s *Scheduler) dropCalls(c *commit) {
	for _, planned := range c.calls {
		if !planned.finished {
			s.finishCall(planned, unsent)
		}
	}
}

// onceUnlocked runs then as soon as no other transaction has the row of a change locked. The node would
// otherwise run again and again in vain, and spend its attempts. The wait holds no slot and no connection.
func (s *Scheduler) onceUnlocked(lost *commit, then func()) {
	inst, id := lost.inst, lost.change.Row.ID
	s.async(func() func() {
		ctx, cancel := context.WithTimeout(lost.ctx, statementTimeout)
		defer cancel()
		locked, _ := s.Store.Locked(ctx, []string{id}) // Without an answer, the next write will tell.
		return func() {
			if inst.evicted || !locked[id] {
				s.endStall(inst)
				then()
				return
			}
			s.noteStall(inst, lost.change.Fence, "its write", errRowLocked)
			s.after(blockedPause, func() { s.onceUnlocked(lost, then) })
		}
	})
}

// commitFailed decides what a transaction that didn't commit costs its step.
func (s *Scheduler) commitFailed(lost *commit, t *transaction, cause error) {
	if t.tx.Incomplete() {
		s.rewind(lost, t.call, txIncomplete.Failure, 0)
		return
	}
	failure := &statemachine.Failure{Code: statemachine.CodeError, Message: "the step's transaction can't commit: " + cause.Error()}
	pause := lost.inst.retryDelay(s.Store.Classify(cause) != repository.Refused)
	if pause > 0 {
		failure = unsent.Failure
	}
	s.rewind(lost, t.call, failure, pause)
}

// rewind takes an instance back to before a transaction that didn't commit, and after the pause gives its call that
// failure. Its other calls and lookups go on, and what the lost change asked for is asked for again by the next.
func (s *Scheduler) rewind(lost *commit, c *call, failure *statemachine.Failure, pause time.Duration) {
	inst := lost.inst
	if inst.evicted {
		return
	}
	s.dropCalls(lost)
	resume := func(stored *repository.Stored) {
		instance, err := transition.Load(inst.State.Program(), stored)
		if err != nil || stored.Revision != lost.fence {
			s.evictStale(inst) // If it is still this engine's, the audit brings it back.
			return
		}
		inst.Instance = instance
		s.endWrite(inst)
		s.addInput(inst, statemachine.Input{Kind: statemachine.Returned, Visit: c.Visit, Failure: failure, Sent: c.Input})
	}
	s.after(pause, func() {
		if !inst.evicted {
			s.reload(inst, resume)
		}
	})
}
