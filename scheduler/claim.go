package scheduler

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A claim takes no lock. It reads due instances, and their first change, fenced like any other, makes
// them the engine's. Of two engines that read the same one, the second to write drops it.

const (
	maxClaim      = 512
	maxClaimLanes = 16
	// maxClaimWithParts bounds the memory of a claim, once the last has brought large instances.
	maxClaimWithParts = 32
)

// harvest is one claim: what it asks for, and then what it has found.
type harvest struct {
	shift  *shift
	owner  string
	now    statemachine.Time
	spread int // the number of live engines
	lanes  []laneShare
	ids    []string

	loaded []*repository.Stored
	mail   []repository.Queued
	err    error
}

type laneShare struct {
	name   string
	room   int // how many to take
	passed int // how many at its head are to be passed over
	ids    []string
}

// claim reads the due work that the engine has room for. One claim runs at a time.
func (s *Scheduler) claim() {
	q := &s.queue
	if q.claiming || !s.working() {
		return
	}
	h := &harvest{shift: s.shift, owner: s.shift.id, now: s.now, spread: max(1, s.shift.engines), lanes: s.shares()}
	n := min(len(q.wanted), maxClaim, max(0, s.Capacity-len(s.residents)))
	if h.ids, q.wanted = q.wanted[:n:n], q.wanted[n:]; len(h.lanes)+len(h.ids) == 0 {
		return
	}
	q.claiming = true
	s.async(func() func() {
		h.err = h.list(s.Store)
		return func() { s.fetch(h) }
	})
}

// shares divides the engine's room among the due lanes, in rotation.
func (s *Scheduler) shares() []laneShare {
	q := &s.queue
	if q.nextDue == 0 || s.shift.only != nil {
		return nil
	}
	if q.nextDue > s.now {
		s.wakeAt(q.nextDue)
		return nil
	}
	names := slices.Sorted(maps.Keys(q.lanes))
	next, _ := slices.BinarySearch(names, q.lastLane+"\x00")
	var shares []laneShare
	q.nextDue = 0
	for _, name := range slices.Concat(names[next:], names[:next]) {
		at := q.lanes[name]
		if at > s.now {
			s.wakeAt(at)
		} else if room := s.laneRoom(name); room > 0 && len(shares) < maxClaimLanes {
			shares, q.lastLane = append(shares, laneShare{name: name, room: room}), name
			delete(q.lanes, name)
			continue
		}
		s.noteLane(name, at)
	}
	total := min(maxClaim, s.claimRoom())
	if s.shift.heavy {
		total = min(total, maxClaimWithParts)
	}
	for i := range shares {
		shares[i].room = min(shares[i].room, max(1, total/len(shares)))
		shares[i].passed = len(q.shunned) + s.shift.claimed
	}
	return shares
}

// laneRoom returns how many instances the engine should take from a lane.
func (s *Scheduler) laneRoom(name string) int {
	if s.claimRoom() <= 0 || s.commits.flying+len(s.commits.queue) >= 2*commitBacklog {
		return 0
	}
	if name == repository.MailLane {
		return maxClaim
	}
	lane := transition.ParseLane(name)
	p := s.Catalog.Program(lane.Shape)
	switch {
	case p == nil || p.Bare(), lane.Step == transition.SuspectStep && s.queue.suspect:
		return 0
	case lane.Step == transition.SuspectStep:
		return 1
	}
	if def := p.Step(lane.Step); def != nil && def.Code.Run != nil {
		return s.room(s.stepFor(p.Name, def))
	}
	return maxClaim
}

// list reads the ids in each lane, off the loop.
func (h *harvest) list(store Store) error {
	ctx, cancel := context.WithTimeout(h.shift.ctx, statementTimeout)
	defer cancel()
	for i := range h.lanes {
		lane := &h.lanes[i]
		var err error
		if lane.ids, err = store.Due(ctx, lane.name, h.now, h.owner, lane.room*h.spread+lane.passed); err != nil {
			return err
		}
	}
	return nil
}

// choose picks the instances to read from those that a lane lists.
func (s *Scheduler) choose(h *harvest, lane *laneShare) []string {
	full := len(lane.ids) == lane.room*h.spread+lane.passed
	ids := slices.DeleteFunc(lane.ids, func(id string) bool {
		_, shunned := s.queue.shunned[id]
		return shunned || (lane.name != repository.MailLane && s.residents[id] != nil)
	})
	if len(ids) > lane.room || (full && len(ids) > 0) {
		h.shift.more = append(h.shift.more, lane.name)
	}
	// Engines that all took the oldest would only get in each other's way.
	blocks := min(h.spread, (len(ids)+lane.room-1)/lane.room)
	if blocks > 1 {
		ids = ids[rand.IntN(blocks)*lane.room:] //nolint:gosec // It is no secret.
	}
	return ids[:min(len(ids), lane.room)]
}

