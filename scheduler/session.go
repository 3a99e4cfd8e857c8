package scheduler

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	// After the grace, a shutdown cancels the handlers and waits this long for them to notice.
	cancelWait = 2 * time.Second
	// It then waits this long for the last commits.
	commitWait = 10 * time.Second
)

// ErrRunning says that the scheduler is already at work.
var ErrRunning = errors.New("the engine is already running")

// leaseSession is one call of Run or RunDue. It holds a lease, under a new engine id if the last one has expired.
// Its ctx, continuous and channels never change. The other fields belong to the loop.
type leaseSession struct {
	// ctx bounds the session's work on the database. It outlives the caller's, so that the last results can be stored.
	ctx context.Context
	// continuous is set for Run, which waits for more work. RunDue doesn't.
	continuous bool
	only       []string // if set, the only instances to run
	done       chan struct{}
	// blocked gets why the loop has stopped, once there is no use in waiting for it to end the session.
	blocked chan error

	engineID    string
	validUntil  time.Time // the end of the lease, by this process's clock
	expiryTimer *time.Timer
	liveEngines int
	recentCrash bool // some engine has died within recentCrashWindow

	// RunDue works in rounds, and ends after one that has polled and has made no progress.
	polled, progressed bool
	// reads counts the reads of rows or parts that instances are waiting for.
	reads int

	stopping       bool
	shutdownTimers []*time.Timer
	err            error
}

// working reports whether the engine may begin new work.
func (s *Scheduler) working() bool {
	return s.session != nil && !s.session.stopping && time.Until(s.session.validUntil) > 0
}

// Run runs instances until ctx ends. It then lets the handlers in flight finish, for as long as the
// grace allows, stores their results, and hands its instances back. That costs no attempt.
func (s *Scheduler) Run(ctx context.Context) error {
	return s.runSession(ctx, &leaseSession{continuous: true})
}

// RunDue runs what is due, and what that makes due, and returns when nothing more is. With ids, it runs
// only those instances. If ctx ends first, it stops as [Scheduler.Run] does.
func (s *Scheduler) RunDue(ctx context.Context, ids []string) error {
	return s.runSession(ctx, &leaseSession{only: append([]string(nil), ids...)})
}

func (s *Scheduler) runSession(ctx context.Context, session *leaseSession) error {
	var abandon context.CancelFunc
	session.ctx, abandon = context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	session.done = make(chan struct{})
	session.blocked = make(chan error, 1)

	if err := s.awaitBegin(session); err != nil {
		return err
	}
	unwatch := context.AfterFunc(ctx, func() {
		s.post(func() { s.stopSession(session, nil) })
	})
	defer unwatch()

	l := &leaseKeeper{Scheduler: s, session: session}
	var keeper sync.WaitGroup
	keeper.Go(func() { l.run(ctx) })
	var err error
	select {
	case <-session.done:
		err = session.err
	case err = <-session.blocked:
		s.post(func() { s.endSession(session) })
	}
	abandon()
	keeper.Wait()
	if err != nil {
		return err // What it still owns moves when the lease runs out.
	}
	return l.retire()
}

// awaitBegin has the loop begin a session, and gives up if the loop is blocked.
func (s *Scheduler) awaitBegin(session *leaseSession) error {
	begun := ask(&s.loop, func() error { return s.beginSession(session) })
	ticker := time.NewTicker(checkTimeout / 10)
	defer ticker.Stop()
	for {
		select {
		case err := <-begun:
			return err
		case <-ticker.C:
		}
		if err := s.Blocked(); err != nil {
			// Should the loop ever move again, it will begin the session, and must then end it.
			s.post(func() { s.endSession(session) })
			return err
		}
	}
}

func (s *Scheduler) beginSession(session *leaseSession) error {
	if s.session != nil {
		return ErrRunning
	}
	s.session = session
	s.lanes.dueAt = map[string]statemachine.Time{}
	s.beginRound()
	return nil
}

// beginRound has the engine look for work afresh.
func (s *Scheduler) beginRound() {
	s.session.polled, s.session.progressed = false, false
	s.claims.requestLoad(s.session.only)
	s.poller.pollSoon()
}

// stopSession begins a shutdown. The session ends as soon as its last instance has left, or else by stages:
// its handlers are cancelled, then abandoned, and at last its unstored writes are given up.
func (s *Scheduler) stopSession(session *leaseSession, err error) {
	if s.session != session || session.stopping {
		return
	}
	session.stopping = true
	session.err = err
	s.instances.markAllDirty()
	stage := func(d time.Duration, do func()) {
		session.shutdownTimers = append(session.shutdownTimers, s.after(d, func() {
			if s.session == session {
				do()
			}
		}))
	}
	stage(s.Grace, s.cancelCalls)
	stage(s.Grace+cancelWait, s.abandonCalls)
	stage(s.Grace+cancelWait+commitWait, func() {
		session.err = errors.Join(session.err, fmt.Errorf(
			"the database didn't take the last writes of %d instances: another engine will go on with them", len(s.instances.byID)))
		s.endSession(session)
	})
}

// abandonCalls stops waiting for handlers that ignore their context.
func (s *Scheduler) abandonCalls() {
	for _, inst := range s.instances.oldestFirst() {
		s.letGoOfJobs(inst)
		for _, c := range slices.Clone(inst.calls) {
			s.callReturned(c, nodes.Outcome{Failure: &statemachine.Failure{Kind: statemachine.Interrupted}})
		}
	}
}

// endSessionIfDone ends a session that has nothing left to do.
func (s *Scheduler) endSessionIfDone() {
	session := s.session
	if len(s.instances.byID) > s.instances.storeOnly || s.claims.running || session.reads > 0 {
		return
	}
	switch {
	case session.stopping:
		s.endSession(session)
	case session.continuous || s.poller.running || !s.working():
		// More work may come.
	case session.polled && !session.progressed && len(s.claims.requested) == 0:
		s.endSession(session)
	default:
		s.beginRound()
		s.startClaim()
		s.poll()
	}
}

// endSession evicts a session's instances and clears its state, so that the next session starts afresh.
func (s *Scheduler) endSession(session *leaseSession) {
	if s.session != session {
		return
	}
	for _, inst := range s.instances.byID {
		if !inst.storeOnly {
			s.evict(inst)
		}
	}
	for _, timer := range append(session.shutdownTimers, session.expiryTimer) {
		if timer != nil {
			timer.Stop()
		}
	}
	s.session = nil
	s.released.clear()
	s.ownEvents = ownEvents{}
	s.probation = probation{}
	s.stalls.replace(byTakeover, nil)
	s.stalls.replace(byDispatch, nil)
	s.stalls.replace(byDownstream, nil)
	s.poller.stop()
	s.lanes = laneIndex{last: s.lanes.last}
	s.claims.reset()
	close(session.done)
}

// Running reports whether the scheduler is at work under a valid lease.
func (s *Scheduler) Running(ctx context.Context) bool { return s.Check(ctx) == nil }
