package repository

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v4"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// Every query runs in a session, and there are four ways to get one. view opens a transaction for reads.
// transact opens one for writes, and runs the code again if it loses a race, so that code must be repeatable.
// transactOptimistically first tries the same code without a connection (see optimistic.go). inCallersTx uses a
// savepoint in a transaction that the program has opened.

const (
	// transactionTimeout ends the wait for a server that has gone silent.
	transactionTimeout = time.Minute
	// retryTime bounds the retries of a transaction that meets others.
	retryTime = 10 * time.Second
)

// lockWait is how long a write waits for a lock.
type lockWait uint8

const (
	// shortWait is for writes that take keys, which a caller's open transaction may hold for long. They wait for
	// [dialect.ShortLockTimeout].
	shortWait lockWait = iota
	// mediumWait is for writes that serve many instances, which one locked row must not hold up. On a server they
	// wait for a second.
	mediumWait
	// longWait is for all other writes, which try again until retryTime has passed.
	longWait
)

// Read committed takes no gap locks, and lets each statement see what the one before it waited for.
var (
	writing  = &sql.TxOptions{Isolation: sql.LevelReadCommitted}
	reading  = &sql.TxOptions{Isolation: sql.LevelReadCommitted, ReadOnly: true}
	snapshot = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
)

// session is a transaction in progress.
type session struct {
	*dialect.Dialect
	codec codec
	tx    *sql.Tx
	// batch takes the place of tx in an optimistic session.
	batch *writeBatch
	// failFast says that the session fails, rather than wait for a key that a caller's transaction may hold.
	failFast bool
	// wanted is the store's, and nil in a caller's transaction.
	wanted   *wantedCache
	counting counting
	// children holds the starts of the children that the session has inserted.
	children []*Change
}

// newSession returns the session of a transaction that somebody else will commit.
func (s *Tables) newSession(tx *sql.Tx) *session {
	q := &session{Dialect: s.server().Dialect, codec: s.codec, tx: tx}
	if counter := s.counter.Load(); counter != nil {
		q.counting.counter = *counter
	}
	return q
}

// ownSession returns the session of a transaction whose commit the store makes, and so learns of.
func (s *Tables) ownSession(tx *sql.Tx, p lockWait) *session {
	q := s.newSession(tx)
	q.failFast = p == shortWait && s.callerTxSeen.isSet()
	q.wanted = &s.wanted
	q.counting.held = q.counting.counter != nil && q.counting.counter.Holding()
	return q
}

// view runs reads that take no locks. They get a transaction, so that the pool's own isolation level
// and autocommit setting don't matter.
func view[T any](ctx context.Context, s *Tables, opts *sql.TxOptions, read func(context.Context, *session) (T, error)) (T, error) {
	var result T
	if err := s.ready(ctx); err != nil {
		return result, err
	}
	err := s.attempt(ctx, opts, longWait, func(ctx context.Context, q *session) (err error) {
		result, err = read(ctx, q)
		return err
	})
	return result, err
}

// transact runs write in a transaction, and again if that loses a race.
func (s *Tables) transact(ctx context.Context, p lockWait, write func(context.Context, *session) error) error {
	if err := s.ready(ctx); err != nil {
		return err
	}
	return s.retry(ctx, p, func() error {
		return s.attempt(ctx, writing, p, write)
	})
}

// retry calls try again after a conflict, and after a wait for a lock for as long as p allows.
func (s *Tables) retry(ctx context.Context, p lockWait, try func() error) error {
	if s.server().BeforeWrite != nil {
		s.server().BeforeWrite(ctx)
	}
	delays := backoff.NewExponentialBackOff(backoff.WithInitialInterval(time.Millisecond),
		backoff.WithMaxInterval(100*time.Millisecond), backoff.WithMaxElapsedTime(retryTime))
	return s.markRefused(backoff.Retry(func() error {
		err := try()
		cause := s.cause(err)
		waits := p == longWait || (p == mediumWait && s.server().Embedded) || delays.GetElapsedTime() < dialect.ShortLockTimeout
		if cause == dialect.LockWait && p == shortWait {
			s.callerTxSeen.set(callerTxMemory)
		}
		if cause == dialect.Conflict || (cause == dialect.LockWait && waits) {
			return err
		}
		return backoff.Permanent(err)
	}, backoff.WithContext(delays, ctx)))
}

// attempt runs work in one transaction, and commits it unless work fails.
func (s *Tables) attempt(ctx context.Context, opts *sql.TxOptions, p lockWait, work func(context.Context, *session) error) error {
	if err := s.identify(ctx, nil); err != nil {
		return err
	}
	return s.attemptOn(ctx, s.server().poolFor(opts), opts, p, work)
}

