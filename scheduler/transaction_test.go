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
	"github.com/pawlflow/pawl/internal/catalog"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

type txHandler = func(context.Context, *sqlx.Tx, *job) error

// withLedgers is inEachWorld with a table that takes any number of credits.
func withLedgers(t *testing.T, test func(w *world)) {
	inEachWorld(t, func(w *world) {
		w.exec("CREATE TABLE ledger (entry VARCHAR(64) NOT NULL)")
		test(w)
	})
}

// onBothPools is withLedgers for a user's own pool, and then for Pawl's, where a transaction takes fewer round trips.
func onBothPools(t *testing.T, test func(w *world)) {
	t.Run("users-pool", func(t *testing.T) { withLedgers(t, test) })
	t.Run("pawls-pool", func(t *testing.T) {
		withLedgers(t, func(w *world) {
			w.opensPools = true
			test(w)
		})
	})
}

// bookingStore returns a store on the kind of pool that the test is about.
func (w *world) bookingStore(url string) *repository.Tables {
	if w.opensPools {
		return harness.Open(w, url)
	}
	return w.ownStore(url)
}

func enter(ctx context.Context, tx *sqlx.Tx, entry string) error {
	_, err := tx.ExecContext(ctx, tx.Rebind("INSERT INTO ledger (entry) VALUES (?)"), entry)
	return err
}

// credit returns a step that is tallied, enters BIZ_ID/STEP in the ledger, and then does what then does.
func (w *world) credit(id string, then ...txHandler) pawl.Step[job] {
	return pawl.DoTx(id, func(ctx context.Context, tx *sqlx.Tx, j *job) error {
		name := bizID(ctx) + "/" + id
		w.mu.Lock()
		w.runs[name]++
		w.mu.Unlock()
		err := enter(ctx, tx, name)
		for i := 0; i < len(then) && err == nil; i++ {
			err = then[i](ctx, tx, j)
		}
		return err
	})
}

