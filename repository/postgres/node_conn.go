package postgres

import (
	"context"
	"database/sql/driver"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// nodeConnector opens connections that can begin a node's transaction in one round trip. See [dialect.NodeTx].
type nodeConnector struct{ driver.Connector }

func (c nodeConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &nodeConn{driverConn: conn.(*stdlib.Conn)}, nil
}

// driverConn lets nodeConn have the driver's method Conn, which a field of that name would hide.
type driverConn = stdlib.Conn

type nodeConn struct {
	*driverConn
	// tx is the last transaction that it has begun for a node, if any.
	tx *nodeTx
}

type nodeTx struct {
	ctx      context.Context //nolint:containedctx // database/sql passes none to Commit and Rollback.
	tx       pgx.Tx
	settings dialect.Settings
	// ending is how its step's pipeline has ended it.
	ending dialect.Ending
}

// chained reports whether the connection has a transaction open that no node has been given yet.
func (c *nodeConn) chained() bool { return c.tx != nil && c.tx.ending == dialect.CommitAndChain }

// IsValid keeps an open transaction out of the pool.
func (c *nodeConn) IsValid() bool { return !c.chained() && !c.Conn().IsClosed() }

// BeginTx sets the transaction up too, if ctx has a [dialect.NodeTx].
func (c *nodeConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	node := dialect.NodeTxIn(ctx)
	if node == nil {
		return c.driverConn.BeginTx(ctx, options)
	}
	if c.chained() {
		c.tx = &nodeTx{ctx: ctx, tx: c.tx.tx, settings: node.Settings}
		return c.tx, nil
	}
	opening := beginWriting + "; " + setUpTx(node.Settings) + "; " + dialect.SetNodeSavepoint
	tx, err := c.Conn().BeginTx(ctx, pgx.TxOptions{BeginQuery: opening})
	if err != nil {
		_ = c.Close() // It may be in a transaction that has failed.
		return nil, err
	}
	c.tx = &nodeTx{ctx: ctx, tx: tx, settings: node.Settings}
	return c.tx, nil
}

// ExecContext sends a step itself, since it must know how that has ended the transaction.
func (c *nodeConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 1 {
		if step, isStep := args[0].Value.(*pipelinedStep); isStep {
			step.send(ctx, c.Conn(), c.tx.settings)
			if step.Result == dialect.Written {
				c.tx.ending = step.Ending
			}
			return driver.ResultNoRows, nil
		}
	}
	return c.driverConn.ExecContext(ctx, query, args)
}

// Commit sends nothing if the commit has gone with the step's writes.
func (t *nodeTx) Commit() error {
	if t.ending != dialect.StayOpen {
		return nil
	}
	return t.tx.Commit(t.ctx)
}

// Rollback comes after the step's commit if a context has ended in between. It then rolls back what was chained.
func (t *nodeTx) Rollback() error {
	t.ending = dialect.StayOpen
	return t.tx.Rollback(t.ctx)
}
