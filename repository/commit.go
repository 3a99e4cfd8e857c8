package repository

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A commit has two halves. update writes the instances' own rows, each only if it still has the revision that
// its change was made from: that revision is the fence. apply, in commit_related.go, then writes all that goes with
// those changes, with one statement for each table. A new instance has no fence, and goes through storeStarts and then apply.

// Commit stores changes of different instances, in one transaction. A change applies only if its row
// still has the revision in Fence. If the row has the change's own revision, it was committed before
// and nothing is repeated. Otherwise it is stale, and none of it is stored. See also [Change.Follows].
//
// On a server it waits a second for a lock, and then fails as [Blocked]. If a change starts children, it waits
// only as long as [Tables.Take] does, since it takes their business ids.
func (s *Tables) Commit(ctx context.Context, changes []*Change) (stale []bool, err error) {
	if len(changes) == 0 {
		return nil, nil
	}
	sorted := inLockOrder(changes)
	for i, c := range sorted[1:] {
		if c.Row.ID == sorted[i].Row.ID {
			return nil, fmt.Errorf("two changes of the instance %s %w together", c.Row.ID, ErrUnstorable)
		}
	}
	p := mediumWait
	if slices.ContainsFunc(changes, (*Change).takesKeys) {
		p = shortWait
	}

	// Nearly always every fence holds, so the rows are read only once a first try has come to nothing.
	tried := len(withoutOrphans(sorted)) < len(sorted)
	var revisions map[string]int64
	began := time.Now()
	err = s.transactOptimistically(ctx, p, func(ctx context.Context, q *session) (err error) {
		if tried || (q.UpdatesInsert && len(changes) > 1 && q.batch == nil) {
			revisions, _, err = q.commitChecked(ctx, sorted)
			return err
		}
		tried = true
		n, err := q.update(ctx, sorted)
		if err != nil {
			return err
		}
		if n < len(sorted) {
			return errRaced
		}
		return q.apply(ctx, sorted)
	})
	if err != nil {
		return nil, err
	}
	stale = make([]bool, len(changes))
	for i, c := range changes {
		stale[i] = revisions != nil && revisions[c.Row.ID] != c.Row.Revision
	}
	if counter := s.counter.Load(); counter != nil {
		(*counter).Committed(changes, stale, time.Since(began))
	}
	return stale, nil
}

// inLockOrder sorts a copy of changes by id. Two writers that locked rows in different orders would deadlock.
func inLockOrder(changes []*Change) []*Change {
	sorted := slices.Clone(changes)
	slices.SortFunc(sorted, compareIDs)
	return sorted
}

func compareIDs(a, b *Change) int { return strings.Compare(a.Row.ID, b.Row.ID) }

func (c *Change) takesKeys() bool {
	return len(c.Children) > 0 || slices.ContainsFunc(c.Events, func(e Event) bool { return e.SenderID != "" })
}

// commitChecked locks the rows, and stores the changes whose fences hold. It returns the revision that each row
// has afterwards, and how many it has stored.
func (q *session) commitChecked(ctx context.Context, changes []*Change) (revisions map[string]int64, stored int, err error) {
	revisions, err = q.revisions(ctx, idsOf(changes), ":lock")
	if err != nil {
		return nil, 0, err
	}
	current := withoutOrphans(slices.DeleteFunc(slices.Clone(changes), func(c *Change) bool {
		revision, ok := revisions[c.Row.ID]
		return !ok || revision != c.Fence
	}))
	for _, c := range current {
		revisions[c.Row.ID] = c.Row.Revision
	}
	if _, err := q.update(ctx, current); err != nil {
		return nil, 0, err
	}
	return revisions, len(current), q.apply(ctx, current)
}

// withoutOrphans leaves out the changes that follow one which isn't among them. They must be in lock order.
func withoutOrphans(changes []*Change) []*Change {
	orphaned := func(c *Change) bool {
		if c.Follows == nil {
			return false
		}
		i, found := slices.BinarySearchFunc(changes, c.Follows, compareIDs)
		return !found || changes[i] != c.Follows
	}
	if !slices.ContainsFunc(changes, orphaned) {
		return changes
	}
	return slices.DeleteFunc(slices.Clone(changes), orphaned)
}

// update writes the rows of changes, and counts those whose fences held.
func (q *session) update(ctx context.Context, changes []*Change) (int, error) {
	// SQLite rewrites the index of any column that is set. The servers skip a value that is the same,
	// so there one statement serves all the rows, and locks them in order.
	stepped := rows{Bulk: stepInstances}
	moved := rows{Bulk: moveInstances}
	together := !q.Embedded && slices.ContainsFunc(changes, func(c *Change) bool { return c.Moved })
	if together {
		moved.reserve(len(changes))
	} else {
		stepped.reserve(len(changes))
	}
	for _, c := range changes {
		if c.Moved || together {
			moved.addStep(q.codec, &c.Row)
			moved.addMove(&c.Row)
			moved.add(c.Fence)
		} else {
			stepped.addStep(q.codec, &c.Row)
			stepped.add(c.Fence)
		}
	}
	n, err := q.write(ctx, &stepped)
	if err != nil {
		return 0, err
	}
	m, err := q.write(ctx, &moved)
	return int(n + m), err
}

// Revision returns an instance's revision, or [ErrNotFound]. It locks the row, and so waits for a
// commit that is still under way: that settles one whose answer was lost.
func (s *Tables) Revision(ctx context.Context, id string) (int64, error) {
	var revision int64
	err := s.transact(ctx, longWait, func(ctx context.Context, q *session) error {
		row, err := first(selectRevisions.with(":lock").among(ctx, q, []string{id}))
		revision = row.revision
		return err
	})
	return revision, err
}

type idRevision struct {
	id       string
	revision int64
}

var selectRevisions = selection[idRevision]{
	`SELECT id, revision FROM pawl_instance [PRIMARY] WHERE id IN (?) ORDER BY id`,
	func(r *idRevision) []any { return []any{&r.id, &r.revision} },
}

// revisions returns the revisions of those instances that exist. Mode is :lock, :settled, or empty.
func (q *session) revisions(ctx context.Context, ids []string, mode string) (map[string]int64, error) {
	found, err := selectRevisions.with(mode).among(ctx, q, ids)
	revisions := make(map[string]int64, len(found))
	for _, r := range found {
		revisions[r.id] = r.revision
	}
	return revisions, err
}
