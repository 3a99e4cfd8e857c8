package repository

import (
	"context"

	"github.com/pawlflow/pawl/statemachine"
)

// Head returns the instance that the line for an order key is waiting on: the key's holder, or else the
// first in line. Only its ID, Status, CurrentNode and ErrorCode are set. An empty line is [ErrNotFound].
func (s *Store) Head(ctx context.Context, tenant string, turn statemachine.Wait) (Instance, error) {
	line := topic(tenant, turn)
	return view(ctx, s, snapshot, func(ctx context.Context, q *session) (Instance, error) {
		holders, err := q.holders(ctx, []key{line}, "")
		id := holders[line]
		if err == nil && id == "" {
			id, err = first(selectFirstInLine.all(ctx, q, line.args()...))
		}
		if err != nil {
			return Instance{}, err
		}
		return first(selection[Instance]{
			`SELECT id, status, {current_node}, {error_code}` + byID,
			func(r *Instance) []any { return []any{&r.ID, (*statusName)(&r.Status), &r.CurrentNode, &r.ErrorCode} },
		}.among(ctx, q, []string{id}))
	})
}
