package repository

import (
	"context"
	"strconv"

	"github.com/pawlflow/pawl/statemachine"
)

// scheduleScope holds, in place of an id, when each schedule was first seen.
const scheduleScope = "schedule:"

// FirstSeen returns when any engine first asked this about a schedule, which is now if none has.
func (s *Store) FirstSeen(ctx context.Context, tenant, schedule string, now statemachine.Time) (statemachine.Time, error) {
	k := key{tenant, scheduleScope, schedule}
	var claims map[key]string
	err := s.transact(ctx, patient, func(ctx context.Context, q *session) error {
		claims = map[key]string{k: strconv.FormatInt(int64(now), 10)}
		_, err := q.claim(ctx, claims)
		return err
	})
	if err != nil {
		return 0, err
	}
	seen, err := strconv.ParseInt(claims[k], 10, 64)
	return statemachine.Time(seen), err
}
