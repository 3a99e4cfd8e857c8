package scheduler_test

import (
	"context"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
)

func TestAStatementThatIsCutShortKeepsNoLocks(t *testing.T) {
	onBothPools(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite has no server that could go on")
		}
		w.exec("CREATE TABLE account (id INT PRIMARY KEY, n INT)")
		w.exec("INSERT INTO account VALUES (0, 0)")
		// MySQL's SLEEP would notice by itself that its client has gone.
		slow := "DO BENCHMARK(4e8, SHA2('a', 512))"
		if w.is("postgres") {
			slow = "SELECT pg_sleep(3600)"
		}
		w.pay(w.credit("a", func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			_, err := tx.ExecContext(ctx, "UPDATE account SET n = n + 1 WHERE id = 0")
			return err
		}, once(func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			ctx, cancel := context.WithTimeout(ctx, 100*time.Millisecond)
			defer cancel()
			_, err := tx.ExecContext(ctx, slow)
			return err
		})))
		w.booking(w.url).run().start("p")
		w.await(pawl.StatusSucceeded, "p")
		w.creditedOnce([]string{"p"}, "a")
		same(w, "the accounts that were credited once", w.count("account WHERE n = 1"), 1)
	})
}
