package repository

import (
	"context"
	"database/sql"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// A transactional node runs its own statements in the transaction that stores its step. The scheduler opens
// that with Begin, runs the node, and ends it with CommitTx. If it rolls back instead, it first asks InspectTx how the
// node has left the transaction.

// Begin opens the transaction of a transactional node, at read committed. It is rolled back if ctx ends,
// or if the server hears nothing for longer than the node's timeout; zero is none. On SQLite it holds the
// only writing connection, so every other write waits for it. See also [WithEngine].
func (s *Tables) Begin(ctx context.Context, timeout time.Duration) (*Tx, error) {
	settings := dialect.Settings{IdleTimeout: maxIdleTimeout}
	if timeout > 0 {
		settings.IdleTimeout = max(dialect.IdleTimeout, min(timeout, maxIdleTimeout)+time.Second)
	}
	return s.beginForNodes(ctx, settings)
}

// BeginShared is [Tables.Begin] for the statements of several instances. None of them waits long for a lock,
// since the others would wait too.
func (s *Tables) BeginShared(ctx context.Context) (*Tx, error) {
	return s.beginForNodes(ctx, dialect.Settings{IdleTimeout: dialect.IdleTimeout, ShortLockWait: true})
}

func (s *Tables) beginForNodes(ctx context.Context, settings dialect.Settings) (*Tx, error) {
	if err := s.ready(ctx); err != nil {
		return nil, err
	}
	settings.Stage = dialect.NodeStage
	settings.Tag = tagIn(ctx)
	settings.Mark = rand.Uint64() //nolint:gosec // It must differ from others, not be secret.
	var tx *Tx
	err := s.retry(ctx, longWait, func() (err error) {
		tx, err = s.openNodeTx(ctx, settings)
		if err != nil || !s.writeFailed.isSet() {
			return err
		}
		err = s.tryWrite(ctx, tx.Tx)
		if err != nil {
			_ = tx.Rollback() // If this fails the connection is gone, and the transaction with it.
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return tx, nil
}

// onCut returns what is to be done when the connection of a node's transaction is broken, as it is to cut a statement short: its
// session is ended. The server would otherwise finish that statement first, and keep other steps waiting for the node's locks.
func (s *Tables) onCut(settings dialect.Settings) func() {
	if settings.Mark == 0 || s.server().EndMarked == nil {
		return nil
	}
	endSession := func() {
		ctx, cancel := context.WithTimeout(context.Background(), dialect.ConnectTimeout)
		defer cancel()
		// It changes no row, but a proxy must send it to the server that takes the writes. If it fails, the session ends with its statement.
		_ = s.attempt(ctx, writing, longWait, func(ctx context.Context, q *session) error { return q.EndMarked(ctx, q.tx, settings.Mark) })
	}
	return func() { go endSession() }
}

// openNodeTx begins a transaction, applies its settings and sets [dialect.NodeSavepoint].
func (s *Tables) openNodeTx(ctx context.Context, settings dialect.Settings) (*Tx, error) {
	server := s.server()
	if server.OpensNodeTx {
		return s.beginOnHeldConn(ctx, settings)
	}
	pool := server.nodes
	if settings.ShortLockWait {
		pool = server.write
	}
	tx, err := s.begin(ctx, pool, writing, settings)
	if err != nil {
		return nil, err
	}
	tx.node.Settings = settings
	opening := dialect.SetNodeSavepoint
	if configure := server.SetUpTx(settings); configure != "" {
		opening = configure + "; " + opening
	}
	if _, err := tx.ExecContext(ctx, opening); err != nil {
		_ = tx.Rollback() // If this fails the connection is gone, and the transaction with it.
		return nil, err
	}
	return tx, nil
}

// maxIdleTimeout is within what every server takes as a setting.
const maxIdleTimeout = 24 * time.Hour

// TxState is how a node has left its transaction.
type TxState uint8

// The states.
const (
	// TxOpen holds all that the node did, and none of that is committed.
	TxOpen TxState = iota
	// TxAborted can only be rolled back, because one of its statements failed.
	TxAborted
	// TxDeadlocked was rolled back by the server, and nothing that the node did afterwards has taken effect.
	TxDeadlocked
	// TxEnded was committed or rolled back while the node ran, so some of its work may have taken effect.
	TxEnded
)

// InspectTx says how an instance's node has left a transaction from [Tables.Begin], given the node's error. That of a
// node which failed must be rolled back afterwards. An error means that the connection is of no more use, or that the
// database takes no writes. Either way, the node isn't to blame for having failed.
func (s *Tables) InspectTx(ctx context.Context, tx *sqlx.Tx, instanceID string, failure error) (TxState, error) {
	failed := failure != nil
	const rewind = "ROLLBACK TO SAVEPOINT " + dialect.NodeSavepoint // An aborted transaction takes nothing else.
	var (
		last dialect.Cause
		err  error
	)
	statement := dialect.ReleaseNodeSavepoint
	if failed {
		statement = rewind
	}
	if failed && s.server().LastCause != nil {
		last, err = s.server().LastCause(ctx, tx.Tx)
	}
	if shards := s.server().Shards; shards != nil {
		if shards.RolledBack(failure) {
			last = dialect.Conflict
		}
		// Only a shard knows whether a savepoint exists. This one is about to join the transaction anyway.
		_, err = s.newSession(tx.Tx).revisions(ctx, []string{instanceID}, "")
	}
	if err == nil {
		_, err = tx.ExecContext(ctx, statement)
	}
	cause := s.cause(err)
	switch {
	case cause == dialect.Aborted:
		_, err = tx.ExecContext(ctx, rewind)
		if s.cause(err) == dialect.NoSavepoint { // The node has ended its transaction, and aborted another.
			return TxEnded, nil
		}
		if err == nil {
			err = s.tryWrite(ctx, tx)
		}
		return TxAborted, err
	case cause == dialect.NoSavepoint && last == dialect.Conflict:
		return TxDeadlocked, nil
	case cause == dialect.NoSavepoint, errors.Is(err, sql.ErrTxDone):
		return TxEnded, nil
	case err != nil || !failed:
		return TxOpen, err
	case last == dialect.ReadOnly:
		s.writeFailed.set(writeFailureMemory)
		return TxOpen, errReadOnly
	}
	return TxOpen, s.tryWrite(ctx, tx)
}

// EndedBeforeCut reports whether a node that has timed out, or was cancelled, is seen to have ended its transaction.
// To cut a statement short, a server's driver breaks the connection, and nothing is seen then. SQLite and Vitess may roll back
// instead, so there an ended transaction tells nothing.
func (s *Tables) EndedBeforeCut(ctx context.Context, tx *sqlx.Tx) bool {
	if s.server().Embedded || s.Sharded() {
		return false
	}
	state, _ := s.InspectTx(ctx, tx, "", context.Canceled)
	return state == TxEnded
}

// A read-only server lets a transaction begin, so the first to hear of it is a node, whose failure would cost
// an attempt. So when a node fails, the store tries a write of its own. If that fails too, the fault is the
// database's. From then on the store tries a write before it gives a transaction to any node, and the steps
// wait as they do in any other outage.

// writeFailureMemory is how long after a failed write the store goes on trying one first.
const writeFailureMemory = time.Minute

var errReadOnly = errors.New("the database is read-only")

// tryWrite runs a statement that matches no row, and fails if tx couldn't store a step.
func (s *Tables) tryWrite(ctx context.Context, tx *sqlx.Tx) error {
	nothing := `id = ''`
	if s.Sharded() {
		nothing = `crashes IS NULL` // It goes to every shard.
	}
	_, err := tx.ExecContext(ctx, s.server().Macros.Replace(`UPDATE pawl_instance [PRIMARY] SET crashes = crashes WHERE `+nothing))
	if err != nil {
		s.writeFailed.set(writeFailureMemory)
	}
	return err
}

// A server ends a transaction that it hears nothing of, but that leaves two gaps. A transactional node may be
// silent for as long as its timeout, which can be longer than a lease. And PostgreSQL has no timeout for the middle
// of a pipeline. So such transactions carry a tag, by which a live engine finds them and ends their sessions.
// That is always safe: it rolls them back, as a cut connection would.

type engineKey struct{}

// WithEngine returns a context under which [Tables.Begin] opens transactions that end with that engine's lease.
func WithEngine(ctx context.Context, id string) context.Context {
	return context.WithValue(ctx, engineKey{}, tagOf(id))
}

// tagOf is never zero.
func tagOf(engine string) dialect.Tag { return dialect.Tag(crc32.ChecksumIEEE([]byte(engine))>>1 | 1) }

func tagIn(ctx context.Context) dialect.Tag {
	tag, _ := ctx.Value(engineKey{}).(dialect.Tag)
	return tag
}

var selectExpiredEngines = column[string](`SELECT id FROM pawl_engine WHERE expires_at <= :now`)

// EndAbandoned ends the transactions of engines whose leases have run out, and those that a frozen process has
// left halfway through a write. It can reach only the sessions of its own database user. It returns how many it ended.
func (s *Tables) EndAbandoned(ctx context.Context) (int, error) {
	if s.server().EndAbandoned == nil {
		return 0, nil
	}
	// It changes no row, but a proxy must send it to the server that takes the writes.
	return view(ctx, s, writing, func(ctx context.Context, q *session) (int, error) {
		expired, err := selectExpiredEngines.all(ctx, q)
		if err != nil {
			return 0, err
		}
		var dead []dialect.Tag
		for _, id := range expired {
			dead = append(dead, tagOf(id))
		}
		return q.EndAbandoned(ctx, q.tx, dead)
	})
}
