package postgres

import (
	"context"
	"database/sql/driver"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// These are the server's words for where a session stands.
const (
	noTransaction = 'I'
	inTransaction = 'T'
)

// nodeConnector opens connections that can begin a node's transaction in one round trip. See [dialect.NodeTx].
type nodeConnector struct{ driver.Connector }

func (c nodeConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return nodeConn{conn.(*stdlib.Conn)}, nil
}

// driverConn lets nodeConn have the driver's method Conn, which a field of that name would hide.
type driverConn = stdlib.Conn

type nodeConn struct{ *driverConn }

// BeginTx sets the transaction up too, if ctx has a [dialect.NodeTx].
func (c nodeConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	node := dialect.NodeTxIn(ctx)
	if node == nil {
		return c.driverConn.BeginTx(ctx, options)
	}
	conn := c.Conn()
	if conn.IsClosed() {
		return nil, driver.ErrBadConn
	}
	opening := beginWriting + "; " + setUpTx(node.Settings) + "; SAVEPOINT " + dialect.NodeSavepoint
	tx, err := conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: opening})
	if err != nil {
		_ = c.Close() // It may be in a transaction that has failed.
		return nil, err
	}
	return nodeTx{ctx, tx}, nil
}

type nodeTx struct {
	ctx context.Context //nolint:containedctx // database/sql passes none to Commit and Rollback.
	tx  pgx.Tx
}

// Commit sends nothing if the commit has gone with the step's writes.
func (t nodeTx) Commit() error {
	if t.tx.Conn().PgConn().TxStatus() == noTransaction {
		return nil
	}
	return t.tx.Commit(t.ctx)
}

func (t nodeTx) Rollback() error { return t.tx.Rollback(t.ctx) }
