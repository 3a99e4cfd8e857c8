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

// nodeConnector opens the connections of transactional nodes. See [dialect.NodeTx].
type nodeConnector struct{ driver.Connector }

func (c nodeConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return nodeConn{conn.(*stdlib.Conn)}, nil
}

type nodeConn struct{ *stdlib.Conn }

// BeginTx begins the transaction of the [dialect.NodeTx] in ctx.
func (c nodeConn) BeginTx(ctx context.Context, _ driver.TxOptions) (driver.Tx, error) {
	conn := c.Conn.Conn()
	if conn.IsClosed() {
		return nil, driver.ErrBadConn
	}
	opening := beginWriting + "; " + setUpTx(dialect.NodeTxIn(ctx).Settings) + "; SAVEPOINT " + dialect.NodeSavepoint
	tx, err := conn.BeginTx(ctx, pgx.TxOptions{BeginQuery: opening})
	if err != nil {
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
