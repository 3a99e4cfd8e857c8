package mysql

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-sql-driver/mysql"
	"github.com/pressly/goose/v3"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// This file is the dialect for Vitess, which speaks MySQL's protocol and spreads the rows over many MySQL servers.
// repository/shards.go says why the store is safe there, and vitess_schema.go sets a keyspace up and checks it.

// vitess is a store's means of working on Vitess. Its pools open no connection unless the server turns out to be one.
type vitess struct {
	pools  dialect.Pools
	layout atomic.Pointer[layout]
}

// nodeLockWait is the seconds for which a node's statement waits for a lock. No shard can see a deadlock that spans
// several, so only this ends one.
const nodeLockWait = "10"

func newVitess(base *mysql.Config) (*vitess, error) {
	v := new(vitess)
	for _, pool := range []struct {
		db                                        **sql.DB
		isolation, lockWait, autocommit, workload string
	}{
		// Under the default workload, a query fails if it returns over 10,000 rows.
		{&v.pools.Write, "'READ-COMMITTED'", "1", "1", "'olap'"},
		{&v.pools.Snapshots, "'REPEATABLE-READ'", "1", "1", "'olap'"},
		// When Vitess rolls a node's transaction back, the node's later statements must not commit by themselves.
		{&v.pools.Nodes, "'READ-COMMITTED'", nodeLockWait, "0", "'oltp'"},
	} {
		config := base.Clone()
		config.InterpolateParams = true
		config.ClientFoundRows = false
		config.Params = map[string]string{}
		maps.Copy(config.Params, base.Params)
		maps.Copy(config.Params, map[string]string{
			"transaction_mode":         "'twopc'", // The default commits shard by shard.
			"workload":                 pool.workload,
			"transaction_isolation":    pool.isolation,
			"innodb_lock_wait_timeout": pool.lockWait,
			"autocommit":               pool.autocommit,
		})
		connector, err := mysql.NewConnector(config)
		if err != nil {
			return nil, err
		}
		opened := dialect.Open(connector)
		*pool.db = opened.Write
		v.pools.Include(opened)
	}
	v.pools.Read = v.pools.Write
	return v, nil
}

// transactionMode returns how a session of Vitess commits across shards. It is empty on any other server, which
// has no such variable. The version would be no guide, since Vitess can be told to give any.
func transactionMode(ctx context.Context, db dialect.Querier) (string, error) {
	rows, err := queryTexts(ctx, db, "SELECT @@transaction_mode")
	if cause(err) == dialect.UnknownSetting {
		return "", nil
	}
	if err != nil || len(rows) == 0 {
		return "", err
	}
	return rows[0][0], nil
}

func (v *vitess) identify(ctx context.Context, db dialect.Querier) (*dialect.Dialect, dialect.Pools, error) {
	mode, err := transactionMode(ctx, db)
	if mode == "" {
		return nil, dialect.Pools{}, err
	}
	return v.dialect(), v.pools, v.readLayout(ctx)
}

func refuseVitess(ctx context.Context, db dialect.Querier) (*dialect.Dialect, dialect.Pools, error) {
	mode, err := transactionMode(ctx, db)
	if mode != "" {
		err = errors.New("the server is Vitess, where Pawl needs connections of its own to commit atomically: " +
			"make the store with mysql.Open, not mysql.Store")
	}
	return nil, dialect.Pools{}, err
}

func (v *vitess) dialect() *dialect.Dialect {
	return &dialect.Dialect{
		Name:   "mysql",
		Driver: "mysql",
		Goose:  goose.DialectMySQL,
		Locker: locker{},

		Shards:     v,
		TableRules: tableRules,

		Macros: strings.NewReplacer("{", "", "}", "", "[", "FORCE INDEX (", "]", ")",
			":lock", "FOR UPDATE", ":settled", shareLock, ":latest", shareLock, ":now", now),
		Bind:          func(query string, args []any) (string, []any) { return query, args },
		Write:         v.write,
		Cause:         vitessCause,
		BeforeWrite:   v.refreshLayout,
		SetUpConn:     limitTransaction,
		SetUpTx:       func(dialect.Settings) string { return "" },
		NoWaitClause:  "FOR SHARE NOWAIT",
		UpdatesInsert: true,
	}
}

