package scheduler

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An sql step runs one statement, which can't end its transaction. So the calls that wait at such a step share
// one: their statements run one after another, and all their changes are committed together with them. That
// has the same result as a transaction for each, in that order.
//
// A shared transaction only ever succeeds. If anything goes wrong it is rolled back, and nothing is recorded.
// The calls that were at fault then run alone, and transaction.go judges them. The others go back to the head
// of the line.

const (
	maxSharedCalls = 128
	// sharedRunTime is how long a shared transaction goes on starting statements after its first, which may
	// have waited for the locks of the transaction before.
	sharedRunTime = 20 * time.Millisecond
	// sharedStatementTimeout is longer than any server's wait for a lock in a shared transaction.
	sharedStatementTimeout = 2 * time.Second
	// After a statement that takes slowStatement, no other is started.
	slowStatement = 100 * time.Millisecond
	// A step whose statements are all slower than maxSharedLatency, or are blocked, runs alone for sharingPause.
	maxSharedLatency = 5 * time.Millisecond
	sharingPause     = 5 * time.Second
	// A step has one shared transaction open, and one more for each latencyPerTransaction that a statement takes.
	// More would only wait for each other's locks, unless the database is far away.
	latencyPerTransaction = 250 * time.Microsecond
)

// sharing is what a step has learned from its shared transactions.
type sharing struct {
	open int
	// shortfall is how many calls fewer than maxSharedCalls the next one takes.
	shortfall int
	// latency is the time of the quickest statement in the last one.
	latency     time.Duration
	pausedUntil time.Time
}

func (g *sharing) size() int        { return maxSharedCalls - g.shortfall }
func (g *sharing) setSize(size int) { g.shortfall = maxSharedCalls - min(max(size, 2), maxSharedCalls) }
func (g *sharing) full() bool       { return g.open > int(g.latency/latencyPerTransaction) }

// sharedTransaction is one transaction for several calls of a step.
type sharedTransaction struct {
	// The transaction belongs to none of the calls, since any of them may go back in line while it is open.
	openTx
	step  *stepTraffic
	calls []*transaction

	// outcomes has an entry for each of the first calls, whose statements have succeeded.
	outcomes []nodes.Outcome
	// failure is that of the next call, if its statement has failed.
	failure *statemachine.Failure
}

// mayShare reports whether a call may run in a shared transaction.
func (s *Scheduler) mayShare(t *transaction) bool {
	// Middleware is given the transaction, and might do anything with it. An instance with parts may have to
	// read them in its transaction.
	return nodes.IsSQL(t.Call) && len(s.Invoker.Middleware) == 0 && !t.inst.Row.HasParts &&
		!t.inst.runsAlone && !t.inst.suspect && time.Now().After(t.step.sharing.pausedUntil)
}

// beginShared begins a transaction for first and for the calls that wait at the same step. If there are none,
// first runs alone.
func (s *Scheduler) beginShared(first *transaction) {
	step := first.step
	calls := []*transaction{first}
	first.inst.writing = true
	s.transactions.waiting = slices.DeleteFunc(s.transactions.waiting, func(t *transaction) bool {
		joins := t.step == step && len(calls) < step.sharing.size() && s.canBegin(t) && s.mayShare(t)
		if joins {
			calls = append(calls, t)
			t.inst.writing = true
		}
		return joins
	})
	if len(calls) == 1 {
		s.beginTransaction(first)
		return
	}

	for _, t := range calls {
		t.started = true
		t.identity = t.inst.State.Identity
	}
	s.takeSlot(step)
	step.sharing.open++
	shared := &sharedTransaction{step: step, calls: calls}
	sessionCtx, timeout := s.session.ctx, s.transactionTimeout(sharedStatementTimeout)
	s.spawn(func() {
		if err := shared.begin(sessionCtx, first, s.Store.BeginShared); err != nil {
			s.afterFailedBegin(calls, err, func() {
				s.freeSharedSlot(shared)
				s.requeue(calls)
			})
			return
		}
		shared.run(sessionCtx, s.Invoker, timeout)
		s.post(func() { s.advanceShared(shared) })
	})
}

func (s *Scheduler) freeSharedSlot(shared *sharedTransaction) {
	s.freeSlot(shared.step)
	shared.step.sharing.open--
}

// run runs the statements, off the loop, until one fails or the time is up.
func (shared *sharedTransaction) run(ctx context.Context, invoker *nodes.Invoker, timeout time.Duration) {
	// Two transactions that lock the same rows in the same order can't deadlock.
	keys := make(map[*transaction]string, len(shared.calls))
	for _, t := range shared.calls {
		keys[t] = nodes.LockKey(shared.tx.Tx, t.Call)
	}
	slices.SortStableFunc(shared.calls, func(a, b *transaction) int { return strings.Compare(keys[a], keys[b]) })

	ctx = nodes.WithPreparedStatements(ctx)
	var deadline time.Time
	answer := make(chan nodes.Outcome, 1)
	for _, t := range shared.calls {
		request := nodes.Request{Instance: &t.identity, Call: t.Call, Tx: shared.tx.Tx}
		if t.Timeout == 0 || t.Timeout > timeout {
			request.Call.Timeout = timeout
		}
		invoker.Invoke(ctx, request, func(outcome nodes.Outcome) { answer <- outcome })
		outcome := <-answer
		if outcome.Failure != nil {
			shared.failure = outcome.Failure
			return
		}
		shared.outcomes = append(shared.outcomes, outcome)
		if deadline.IsZero() {
			deadline = time.Now().Add(sharedRunTime)
		}
		if outcome.Took > slowStatement || time.Now().After(deadline) {
			return
		}
	}
}

