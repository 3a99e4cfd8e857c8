package repository

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pawlflow/pawl/statemachine"
)

// TaskQuery selects a page of one tenant's tasks, by the lists that [statemachine.TaskState.Lists] names.
type TaskQuery struct {
	Tenant string
	// A task must be on one of On, and on none of NotOn.
	On, NotOn []string
	// Newest puts the newest first, and not the oldest.
	Newest bool
	// Limit and Cursor are as in [Filter].
	Limit  int
	Cursor string
}

// TaskPage is a page of tasks.
type TaskPage struct {
	Tasks []*statemachine.TaskState
	// Total counts the tasks on all pages.
	Total      int
	NextCursor string
}

// Both the page and the total read only ranges of pawl_task_list's key, and probe it once for each entry
// and each list to leave out. So neither sees a task that is on none of the lists. The probe is a scalar
// subquery, which no planner turns into a join.
const fromListed = ` FROM pawl_task_list l [PRIMARY] WHERE l.tenant = ? AND
	(SELECT COUNT(*) FROM pawl_task_list n [PRIMARY] WHERE n.tenant = ? AND n.list_name IN (?) AND n.task_id = l.task_id) = 0`

var (
	countListed      = column[int](`SELECT COUNT(DISTINCT l.task_id)` + fromListed + ` AND l.list_name IN (?)`)
	selectListed     = column[string](`SELECT l.task_id` + fromListed + ` AND l.list_name = ?`)
	selectListedUp   = selectListed.with(`AND l.task_id > ? ORDER BY l.task_id LIMIT ?`)
	selectListedDown = selectListed.with(`AND l.task_id < ? ORDER BY l.task_id DESC LIMIT ?`)

	selectInstanceTasks = column[string](`SELECT id FROM pawl_task [pawl_task_instance] WHERE instance_id = ? ORDER BY serial_no DESC LIMIT ?`)
)

// Tasks returns a page of tasks and their total, from one snapshot.
func (s *Store) Tasks(ctx context.Context, query TaskQuery) (TaskPage, error) {
	if query.Cursor != "" && !IsID(query.Cursor) {
		return TaskPage{}, ErrBadCursor
	}
	if len(query.On) == 0 || !storable(slices.Concat(query.On, query.NotOn, []string{query.Tenant})...) {
		return TaskPage{}, nil
	}
	// SQL has no empty list, and no list has the empty name.
	tenant, limit, notOn := query.Tenant, pageSize(query.Limit), append([]string{""}, query.NotOn...)
	ordered, from, order := selectListedUp, query.Cursor, strings.Compare
	if query.Newest {
		ordered, from, order = selectListedDown, cmp.Or(from, afterAllIDs), func(a, b string) int { return strings.Compare(b, a) }
	}
	return view(ctx, s, snapshot, func(ctx context.Context, q *session) (page TaskPage, err error) {
		if page.Total, err = first(countListed.all(ctx, q, tenant, tenant, notOn, query.On)); err != nil {
			return page, err
		}
		found, err := ordered.each(ctx, q, len(query.On), func(i int) []any { return []any{tenant, tenant, notOn, query.On[i], from, limit + 1} })
		if err != nil {
			return page, err
		}
		ids := slices.Concat(found...)
		slices.SortFunc(ids, order)
		if ids = slices.Compact(ids); len(ids) > limit {
			ids, page.NextCursor = ids[:limit], ids[limit-1]
		}
		page.Tasks, err = q.tasks(ctx, ids)
		return page, err
	})
}

// InstanceTasks returns the newest [MaxLimit] tasks of an instance, newest first. Its id must come from
// a query that was scoped to a tenant.
func (s *Store) InstanceTasks(ctx context.Context, instanceID string) ([]*statemachine.TaskState, error) {
	return view(ctx, s, snapshot, func(ctx context.Context, q *session) ([]*statemachine.TaskState, error) {
		ids, err := selectInstanceTasks.all(ctx, q, instanceID, MaxLimit)
		if err != nil {
			return nil, err
		}
		return q.tasks(ctx, ids)
	})
}

// tasks returns the tasks with those ids, in that order.
func (q *session) tasks(ctx context.Context, ids []string) ([]*statemachine.TaskState, error) {
	found, err := selectTasks.among(ctx, q, ids)
	if err != nil {
		return nil, err
	}
	tasks := make([]*statemachine.TaskState, len(found))
	for i, row := range found {
		if tasks[i], err = row.task(); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(tasks, func(a, b *statemachine.TaskState) int { return slices.Index(ids, a.ID) - slices.Index(ids, b.ID) })
	return tasks, nil
}