func (w *world) creditedOnce(ids []string, steps ...string) {
	w.Helper()
	var got, want []string
	w.must(w.store.DB().SelectContext(w.ctx, &got, "SELECT entry FROM ledger"))
	for _, id := range ids {
		for _, step := range steps {
			want = append(want, id+"/"+step)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	same(w, "the ledger", got, want)
}

// once does what handle does the first time, and nothing after that.
func once(handle txHandler) txHandler {
	var done atomic.Bool
	return func(ctx context.Context, tx *sqlx.Tx, j *job) error {
		if done.Swap(true) {
			return nil
		}
		return handle(ctx, tx, j)
	}
}

func outside(handle handler) txHandler {
	return func(ctx context.Context, _ *sqlx.Tx, j *job) error { return handle(ctx, j) }
}

const sqlCredit = `
flow: book
steps:
  - id: sql
    call: sql
    with:
      query: INSERT INTO ledger (entry) VALUES (?)
      args: ["${instance.biz_id}/sql"]
    expect: result.affected == (data.want ?? 1)
    retry: {attempts: 2, delay: 1ms}
`

// booking is a host on a [world.bookingStore], that also has the flow file "book".
func (w *world) booking(url string, tweaks ...func(*scheduler.Options)) *host {
	h := w.host(w.bookingStore(url), tweaks...)
	w.must(h.catalog.Reload(w.ctx, catalog.File{Name: "book.yaml", Text: []byte(sqlCredit)}))
	return h
}

func TestCreditsOnceThoughCommitsAndTheirAnswersAreLost(t *testing.T) {
	onBothPools(t, func(w *world) {
		w.pay(pawl.Parallel(w.credit("a"), pawl.Steps(w.node("x"), w.credit("b"), w.node("y")), pawl.Steps(awaitPing(), w.credit("c"))))
		h := w.booking(w.url)
		var n atomic.Int64
		h.store.around = func(method string, call func() error) error {
			if method != "CommitTx" {
				return call()
			}
			switch n.Add(1) % 4 {
			case 0:
				return errNetwork
			case 1:
				return errors.Join(call(), errNetwork)
			}
			return call()
		}
		ids := numbered("p", 8)
		h.run().start(ids...)
		for _, id := range ids {
			_, err := h.tryStart("book", id)
			w.must(err)
			_, err = w.client.Send(w.ctx, pawl.RawEvent{Name: "ping", Data: []byte("1"), Key: id})
			w.must(err)
		}
		w.await(pawl.StatusSucceeded, ids...)
		for _, id := range ids {
			harness.AwaitStatus(w, w.client, "book/"+id, pawl.StatusSucceeded)
		}
		w.creditedOnce(ids, "a", "b", "c", "sql")
		w.storedOnce(ids, "a", "b", "c", "sql", "x", "y")
		w.ranOnce(ids, "x", "y")
	})
}

func TestASiblingsResultOutlivesATransaction(t *testing.T) {
	withLedgers(t, func(w *world) {
		began, finish := w.latch(), w.latch()
		w.pay(pawl.Parallel(
			w.credit("a", outside(func(ctx context.Context, j *job) error {
				began.open()
				return finish.heed(ctx, j)
			})),
			w.node("x", began.heed)))
		h := w.host(w.store).run()
		h.start("p")
		w.awaitRuns("p/a", 1)
		harness.Eventually(w, "x to return", func() bool { return h.Holdings()["running at x"] == 0 })
		finish.open()
		w.await(pawl.StatusSucceeded, "p")
		w.ranOnce([]string{"p"}, "a", "x")
	})
}

func TestCreditsOnceThoughConnectionsAreCut(t *testing.T) {
	onBothPools(t, func(w *world) {
		proxy := harness.NewProxy(w, w.url)
		blink := outside(func(context.Context, *job) error {
			proxy.Cut()
			proxy.Restore()
			return nil
		})
		goOn := func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			_, err := tx.ExecContext(ctx, "SELECT 1")
			return err
		}
		w.pay(w.credit("a", once(blink)), w.credit("b", once(blink), goOn))
		w.booking(proxy.URL).run().start("p")
		w.await(pawl.StatusSucceeded, "p")
		w.creditedOnce([]string{"p"}, "a", "b")
		w.storedOnce([]string{"p"}, "a", "b")
		same(w, "the runs", []int{w.ran("p/a"), w.ran("p/b")}, []int{2, 2})
	})
}

func TestCreditsOnceAcrossATakeover(t *testing.T) {
	onBothPools(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("nobody else can write while a transaction is open")
		}
		hold := w.latch()
		w.pay(w.credit("a", once(outside(hold.ignore))))
		first := w.booking(w.url).run()
		first.start("p")
		harness.Eventually(w, "the first run", func() bool { return w.ran("p/a") == 1 })
		w.expireLeases()
		w.must(w.booking(w.url).RunDue(w.ctx, nil))
		w.await(pawl.StatusSucceeded, "p")
		hold.open()
		first.awaitEmpty()
		w.creditedOnce([]string{"p"}, "a")
		w.storedOnce([]string{"p"}, "a")
	})
}

func TestAFalseExpectRollsBack(t *testing.T) {
	onBothPools(t, func(w *world) {
		w.pay(w.credit("a").Expect(func(*job) bool { return false }))
		w.booking(w.url).run().start("p")
		_, err := w.client.Start(w.ctx, "book", "p", []byte(`{"want": 2}`))
		w.must(err)
		for _, name := range []string{"pay/p", "book/p"} {
			same(w, "the code", harness.AwaitStatus(w, w.client, name, pawl.StatusManual).ErrorCode, statemachine.CodeUnexpected)
		}
		w.creditedOnce(nil)
	})
}

