// Callback handles a provider's word that an order is paid: it grants the entitlement, redeems the
// coupon, takes the stock and sends a message. The provider delivers twice, and the work is done once.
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
	callback := newFlow(printingShop{})
	err := scratch.Run(callback, func(ctx context.Context, engine *pawl.Engine, _ *sqlx.DB) error {
		for range 2 {
			// The provider's id for the payment is the business id. Answer it as soon as Start returns.
			inst, err := callback.Start(ctx, engine, "alipay-2030010122001", Payment{OrderID: "O-1", PaidCents: 1999})
			if err != nil {
				return err
			}
			if _, err := callback.Await(ctx, engine, inst.BizID); err != nil {
				return err
			}
			fmt.Println("duplicate:", inst.Duplicate)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
}

// printingShop stands in for the real services.
type printingShop struct{}

func (printingShop) Order(context.Context, string) (Order, error) {
	return Order{User: "ann", SKU: "pro-year", Cents: 1999, Coupon: "WELCOME"}, nil
}

func (printingShop) Grant(_ context.Context, p *Payment) error {
	fmt.Println("grant", p.Order.SKU, "to", p.Order.User)
	return nil
}

func (printingShop) RedeemCoupon(_ context.Context, p *Payment) error {
	fmt.Println("redeem", p.Order.Coupon)
	return nil
}

func (printingShop) TakeStock(_ context.Context, p *Payment) error {
	fmt.Println("take one", p.Order.SKU)
	return nil
}

func (printingShop) Notify(_ context.Context, p *Payment) error {
	fmt.Println("thank", p.Order.User)
	return nil
}
