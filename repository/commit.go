package repository

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A commit has two halves. update writes the instances' own rows, each only if it still has the revision that
// its change was made from: that revision is the fence. apply then writes all that goes with those changes, with
// one statement for each table. A new instance has no fence, and goes through storeStarts and then apply.

// Commit stores changes of different instances, in one transaction. A change applies only if its row
// still has the revision in Fence. If the row has the change's own revision, it was committed before
// and nothing is repeated. Otherwise it is stale, and none of it is stored.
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
	var (
		tried bool
		found map[string]int64
	)
	began := time.Now()
	err = s.transactOptimistically(ctx, p, func(ctx context.Context, q *session) (err error) {
		if tried || (q.UpdatesIgnoreFence && len(changes) > 1 && q.batch == nil) {
			found, err = q.commitChecked(ctx, sorted)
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
	if found != nil {
		for i, c := range changes {
			revision, ok := found[c.Row.ID]
			stale[i] = !ok || (revision != c.Fence && revision != c.Row.Revision)
		}
	}
	if counter := s.counter.Load(); counter != nil {
		(*counter).Committed(changes, stale, time.Since(began))
	}
	return stale, nil
}

// inLockOrder sorts a copy of changes by id. Two writers that locked rows in different orders would deadlock.
func inLockOrder(changes []*Change) []*Change {
	sorted := slices.Clone(changes)
	slices.SortFunc(sorted, func(a, b *Change) int { return strings.Compare(a.Row.ID, b.Row.ID) })
	return sorted
}

func (c *Change) takesKeys() bool {
	return len(c.Children) > 0 || slices.ContainsFunc(c.Events, func(e Event) bool { return e.SenderID != "" })
}

// commitChecked locks the rows, stores the changes whose fences hold, and returns the revisions it found.
func (q *session) commitChecked(ctx context.Context, changes []*Change) (map[string]int64, error) {
	found, err := q.revisions(ctx, idsOf(changes), ":lock")
	if err != nil {
		return nil, err
	}
	current := slices.DeleteFunc(slices.Clone(changes), func(c *Change) bool {
		revision, ok := found[c.Row.ID]
		return !ok || revision != c.Fence
	})
	if _, err := q.update(ctx, current); err != nil {
		return nil, err
	}
	return found, q.apply(ctx, current)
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

// relatedRows is what a batch of changes writes beside the instances' own rows.
type relatedRows struct {
	codec codec

	history, dropParts, addParts, dequeue, enqueue rows
	openWaits, closeWaits, freeOrderKeys, markers  rows
	eventUses                                      rows
	dropPlaces, addPlaces, dropIndexed, addIndexed rows
	dropJobs, addJobs                              rows

	events   []Event
	children []Child
	letters  []Letter
	// addresses holds the business key of each of letters.
	addresses []key
}

// apply stores everything in changes except the instances' own rows, which the caller has written.
func (q *session) apply(ctx context.Context, changes []*Change) error {
	related := relatedRows{
		codec:     q.codec,
		history:   rows{Bulk: insertHistory},
		dropParts: rows{Bulk: deleteParts}, addParts: rows{Bulk: insertParts},
		dequeue: rows{Bulk: deleteQueued}, enqueue: rows{Bulk: insertQueued},
		openWaits: rows{Bulk: insertWaits}, closeWaits: rows{Bulk: deleteWaits},
		freeOrderKeys: rows{Bulk: deleteKeys}, markers: rows{Bulk: insertEvents},
		eventUses:  rows{Bulk: insertEventUses},
		dropPlaces: rows{Bulk: deletePlaces}, addPlaces: rows{Bulk: insertPlaces},
		dropIndexed: rows{Bulk: deleteIndexed}, addIndexed: rows{Bulk: insertIndexed},
		dropJobs: rows{Bulk: deleteDownstreamJobs}, addJobs: rows{Bulk: insertDownstreamJobs},
	}
	var entries, places int
	for _, c := range changes {
		entries += len(c.History)
		if c.OthersChanged {
			places += len(c.Row.Others)
		}
	}
	related.history.reserve(entries)
	related.addPlaces.reserve(places)
	for _, c := range changes {
		related.gather(c)
		related.eventUses.addEventUses(c)
		related.gatherWaits(c)
		related.gatherIndexed(c)
		related.gatherDownstreamJobs(c)
	}
	if err := q.startChildren(ctx, &related); err != nil {
		return err
	}
	if err := q.addressLetters(ctx, &related); err != nil {
		return err
	}
	if _, err := q.storeEvents(ctx, related.events); err != nil {
		return err
	}
	if err := q.storeTasks(ctx, changes); err != nil {
		return err
	}
	if err := q.storeNotices(ctx, changes); err != nil {
		return err
	}
	if err := q.count(ctx, changes); err != nil {
		return err
	}
	// A wait is deleted before its order key. If another transaction is granting the key to that wait, the first
	// delete waits for it to commit, and the second then frees the key.
	return q.writeAll(ctx, &related.history, &related.dropParts, &related.addParts, &related.dropPlaces, &related.addPlaces,
		&related.dropIndexed, &related.addIndexed, &related.dropJobs, &related.addJobs, &related.dequeue, &related.enqueue,
		&related.openWaits, &related.closeWaits, &related.freeOrderKeys, &related.markers, &related.eventUses)
}

func (related *relatedRows) gather(c *Change) {
	id := c.Row.ID
	for i := range c.History {
		e := &c.History[i]
		detail := encodePayload(related.codec, historyDetail, numberedRow(id, e.Seq), e.Detail)
		message := encodeMessage(related.codec, historyMessage, numberedRow(id, e.Seq), e.ErrorMessage)
		related.history.add(id, e.Seq, int64(e.At), string(e.Kind), e.Step, int64(e.Attempt), e.Micros,
			e.ErrorCode, message, nullable(detail))
	}
	for _, p := range c.DropParts {
		related.dropParts.add(id, p.List, int64(p.Index))
	}
	for _, p := range c.AddParts {
		body := encodePayload(related.codec, partBody, partRow(id, p.PartID), p.Body)
		related.addParts.add(id, p.List, int64(p.Index), body)
	}
	if c.OthersChanged {
		// A start has none to delete, and in a caller's transaction the attempt could lock a gap.
		if c.Fence != 0 {
			related.dropPlaces.add(id)
		}
		related.addPlaces.addPlaces(related.codec, &c.Row)
	}
	for _, queued := range c.Dequeue {
		related.dequeue.add(id, queued)
	}
	for i := range c.Enqueue {
		related.enqueue.addQueued(related.codec, c.Enqueue[i].InstanceID, &c.Enqueue[i])
	}
	for _, letter := range c.Letters {
		related.letters = append(related.letters, letter)
		related.addresses = append(related.addresses, businessKey(c.Row.Tenant, letter.Flow, letter.BizID))
	}
	related.events = append(related.events, c.Events...)
	related.children = append(related.children, c.Children...)
}

func (related *relatedRows) gatherWaits(c *Change) {
	row := &c.Row
	for _, w := range c.OpenWaits {
		k := topic(row.Tenant, w)
		related.openWaits.add(k.tenant, k.scope, k.text, row.ID, int64(w.Visit), int64(0))
	}
	for _, w := range c.CloseWaits {
		k := topic(row.Tenant, w)
		related.closeWaits.add(k.tenant, k.scope, k.text, row.ID, int64(w.Visit))
		if w.Turn {
			// The marker has Dispatch poke the next in line. That is needed even if this instance never held the
			// key, since it may have been first in line and received the last poke.
			related.freeOrderKeys.add(k.tenant, k.scope, k.text, row.ID)
			related.markers.addEvent(related.codec, &Event{ID: NewID(), Tenant: k.tenant, Name: k.scope, Key: k.text, SentAt: row.UpdatedAt})
		}
	}
}

func (q *session) startChildren(ctx context.Context, related *relatedRows) error {
	if len(related.children) == 0 {
		return nil
	}
	starts := make([]*Change, len(related.children))
	for i, child := range related.children {
		starts[i] = child.Start
	}
	started, err := q.storeStarts(ctx, starts)
	if err != nil {
		return err
	}
	for i, child := range related.children {
		if !started[i].Duplicate {
			q.children = append(q.children, child.Start)
		} else if child.Join != nil {
			related.enqueue.addQueued(q.codec, started[i].ID, child.Join)
		}
	}
	return nil
}

// addressLetters queues the letters. One for a business id that nobody has is dropped.
func (q *session) addressLetters(ctx context.Context, related *relatedRows) error {
	holders, err := q.holders(ctx, related.addresses, ":settled")
	for i, k := range related.addresses {
		if id, ok := holders[k]; ok {
			related.enqueue.addQueued(q.codec, id, &related.letters[i].Queued)
		}
	}
	return err
}
