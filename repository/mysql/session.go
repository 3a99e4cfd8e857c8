package mysql

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-sql-driver/mysql"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// setUpConn sets a connection up for a transaction. These servers have no setting that ends with one, so each
// is saved in a variable and put back.
func (c *cluster) setUpConn(ctx context.Context, conn *sql.Conn, settings dialect.Settings) (restore string, err error) {
	if c.unknown() {
		if err := c.noteAnswer(conn.QueryRowContext(ctx, askGalera).Scan(new(string), new(string)), sql.ErrNoRows); err != nil {
			return "", err
		}
	}
	apply, restore := c.sessionStatements(settings)
	if apply != "" {
		_, err = conn.ExecContext(ctx, apply)
	}
	return restore, err
}

// sessionStatements returns the statements that apply settings and put them back, or nothing if there are none.
func (c *cluster) sessionStatements(settings dialect.Settings) (apply, restore string) {
	var sets, resets []string
	set := func(name, value string) {
		sets = append(sets, "@pawl_"+name+" = @@SESSION."+name+", SESSION "+name+" = "+value)
		resets = append(resets, "SESSION "+name+" = @pawl_"+name+", @pawl_"+name+" = NULL")
	}
	if settings.IdleTimeout > 0 {
		set("wait_timeout", seconds(settings.IdleTimeout))
		set("net_read_timeout", seconds(dialect.IdleTimeout)) // It takes over in the middle of a statement.
		set("sql_safe_updates", safeUpdates(settings.Stage))
		set("innodb_lock_wait_timeout", lockWait(settings))
	}
	if c.joined.Load() {
		// A node applies the others' commits late. With this, a transaction begins by catching up.
		set("wsrep_sync_wait", "1")
	}
	if settings.Tag != 0 && !c.joined.Load() {
		name := tagLock(settings.Tag, "CONNECTION_ID()")
		sets = append(sets, "@pawl_tag = GET_LOCK("+name+", 0)")
		resets = append(resets, "@pawl_tag = RELEASE_LOCK("+name+"), @pawl_tag = NULL")
	}
	if len(sets) == 0 {
		return "", ""
	}
	return "SET " + strings.Join(sets, ", "), "SET " + strings.Join(resets, ", ")
}

// safeUpdates returns the value of sql_safe_updates for a transaction that writes. That setting refuses any
// statement for which the optimizer picks a scan, as it may on a small table. So it is off for the store's
// statements, and stays as it is for a node's.
func safeUpdates(stage dialect.Stage) string {
	if stage == dialect.NodeStage {
		return "@@SESSION.sql_safe_updates"
	}
	return "0"
}

// lockWait returns the value of innodb_lock_wait_timeout, which has no finer unit than a second. The store
// tries again where it should wait for longer. A node's statements keep the session's own.
func lockWait(settings dialect.Settings) string {
	if settings.Stage == dialect.NodeStage && !settings.ShortLockWait {
		return "@@SESSION.innodb_lock_wait_timeout"
	}
	return "1"
}

// setUpTx changes the settings that setUpConn has saved, once the node's statements are over.
func setUpTx(settings dialect.Settings) string {
	if settings.Stage != dialect.StepStage {
		return ""
	}
	return "SET SESSION wait_timeout = " + seconds(settings.IdleTimeout) + ", SESSION sql_safe_updates = " + safeUpdates(settings.Stage) +
		", SESSION innodb_lock_wait_timeout = " + lockWait(settings)
}

// resumeNodeStage takes back the changes of [setUpTx], for another node with those settings.
func resumeNodeStage(settings dialect.Settings) string {
	return "SET SESSION wait_timeout = " + seconds(settings.IdleTimeout) +
		", SESSION sql_safe_updates = @pawl_sql_safe_updates, SESSION innodb_lock_wait_timeout = @pawl_innodb_lock_wait_timeout"
}

func seconds(d time.Duration) string { return fmt.Sprint(int64((d + time.Second - 1) / time.Second)) }

// askGalera gives a row on a node of a cluster. Some builds have the variable only for sessions.
const askGalera = "SHOW VARIABLES WHERE Variable_name = 'wsrep_on' AND Value = 'ON'"

// standaloneFor is how long a server is taken to stay out of any cluster. It can join one while an engine runs.
const standaloneFor = time.Minute

// cluster is what a store knows of whether its server is a node of Galera. A yes holds for good.
type cluster struct {
	joined          atomic.Bool
	standaloneUntil atomic.Int64
}

// unknown reports whether it is time to ask.
func (c *cluster) unknown() bool {
	return !c.joined.Load() && time.Now().Unix() >= c.standaloneUntil.Load()
}

// ask asks through a connection. A server restarts to join a cluster, so the answer holds for as
// long as that connection lasts.
func (c *cluster) ask(ctx context.Context, conn driver.Conn) error {
	rows, err := conn.(driver.QueryerContext).QueryContext(ctx, askGalera, nil)
	if err != nil {
		return err
	}
	return errors.Join(c.noteAnswer(rows.Next(make([]driver.Value, len(rows.Columns()))), io.EOF), rows.Close())
}

// noteAnswer notes the result of reading a row of [askGalera]. None is the error that stands for no row.
func (c *cluster) noteAnswer(err, none error) error {
	switch {
	case err == nil:
		c.joined.Store(true)
	case errors.Is(err, none):
		c.standaloneUntil.Store(time.Now().Add(standaloneFor).Unix())
	default:
		return err
	}
	return nil
}

// noSuchThread is the error of a KILL that comes after the session's end.
const noSuchThread = 1094

// tagLock returns the name of the lock that shows a tag. It holds the connection's id, so it is always free.
func tagLock(t dialect.Tag, connection string) string {
	return fmt.Sprintf("CONCAT('pawl:%d:', %s)", t, connection)
}

// endAbandoned needs no privilege, since a user may see and end its own sessions. Galera has no named locks.
func (c *cluster) endAbandoned(ctx context.Context, tx *sql.Tx, dead []dialect.Tag) (int, error) {
	if len(dead) == 0 || c.joined.Load() {
		return 0, nil
	}
	sessions, err := tagged(ctx, tx, dead)
	if err != nil {
		return 0, err
	}
	for _, id := range sessions {
		_, err := tx.ExecContext(ctx, fmt.Sprint("KILL CONNECTION ", id))
		failure, fromServer := errors.AsType[*mysql.MySQLError](err)
		goneAlready := fromServer && failure.Number == noSuchThread
		if err != nil && !goneAlready {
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
