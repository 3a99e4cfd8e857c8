package scheduler

import (
	"context"
	"fmt"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	// parkAtCrashes is the number of takeovers in a row at which an instance is parked.
	parkAtCrashes = 5
	// shunFor is how long an instance that can't be stored or read is left alone, so that mail which it
	// can't take doesn't keep the engine busy.
	shunFor = 10 * time.Second
)

// unstorable parks a resident whose change can't be stored, from its state as it last was.
func (s *Scheduler) unstorable(r *resident, cause error) {
	if r.gone {
		return
	}
	id := r.Row.ID
	s.evict(r)
	s.Logger.Error("an instance's progress can't be stored", zap.String("instance", id), zap.String("flow", r.Row.Flow))
	if s.shift == nil {
		return
	}
	s.queue.shunned[id] = s.now.Add(shunFor)
	if r.doomed {
		return // Not even the park went in. The audit or a poll brings it back later.
	}
	s.reload(r, func(stored *repository.Stored) {
		if s.residents[id] != nil || (stored.Owner != "" && stored.Owner != s.shift.id) {
			return
		}
		if again := s.load(stored); again != nil {
			again.held, again.doomed = true, true
			s.feed(again, statemachine.Input{Kind: statemachine.Abort, Failure: &statemachine.Failure{
				Code: statemachine.CodeUnstorable, Message: "the step's outcome can't be stored: " + cause.Error(),
			}})
		}
	})
}

// reload reads a resident's rows again, and hands them to then unless the shift is over by that time.
func (s *Scheduler) reload(r *resident, then func(*repository.Stored)) {
	shift, ids := s.shift, []string{r.Row.ID}
	shift.errands++
	s.async(func() func() {
		found, err := retrying(shift.ctx, s, reconnecting(), func(ctx context.Context) ([]*repository.Stored, error) {
			return s.Store.Load(ctx, ids)
		})
		return func() {
			if shift.errands--; err == nil && len(found) == 1 && s.shift == shift {
				then(found[0])
			} else {
				s.evict(r)
			}
		}
	})
}

// load makes a resident of stored rows. One that can't be read is parked instead, and gives nil.
func (s *Scheduler) load(stored *repository.Stored) *resident {
	p := s.Catalog.Program(stored.Shape)
	if p == nil {
		s.queue.shunned[stored.ID] = s.now.Add(shunFor)
		return nil
	}
	instance, err := transition.Load(p, stored)
	if err == nil {
		return s.admit(instance)
	}
	s.Logger.Error("an instance's state can't be read", zap.String("instance", stored.ID), zap.String("flow", stored.Flow))
	s.queue.shunned[stored.ID] = s.now.Add(shunFor)
	r := s.admit(&transition.Instance{Row: stored.Instance})
	r.Row.Owner, r.writing, r.doomed = "", true, true
	s.commits.queue = append(s.commits.queue,
		&commit{ctx: s.shift.ctx, resident: r, was: stored.Status, change: transition.Halt(stored, err, s.now)})
	return nil
}

// examine deals with an instance that was in flight at crash after crash. Suspects run one at a time,
// so that the innocent clear themselves, and the one that keeps coming back is parked.
func (s *Scheduler) examine(r *resident) {
	switch crashes := r.Row.Crashes; {
	case crashes >= parkAtCrashes:
		r.held = true
		s.feed(r, statemachine.Input{Kind: statemachine.Abort, Failure: &statemachine.Failure{
			Code:    statemachine.CodeCrashed,
			Message: fmt.Sprintf("its engine died %d times in a row while running it, so it may be the cause", crashes),
		}})
	case crashes < transition.SuspectAt:
	case s.queue.suspect:
		r.held = true
	default:
		r.suspect, s.queue.suspect = true, true
	}
}

func (s *Scheduler) clearSuspicion(r *resident) {
	if r.suspect {
		r.suspect, s.queue.suspect = false, false
	}
}