func TestANodeThatEndsItsTransactionParks(t *testing.T) {
	raw := func(statements ...string) func(*sqlx.Tx) error {
		return func(tx *sqlx.Tx) error {
			_, err := tx.ExecContext(t.Context(), statements[0])
			for _, statement := range statements[1:] {
				_, _ = tx.ExecContext(t.Context(), statement) // The node goes past an error here.
			}
			return err
		}
	}
	ways := []func(*sqlx.Tx) error{
		(*sqlx.Tx).Commit, (*sqlx.Tx).Rollback, raw("COMMIT"), raw("ROLLBACK"),
		raw("COMMIT", "BEGIN"), raw("COMMIT", "BEGIN", "DELETE FROM no_such_table"),
	}
	const (
		succeeds = iota
		fails
		isUnexpected
		sequels
	)
	onBothPools(t, func(w *world) {
		step := w.credit("a", func(_ context.Context, tx *sqlx.Tx, j *job) error {
			if err := ways[j.N/sequels](tx); err != nil || j.N%sequels != fails {
				return err
			}
			return errors.New("and then it failed")
		}).Expect(func(j *job) bool { return j.N%sequels != isUnexpected })
		w.pay(pawl.Saga(step.OnExhausted(pawl.ExhaustedRaise)).RetryPolicy(pawl.Policy{Attempts: 2, Delay: time.Millisecond}))
		w.booking(w.url).run()
		for n, id := range numbered("p", sequels*len(ways)) {
			_, err := w.client.Start(w.ctx, "pay", id, fmt.Appendf(nil, `{"n": %d}`, n))
			w.must(err)
			same(w, "the code of "+id, w.await(pawl.StatusManual, id).ErrorCode, statemachine.CodeTxEnded)
			w.ranOnce([]string{id}, "a")
		}
	})
}

func TestANodeThatCommitsAndThenTimesOutParks(t *testing.T) {
	onBothPools(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite itself rolls back to cut a statement short")
		}
		w.pay(w.credit("a", func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			_, err := tx.ExecContext(context.WithoutCancel(ctx), "COMMIT")
			<-ctx.Done()
			return errors.Join(err, ctx.Err())
		}).Timeout(time.Second))
		w.booking(w.url).run().start("p")
		same(w, "the code", w.await(pawl.StatusManual, "p").ErrorCode, statemachine.CodeTxEnded)
		w.creditedOnce([]string{"p"}, "a")
	})
}

func TestASwallowedErrorSpendsAnAttemptWhereItAbortsTheTransaction(t *testing.T) {
	onBothPools(t, func(w *world) {
		w.pay(w.credit("a", func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			_, _ = tx.ExecContext(ctx, "INSERT INTO ledger (entry) VALUES (NULL)")
			return nil
		}))
		w.booking(w.url).run().start("p")
		if !w.is("postgres") {
			w.await(pawl.StatusSucceeded, "p")
			w.creditedOnce([]string{"p"}, "a")
			return
		}
		same(w, "the attempts", []int{w.await(pawl.StatusManual, "p").RetryTimes, w.ran("p/a")}, []int{3, 3})
		w.creditedOnce(nil)
	})
}

// deadlocked runs two instances that lock two rows in opposite orders. The loser's error goes to react.
func (w *world) deadlocked(react func(context.Context, *sqlx.Tx, error) error) (loser *pawl.Instance) {
	if w.is("sqlite") {
		w.Skip("one writer can't deadlock")
	}
	w.exec("CREATE TABLE account (id INT PRIMARY KEY, n INT)")
	w.exec("INSERT INTO account VALUES (0, 0), (1, 0)")
	locked, lost := []*latch{w.latch(), w.latch()}, make(chan string, 16)
	flow := w.pay(w.credit("a", func(ctx context.Context, tx *sqlx.Tx, j *job) error {
		lock := tx.Rebind("UPDATE account SET n = n + 1 WHERE id = ?")
		_, err := tx.ExecContext(ctx, lock, j.N)
		locked[j.N].open()
		if err == nil {
			<-locked[1-j.N].opened
			_, err = tx.ExecContext(ctx, lock, 1-j.N)
		}
		if err == nil {
			return nil
		}
		lost <- bizID(ctx)
		return react(ctx, tx, err)
	}))
	store := w.bookingStore(w.url)
	store.DB().SetMaxOpenConns(4)
	w.host(store).run()
	other := map[string]string{"p-0": "p-1", "p-1": "p-0"}
	for n, id := range numbered("p", 2) {
		_, err := flow.Start(w.ctx, w.client, id, job{N: n})
		w.must(err)
	}
	id := harness.Receive(w, "a deadlock", lost)
	w.await(pawl.StatusSucceeded, other[id])
	return harness.Await(w, w.client, "pay/"+id, func(i *pawl.Instance) bool {
		return i.Status.Ended() || i.Status == pawl.StatusManual
	})
}

