package main

import (
	"context"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
)

// Refund pays a buyer back out of a merchant's balance.
type Refund struct {
	Merchant string `json:"merchant"`
	Card     string `json:"card"`
	Cents    int64  `json:"cents"`
	Receipt  string `json:"receipt,omitempty"`
}

// Payout is a request to the bank.
type Payout struct {
	Card  string `json:"card"`
	Cents int64  `json:"cents"`
}

// Bank pays out, and returns a receipt. It passes [pawl.IdempotencyKey] on, so a retry pays nothing twice.
type Bank func(context.Context, Payout) (string, error)

func (r *Refund) payout() Payout            { return Payout{Card: r.Card, Cents: r.Cents} }
func (r *Refund) setReceipt(receipt string) { r.Receipt = receipt }

// newFlow returns the refund. If the bank refuses, the debit is undone. If the bank never answers, the
// instance parks and nothing is undone, since the money may have gone.
func newFlow(bank Bank) *pawl.Flow[Refund] {
	return pawl.NewFlow("refund",
		pawl.Saga(
			pawl.DoTx("debit", debit).Undo(pawl.DoTx("credit", credit)),
			pawl.Call("pay", bank, (*Refund).payout, (*Refund).setReceipt),
		),
	)
}

// debit commits together with the instance's progress, so it needs no idempotency key.
func debit(ctx context.Context, tx *sqlx.Tx, r *Refund) error {
	result, err := tx.ExecContext(ctx,
		tx.Rebind(`UPDATE balance SET cents = cents - ? WHERE merchant = ? AND cents >= ?`), r.Cents, r.Merchant, r.Cents)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		return pawl.Business("insufficient_funds", "the merchant's balance is too low")
	}
	return err
}

func credit(ctx context.Context, tx *sqlx.Tx, r *Refund) error {
	_, err := tx.ExecContext(ctx, tx.Rebind(`UPDATE balance SET cents = cents + ? WHERE merchant = ?`), r.Cents, r.Merchant)
	return err
}
