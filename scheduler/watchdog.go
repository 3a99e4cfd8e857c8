package scheduler

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A flow's conditions and mappings run on the loop, and Go can't interrupt one that blocks. So a watchdog
// looks at the loop from outside, and acts in two stages:
//
//   - Almost at once, it makes an instance that has only been read the engine's own. Otherwise every other engine
//     would read it from the queue too, and block as well.
//   - After a whole lease, it declares the engine blocked. The handlers are cancelled, the heartbeat stops, and
//     the instance is marked, so that the engine which takes it over parks it and runs none of its code.
//
// It counts its own ticks and not the time, so a process that was suspended as a whole is never blamed.

// watchTick is the time between two looks at a loop that is at work.
const watchTick = 10 * time.Millisecond

// ErrBlocked says that the scheduler's loop has stopped. Only a restart of the process is sure to end that.
var ErrBlocked = errors.New("the engine is blocked")

// flowPosition is the instance whose code the loop is running. It is zero while the loop does other work.
type flowPosition struct {
	id, flow, step string
	revision       int64 // zero for a start
	owner          string
	engine         string // empty without a lease
}

// blockage is a loop that hasn't moved for some time.
type blockage struct {
	flowPosition
	lasted time.Duration
}

// cause says what is wrong with the instance.
func (b *blockage) cause() string {
	return fmt.Sprintf("a condition, Set function or mapping at step %q of the flow %q didn't return within %v", b.step, b.flow, b.lasted)
}

func (b *blockage) err() error {
	if b.id == "" {
		return fmt.Errorf("%w: its loop hasn't moved for %v, outside any flow's code", ErrBlocked, b.lasted)
	}
	return fmt.Errorf("%w: %s", ErrBlocked, b.cause())
}

// watchdog is safe for concurrent use.
type watchdog struct {
	onTick func()
	stalls *stalls

	// step is the last step that ran a closure, of the instance in at.
	step atomic.Pointer[statemachine.Step]
	// blocked is set while the engine counts as blocked.
	blocked atomic.Pointer[blockage]

	mu         sync.Mutex
	turning    bool
	at         flowPosition
	stillTicks int  // the ticks since the loop last moved
	armed      bool // a tick is coming
	marked     bool // the row of at may have been written from outside the loop
}

// turnBegins and turnEnds bracket each turn. An idle loop isn't watched.
func (w *watchdog) turnBegins() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.turning = true
	w.stillTicks = 0
	if !w.armed {
		w.armed = true
		time.AfterFunc(watchTick, w.onTick)
	}
}

func (w *watchdog) turnEnds() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.turning = false
	w.loopMoved()
}

// loopMoved ends a blockage, if there is one. The caller holds w.mu.
func (w *watchdog) loopMoved() {
	w.stillTicks = 0
	if w.blocked.Load() != nil {
		w.blocked.Store(nil)
		w.stalls.replace(byWatchdog, nil)
	}
}

// mayBlock reports whether an instance's next advance may run a function that never returns.
func (inst *activeInstance) mayBlock() bool {
	step := inst.Row.CurrentNode
	if len(inst.Row.Others) > 0 {
		step = "" // It is at several.
	}
	return inst.State.Program().MayBlockFrom(step)
}

// enterFlow and leaveFlow bracket the work that may run an instance's code. Between them the loop changes neither
// its instances nor their calls, so the watchdog may read those.
func (s *Scheduler) enterFlow(inst *activeInstance) {
	at := flowPosition{id: inst.Row.ID, flow: inst.Row.Flow, step: inst.Row.CurrentNode, revision: inst.Row.Revision, owner: inst.Row.Owner}
	if s.session != nil {
		at.engine = s.session.engineID
	}
	w := &s.watchdog
	w.step.Store(nil)
	inst.State.Evaluating = &w.step
	w.mu.Lock()
	defer w.mu.Unlock()
	w.at = at
	w.loopMoved()
}

// ownerUnknown is no engine's id, so the next change of a row that has it writes every column.
const ownerUnknown = "?"

func (w *watchdog) leaveFlow(inst *activeInstance) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.marked {
		inst.Row.Owner = ownerUnknown
	}
	w.at = flowPosition{}
	w.marked = false
	w.loopMoved()
}

// blockage returns where the loop is, and for how long it has stood there. The caller holds w.mu.
// The first tick may come just after a move, and so doesn't count.
func (w *watchdog) blockage() *blockage {
	b := &blockage{flowPosition: w.at, lasted: time.Duration(max(0, w.stillTicks-1)) * watchTick}
	if step := w.step.Load(); step != nil && step.ID != "" {
		b.step = step.ID
	}
	return b
}

// watchdogTick looks at the loop once, from a timer's goroutine.
func (s *Scheduler) watchdogTick() {
	w := &s.watchdog
	w.mu.Lock()
	defer w.mu.Unlock()
	w.armed = w.turning
	if !w.armed {
		return
	}
	time.AfterFunc(watchTick, w.onTick)
	w.stillTicks++
	if w.stillTicks == 1 || w.blocked.Load() != nil {
		return
	}
	b := w.blockage()
	stored := b.revision != 0 && b.engine != ""
	if stored && b.owner == "" && !w.marked {
		w.marked = true
		go s.reserve(b.flowPosition)
	}
	if b.lasted < s.Lease {
		return
	}
	w.blocked.Store(b)
	if b.id != "" {
		s.cancelCalls()
	}
	if stored {
		w.marked = true
		s.stalls.note(byWatchdog, repository.Stall{
			InstanceID: b.id, Revision: b.revision, Step: b.step, Code: repository.StallBlocked,
			Message: b.cause() + ", and has stopped its engine", Since: statemachine.TimeOf(s.Clock.Now().Add(-b.lasted)),
		})
	}
	// The logger may be what blocks.
	go s.Logger.Error("the engine is blocked, so it lets its lease lapse",
		zap.String("instance", b.id), zap.String("flow", b.flow), zap.String("node", b.step))
}

// reserve makes the engine the owner of the instance that the loop is stuck in.
func (s *Scheduler) reserve(at flowPosition) {
	ctx, cancel := context.WithTimeout(context.Background(), statementTimeout)
	defer cancel()
	_ = s.Store.Reserve(ctx, at.id, at.revision, at.engine) // If it fails, the second stage still marks the instance.
}

// Blocked returns an error that wraps [ErrBlocked] and names the cause, once the loop hasn't moved for a whole
// lease. It never waits.
func (s *Scheduler) Blocked() error {
	if b := s.watchdog.blocked.Load(); b != nil {
		return b.err()
	}
	return nil
}

// checkTimeout is how long the loop must have stood still for [Scheduler.Check] to give up on it.
const checkTimeout = time.Second

// Check returns nil if the scheduler is at work under a valid lease, and otherwise why not.
func (s *Scheduler) Check(ctx context.Context) error {
	if err := s.Blocked(); err != nil {
		return err
	}
	answer := ask(&s.loop, s.working)
	ticker := time.NewTicker(checkTimeout / 10)
	defer ticker.Stop()
	for {
		select {
		case working := <-answer:
			if !working {
				return errors.New("the engine isn't running, or has lost its lease")
			}
			return nil
		case <-ticker.C:
		case <-ctx.Done():
		}
		s.watchdog.mu.Lock()
		b := s.watchdog.blockage()
		s.watchdog.mu.Unlock()
		switch {
		case b.lasted >= checkTimeout, ctx.Err() != nil && b.lasted > 0:
			return b.err()
		case ctx.Err() != nil:
			return fmt.Errorf("the engine didn't answer in time: %w", ctx.Err())
		}
	}
}
