package scheduler

import (
	"cmp"
	"math"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/pawlflow/pawl/statemachine"
)

// A call step limits its calls twice. A call is admitted while its instance is advanced, if the step has room.
// One that is refused stays pending, in the queue or in memory. An admitted call then waits for its change to be
// stored, and for the step's concurrency, rate and breaker to let it run (call.go).

const (
	// defaultConcurrency is how many calls of one step an engine makes at once, unless the config says.
	defaultConcurrency = 256
	// defaultAdmitted is how many it admits, counting those that await a commit or their turn.
	defaultAdmitted = 2048
	// spareCalls are admitted beyond twice a configured concurrency, so that the step stays busy during a claim.
	spareCalls = 16
)

// stepKey names a call step. Versions of it that go to different downstreams have a line each.
type stepKey struct{ flow, id, downstream string }

// stepTraffic is the engine's traffic at one call step, across versions and tenants.
type stepTraffic struct {
	name    stepKey
	limits  statemachine.Limits
	limiter *rate.Limiter // nil without a rate
	breaker breaker
	sharing sharing
	pace    stepPace
	// downstream is nil unless the step names one. lastTurn is that downstream's count of calls at the step's last.
	downstream *downstreamTraffic
	lastTurn   int

	admitted     classCounts       // calls that are admitted and not finished
	running      int               // those of them that have had their turn
	transactions int               // those of them that have a transaction open
	waiting      callQueue         // those of them that are committed, and await their turn
	blocked      []*activeInstance // instances that were refused a call here, and are in memory for another reason
	active       bool              // it is in stepTable.active
}

// stepTable is the engine's traffic at every call step.
type stepTable struct {
	byName      map[stepKey]*stepTraffic
	active      []*stepTraffic // those with waiting calls or blocked instances
	downstreams []*downstreamTraffic
	gate        gate // used again for each advance
}

// activate has each turn look at a step, until nothing waits there.
func (t *stepTable) activate(st *stepTraffic) {
	if !st.active {
		st.active = true
		t.active = append(t.active, st)
	}
}

// block has an instance advanced again when the step has room.
func (t *stepTable) block(inst *activeInstance, st *stepTraffic) {
	if !slices.Contains(st.blocked, inst) {
		st.blocked = append(st.blocked, inst)
		t.activate(st)
	}
}

// trafficAt returns the traffic at a step, under the step's current limits.
func (s *Scheduler) trafficAt(flow string, def *statemachine.Step) *stepTraffic {
	name := stepKey{flow, def.ID, def.Downstream}
	st := s.steps.byName[name]
	if st == nil {
		st = &stepTraffic{name: name}
		s.steps.byName[name] = st
		s.joinDownstream(st)
	}
	if st.downstream != nil {
		st.downstream.limits = def.SharedLimits()
	}
	if limits := def.Limits(); limits != st.limits {
		if limits.Rate != st.limits.Rate {
			st.limiter = newLimiter(limits.Rate)
		}
		if limits.Breaker != st.limits.Breaker {
			s.breakerReport.changed = true
		}
		if limits.Breaker.Failures == 0 {
			st.breaker = breaker{generation: st.breaker.generation}
		}
		st.limits = limits
	}
	return st
}

// refreshLimits applies a reloaded config to the waiting calls, even if no new call comes to the step.
func (s *Scheduler) refreshLimits(st *stepTraffic) {
	if st.waiting.len() == 0 {
		return
	}
	if p := s.Catalog.Program(st.waiting.peek().inst.Row.Shape); p != nil && !p.Bare() {
		if def := p.Step(st.name.id); def != nil {
			s.trafficAt(st.name.flow, def)
		}
	}
}

func newLimiter(perSecond float64) *rate.Limiter {
	if perSecond == 0 {
		return nil
	}
	// Timers are coarse, so a high rate needs a small burst to be reached.
	return rate.NewLimiter(rate.Limit(perSecond), max(1, int(perSecond/50)))
}

func (st *stepTraffic) fullConcurrency() int {
	return cmp.Or(st.limits.Concurrency, defaultConcurrency)
}

// limited reports whether the config limits the step's calls, or those of its downstream.
func (st *stepTraffic) limited() bool {
	return st.limits != statemachine.Limits{} || (st.downstream != nil && st.downstream.limited())
}

func (st *stepTraffic) concurrency() int { return st.breaker.limit(st.fullConcurrency()) }

// room returns how many more calls of a class the engine should take on at the step.
func (s *Scheduler) room(st *stepTraffic, class callClass) int {
	return s.roomAmong(st, class, len(s.instances.byID))
}

