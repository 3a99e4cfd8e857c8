package scheduler

import (
	"context"
	"fmt"
	"os"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// beatsPerLease is how many heartbeats may fail, less one, before a lease runs out.
const beatsPerLease = 5

// lease keeps a shift's engine alive in the database, and takes over from engines that aren't. It
// works off the loop, so that a busy engine can't starve its own heartbeat.
type lease struct {
	*Scheduler
	shift *shift

	id        string
	renewedAt time.Time // when the last heartbeat that went through was sent
	// connectedAt begins the present run of heartbeats that went through.
	connectedAt time.Time
}

// acquire takes a new engine id. A single pass takes over from dead engines first, since it won't be
// here to do so later.
func (l *lease) acquire(ctx context.Context) error {
	if err := l.register(ctx); err != nil {
		return fmt.Errorf("the engine can't register: %w", err)
	}
	if l.shift.lingers {
		return nil
	}
	return l.takeOver(ctx)
}

func (l *lease) register(ctx context.Context) error {
	host, _ := os.Hostname() // It is only for people to read.
	id, sent := repository.NewID(), time.Now()
	if err := l.Store.Register(ctx, id, fmt.Sprintf("%s:%d", host, os.Getpid()), l.Lease, l.Catalog.Shapes()); err != nil {
		return err
	}
	l.id, l.renewedAt, l.connectedAt = id, sent, sent
	return nil
}

func (l *lease) retire() error {
	ctx, cancel := context.WithTimeout(context.Background(), commitWait)
	defer cancel()
	return l.Store.Retire(ctx, l.id)
}

// announce tells the loop how long it may work. That ends a little before the database's clock says
// so, and the handlers are cancelled before anyone else may run them.
func (l *lease) announce() {
	s, sh := l.Scheduler, l.shift
	id, until := l.id, l.renewedAt.Add(l.Lease-l.Lease/10)
	s.post(func() {
		if s.shift != sh {
			return
		}
		if sh.id != id {
			// The rows that nobody has touched become the new id's with their next write.
			for _, r := range s.residents {
				s.touch(r)
			}
		}
		if sh.lapse != nil {
			sh.lapse.Stop()
		}
		sh.id, sh.validUntil = id, until
		sh.lapse = s.after(time.Until(until), func() {
			if s.shift == sh && sh.validUntil.Equal(until) {
				s.Logger.Error("the engine's lease has lapsed, so its handlers are cancelled", zap.String("engine", id))
				s.cancelCalls()
			}
		})
	})
}

// keep renews the lease until the shift is over.
func (l *lease) keep() {
	ticker := time.NewTicker(l.Lease / beatsPerLease)
	defer ticker.Stop()
	// Chores have a goroutine of their own, so that a long takeover delays no heartbeat.
	chores, over := make(chan func(), 1), make(chan struct{})
	go func() {
		defer close(over)
		for chore := range chores {
			chore()
		}
	}()
	defer func() { close(chores); <-over }()
	for {
		select {
		case <-l.shift.ctx.Done():
			return
		case <-ticker.C:
		}
		if err := l.beat(); err != nil {
			l.connectedAt = time.Time{}
			l.warn("the engine can't renew its lease", err)
			continue
		}
		l.announce()
		// After an outage every lease looks dead. The others get a whole one in which to come back.
		id, seasoned := l.id, time.Since(l.connectedAt) >= l.Lease
		select {
		case chores <- func() { l.warn("the engine can't look for stranded instances", l.chores(id, seasoned)) }:
		default:
		}
	}
}

func (l *lease) warn(message string, err error) {
	if err != nil && l.shift.ctx.Err() == nil {
		l.Logger.Warn(message, zap.Error(err))
	}
}

func (l *lease) beat() error {
	ctx, cancel := context.WithTimeout(l.shift.ctx, l.Lease/2)
	defer cancel()
	sent := time.Now()
	alive, err := l.Store.Renew(ctx, l.id, l.Lease, l.Catalog.Shapes())
	switch {
	case err != nil:
		return err
	case !alive:
		l.Logger.Warn("the engine's lease ran out, so it takes a new id", zap.String("engine", l.id))
		return l.register(ctx)
	case l.connectedAt.IsZero():
		l.connectedAt = sent
	}
	l.renewedAt = sent
	return nil
}

// chores counts the live engines, takes over from dead ones, and audits this one: a row that it owns
// and doesn't hold, as after a start whose answer was lost, would otherwise be nobody's to run.
func (l *lease) chores(id string, seasoned bool) error {
	s, sh := l.Scheduler, l.shift
	ctx, cancel := context.WithTimeout(sh.ctx, statementTimeout)
	defer cancel()
	engines, err := s.Store.Engines(ctx)
	if err != nil {
		return err
	}
	owned, err := s.Store.Owned(ctx, id)
	if err != nil {
		return err
	}
	s.post(func() {
		sh.engines = len(engines)
		for _, id := range owned {
			if _, shunned := s.queue.shunned[id]; s.shift == sh && s.residents[id] == nil && !shunned {
				s.queue.wanted = append(s.queue.wanted, id)
			}
		}
	})
	if !seasoned {
		return nil
	}
	return l.takeOver(ctx)
}

// takeOver puts the instances of dead engines back in the queue, for whichever engine can run them.
func (l *lease) takeOver(ctx context.Context) error {
	for {
		orphans, err := l.Store.Orphans(ctx, maxBatch)
		if err != nil || len(orphans) == 0 {
			return err
		}
		now := statemachine.TimeOf(l.Clock.Now())
		releases := make([]repository.Release, len(orphans))
		for i, row := range orphans {
			row.Crashes++
			releases[i] = repository.Release{ID: row.ID, Fence: row.Revision, Queued: repository.Queued{
				InstanceID: row.ID, ID: repository.NewID(), Lane: transition.LaneOf(&row, "").String(), DueAt: now,
			}}
		}
		n, err := l.Store.Release(ctx, releases)
		if err != nil || n == 0 {
			return err
		}
		l.Logger.Warn("took over instances from a dead engine", zap.Int("instances", n))
		l.post(l.pollSoon)
	}
}
