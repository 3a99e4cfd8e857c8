package repository_test

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/test/fixture"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

// chaining is a store whose commits can begin the next transaction.
type chaining struct {
	*subject
	// ctx names the engine.
	ctx context.Context //nolint:containedctx // It is the test's.
	// last is the latest stored change of its one instance.
	last *repository.Change
}

func onChainingServers(t *testing.T, test func(t *testing.T, f *chaining)) {
	for _, kind := range []string{testdb.Postgres, testdb.PgBouncer, testdb.MySQL, testdb.MariaDB} {
		t.Run(kind, func(t *testing.T) {
			f := &chaining{subject: open(t, kind), ctx: repository.WithEngine(t.Context(), "engine"), last: fixture.Fresh("a")}
			testdb.CreateTable(t, f.DB().DB, "CREATE TABLE ledger (entry VARCHAR(64))")
			f.MustStart(f.last)
			test(t, f)
			harness.Eventually(t, "every connection to be given back", func() bool { return f.DB().Stats().InUse == 0 })
		})
	}
}

func (f *chaining) enter(tx *repository.Tx, entry string) {
	fixture.Must(tx.ExecContext(f.ctx, tx.Rebind("INSERT INTO ledger VALUES (?)"), entry))
}

// commit stores a step in tx, and asks for a next transaction that lasts as long as ctx.
func (f *chaining) commit(ctx context.Context, tx *repository.Tx) (next *repository.Tx) {
	f.last = fixture.Next(f.last)
	tx.Chain(ctx)
	fixture.Equal(f.T, fixture.Must(f.CommitTx(f.ctx, tx, f.last)), false)
	return tx.Next()
}

// chained returns a transaction that has entered "first" and committed, and the one that this has begun. On a slow
// machine that takes several tries, since a chain has only a short time.
func (f *chaining) chained(ctx context.Context) (first, next *repository.Tx) {
	harness.Eventually(f.T, "a chained transaction", func() bool {
		f.Exec("DELETE FROM ledger")
		first = fixture.Must(f.Begin(f.ctx, time.Minute))
		f.enter(first, "first")
		next = f.commit(ctx, first)
		return next != nil
	})
	return first, next
}

func (f *chaining) entries() (entries []string) {
	fixture.Check(f.T, f.DB().SelectContext(f.ctx, &entries, "SELECT entry FROM ledger ORDER BY entry"))
	return entries
}

func TestAChainedTransactionSharesNothingWithTheOneBefore(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		first, next := f.chained(f.ctx)
		f.enter(next, "next")
		fixture.Equal(t, f.entries(), []string{"first"})

		// A handler may have kept its transaction.
		_, execErr := first.ExecContext(f.ctx, "INSERT INTO ledger VALUES ('late')")
		if commitErr := first.Tx.Commit(); execErr == nil || commitErr == nil {
			t.Errorf("the errors are %v and %v, want two", execErr, commitErr)
		}
		fixture.Check(t, next.Rollback())
		fixture.Equal(t, f.entries(), []string{"first"})
	})
}

func TestAChainedTransactionHasTheSettingsOfAnyOther(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		query := `SELECT CONCAT_WS(' ', @@wait_timeout, @@net_read_timeout, @@sql_safe_updates, @@innodb_lock_wait_timeout)`
		if f.kind == testdb.Postgres || f.kind == testdb.PgBouncer {
			query = describe(f.kind).Settings
		}
		var fresh, chained, before, after string
		fixture.Check(t, f.DB().GetContext(f.ctx, &before, query))
		tx := fixture.Must(f.Begin(f.ctx, time.Minute))
		fixture.Check(t, tx.GetContext(f.ctx, &fresh, query))
		fixture.Check(t, tx.Rollback())

		_, next := f.chained(f.ctx)
		fixture.Check(t, next.GetContext(f.ctx, &chained, query))
		fixture.Equal(t, chained, fresh)
		fixture.Equal(t, fixture.Must(f.CommitTx(f.ctx, next, fixture.Next(f.last))), false)
		fixture.Check(t, f.DB().GetContext(f.ctx, &after, query))
		fixture.Equal(t, after, before)
	})
}

func TestANodeIsSeenToEndAChainedTransaction(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		_, next := f.chained(f.ctx)
		fixture.Must(next.ExecContext(f.ctx, "COMMIT"))
		fixture.Must(next.ExecContext(f.ctx, "BEGIN"))
		next.Chain(f.ctx)
		_, err := f.CommitTx(f.ctx, next, fixture.Next(f.last))
		fixture.Equal(t, errors.Is(err, repository.ErrTxEnded), true)
		fixture.Equal(t, next.Next() == nil, true)
	})
}

func TestAStaleStepCommitsNothingAndChainsNothing(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		other := fixture.Fresh("b")
		f.MustStart(other)
		f.MustCommit(fixture.Next(f.last))
		gone := fixture.Next(fixture.Fresh("never stored"))
		for _, changes := range [][]*repository.Change{
			{fixture.Next(f.last)}, {gone}, {fixture.Next(other), fixture.Next(f.last)}, {fixture.Next(other), gone},
		} {
			tx := fixture.Must(f.Begin(f.ctx, time.Minute))
			f.enter(tx, "stale")
			tx.Chain(f.ctx)
			fixture.Equal(t, fixture.Must(f.CommitTx(f.ctx, tx, changes...)), true)
			fixture.Equal(t, tx.Next() == nil, true)
		}
		fixture.Equal(t, f.Count("ledger"), 0)
		fixture.Equal(t, f.Count("pawl_instance"), 2)
		fixture.Equal(t, fixture.Must(f.Revision(f.ctx, other.Row.ID)), other.Row.Revision)
	})
}

