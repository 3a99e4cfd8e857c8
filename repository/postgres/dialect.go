package postgres

import (
	"database/sql"
	"errors"
	"strings"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// migrationLock ends with its transaction. Behind a pooler, a session's lock would stay with whichever server
// connection had taken it. The number is "pawl" in ASCII.
const migrationLock = "SELECT pg_advisory_xact_lock(1885435756)"

// latest takes the weakest lock, because that writes to the log, and so makes the commit wait for a synchronous standby.
// A commit whose client gave up can be seen before any standby has it. Without this wait, its repeat would be
// acknowledged as a duplicate, and a failover could then lose it.
const latest = "FOR KEY SHARE"

func newDialect(db *sql.DB) *dialect.Dialect {
	return &dialect.Dialect{
		Name:          "postgres",
		Driver:        "pgx",
		MigrationLock: migrationLock,
		CheckVersion:  checkVersion,
		TableRules:    tableRules,
		Macros: strings.NewReplacer("{", "", "}", "", "[", "/* ", "]", " */", ":lock", "FOR UPDATE", ":settled", "", ":latest", latest,
			":now", "(EXTRACT(EPOCH FROM statement_timestamp()) * 1000000)::bigint"),
		Bind:           func(query string, args []any) (string, []any) { return sqlx.Rebind(sqlx.DOLLAR, query), args },
		MultiQuery:     multiQuery,
		Write:          write,
		SendBatch:      batchSender{db}.sendBatch,
		SendStep:       sendStep,
		Cause:          cause,
		SetUpTx:        setUpTx,
		EndAbandoned:   endAbandoned,
		RecursiveScans: true,

		CatchesLockTimeouts: true,

		OpenTransactions: "SELECT pid, usename, application_name, xact_start FROM pg_stat_activity " +
			"WHERE backend_xid IS NOT NULL AND datname = current_database() ORDER BY xact_start",
	}
}

// serverError is an error from the server, in pgx and in lib/pq.
type serverError interface {
	error
	SQLState() string
}

func cause(err error) dialect.Cause {
	if errors.Is(err, errSearchPath) {
		return dialect.UnknownSetting
	}
	failure, ok := errors.AsType[serverError](err)
	if !ok {
		return dialect.Unknown
	}
	state := failure.SQLState()
	switch state {
	case "40001", "40P01": // serialization_failure, deadlock_detected
		return dialect.Conflict
	case "55P03": // lock_not_available
		return dialect.LockWait
	case "23505": // unique_violation
		return dialect.Duplicate
	case "42P01": // undefined_table
		return dialect.NoTable
	case "25P01", "3B001": // no_active_sql_transaction, invalid_savepoint_specification
		return dialect.NoSavepoint
	case "25006": // read_only_sql_transaction
		return dialect.ReadOnly
	case "42501": // insufficient_privilege
		return dialect.Denied
	case "42704", "08P01": // undefined_object; protocol_violation, which is PgBouncer's code for all that it refuses
		if strings.Contains(failure.Error(), " parameter") {
			return dialect.UnknownSetting
		}
	case "25P02": // in_failed_sql_transaction
		return dialect.Aborted
	}
	switch state[:min(len(state), 2)] {
	case "22", "23", "27", "54", "P0": // data, constraints, triggers, limits, PL/pgSQL
		return dialect.BadWrite
	}
	return dialect.Unknown
}