func TestADeadlockCostsNoAttempt(t *testing.T) {
	onBothPools(t, func(w *world) {
		w.deadlocked(func(_ context.Context, _ *sqlx.Tx, err error) error { return err })
		w.creditedOnce(numbered("p", 2), "a")
		w.storedOnce(numbered("p", 2), "a")
	})
}

func TestGoingOnAfterADeadlockNeverCreditsTwice(t *testing.T) {
	for name, tell := range map[string]bool{"swallowed": false, "returned late": true} {
		t.Run(name, func(t *testing.T) {
			onBothPools(t, func(w *world) {
				loser := w.deadlocked(func(ctx context.Context, tx *sqlx.Tx, deadlock error) error {
					_ = enter(ctx, tx, "stray")
					if tell {
						return deadlock
					}
					return nil
				})
				if w.is("postgres") {
					w.creditedOnce(numbered("p", 2), "a")
					return
				}
				same(w, "the code", loser.ErrorCode, statemachine.CodeTxEnded)
				same(w, "the strays", w.count("ledger WHERE entry = 'stray'"), 1)
				w.ranOnce([]string{loser.BizID}, "a")
			})
		})
	}
}

func TestACommitThatKeepsFailingSpendsAttempts(t *testing.T) {
	withLedgers(t, func(w *world) {
		w.pay(w.credit("a").RetryPolicy(pawl.Policy{Attempts: 1}))
		h := w.booking(w.url)
		h.store.around = func(method string, call func() error) error {
			if method == "CommitTx" {
				return errNetwork
			}
			return call()
		}
		h.run().start("p")
		w.await(pawl.StatusManual, "p")
		same(w, "the runs", w.ran("p/a"), 6)
		w.creditedOnce(nil)
	})
}

func TestATransactionThatBlocksTheHeartbeatTimesOut(t *testing.T) {
	withLedgers(t, func(w *world) {
		w.pay(w.credit("a", outside(w.latch().heed)).RetryPolicy(pawl.Policy{Attempts: 1}))
		store := w.ownStore(w.url)
		store.DB().SetMaxOpenConns(1)
		w.host(store, leasing(shortLease)).run().start("p")
		same(w, "the code", w.await(pawl.StatusManual, "p").ErrorCode, statemachine.CodeTimeout)
		w.creditedOnce(nil)
	})
}

func TestShutdownRollsBackAHandlerThatIgnoresIt(t *testing.T) {
	onBothPools(t, func(w *world) {
		hold, began := w.latch(), w.latch()
		var late sync.WaitGroup
		late.Add(1)
		w.pay(w.credit("a", once(func(ctx context.Context, tx *sqlx.Tx, _ *job) error {
			defer late.Done()
			began.open()
			<-hold.opened
			return enter(context.WithoutCancel(ctx), tx, "late")
		})))
		h := w.booking(w.url, graceless).run()
		h.start("p")
		harness.Receive(w, "the handler", began.opened)
		h.stop()
		hold.open()
		late.Wait()
		w.must(w.booking(w.url).RunDue(w.ctx, nil))
		w.creditedOnce([]string{"p"}, "a")
		w.storedOnce([]string{"p"}, "a")
	})
}

func TestARepairReachesATransactionThatAwaitsASlot(t *testing.T) {
	withLedgers(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("no repair can be stored beside a transaction")
		}
		hold := w.latch()
		w.pay(w.credit("a", outside(hold.heed)))
		store := w.ownStore(w.url)
		store.DB().SetMaxOpenConns(3) // which makes one slot
		h := w.host(store).run()
		h.start("first")
		w.awaitRuns("first/a", 1)
		h.start("paused", "cancelled")
		w.repair(statemachine.RepairPause, "paused")
		w.repair(statemachine.RepairCancel, "cancelled")
		w.await(pawl.StatusPaused, "paused")
		w.await(pawl.StatusCancelled, "cancelled")
		hold.open()
		w.await(pawl.StatusSucceeded, "first")
		h.awaitEmpty()
		w.creditedOnce([]string{"first"}, "a")
	})
}
