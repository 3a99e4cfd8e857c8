package scheduler

import (
	"context"
	"fmt"
	"os"
	"time"

	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"github.com/pawlflow/pawl/repository"
)

// An engine owns instances under an id, and keeps that id alive with heartbeats. Other engines take over the
// instances of an id whose lease has expired. So the engine cancels its handlers shortly before that, and takes a
// new id once it can reach the database again.

// heartbeatsPerLease is how many heartbeats are sent in the length of one lease, so a few may fail.
const heartbeatsPerLease = 5

// leaseKeeper keeps a session's engine alive in the database. It works off the loop, so that a busy engine
// can't starve its own heartbeat.
type leaseKeeper struct {
	*Scheduler
	session *leaseSession

	id        string
	renewedAt time.Time // when the last heartbeat that went through was sent
	// connectedAt is the time since which every heartbeat has gone through. It is zero after a failure.
	connectedAt time.Time
}

// run takes a lease, and renews it until the session is over, except while the loop is blocked. caller is the
// context of Run or RunDue.
func (l *leaseKeeper) run(caller context.Context) {
	err := l.acquire()
	if err != nil && !l.session.continuous {
		l.post(func() { l.stopSession(l.session, err) })
		return
	}
	l.warn("the engine has no lease yet; trying again", err)
	ticker := time.NewTicker(l.Lease / heartbeatsPerLease)
	defer ticker.Stop()
	// Maintenance has a goroutine of their own, so that a long takeover delays no heartbeat.
	var maintenance errgroup.Group
	maintenance.SetLimit(1)
	defer func() { _ = maintenance.Wait() }() // It logs its own errors.
	for {
		select {
		case <-l.session.ctx.Done():
			return
		case <-ticker.C:
		}
		if b := l.watchdog.blocked.Load(); b != nil {
			l.connectedAt = time.Time{}
			l.warn("the engine can't store why it is blocked", l.reportBlockage(b))
			if caller.Err() != nil || !l.session.continuous {
				l.session.blocked <- b.err()
				return
			}
			continue
		}
		if err := l.heartbeat(); err != nil {
			l.connectedAt = time.Time{}
			l.warn("the engine can't renew its lease", err)
			continue
		}
		l.announce()
		// After an outage every lease looks dead. The others get a whole one in which to come back.
		mayTakeOver := time.Since(l.connectedAt) >= l.Lease
		id := l.id
		maintenance.TryGo(func() error {
			l.warn("the engine can't look after stranded instances", l.maintain(id, mayTakeOver))
			return nil
		})
	}
}

// acquire takes the session's first id. RunDue takes over from dead engines before it begins, since
// it won't be here to do so later.
func (l *leaseKeeper) acquire() error {
	ctx, cancel := context.WithTimeout(l.session.ctx, statementTimeout)
	defer cancel()
	if !l.session.continuous {
		if err := l.takeOver(ctx); err != nil {
			return fmt.Errorf("the engine can't take over from dead ones: %w", err)
		}
	}
	if err := l.register(ctx); err != nil {
		return fmt.Errorf("the engine can't register: %w", err)
	}
	l.warn("the engine can't store why instances are stalled", l.stalls.publish(ctx, l.Store, l.id))
	l.announce()
	return nil
}

// reportBlockage takes the place of a heartbeat while the loop is blocked.
func (l *leaseKeeper) reportBlockage(b *blockage) error {
	if b.revision == 0 || b.engine == "" {
		return nil // No stored instance is the cause.
	}
	ctx, cancel := context.WithTimeout(l.session.ctx, statementTimeout)
	defer cancel()
	if err := l.Store.MarkCulprit(ctx, b.id, b.revision, b.engine, b.cause()); err != nil {
		return err
	}
	return l.stalls.publish(ctx, l.Store, b.engine)
}

func (l *leaseKeeper) heartbeat() error {
	ctx, cancel := context.WithTimeout(l.session.ctx, l.Lease/2)
	defer cancel()
	if l.id == "" {
		return l.register(ctx)
	}
	sent := time.Now()
	alive, err := l.Store.Renew(ctx, l.id, l.Lease, l.Catalog.ShapesAndIndexMarks())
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

func (l *leaseKeeper) register(ctx context.Context) error {
	// The engine must know what is paused before it may begin anything.
	if err := l.readPauses(ctx); err != nil {
		return err
	}
	if err := l.countEngines(ctx); err != nil {
		return err
	}
	host, _ := os.Hostname() // It is only for people to read.
	id, sent := repository.NewID(), time.Now()
	if err := l.Store.Register(ctx, id, fmt.Sprintf("%s:%d", host, os.Getpid()), l.Lease, l.Catalog.ShapesAndIndexMarks()); err != nil {
		return err
	}
	l.id = id
	l.renewedAt = sent
	l.connectedAt = sent
	return nil
}

// retire gives up the lease after a clean shutdown.
func (l *leaseKeeper) retire() error {
	if l.id == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), commitWait)
	defer cancel()
	// A row that stays would make the other engines take this shutdown for a crash.
	_, err := retryUnavailable(ctx, l.Scheduler, briefBackoff(), func(ctx context.Context) (struct{}, error) {
		return struct{}{}, l.Store.Retire(ctx, l.id)
	})
	return err
}

func (l *leaseKeeper) warn(message string, err error) {
	if err != nil && l.session.ctx.Err() == nil {
		l.Logger.Warn(message, zap.Error(err))
	}
}

// announce tells the loop how long it may work. That ends a little before the database's clock says
// so, and the handlers are cancelled before anyone else may run them.
func (l *leaseKeeper) announce() {
	s, session := l.Scheduler, l.session
	id, until := l.id, l.renewedAt.Add(l.Lease-l.Lease/10)
	s.post(func() {
		if s.session == session {
			s.leaseRenewed(id, until)
		}
	})
}

// leaseRenewed runs on the loop after each heartbeat that went through.
func (s *Scheduler) leaseRenewed(id string, until time.Time) {
	session := s.session
	if session.engineID != id {
		// A process that was frozen may hear of its new id before it hears that the old one lapsed.
		s.cancelCalls()
	}
	if session.engineID != id || !s.working() {
		// What was held back goes on. Rows that nobody has touched become a new id's with their next write.
		s.instances.markAllDirty()
	}
	if session.expiryTimer != nil {
		session.expiryTimer.Stop()
	}
	session.engineID = id
	session.validUntil = until
	s.renewals++
	session.expiryTimer = s.after(time.Until(until), func() {
		if s.session == session && session.validUntil.Equal(until) {
			s.Logger.Error("the engine's lease has lapsed, so its handlers are cancelled", zap.String("engine", id))
			s.cancelCalls()
			s.instances.markAllDirty()
		}
	})
}
