package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// setUpTx returns one statement, which a pipeline can hold too.
func setUpTx(settings dialect.Settings) string {
	if settings.Stage == dialect.NodeStage {
		statement := "SELECT " + idleTimeout(quotedMillis(settings.IdleTimeout))
		if settings.ShortLockWait {
			statement += ", " + lockTimeout(quotedMillis(dialect.ShortLockTimeout))
		}
		if settings.Tag != 0 {
			statement += ", " + tag(fmt.Sprint(settings.Tag))
		}
		return statement
	}
	statement := setUpStatements(settings) + ", " + idleTimeout(quotedMillis(dialect.IdleTimeout))
	if settings.IdleTimeout > 0 {
		statement += ", " + tag("0")
	}
	return statement
}

// setUpStatements returns the part of [setUpTx] that says how the store's statements are planned, and how long they wait.
//
// Every query has an index that was made for it. But the tables can grow a thousandfold between two
// runs of ANALYZE, so the planner is kept from scanning and from sorting. It may keep a plan only where
// nothing but the primary key could serve, which is why two of the other indexes are partial.
func setUpStatements(settings dialect.Settings) string {
	plans := "force_custom_plan"
	lockWait := time.Second
	if settings.Stage == dialect.StepStage {
		plans = "force_generic_plan"
	}
	if settings.ShortLockWait {
		lockWait = dialect.ShortLockTimeout
	}
	return fmt.Sprintf(`SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
		set_config('enable_sort', 'off', true), set_config('jit', 'off', true), set_config('plan_cache_mode', '%s', true), %s`,
		plans, lockTimeout(quotedMillis(lockWait)))
}

// idleTimeout, lockTimeout and [tag] each take the SQL of their value.
func idleTimeout(millis string) string {
	return "set_config('idle_in_transaction_session_timeout', " + millis + ", true)"
}

func lockTimeout(millis string) string {
	return "set_config('lock_timeout', " + millis + ", true)"
}

func quotedMillis(d time.Duration) string { return fmt.Sprintf("'%d'", d.Milliseconds()) }

var (
	// setUpLastPipeline begins the pipeline that commits a node's transaction. No pause follows it, so it needs no
	// timeout. If it is cut off halfway, [endAbandoned] finds it by the tag.
	setUpLastPipeline = setUpStatements(dialect.Settings{Stage: dialect.StepStage}) + ", " + tag("0")
	// setUpChained is [setUpTx] for a node that has a transaction to itself. It takes the idle timeout and the tag.
	setUpChained = "SELECT " + idleTimeout("$1") + ", " + tag("$2::bigint::integer")
)

// setUpPipeline holds the first statement of a pipeline, by whether its waits for a lock are short.
var setUpPipeline = map[bool]string{false: pipelineSettings(false), true: pipelineSettings(true)}

// pipelineSettings adds to [setUpTx] what frees the locks of an engine whose machine is gone. The server has no
// timeout for the middle of a pipeline, but TCP has.
func pipelineSettings(shortWait bool) string {
	return setUpTx(dialect.Settings{Stage: dialect.StepStage, IdleTimeout: dialect.IdleTimeout, ShortLockWait: shortWait}) +
		`, set_config('tcp_keepalives_idle', '30', true), set_config('tcp_user_timeout', '30000', true)`
}

// tagClass is the first half of the key of every tag. It is "pawl" in ASCII.
const tagClass = 0x7061776c

// tag returns an expression that shows a tag in pg_locks until the transaction ends, and so works behind a pooler
// too. The lock is shared, so it never waits. Zero is the tag of the store's own writes.
func tag(value string) string {
	return fmt.Sprintf("pg_advisory_xact_lock_shared(%d, %s)", tagClass, value)
}

func endAbandoned(ctx context.Context, tx *sql.Tx, dead []dialect.Tag) (ended int, err error) {
	var tags strings.Builder
	for _, t := range dead {
		fmt.Fprint(&tags, ", ", t)
	}
	// The subquery has DISTINCT, so no backend is ended before all the conditions have been checked.
	err = tx.QueryRowContext(ctx, fmt.Sprintf(`SELECT COUNT(NULLIF(pg_terminate_backend(pid), false)) FROM (
		SELECT DISTINCT a.pid FROM pg_locks l JOIN pg_stat_activity a ON a.pid = l.pid
		WHERE l.locktype = 'advisory' AND l.objsubid = 2 AND l.classid::bigint = %d
			AND a.datname = current_database() AND a.usename = session_user
			AND (l.objid::bigint IN (-1%s) OR (l.objid::bigint = 0 AND a.wait_event_type = 'Client'
				AND a.state_change < statement_timestamp() - interval '%d milliseconds'))) abandoned`,
		tagClass, tags.String(), dialect.IdleTimeout.Milliseconds())).Scan(&ended)
	return ended, err
}
