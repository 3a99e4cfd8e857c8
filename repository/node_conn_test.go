package repository_test

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/test/fixture"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

// onMySQLServers runs a test on the stores that mysql.Open makes, with a table for a node to write.
func onMySQLServers(t *testing.T, test func(t *testing.T, f *subject)) {
	for _, kind := range []string{testdb.MySQL, testdb.MariaDB} {
		t.Run(kind, func(t *testing.T) {
			f := open(t, kind)
			testdb.CreateTable(t, f.DB().DB, "CREATE TABLE ledger (entry VARCHAR(64))")
			test(t, f)
		})
	}
}

func TestANodeCantSendTwoStatementsInOneQuery(t *testing.T) {
	onMySQLServers(t, func(t *testing.T, f *subject) {
		ctx := t.Context()
		const two = "INSERT INTO ledger VALUES ('first'); INSERT INTO ledger VALUES ('second')"
		tx := fixture.Must(f.Begin(ctx, 0))
		_, execErr := tx.ExecContext(ctx, two)
		queryErr := tx.QueryRowContext(ctx, "SELECT 1; "+two).Scan(new(int))
		if execErr == nil || queryErr == nil {
			t.Errorf("the errors are %v and %v, want two", execErr, queryErr)
		}
		// MySQL prepares none of these but the first.
		const function = "CREATE FUNCTION one() RETURNS INT DETERMINISTIC BEGIN DECLARE n INT DEFAULT 1; RETURN n; END"
		for _, first := range []string{"DO 0", function, "SHOW WARNINGS", "UNLOCK TABLES", "PREPARE s FROM 'DO 0'"} {
			if _, err := f.DB().ExecContext(ctx, first+"; "+two); err == nil {
				t.Errorf("the pool has run more statements after %s", first)
			}
		}
		fixture.Must(f.DB().ExecContext(ctx, function))
		fixture.Must(tx.ExecContext(ctx, "INSERT INTO ledger VALUES ('a;b');"))
		fixture.Check(t, tx.Commit())
		var entries []string
		fixture.Check(t, f.DB().SelectContext(ctx, &entries, "SELECT entry FROM ledger"))
		fixture.Equal(t, entries, []string{"a;b"})
	})
}

func TestANodesArgumentsDontAlterTheNextNodesResults(t *testing.T) {
	onMySQLServers(t, func(t *testing.T, f *subject) {
		ctx := t.Context()
		add := func(amount any) (sum string) {
			tx := fixture.Must(f.Begin(ctx, 0))
			defer tx.Rollback()
			fixture.Check(t, tx.GetContext(ctx, &sum, "SELECT CONCAT(COUNT(*) + ?) FROM ledger", amount))
			return sum
		}
		first := add("2")
		add("1.5")
		fixture.Equal(t, add("2"), first)
	})
}

// The next node gets the same connection, and an idle one mustn't keep a transaction's short timeout.
func TestEveryEndOfANodesTransactionPutsItsSettingsBack(t *testing.T) {
	onMySQLServers(t, func(t *testing.T, f *subject) {
		ctx := repository.WithEngine(t.Context(), "engine")
		const settings = "SELECT CONCAT_WS(' ', CONNECTION_ID(), @pawl_wait_timeout, @@sql_safe_updates, @@innodb_lock_wait_timeout)"
		c := fixture.Fresh("a")
		f.MustStart(c)
		var first string
		for _, end := range []func(*repository.Tx){
			func(tx *repository.Tx) { fixture.Equal(t, fixture.Must(f.CommitTx(ctx, tx, fixture.Next(c))), false) },
			func(tx *repository.Tx) { fixture.Equal(t, fixture.Must(f.CommitTx(ctx, tx, fixture.Next(c))), true) },
			func(tx *repository.Tx) { // The node commits, and the scheduler then finds that out.
				fixture.Check(t, tx.Tx.Commit())
				fixture.Equal(t, errors.Is(tx.Rollback(), sql.ErrTxDone), true)
			},
			func(tx *repository.Tx) { fixture.Check(t, tx.Rollback()) },
			func(tx *repository.Tx) { fixture.Check(t, tx.Rollback()) },
		} {
			tx := fixture.Must(f.Begin(ctx, time.Second))
			var got string
			fixture.Check(t, tx.GetContext(ctx, &got, settings))
			first = cmp.Or(first, got)
			fixture.Equal(t, got, first)
			end(tx)
		}
	})
}

func TestEveryEndOfATransactionEndsAStatementThatWasCutShort(t *testing.T) {
	onMySQLServers(t, func(t *testing.T, opened *subject) {
		for _, f := range []*subject{opened, opened.on(opened.pool(""))} {
			c := fixture.Fresh(repository.NewID())
			f.MustStart(c)
			for _, end := range []func(tx *repository.Tx, cancel func()){
				func(tx *repository.Tx, _ func()) { _ = tx.Rollback() },
				func(tx *repository.Tx, _ func()) { _, _ = f.CommitTx(t.Context(), tx, fixture.Next(c)) },
				func(_ *repository.Tx, cancel func()) { cancel() },
			} {
				ctx, cancel := context.WithCancel(t.Context())
				tx := fixture.Must(f.Begin(ctx, time.Hour))
				var id int
				fixture.Check(t, tx.GetContext(ctx, &id, "SELECT CONNECTION_ID()"))
				session := fmt.Sprint("information_schema.processlist WHERE id = ", id)

				statement, cut := context.WithCancel(ctx)
				var running sync.WaitGroup
				running.Go(func() { _, _ = tx.ExecContext(statement, "DO BENCHMARK(4e8, SHA2('a', 512))") })
				harness.Eventually(t, "the statement", func() bool { return f.Count(session+" AND info LIKE 'DO %'") == 1 })
				cut()
				running.Wait()
				end(tx, cancel)
				harness.Eventually(t, "its session's end", func() bool { return f.Count(session) == 0 })
				cancel()
			}
		}
	})
}
