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

// An intake is what a caller brings and waits for: starts, events, or a callback with both. Intakes have a writer
// of their own. A new instance is advanced just before its batch leaves, so its row is inserted already at its
// first call or wait. That call is made only after the commit. If this engine keeps the instance, the row names it as
// the owner, and needs no claim.

const (
	// maxWaitingIntakes is the most that may await their turn.
	maxWaitingIntakes = 50_000
	// A batch may wait for a caller's open transaction, and another then goes beside it. maxSlowIntakeBatches
	// bounds the connections that this takes from a slow database.
	maxSlowIntakeBatches = 8
	// After abandonTime, a batch lasts only as long as one of its callers waits.
	abandonTime = 2 * time.Second
)

// ErrOverloaded says that too many starts or events are waiting for the database. Nothing was stored.
var ErrOverloaded = errors.New("too many requests are waiting for the database: try again shortly")

// Intake is a [repository.Intake] whose instances have yet to be made.
type Intake struct {
	Starts  []transition.Start
	Events  []repository.Event
	Receipt *repository.Receipt
}

// Started is the outcome of a start.
type Started struct {
	repository.Started
	// Row is the new row, unless the start was a duplicate.
	Row *repository.Instance
}

// intake is an Intake that a caller waits on.
type intake struct {
	Intake
	ctx      context.Context //nolint:containedctx // It is the caller's, for as long as the caller waits.
	queuedAt statemachine.Time
	// commits and changes have an entry for each start.
	commits []*commit
	changes []*repository.Change

	done  chan struct{}
	taken repository.Taken
	err   error
}

func (in *intake) context() context.Context { return in.ctx }

func (in *intake) wait() (repository.Taken, error) {
	select {
	case <-in.done:
		return in.taken, in.err
	case <-in.ctx.Done():
		return repository.Taken{}, in.ctx.Err()
	}
}

func (in *intake) size() (size int) {
	for i := range in.Starts {
		text, _ := in.Starts[i].Data.MarshalJSON() // The caller has checked it, and the text is cached.
		size += len(text)
	}
	for i := range in.Events {
		size += len(in.Events[i].Data)
	}
	if in.Receipt != nil {
		size += len(in.Receipt.Body)
	}
	return size
}

// Take stores an intake, all or none, and returns once it is committed. After an error it may or may
// not have been.
func (s *Scheduler) Take(ctx context.Context, what Intake) (repository.Taken, error) {
	return s.queueIntake(ctx, what).wait()
}

// Start is [Scheduler.Take] for one new instance. After an error, starting it again is harmless.
func (s *Scheduler) Start(ctx context.Context, what transition.Start) (Started, error) {
	in := s.queueIntake(ctx, Intake{Starts: []transition.Start{what}})
	taken, err := in.wait()
	if err != nil {
		return Started{}, err
	}
	started := Started{Started: taken.Started[0]}
	if !started.Duplicate {
		started.Row = &in.changes[0].Row
	}
	return started, nil
}

// Send is [Scheduler.Take] for one event. It reports whether one with its sender's id was stored before.
func (s *Scheduler) Send(ctx context.Context, event repository.Event) (duplicate bool, err error) {
	taken, err := s.Take(ctx, Intake{Events: []repository.Event{event}})
	return err == nil && taken.Duplicate[0], err
}

func (s *Scheduler) queueIntake(ctx context.Context, what Intake) *intake {
	in := &intake{Intake: what, ctx: ctx, done: make(chan struct{})}
	if err := s.Blocked(); err != nil {
		in.err = err
		close(in.done)
		return in
	}
	s.post(func() {
		if len(s.intakes.queue) >= maxWaitingIntakes {
			s.finishIntake(in, repository.Taken{}, ErrOverloaded)
			return
		}
		in.queuedAt = s.now
		s.intakes.queue = append(s.intakes.queue, in)
	})
	return in
}

func (s *Scheduler) flushIntakes() {
	// Callers that have given up must not fill the queue while the database is silent.
	for len(s.intakes.queue) > 0 && s.intakes.queue[0].ctx.Err() != nil {
		s.intakes.queue = s.intakes.queue[1:]
	}
	if len(s.intakes.queue) == 0 {
		return
	}
	until := s.intakes.queue[0].queuedAt.Add(maxIntakeHold)
	if s.now < until && s.intakesShouldWait() {
		s.alarms.wakeAt(until)
		return
	}
	s.intakes.flush(s)
}

// intakeWriter returns the one writer of starts, events and callbacks.
func (s *Scheduler) intakeWriter() writer[*intake, repository.Taken] {
	return writer[*intake, repository.Taken]{
		slots: 1,
		spare: maxSlowIntakeBatches,
		prepare: func(batch []*intake) []*intake {
			return slices.DeleteFunc(batch, func(in *intake) bool {
				err := s.prepareIntake(in)
				if err != nil {
					s.finishIntake(in, repository.Taken{}, err)
				}
				return err != nil
			})
		},
		store:   s.storeIntakes,
		shardOf: s.shardOfIntake,
		onRetry: func(*intake, error) {}, // Its caller is waiting, and hears of it.
		onDone:  s.finishIntake,
	}
}

// severalShards stands for the shard of a write that may have rows on any.
const severalShards = -1

// shardOfIntake returns the shard of an intake that is one start.
func (s *Scheduler) shardOfIntake(in *intake) int {
	if len(in.changes) != 1 || len(in.Events) > 0 || in.Receipt != nil {
		return severalShards
	}
	return s.Store.ShardOf(in.changes[0].Row.ID)
}

// prepareIntake advances each new instance to its first call or wait.
func (s *Scheduler) prepareIntake(in *intake) error {
	if err := in.ctx.Err(); err != nil {
		return err
	}
	for i := range in.Starts {
		inst := s.admit(transition.New(in.Starts[i], s.now))
		inst.held = inst.held || len(s.instances.byID) > s.Capacity
		c, err := s.applyPending(inst)
		if err != nil {
			s.evict(inst)
			return err
		}
		in.commits = append(in.commits, c)
		in.changes = append(in.changes, c.change)
	}
	s.noteEvents(in.Events)
	return nil
}

// storeIntakes runs off the loop. After abandonTime it gives up as soon as all its callers have.
func (s *Scheduler) storeIntakes(ctx context.Context, batch []*intake) ([]repository.Taken, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	abandon := time.AfterFunc(abandonTime, func() {
		defer cancel()
		for _, in := range batch {
			select {
			case <-in.ctx.Done():
			case <-ctx.Done():
			}
		}
	})
	defer abandon.Stop()
	ready := make([]repository.Intake, len(batch))
	for i, in := range batch {
		ready[i] = repository.Intake{Starts: in.changes, Events: in.Events, Receipt: in.Receipt}
	}
	return s.Store.Take(ctx, ready)
}

// finishIntake lets the new instances go on, and answers the caller.
func (s *Scheduler) finishIntake(in *intake, taken repository.Taken, err error) {
	for i, c := range in.commits {
		if err != nil || taken.Repeat || taken.Started[i].Duplicate {
			// If the row went in after all, the audit finds it.
			s.evict(c.inst)
		} else {
			s.committed(c)
		}
	}
	if len(in.Events) > 0 {
		s.ownEvents.eventsStored(in.Events)
		s.poller.pollSoon()
	}
	in.taken, in.err = taken, err
	close(in.done)
}
