package scheduler

import (
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A parent starts its child, and the child answers, through rows in the queue. An engine that has just written such a
// row needn't read it back: it hands the work to itself, as if a claim had brought it. The rows are the same either
// way, and so is the fence. If the engine dies, or has no room, or another gets there first, the queue takes over.
//
// For that, a parent that waits is remembered for a moment after its release. The engine doesn't own it, and the copy
// may go out of date. The next change is then stale, and the parent is claimed as usual.
//
// Unless it would run a Go function then, such a parent takes its child's ending at once. The two changes are committed
// together, with no row in the queue. If they come to be in different batches, or either is stale, the parent's isn't stored
// and the row is.

// remember keeps an instance that has just been released, if a child of its may soon answer.
func (s *Scheduler) remember(inst *activeInstance) {
	worthwhile := inst.startedChild && inst.Row.Status == statemachine.Waiting && !inst.Row.HasParts
	if !worthwhile || inst.held || !s.handsOver() || len(s.instances.byID)+s.released.len() >= s.Capacity {
		return
	}
	inst.Effects.Reset()
	s.released.put(inst.Row.ID, inst)
}

// handsOver reports whether work may skip its claim. While engines are dying it may not, since a claim then takes
// care that the cause gets the blame (suspect.go).
func (s *Scheduler) handsOver() bool {
	return s.working() && s.session.continuous && !s.session.recentCrash
}

// recall takes a remembered instance back into memory, and reports whether it could.
func (s *Scheduler) recall(inst *activeInstance) bool {
	if s.released.get(inst.Row.ID) != inst || inst.Row.Crashes > 0 || !s.handsOver() || s.laneRoom(repository.MailLane) <= 0 {
		return false
	}
	s.released.forget(inst.Row.ID)
	s.instances.byID[inst.Row.ID] = inst
	inst.evicted = false
	inst.named = false
	s.endWrite(inst)
	return true
}

// addressee returns the instance with that id, if it is in memory or remembered.
func (s *Scheduler) addressee(id string) *activeInstance {
	if inst := s.instances.byID[id]; inst != nil {
		return inst
	}
	return s.released.get(id)
}

// announceMail tells the addressees that are here of the mail in a change, before it is stored.
//
// The answer to a commit can be slow, and a claim may deliver the mail first. That takes the announcement back, and a
// copy of the addressee that is loaded later has none. So mail that is still announced has yet to be applied.
func (s *Scheduler) announceMail(c *repository.Change) {
	for _, mail := range c.Enqueue {
		if !isMail(mail) {
			continue
		}
		to := s.addressee(mail.InstanceID)
		if to == nil {
			continue
		}
		if to.announcedMail == nil {
			to.announcedMail = map[string]bool{}
		}
		to.announcedMail[mail.ID] = true
	}
}

// passEnding advances a remembered parent by the ending in a change that has just been queued, and queues its change behind.
// A parent whose code could block must wait for that commit, or the child's last result might never be stored.
func (s *Scheduler) passEnding(child *repository.Change) {
	if child.Row.Status != statemachine.Succeeded || len(child.Enqueue) != 1 || s.Store.Sharded() {
		return
	}
	ending := child.Enqueue[0]
	parent := s.released.get(ending.InstanceID)
	if parent == nil || parent.mayBlock() || s.claims.ignores(ending.InstanceID) || !s.recall(parent) {
		return
	}
	s.deliver(parent, ending)
	c, err := s.applyPending(parent)
	if err != nil { // It will come again once the ending is stored, and the parent parks then.
		s.evict(parent)
		return
	}
	c.change.Follows = child
	s.commits.queue = append(s.commits.queue, c)
}

// handOverMail delivers mail that has just been stored, and reports whether its addressee has it.
func (s *Scheduler) handOverMail(mail repository.Queued) bool {
	to := s.addressee(mail.InstanceID)
	if to != nil && !to.evicted && to.seenMail[mail.ID] {
		return true
	}
	if to == nil || !to.announcedMail[mail.ID] || !s.handsOver() || s.claims.ignores(mail.InstanceID) {
		return false
	}
	if to.evicted && !s.recall(to) {
		return false
	}
	return s.deliver(to, mail)
}

// handOverChild takes on a child that has just been put in the queue, and reports whether it could.
func (s *Scheduler) handOverChild(start *repository.Change) bool {
	if !start.Inserted || len(start.Enqueue) != 1 || !s.handsOver() {
		return false
	}
	if s.addressee(start.Row.ID) != nil || s.laneRoom(start.Enqueue[0].Lane) <= 0 {
		return false
	}
	child := s.load(&repository.Stored{Instance: start.Row, Parts: start.AddParts, Queue: start.Enqueue})
	if child == nil {
		return false
	}
	s.resume(child, nil)
	s.advance(child) // Its calls take their places now, so that the next child finds the room that is left.
	return true
}
