package scheduler_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

// notingBegins knows the transactions that were begun by themselves, and so not by a commit.
type notingBegins struct {
	scheduler.Store
	begun sync.Map
}

func (s *notingBegins) Begin(ctx context.Context, timeout time.Duration) (*repository.Tx, error) {
	tx, err := s.Store.Begin(ctx, timeout)
	if err == nil {
		s.begun.Store(tx.Tx, true)
	}
	return tx, err
}

func TestAHandlerInAChainedTransactionTouchesNoOtherWork(t *testing.T) {
	withLedgers(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite has no round trips to save")
		}
		misdeeds := make(chan txHandler, 3)
		misdeeds <- func(context.Context, *sqlx.Tx, *job) error { return pawl.Permanent(errors.New("no")) }
		misdeeds <- func(_ context.Context, tx *sqlx.Tx, _ *job) error { return tx.Rollback() }
		misdeeds <- func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			_, err := tx.ExecContext(ctx, "ROLLBACK")
			return err
		}
		store := new(notingBegins)
		var culprits sync.Map
		w.pay(w.credit("a", func(ctx context.Context, tx *sqlx.Tx, j *job) error {
			if _, alone := store.begun.Load(tx); alone {
				return nil
			}
			select {
			case misdeed := <-misdeeds:
				culprits.Store(bizID(ctx), true)
				return misdeed(ctx, tx, j)
			default:
				return nil
			}
		}))
		pool := harness.Open(w, w.url)
		pool.DB().SetMaxOpenConns(4)
		h := w.host(pool, func(o *scheduler.Options) { store.Store, o.Store = o.Store, store }).run()

		var ids []string
		harness.Eventually(w, "each misdeed to be done in a chained transaction", func() bool {
			burst := numbered(fmt.Sprint("p", len(ids)), 24)
			ids = append(ids, burst...)
			h.start(burst...)
			h.awaitEmpty()
			return len(misdeeds) == 0
		})
		w.ranOnce(ids, "a")
		innocent := slices.DeleteFunc(ids, func(id string) bool {
			_, guilty := culprits.Load(id)
			return guilty
		})
		w.await(pawl.StatusSucceeded, innocent...)
		w.creditedOnce(innocent, "a")
		same(w, "those parked", w.count("pawl_instance WHERE status = 'manual'"), 3)
		same(w, "those that ended theirs", w.count("pawl_instance WHERE error_code = ?", statemachine.CodeTxEnded), 2)
		h.stop()
		harness.Eventually(w, "every connection to be given back", func() bool { return pool.DB().Stats().InUse == 0 })
	})
}

// notingChains counts the transactions that commits have begun.
type notingChains struct {
	scheduler.Store
	chained atomic.Int64
}

func (s *notingChains) CommitTx(ctx context.Context, tx *repository.Tx, changes ...*repository.Change) (bool, error) {
	stale, err := s.Store.CommitTx(ctx, tx, changes...)
	if tx.Next() != nil {
		s.chained.Add(1)
	}
	return stale, err
}

func TestAChainedTransactionThatNoCallTakesIsRolledBack(t *testing.T) {
	withLedgers(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite has no round trips to save")
		}
		begins, store := new(notingBegins), new(notingChains)
		var taken atomic.Int64
		count := func(_ context.Context, tx *sqlx.Tx, _ *job) error {
			if _, alone := begins.begun.Load(tx); !alone {
				taken.Add(1)
			}
			return nil
		}
		// Two commits may both see a call like theirs at the head of the line, and the call behind it has another timeout.
		w.pay(pawl.Parallel(w.credit("a", count).Timeout(time.Minute), w.credit("b", count).Timeout(time.Hour)))
		pool := harness.Open(w, w.url)
		pool.DB().SetMaxOpenConns(8)
		h := w.host(pool, func(o *scheduler.Options) { begins.Store, store.Store, o.Store = o.Store, begins, store }).run()

		var ids []string
		harness.Eventually(w, "a chained transaction to be left over", func() bool {
			burst := numbered(fmt.Sprint("p", len(ids)), 24)
			ids = append(ids, burst...)
			h.start(burst...)
			h.awaitEmpty()
			return store.chained.Load() > taken.Load()
		})
		harness.Eventually(w, "only the heartbeat to have a connection", func() bool { return pool.DB().Stats().InUse == 1 })
		w.creditedOnce(ids, "a", "b")
	})
}
