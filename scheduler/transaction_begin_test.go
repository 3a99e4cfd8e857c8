package scheduler_test

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
)

// A program prepares its queries once, on the pool, as the code that sqlc writes does.
func TestAStepCanUseAStatementThatWasPreparedOnThePool(t *testing.T) {
	onBothPools(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite's one writer is a pool of its own")
		}
		store := w.bookingStore(w.url)
		statement, err := store.DB().PrepareContext(w.ctx, store.DB().Rebind("INSERT INTO ledger (entry) VALUES (?)"))
		w.must(err)
		defer statement.Close()
		w.pay(pawl.DoTx("a", func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			_, err := tx.StmtContext(ctx, statement).ExecContext(ctx, "p/a") //nolint:sqlclosecheck // The transaction's end closes it.
			return err
		}))
		w.host(store).run().start("p")
		w.await(pawl.StatusSucceeded, "p")
		w.creditedOnce([]string{"p"}, "a")
	})
}

// refusingBegins can't begin a node's transaction while refuses is set.
type refusingBegins struct {
	scheduler.Store
	refuses atomic.Bool
}

func (s *refusingBegins) Begin(ctx context.Context, timeout time.Duration) (*repository.Tx, error) {
	if s.refuses.Load() {
		return nil, errNetwork
	}
	return s.Store.Begin(ctx, timeout)
}

func TestAStepWhoseTransactionCantBeginIsListedAsStuck(t *testing.T) {
	withLedgers(t, func(w *world) {
		w.pay(w.credit("a"))
		store := new(refusingBegins)
		store.refuses.Store(true)
		w.host(w.store, leasing(shortLease), func(o *scheduler.Options) { store.Store, o.Store = o.Store, store }).run().start("p")
		w.awaitStalls(repository.StallDatabaseError, "the beginning of its transaction keeps failing", "p")
		store.refuses.Store(false)
		w.await(pawl.StatusSucceeded, "p")
		w.creditedOnce([]string{"p"}, "a")
	})
}