// limitTransaction bounds how long a frozen process can hold its locks. Vitess has no timeout for an idle
// transaction, only for a whole one, which zero leaves to the tablets. The setting stays in vtgate, and costs no shard a query.
func limitTransaction(ctx context.Context, conn *sql.Conn, settings dialect.Settings) (restore string, err error) {
	limit := settings.IdleTimeout
	if limit > 0 {
		limit += time.Second // for the statements themselves
	}
	_, err = conn.ExecContext(ctx, fmt.Sprint("SET transaction_timeout = ", limit.Milliseconds()))
	return "", err
}

// write sends each shard its rows in turn. Vitess would send them to all at once, and two writers could then deadlock
// across shards, though both had sorted their rows.
func (v *vitess) write(ctx context.Context, tx *sql.Tx, b *dialect.Bulk, values []any) (total int64, err error) {
	placed := wantedVindexes()[b.Table]
	at := slices.IndexFunc(b.Columns, func(c dialect.Column) bool { return placed.kind == hashKind && c.Name == placed.column })
	shardOf := func(row []any) int {
		if at < 0 {
			return 0
		}
		key, _ := row[at].(string)
		return v.Of(key)
	}
	for _, rows := range repository.GroupByShard(slices.Chunk(values, len(b.Columns)), shardOf) {
		query, args := shardedStatement(b, slices.Concat(rows...))
		n, err := dialect.Affected(tx.ExecContext(ctx, query, args...))
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

func shardedStatement(b *dialect.Bulk, values []any) (string, []any) {
	width := len(b.Columns)
	rows := len(values) / width
	switch b.Op {
	case dialect.InsertNew:
		// Vitess passes no warnings on, so INSERT IGNORE could leave out a row for any reason unseen.
		return insert("INSERT", b.Table, b.Columns, rows) + " ON DUPLICATE KEY UPDATE " + noChange(b), values
	case dialect.Delete:
		query := fmt.Sprintf("DELETE /*+ INDEX(%s PRIMARY) */ FROM %[1]s WHERE (%s) IN (%s)",
			b.Table, dialect.Names(b.Columns), dialect.Repeat(placeholders(width), ",", rows))
		return query, values
	default:
		return statement(b, values)
	}
}

// noChange returns an assignment that leaves a row as it is.
func noChange(b *dialect.Bulk) string {
	last := b.Columns[len(b.Columns)-1].Name
	if len(b.Columns) == 1 { // It is the table's key, and Vitess takes no other assignment to the column that places a row.
		return fmt.Sprintf("%s = VALUES(%[1]s)", last)
	}
	return last + " = " + last
}

// noTable matches what Vitess says of a table that its VSchema lacks, or of any in a sharded keyspace that has no VSchema.
var noTable = regexp.MustCompile(`VT0500[45]|table \S+ not found|does not have exactly one shard`)

func vitessCause(err error) dialect.Cause {
	failure, fromServer := errors.AsType[*mysql.MySQLError](err)
	switch {
	case fromServer && noTable.MatchString(failure.Message):
		return dialect.NoTable
	case fromServer && strings.Contains(failure.Message, "PermissionDenied"):
		return dialect.Denied
	}
	return cause(err)
}

// Scrub implements [dialect.Shards]. A tablet's error quotes the statement, with all its values.
func (*vitess) Scrub(err error) {
	if failure, fromServer := errors.AsType[*mysql.MySQLError](err); fromServer {
		failure.Message, _, _ = strings.Cut(failure.Message, ": Sql: ")
	}
}

// rollbackCodes are those of a tablet's errors on which vtgate rolls back on every shard.
var rollbackCodes = []string{"code = Aborted", "code = ResourceExhausted", "VT15001"}

// RolledBack implements [dialect.Shards].
func (*vitess) RolledBack(err error) bool {
	failure, fromServer := errors.AsType[*mysql.MySQLError](err)
	return fromServer && slices.ContainsFunc(rollbackCodes, func(code string) bool { return strings.Contains(failure.Message, code) })
}

// queryTexts returns the rows of a query, with each value as text.
func queryTexts(ctx context.Context, db dialect.Querier, query string) (found [][]string, err error) {
	rows, err := db.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	for rows.Next() {
		row := make([]string, len(columns))
		fields := make([]any, len(columns))
		for i := range row {
			fields[i] = &row[i]
		}
		if err := rows.Scan(fields...); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, rows.Err()
}
