package mysql

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"

	"github.com/go-sql-driver/mysql"
)

// Transactional nodes have connections of their own, on which the store's statements go several to a request (see
// node_tx.go). A node must not gain that power, or text that it had put into a query could add a statement. So a query
// with a semicolon goes as a prepared statement, and the server never prepares more than one.

// maxPrepared is how many statements a connection keeps prepared. It is small, since all the clients of a server share
// 16,382 by default.
const maxPrepared = 16

// nodeConnector opens those connections.
type nodeConnector struct {
	driver.Connector
	cluster *cluster
	// nodesMaySendSeveral says that the URL has multiStatements.
	nodesMaySendSeveral bool
}

// driverConn is what database/sql uses of the driver's connections.
type driverConn interface {
	driver.Conn
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.NamedValueChecker
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type preparedStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type nodeConn struct {
	driverConn
	connector *nodeConnector
	// together says that the store may send its statements several to a request.
	together bool
	prepared map[string]preparedStatement
	// tx is the transaction that was begun last.
	tx *nodeTx
}

func (c *nodeConnector) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	conn := &nodeConn{driverConn: opened.(driverConn), connector: c, prepared: map[string]preparedStatement{}}
	err = c.cluster.ask(ctx, opened)
	if err == nil && !c.cluster.joined.Load() { // errGalera says why.
		_, err = conn.driverConn.ExecContext(ctx, "DO 0; DO 0", nil)
		conn.together = err == nil
		if _, refused := errors.AsType[*mysql.MySQLError](err); refused { // A proxy may take only one.
			err = nil
		}
	}
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return conn, nil
}

// CheckNamedValue lets the argument of [sendStep] through.
func (c *nodeConn) CheckNamedValue(arg *driver.NamedValue) error {
	if _, isStep := arg.Value.(*stepWrites); isStep {
		return nil
	}
	return c.driverConn.CheckNamedValue(arg)
}

func (c *nodeConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 1 {
		if step, isStep := args[0].Value.(*stepWrites); isStep {
			step.result, step.err = c.tx.commitWith(ctx, step.writes)
			return driver.ResultNoRows, nil
		}
	}
	return runForNode(ctx, c, query, args, c.driverConn.ExecContext, preparedStatement.ExecContext)
}

func (c *nodeConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	return runForNode(ctx, c, query, args, c.driverConn.QueryContext, preparedStatement.QueryContext)
}

// runForNode sends a node's query as text where that is safe and the driver would. Otherwise it uses a prepared statement.
func runForNode[Result any](
	ctx context.Context, c *nodeConn, query string, args []driver.NamedValue,
	asText func(context.Context, string, []driver.NamedValue) (Result, error),
	asPrepared func(preparedStatement, context.Context, []driver.NamedValue) (Result, error),
) (result Result, err error) {
	if c.connector.nodesMaySendSeveral || !strings.Contains(strings.TrimRight(query, "; \t\r\n"), ";") {
		result, err = asText(ctx, query, args)
		if !errors.Is(err, driver.ErrSkip) {
			return result, err
		}
	}
	statement, err := c.prepare(ctx, query)
	if err != nil {
		return result, err
	}
	return asPrepared(statement, ctx, args)
}

// prepare keeps statements for the next node, which saves it a round trip for each.
func (c *nodeConn) prepare(ctx context.Context, query string) (preparedStatement, error) {
	if known := c.prepared[query]; known != nil {
		return known, nil
	}
	statement, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	for text, old := range c.prepared { // Any of them may make room.
		if len(c.prepared) < maxPrepared {
			break
		}
		delete(c.prepared, text)
		_ = old.Close() // If this fails the connection is gone, and the new statement will say so.
	}
	c.prepared[query] = statement.(preparedStatement)
	return c.prepared[query], nil
}
