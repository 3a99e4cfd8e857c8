package repository

import (
	"context"
	"slices"
)

// This is the second half of a commit: all that goes with the instances' own rows.

// relatedRows is what a batch of changes writes beside the instances' own rows.
type relatedRows struct {
	codec codec

	history, dropParts, addParts, dequeue, enqueue rows
	openWaits, closeWaits, freeOrderKeys, markers  rows
	eventUses                                      rows
	dropPlaces, addPlaces, dropIndexed, addIndexed rows
	dropJobs, addJobs                              rows

	// passed holds the ids of the mail that goes straight from one change to another.
	passed map[string]bool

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
		related.notePassedMail(c)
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

func (related *relatedRows) notePassedMail(c *Change) {
	if c.Follows == nil {
		return
	}
	if related.passed == nil {
		related.passed = map[string]bool{}
	}
	for _, mail := range c.Follows.Enqueue {
		if mail.InstanceID == c.Row.ID && slices.Contains(c.Dequeue, mail.ID) {
			related.passed[mail.ID] = true
		}
	}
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
		if !related.passed[queued] {
			related.dequeue.add(id, queued)
		}
	}
	for i := range c.Enqueue {
		if !related.passed[c.Enqueue[i].ID] {
			related.enqueue.addQueued(related.codec, c.Enqueue[i].InstanceID, &c.Enqueue[i])
		}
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
