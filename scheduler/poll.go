package scheduler

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An engine hears at once of the work that it queues itself. It polls for that of others: often
// while it finds some, and more slowly as it finds none.
const (
	fastPoll = 10 * time.Millisecond
	idlePoll = 200 * time.Millisecond
)

// A poll costs the database as much as dozens of events. So after one that has handed out burstEvents or more, and has left
// none, the next begins no sooner than burstPoll after it.
const (
	burstEvents = 16
	burstPoll   = 25 * time.Millisecond
)

// poller says when the next poll is due. It keeps real time, since what other processes write doesn't wait for a
// test's clock.
type poller struct {
	loop *loop

	running  bool
	nextAt   time.Time
	interval time.Duration // doubles with each poll, up to idlePoll
	timer    *time.Timer   // makes the loop turn at nextAt
	// restUntil is the earliest that a poll may begin, in a burst of events.
	restUntil time.Time
}

// pollSoon asks for a poll in this turn, or as soon as the one under way and its rest have ended.
func (p *poller) pollSoon() {
	if time.Until(p.restUntil) > 0 {
		p.pollIn(0)
		return
	}
	p.nextAt = time.Time{}
}

// pollFast goes back to the shortest interval.
func (p *poller) pollFast() {
	p.interval = 0
	if time.Until(p.nextAt) > fastPoll {
		p.pollIn(fastPoll)
	}
}

func (p *poller) pollIn(d time.Duration) {
	d = max(d, time.Until(p.restUntil))
	p.nextAt = time.Now().Add(d)
	if p.timer == nil {
		p.timer = p.loop.after(d, func() {})
	} else {
		p.timer.Reset(d)
	}
}

func (p *poller) due() bool { return !p.running && time.Until(p.nextAt) <= 0 }

// begin marks a poll as under way, and sets the time of the next.
func (p *poller) begin() {
	p.running = true
	p.interval = min(max(2*p.interval, fastPoll), idlePoll)
	p.pollIn(p.interval)
}

func (p *poller) stop() {
	p.interval = 0
	p.restUntil = time.Time{}
	if p.timer != nil {
		p.timer.Stop()
	}
}

// poll hands out the events that have come, and reads which lanes have work.
func (s *Scheduler) poll() {
	if !s.poller.due() || !s.working() {
		return
	}
	s.poller.begin()
	session, now, began := s.session, s.now, time.Now()
	pausesStale := time.Since(s.pauses.readAt) >= pauseMaxAge
	seen := s.ownEvents.stored
	s.ownEvents.stored = nil
	s.async(func() func() {
		ctx, cancel := context.WithTimeout(session.ctx, statementTimeout)
		defer cancel()
		dispatched, err := s.dispatch(ctx, now)
		if len(seen)+len(dispatched) > 0 {
			s.post(func() { s.eventsDispatched(session, seen, dispatched) })
		}
		if err == nil && pausesStale {
			err = s.readPauses(ctx)
		}
		var lanes []repository.Lane
		if err == nil {
			lanes, err = s.readLanes(ctx)
		}
		return func() {
			s.poller.running = false
			session.polled = err == nil
			s.noteQueueError(session, err)
			if session.continuous && len(dispatched) >= burstEvents && len(dispatched) < maxBatch {
				s.poller.restUntil = began.Add(burstPoll)
			}
			if len(dispatched) > 0 {
				session.progressed = true
				s.poller.pollSoon()
			}
			for _, lane := range lanes {
				s.lanes.note(lane.Name, lane.DueAt)
			}
			s.claims.expireIgnored()
		}
	})
}

// dispatch hands out the events that have come. Those that can't be handed out hold up only the instances that
// wait for them, so that is no error.
func (s *Scheduler) dispatch(ctx context.Context, now statemachine.Time) (map[string]int64, error) {
	numbers, err := s.Store.Dispatch(ctx, now, maxBatch)
	var stalls []repository.Stall
	if partial, ok := errors.AsType[*repository.DispatchError](err); ok {
		for id, cause := range partial.Waiting {
			stalls = append(stalls, s.stallOf(id, 0, "the delivery of its event", cause))
		}
		err = nil
	}
	if err == nil {
		s.stalls.replace(byDispatch, stalls)
	}
	return numbers, err
}

// readLanes returns the lanes that have rows and that this engine can run.
func (s *Scheduler) readLanes(ctx context.Context) ([]repository.Lane, error) {
	all, err := s.Store.Lanes(ctx)
	if err != nil {
		return nil, err
	}
	lanes := all[:0]
	for _, lane := range all {
		runnable := lane.Name == repository.MailLane
		if !runnable {
			runnable, err = s.canRun(ctx, transition.ParseLane(lane.Name).Shape)
			if err != nil {
				return nil, err
			}
		}
		if runnable {
			lanes = append(lanes, lane)
		}
	}
	return lanes, nil
}

// canRun reports whether the code of a shape is here.
func (s *Scheduler) canRun(ctx context.Context, shape string) (bool, error) {
	err := s.Catalog.Fetch(ctx, shape)
	p := s.Catalog.Program(shape)
	return p != nil && !p.Bare(), err
}

// noteQueueError logs the first of a run of failed polls and claims. RunDue ends with it.
func (s *Scheduler) noteQueueError(session *leaseSession, err error) {
	if err != nil && session.ctx.Err() == nil {
		s.ownEvents.numbered.clear() // After a failover to a replica that was behind, they may be gone.
		if !s.queueFailing {
			s.Logger.Warn("the queue can't be read; trying again", zap.Error(err))
		}
		if !session.continuous && s.Store.Classify(err) != repository.Blocked {
			s.stopSession(session, err)
		}
		session.progressed = true // So that RunDue goes round again.
	}
	s.queueFailing = err != nil
}
