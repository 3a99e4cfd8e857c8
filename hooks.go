package pawl

import (
	"sync"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
)

// Hooks are told of what this engine has committed, in order, on one goroutine. Any may be nil. They
// suit metrics and logs: a crash loses the calls that were still to be made, so put in the flow
// whatever must happen. A repair of an instance that no engine has, such as the cancel of one that
// waits, is committed by whoever asks for it, and reaches no hook.
type Hooks struct {
	// Started follows a call of Start. A child, or a start in the caller's transaction, has none.
	Started func(Progress)
	// Attempted follows every attempt of a call. Err is nil if it succeeded.
	Attempted func(Progress)
	Parked    func(Progress)
	Ended     func(Progress)
}

// Progress is something that has happened to an instance.
type Progress struct {
	ID, Tenant, Flow, BizID string
	// Status is the instance's, afterwards.
	Status Status
	Step   string
	// Attempt and Took are set for an attempt.
	Attempt int
	Took    time.Duration
	Err     *Error
}

// Observe adds hooks to the engine.
func Observe(hooks Hooks) Option {
	return func(s *settings) { s.hooks = append(s.hooks, hooks) }
}

// maxHookBacklog is how far slow hooks may fall behind before calls to them are dropped.
const maxHookBacklog = 100_000

// hookQueue keeps hooks off the scheduler's loop, where they could neither wait nor call the engine.
type hookQueue struct {
	hooks  []Hooks
	logger *zap.Logger

	mu      sync.Mutex
	calls   []hookCall
	dropped int
	idle    chan struct{} // closed when the goroutine at work stops; nil if there is none
}

type hookCall struct {
	hook     func(Progress)
	progress Progress
}

func (q *hookQueue) observe(c scheduler.Commit) {
	row := c.Row
	base := Progress{ID: row.ID, Tenant: row.Tenant, Flow: row.Flow, BizID: row.BizID, Status: row.Status, Step: row.CurrentNode}
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, hooks := range q.hooks {
		if c.Was == 0 {
			q.add(hooks.Started, base)
		}
		for _, r := range c.Records {
			progress := base
			progress.Step, progress.Attempt, progress.Took, progress.Err = r.Step, r.Attempt, r.Took, r.Error
			switch r.Kind {
			case statemachine.RecordAttempt, statemachine.RecordPoll:
				q.add(hooks.Attempted, progress)
			case statemachine.RecordParked:
				q.add(hooks.Parked, progress)
			default:
			}
		}
		if progress := base; row.Status.Ended() && !c.Was.Ended() {
			if row.Status == StatusFailed {
				progress.Err = &Error{Code: row.ErrorCode, Message: row.ErrorMessage, Step: row.CurrentNode}
			}
			q.add(hooks.Ended, progress)
		}
	}
}

func (q *hookQueue) add(hook func(Progress), progress Progress) {
	if hook == nil {
		return
	}
	if len(q.calls) >= maxHookBacklog {
		q.dropped++
		return
	}
	if progress.Err != nil {
		progress.Err = new(*progress.Err) // The instance's state still holds the original.
	}
	q.calls = append(q.calls, hookCall{hook, progress})
	if q.idle == nil {
		q.idle = make(chan struct{})
		go q.drain()
	}
}

func (q *hookQueue) drain() {
	for {
		q.mu.Lock()
		calls, dropped := q.calls, q.dropped
		if q.calls, q.dropped = nil, 0; len(calls) == 0 {
			close(q.idle)
			q.idle = nil
			q.mu.Unlock()
			return
		}
		q.mu.Unlock()
		if dropped > 0 {
			q.logger.Error("hooks are too slow, and have missed calls", zap.Int("calls", dropped))
		}
		for _, call := range calls {
			q.call(call)
		}
	}
}

func (q *hookQueue) call(call hookCall) {
	defer func() {
		if recover() != nil {
			q.logger.Error("a hook panicked", zap.String("instance", call.progress.ID), zap.Stack("stack"))
		}
	}()
	call.hook(call.progress)
}

// wait returns once the calls that are queued have been made.
func (q *hookQueue) wait() {
	q.mu.Lock()
	idle := q.idle
	q.mu.Unlock()
	if idle != nil {
		<-idle
	}
}
