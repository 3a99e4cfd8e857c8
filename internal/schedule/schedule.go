package schedule

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/statemachine"
)

// Keeper starts the ticks that are due.
type Keeper struct {
	// Schedules returns those in force.
	Schedules func() []config.Schedule
	// FirstSeen returns when a schedule was first seen by any engine. Ticks before then aren't missed ones.
	FirstSeen func(ctx context.Context, tenant, schedule string, now statemachine.Time) (statemachine.Time, error)
	// Start starts a tick's instance, or finds that it has been started.
	Start  func(ctx context.Context, s *config.Schedule, bizID string) error
	Clock  clockwork.Clock
	Logger *zap.Logger

	mu   sync.Mutex
	done map[identity]time.Time // up to when each schedule's ticks have been dealt with
}

// identity tells schedules apart. One whose times are edited is a new one, and has missed nothing.
type identity struct{ tenant, name string }

func identityOf(s *config.Schedule) identity {
	digest := sha256.Sum256(fmt.Appendln(nil, s.Flow, s.Cron, s.Zone))
	return identity{s.Tenant, fmt.Sprintf("%s@%x", s.Name, digest[:8])}
}

// Run starts ticks as they come, until ctx ends. One that can't be started is tried again.
func (k *Keeper) Run(ctx context.Context) {
	for failing := false; ; {
		// Waking each second also notices a reload, and a machine that has slept.
		next := k.Clock.NewTimer(time.Second)
		err := k.StartDue(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			k.Logger.Error("a schedule's tick can't be started; trying again", zap.Error(err))
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			next.Stop()
			return
		case <-next.Chan():
		}
	}
}

// StartDue starts each schedule's latest tick, unless that has been done. So of the ticks that passed
// while no engine was up, the last is started late and the others are dropped.
func (k *Keeper) StartDue(ctx context.Context) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	var failures error
	done := map[identity]time.Time{}
	schedules := k.Schedules()
	for i := range schedules {
		s := &schedules[i]
		id := identityOf(s)
		until, err := k.catchUp(ctx, s, id)
		if done[id] = until; err != nil {
			failures = errors.Join(failures, fmt.Errorf("the schedule %q: %w", s.Name, err))
		}
	}
	k.done = done
	return failures
}

// catchUp returns up to when the schedule's ticks have been dealt with.
func (k *Keeper) catchUp(ctx context.Context, s *config.Schedule, id identity) (time.Time, error) {
	now, done := k.Clock.Now(), k.done[id]
	if done.IsZero() {
		seen, err := k.FirstSeen(ctx, id.tenant, id.name, statemachine.TimeOf(now))
		if err != nil {
			return done, err
		}
		done = seen.Std()
	}
	tick := latest(s, done, now)
	if tick.IsZero() {
		return done, nil
	}
	if err := k.Start(ctx, s, s.Name+"@"+tick.In(s.Zone).Format(time.RFC3339)); err != nil {
		return done, err
	}
	return tick, nil
}

// latest returns the last tick that is after since and not after now, or zero.
func latest(s *config.Schedule, since, now time.Time) time.Time {
	due := func(tick time.Time) bool { return !tick.IsZero() && !tick.After(now) }
	tick := s.Next(since)
	if !due(tick) {
		return time.Time{}
	}
	// A long outage may have missed millions, so begin as near to now as still finds one.
	for span := time.Hour; now.Add(-span).After(tick); span *= 2 {
		if nearer := s.Next(now.Add(-span)); due(nearer) {
			tick = nearer
		}
	}
	for next := s.Next(tick); due(next); next = s.Next(tick) {
		tick = next
	}
	return tick
}
