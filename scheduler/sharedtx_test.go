package scheduler_test

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/internal/catalog"
	"github.com/pawlflow/pawl/test/harness"
)

const enterBizID = `call: sql, with: {query: "INSERT INTO ledger (entry) VALUES (?)", args: ["${instance.biz_id}/sql"]}`

// sharing returns a host that isn't running yet, with instances that all wait at one step, "sql". They are
// claimed together once it runs, and so share a transaction.
func (w *world) sharing(step string, ids ...string) *host {
	w.client = harness.New(w, w.store)
	h := w.host(w.store)
	text := "{flow: pay, steps: [{id: sql, retry: {attempts: 2, delay: 1ms}, " + step + "}]}"
	w.must(h.catalog.Reload(w.ctx, catalog.File{Name: "pay.yaml", Text: []byte(text)}))
	h.start(ids...)
	return h
}

func (w *world) awaitAllSettled(n int) {
	harness.Eventually(w, "every instance to end or park", func() bool {
		return w.count("pawl_instance WHERE status IN ('succeeded', 'manual')") == n
	})
}

func TestSQLStepsShareATransaction(t *testing.T) {
	onBothPools(t, func(w *world) {
		ids := numbered("p", 40)
		h := w.sharing(enterBizID, ids...)
		h.run()
		// On a busy machine a statement can be slow enough to stop the sharing for a while.
		harness.Eventually(w, "a commit to be shared", func() bool {
			w.await(pawl.StatusSucceeded, ids...)
			if h.store.sharedCommits.Load() > 0 {
				return true
			}
			more := numbered(fmt.Sprint("after-", len(ids), "-"), 10)
			h.start(more...)
			ids = append(ids, more...)
			return false
		})
		w.creditedOnce(ids, "sql")
		w.storedOnce(ids, "sql")
	})
}

func TestAFaultInASharedTransactionCostsOnlyItsOwnCall(t *testing.T) {
	for name, fault := range map[string]struct {
		step     string
		attempts []string
	}{
		"an unmet expect":    {enterBizID + `, expect: 'instance.biz_id != "p-bad"'`, []string{"unexpected", "unexpected"}},
		"a failed statement": {`call: sql, with: {query: "INSERT INTO ledger (entry) VALUES (NULLIF(?, 'p-bad/sql'))", args: ["${instance.biz_id}/sql"]}`, []string{"error", "error"}},
		"a failed result":    {enterBizID + `, result: {n: '${instance.biz_id == "p-bad" ? decimal(instance.biz_id) : 1}'}`, []string{"expression"}},
	} {
		t.Run(name, func(t *testing.T) {
			onBothPools(t, func(w *world) {
				innocent := slices.Concat(numbered("a", 10), numbered("z", 10))
				w.sharing(fault.step, append([]string{"p-bad"}, innocent...)...).run()
				w.await(pawl.StatusSucceeded, innocent...)
				w.await(pawl.StatusManual, "p-bad")
				w.creditedOnce(innocent, "sql")
				w.storedOnce(innocent, "sql")
				same(w, "the faulty call's attempts", w.attempts()["p-bad/sql"], fault.attempts)
			})
		})
	}
}

func TestSharedDebitsNeverOverdraw(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.exec("CREATE TABLE account (id INT PRIMARY KEY, cents INT NOT NULL)")
		w.exec("INSERT INTO account VALUES (1, 12)")
		const debit = `call: sql, with: {query: "UPDATE account SET cents = cents - 1 WHERE id = 1 AND cents > 0"}, expect: result.affected == 1`
		w.sharing(debit, numbered("p", 20)...).run()
		w.awaitAllSettled(20)
		same(w, "debits", w.count("pawl_instance WHERE status = 'succeeded'"), 12)
		same(w, "empty accounts", w.count("account WHERE cents = 0"), 1)
	})
}

func TestASharedTransactionCountsOnceThoughItsCommitGoesWrong(t *testing.T) {
	for name, mishap := range map[string]func(w *world, commit func() error) error{
		"a lost commit": func(*world, func() error) error { return errNetwork },
		"a lost answer": func(_ *world, commit func() error) error { return errors.Join(commit(), errNetwork) },
		"a stale member": func(w *world, commit func() error) error {
			if !w.is("sqlite") { // There, the open transaction keeps every other writer out.
				w.exec("UPDATE pawl_instance SET revision = revision + 1, owner = NULL, status = 'manual' WHERE biz_id = 'a'")
			}
			return commit()
		},
	} {
		t.Run(name, func(t *testing.T) {
			onBothPools(t, func(w *world) {
				ids := numbered("p", 20)
				h := w.sharing(enterBizID, append([]string{"a"}, ids...)...)
				var happened atomic.Bool
				h.store.around = func(method string, call func() error) error {
					if method != "CommitTx" || happened.Swap(true) {
						return call()
					}
					return mishap(w, call)
				}
				h.run()
				w.awaitAllSettled(len(ids) + 1)
				if w.get("a").Status == pawl.StatusSucceeded {
					ids = append(ids, "a")
				}
				w.creditedOnce(ids, "sql")
				w.storedOnce(ids, "sql")
			})
		})
	}
}

