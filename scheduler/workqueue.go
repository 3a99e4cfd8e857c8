package scheduler

import (
	"slices"
	"time"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An instance whose call finds no pull goes to its step's lane, and a claim brings it back when a pull has room.
//
// A claim takes longer than an instance that is in memory, so new work would overtake the lanes for ever, however
// urgent they were. So while a node's lanes have work, its pulls are only for the instances that have waited.
// One that has other calls under way, such as a wide loop, never goes to a lane. It takes turns with the claims.
//
// A busy worker is back within moments. So an instance first lingers in memory, which spares it the queue.

// lingerFor is how long an instance waits in memory for a pull, if a worker has asked that lately.
const lingerFor = 100 * time.Millisecond

type workKey struct{ tenant, node string }

// workQueue is where one tenant's calls to a node meet the pulls for it.
type workQueue struct {
	pulls   []*pull // oldest first
	askedAt statemachine.Time
	// pullLimit is the most jobs that a new pull takes. It is zero, for no limit, until checkpoints have overfilled one.
	pullLimit int
	// inLine counts the calls that wait for a step's limits, and have no pull yet. Until they are stored, reserved does.
	inLine   map[*stepTraffic]int
	reserved int
	// admitting counts the calls that the gate has admitted in the advance under way.
	admitting int
	// blocked holds the instances that were refused a call here, and are still in memory.
	blocked []refusedCall
	// backlogged says that the node's lanes have work which a claim is about to bring.
	backlogged bool
	// lanesTurn says that an instance with other calls under way has had a pull since the last that a claim brought.
	lanesTurn bool
}

// refusedCall is an instance that found no pull for a step's call.
type refusedCall struct {
	inst  *activeInstance
	step  *stepTraffic
	queue *workQueue
}

// workTable is the engine's traffic with workers. Its zero value is ready.
type workTable struct {
	queues  map[workKey]*workQueue
	pulls   int     // how many are waiting
	closing []*pull // those that are closed, and not yet answered
	// These list the queues that have blocked instances, and those that are backlogged.
	blocked, backlogged []*workQueue
}

func (t *workTable) queue(tenant, node string) *workQueue {
	key := workKey{tenant, node}
	q := t.queues[key]
	if q == nil {
		if t.queues == nil {
			t.queues = map[workKey]*workQueue{}
		}
		q = &workQueue{inLine: map[*stepTraffic]int{}}
		t.queues[key] = q
	}
	return q
}

// room returns how many more calls of a step the pulls would take, counting no further than a claim could bring.
func (q *workQueue) room(st *stepTraffic) int {
	room := -q.inLine[st] - q.reserved - q.admitting
	for i := 0; i < len(q.pulls) && room < maxClaim; i++ {
		room += q.pulls[i].room()
	}
	return room
}

// openPull returns the oldest pull that has room, or nil.
func (q *workQueue) openPull() *pull {
	for _, p := range q.pulls {
		if p.room() > 0 {
			return p
		}
	}
	return nil
}

// lastAsked returns when a pull was last waiting here.
func (q *workQueue) lastAsked(now statemachine.Time) statemachine.Time {
	if len(q.pulls) > 0 {
		return now
	}
	return q.askedAt
}

// lingerUntil returns how long an instance that finds no pull now should stay in memory for one.
func (q *workQueue) lingerUntil(now statemachine.Time) statemachine.Time {
	if now < q.lastAsked(now).Add(lingerFor) {
		return now.Add(lingerFor)
	}
	return now
}

// workerWait is how an instance stands in the queues of workers' nodes.
type workerWait struct {
	// until is when it stops lingering, and from then on counts as having waited. It is zero while it wants no pull.
	until statemachine.Time
	// lane is the step's lane that a claim has just brought it from.
	lane    string
	refused []refusedCall // its entries among the blocked
}

func (w *workerWait) hasWaited(now statemachine.Time) bool { return w.until != 0 && w.until <= now }

// noteClaimedLane has an instance count as having waited, if it comes from the lane of a worker's step.
func (s *Scheduler) noteClaimedLane(inst *activeInstance, queue []repository.Queued) {
	if s.work.pulls == 0 {
		return
	}
	for _, queued := range queue {
		if queued.DueAt <= s.now && s.workQueueOf(queued.Lane) != nil {
			inst.workerWait.until = s.now
			inst.workerWait.lane = queued.Lane
		}
	}
}

// workQueueOf returns the queue that a lane feeds, or nil if its step is no worker's.
func (s *Scheduler) workQueueOf(name string) *workQueue {
	lane := transition.ParseLane(name)
	if def := s.workerStep(lane); def != nil {
		return s.work.queue(lane.Tenant, def.Target)
	}
	return nil
}

// workerStep returns a lane's step, if that is a worker's.
func (s *Scheduler) workerStep(lane transition.Lane) *statemachine.Step {
	if lane.Step == "" {
		return nil
	}
	p := s.Catalog.Program(lane.Shape)
	if p == nil {
		return nil
	}
	if def := p.Step(lane.Step); def != nil && def.Worker {
		return def
	}
	return nil
}

// admitForWorker reports whether a pull has room for a call that its step would admit.
func (g *gate) admitForWorker(def *statemachine.Step, st *stepTraffic) bool {
	q := g.s.work.queue(g.inst.Row.Tenant, def.Target)
	call := refusedCall{inst: g.inst, step: st, queue: q}
	if g.s.mayTakePull(call) && q.room(st) > 0 {
		q.admitting++
		g.workQueues = append(g.workQueues, q)
		return true
	}
	if !slices.Contains(g.unpulled, call) {
		g.unpulled = append(g.unpulled, call)
	}
	return false
}

// metOnlyWorkers reports whether an advance has come to a worker's call, and no other call was turned away.
func (g *gate) metOnlyWorkers() bool {
	return len(g.workQueues)+len(g.unpulled) > 0 && len(g.refused) == 0
}

func (s *Scheduler) mayTakePull(call refusedCall) bool {
	q, inst := call.queue, call.inst
	yields := q.lanesTurn && len(inst.calls) > 0
	return !q.backlogged || (inst.workerWait.hasWaited(s.now) && !yields)
}

// passTurn notes that an instance has been given room in a pull. Its new calls have yet to be listed.
func (q *workQueue) passTurn(inst *activeInstance) {
	switch {
	case inst.workerWait.lane != "":
		q.lanesTurn = false
	case len(inst.calls) > 0:
		q.lanesTurn = true
	}
}

// awaitPulls notes the calls that an advance has found no pull for. Served says that it has found one for some other.
func (s *Scheduler) awaitPulls(inst *activeInstance, refused []refusedCall, served bool) {
	wait := &inst.workerWait
	if served || len(refused) == 0 {
		wait.until = 0
	}
	if wait.lane != "" && len(refused) > 0 {
		s.lanes.note(wait.lane, s.now) // Its row stays where it was.
	}
	wait.lane = ""
	for _, call := range refused {
		q := call.queue
		if wait.until == 0 {
			wait.until = q.lingerUntil(s.now)
		}
		if slices.Contains(wait.refused, call) {
			continue
		}
		wait.refused = append(wait.refused, call)
		q.blocked = append(q.blocked, call)
		if !slices.Contains(s.work.blocked, q) {
			s.work.blocked = append(s.work.blocked, q)
		}
	}
}

// leaveWorkQueues takes an instance out of the queues in which it is blocked.
func (inst *activeInstance) leaveWorkQueues() {
	for _, call := range inst.workerWait.refused {
		// The search runs from the end, where an instance is that doesn't linger.
		for i, other := range slices.Backward(call.queue.blocked) {
			if other == call {
				call.queue.blocked = slices.Delete(call.queue.blocked, i, i+1)
				break
			}
		}
	}
	inst.workerWait = workerWait{}
}

// serveWorkers answers the pulls that are ready, and offers the room of the others to the blocked instances.
func (s *Scheduler) serveWorkers() {
	if s.work.pulls == 0 {
		return
	}
	s.answerPulls()
	s.findBacklogs()
	s.work.blocked = slices.DeleteFunc(s.work.blocked, func(q *workQueue) bool {
		if q.openPull() != nil {
			s.unblockForPulls(q)
		}
		return len(q.blocked) == 0
	})
}

// findBacklogs marks the queues whose lanes a claim is reading, or is about to read.
func (s *Scheduler) findBacklogs() {
	for _, q := range s.work.backlogged {
		q.backlogged = false
	}
	s.work.backlogged = s.work.backlogged[:0]
	mark := func(q *workQueue) {
		q.backlogged = true
		s.work.backlogged = append(s.work.backlogged, q)
	}
	for i := range s.claims.lanes {
		if q := s.workQueueOf(s.claims.lanes[i].name); q != nil {
			mark(q)
		}
	}
	for name, dueAt := range s.lanes.dueAt {
		if dueAt > s.now {
			continue
		}
		if q := s.workQueueOf(name); q != nil && s.laneRoom(name) > 0 {
			mark(q)
		}
	}
}

// unblockForPulls has as many blocked instances advanced as the pulls have room for, oldest first.
func (s *Scheduler) unblockForPulls(q *workQueue) {
	woken := 0
	rooms := map[*stepTraffic]int{}
	q.blocked = slices.DeleteFunc(q.blocked, func(call refusedCall) bool {
		room, known := rooms[call.step]
		if !known {
			room = q.room(call.step)
			rooms[call.step] = room
		}
		if woken >= room || !s.mayTakePull(call) {
			return false
		}
		woken++
		wait := &call.inst.workerWait
		wait.refused = slices.DeleteFunc(wait.refused, func(other refusedCall) bool { return other == call })
		s.instances.markDirty(call.inst)
		return true
	})
}
