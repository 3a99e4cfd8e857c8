package repository

import (
	"context"
	"errors"
	"slices"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// This file ends the transaction of a node that has succeeded. node_tx.go begins it.

// CommitTx fails with one of these if the node has left its transaction in that [TxState].
var (
	ErrTxEnded   = errors.New("it ended while the node ran")
	ErrTxAborted = errors.New("one of its statements failed, and the node didn't return that error")
)

// CommitTx stores changes of different instances in a transaction from [Tables.Begin], and commits. It rolls back
// instead on an error, if any change is stale, or if they were committed before.
func (s *Tables) CommitTx(ctx context.Context, tx *Tx, changes ...*Change) (stale bool, err error) {
	changes = inLockOrder(changes)
	taken, err := s.sendStep(ctx, tx, changes)
	if !taken {
		err = s.writeStep(ctx, tx, changes)
	}
	_ = tx.Rollback() // It fails if the transaction is over, or else the connection is gone, and the transaction with it.
	switch {
	case errors.Is(err, ErrTxEnded), s.cause(err) == dialect.NoSavepoint:
		return false, ErrTxEnded
	case errors.Is(err, ErrTxAborted):
		return false, err
	case errors.Is(err, dialect.ErrMissed):
		return s.isStale(ctx, changes)
	case err != nil:
		s.writeFailed.set(writeFailureMemory)
	}
	return false, err
}

// sendStep tries to write changes in a single round trip, and commits. Unless they were taken, the transaction is as it was.
func (s *Tables) sendStep(ctx context.Context, tx *Tx, changes []*Change) (taken bool, err error) {
	if s.server().SendStep == nil {
		return false, nil
	}
	q := s.ownSession(nil, longWait)
	q.batch = new(writeBatch)
	defer q.batch.release()
	_, err = q.update(ctx, changes)
	fences := len(q.batch.writes)
	if err == nil {
		err = q.apply(ctx, changes)
	}
	// A fence is the only count that can be checked without a way back. Any other error will come again in writeStep,
	// but only once that has seen that the node hasn't ended the transaction.
	if err != nil || dialect.CountChecked(q.batch.writes) > fences {
		return false, nil
	}
	step := &dialect.Step{Writes: q.batch.writes, Ending: s.endingOf(tx)}
	q.SendStep(ctx, tx.Tx.Tx, step)
	if !step.Taken || step.Err != nil {
		return step.Taken, step.Err
	}
	tx.chain.commitChains = step.Ending == dialect.CommitAndChain
	return true, q.commit(ctx, tx)
}

// writeStep does the work of sendStep one statement at a time.
func (s *Tables) writeStep(ctx context.Context, tx *Tx, changes []*Change) error {
	if !tx.node.Settings.ShortLockWait { // A shared transaction runs nothing that could end it.
		if err := s.checkOpen(ctx, tx, changes[0].Row.ID); err != nil {
			return err
		}
	}
	q := s.ownSession(tx.Tx.Tx, longWait)
	// The node is done, and the instance's row is about to be locked, which a takeover would wait for.
	if err := q.configure(ctx, dialect.Settings{Stage: dialect.StepStage, IdleTimeout: dialect.IdleTimeout}); err != nil {
		return err
	}
	whole, err := q.updateAll(ctx, changes)
	if err != nil {
		return err
	}
	if !whole {
		return dialect.ErrMissed
	}
	if err := q.apply(ctx, changes); err != nil {
		return err
	}
	return q.commit(ctx, tx)
}

// checkOpen fails unless the transaction of a node that has succeeded is [TxOpen].
func (s *Tables) checkOpen(ctx context.Context, tx *Tx, instanceID string) error {
	state, err := s.InspectTx(ctx, tx.Tx, instanceID, nil)
	switch {
	case err != nil:
		return err
	case state == TxOpen:
		return nil
	case state == TxAborted:
		return ErrTxAborted
	}
	return ErrTxEnded
}

// updateAll writes the rows of changes, and reports whether every fence held. If not, it may have written some.
func (q *session) updateAll(ctx context.Context, changes []*Change) (bool, error) {
	if q.UpdatesInsert && len(changes) > 1 {
		found, err := q.revisions(ctx, idsOf(changes), ":lock")
		if err != nil || slices.ContainsFunc(changes, func(c *Change) bool { return found[c.Row.ID] != c.Fence }) {
			return false, err
		}
	}
	n, err := q.update(ctx, changes)
	return n >= len(changes), err // MySQL counts each row of an upsert twice.
}

var errWriteMissed = errors.New("the write of the instance's row had no effect, though no other writer has changed it")

// isStale reports, of changes whose rows weren't all written, whether any row lacks its change's own revision.
func (s *Tables) isStale(ctx context.Context, changes []*Change) (bool, error) {
	// It changes no row, but a proxy must send it to the server that takes the writes.
	found, err := view(ctx, s, writing, func(ctx context.Context, q *session) (map[string]int64, error) {
		return q.revisions(ctx, idsOf(changes), "")
	})
	if err != nil {
		return false, err
	}
	if !slices.ContainsFunc(changes, func(c *Change) bool { return found[c.Row.ID] != c.Fence }) {
		return false, errWriteMissed // A trigger can do that.
	}
	return slices.ContainsFunc(changes, func(c *Change) bool { return found[c.Row.ID] != c.Row.Revision }), nil
}
