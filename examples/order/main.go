// Order waits 30 minutes for payment, by the provider's callback or by asking it every minute, and
// otherwise closes the order. Here the callback comes; the tests play out the rest on a fake clock.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/examples/internal/scratch"
)

func main() {
	order := newFlow(printingServices{})
	err := scratch.Run(order, func(ctx context.Context, engine *pawl.Engine, _ *sqlx.DB) error {
		if _, err := order.Start(ctx, engine, "O-1", Order{ID: "O-1"}); err != nil {
			return err
		}
		// This belongs in the handler of the provider's callback. The id makes a redelivery harmless.
		if err := Paid.Send(ctx, engine, "O-1", Trade{No: "T-77"}, pawl.EventID("T-77")); err != nil {
			return err
		}
		_, err := order.Await(ctx, engine, "O-1")
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
}

// printingServices stands in for the shop, and for a provider that has seen no payment.
type printingServices struct{}

func (printingServices) Query(context.Context, string) (Trade, error) { return Trade{}, nil }

func (printingServices) CloseTrade(_ context.Context, o *Order) error {
	fmt.Println("close the trade of", o.ID)
	return nil
}

func (printingServices) Fulfil(_ context.Context, o *Order) error {
	fmt.Println("fulfil", o.ID, "paid by", o.TradeNo)
	return nil
}

func (printingServices) Close(_ context.Context, o *Order) error {
	fmt.Println("close", o.ID)
	return nil
}
