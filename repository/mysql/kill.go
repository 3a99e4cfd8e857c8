package mysql

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/go-sql-driver/mysql"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// A node's transaction shows its tag and its mark as named locks, by which another session finds it and ends it. That needs no
// privilege, since a user may see and end its own sessions. Galera has no named locks.

// noSuchThread is the error of a KILL that comes after the session's end.
const noSuchThread = 1094

// tagLock returns the name of the lock that shows a tag. It holds the connection's id, so it is always free.
func tagLock(t dialect.Tag, connection string) string {
	return fmt.Sprintf("CONCAT('pawl:%d:', %s)", t, connection)
}

func markLock(mark uint64) string { return fmt.Sprintf("'pawl:mark:%d'", mark) }

func (c *cluster) endMarked(ctx context.Context, tx *sql.Tx, mark uint64) error {
	if c.joined.Load() {
		return nil
	}
	// The server looks the session up as it ends it. A proxy could take a plain number for one of its own sessions.
	return kill(ctx, tx, "IS_USED_LOCK("+markLock(mark)+")")
}

// kill takes the SQL of a session's id.
func kill(ctx context.Context, tx *sql.Tx, session string) error {
	_, err := tx.ExecContext(ctx, "KILL CONNECTION "+session)
	if failure, fromServer := errors.AsType[*mysql.MySQLError](err); fromServer && failure.Number == noSuchThread {
		return nil
	}
	return err
}

func (c *cluster) endAbandoned(ctx context.Context, tx *sql.Tx, dead []dialect.Tag) (int, error) {
	if len(dead) == 0 || c.joined.Load() {
		return 0, nil
	}
	sessions, err := tagged(ctx, tx, dead)
	if err != nil {
		return 0, err
	}
	for _, id := range sessions {
		if err := kill(ctx, tx, fmt.Sprint(id)); err != nil {
			return 0, err
		}
	}
	return len(sessions), nil
}

func tagged(ctx context.Context, tx *sql.Tx, tags []dialect.Tag) (sessions []uint64, err error) {
	holders := make([]string, len(tags))
	for i, t := range tags {
		holders[i] = "IS_USED_LOCK(" + tagLock(t, "id") + ")"
	}
	query := "SELECT id FROM information_schema.processlist WHERE id IN (" + strings.Join(holders, ", ") + ")" //nolint:gosec // It holds only Pawl's own numbers.
	rows, err := tx.QueryContext(ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var id uint64
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		sessions = append(sessions, id)
	}
	return sessions, rows.Err()
}
