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

// On the pool that [Open] makes, the statements around a node's go several to a request (see node_tx.go). The program's
// own queries must not gain that power, or text that it had put into one could add a statement. So the server is first
// asked to prepare any query that has a semicolon inside it, which is a syntax error for more than one statement.
//
// No statement stays prepared for the next node. MySQL changes a parameter's type to fit the values that it has been
// given, so one instance's arguments would alter another's results.

// nodeConnector opens those connections.
type nodeConnector struct {
	driver.Connector
	cluster *cluster
	// programMaySendSeveral says that the URL has multiStatements.
	programMaySendSeveral bool
}

// driverConn is what database/sql uses of the driver's connections.
type driverConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.NamedValueChecker
	driver.Pinger
	driver.SessionResetter
	driver.Validator
}

type nodeConn struct {
	driverConn
	connector *nodeConnector
	// together says that the store may send its statements several to a request.
	together        bool
	maxRequestBytes int
	// tx is the last transaction that it has begun for a node, if any.
	tx *nodeTx
	// chained says that it has a transaction open which no node has been given yet.
	chained bool
}

func (c *nodeConnector) Connect(ctx context.Context) (driver.Conn, error) {
	opened, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &nodeConn{driverConn: opened.(driverConn), connector: c}, nil
}

// probe finds out whether the store may send its statements together.
func (c *nodeConn) probe(ctx context.Context) error {
	cluster := c.connector.cluster
	err := cluster.ask(ctx, c.driverConn)
	if err != nil || cluster.joined.Load() { // errGalera says why.
		return err
	}
	c.maxRequestBytes, err = c.askMaxRequestBytes(ctx)
	if err != nil {
		return err
	}
	_, err = c.driverConn.ExecContext(ctx, "DO 0; DO 0", nil)
	c.together = err == nil
	if _, refused := errors.AsType[*mysql.MySQLError](err); refused { // A proxy may take only one.
		return nil
	}
	return err
}

func (c *nodeConn) askMaxRequestBytes(ctx context.Context) (int, error) {
	rows, err := c.driverConn.QueryContext(ctx, "SELECT @@max_allowed_packet", nil)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	row := make([]driver.Value, 1)
	if err := rows.Next(row); err != nil {
		return 0, err
	}
	var packet sql.Null[int]
	err = packet.Scan(row[0])
	return packet.V - 2, err // The driver keeps one byte free, and one names the command.
}

// CheckNamedValue lets the argument of [handOverStep] through.
func (c *nodeConn) CheckNamedValue(arg *driver.NamedValue) error {
	if _, isStep := arg.Value.(*dialect.Step); isStep {
		return nil
	}
	return c.driverConn.CheckNamedValue(arg)
}

func (c *nodeConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 1 {
		if step, isStep := args[0].Value.(*dialect.Step); isStep {
			step.Taken = c.tx.keep(ctx, step)
			return driver.ResultNoRows, nil
		}
	}
	if err := c.checkOneStatement(ctx, query); err != nil {
		return nil, err
	}
	return c.driverConn.ExecContext(ctx, query, args)
}

func (c *nodeConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if err := c.checkOneStatement(ctx, query); err != nil {
		return nil, err
	}
	return c.driverConn.QueryContext(ctx, query, args)
}

// cantPrepare is the error for a statement that has been parsed whole, but is of a kind that the server doesn't prepare.
const cantPrepare = 1295

// checkOneStatement fails for a query that holds several statements, as a connection without multiStatements would.
func (c *nodeConn) checkOneStatement(ctx context.Context, query string) error {
	if c.connector.programMaySendSeveral || !strings.Contains(strings.TrimRight(query, "; \t\r\n"), ";") {
		return nil
	}
	statement, err := c.PrepareContext(ctx, query)
	if failure, fromServer := errors.AsType[*mysql.MySQLError](err); fromServer && failure.Number == cantPrepare {
		return nil
	}
	if err != nil {
		return err
	}
	return statement.Close()
}