func TestAChainedTransactionEndsWithItsContext(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		ctx, cancel := context.WithCancel(f.ctx)
		defer cancel()
		_, next := f.chained(ctx)
		f.enter(next, "next")
		cancel()
		harness.Eventually(t, "its connection to be given back", func() bool { return f.DB().Stats().InUse == 0 })
		f.Exec("INSERT INTO ledger VALUES ('outside')") // It would be lost in a transaction that had stayed open.
		fixture.Equal(t, f.another().Count("ledger WHERE entry <> 'next'"), 2)
		fixture.Equal(t, f.entries(), []string{"first", "outside"})
	})
}

func TestAChainedTransactionEndsWithItsEnginesLease(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		fixture.Check(t, f.Register(f.ctx, "engine", "host", time.Hour, nil))
		defer func() { fixture.Check(t, f.Retire(f.ctx, "engine")) }()
		_, next := f.chained(f.ctx)
		defer next.Rollback()
		f.Exec("UPDATE pawl_engine SET expires_at = started_at")
		fixture.Equal(t, fixture.Must(f.EndAbandoned(f.ctx)), 1)
	})
}

func TestAChainComesToAnEnd(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		_, next := f.chained(f.ctx)
		harness.Eventually(t, "the chain's end", func() bool {
			next = f.commit(f.ctx, next)
			return next == nil
		})
	})
}

func TestAChainedTransactionIsReadCommitted(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		_, next := f.chained(f.ctx)
		defer next.Rollback()
		for want := 1; want <= 2; want++ {
			var got int
			fixture.Check(t, next.GetContext(f.ctx, &got, "SELECT COUNT(*) FROM ledger"))
			fixture.Equal(t, got, want)
			f.Exec("INSERT INTO ledger VALUES ('outside')")
		}
	})
}

func TestAGoroutineThatANodeLeavesBehindCantWriteInTheNextTransaction(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		chains, written := 0, 0
		harness.Eventually(t, "five chains", func() bool {
			tx := fixture.Must(f.Begin(f.ctx, time.Minute))
			var stray sync.WaitGroup
			stray.Go(func() {
				for {
					if _, err := tx.ExecContext(f.ctx, "INSERT INTO ledger VALUES ('stray')"); err != nil {
						return
					}
					written++
				}
			})
			next := f.commit(f.ctx, tx)
			stray.Wait()
			if next != nil {
				chains++
				fixture.Check(t, next.Rollback())
			}
			return chains == 5
		})
		fixture.Equal(t, f.Count("ledger"), written)
	})
}

// If a context ends just after the commit, nobody takes the transaction that it has begun.
func TestAConnectionWithAChainedTransactionIsNeverLentOut(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		f.DB().SetMaxOpenConns(1)
		for range 3 {
			tx := fixture.Must(f.Begin(f.ctx, time.Minute))
			repository.ReleaseConnAfterCommit(tx)
			fixture.Equal(t, f.commit(f.ctx, tx) == nil, true)
			f.Exec("INSERT INTO ledger VALUES ('outside')")
		}
		fixture.Equal(t, f.another().Count("ledger"), 3)
	})
}

func TestAStoreOnAnotherStoresPoolCommitsAStep(t *testing.T) {
	onChainingServers(t, func(t *testing.T, f *chaining) {
		f.subject = f.on(f.DB().DB)
		tx := fixture.Must(f.Begin(f.ctx, time.Minute))
		f.enter(tx, "first")
		fixture.Equal(t, f.commit(f.ctx, tx) == nil, true)
		fixture.Equal(t, f.entries(), []string{"first"})
	})
}

func TestAStepThatIsCutOffHalfwayLosesItsLocksThoughItsEngineLives(t *testing.T) {
	t.Parallel() // It waits for the server's idle timeout.
	f := open(t, testdb.Postgres)
	ctx := repository.WithEngine(t.Context(), "engine")
	start := fixture.Fresh("a")
	f.MustStart(start)
	proxy := harness.NewProxy(t, f.url)
	far := harness.Open(t, proxy.URL)
	tx := fixture.Must(far.Begin(ctx, time.Hour))
	step := fixture.Next(start)
	step.History = []repository.Entry{{Seq: 9, Step: "halfway", Detail: bytes.Repeat([]byte("1"), 1<<20)}}
	proxy.FreezeWithin("halfway")
	var committing sync.WaitGroup
	committing.Go(func() { _, _ = far.CommitTx(ctx, tx, step) })
	defer committing.Wait()
	defer proxy.Cut()

	locked := func() bool { return fixture.Must(f.Locked(ctx, []string{start.Row.ID}))[start.Row.ID] }
	harness.Eventually(t, "the lock", func() bool { return proxy.Frozen() && locked() })
	harness.Eventually(t, "the session to be ended", func() bool { return fixture.Must(f.EndAbandoned(ctx)) == 1 })
	harness.Eventually(t, "the lock's end", func() bool { return !locked() })
}
