// Quote prices a cart with a flow that runs in its caller: there is no engine and no database.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/pawlflow/pawl"
)

var quote = newFlow(func(_ context.Context, code string) (int64, error) {
	if code != "WELCOME" {
		return 0, pawl.Business("bad_coupon", "there is no such coupon")
	}
	return 500, nil
})

func main() {
	q := Quote{Lines: []Line{{Price: 1999, Quantity: 2}, {Price: 502, Quantity: 1}}, Member: true, Coupon: "WELCOME"}
	if err := quote.Run(context.Background(), &q); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d - %d + %d shipping = %d\n", q.Subtotal, q.Discount, q.Shipping, q.Total)
}
