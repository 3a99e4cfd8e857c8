package pawl

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/internal/typed"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
)

// Instance is one run of a flow for one business id, as it was when it was read.
type Instance = admin.Instance

// Status is where an instance is in its life.
type Status = statemachine.Status

// The statuses.
const (
	StatusPending   = statemachine.Pending   // ready, and no engine has it yet
	StatusRunning   = statemachine.Running   // an engine is working on it
	StatusRetrying  = statemachine.Retrying  // a node failed, and will run again
	StatusWaiting   = statemachine.Waiting   // for a timer, an event or a child
	StatusManual    = statemachine.Manual    // parked until a person repairs it
	StatusPaused    = statemachine.Paused    // by an operator
	StatusSucceeded = statemachine.Succeeded // it reached its end
	StatusFailed    = statemachine.Failed    // an error ended it
	StatusCancelled = statemachine.Cancelled // somebody ended it
)

// The kinds of error that an engine returns. Test for them with [errors.Is].
var (
	// ErrNotFound says that there is no such flow or instance, at least for the tenant.
	ErrNotFound = admin.ErrNotFound
	// ErrInvalid says that the request is wrong in itself, as with an empty business id. Nothing was stored.
	ErrInvalid = admin.ErrInvalid
	// ErrRefused says that the instance is in no state for the request.
	ErrRefused = admin.ErrRefused
	// ErrOverloaded says that too many requests are waiting for the database. Nothing was stored.
	ErrOverloaded = scheduler.ErrOverloaded
	// ErrParked says that an instance has no result yet, and needs a person.
	ErrParked = errors.New("the instance is parked")
)

type tenantKey struct{}

// WithTenant returns a context under which an engine starts, signals and finds the instances of that
// tenant. Without one, the tenant is "default". A handler's context has its instance's tenant.
func WithTenant(ctx context.Context, tenant string) context.Context {
	return context.WithValue(ctx, tenantKey{}, tenant)
}

// Tenant returns the tenant of ctx.
func Tenant(ctx context.Context) string {
	if tenant, ok := ctx.Value(tenantKey{}).(string); ok {
		return tenant
	}
	if call, ok := CurrentCall(ctx); ok && call.Instance.Tenant != "" {
		return call.Instance.Tenant
	}
	return config.DefaultTenant
}

// Get returns the instance that name stands for: its id, or FLOW/BIZ_ID.
func (e *Engine) Get(ctx context.Context, name string) (*Instance, error) {
	return e.admin.Get(ctx, Tenant(ctx), name)
}

// Cancel cancels an instance and the children that it awaits, and withdraws its timers and waits. If undo
// is set, the sagas that it is inside are undone first. The instance is returned as it is then, which may
// be before its calls in flight and its undos are done.
func (e *Engine) Cancel(ctx context.Context, name, reason string, undo bool) (*Instance, error) {
	repair := admin.Repair{Kind: statemachine.RepairCancel, By: "program", Reason: reason, Undo: &undo}
	repaired, err := e.admin.Repair(ctx, Tenant(ctx), name, repair)
	return repaired.Instance, err
}

// An instance that another engine runs is polled for, at intervals that grow between these.
const (
	firstAwaitPoll = 10 * time.Millisecond
	lastAwaitPoll  = 250 * time.Millisecond
)

// Await returns the instance that name stands for, once it has ended or is parked. If ctx ends first, it
// returns the instance as it last saw it, with the error of ctx.
func (e *Engine) Await(ctx context.Context, name string) (*Instance, error) {
	instance, err := e.Get(ctx, name)
	if err != nil || atRest(instance.Status) {
		return instance, err
	}
	rested, stop := e.scheduler.Watch(instance.ID)
	defer stop()
	// The first look comes at once, since the instance may have ended before the watch began.
	timer := time.NewTimer(0)
	defer timer.Stop()
	for pause := firstAwaitPoll; ; pause = min(2*pause, lastAwaitPoll) {
		select {
		case <-ctx.Done():
			return e.lastLook(ctx, instance), ctx.Err()
		case <-rested:
			rested = nil
		case <-timer.C:
		}
		timer.Reset(pause)
		// An outage may pass while there is still time to wait, so only ctx ends it.
		latest, err := e.rested(ctx, instance.ID)
		if errors.Is(err, ErrNotFound) {
			return instance, err
		}
		if latest != nil {
			return latest, nil
		}
	}
}

// rested returns an instance if it has ended or is parked, and otherwise nil. It asks for the status
// first, since reading a long loop's parts at every poll would take quadratic time.
func (e *Engine) rested(ctx context.Context, id string) (instance *Instance, err error) {
	statuses, err := e.store.Statuses(ctx, []string{id})
	if status, exists := statuses[id]; err != nil || (exists && !atRest(status)) {
		return nil, err
	}
	if instance, err = e.Get(ctx, id); err != nil || !atRest(instance.Status) {
		return nil, err
	}
	return instance, nil
}

// lastLook reads an instance once more for a caller whose time is up, or returns it as it was.
func (e *Engine) lastLook(ctx context.Context, was *Instance) *Instance {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastAwaitPoll)
	defer cancel()
	if instance, err := e.Get(ctx, was.ID); err == nil {
		return instance
	}
	return was
}

func atRest(status Status) bool { return status.Ended() || status == StatusManual }

// Data returns the data of one of the flow's instances.
func (f *Flow[T]) Data(instance *Instance) (T, error) {
	return typed.Decode[T](instance.Data)
}

// Await waits for the instance with that business id to end, and returns its final data. One that failed
// or was cancelled gives an [*Error], and one that is parked gives an [*Error] that wraps [ErrParked].
// Either comes with the data as far as the instance got.
func (f *Flow[T]) Await(ctx context.Context, e *Engine, bizID string) (T, error) {
	instance, err := e.Await(ctx, f.Name()+"/"+bizID)
	if err != nil {
		var none T
		return none, err
	}
	data, err := f.Data(instance)
	failure := &Error{Code: instance.ErrorCode, Message: instance.ErrorMessage, Step: instance.CurrentNode}
	switch {
	case err != nil:
		return data, fmt.Errorf("the data of %s: %w", instance.ID, err)
	case instance.Status == StatusSucceeded:
		return data, nil
	case instance.Status == StatusManual:
		failure.Cause = ErrParked
	case instance.Status == StatusCancelled:
		failure.Code = statemachine.CodeCancelled
	}
	return data, failure
}