func (s *Tables) attemptOn(ctx context.Context, db beginner, opts *sql.TxOptions, p lockWait, work func(context.Context, *session) error) error {
	ctx, cancel := context.WithTimeout(ctx, transactionTimeout)
	defer cancel()

	// Between begin and commit only the statements watch ctx. Otherwise database/sql could hand the
	// connection back to the pool before a session setting has been put back.
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	unwatch := context.AfterFunc(ctx, end)
	settings := dialect.Settings{ShortLockWait: p == shortWait}
	if !opts.ReadOnly {
		settings.IdleTimeout = s.idleTimeout(ctx)
	}
	tx, err := s.begin(life, db, opts, settings)
	unwatch()
	if err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return err
	}
	q := s.ownSession(tx.Tx.Tx, p)
	err = q.configure(ctx, settings)
	if err == nil {
		err = work(ctx, q)
	}
	defer context.AfterFunc(ctx, end)()
	if err != nil {
		_ = tx.Rollback() // If this fails the connection is gone, and the transaction with it.
		return err
	}
	if opts.ReadOnly && tx.shards != nil {
		return tx.Rollback() // A commit would take two phases.
	}
	return q.commit(ctx, tx)
}

func (q *session) commit(ctx context.Context, tx *Tx) error {
	err := tx.Commit()
	if err == nil {
		q.committed(ctx)
	}
	return err
}

// committed passes on what the session has stored, now that it is committed.
func (q *session) committed(ctx context.Context) {
	for _, start := range q.children {
		start.Inserted = true
	}
	q.tellCounter(ctx)
}

func (q *session) configure(ctx context.Context, settings dialect.Settings) error {
	statement := q.SetUpTx(settings)
	if statement == "" {
		return nil
	}
	_, err := q.tx.ExecContext(ctx, statement)
	return err
}

// checkKeysFree fails at once if a caller's transaction holds one of keys, on a server where the insert would wait.
func (q *session) checkKeysFree(ctx context.Context, keys []key) error {
	if !q.failFast || q.NoWaitClause == "" {
		return nil
	}
	_, err := q.holders(ctx, keys, q.NoWaitClause)
	return err
}

// callerTxMemory is how long the store goes on checking keys after it has served a caller's transaction, or
// waited for one. The check costs each batch a query, so it isn't made otherwise.
const callerTxMemory = time.Hour

// expiringFlag is a flag that clears itself after a while.
type expiringFlag struct{ until atomic.Int64 }

func (f *expiringFlag) set(d time.Duration) { f.until.Store(time.Now().Add(d).Unix()) }

func (f *expiringFlag) isSet() bool { return time.Now().Unix() < f.until.Load() }

// cleanUp runs statements that tidy up, even if ctx has ended. It returns err, or else their error.
func (q *session) cleanUp(ctx context.Context, err error, statements ...string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), retryTime)
	defer cancel()
	for _, statement := range statements {
		_, failure := q.tx.ExecContext(ctx, statement)
		if err == nil {
			err = failure
		}
	}
	return err
}

// inCallersTx runs write in a caller's transaction. A failure takes back the write, and nothing else.
func (s *Tables) inCallersTx(ctx context.Context, tx *sql.Tx, write func(*session) error) error {
	if tx == nil {
		return errors.New("the transaction is nil")
	}
	if err := s.identify(ctx, tx); err != nil {
		return err
	}
	if err := s.ready(ctx); err != nil {
		return err
	}
	if shards := s.server().Shards; shards != nil {
		if err := shards.CheckAtomic(ctx, tx); err != nil {
			return err
		}
	}
	s.callerTxSeen.set(callerTxMemory)
	const release = "RELEASE SAVEPOINT pawl"
	if _, err := tx.ExecContext(ctx, "SAVEPOINT pawl"); err != nil {
		return err
	}
	q := s.newSession(tx)
	err := write(q)
	if err == nil {
		return q.cleanUp(ctx, nil, release)
	}
	if s.cause(err) == dialect.Conflict {
		err = fmt.Errorf("another transaction took the same key at the same time: roll back and run yours again: %w", err)
	}
	return q.cleanUp(ctx, s.markRefused(err), "ROLLBACK TO SAVEPOINT pawl", release)
}

// viewThrough reads in a caller's transaction, who may hold the pool's only connection, or else in one of its own.
func viewThrough[T any](ctx context.Context, s *Tables, tx *sql.Tx, read func(context.Context, *session) (T, error)) (T, error) {
	if tx == nil {
		return view(ctx, s, reading, read)
	}
	if err := s.identify(ctx, tx); err != nil {
		var none T
		return none, err
	}
	return read(ctx, s.newSession(tx))
}
