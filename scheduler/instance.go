package scheduler

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An instance in memory goes round one cycle. An input marks it dirty. The loop advances it, which makes a
// change, and marks it as writing. Once that change is stored (commit.go), its calls are made and it can be
// advanced again. It leaves memory with the first change that gives it nothing to do soon.

const (
	// An instance stays in memory for a timer this near, which is cheaper than a release and a claim.
	keepForTimer = 250 * time.Millisecond
	// An instance with parts takes more queries to load, so up to maxIdle of them stay for keepIdleFor while they wait.
	keepIdleFor = 2 * time.Second
	maxIdle     = 256
)

// activeInstance is an instance in memory. It has one write under way at most, and inputs that come in the
// meantime wait, so its state is never more than one commit ahead of the database.
type activeInstance struct {
	*transition.Instance

	// mail and inputs are what the next advance applies.
	mail   []repository.Queued
	inputs []statemachine.Input
	// seenMail holds the ids of mail that has been taken, and that a claim under way may still report.
	seenMail map[string]bool
	// announcedMail holds the ids of mail that this engine is storing for it. See handover.go.
	announcedMail map[string]bool
	startedChild  bool
	// unstoredChildren are the starts of the children that its change under way gives to this engine. See children.go.
	unstoredChildren []*commit

	calls   []*call // from their admission until they finish
	lookups int     // how many are under way

	// These serve its calls to workers' nodes.
	jobs        []*call // those among its calls
	mayHaveJobs bool    // its state may hold a job
	workerWait  workerWait
	// answers are among its inputs, and storingAnswers in its change under way. Their workers await the commit.
	answers, storingAnswers []pendingAnswer

	dirty   bool // it needs to be advanced
	writing bool // it can't be advanced until a write, a transaction or a read of its parts is done
	evicted bool
	named   bool // it is in instanceSet.byName, which it joins once its row is stored
	stalled bool // the engine reports that it can't move
	// held makes it take its inputs and start nothing.
	held bool
	// storeOnly marks a start that is here only to be stored, and is no part of a session.
	storeOnly bool
	// suspect says that it may be what kills engines, and has yet to finish an attempt. See suspect.go.
	suspect       bool
	probationEnds statemachine.Time

	// runsAlone keeps its next transactional call out of a shared transaction.
	runsAlone bool
	// freeRetries counts its transactions in a row that the database has ended.
	freeRetries int
	// parkTries counts the tries to park it since a change couldn't be stored.
	parkTries int

	idleUntil statemachine.Time // set while it stays only because it has parts
	alarm     statemachine.Time
	heapIndex int // its place in the alarmHeap

	// buffers holds nothing while the instance has what was in it. It is nil unless the instance began in this engine.
	buffers *instanceBuffers
}

// instanceSet is the instances in memory.
type instanceSet struct {
	byID   map[string]*activeInstance
	byName map[Name]*activeInstance
	// dirty lists those to advance in this turn.
	dirty []*activeInstance
	// These count the instances of each kind.
	storeOnly, idle, stalled int
}

// markDirty has an instance advanced in this turn, or else when its write is done.
func (set *instanceSet) markDirty(inst *activeInstance) {
	if inst.dirty || inst.evicted {
		return
	}
	inst.dirty = true
	if !inst.writing {
		set.dirty = append(set.dirty, inst)
	}
}

func (set *instanceSet) markAllDirty() {
	for _, inst := range set.oldestFirst() {
		set.markDirty(inst)
	}
}

// oldestFirst returns the instances in a fixed order, so that a simulation can be repeated.
func (set *instanceSet) oldestFirst() []*activeInstance {
	return slices.SortedFunc(maps.Values(set.byID), func(a, b *activeInstance) int { return strings.Compare(a.Row.ID, b.Row.ID) })
}

