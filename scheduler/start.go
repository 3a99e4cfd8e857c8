package scheduler

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	// While this many steps await their commit, starts hold back, for at most maxStartHold. That paces
	// callers to what the database can finish, and spares their instances a trip through the queue.
	commitBacklog = 1024
	maxStartHold  = 100 * time.Millisecond
	// maxWaitingWrites is the most starts, or events, that may await their turn.
	maxWaitingWrites = 50_000
)

// ErrOverloaded says that too many starts or events are waiting for the database. Nothing was stored.
var ErrOverloaded = errors.New("too many requests are waiting for the database: try again shortly")

// request is the part of a write that a caller waits on.
type request[T any] struct {
	ctx    context.Context //nolint:containedctx // It is the caller's, for as long as the caller waits.
	result T
	err    error
	done   chan struct{}
}

func newRequest[T any](ctx context.Context) request[T] {
	return request[T]{ctx: ctx, done: make(chan struct{})}
}

func (r *request[T]) context() context.Context { return r.ctx }

func (r *request[T]) answer(result T, err error) {
	r.result, r.err = result, err
	close(r.done)
}

func (r *request[T]) wait() (result T, err error) {
	select {
	case <-r.done:
		return r.result, r.err
	case <-r.ctx.Done():
		return result, r.ctx.Err()
	}
}

// Started is the outcome of a start.
type Started struct {
	repository.Started
	// Row is the new row, unless the start was a duplicate.
	Row *repository.Instance
}

type start struct {
	request[Started]
	transition.Start
	queuedAt statemachine.Time
	commit   *commit
}

func (st *start) size() int {
	text, _ := st.Data.MarshalJSON() // It was checked at the door, and is cached.
	return len(text)
}

// Start stores a new instance, and returns once it is committed. After an error it may or may not have
// been; starting it again is harmless.
func (s *Scheduler) Start(ctx context.Context, what transition.Start) (Started, error) {
	st := &start{request: newRequest[Started](ctx), Start: what}
	s.post(func() {
		if len(s.starts.queue) >= maxWaitingWrites {
			st.answer(Started{}, ErrOverloaded)
			return
		}
		st.queuedAt = s.now
		s.starts.queue = append(s.starts.queue, st)
	})
	return st.wait()
}

func (s *Scheduler) flushStarts() {
	if len(s.starts.queue) == 0 {
		return
	}
	if until := s.starts.queue[0].queuedAt.Add(maxStartHold); s.commits.flying+len(s.commits.queue) >= commitBacklog && s.now < until {
		s.wakeAt(until)
		return
	}
	s.starts.flush(s)
}

func (s *Scheduler) startWriter() writer[*start, repository.Started] {
	return writer[*start, repository.Started]{
		slots:   1,
		prepare: func(batch []*start) []*start { return slices.DeleteFunc(batch, s.dropStart) },
		store: func(ctx context.Context, batch []*start) ([]repository.Started, error) {
			changes := make([]*repository.Change, len(batch))
			for i, st := range batch {
				changes[i] = st.commit.change
			}
			return s.Store.Start(ctx, changes)
		},
		done: s.started,
	}
}

// dropStart takes a new instance as far as its first bookmark, so that it is inserted already owned,
// and reports whether the start has failed instead.
func (s *Scheduler) dropStart(st *start) bool {
	err := st.ctx.Err()
	if err == nil {
		r := s.admit(transition.New(st.Start, s.now))
		r.held = r.held || len(s.residents) > s.Capacity
		if st.commit, err = s.step(r); err != nil {
			s.evict(r)
		}
	}
	if err != nil {
		st.answer(Started{}, err)
	}
	return err != nil
}

func (s *Scheduler) started(st *start, started repository.Started, err error) {
	result := Started{Started: started}
	if err != nil || started.Duplicate {
		// If the row went in after all, the audit finds it.
		s.evict(st.commit.resident)
	} else {
		result.Row = &st.commit.change.Row
		s.committed(st.commit)
	}
	st.answer(result, err)
}

type send struct {
	request[bool]
	event repository.Event
}

func (e *send) size() int { return len(e.event.Data) }

// Send stores an event, and reports whether one with its sender's id was stored before.
func (s *Scheduler) Send(ctx context.Context, event repository.Event) (duplicate bool, err error) {
	e := &send{request: newRequest[bool](ctx), event: event}
	s.post(func() {
		if len(s.sends.queue) >= maxWaitingWrites {
			e.answer(false, ErrOverloaded)
			return
		}
		s.sends.queue = append(s.sends.queue, e)
	})
	return e.wait()
}

func (s *Scheduler) sendWriter() writer[*send, bool] {
	return writer[*send, bool]{
		slots: 1,
		store: func(ctx context.Context, batch []*send) ([]bool, error) {
			events := make([]repository.Event, len(batch))
			for i, e := range batch {
				events[i] = e.event
			}
			return s.Store.Send(ctx, events)
		},
		done: func(e *send, duplicate bool, err error) {
			s.pollSoon()
			e.answer(duplicate, err)
		},
	}
}

// Watch returns a channel that is closed when this scheduler ends or parks the instance, and a function
// that stops watching. What other engines do isn't seen.
func (s *Scheduler) Watch(id string) (rested <-chan struct{}, stop func()) {
	watcher := make(chan struct{})
	s.post(func() { s.watchers[id] = append(s.watchers[id], watcher) })
	return watcher, func() {
		s.post(func() {
			if s.watchers[id] = slices.DeleteFunc(s.watchers[id], func(w chan struct{}) bool { return w == watcher }); len(s.watchers[id]) == 0 {
				delete(s.watchers, id)
			}
		})
	}
}