// advanceShared advances the instances whose statements have run, and commits them all, unless one is at fault.
func (s *Scheduler) advanceShared(shared *sharedTransaction) {
	ran := shared.calls[:len(shared.outcomes)]
	// An instance that has been advanced must be read again if the commit is off, so all are checked first.
	sound := 0
	for i, t := range ran {
		if s.isSound(t, shared.outcomes[i]) {
			sound++
		} else {
			t.inst.runsAlone = true
		}
	}
	if shared.failure != nil {
		shared.calls[len(ran)].inst.runsAlone = true
	}
	s.adjustSharing(shared, sound)
	if sound < len(ran) || shared.failure != nil {
		s.rollBackShared(shared, nil)
		return
	}

	commits := make([]*commit, 0, len(ran))
	for i, t := range ran {
		result := s.finishCall(t.call, shared.outcomes[i])
		next, err := s.applyInputs(t.inst, []statemachine.Input{result})
		switch {
		case err != nil:
			s.parkUnstorable(t.inst, err)
		case next.change == nil:
			s.committed(next)
		default:
			commits = append(commits, next)
			if accepted(t.inst.Effects.Records) {
				continue
			}
			t.inst.runsAlone = true
		}
		s.rollBackShared(shared, commits)
		return
	}
	s.requeue(shared.calls[len(ran):])
	s.commitShared(shared, commits)
}

// isSound reports whether a call whose statement has succeeded may be committed with the others.
func (s *Scheduler) isSound(t *transaction, outcome nodes.Outcome) bool {
	// A function or a trigger can catch the error of a wait for a lock. Alone, the statement would have waited for longer.
	if t.ctx.Err() != nil || s.Store.MayHaveTimedOut(outcome.Took) {
		return false
	}
	s.enterFlow(t.inst)
	defer s.watchdog.leaveFlow(t.inst)
	return t.inst.State.Expects(t.Visit, outcome.Result, s.now)
}

// adjustSharing sets the size and the number of a step's next shared transactions. Sound is how many calls
// of this one could have been committed.
func (s *Scheduler) adjustSharing(shared *sharedTransaction, sound int) {
	g := &shared.step.sharing
	if sound < len(shared.calls) {
		g.setSize(sound)
	} else {
		g.setSize(g.size() + g.size()/4 + 1)
	}
	if len(shared.outcomes) > 0 {
		g.latency = slices.MinFunc(shared.outcomes, func(a, b nodes.Outcome) int { return cmp.Compare(a.Took, b.Took) }).Took
	}
	blocked := false
	if failure := shared.failure; failure != nil {
		blocked = failure.Code == statemachine.CodeTimeout || s.Store.Classify(failure.Cause) == repository.Blocked
	}
	if blocked || g.latency > maxSharedLatency {
		g.latency = 0
		g.pausedUntil = time.Now().Add(sharingPause)
	}
}

// commitShared commits the changes of the first calls, together with their statements.
func (s *Scheduler) commitShared(shared *sharedTransaction, commits []*commit) {
	s.async(func() func() {
		stale, err := s.commitTx(&shared.openTx, commits...)
		return func() {
			s.freeSharedSlot(shared)
			for i, c := range commits {
				if stale || err != nil {
					// There is no telling whose change it was, so each tries by itself.
					c.inst.runsAlone = true
					s.rewind(c, shared.calls[i].call, shared.rolledBack().Failure, 0)
					continue
				}
				c.inst.freeRetries = 0
				s.committed(c)
			}
		}
	})
}

// rollBackShared rolls back, and has the calls made again. Advanced holds the changes of the first of them.
func (s *Scheduler) rollBackShared(shared *sharedTransaction, advanced []*commit) {
	s.async(func() func() {
		shared.rollBack(unsent)
		return func() {
			s.freeSharedSlot(shared)
			outcome := shared.rolledBack()
			for i, c := range advanced {
				s.rewind(c, shared.calls[i].call, outcome.Failure, 0)
			}
			if leftWork(outcome) {
				sent := len(shared.outcomes)
				if shared.failure != nil {
					sent++
				}
				for _, t := range unfinished(shared.calls[:sent]) {
					s.endWrite(t.inst)
					s.callReturned(t.call, outcome)
				}
			}
			s.requeue(unfinished(shared.calls))
		}
	})
}

// rolledBack returns the outcome of a call whose statement was sent, once the transaction has been rolled back.
func (shared *sharedTransaction) rolledBack() nodes.Outcome {
	if shared.tx.Incomplete() {
		return txIncomplete
	}
	return unsent
}

func unfinished(calls []*transaction) []*transaction {
	return slices.DeleteFunc(slices.Clone(calls), func(t *transaction) bool { return t.finished })
}

// requeue puts calls that have stored nothing back at the head of the line for a transaction.
func (s *Scheduler) requeue(calls []*transaction) {
	for _, t := range calls {
		t.started = false
		s.endWrite(t.inst)
		s.withdrawIfPaused(t.call)
	}
	s.transactions.waiting = slices.Insert(s.transactions.waiting, 0, calls...)
}
