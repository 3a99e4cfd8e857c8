package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

var sqliteDialect = &dialect.Dialect{
	Name:   "sqlite",
	Driver: "sqlite3",
	Goose:  goose.DialectSQLite3,
	Words: strings.NewReplacer("{", "", "}", "", "[PRIMARY]", "", "[", "INDEXED BY ", "]", "", ":lock", "", ":latest", "",
		":now", "CAST(unixepoch('subsec') * 1000000 AS INTEGER)"),
	Bind:     func(query string, args []any) (string, []any) { return query, args },
	Write:    write,
	Cause:    cause,
	Embedded: true,
	Recurses: true,
}

// write runs one prepared statement for each row, since there is no round trip to save.
func write(ctx context.Context, tx *sql.Tx, b *dialect.Bulk, values []any) (int64, error) {
	stmt, err := tx.PrepareContext(ctx, statement(b))
	if err != nil {
		return 0, err
	}
	defer stmt.Close()
	// The driver starts a goroutine for each statement that can be cancelled.
	ctx = context.WithoutCancel(ctx)
	var (
		total   int64
		rotated []any
	)
	for width := len(b.Columns); len(values) > 0; values = values[width:] {
		row := values[:width]
		if b.Op == dialect.Update {
			rotated = append(append(rotated[:0], row[1:]...), row[0])
			row = rotated
		}
		n, err := dialect.Affected(stmt.ExecContext(ctx, row...))
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

func statement(b *dialect.Bulk) string {
	switch b.Op {
	case dialect.Update:
		return b.UpdateOne("?")
	case dialect.Delete:
		return "DELETE FROM " + b.Table + " WHERE " + b.Match()
	default:
		return fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s)%s",
			b.Table, dialect.Names(b.Columns), dialect.Repeat("?", ", ", len(b.Columns)), b.OnConflict())
	}
}

func cause(err error) dialect.Cause {
	failure, ok := errors.AsType[*sqlite.Error](err)
	switch {
	case strings.Contains(err.Error(), "no such table"): // It has no code of its own.
		return dialect.NoTable
	case strings.Contains(err.Error(), "no such savepoint"):
		return dialect.NoSavepoint
	case !ok:
		return dialect.Unknown
	}
	switch failure.Code() {
	case codes.SQLITE_CONSTRAINT_UNIQUE, codes.SQLITE_CONSTRAINT_PRIMARYKEY:
		return dialect.Duplicate
	case codes.SQLITE_BUSY_SNAPSHOT:
		return dialect.Conflict
	}
	const primary = 0xff
	switch failure.Code() & primary {
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return dialect.LockWait
	case codes.SQLITE_CONSTRAINT, codes.SQLITE_TOOBIG, codes.SQLITE_MISMATCH:
		return dialect.BadWrite
	}
	return dialect.Unknown
}
