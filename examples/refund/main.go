// Refund is a saga over a ledger in Pawl's own database and a bank outside it. The bank pays one refund
// and refuses the other, whose debit is then undone.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/examples/internal/scratch"
)

const ledger = `
CREATE TABLE balance (merchant TEXT PRIMARY KEY, cents INTEGER NOT NULL);
INSERT INTO balance VALUES ('acme', 10000)`

var refund = newFlow(func(_ context.Context, p Payout) (string, error) {
	if p.Card == "closed-card" {
		return "", pawl.Business("card_closed", "the card's account is closed")
	}
	return "B-1", nil
})

func main() {
	if err := scratch.Run(refund, refundTwo); err != nil {
		log.Fatal(err)
	}
}

func refundTwo(ctx context.Context, engine *pawl.Engine, db *sqlx.DB) error {
	if _, err := db.ExecContext(ctx, ledger); err != nil {
		return err
	}
	for i, card := range []string{"good-card", "closed-card"} {
		id := fmt.Sprint("R-", i+1)
		if _, err := refund.Start(ctx, engine, id, Refund{Merchant: "acme", Card: card, Cents: 2500}); err != nil {
			return err
		}
		done, err := refund.Await(ctx, engine, id)
		switch failure, failed := errors.AsType[*pawl.Error](err); {
		case failed:
			fmt.Println(id, "failed:", failure.Code)
		case err != nil:
			return err
		default:
			fmt.Println(id, "paid:", done.Receipt)
		}
	}
	var cents int64
	if err := db.GetContext(ctx, &cents, `SELECT cents FROM balance`); err != nil {
		return err
	}
	fmt.Println("balance:", cents)
	return nil
}
