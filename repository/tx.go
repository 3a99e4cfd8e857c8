package repository

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"sync"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// Tx is a transaction of the store's. Its end puts back the settings that its connection had.
type Tx struct {
	*sqlx.Tx
	shards  dialect.Shards // nil unless the database is sharded
	restore func()
	// endLock keeps restore from using a connection that a failed end is closing, which makes database/sql panic.
	endLock sync.Mutex

	// afterRollback, if set, asks the server whether a rollback has left some writes in place.
	afterRollback func() bool
	// afterFailedRollback, if set, closes the connection, which may still have the transaction open.
	afterFailedRollback func()
	node                dialect.NodeTx
	chain               txChain
}

// Commit commits the transaction.
func (t *Tx) Commit() error {
	err := t.end(func() error {
		err := t.Tx.Commit()
		if err == nil {
			t.passOnConn()
		}
		return err
	})
	if err != nil && t.shards != nil {
		t.shards.Scrub(err)
		return commitError{err.Error()}
	}
	return err
}

// Rollback rolls the transaction back.
func (t *Tx) Rollback() error {
	return t.end(func() error {
		err := t.Tx.Rollback()
		if err == nil && t.afterRollback != nil {
			t.node.Incomplete.Store(t.afterRollback())
		}
		if err != nil && !errors.Is(err, sql.ErrTxDone) && t.afterFailedRollback != nil {
			t.afterFailedRollback()
		}
		return err
	})
}

// Incomplete reports whether the server has said that the rollback of a node's transaction left some writes
// in place, as it does those to a MyISAM table.
func (t *Tx) Incomplete() bool { return t.node.Incomplete.Load() }

func (t *Tx) end(how func() error) error {
	t.endLock.Lock()
	defer t.endLock.Unlock()
	defer t.restore()
	return how()
}

// beginner is a pool or one connection.
type beginner interface {
	BeginTxx(ctx context.Context, opts *sql.TxOptions) (*sqlx.Tx, error)
}

// begin opens a transaction, which is rolled back if ctx ends.
func (s *Tables) begin(ctx context.Context, db beginner, opts *sql.TxOptions, settings dialect.Settings) (*Tx, error) {
	if s.server().SetUpConn == nil {
		tx, err := db.BeginTxx(ctx, opts)
		return &Tx{Tx: tx, restore: func() {}}, err
	}
	if s.Sharded() {
		opts = nil // The pool has the isolation level.
	}
	conn, lent := db.(*sqlx.Conn)
	if pool, ok := db.(*sqlx.DB); ok {
		var err error
		if conn, err = pool.Connx(ctx); err != nil {
			return nil, err
		}
	}
	// A connection that may have a setting of ours is closed. So is one that can't begin: its server may
	// have left the cluster, and a new one may reach another.
	discard := func() { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }
	var tx *sqlx.Tx
	restoreSQL, err := s.server().SetUpConn(ctx, conn.Conn, settings)
	if err == nil {
		tx, err = beginUnwatched(ctx, conn, opts)
	}
	if err != nil {
		discard()
		return nil, err
	}
	t := &Tx{Tx: tx, shards: s.server().Shards}
	if onCut := s.onCut(settings); onCut != nil {
		t.afterFailedRollback = func() {
			discard()
			onCut()
		}
	}
	if settings.Stage == dialect.NodeStage && s.server().Incomplete != nil {
		t.afterRollback = func() bool {
			incomplete, _ := s.server().Incomplete(ctx, conn) // A server that can't be asked has said nothing.
			return incomplete
		}
	}
	t.endLock.Lock() // ctx may have ended already.
	defer t.endLock.Unlock()
	unwatch := context.AfterFunc(ctx, func() { _ = t.Rollback() })
	t.restore = sync.OnceFunc(func() {
		unwatch()
		if restoreSQL != "" {
			if _, err := conn.ExecContext(ctx, restoreSQL); err != nil {
				discard()
			}
		}
		if !lent {
			_ = conn.Close() // It fails only if the connection is closed already.
		}
	})
	return t, nil
}

// beginUnwatched lets ctx end the wait for a transaction, but doesn't have database/sql roll that back.
func beginUnwatched(ctx context.Context, conn *sqlx.Conn, opts *sql.TxOptions) (*sqlx.Tx, error) {
	waiting, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, cancel)()
	return conn.BeginTxx(waiting, opts)
}
