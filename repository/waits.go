package repository

import (
	"context"
	"strings"

	"github.com/pawlflow/pawl/statemachine"
)

// WaitsOf returns an instance's open waits, for when its state can't say. No index serves that, so it
// reads all of the tenant's.
func (s *Store) WaitsOf(ctx context.Context, tenant, id string) ([]statemachine.Wait, error) {
	waits, err := selection[statemachine.Wait]{
		`SELECT {name}, {event_key}, visit FROM pawl_wait [PRIMARY] WHERE tenant = ? AND instance_id = ?`,
		func(w *statemachine.Wait) []any { return []any{&w.Name, &w.Key, &w.Visit} },
	}.view(ctx, s, tenant, id)
	for i := range waits {
		waits[i].Name, waits[i].Turn = strings.CutPrefix(waits[i].Name, turnPrefix)
	}
	return waits, err
}
