package repository

import (
	"context"

	"github.com/pawlflow/pawl/statemachine"
)

// Population is how many unfinished instances are at one place.
type Population struct {
	Tenant  string              `json:"tenant"`
	Flow    string              `json:"flow"`
	Version int                 `json:"version"`
	Status  statemachine.Status `json:"status"`
	Node    string              `json:"node"`
	Count   int                 `json:"count"`
}

// statusNames returns the names of the statuses that are ends, or of those that aren't.
func statusNames(ended bool) []string {
	var names []string
	for _, status := range statemachine.Statuses() {
		if status.Ended() == ended {
			names = append(names, status.String())
		}
	}
	return names
}

// Populations counts a tenant's unfinished instances, or every tenant's if that is empty. It reads each
// of them, and none that has ended.
func (s *Store) Populations(ctx context.Context, tenant string) ([]Population, error) {
	where, args := `status IN (?)`, []any{statusNames(false)}
	if tenant != "" {
		where, args = where+` AND tenant = ?`, append(args, tenant)
	}
	return selection[Population]{
		`SELECT {tenant}, {flow}, version, status, {current_node}, COUNT(*) FROM pawl_instance [pawl_instance_status]
		WHERE ` + where + ` GROUP BY tenant, flow, version, status, current_node ORDER BY 1, 2, 3, 4, 5`,
		func(p *Population) []any {
			return []any{&p.Tenant, &p.Flow, &p.Version, (*statusName)(&p.Status), &p.Node, &p.Count}
		},
	}.view(ctx, s, args...)
}

// Overdue is a group of instances whose work is due, and that nobody has taken. Oldest is when the first
// fell due.
type Overdue struct {
	Backlog
	Status statemachine.Status
	Code   string
}

// Overdue groups a tenant's instances that have a row in one of lanes which was due before a time. It
// goes by the queue, so those that wait for later cost nothing.
func (s *Store) Overdue(ctx context.Context, tenant string, lanes []string, before statemachine.Time) ([]Overdue, error) {
	return selection[Overdue]{
		`SELECT {i.flow}, i.version, i.shape, {i.current_node}, COUNT(DISTINCT i.id), MIN(q.due_at), i.status, {i.error_code}
		FROM pawl_queue q [pawl_queue_due] CROSS JOIN pawl_instance i [PRIMARY]
		WHERE i.id = q.instance_id AND i.tenant = ? AND q.due_at < ? AND q.lane IN (?)
		GROUP BY i.flow, i.version, i.shape, i.current_node, i.status, i.error_code ORDER BY 5 DESC, 1, 2, 3, 4, 7, 8`,
		func(o *Overdue) []any { return append(backlogFields(&o.Backlog), (*statusName)(&o.Status), &o.Code) },
	}.viewAmong(ctx, s, lanes, tenant, int64(before))
}

// Abandoned groups a tenant's running instances whose engines have died.
func (s *Store) Abandoned(ctx context.Context, tenant string) ([]Backlog, error) {
	return selection[Backlog]{
		selectBacklog + ` AND owner NOT IN (SELECT id FROM pawl_engine WHERE expires_at > :now)` + backlogGroups, backlogFields,
	}.view(ctx, s, []string{statemachine.Running.String()}, tenant)
}