// keepIdle reports whether an instance with nothing to do may stay, and starts its time if there is a place.
func (set *instanceSet) keepIdle(inst *activeInstance, now statemachine.Time) bool {
	if inst.idleUntil == 0 && set.idle < maxIdle {
		set.setIdleUntil(inst, now.Add(keepIdleFor))
	}
	return inst.idleUntil > now
}

// setIdleUntil sets how long an idle instance stays. Zero says that it isn't idle.
func (set *instanceSet) setIdleUntil(inst *activeInstance, until statemachine.Time) {
	if inst.idleUntil != 0 {
		set.idle--
	}
	inst.idleUntil = until
	if until != 0 {
		set.idle++
	}
}

// admit takes an instance into memory.
func (s *Scheduler) admit(instance *transition.Instance) *activeInstance {
	inst := &activeInstance{Instance: instance}
	isNew := inst.Row.Revision == 0
	if isNew {
		inst.takeBuffers()
	}
	if isNew && (!s.working() || s.session.only != nil) {
		inst.held = true
		inst.storeOnly = true
		s.instances.storeOnly++
	}
	s.instances.byID[inst.Row.ID] = inst
	s.released.forget(inst.Row.ID)
	return inst
}

// evict forgets an instance. Whatever it still has under way is cut short, and the answers are dropped.
func (s *Scheduler) evict(inst *activeInstance) {
	if inst.evicted {
		return
	}
	inst.evicted = true
	delete(s.instances.byID, inst.Row.ID)
	if inst.named {
		delete(s.instances.byName, businessName(&inst.Row))
	}
	if inst.storeOnly {
		s.instances.storeOnly--
	}
	s.alarms.set(inst, 0)
	s.instances.setIdleUntil(inst, 0)
	s.endStall(inst)
	s.evictOwnChildren(inst)
	s.letGoOfJobs(inst)
	inst.leaveWorkQueues()
	inst.dropAnswers()
	for _, c := range slices.Clone(inst.calls) {
		s.withdraw(c)
	}
}

// evictStale evicts an instance that another engine, or an operator, has written first.
func (s *Scheduler) evictStale(inst *activeInstance) {
	s.Logger.Debug("another writer has the instance", zap.String("instance", inst.Row.ID))
	s.evict(inst)
	s.poller.pollSoon()
}

// endWrite lets an instance be advanced again, after a transaction or a read that has stored nothing.
func (s *Scheduler) endWrite(inst *activeInstance) {
	inst.writing = false
	inst.dirty = false // Otherwise markDirty would take it to be listed already.
	s.instances.markDirty(inst)
}

// addInput gives an instance an input for its next advance.
func (s *Scheduler) addInput(inst *activeInstance, in statemachine.Input) {
	inst.inputs = append(inst.inputs, in)
	s.instances.markDirty(inst)
}

// advance applies an instance's inputs, and queues the change that they make.
func (s *Scheduler) advance(inst *activeInstance) {
	if inst.evicted || inst.writing || !inst.dirty || s.holdForEvent(inst) {
		return
	}
	c, err := s.applyPending(inst)
	switch {
	case inst.Missing() != nil:
		s.loadParts(inst)
	case err != nil:
		s.parkUnstorable(inst, err)
	case c.change == nil:
		s.committed(c)
	default:
		if inst.parkTries == maxParkTries {
			c.change.History = nil // It may be the very thing that the database refuses.
		}
		s.commits.queue = append(s.commits.queue, c)
		s.passEnding(c.change)
	}
}

