package pawl

import (
	"cmp"
	"context"
	"errors"
)

// Readiness says of each thing that an engine needs why it isn't fit for work, or nil if it is. The
// errors may name hosts, so they are for a log and not for strangers.
type Readiness struct {
	// Database says why the database doesn't answer.
	Database error
	// Schema says why its tables aren't those that this program needs. While that can't be known, it is Database.
	Schema error
	// Scheduler says that the engine isn't running under a valid lease.
	Scheduler error
}

var errNotRunning = errors.New("the engine isn't running, or has lost its lease")

// Readiness looks at the database, its schema and the scheduler.
func (e *Engine) Readiness(ctx context.Context) Readiness {
	var r Readiness
	// The scheduler goes first, or a silent database would use up its time.
	if !e.scheduler.Running(ctx) {
		r.Scheduler = errNotRunning
	}
	if r.Schema = e.store.Check(ctx); r.Schema != nil && !e.store.Answers(ctx) {
		r.Database = r.Schema
	}
	return r
}

// Err returns the first reason why the engine can't work, or nil.
func (r Readiness) Err() error { return cmp.Or(r.Database, r.Schema, r.Scheduler) }

// Ready is [Engine.Readiness] as one error.
func (e *Engine) Ready(ctx context.Context) error { return e.Readiness(ctx).Err() }
