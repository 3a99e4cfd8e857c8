package main

import (
	"errors"
	"testing"

	"github.com/pawlflow/pawl"
)

func Example() {
	main()
	// Output: 4500 - 950 + 499 shipping = 4049
}

func TestTotals(t *testing.T) {
	for name, c := range map[string]struct {
		quote Quote
		want  int64
	}{
		"shipping is free from 50.00":    {Quote{Lines: []Line{{2500, 2}}}, 5000},
		"a bad coupon takes nothing off": {Quote{Lines: []Line{{5000, 1}}, Coupon: "NOPE"}, 5000},
		"a coupon never pays the buyer":  {Quote{Lines: []Line{{100, 1}}, Coupon: "WELCOME"}, shippingFee},
	} {
		if err := quote.Run(t.Context(), &c.quote); err != nil || c.quote.Total != c.want {
			t.Errorf("%s: got %d, %v; want %d", name, c.quote.Total, err, c.want)
		}
	}
}

func TestAnEmptyCartHasNoPrice(t *testing.T) {
	err := quote.Run(t.Context(), &Quote{})
	if failure, ok := errors.AsType[*pawl.Error](err); !ok || failure.Code != "empty_cart" {
		t.Fatalf("got %v", err)
	}
}
