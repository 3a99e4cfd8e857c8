package scheduler

import (
	"context"
	"slices"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// commit is an instance's change on its way to the database.
type commit struct {
	ctx    context.Context // It is the session's.
	inst   *activeInstance
	change *repository.Change  // nil if nothing changed
	fence  int64               // the revision that it was made from
	was    statemachine.Status // the status before it, and zero for a start
	calls  []*call             // to launch afterwards
	// jobs are the calls whose jobs it stores, and closedJobs says that it stores some job as closed.
	jobs       []*call
	closedJobs bool
	// held says that the instance could start nothing when it was advanced.
	held bool
	// noProgress says that the change gets the instance no further.
	noProgress bool
	// then, if set, runs in place of [Scheduler.committed].
	then func()
}

func (c *commit) context() context.Context { return c.ctx }

func (c *commit) size() int {
	size := len(c.change.Row.State) + len(c.change.Row.Data)
	for _, part := range c.change.AddParts {
		size += len(part.Body)
	}
	for _, entry := range c.change.History {
		size += len(entry.Detail)
	}
	return size
}

func changesOf(commits []*commit) []*repository.Change {
	changes := make([]*repository.Change, len(commits))
	for i, c := range commits {
		changes[i] = c.change
	}
	return changes
}

// commitWriter returns the writer of instances' changes. Its result says that a change was stale.
func (s *Scheduler) commitWriter() writer[*commit, bool] {
	return writer[*commit, bool]{
		slots:           s.Store.Writers(),
		outlastsOutages: true,
		// The writes of a session that was abandoned must not take those of the next one down with them.
		prepare: func(batch []*commit) []*commit {
			return slices.DeleteFunc(batch, func(c *commit) bool { return c.inst.evicted })
		},
		store: func(ctx context.Context, batch []*commit) ([]bool, error) {
			return s.Store.Commit(ctx, changesOf(batch))
		},
		shardOf: func(c *commit) int { return s.Store.ShardOf(c.change.Row.ID) },
		findLocked: func(ctx context.Context, batch []*commit) []bool {
			ids := make([]string, len(batch))
			for i, c := range batch {
				ids[i] = c.change.Row.ID
			}
			found, _ := s.Store.Locked(ctx, ids) // Without an answer, the writes themselves will tell.
			locked := make([]bool, len(batch))
			for i, id := range ids {
				locked[i] = found[id]
			}
			return locked
		},
		onRetry: func(c *commit, err error) { s.noteStall(c.inst, c.change.Fence, "its write", err) },
		onDone: func(c *commit, stale bool, err error) {
			s.endStall(c.inst)
			switch {
			case err != nil:
				s.parkUnstorable(c.inst, err)
			case stale:
				s.evictStale(c.inst)
			case c.then == nil:
				s.committed(c)
			case !c.inst.evicted:
				c.then()
			}
		},
	}
}

// pendingCommits returns about how many changes await the database. It leaves out those of stalled instances, which
// wait for something else.
func (s *Scheduler) pendingCommits() int {
	return s.commits.inFlight + len(s.commits.queue) - s.instances.stalled
}

// committed acts on a change that is now stored: only from here are calls made.
func (s *Scheduler) committed(c *commit) {
	inst := c.inst
	if c.change != nil {
		s.noteQueued(c.change)
		s.forgetMail(inst, c.change.Dequeue)
		s.notify(inst, &c.change.Row, c.was)
		s.startOwnChildren(inst)
	}
	if inst.evicted {
		return
	}
	settleAnswers(inst.storingAnswers, true)
	inst.storingAnswers = nil
	if !c.noProgress && !inst.storeOnly {
		s.session.progressed = true
	}
	inst.writing = false
	if inst.Row.Owner != "" {
		s.continueInstance(c)
		return
	}
	s.evict(inst)
	s.remember(inst)
	if inst.Row.Status.Ended() {
		inst.passOnBuffers()
	}
	if len(inst.mail) > 0 && !s.recall(inst) { // It came in the meantime, and is still in the queue.
		s.lanes.note(repository.MailLane, s.now)
	}
}

// continueInstance starts the calls, lookups and alarm of an instance that stays in memory after its commit.
func (s *Scheduler) continueInstance(c *commit) {
	inst, effects := c.inst, &c.inst.Effects
	if !inst.named {
		inst.named = true
		s.instances.byName[businessName(&inst.Row)] = inst
	}
	if inst.Row.Crashes < transition.SuspectAt {
		inst.suspect = false
	}
	if inst.dirty {
		s.instances.dirty = append(s.instances.dirty, inst)
	}
	for _, call := range c.calls {
		s.queueCall(call)
	}
	s.withdrawCalls(inst, effects.CancelledCalls)
	s.withdrawReprioritized(inst)
	s.jobsStored(c)
	if c.closedJobs {
		s.readLastReports(inst)
	}
	for _, look := range effects.Lookups {
		s.queueLookup(inst, look)
	}
	effects.Reset()
	if c.was != 0 { // A start's change can't be reused, since its row goes to the caller.
		inst.Reuse(c.change)
	}

	var wake statemachine.Time
	// The timers of a held instance don't fire, so an alarm for one would ring without end.
	if !inst.dirty && !c.held {
		wake = inst.State.NextWake()
		for _, other := range [...]statemachine.Time{inst.idleUntil, s.jobsWake(inst)} {
			if other != 0 && (wake == 0 || other < wake) {
				wake = other
			}
		}
	}
	s.alarms.set(inst, wake)
}
