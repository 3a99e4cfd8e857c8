package scheduler

import (
	"context"
	"slices"

	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

// call is one attempt, from its admission until its outcome has come to the loop.
type call struct {
	statemachine.Call
	inst *activeInstance
	step *stepTraffic
	// class is its instance's when it was admitted.
	class callClass
	// owner is the engine id under which its step was committed.
	owner string
	// cancel is set once the call has taken its turn at the step.
	cancel context.CancelFunc
	// started says that its handler has been set going. A transactional one waits for a slot first.
	started  bool
	finished bool
	// hasPlace says that it counts among its step's admitted calls. It doesn't while its commit is stalled.
	hasPlace bool
	// generation is that of the step's breaker when the call was made.
	generation int
	// job is set if the node is a worker's. The call then counts as started once a worker has it.
	job *workerJob
	// sharedGeneration is that of its downstream's breaker.
	sharedGeneration int

	// These serve its handler's progress and checkpoints. See progress.go.
	scheduler   *Scheduler
	checkpoints *checkpointAccess
}

func (c *call) takePlace() {
	if !c.hasPlace {
		c.hasPlace = true
		c.step.admitted.add(c.class, 1)
	}
}

func (c *call) freePlace() {
	if c.hasPlace {
		c.hasPlace = false
		c.step.admitted.add(c.class, -1)
	}
}

// unsent is the outcome of a call that was taken back before it was made. It costs no attempt.
var unsent = nodes.Outcome{Failure: &statemachine.Failure{Kind: statemachine.Unsent}}

// queueCall queues a call whose step has been committed.
func (s *Scheduler) queueCall(c *call) {
	if !c.finished {
		c.takePlace()
	}
	c.owner = c.inst.Row.Owner
	if c.job != nil {
		c.endReservation()
	}
	if c.job == nil || c.job.inLine {
		c.step.waiting.push(c)
		s.steps.activate(c.step)
	}
	s.withdrawIfPaused(c)
}

// launchCalls makes the calls whose turn has come.
func (s *Scheduler) launchCalls() {
	for _, st := range s.steps.active {
		s.refreshLimits(st)
		if !s.working() || (st.breaker.open && s.now < st.probeAt()) {
			s.withdrawWaiting(st)
		}
		for st.downstream == nil && s.stepAllows(st) {
			s.launchNext(st)
		}
	}
	s.launchDownstreamCalls()
	s.steps.active = slices.DeleteFunc(s.steps.active, func(st *stepTraffic) bool {
		s.unblock(st)
		st.active = st.waiting.len()+len(st.blocked) > 0
		return !st.active
	})
}

// hasWaiting reports whether a call is in the step's line. It drops those at the front that have been withdrawn.
func (st *stepTraffic) hasWaiting() bool {
	for st.waiting.len() > 0 && st.waiting.peek().finished {
		st.waiting.pop()
	}
	return st.waiting.len() > 0
}

// stepAllows reports whether the step's own limits let its next call begin. If so, that has used a turn of its rate.
func (s *Scheduler) stepAllows(st *stepTraffic) bool {
	return st.hasWaiting() && st.running < st.concurrency() && s.nextHasPull(st) && s.takeRateToken(st)
}

// launchNext makes the first call in a step's line.
func (s *Scheduler) launchNext(st *stepTraffic) {
	c := st.waiting.pop()
	if c.owner != s.session.engineID {
		// That id has expired, so another engine may have run the call. A write will tell.
		s.callReturned(c, unsent)
		return
	}
	s.invoke(c)
}

// invoke runs a call's handler, or has a transactional call wait for a slot.
func (s *Scheduler) invoke(c *call) {
	// Only the loop cancels a call, so it needs no parent, whose lock all calls would share.
	ctx, cancel := context.WithCancel(context.Background())
	c.cancel = cancel
	c.generation = c.step.breaker.generation
	c.step.running++
	if d := c.step.downstream; d != nil {
		d.callBegun(c)
	}
	if c.Step.Transactional {
		s.transactions.add(ctx, c)
		return
	}
	if c.job != nil {
		s.invokeWorker(c)
		return
	}
	c.started = true
	c.scheduler = s
	id := &c.inst.State.Identity
	s.spawn(func() {
		s.Invoker.Invoke(ctx, nodes.Request{Instance: id, Call: c.Call, Progress: c}, func(outcome nodes.Outcome) {
			s.post(func() { s.callReturned(c, outcome) })
			if outcome.HoldsMemory {
				// The next large answer isn't decoded until the loop has come to this one, or they would pile up.
				<-ask(&s.loop, func() bool { return true })
			}
		})
	})
}

// callReturned gives an instance the outcome of its call.
func (s *Scheduler) callReturned(c *call, outcome nodes.Outcome) {
	if c.finished {
		return
	}
	in := s.finishCall(c, outcome)
	if !c.inst.evicted {
		s.addInput(c.inst, in)
	}
}

// finishCall frees a call's place, and returns its outcome as an input.
func (s *Scheduler) finishCall(c *call, outcome nodes.Outcome) statemachine.Input {
	inst := c.inst
	c.finished = true
	c.closeCheckpoints()
	if c.Step.Transactional && outcome.Failure == nil {
		s.notePace(c.step)
	}
	c.freePlace()
	if c.job != nil {
		c.finishJob()
	}
	inst.calls = slices.DeleteFunc(inst.calls, func(other *call) bool { return other == c })
	if c.cancel != nil {
		c.cancel()
		c.step.running--
		if d := c.step.downstream; d != nil {
			d.running--
		}
	}
	return statemachine.Input{
		Kind: statemachine.Returned, Visit: c.Visit, Result: outcome.Result, Failure: s.updateBreakers(c, outcome.Failure),
		Sent: c.Input, Took: outcome.Took,
	}
}

// withdraw cancels a call that has been made, and takes back one that hasn't.
func (s *Scheduler) withdraw(c *call) {
	if c.inst.evicted {
		c.closeCheckpoints()
	}
	switch {
	case !c.started:
		s.callReturned(c, unsent)
	case c.job == nil: // A worker learns of it from its next heartbeat.
		c.cancel()
	}
}

// withdrawCalls withdraws the calls of those visits, and, of a paused instance, all that are yet to be made.
func (s *Scheduler) withdrawCalls(inst *activeInstance, visits []statemachine.Serial) {
	paused := inst.Row.Status == statemachine.Paused
	if len(visits) == 0 && !paused {
		return
	}
	for _, c := range slices.Clone(inst.calls) {
		if slices.Contains(visits, c.Visit) || (paused && !c.started) {
			s.withdraw(c)
		}
	}
}

// withdrawWaiting takes back all the calls that await their turn at a step.
func (s *Scheduler) withdrawWaiting(st *stepTraffic) {
	for st.waiting.len() > 0 {
		s.callReturned(st.waiting.pop(), unsent)
	}
}

// cancelCalls cuts short every call that has been made.
func (s *Scheduler) cancelCalls() {
	for _, inst := range s.instances.byID {
		for _, c := range inst.calls {
			if c.cancel != nil {
				c.cancel()
			}
		}
	}
}
