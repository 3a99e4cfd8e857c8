package mysql

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"strings"

	"github.com/go-sql-driver/mysql"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// On a nodeConn, one request begins a node's transaction, and one more stores its step and commits. The server runs
// the statements of a request in order, and stops at the first that fails. That second request can begin the next node's
// transaction too, which also spares the session's settings from being put back and applied again.

type nodeTx struct {
	conn *nodeConn
	node *dialect.NodeTx
	// restore puts the session's settings back.
	restore string
	// step is the request that Commit is to send, if it has one.
	step *stepRequest
}

type stepRequest struct {
	ctx    context.Context //nolint:containedctx // database/sql passes none to Commit.
	text   string
	chains bool
}

// IsValid keeps an open transaction out of the pool.
func (c *nodeConn) IsValid() bool { return !c.chained && c.driverConn.IsValid() }

// BeginTx sets the transaction up too, if ctx has a [dialect.NodeTx].
func (c *nodeConn) BeginTx(ctx context.Context, options driver.TxOptions) (_ driver.Tx, err error) {
	node := dialect.NodeTxIn(ctx)
	if node == nil {
		return c.driverConn.BeginTx(ctx, options)
	}
	if c.chained {
		c.chained = false
		c.tx = &nodeTx{conn: c, node: node, restore: c.tx.restore}
		return c.tx, nil
	}
	if c.tx == nil {
		err = c.probe(ctx)
	}
	apply, restore := c.connector.cluster.sessionStatements(node.Settings)
	c.tx = &nodeTx{conn: c, node: node, restore: restore}
	if err == nil {
		err = c.run(ctx, apply, readCommitted, startTransaction, dialect.SetNodeSavepoint)
	}
	if err != nil {
		// It may have a setting of ours. Or its server may have left the cluster, and a new one may reach another.
		_ = c.Close()
		return nil, err
	}
	return c.tx, nil
}

// run sends the store's own statements.
func (c *nodeConn) run(ctx context.Context, statements ...string) error {
	if c.together {
		statements = []string{strings.Join(statements, "; ")}
	}
	for _, statement := range statements {
		if _, err := c.driverConn.ExecContext(ctx, statement, nil); err != nil {
			return err
		}
	}
	return nil
}

// Commit sends the step too, if it has one.
func (t *nodeTx) Commit() error {
	step := t.step
	t.step = nil // An idle connection mustn't keep its text.
	if step == nil {
		return t.end(func(ctx context.Context) error { return t.conn.run(ctx, "COMMIT") })
	}
	_, err := t.conn.driverConn.ExecContext(step.ctx, step.text, nil)
	if err == nil {
		t.conn.chained = step.chains
		return nil
	}
	_ = t.Rollback() // If this fails the connection is closed, which rolls back too.
	if failure, fromServer := errors.AsType[*mysql.MySQLError](err); fromServer && failure.Number == overflow {
		return dialect.ErrMissed
	}
	return err
}

func (t *nodeTx) Rollback() error {
	return t.end(func(ctx context.Context) error {
		if err := t.conn.run(ctx, "ROLLBACK"); err != nil {
			return err
		}
		t.node.Incomplete.Store(t.leftWrites(ctx))
		return nil
	})
}

// end ends the transaction and puts the settings back. If either fails, it closes the connection.
func (t *nodeTx) end(how func(context.Context) error) error {
	ctx := context.Background() // database/sql passes none, and the connection's timeouts hold.
	err := how(ctx)
	if err != nil || t.conn.run(ctx, t.restore) != nil {
		_ = t.conn.Close()
	}
	if err != nil {
		t.node.Cut()
	}
	return err
}

// leftWrites is [incomplete] below database/sql. A server that can't be asked has said nothing.
func (t *nodeTx) leftWrites(ctx context.Context) bool {
	warnings, err := t.conn.driverConn.QueryContext(ctx, "SHOW WARNINGS", nil)
	if err != nil {
		return false
	}
	defer warnings.Close()
	row := make([]driver.Value, len(warnings.Columns()))
	for warnings.Next(row) == nil {
		var code sql.Null[uint16]
		if code.Scan(row[1]) == nil && cause(&mysql.MySQLError{Number: code.V}) == dialect.NotUndone {
			return true
		}
	}
	return false
}

// handOverStep hands the step to the transaction's nodeConn, as the argument of a statement that is never sent.
func handOverStep(ctx context.Context, tx *sql.Tx, step *dialect.Step) {
	_, _ = tx.ExecContext(ctx, "", step) // If the transaction is over, its next statement says so.
}

// overflow is the error by which a statement stops its request when a fence hasn't held.
const overflow = 1690

var setUpStep = setUpTx(dialect.Settings{Stage: dialect.StepStage, IdleTimeout: dialect.IdleTimeout})

// keep readies the request that stores a step and commits, and reports whether one request can.
func (t *nodeTx) keep(ctx context.Context, step *dialect.Step) bool {
	if !t.conn.together {
		return false
	}
	request := []line{{text: dialect.ReleaseNodeSavepoint}, {text: setUpStep}}
	for _, w := range step.Writes {
		l := lineOf(w)
		request = append(request, l)
		switch {
		case w.MustAffectAll:
			request = append(request, line{text: "SET @pawl_missed = (ROW_COUNT() < ?) * ~0 * 2", args: []any{l.rows}})
		case l.rows > 0:
			return false // If INSERT IGNORE leaves out a row, only its warnings say whether that is right.
		}
	}
	chains := step.Ending == dialect.CommitAndChain
	if chains {
		request = append(request, line{text: "COMMIT AND CHAIN"}, line{text: resumeNodeStage(t.node.Settings)}, line{text: dialect.SetNodeSavepoint})
	} else {
		request = append(request, line{text: "COMMIT"}, line{text: t.restore})
	}
	text := requestText(request)
	if len(text) > t.conn.maxRequestBytes { // The statements may fit one by one.
		return false
	}
	t.step = &stepRequest{ctx: ctx, text: text, chains: chains}
	return true
}
