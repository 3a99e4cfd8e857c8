package mysql

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"slices"

	"github.com/go-sql-driver/mysql"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// This file sends a batch of writes as multi-statement requests. The first holds the statements whose counts of
// rows must be checked. Only if those are right does the second follow, with the other writes and the COMMIT.

const (
	readCommitted    = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
	startTransaction = "START TRANSACTION"
)

// The sender's connections serve nothing else, so only the setting that would close an idle one is put back.
var (
	opening = []line{
		{text: "SET SESSION innodb_lock_wait_timeout = 1, SESSION sql_safe_updates = 0, SESSION wait_timeout = " + seconds(dialect.IdleTimeout) +
			", SESSION net_read_timeout = " + seconds(dialect.IdleTimeout)},
		{text: readCommitted}, {text: startTransaction},
	}
	resetIdleTimeout = line{text: "SET SESSION wait_timeout = DEFAULT"}
)

// line is a statement, its arguments, and the least number of rows that it must affect.
type line struct {
	text string
	args []any
	rows int
}

// batchSender sends batches on a pool whose connections take several statements at once, and count the rows
// that an update matches. A program's own pool can't be assumed to.
type batchSender struct {
	driver.Connector
	db      *sql.DB
	cluster *cluster
}

// errGalera says why a sender has no connections. Galera can roll a transaction back between the statements
// of one request and report nothing, so a start that had lost to another node's would be acknowledged.
var errGalera = errors.New("the server is in a Galera cluster")

// Connect asks each time: a server restarts to join a cluster, and a stale answer here could lose a start.
func (p *batchSender) Connect(ctx context.Context) (driver.Conn, error) {
	if p.cluster.joined.Load() {
		return nil, errGalera
	}
	conn, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	err = p.cluster.ask(ctx, conn)
	if p.cluster.joined.Load() {
		err = errGalera
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return conn, nil
}

func (p *batchSender) sendBatch(ctx context.Context, writes []dialect.Write, _ bool) (stored bool, err error) {
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return false, finalError(err)
	}
	defer conn.Close()
	first, second := lines(writes)
	_ = conn.Raw(func(raw any) error { // The outcome is in stored and err.
		server := raw.(driver.ExecerContext)
		stored, err = sendAll(ctx, server, first, second, []line{{text: "COMMIT"}, resetIdleTimeout})
		if stored {
			return nil
		}
		// Closing the connection rolls back too. After a failover, a new one may reach the new primary.
		why := cause(err)
		if err != nil && (why == dialect.Unknown || why == dialect.ReadOnly) {
			return driver.ErrBadConn
		}
		if _, err := send(ctx, server, []line{{text: "ROLLBACK"}, resetIdleTimeout}); err != nil {
			return driver.ErrBadConn
		}
		return nil
	})
	return stored, finalError(err)
}

// finalError returns err, unless an ordinary transaction may get past it: the server may object only to
// the statements' coming together, or to one more connection.
func finalError(err error) error {
	_, fromServer := errors.AsType[*mysql.MySQLError](err)
	refused := fromServer || errors.Is(err, mysql.ErrPktTooLarge)
	if errors.Is(err, errGalera) || (refused && cause(err) != dialect.LockWait) {
		return nil
	}
	return err
}

// lines returns the statements that the others count on, and then those others.
func lines(writes []dialect.Write) (first, second []line) {
	all := make([]line, len(writes))
	for i, w := range writes {
		all[i] = lineOf(w)
	}
	checked := dialect.CountChecked(writes)
	return slices.Concat(opening, all[:checked]), all[checked:]
}

func lineOf(w dialect.Write) line {
	var l line
	l.text, l.args = statement(w.Bulk, w.Values)
	switch {
	case w.Op == dialect.Update && w.Rows() > 1:
		l.rows = 2 * w.Rows() // An upsert counts a row twice if it updates it, and once if it has had to insert it.
	case w.MustAffectAll, w.Op == dialect.InsertNew: // INSERT IGNORE may leave out a row for any reason.
		l.rows = w.Rows()
	}
	return l
}

// sendAll sends a group of lines together with the next, unless it has counts to check first.
func sendAll(ctx context.Context, server driver.ExecerContext, groups ...[]line) (complete bool, err error) {
	var roundTrip []line
	for i, group := range groups {
		roundTrip = append(roundTrip, group...)
		if i == len(groups)-1 || slices.ContainsFunc(group, func(l line) bool { return l.rows > 0 }) {
			complete, err = send(ctx, server, roundTrip)
			if !complete {
				return false, err
			}
			roundTrip = nil
		}
	}
	return true, nil
}

// send makes one round trip.
func send(ctx context.Context, server driver.ExecerContext, roundTrip []line) (complete bool, err error) {
	result, err := server.ExecContext(ctx, requestText(roundTrip), nil)
	if err != nil {
		return false, err
	}
	return slices.EqualFunc(result.(mysql.Result).AllRowsAffected(), roundTrip, func(n int64, l line) bool { return n >= int64(l.rows) }), nil
}