// fetch reads the rows of the instances that a claim has listed. Of a resident it reads only the mail.
func (s *Scheduler) fetch(h *harvest) {
	for i := range h.lanes {
		h.ids = append(h.ids, s.choose(h, &h.lanes[i])...)
	}
	slices.Sort(h.ids)
	var absent, present []string
	for _, id := range slices.Compact(h.ids) {
		if s.residents[id] == nil {
			absent = append(absent, id)
		} else {
			present = append(present, id)
		}
	}
	if h.err != nil || len(absent)+len(present) == 0 {
		s.reap(h)
		return
	}
	s.async(func() func() {
		h.err = s.read(h, absent, present)
		return func() { s.reap(h) }
	})
}

func (s *Scheduler) read(h *harvest, absent, present []string) (err error) {
	ctx, cancel := context.WithTimeout(h.shift.ctx, statementTimeout)
	defer cancel()
	if h.loaded, err = s.Store.Load(ctx, absent); err != nil {
		return err
	}
	if h.mail, err = s.Store.Mail(ctx, present); err != nil {
		return err
	}
	shapes := transition.Upgrades(h.mail)
	for _, stored := range h.loaded {
		shapes = append(append(shapes, stored.Shape), transition.Upgrades(stored.Queue)...)
	}
	for _, shape := range shapes {
		if err := s.Catalog.Fetch(ctx, shape); err != nil {
			return err
		}
	}
	if len(h.loaded) == len(absent) {
		return nil
	}
	return s.discardMail(ctx, slices.DeleteFunc(absent, func(id string) bool {
		return slices.ContainsFunc(h.loaded, func(stored *repository.Stored) bool { return stored.ID == id })
	}))
}

// discardMail deletes the mail of instances that no longer exist.
func (s *Scheduler) discardMail(ctx context.Context, ids []string) error {
	mail, err := s.Store.Mail(ctx, ids)
	for i := 0; i < len(mail) && err == nil; i++ {
		err = s.Store.Dequeue(ctx, mail[i].InstanceID, []string{mail[i].ID})
	}
	return err
}

// reap makes residents of what a claim has read.
func (s *Scheduler) reap(h *harvest) {
	q, more := &s.queue, h.shift.more
	q.claiming, h.shift.more = false, nil
	s.noteFailure(h.shift, h.err)
	if h.err == nil && s.shift == h.shift && s.working() {
		if s.take(h) {
			q.interval, q.pollAt = 0, min(q.pollAt, s.now.Add(briskPoll))
			for _, name := range more {
				s.noteLane(name, h.now)
			}
		}
	}
	for _, forget := range q.forget {
		forget()
	}
	q.forget = nil
}

// take reports whether the claim brought anything new.
func (s *Scheduler) take(h *harvest) (fruitful bool) {
	h.shift.heavy, h.shift.claimed = false, 0
	for _, stored := range h.loaded {
		// The row was read without a lock, and may have been taken or finished since it was listed.
		due := slices.ContainsFunc(stored.Queue, func(q repository.Queued) bool { return q.DueAt <= s.now || q.Lane == repository.MailLane })
		if s.residents[stored.ID] != nil || (stored.Owner != h.shift.id && (stored.Owner != "" || !due)) {
			continue
		}
		fruitful, h.shift.heavy = true, h.shift.heavy || stored.HasParts
		if r := s.load(stored); r != nil {
			h.shift.claimed++
			s.resume(r, stored.Queue)
		}
	}
	for _, mail := range h.mail {
		if r := s.residents[mail.InstanceID]; r != nil {
			fruitful = s.deliver(r, mail) || fruitful
		} else {
			s.noteLane(repository.MailLane, s.now)
		}
	}
	return fruitful
}

// resume readies an instance that has just been loaded.
func (s *Scheduler) resume(r *resident, queue []repository.Queued) {
	// This comes before the mail, which must not take an earlier engine's calls to be in flight.
	if err := r.Apply(s.Catalog, &statemachine.Input{Kind: statemachine.Recover, Now: s.now, Hold: true}); err != nil {
		s.unstorable(r, err)
		return
	}
	for _, mail := range queue {
		if mail.Lane == repository.MailLane {
			s.deliver(r, mail)
		}
	}
	s.examine(r)
	s.touch(r)
}

// deliver hands a resident its mail, and reports whether it is new.
func (s *Scheduler) deliver(r *resident, mail repository.Queued) bool {
	if r.seen[mail.ID] {
		return false
	}
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	r.seen[mail.ID], r.mail = true, append(r.mail, mail)
	s.touch(r)
	return true
}

// afterClaim runs do once no claim is under way that may have read the database as it was before now.
func (s *Scheduler) afterClaim(do func()) {
	if s.queue.claiming {
		s.queue.forget = append(s.queue.forget, do)
	} else {
		do()
	}
}

// claimRoom returns how many more instances the engine may claim. Starts can't fill the last of it.
func (s *Scheduler) claimRoom() int { return s.Capacity + s.Capacity/16 - len(s.residents) }
