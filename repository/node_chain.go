package repository

import (
	"context"
	"database/sql/driver"
	"errors"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// When many nodes wait for a transaction, the round trip that commits one can begin the next on the same connection. The
// two share nothing else: the first is committed before the second begins, and each node gets a *sql.Tx of its own.

// maxChainTime is how long a connection may be passed on. A pooler can lend its server's connection to another client only
// between two chains, and that client may be an engine's heartbeat.
const maxChainTime = 50 * time.Millisecond

// heldConn is a connection that is kept from its pool for one node's transaction, or for a chain of them.
type heldConn struct {
	*sqlx.Conn
	since time.Time
	onCut func()
}

// txChain is what a [Tx] on a heldConn needs in order to pass that on.
type txChain struct {
	conn heldConn
	// claimConn stops the end of the transaction's context from closing the connection. It returns true only once, and only
	// if that hasn't happened. The connection is then its caller's to close or to pass on.
	claimConn func() bool
	nextCtx   context.Context //nolint:containedctx // It is the next transaction's.
	// commitChains says that a commit which succeeds has begun the next transaction.
	commitChains bool
	next         *Tx
}

// beginOnHeldConn opens a node's transaction on a connection that it can pass on.
func (s *Tables) beginOnHeldConn(ctx context.Context, settings dialect.Settings) (tx *Tx, err error) {
	// As the pool's own BeginTx does, it passes over connections that turn out to be dead.
	for range 3 {
		var conn *sqlx.Conn
		conn, err = s.server().nodes.Connx(ctx)
		if err != nil {
			return nil, err
		}
		tx, err = heldConn{Conn: conn, since: time.Now(), onCut: s.onCut(settings)}.begin(ctx, settings)
		if !errors.Is(err, driver.ErrBadConn) {
			break
		}
	}
	return tx, err
}

// begin opens a node's transaction, or takes over the one that the last commit has begun.
func (c heldConn) begin(ctx context.Context, settings dialect.Settings) (*Tx, error) {
	release := func() { _ = c.Close() } // It waits for the transaction's end, and fails only if it is closed already.
	t := &Tx{node: dialect.NodeTx{Settings: settings, OnCut: c.onCut}}
	var err error
	t.Tx, err = c.BeginTxx(dialect.WithNodeTx(ctx, &t.node), writing)
	if err != nil {
		release()
		return nil, err
	}
	t.chain = txChain{conn: c, claimConn: context.AfterFunc(ctx, release)}
	t.restore = func() {
		if t.chain.claimConn() {
			release()
		}
	}
	return t, nil
}

// Chain asks [Tables.CommitTx] to begin another transaction as it commits this one, which must be from [Tables.Begin]. The
// new one has the same timeout and engine, and is rolled back if ctx ends. Only a store that has opened its own pool does this,
// and only on PostgreSQL or a single server of MySQL or MariaDB.
func (t *Tx) Chain(ctx context.Context) { t.chain.nextCtx = ctx }

// Next returns the transaction that [Tables.CommitTx] has begun, if it has. Its caller must end that.
func (t *Tx) Next() *Tx { return t.chain.next }

// endingOf returns how a step should end its transaction.
func (s *Tables) endingOf(t *Tx) dialect.Ending {
	switch {
	case !s.server().OpensNodeTx:
		return dialect.StayOpen
	case t.chain.nextCtx == nil, time.Since(t.chain.conn.since) > maxChainTime:
		return dialect.Commit
	case t.node.Settings.Tag == 0: // A chained transaction always shows its tag, and zero is that of the store's own writes.
		return dialect.Commit
	case s.writeFailed.isSet(): // Begin must first try a write.
		return dialect.Commit
	}
	return dialect.CommitAndChain
}

// passOnConn gives the connection of a transaction that has just been committed to the next, if one has begun.
func (t *Tx) passOnConn() {
	if t.chain.commitChains && t.chain.claimConn() {
		t.chain.next, _ = t.chain.conn.begin(t.chain.nextCtx, t.node.Settings) // Without one, the next node begins its own.
	}
}
