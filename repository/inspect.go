package repository

import (
	"context"

	"github.com/pawlflow/pawl/statemachine"
)

// Find returns the id of the instance with a business id, even if it has been purged, or [ErrNotFound].
func (s *Store) Find(ctx context.Context, tenant, flow, bizID string) (string, error) {
	if !storable(tenant, flow, bizID) {
		return "", ErrNotFound
	}
	k := businessKey(tenant, flow, bizID)
	held, err := first(selectKeys.viewAmong(ctx, s, []string{k.text}, k.tenant, k.scope))
	return held.id, err
}

// Get returns an instance as [Store.Load] does, or [ErrNotFound] if the tenant has none with that id.
func (s *Store) Get(ctx context.Context, tenant, id string) (*Stored, error) {
	if !storable(id) {
		return nil, ErrNotFound
	}
	stored, err := first(s.Load(ctx, []string{id}))
	if err == nil && stored.Tenant != tenant {
		return nil, ErrNotFound
	}
	return stored, err
}

// Statuses returns the status of each instance that exists, by its id. The ids must come from a query
// that was scoped to a tenant.
func (s *Store) Statuses(ctx context.Context, ids []string) (map[string]statemachine.Status, error) {
	found, err := selection[Instance]{
		`SELECT id, status` + byID, func(r *Instance) []any { return []any{&r.ID, (*statusName)(&r.Status)} },
	}.viewAmong(ctx, s, ids)
	if err != nil {
		return nil, err
	}
	statuses := make(map[string]statemachine.Status, len(found))
	for i := range found {
		statuses[found[i].ID] = found[i].Status
	}
	return statuses, nil
}

// History returns up to limit entries of an instance that follow afterSeq, oldest first. The id must
// come from a query that was scoped to a tenant.
func (s *Store) History(ctx context.Context, id string, afterSeq int64, limit int) ([]Entry, error) {
	return selectHistory.with(`AND seq > ? ORDER BY seq LIMIT ?`).view(ctx, s, id, afterSeq, max(limit, 0))
}

var selectHistory = selection[Entry]{
	`SELECT seq, recorded_at, kind, {step}, attempt, micros, {error_code}, {error_message}, {detail}
	FROM pawl_history [PRIMARY] WHERE instance_id = ?`,
	func(e *Entry) []any {
		return []any{&e.Seq, &e.At, &e.Kind, &e.Step, &e.Attempt, &e.Micros, &e.ErrorCode, &e.ErrorMessage, &e.Detail}
	},
}

// Trouble is a group of instances that are parked or retrying for the same reason.
type Trouble struct {
	Flow   string
	Node   string
	Code   string
	Status statemachine.Status
	Count  int
	// Oldest is the earliest time at which one of them was last written.
	Oldest statemachine.Time
	// Message is the error message of one of them.
	Message string
	// Attempts is the most that one of them has failed.
	Attempts int
}

// Stuck returns a tenant's manual and retrying instances in groups, the largest first.
func (s *Store) Stuck(ctx context.Context, tenant string) ([]Trouble, error) {
	return selection[Trouble]{
		`SELECT {flow}, {current_node}, {error_code}, status, COUNT(*), MIN(updated_at), {MAX(error_message)}, MAX(retry_times)
		FROM pawl_instance [pawl_instance_status] WHERE status IN (?, ?) AND tenant = ?
		GROUP BY flow, current_node, error_code, status ORDER BY 5 DESC, 1, 2, 3, 4`,
		func(t *Trouble) []any {
			return []any{&t.Flow, &t.Node, &t.Code, (*statusName)(&t.Status), &t.Count, &t.Oldest, &t.Message, &t.Attempts}
		},
	}.view(ctx, s, statemachine.Manual.String(), statemachine.Retrying.String(), tenant)
}

// Backlog is a group of instances that need an engine at the same node.
type Backlog struct {
	Flow    string
	Version int
	Shape   string
	Node    string
	Count   int
	// Oldest is the earliest time at which one of them was last written.
	Oldest statemachine.Time
}

// Backlog returns a tenant's pending and running instances in groups, the largest first.
func (s *Store) Backlog(ctx context.Context, tenant string) ([]Backlog, error) {
	return selection[Backlog]{selectBacklog + backlogGroups, backlogFields}.
		view(ctx, s, []string{statemachine.Pending.String(), statemachine.Running.String()}, tenant)
}

const (
	selectBacklog = `SELECT {flow}, version, shape, {current_node}, COUNT(*), MIN(updated_at)
		FROM pawl_instance [pawl_instance_status] WHERE status IN (?) AND tenant = ?`
	backlogGroups = ` GROUP BY flow, version, shape, current_node ORDER BY 5 DESC, 1, 2, 3, 4`
)

func backlogFields(b *Backlog) []any {
	return []any{&b.Flow, &b.Version, &b.Shape, &b.Node, &b.Count, &b.Oldest}
}
