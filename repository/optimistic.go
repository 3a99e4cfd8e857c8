package repository

import (
	"context"
	"errors"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// Nearly always, every fence holds and every key is free. So starts and commits are first tried optimistically.
// The code that stores them runs in a session with no connection, which collects its statements and answers that
// each has affected all its rows. The driver then sends them as one batch, and checks those counts. That saves
// round trips, and holds no connection while the rows are built.
//
// If a count is short, or the code needs to read, nothing is stored, and the same code runs again in an ordinary
// transaction.

// errNeedsRead ends an optimistic session whose code runs a query.
var errNeedsRead = errors.New("the session can't read")

// writeBatch is the writes that an optimistic session has collected.
type writeBatch struct {
	writes []dialect.Write
	held   []rows // the pooled arrays that the writes point into
}

func (b *writeBatch) release() {
	for i := range b.held {
		b.held[i].empty()
	}
}

// transactOptimistically is [Tables.transact] for writes that seldom need to read.
func (s *Tables) transactOptimistically(ctx context.Context, p lockWait, write func(context.Context, *session) error) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	optimistic := true
	return s.retry(ctx, p, func() error {
		if optimistic && s.server().SendBatch != nil {
			optimistic = false
			stored, err := s.sendBatch(ctx, p, write)
			if stored || err != nil {
				return err
			}
		}
		return s.attempt(ctx, writing, p, write)
	})
}

// sendBatch makes the optimistic try. If it stores nothing and has no error, an ordinary transaction must follow.
func (s *Tables) sendBatch(ctx context.Context, p lockWait, write func(context.Context, *session) error) (stored bool, err error) {
	q := s.ownSession(nil, p)
	q.batch = new(writeBatch)
	defer q.batch.release()
	err = write(ctx, q)
	if errors.Is(err, errNeedsRead) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, transactionTimeout)
	defer cancel()
	stored, err = q.SendBatch(ctx, q.batch.writes, p == shortWait)
	if stored {
		q.committed(ctx)
	}
	return stored, err
}
