package auth

import (
	"context"

	"github.com/pawlflow/pawl"
)

// AllowsCallback reports whether an identity may view a callback of its tenant. It asks about each thing
// that the callback set off, since its body is their data. An unmatched one could become anything, so the
// empty resource stands for it.
func (g Guard) AllowsCallback(ctx context.Context, who Identity, callback *pawl.Callback) (bool, error) {
	if len(callback.Results) == 0 {
		return g.Allows(ctx, who, View, Resource{})
	}
	for _, r := range callback.Results {
		allowed, err := g.Allows(ctx, who, View, Resource{Flow: r.Flow, BizID: r.BizID, Event: r.Event, Key: r.Key})
		if !allowed {
			return false, err
		}
	}
	return true, nil
}