func TestALockedRowLetsTheOthersOfASharedTransactionFinish(t *testing.T) {
	inEachWorld(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite has no row locks")
		}
		w.exec("CREATE TABLE account (id VARCHAR(16) PRIMARY KEY, cents INT NOT NULL)")
		innocent := slices.Concat(numbered("a", 10), numbered("z", 10))
		all := append([]string{"locked"}, innocent...)
		for _, id := range all {
			w.exec(fmt.Sprintf("INSERT INTO account VALUES ('%s', 0)", id))
		}
		lock, err := w.store.DB().BeginTx(w.ctx, nil)
		w.must(err)
		defer lock.Rollback()
		_, err = lock.ExecContext(w.ctx, "UPDATE account SET cents = 1 WHERE id = 'locked'")
		w.must(err)

		w.sharing(`call: sql, with: {query: "UPDATE account SET cents = cents + 1 WHERE id = ?", args: ["${instance.biz_id}"]}`, all...).run()
		w.await(pawl.StatusSucceeded, innocent...)
		w.must(lock.Rollback())
		w.await(pawl.StatusSucceeded, "locked")
		same(w, "accounts credited once", w.count("account WHERE cents = 1"), len(all))
		w.storedOnce(all, "sql")
	})
}

func TestASharedRollbackThatLeavesWritesRepeatsNone(t *testing.T) {
	inEachWorld(t, func(w *world) {
		if !w.is("mysql") {
			w.Skip("every table has transactions")
		}
		w.exec("CREATE TABLE ledger (entry VARCHAR(64) NOT NULL) ENGINE = MyISAM")
		ids := append(numbered("p", 10), "bad")
		w.sharing(enterBizID+`, expect: 'instance.biz_id != "bad"'`, ids...).run()
		w.awaitAllSettled(len(ids))
		w.creditedOnce(ids, "sql")
		same(w, "the faulty call's attempts", w.attempts()["bad/sql"], []string{"tx_ended"})
	})
}

func TestASharedStatementKeepsTheTypesOfItsOwnArguments(t *testing.T) {
	inEachWorld(t, func(w *world) {
		w.exec("CREATE TABLE account (id VARCHAR(16) PRIMARY KEY, cents INT NOT NULL)")
		w.exec("INSERT INTO account VALUES ('5', 0), ('7', 0), ('007', 0)")
		// The first call passes a number. If the second's text were read as one, it would match 007 too.
		w.sharing(`call: sql, with: {query: "UPDATE account SET cents = cents + 1 WHERE id = ?", `+
			`args: ['${instance.biz_id == "5" ? 5 : instance.biz_id}']}`, "5", "7").run()
		w.await(pawl.StatusSucceeded, "5", "7")
		same(w, "accounts credited", w.count("account WHERE cents = 1"), 2)
	})
}

func TestASharedStatementThatHidesALockTimeoutIsNotCommitted(t *testing.T) {
	inEachWorld(t, func(w *world) {
		if w.is("sqlite") {
			w.Skip("SQLite has no row locks")
		}
		w.exec("CREATE TABLE account (id VARCHAR(16) PRIMARY KEY, cents INT NOT NULL)")
		w.exec("INSERT INTO account VALUES ('locked', 0), ('other', 0)")
		if w.is("mysql") {
			w.exec(`CREATE FUNCTION credit(who VARCHAR(16)) RETURNS INT DETERMINISTIC BEGIN
				DECLARE EXIT HANDLER FOR SQLEXCEPTION RETURN 0;
				UPDATE account SET cents = cents + 1 WHERE id = who; RETURN 1; END`)
		} else {
			w.exec(`CREATE FUNCTION credit(who text) RETURNS int LANGUAGE plpgsql AS $$ BEGIN
				UPDATE account SET cents = cents + 1 WHERE id = who; RETURN 1;
				EXCEPTION WHEN OTHERS THEN RETURN 0; END $$`)
		}
		lock, err := w.store.DB().BeginTx(w.ctx, nil)
		w.must(err)
		defer lock.Rollback()
		_, err = lock.ExecContext(w.ctx, "UPDATE account SET cents = 1 WHERE id = 'locked'")
		w.must(err)

		w.sharing(`call: sql, with: {query: "SELECT credit(?) AS done", args: ["${instance.biz_id}"]}`, "locked", "other").run()
		w.await(pawl.StatusSucceeded, "other")
		w.must(lock.Rollback())
		w.await(pawl.StatusSucceeded, "locked")
		same(w, "accounts credited once", w.count("account WHERE cents = 1"), 2)
	})
}
