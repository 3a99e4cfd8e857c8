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
	// chained says that it has a transaction open which no node has been given yet.
	chained bool
}

type nodeTx struct {
	ctx      context.Context //nolint:containedctx // database/sql passes none to Commit and Rollback.
	conn     *nodeConn
	tx       pgx.Tx
	settings dialect.Settings
	// step is the round trip that Commit is to send, if it has one, and chains says that it begins another transaction.
	step   *roundTrip
	chains bool
}

// IsValid keeps an open transaction out of the pool.
func (c *nodeConn) IsValid() bool { return !c.chained && !c.Conn().IsClosed() }

// BeginTx sets the transaction up too, if ctx has a [dialect.NodeTx].
func (c *nodeConn) BeginTx(ctx context.Context, options driver.TxOptions) (driver.Tx, error) {
	node := dialect.NodeTxIn(ctx)
	if node == nil {
		return c.driverConn.BeginTx(ctx, options)
	}
	if c.chained {
		c.chained = false
		c.tx = &nodeTx{ctx: ctx, conn: c, tx: c.tx.tx, settings: node.Settings}
		return c.tx, nil
	}
	opening := beginWriting + "; " + setUpTx(node.Settings) + "; " + dialect.SetNodeSavepoint
	tx, err := c.Conn().BeginTx(ctx, pgx.TxOptions{BeginQuery: opening})
	if err != nil {
		_ = c.Close() // It may be in a transaction that has failed.
		return nil, err
	}
	c.tx = &nodeTx{ctx: ctx, conn: c, tx: tx, settings: node.Settings}
	return c.tx, nil
}

// ExecContext keeps a step that ends its transaction for Commit.
func (c *nodeConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 1 {
		if step, isStep := args[0].Value.(*pipelinedStep); isStep && step.Ending != dialect.StayOpen {
			c.tx.keep(ctx, step)
			return driver.ResultNoRows, nil
		}
	}
	return c.driverConn.ExecContext(ctx, query, args)
}

func (t *nodeTx) keep(ctx context.Context, step *pipelinedStep) {
	t.step = step.take(ctx, t.conn.Conn(), setUpLastPipeline)
	t.chains = step.Ending == dialect.CommitAndChain
	switch {
	case t.step == nil:
	case t.chains:
		t.step.add("COMMIT AND CHAIN")
		t.step.addNodeSettings(t.settings)
		t.step.add(dialect.SetNodeSavepoint)
	default:
		t.step.add("COMMIT")
	}
}

// Commit sends the step too, if it has one.
func (t *nodeTx) Commit() error {
	if t.step == nil {
		return t.tx.Commit(t.ctx)
	}
	err := sendStepTrip(t.step)
	t.step = nil
	if err != nil {
		_ = t.Rollback() // If this fails the connection is closed, which rolls back too.
		return err
	}
	t.conn.chained = t.chains
	return nil
}

func (t *nodeTx) Rollback() error { return t.tx.Rollback(t.ctx) }
