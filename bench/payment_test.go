package bench

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/test/testdb"
)

// BenchmarkPayment times the flows that payments are made of, beside what their parts cost.
//
// P is the plain five-step rate, and B the rate of the ledger's transaction alone in bare SQL. Both together
// allow 1 / (1/P + 1/B). A flow with a ledger is given as a share of that, and any other as a share of P.
//
//	go test -run '^$' -benchtime 1x -bench Payment -span 3s
func BenchmarkPayment(b *testing.B) {
	for _, kind := range databases {
		b.Run(kind, func(b *testing.B) {
			s := newSite(b, kind)
			for _, c := range paymentCases() {
				b.Run(c.name, func(b *testing.B) { s.report(b, c) })
			}
		})
	}
}

const (
	accounts = 1000
	// bareConnections is how many transactional steps an engine runs at once.
	bareConnections = 16

	addEntry  = "INSERT INTO entry (order_id, account, cents) VALUES (?, ?, ?)"
	addCredit = "UPDATE account SET cents = cents + ? WHERE id = ?"

	// ledgerSteps are those statements as the first steps of a flow file.
	ledgerSteps = `
  {id: entry, call: sql, with: {query: "` + addEntry + `", args: ["${data.order}", "${data.account}", "${data.amount}"]}},
  {id: credit, call: sql, with: {query: "` + addCredit + `", args: ["${data.amount}", "${data.account}"]}, expect: result.affected == 1},
  `
)

func paymentCases() []wideCase {
	bare := wideCase{name: "bare", children: -1, open: func(r *rig) feed { return openBareLedger(r, accounts) }}
	bareHot := wideCase{name: "bare-hot", children: -1, open: func(r *rig) feed { return openBareLedger(r, 1) }}
	return []wideCase{
		plain,
		bare,
		{name: "dotx", calls: nodes - 1, beside: &plain, plus: &bare, open: openLedgerInGo},
		{name: "sql", calls: 1, beside: &plain, plus: &bare, open: func(r *rig) feed { return openLedgerInFile(r, accounts) }},
		bareHot,
		{name: "sql-hot", calls: 1, beside: &plain, plus: &bareHot, open: func(r *rig) feed { return openLedgerInFile(r, 1) }},
		{name: "child", calls: nodes, children: 1, beside: &plain, open: openWithChild},
		{name: "event", calls: nodes - 1, beside: &plain, open: openWithEvent},
		{name: "sql-1ms-away", calls: 1, open: func(r *rig) feed {
			r.moveAway()
			return openLedgerInFile(r, accounts)
		}},
		{name: "sql-4-engines", calls: 1, open: func(r *rig) feed { return openLedgerOnEngines(r, accounts, 4) }},
	}
}

// ledger is the two statements of a payment's transaction, with the database's placeholders.
type ledger struct {
	addEntry, addCredit string
	accounts            int
}

// newLedger makes the tables afresh, and has the books checked when the case is over.
func (r *rig) newLedger(accounts int) ledger {
	r.exec("DROP TABLE IF EXISTS entry")
	r.exec("DROP TABLE IF EXISTS account")
	r.exec("CREATE TABLE entry (order_id VARCHAR(64) PRIMARY KEY, account VARCHAR(16) NOT NULL, cents BIGINT NOT NULL)")
	r.exec("CREATE TABLE account (id VARCHAR(16) PRIMARY KEY, cents BIGINT NOT NULL)")
	r.exec("INSERT INTO account (id, cents) VALUES " + repeat(accounts, "('acct-#', 0)"))
	r.checks = append(r.checks, func(started int) {
		r.expect("ledger entries", r.count("SELECT COUNT(*) FROM entry"), started)
		r.expect("cents in the accounts", r.count("SELECT SUM(cents) FROM account"), started*int(newPayment("").Amount))
	})
	driver, _ := testdb.Driver(r.b, r.url)
	marks := sqlx.BindType(driver)
	return ledger{addEntry: sqlx.Rebind(marks, addEntry), addCredit: sqlx.Rebind(marks, addCredit), accounts: accounts}
}

// newPayment returns a payment to a random account.
func (l ledger) newPayment(bizID string) payment {
	p := newPayment(bizID)
	p.Account = fmt.Sprint("acct-", rand.IntN(l.accounts))
	return p
}

func (l ledger) book(ctx context.Context, tx *sql.Tx, p *payment) error {
	if _, err := tx.ExecContext(ctx, l.addEntry, p.Order, p.Account, p.Amount); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, l.addCredit, p.Amount, p.Account)
	return err
}

func openBareLedger(r *rig, accounts int) feed {
	books := r.newLedger(accounts)
	s := openBare(r.b, r.kind, r.url, bareConnections)
	r.closers = append(r.closers, func() { check(r.b, s.db.Close()) })
	return r.each(func(ctx context.Context, bizID string) error {
		p := books.newPayment(bizID)
		return s.transact(ctx, func(tx *sql.Tx) error { return books.book(ctx, tx, &p) })
	})
}

// fiveStepsWith returns the plain flow with another step in the middle.
func fiveStepsWith(middle step, t *tally) *pawl.Flow[payment] {
	steps := numbered(nodes, func(id string) step { return pawl.Do(id, noOp(t)) })
	steps[nodes/2] = middle
	return pawl.NewFlow("pay", steps...)
}

func openLedgerInGo(r *rig) feed {
	books := r.newLedger(accounts)
	if r.kind == testdb.MySQL || r.kind == testdb.MariaDB {
		r.url += "?interpolateParams=true" // The bare transaction sends the same statements this way too.
	}
	book := pawl.DoTx("book", func(ctx context.Context, tx *sqlx.Tx, p *payment) error { return books.book(ctx, tx.Tx, p) })
	flow := fiveStepsWith(book, r.tally)
	engine := r.engine(pawl.Flows(flow))
	return r.each(func(ctx context.Context, bizID string) error {
		_, err := flow.Start(ctx, engine, bizID, books.newPayment(bizID))
		return err
	})
}

func openLedgerInFile(r *rig, accounts int) feed { return openLedgerOnEngines(r, accounts, 1) }

func openLedgerOnEngines(r *rig, accounts, engines int) feed {
	books := r.newLedger(accounts)
	for range engines {
		r.fileEngine(ledgerSteps + "{id: last, call: no-op}")
	}
	return r.each(func(ctx context.Context, bizID string) error {
		data, err := json.Marshal(books.newPayment(bizID))
		if err != nil {
			return err
		}
		_, err = r.engines[rand.IntN(engines)].Start(ctx, "pay", bizID, data)
		return err
	})
}

func openWithChild(r *rig) feed {
	child := pawl.NewFlow("child", pawl.Do("work", noOp(r.tally)))
	run := pawl.Run("run", child, func(p *payment) payment { return *p }, nil)
	return r.goFlow(fiveStepsWith(run, r.tally))
}

func openWithEvent(r *rig) feed {
	flow := fiveStepsWith(pawl.Wait[payment]("wait", settled, nil), r.tally)
	engine := r.engine(pawl.Flows(flow))
	start := startOn(engine, flow)
	return r.each(func(ctx context.Context, bizID string) error {
		if err := start(ctx, bizID); err != nil {
			return err
		}
		return settled.Send(ctx, engine, bizID, 1)
	})
}
