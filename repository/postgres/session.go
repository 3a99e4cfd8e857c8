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
//
// Every query has an index that was made for it. But the tables can grow a thousandfold between two
// runs of ANALYZE, so the planner is kept from scanning and from sorting. It may keep a plan only where
// nothing but the primary key could serve, which is why two of the other indexes are partial.
func setUpTx(settings dialect.Settings) string {
	if settings.Stage == dialect.NodeStage {
		statement := fmt.Sprintf("SELECT set_config('idle_in_transaction_session_timeout', '%d', true)", settings.IdleTimeout.Milliseconds())
		if settings.ShortLockWait {
			statement += fmt.Sprintf(", set_config('lock_timeout', '%d', true)", dialect.ShortLockTimeout.Milliseconds())
		}
		if settings.Tag != 0 {
			statement += ", " + tag(settings.Tag)
		}
		return statement
	}
	plans := "force_custom_plan"
	lockWait := time.Second
	if settings.Stage == dialect.StepStage {
		plans = "force_generic_plan"
	}
	if settings.ShortLockWait {
		lockWait = dialect.ShortLockTimeout
	}
	statement := fmt.Sprintf(`SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
		set_config('enable_sort', 'off', true), set_config('jit', 'off', true), set_config('plan_cache_mode', '%s', true),
		set_config('lock_timeout', '%d', true), set_config('idle_in_transaction_session_timeout', '%d', true)`,
		plans, lockWait.Milliseconds(), dialect.IdleTimeout.Milliseconds())
	if settings.IdleTimeout > 0 {
		statement += ", " + tag(0)
	}
	return statement
}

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
func tag(t dialect.Tag) string {
	return fmt.Sprintf("pg_advisory_xact_lock_shared(%d, %d)", tagClass, t)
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
