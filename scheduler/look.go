package scheduler

import (
	"context"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// looks gathers the residents' looks for events, and makes them a batch at a time. A look comes after
// the commit of its wait, and a sender's poke after the commit of its event, so one of them sees the other.
type looks struct {
	queue  []repository.Look
	askers []*resident
	busy   bool
}

func (s *Scheduler) look(r *resident, look statemachine.Look) {
	r.looks++
	s.looks.queue = append(s.looks.queue, repository.Look{Tenant: r.Row.Tenant, InstanceID: r.Row.ID, Look: look})
	s.looks.askers = append(s.looks.askers, r)
}

func (s *Scheduler) flushLooks() {
	l := &s.looks
	if l.busy || len(l.queue) == 0 || s.shift == nil {
		return
	}
	n := min(len(l.queue), maxBatch)
	batch, askers, shift := l.queue[:n], l.askers[:n], s.shift.ctx
	if l.queue, l.askers, l.busy = l.queue[n:], l.askers[n:], true; len(l.queue) == 0 {
		l.queue, l.askers = nil, nil
	}
	s.async(func() func() {
		events, err := retrying(shift, s, reconnecting(), func(ctx context.Context) ([]*statemachine.Event, error) {
			return s.Store.Look(ctx, batch)
		})
		if err != nil && shift.Err() == nil {
			s.Logger.Warn("events can't be read; trying again", zap.Error(err))
			time.Sleep(idlePoll)
		}
		return func() {
			l.busy = false
			for i, r := range askers {
				r.looks--
				switch {
				case r.gone:
				case err != nil:
					s.look(r, batch[i].Look)
				default:
					s.feed(r, statemachine.Input{Kind: statemachine.Looked, Visit: batch[i].Visit, Event: events[i]})
				}
			}
		}
	})
}
