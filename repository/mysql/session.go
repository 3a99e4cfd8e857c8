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
		sets = append(sets, saved(name)+" = @@SESSION."+name+", SESSION "+name+" = "+value)
		resets = append(resets, "SESSION "+name+" = "+saved(name)+", "+saved(name)+" = NULL")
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
	show := func(lock string) {
		sets = append(sets, "@pawl_tag = GET_LOCK("+lock+", 0)")
		resets = append(resets, "@pawl_tag = RELEASE_LOCK("+lock+"), @pawl_tag = NULL")
	}
	if settings.Tag != 0 && !c.joined.Load() {
		show(tagLock(settings.Tag, "CONNECTION_ID()"))
	}
	if settings.Mark != 0 && !c.joined.Load() {
		show(markLock(settings.Mark))
	}
	if len(sets) == 0 {
		return "", ""
	}
	return "SET " + strings.Join(sets, ", "), "SET " + strings.Join(resets, ", ")
}

// saved returns the variable that holds the session's own value of a setting.
func saved(setting string) string { return "@pawl_" + setting }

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
	return changeSettings(settings.IdleTimeout, safeUpdates(settings.Stage), lockWait(settings))
}

// resumeNodeStage takes back the changes of [setUpTx], for another node with those settings.
func resumeNodeStage(settings dialect.Settings) string {
	return changeSettings(settings.IdleTimeout, saved("sql_safe_updates"), saved("innodb_lock_wait_timeout"))
}

func changeSettings(idleTimeout time.Duration, safeUpdates, lockWait string) string {
	return "SET SESSION wait_timeout = " + seconds(idleTimeout) + ", SESSION sql_safe_updates = " + safeUpdates +
		", SESSION innodb_lock_wait_timeout = " + lockWait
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
