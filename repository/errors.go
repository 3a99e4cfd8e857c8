package repository

import (
	"errors"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

var (
	// ErrNotFound says that there is no such row, at least for that tenant.
	ErrNotFound = errors.New("not found")
	// ErrInvalid says that a request is wrong in itself. A write that is [Refused] has it.
	ErrInvalid = errors.New("invalid request")
	// ErrUnreadable says that a row which was asked for holds a status or a payload that Pawl can't read.
	ErrUnreadable = errors.New("the row can't be read")
	// ErrUndecryptable comes with [ErrUnreadable] where a payload's key is missing, or doesn't fit.
	ErrUndecryptable = errors.New("the row can't be decrypted")
	// ErrBadCursor says that a cursor isn't one that [Tables.List] gave out.
	ErrBadCursor = errors.New("the cursor isn't valid: pass one from the page before, or none")

	// ErrUnstorable says that a value can never be stored. A write that fails with it is [Refused].
	ErrUnstorable = errors.New("can't be stored")

	errRaced = errors.New("another transaction changed the same rows")
)

// Fault is what an error of the store means for its caller.
type Fault uint8

// The faults.
const (
	// Unavailable is a lost connection, a timeout, a full disk, a missing table or anything unknown.
	// Try again later. A commit may have gone through.
	Unavailable Fault = iota
	// Blocked says that the wait for a lock ran out. Nothing was stored.
	Blocked
	// Refused says that this write can never succeed: it is too large, or a value, a constraint or a
	// trigger forbids it. Nothing was stored.
	Refused
)

// String returns the fault's name.
func (f Fault) String() string { return [...]string{"unavailable", "blocked", "refused"}[f] }

// Classify says what an error from one of the store's methods means.
func (s *Tables) Classify(err error) Fault {
	switch s.cause(err) {
	case dialect.Conflict, dialect.LockWait:
		return Blocked
	case dialect.Duplicate, dialect.BadWrite:
		return Refused
	default:
		return Unavailable
	}
}

// refusal is the error of a write that is no use sending again.
type refusal struct{ cause error }

func (r refusal) Error() string   { return "the database refuses the write: " + r.cause.Error() }
func (r refusal) Unwrap() []error { return []error{ErrInvalid, r.cause} }

// markRefused wraps an error that the write itself has caused in [ErrInvalid], so that its sender doesn't take it for
// an outage. If the server has become read-only, it drops the idle connections.
func (s *Tables) markRefused(err error) error {
	// After a failover the address leads to the new primary, while open connections stay with the old.
	if reconnect := s.server().reconnect; reconnect != nil && s.cause(err) == dialect.ReadOnly {
		reconnect()
	}
	if s.Classify(err) == Refused {
		return refusal{err}
	}
	return err
}

func (s *Tables) cause(err error) dialect.Cause {
	switch {
	case err == nil:
		return dialect.Unknown
	case errors.Is(err, ErrUnstorable), errors.Is(err, ErrUndecryptable): // Waiting mends neither.
		return dialect.BadWrite
	case errors.Is(err, ErrTxAborted):
		return dialect.BadWrite
	case errors.Is(err, errEventLocked):
		return dialect.LockWait
	case errors.Is(err, errRaced):
		return dialect.Conflict
	}
	return s.server().Cause(err)
}