// roomAmong is room with that many instances. A step may hold no more than they leave free, so however
// many downstreams hang, there is room for the others.
func (s *Scheduler) roomAmong(st *stepTraffic, class callClass, instances int) int {
	limit := defaultAdmitted
	if st.limits.Concurrency != 0 || st.breaker.recovering() {
		limit = 2*st.concurrency() + spareCalls
	}
	if st.limiter != nil {
		limit = min(limit, st.running+int(math.Ceil(st.limits.Rate)))
	}
	if st.downstream != nil {
		limit = min(limit, s.downstreamRoom(st))
	}
	if st.breaker.open {
		if s.now < st.probeAt() {
			s.alarms.wakeAt(st.probeAt())
			return 0
		}
		return min(limit, 1) - st.admitted.total // One probe serves all classes.
	}
	return st.admitted.room(class, min(limit, max(1, s.Capacity-instances)))
}

// takeRateToken takes a turn under the step's rate, or asks to be woken when there is one.
func (s *Scheduler) takeRateToken(st *stepTraffic) bool {
	if st.limiter == nil {
		return true
	}
	now := s.now.Std()
	if st.limiter.AllowN(now, 1) {
		return true
	}
	lacking := 1 - st.limiter.TokensAt(now)
	s.alarms.wakeAt(s.now.Add(time.Duration(lacking/st.limits.Rate*float64(time.Second))) + 1)
	return false
}

// gate admits the calls of one instance while it is advanced.
type gate struct {
	s        *Scheduler
	inst     *activeInstance
	class    callClass
	admitted []*stepTraffic
	refused  []*stepTraffic
	// workQueues has the queue of each worker's call that was admitted, and unpulled the calls that found no pull.
	workQueues []*workQueue
	unpulled   []refusedCall

	budgetSpent func() bool // overBudget, bound once so that no advance allocates it
	busySince   time.Time   // when the interpreter first asked about the budget in this advance
}

// loopBudget is how long one instance may keep the loop from the others.
const loopBudget = 25 * time.Millisecond

func (g *gate) overBudget() bool {
	if g.busySince.IsZero() {
		g.busySince = time.Now()
	}
	return time.Since(g.busySince) > loopBudget
}

// Admit implements [statemachine.Gate].
func (g *gate) Admit(def *statemachine.Step) bool {
	if row := &g.inst.Row; g.s.pauses.list.cover(row.Tenant, row.Flow, def.ID) {
		return false
	}
	st := g.s.trafficAt(g.inst.Row.Flow, def)
	// Counting the one that asks would turn away the last that a claim had room for, again and again.
	if g.s.roomAmong(st, g.class, len(g.s.instances.byID)-1) <= 0 {
		if n := len(g.refused); n == 0 || g.refused[n-1] != st {
			g.refused = append(g.refused, st)
		}
		return false
	}
	if def.Worker && !g.admitForWorker(def, st) {
		return false
	}
	st.admitted.add(g.class, 1)
	g.admitted = append(g.admitted, st)
	return true
}

// openGate readies the gate for one advance of an instance.
func (s *Scheduler) openGate(inst *activeInstance) *gate {
	g := &s.steps.gate
	g.s = s
	g.inst = inst
	g.class = inst.class()
	g.admitted = g.admitted[:0]
	g.refused = g.refused[:0]
	g.workQueues = g.workQueues[:0]
	g.unpulled = nil
	g.busySince = time.Time{}
	if g.budgetSpent == nil {
		g.budgetSpent = g.overBudget
	}
	return g
}

// closeGate turns the admissions into calls, which hold their places until they finish.
func (s *Scheduler) closeGate(inst *activeInstance) []*call {
	g := &s.steps.gate
	for _, st := range g.admitted {
		st.admitted.add(g.class, -1)
	}
	for _, q := range g.workQueues {
		q.admitting = 0
		q.passTurn(inst)
	}
	first := len(inst.calls)
	for _, asked := range inst.Effects.Calls {
		c := &call{Call: asked, inst: inst, class: g.class, step: s.trafficAt(inst.Row.Flow, asked.Step)}
		c.takePlace()
		inst.calls = append(inst.calls, c)
		if asked.Step.Worker {
			s.newJob(c)
		}
	}
	g.inst = nil
	return append([]*call(nil), inst.calls[first:]...)
}

// unblock offers what room a step has to the instances that it has turned away.
func (s *Scheduler) unblock(st *stepTraffic) {
	st.blocked = slices.DeleteFunc(st.blocked, func(inst *activeInstance) bool { return inst.evicted })
	if len(st.blocked) == 0 {
		return
	}
	left := map[callClass]int{}
	st.blocked = slices.DeleteFunc(st.blocked, func(inst *activeInstance) bool {
		class := inst.class()
		room, known := left[class]
		if !known {
			room = s.room(st, class)
		}
		left[class] = room - 1
		if room > 0 {
			s.instances.markDirty(inst)
		}
		return room > 0
	})
}
