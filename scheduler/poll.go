package scheduler

import (
	"context"
	"maps"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An engine hears at once of the work that it queues itself. It polls for that of others: briskly
// while it finds some, and more slowly as it finds none.
const (
	briskPoll = 10 * time.Millisecond
	idlePoll  = 200 * time.Millisecond
)

// queue is what the engine knows of the database's queue.
type queue struct {
	// lanes holds when each lane that the engine can run is next due, as far as it knows.
	lanes map[string]statemachine.Time
	// nextDue is the earliest of those, or earlier. Zero is none.
	nextDue statemachine.Time

	polling  bool
	pollAt   statemachine.Time
	interval time.Duration
	failing  bool

	claiming bool
	lastLane string   // where the rotation stands
	wanted   []string // instances to load whether or not a lane lists them
	forget   []func() // to run once no claim is under way

	// stirred says that there has been work since the last poll began.
	stirred   bool
	suspect   bool // one is resident
	lingering int
	shunned   map[string]statemachine.Time
}

func (s *Scheduler) pollSoon() { s.queue.pollAt = 0 }

// noteLane notes that a lane has a row due at that time.
func (s *Scheduler) noteLane(lane string, at statemachine.Time) {
	q := &s.queue
	if s.shift == nil {
		return
	}
	if known, ok := q.lanes[lane]; !ok || at < known {
		q.lanes[lane] = at
	}
	if q.nextDue == 0 || at < q.nextDue {
		q.nextDue = at
	}
}

// noteQueued notes the work that a stored change has left for engines, this one among them.
func (s *Scheduler) noteQueued(r *resident, c *repository.Change) {
	for _, queued := range c.Enqueue {
		s.noteLane(queued.Lane, queued.DueAt)
	}
	for _, child := range c.Children {
		for _, queued := range child.Start.Enqueue {
			s.noteLane(queued.Lane, queued.DueAt)
		}
	}
	if len(c.Letters) > 0 {
		s.noteLane(repository.MailLane, s.now)
	}
	fresh := len(c.Events) > 0
	for _, wait := range c.CloseWaits {
		fresh = fresh || wait.Turn
	}
	if fresh {
		s.pollSoon()
	}
	if len(r.seen) > 0 {
		s.afterClaim(func() {
			for _, id := range c.Dequeue {
				delete(r.seen, id)
			}
		})
	}
}

// poll hands out the events that have come, and reads which lanes have work.
func (s *Scheduler) poll() {
	q := &s.queue
	if q.polling || !s.working() {
		return
	}
	if s.now < q.pollAt {
		s.wakeAt(q.pollAt)
		return
	}
	q.interval = min(max(2*q.interval, briskPoll), idlePoll)
	q.polling, q.pollAt, q.stirred = true, s.now.Add(q.interval), len(s.residents) > 0
	shift, now := s.shift, s.now
	s.async(func() func() {
		ctx, cancel := context.WithTimeout(shift.ctx, statementTimeout)
		defer cancel()
		dispatched, err := s.Store.Dispatch(ctx, now, maxBatch)
		var lanes []repository.Lane
		if err == nil {
			lanes, err = s.readLanes(ctx)
		}
		return func() {
			q.polling, shift.polled = false, err == nil
			if s.noteFailure(shift, err); dispatched > 0 {
				q.stirred = true
				s.pollSoon()
			}
			for _, lane := range lanes {
				s.noteLane(lane.Name, lane.DueAt)
			}
			maps.DeleteFunc(q.shunned, func(_ string, until statemachine.Time) bool { return until <= s.now })
		}
	})
}

// readLanes returns the lanes that have rows and that this engine can run.
func (s *Scheduler) readLanes(ctx context.Context) ([]repository.Lane, error) {
	all, err := s.Store.Lanes(ctx)
	if err != nil {
		return nil, err
	}
	lanes := all[:0]
	for _, lane := range all {
		if lane.Name != repository.MailLane {
			shape := transition.ParseLane(lane.Name).Shape
			if err := s.Catalog.Fetch(ctx, shape); err != nil {
				return nil, err
			}
			if p := s.Catalog.Program(shape); p == nil || p.Bare() {
				continue
			}
		}
		lanes = append(lanes, lane)
	}
	return lanes, nil
}

// noteFailure logs the first of a run of failed polls and claims. A single pass ends with it.
func (s *Scheduler) noteFailure(shift *shift, err error) {
	if err != nil && shift.ctx.Err() == nil {
		if !s.queue.failing {
			s.Logger.Warn("the queue can't be read; trying again", zap.Error(err))
		}
		if !shift.lingers && s.Store.Classify(err) != repository.Blocked {
			s.stop(shift, err)
		}
		s.queue.stirred = true
	}
	s.queue.failing = err != nil
}

// Due returns up to limit instances that have work now which this engine can run.
func (s *Scheduler) Due(ctx context.Context, limit int) ([]string, error) {
	now := statemachine.TimeOf(s.Clock.Now())
	for n := maxBatch; n == maxBatch; {
		var err error
		if n, err = s.Store.Dispatch(ctx, now, maxBatch); err != nil {
			return nil, err
		}
	}
	lanes, err := s.readLanes(ctx)
	if err != nil {
		return nil, err
	}
	var ids []string
	listed := map[string]bool{}
	for _, lane := range lanes {
		if lane.DueAt > now || len(ids) == limit {
			continue
		}
		due, err := s.Store.Due(ctx, lane.Name, now, "", limit-len(ids))
		if err != nil {
			return nil, err
		}
		for _, id := range due {
			if !listed[id] {
				listed[id], ids = true, append(ids, id)
			}
		}
	}
	return ids, nil
}
