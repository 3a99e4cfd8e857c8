package scheduler

import (
	"context"
	"database/sql"
	"errors"
	"math/rand" // Not v2, which a simulation can't seed.
	"slices"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A transactional call runs its node inside a database transaction, and its step's change is written in that
// same transaction, so the two are stored together or not at all. This file takes such a call from its wait for a
// slot to its node's return. txcommit.go takes it from there.

const (
	maxTransactions = 16
	// outagePause keeps a transactional call from spinning while the database is down.
	outagePause = 500 * time.Millisecond
	// A transaction that the database ends is run again at no cost, after a pause that doubles. But the
	// node may be the cause, so past maxFreeRetries in a row it spends an attempt.
	maxFreeRetries  = 5
	firstRetryDelay = 20 * time.Millisecond
)

// transactions runs the calls whose work commits together with their step.
//
// Such a call marks its instance as writing before it begins, and not once it has its result:
// otherwise it could hold the connection that the instance's own commit is waiting for.
type transactions struct {
	waiting []*transaction
	open    int
	// arrivals counts the calls that have come to wait.
	arrivals int
	// chained holds the transactions that commits have begun, for the rest of this turn. See txchain.go.
	chained []*chainedTx
}

func (ts *transactions) add(ctx context.Context, c *call) {
	ts.arrivals++
	ts.waiting = append(ts.waiting, &transaction{ctx: ctx, call: c, arrival: ts.arrivals})
}

type transaction struct {
	ctx context.Context //nolint:containedctx // It is the call's.
	*call

	// identity is a copy, which can be read off the loop.
	identity statemachine.Identity
	// arrival is its number among the calls that have come to wait.
	arrival int

	openTx
}

// openTx is a transaction in the database.
type openTx struct {
	tx *repository.Tx
	// abort ends the life of tx, and with it any wait for a silent server.
	abort context.CancelFunc
}

// txEnded parks an instance whose node has ended its own transaction.
var txEnded = nodes.Outcome{Failure: &statemachine.Failure{
	Kind: statemachine.Permanent, Code: statemachine.CodeTxEnded,
	Message: "the node's transaction ended while it ran (by a commit, a rollback, DDL, or an error that the node went past), " +
		"so its work may have taken effect: check, and then skip the step or retry it with --repeat",
}}

// txIncomplete parks an instance whose node wrote what a rollback can't undo. Another attempt would write it again.
var txIncomplete = nodes.Outcome{Failure: &statemachine.Failure{
	Kind: statemachine.Permanent, Code: statemachine.CodeTxEnded,
	Message: "the step's transaction was rolled back, but the server says that its writes to a table without transactions " +
		"(such as MyISAM) have stayed: check them, convert the table to InnoDB, and then skip the step or retry it with --repeat",
}}

// leftWork reports whether some of a node's work may have stayed, though its transaction didn't commit with the step.
func leftWork(outcome nodes.Outcome) bool {
	return outcome.Failure == txEnded.Failure || outcome.Failure == txIncomplete.Failure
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

// transactionTimeout shortens a timeout where the heartbeat waits for the transaction. Two waits must fit
// in a lease, or it would lapse, and the call be cancelled and made again for ever at no cost.
func (s *Scheduler) transactionTimeout(timeout time.Duration) time.Duration {
	alone := s.Store.Writers() == 1 || s.Store.DB().Stats().MaxOpenConnections == 1
	if limit := s.Lease / 3; alone && (timeout == 0 || timeout > limit) {
		return limit
	}
	return timeout
}

// beginTransactions gives the free slots to the calls that wait for them.
func (s *Scheduler) beginTransactions() {
	defer s.dropChained()
	if len(s.transactions.waiting) == 0 {
		return
	}
	slots, working := s.transactionSlots(), s.working()
	var deferred []*transaction
	// Thousands may be waiting, so a turn looks no further than it has slots for.
	for len(s.transactions.waiting) > 0 && (s.transactions.open < slots || !working) {
		t := s.transactions.waiting[0]
		s.transactions.waiting[0] = nil
		s.transactions.waiting = s.transactions.waiting[1:]
		switch {
		case t.finished:
		case t.ctx.Err() != nil || !working || t.owner != s.session.engineID:
			s.callReturned(t.call, unsent)
		case t.inst.writing:
			deferred = append(deferred, t)
		case !s.mayShare(t):
			s.beginTransaction(t)
		case t.step.sharing.full():
			deferred = append(deferred, t)
		default:
			s.beginShared(t)
		}
	}
	s.transactions.waiting = slices.Insert(s.transactions.waiting, 0, deferred...)

	// A step whose statements hang soon has every slot. So a few more are kept for steps that have none.
	for s.transactions.open < slots+slots/4 {
		i := slices.IndexFunc(s.transactions.waiting, func(t *transaction) bool { return t.step.transactions == 0 && s.canBegin(t) })
		if i < 0 {
			return
		}
		s.beginTransaction(s.transactions.waiting[i])
		s.transactions.waiting = slices.Delete(s.transactions.waiting, i, i+1)
	}
}

// canBegin reports whether a waiting call is still wanted, and its instance is free.
func (s *Scheduler) canBegin(t *transaction) bool {
	return !t.finished && !t.inst.writing && t.ctx.Err() == nil && t.owner == s.session.engineID
}

// beginTransaction runs a call in a transaction of its own.
func (s *Scheduler) beginTransaction(t *transaction) {
	s.takeSlot(t.step)
	t.started = true
	t.identity = t.inst.State.Identity
	t.inst.writing = true
	t.inst.runsAlone = false
	t.Timeout = s.transactionTimeout(t.Timeout)
	sessionCtx := s.session.ctx
	if s.takeChained(t) {
		s.spawn(func() { s.runTransaction(sessionCtx, t) })
		return
	}
	s.spawn(func() {
		err := t.begin(sessionCtx, t, func(ctx context.Context) (*repository.Tx, error) { return s.Store.Begin(ctx, t.Timeout) })
		if err == nil {
			s.runTransaction(sessionCtx, t)
			return
		}
		s.afterFailedBegin([]*transaction{t}, err, func() {
			s.releaseTransaction(t)
			s.callReturned(t.call, unsent)
		})
	})
}

// runTransaction runs a call in its transaction, off the loop.
func (s *Scheduler) runTransaction(sessionCtx context.Context, t *transaction) {
	answer := make(chan nodes.Outcome, 1)
	s.spawn(func() {
		request := nodes.Request{Instance: &t.identity, Call: t.Call, Tx: t.tx.Tx}
		s.Invoker.Invoke(t.ctx, request, func(outcome nodes.Outcome) { answer <- outcome })
	})
	select {
	case outcome := <-answer:
		if outcome.Failure == nil {
			s.post(func() { s.commitWith(t, outcome) })
		} else {
			s.post(s.inspectFailure(sessionCtx, t, outcome))
		}
	case <-t.ctx.Done():
		// A handler that ignores its context keeps its place at the step, but not the connection.
		outcome := unsent
		if s.endedBeforeCut(t) {
			outcome = txEnded
		}
		outcome = t.rollBack(outcome)
		s.post(func() { s.releaseTransaction(t) })
		if !leftWork(outcome) {
			<-answer
		}
		s.post(func() { s.callReturned(t.call, outcome) })
	}
}

// begin opens the transaction for a call. The call's context can cut short the wait for a connection, but it
// must not end the transaction later, when the step is being committed.
func (o *openTx) begin(sessionCtx context.Context, t *transaction, open func(context.Context) (*repository.Tx, error)) (err error) {
	txCtx, abort := context.WithCancel(sessionCtx)
	o.abort = abort
	waiting, cancel := context.WithTimeout(t.ctx, statementTimeout)
	defer cancel()
	unwatch := context.AfterFunc(waiting, abort)
	o.tx, err = open(repository.WithEngine(txCtx, t.owner))
	aborted := !unwatch()
	if aborted && err == nil {
		err = waiting.Err()
	}
	if err != nil {
		abort()
	}
	return err
}

// afterFailedBegin runs then on the loop, after a pause unless the first of the calls has been withdrawn. Their
// instances count as stalled meanwhile, since the engine's other writes may be going through.
func (s *Scheduler) afterFailedBegin(calls []*transaction, err error, then func()) {
	if calls[0].ctx.Err() != nil {
		s.post(then)
		return
	}
	s.Logger.Warn("the database is unavailable; trying again", zap.Error(err))
	s.post(func() {
		for _, t := range calls {
			s.noteStall(t.inst, t.inst.Row.Revision, "the beginning of its transaction", err)
		}
		s.after(outagePause, func() {
			for _, t := range calls {
				s.endStall(t.inst)
			}
			then()
		})
	})
}

// rollBack returns outcome, unless the node has ended the transaction already, or the rollback is incomplete.
func (o *openTx) rollBack(outcome nodes.Outcome) nodes.Outcome {
	defer o.abort()
	defer time.AfterFunc(statementTimeout, o.abort).Stop()
	// Any other error is a lost connection, which rolls back too.
	if errors.Is(o.tx.Rollback(), sql.ErrTxDone) {
		return txEnded
	}
	if o.tx.Incomplete() {
		return txIncomplete
	}
	return outcome
}

// inspectFailure looks at what a node that has failed has left of its transaction, off the loop, and returns what follows.
func (s *Scheduler) inspectFailure(sessionCtx context.Context, t *transaction, outcome nodes.Outcome) (then func()) {
	failure := outcome.Failure
	var (
		state repository.TxState
		lost  error
	)
	if failure.Kind == statemachine.Interrupted || errors.Is(failure.Cause, context.DeadlineExceeded) {
		if s.endedBeforeCut(t) {
			state = repository.TxEnded
		}
	} else {
		ctx, cancel := context.WithTimeout(sessionCtx, statementTimeout)
		defer cancel()
		state, lost = s.Store.InspectTx(ctx, t.tx.Tx, t.identity.ID, causeOf(failure))
	}
	transientFailure := lost != nil || state == repository.TxDeadlocked || s.Store.Classify(failure.Cause) == repository.Blocked
	if state == repository.TxEnded {
		outcome.Failure = txEnded.Failure
	}
	outcome = t.rollBack(outcome)
	if errors.Is(failure.Cause, context.DeadlineExceeded) {
		transientFailure = !s.databaseAnswers(sessionCtx, t.identity.ID)
	}
	return func() {
		s.releaseTransaction(t)
		s.transactionFailed(t.call, outcome, transientFailure && !leftWork(outcome))
	}
}

// endedBeforeCut reports, off the loop, whether a node that was cut short is seen to have ended its transaction.
func (s *Scheduler) endedBeforeCut(t *transaction) bool {
	ctx, cancel := context.WithTimeout(context.Background(), answerTime)
	defer cancel()
	return s.Store.EndedBeforeCut(ctx, t.tx.Tx)
}

// answerTime is longer than a working database takes over one row.
const answerTime = 2 * time.Second

// databaseAnswers tells a node that was too slow from a database that has gone silent under it, as in a failover.
func (s *Scheduler) databaseAnswers(ctx context.Context, instanceID string) bool {
	ctx, cancel := context.WithTimeout(ctx, answerTime)
	defer cancel()
	_, err := s.Store.Locked(ctx, []string{instanceID})
	return err == nil
}

// causeOf returns the error behind a failure, which is never nil.
func causeOf(failure *statemachine.Failure) error {
	if failure.Cause == nil {
		return errors.New(failure.Message)
	}
	return failure.Cause
}

// releaseTransaction frees the slot and the instance of a transaction that has stored nothing.
func (s *Scheduler) releaseTransaction(t *transaction) {
	s.freeSlot(t.step)
	s.endWrite(t.inst)
}

func (s *Scheduler) takeSlot(step *stepTraffic) {
	s.transactions.open++
	step.transactions++
}

func (s *Scheduler) freeSlot(step *stepTraffic) {
	s.transactions.open--
	step.transactions--
}

// transactionFailed reports a call whose transaction has been rolled back.
func (s *Scheduler) transactionFailed(c *call, outcome nodes.Outcome, transientFailure bool) {
	if pause := c.inst.retryDelay(transientFailure); pause > 0 {
		s.after(pause, func() { s.callReturned(c, unsent) })
	} else {
		s.callReturned(c, outcome)
	}
}

// retryDelay counts a failed transaction. It returns the pause before another, or zero if this one is to
// cost an attempt.
func (inst *activeInstance) retryDelay(transientFailure bool) time.Duration {
	if !transientFailure || inst.freeRetries == maxFreeRetries {
		inst.freeRetries = 0
		return 0
	}
	pause := firstRetryDelay << inst.freeRetries
	inst.freeRetries++
	return pause + time.Duration(rand.Int63n(int64(pause))) //nolint:gosec // It only keeps two that have deadlocked apart.
}
