package faults

import (
	"context"
	"testing"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/test/harness"
)

func TestAStepThatEndedItsTransactionSaysHowToSettleIt(t *testing.T) {
	commit := pawl.DoTx("debit", func(_ context.Context, tx *sqlx.Tx, _ *struct{}) error { return tx.Commit() })
	each(t, func(w *world) {
		e := w.NewEngine(pawl.Flows(pawl.NewFlow("pay", commit)))
		w.Start(e, "pay/p", `{}`)
		w.Check(e.RunDue(w.Ctx))
		in := harness.Must(w.Admin.Trusted(tenant).Inspect(w.Ctx, "pay/p"))
		w.WantText(in.Why, "(tx_ended)", "look at your tables", "skip", "retry with repeat")
	})
}