// applyPending applies the mail and then the other inputs, so that a cancel is heard before new work begins.
func (s *Scheduler) applyPending(inst *activeInstance) (*commit, error) {
	inst.dirty = false
	if len(inst.mail)+len(inst.inputs) > 0 {
		s.instances.setIdleUntil(inst, 0)
	}
	for _, mail := range inst.mail {
		s.enterFlow(inst)
		err := inst.Deliver(s.Catalog, mail, s.now)
		s.watchdog.leaveFlow(inst)
		if err != nil {
			return nil, err
		}
	}
	closedJobs := s.returnDueJobs(inst)
	if len(inst.inputs) == 0 {
		inst.inputs = append(inst.inputs, statemachine.Input{Kind: statemachine.Tick})
	}
	inputs := inst.inputs
	inst.inputs = inputs[:0]
	c, err := s.applyInputs(inst, inputs)
	if inst.Missing() != nil {
		inst.inputs = inputs // They are given again, and so is the mail.
		return c, err
	}
	inst.mail = nil
	clear(inputs)
	inst.storingAnswers, inst.answers = inst.answers, nil
	if err == nil {
		c.closedJobs = closedJobs
	}
	if err == nil && c.change != nil && len(c.change.Children) > 0 {
		s.ownChildren(c)
	}
	return c, err
}

// applyInputs applies inputs and returns the resulting change. The instance is then marked as writing.
// After an error the commit has no change, but still lists the calls that were planned.
func (s *Scheduler) applyInputs(inst *activeInstance, inputs []statemachine.Input) (*commit, error) {
	c := &commit{ctx: context.Background(), inst: inst, fence: inst.Row.Revision, was: inst.Row.Status, held: inst.held || !s.working()}
	c.held = c.held || s.pauses.list.cover(inst.Row.Tenant, inst.Row.Flow, "")
	if s.session != nil {
		c.ctx = s.session.ctx
	}
	gate := s.openGate(inst)
	apply := func(in *statemachine.Input) error {
		in.Now = s.now
		in.Gate = gate
		in.BudgetSpent = gate.budgetSpent
		in.Hold = c.held
		return inst.Apply(s.Catalog, in)
	}
	var err error
	s.enterFlow(inst)
	for i := 0; i < len(inputs) && err == nil; i++ {
		err = apply(&inputs[i])
	}
	if answer := s.takeOwnEvent(inst); answer != nil && err == nil {
		err = apply(answer)
	}
	s.watchdog.leaveFlow(inst)
	c.calls = s.closeGate(inst)
	c.held = c.held || inst.State.Program().Bare()
	defer s.dropCallsIfPartsMissing(c)
	if err != nil {
		return c, err
	}
	s.attachJobs(c)
	if gate.metOnlyWorkers() && len(inst.jobs) == len(inst.calls) {
		inst.ClearCrashes() // The engine has run all of its code, and lives.
	}
	s.awaitPulls(inst, gate.unpulled, len(gate.workQueues) > 0)
	owner := ""
	if s.shouldKeep(inst, c.held) {
		owner = s.session.engineID
		for _, st := range gate.refused {
			s.steps.block(inst, st)
		}
	}
	inst.writing = true
	state := inst.Row.State
	c.change, err = inst.Change(owner, s.now)
	if c.change != nil {
		inst.startedChild = inst.startedChild || len(c.change.Children) > 0
		s.announceMail(c.change)
	}
	c.noProgress = c.change == nil || (bytes.Equal(c.change.Row.State, state) && len(c.change.Dequeue) == 0)
	return c, err
}

// shouldKeep reports whether the engine should go on owning an instance that has just been advanced.
func (s *Scheduler) shouldKeep(inst *activeInstance, held bool) bool {
	status := inst.State.Status()
	switch {
	case inst.storeOnly, status.Ended():
		return false
	case len(inst.calls)+len(inst.inputs)+inst.lookups+len(inst.Effects.Lookups) > 0:
		// It has work under way here.
	case held, inst.suspect:
		return false
	case s.wakesSoon(inst), inst.workerWait.until > s.now:
		// It waits here for its timer, or for a worker.
	default:
		return s.session.continuous && inst.Row.HasParts && status == statemachine.Waiting && s.instances.keepIdle(inst, s.now)
	}
	s.instances.setIdleUntil(inst, 0)
	return true
}

func (s *Scheduler) wakesSoon(inst *activeInstance) bool {
	wake := inst.State.NextWake()
	return wake != 0 && (wake <= s.now || (s.session.continuous && wake <= s.now.Add(keepForTimer)))
}
