package scheduler

import (
	"maps"
	"math/rand" // Not v2, which a simulation can't seed.
	"slices"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// The queue is sorted into lanes, by tenant, version of the flow, step and priority. This file decides which lanes a claim
// reads, and how many instances it takes from each, so that a full step or a busy tenant starves no other.

// maxClaimLanes is the most lanes that one claim reads.
const maxClaimLanes = 16

// laneShare is a lane's part in a claim.
type laneShare struct {
	name string
	room int // how many to take
	skip int // how many at its head are to be passed over
	ids  []string
	// node is set if its step is a worker's.
	node string
	more bool // it has work beyond what was chosen
}

// listLimit is how many ids to list: enough for each engine to take a different block of them.
func (l *laneShare) listLimit(engines int) int { return l.room*engines + l.skip }

// laneIndex is what the engine knows of the lanes that it can run.
type laneIndex struct {
	// dueAt holds when each is next due. It is nil outside a session.
	dueAt map[string]statemachine.Time
	// nextDue is the earliest of those times, or earlier. Zero is none.
	nextDue statemachine.Time
	// last is the lane that was last given a share. The next claim begins after it.
	last string
}

// note records that a lane has a row due at that time. It does nothing outside a session, when no claim would follow.
func (x *laneIndex) note(lane string, at statemachine.Time) {
	if x.dueAt == nil {
		return
	}
	if known, ok := x.dueAt[lane]; !ok || at < known {
		x.dueAt[lane] = at
	}
	if x.nextDue == 0 || at < x.nextDue {
		x.nextDue = at
	}
}

// rotation returns the names of the lanes, beginning after the last that had a share.
func (x *laneIndex) rotation() []string {
	names := slices.Sorted(maps.Keys(x.dueAt))
	next, _ := slices.BinarySearch(names, x.last+"\x00")
	return slices.Concat(names[next:], names[:next])
}

// noteQueued takes on the work that a stored change has left in the queue, or else notes its lanes for a claim.
func (s *Scheduler) noteQueued(c *repository.Change) {
	for _, queued := range c.Enqueue {
		if !isMail(queued) || !s.handOverMail(queued) {
			s.lanes.note(queued.Lane, queued.DueAt)
		}
	}
	for _, child := range c.Children {
		if s.handOverChild(child.Start) {
			continue
		}
		for _, queued := range child.Start.Enqueue {
			s.lanes.note(queued.Lane, queued.DueAt)
		}
	}
	if len(c.Letters)+len(c.Tasks) > 0 {
		s.lanes.note(repository.MailLane, s.now)
	}
	// A poll hands out new events, and the order keys that have come free.
	needsDispatch := len(c.Events) > 0
	for _, wait := range c.CloseWaits {
		needsDispatch = needsDispatch || wait.Turn
	}
	if needsDispatch {
		s.poller.pollSoon()
	}
}

// laneShares divides the engine's room among the due lanes, in rotation. A lane that gets a share leaves the
// index, until the claim or a poll finds more work in it.
func (s *Scheduler) laneShares() []laneShare {
	index := &s.lanes
	if index.nextDue == 0 || s.session.only != nil {
		return nil
	}
	if index.nextDue > s.now {
		s.alarms.wakeAt(index.nextDue)
		return nil
	}
	var shares []laneShare
	index.nextDue = 0 // The lanes that are noted again below work it out afresh.
	for _, name := range index.rotation() {
		at := index.dueAt[name]
		if at > s.now {
			s.alarms.wakeAt(at)
		} else if room := s.laneRoom(name); room > 0 && len(shares) < maxClaimLanes {
			shares = append(shares, laneShare{name: name, room: room})
			index.last = name
			delete(index.dueAt, name)
			continue
		}
		index.note(name, at)
	}
	shares = s.leastSuspect(shares)
	total := min(maxClaim, s.claimRoom())
	if s.claims.lastHadParts {
		total = min(total, maxClaimWithParts)
	}
	for i := range shares {
		if def := s.workerStep(transition.ParseLane(shares[i].name)); def != nil {
			shares[i].node = def.Target
		}
		shares[i].room = min(shares[i].room, max(1, total/len(shares)))
		// The rows of all these may still be at the head of the lane.
		shares[i].skip = len(s.claims.ignored) + s.claims.lastSize + s.instances.stalled
	}
	return shares
}

// leastSuspect keeps, of the lanes of suspects, only those of the lowest level. They are the likeliest to be
// innocent, and so should be done before the next crash.
func (s *Scheduler) leastSuspect(shares []laneShare) []laneShare {
	lowest := transition.AloneAt
	for i := range shares {
		if level := transition.ParseLane(shares[i].name).Suspicion; level != 0 {
			lowest = min(lowest, level)
		}
	}
	return slices.DeleteFunc(shares, func(share laneShare) bool {
		later := transition.ParseLane(share.name).Suspicion > lowest
		if later {
			s.lanes.note(share.name, s.now)
		}
		return later
	})
}

// laneRoom returns how many instances the engine should take from a lane.
func (s *Scheduler) laneRoom(name string) int {
	if s.claimRoom() <= 0 || s.pendingCommits() >= 2*pacingBacklog {
		return 0
	}
	if name == repository.MailLane {
		return maxClaim
	}
	lane := transition.ParseLane(name)
	p := s.Catalog.Program(lane.Shape)
	if p == nil || p.Bare() || s.lanePaused(s.pauses.list, lane) {
		return 0
	}
	room := maxClaim
	if def := p.Step(lane.Step); def != nil && def.Code.Run != nil {
		st := s.trafficAt(p.Name, def)
		room = s.room(st, laneClass(lane))
		if def.Worker {
			room = min(room, s.work.queue(lane.Tenant, def.Target).room(st))
		}
	}
	if lane.Suspicion != 0 {
		room = min(room, s.probation.room(lane.Suspicion))
	}
	return room
}

// claimRoom returns how many more instances the engine may claim. Starts can't fill the last of it.
func (s *Scheduler) claimRoom() int {
	return s.Capacity + max(1, s.Capacity/16) - len(s.instances.byID)
}

// choose picks the instances to read from those that a lane lists.
func (s *Scheduler) choose(c *claim, lane *laneShare) []string {
	full := len(lane.ids) == lane.listLimit(c.engines)
	ids := slices.DeleteFunc(lane.ids, func(id string) bool {
		if s.claims.ignores(id) {
			return true
		}
		inst := s.instances.byID[id]
		if inst == nil {
			return false
		}
		// An instance in memory needs only its mail, and can't take that while its write is stalled.
		return lane.name != repository.MailLane || (inst.stalled && inst.writing)
	})
	lane.more = len(ids) > lane.room || (full && len(ids) > 0)
	// Engines that all took the oldest would only get in each other's way.
	blocks := min(c.engines, (len(ids)+lane.room-1)/lane.room)
	if blocks > 1 {
		ids = ids[rand.Intn(blocks)*lane.room:] //nolint:gosec // It is no secret.
	}
	return ids[:min(len(ids), lane.room)]
}
