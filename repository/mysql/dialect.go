package mysql

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/go-sql-driver/mysql"
	"github.com/pressly/goose/v3"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

const (
	now       = "TIMESTAMPDIFF(MICROSECOND, '1970-01-01', UTC_TIMESTAMP(6))"
	shareLock = "LOCK IN SHARE MODE"
)

func newDialect(c *cluster) *dialect.Dialect {
	return &dialect.Dialect{
		Name:   "mysql",
		Driver: "mysql",
		Goose:  goose.DialectMySQL,
		Locker: locker{},

		CheckVersion: checkVersion,
		TableRules:   tableRules,

		Macros: strings.NewReplacer("{", "CAST(", "}", " AS BINARY)", "[", "FORCE INDEX (", "]", ")",
			":lock", "FOR UPDATE", ":settled", "", ":latest", shareLock, ":now", now),
		Bind:          func(query string, args []any) (string, []any) { return interpolate(query, args), nil },
		Write:         write,
		Cause:         cause,
		LastCause:     lastCause,
		Incomplete:    incomplete,
		SetUpConn:     c.setUpConn,
		SetUpTx:       setUpTx,
		NoWaitClause:  "/*!80017 FOR SHARE NOWAIT */ /*M! LOCK IN SHARE MODE NOWAIT */", // Each server reads only its own.
		EndAbandoned:  c.endAbandoned,
		EndMarked:     c.endMarked,
		UpdatesInsert: true,

		OpenTransactions: "SELECT trx_mysql_thread_id, trx_started, trx_rows_locked FROM information_schema.innodb_trx " +
			"WHERE trx_rows_locked > 0 ORDER BY trx_started",
	}
}

func write(ctx context.Context, tx *sql.Tx, b *dialect.Bulk, values []any) (int64, error) {
	n, err := dialect.Affected(tx.ExecContext(ctx, interpolate(statement(b, values))))
	if err == nil && b.Op == dialect.InsertNew && n < int64(len(values)/len(b.Columns)) {
		err = ignored(ctx, tx)
	}
	return n, err
}

// ignored returns the first reason, other than a taken key, why INSERT IGNORE has left out a row. It does
// so for a constraint or a missing partition too, and then only warns.
func ignored(ctx context.Context, tx *sql.Tx) error {
	warning, err := condition(ctx, tx, func(c dialect.Cause) bool { return c != dialect.Duplicate })
	if warning != nil {
		return warning
	}
	return err
}

// condition returns the first error or warning of the last statement whose cause is wanted, or nil.
func condition(ctx context.Context, db dialect.Querier, wanted func(dialect.Cause) bool) (*mysql.MySQLError, error) {
	conditions, err := db.QueryContext(ctx, "SHOW WARNINGS")
	if err != nil {
		return nil, err
	}
	defer conditions.Close()
	for conditions.Next() {
		var (
			level string
			found mysql.MySQLError
		)
		if err := conditions.Scan(&level, &found.Number, &found.Message); err != nil {
			return nil, err
		}
		if level != "Note" && wanted(cause(&found)) {
			return &found, nil
		}
	}
	return nil, conditions.Err()
}

func cause(err error) dialect.Cause {
	if errors.Is(err, mysql.ErrPktTooLarge) {
		return dialect.BadWrite
	}
	failure, ok := errors.AsType[*mysql.MySQLError](err)
	if !ok {
		return dialect.Unknown
	}
	switch failure.Number {
	case 1213, 1020, 3101: // a deadlock; a row changed since the snapshot; a conflict in group replication
		return dialect.Conflict
	case 1205, 3572: // the wait ran out; NOWAIT
		return dialect.LockWait
	case 1062:
		return dialect.Duplicate
	case 1146:
		return dialect.NoTable
	case 1193, 1229, 1238: // no such variable; one that only the whole server has; one that can't be set
		return dialect.UnknownSetting
	case 1196:
		return dialect.NotUndone
	case 1305:
		return dialect.NoSavepoint
	case 1290, 3989, 1792, 1836: // the server, the database, the transaction or the storage engine
		return dialect.ReadOnly
	case 1044, 1142, 1143: // the database, a table or a column
		return dialect.Denied
	case 1118, 1153, 1301, 1300, 1366, 1644: // too large, three ways; bad text, two ways; a trigger
		return dialect.BadWrite
	case 1452, 3819, 4025: // a foreign key; a check, on each server. As warnings they have no SQLSTATE.
		return dialect.BadWrite
	}
	if class := string(failure.SQLState[:2]); class == "22" || class == "23" { // data, constraints
		return dialect.BadWrite
	}
	return dialect.Unknown
}

// lastCause asks the server for the errors of the last statement, whatever a node has made of them. Galera
// interrupts the statement of a transaction that has lost, and so tells of that first.
func lastCause(ctx context.Context, tx *sql.Tx) (dialect.Cause, error) {
	found, err := condition(ctx, tx, func(c dialect.Cause) bool { return c == dialect.Conflict || c == dialect.ReadOnly })
	if found == nil {
		return dialect.Unknown, err
	}
	// Either cause has the node run again at no cost, which is safe only if the server has undone all its work.
	if left, err := incomplete(ctx, tx); left || err != nil {
		return dialect.Unknown, err
	}
	return cause(found), nil
}

func incomplete(ctx context.Context, db dialect.Querier) (bool, error) {
	warning, err := condition(ctx, db, func(c dialect.Cause) bool { return c == dialect.NotUndone })
	return warning != nil, err
}

// locker keeps migrations of one database apart. The server frees the lock if its holder dies. On
// Galera it holds only within a node, but the cluster orders all DDL, and a migration may be repeated.
type locker struct{}

// A lock's name has at most 64 characters.
const lockName = "CONCAT('pawl:', LEFT(DATABASE(), 59))"

// SessionLock implements goose's SessionLocker.
func (locker) SessionLock(ctx context.Context, conn *sql.Conn) error {
	var held sql.NullBool
	if err := conn.QueryRowContext(ctx, "SELECT GET_LOCK("+lockName+", 50)").Scan(&held); err != nil {
		return err
	}
	if !held.Bool {
		return errors.New("another process is still migrating the database")
	}
	return nil
}

// SessionUnlock implements goose's SessionLocker.
func (locker) SessionUnlock(ctx context.Context, conn *sql.Conn) error {
	_, err := conn.ExecContext(ctx, "SELECT RELEASE_LOCK("+lockName+")")
	return err
}
