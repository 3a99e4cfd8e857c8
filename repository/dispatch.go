package repository

import (
	"context"
	"crypto/sha256"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pawlflow/pawl/statemachine"
)

type freshEvent struct {
	id    string
	topic key
}

var (
	selectFresh = selection[freshEvent]{
		`SELECT id, {tenant}, {name}, {event_key} FROM pawl_event [pawl_event_fresh]
		WHERE fresh = 1 ORDER BY sent_at, id LIMIT ?`,
		func(e *freshEvent) []any { return []any{&e.id, &e.topic.tenant, &e.topic.scope, &e.topic.text} },
	}
	selectWaiting     = column[string](`SELECT instance_id FROM pawl_wait [PRIMARY]` + byTopic)
	selectFirstInLine = selectWaiting.with(`ORDER BY instance_id LIMIT 1`)
	selectWaits       = topicQuery[string]{
		columns: `instance_id`, from: `pawl_wait [PRIMARY]`, order: `instance_id`, fields: selectWaiting.fields,
	}
)

// DispatchError says that some events couldn't be handed out. The others have been.
type DispatchError struct {
	// Waiting holds, for each instance that waits for one of them, why not.
	Waiting map[string]error
	cause   error
}

func (e *DispatchError) Error() string { return "some events can't be handed out: " + e.cause.Error() }
func (e *DispatchError) Unwrap() error { return e.cause }

var errEventLocked = errors.New("the event's row is locked")

// Dispatch takes up to limit fresh events and pokes the instances that wait for them, with mail due at
// now. Where the line for an order key has moved, it pokes the first in line. It returns the ids of those
// that it took, each with the number that it gave, or zero. Several engines may call it at once, and with nothing to do
// it only reads.
//
// A locked event holds up only its own name and key, and a write that fails only its own tenant. The
// error is then a [DispatchError].
func (s *Tables) Dispatch(ctx context.Context, now statemachine.Time, limit int) (map[string]int64, error) {
	// What the last call left is still at the head of the line.
	left := int(s.undispatched.Load())
	fresh, err := selectFresh.view(ctx, s, max(limit, 0)+left)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(fresh, func(a, b freshEvent) int { return strings.Compare(a.id, b.id) })
	taken := make(map[string]int64, len(fresh))
	if len(fresh) == 0 || (left == 0 && s.dispatch(ctx, fresh, now, taken) == nil) {
		s.undispatched.Store(0)
		return taken, nil
	}
	held, err := s.dispatchApart(ctx, fresh, now, taken)
	if err != nil {
		return nil, err
	}
	s.undispatched.Store(int64(len(fresh) - len(taken)))
	return taken, s.dispatchError(ctx, held)
}

// dispatchApart dispatches the topics that have no locked event, tenant by tenant. It returns why each of
// the others is left.
func (s *Tables) dispatchApart(ctx context.Context, fresh []freshEvent, now statemachine.Time, taken map[string]int64) (map[key]error, error) {
	ids := make([]string, len(fresh))
	for i, e := range fresh {
		ids[i] = e.id
	}
	locked, err := s.locked(ctx, column[string](`SELECT id FROM pawl_event [PRIMARY] WHERE id IN (?)`), ids)
	if err != nil {
		return nil, err
	}
	held := map[key]error{}
	for _, e := range fresh {
		if locked[e.id] {
			held[e.topic] = errEventLocked
		}
	}
	byTenant := map[string][]freshEvent{}
	for _, e := range fresh {
		if held[e.topic] == nil {
			byTenant[e.topic.tenant] = append(byTenant[e.topic.tenant], e)
		}
	}
	for _, tenant := range slices.Sorted(maps.Keys(byTenant)) {
		if err := s.dispatch(ctx, byTenant[tenant], now, taken); err != nil {
			for _, e := range byTenant[tenant] {
				held[e.topic] = err
			}
		}
	}
	return held, nil
}

// dispatchError returns the error for topics that have been left, or nil if there are none.
func (s *Tables) dispatchError(ctx context.Context, held map[key]error) error {
	if len(held) == 0 {
		return nil
	}
	topics := slices.SortedFunc(maps.Keys(held), compareKeys)
	waiting, err := view(ctx, s, reading, func(ctx context.Context, q *session) ([][]string, error) {
		return selectWaiting.each(ctx, q, len(topics), func(i int) []any { return topics[i].args() })
	})
	if err != nil {
		return err
	}
	failure := &DispatchError{Waiting: map[string]error{}, cause: held[topics[0]]}
	for i, instances := range waiting {
		for _, id := range instances {
			failure.Waiting[id] = held[topics[i]]
		}
	}
	return failure
}

// dispatch hands out events, which are in order of id, in one transaction. It then adds them to taken.
//
// The waits are read after the events were committed. A wait that opens too late to be seen here finds its event
// when its instance calls Look, which numbers the event itself or waits for this transaction to do so.
func (s *Tables) dispatch(ctx context.Context, fresh []freshEvent, now statemachine.Time, taken map[string]int64) error {
	var numbers map[string]int64
	err := s.transact(asLongWork(ctx), mediumWait, func(ctx context.Context, q *session) error {
		var events, markers freshEvents
		for _, e := range fresh {
			if strings.HasPrefix(e.topic.scope, turnPrefix) {
				markers.add(e)
			} else {
				events.add(e)
			}
		}
		survey, err := q.surveyEvents(ctx, events.topics)
		if err != nil {
			return err
		}
		numbers, err = q.numberEvents(ctx, survey, true)
		if err != nil {
			return err
		}
		if err := q.dispatchEvents(ctx, &events, survey, numbers, now); err != nil {
			return err
		}
		return q.dispatchMarkers(ctx, &markers, now)
	})
	if err != nil {
		return err
	}
	for _, e := range fresh {
		taken[e.id] = numbers[e.id]
	}
	return nil
}

// dispatchEvents marks events as dispatched, unless that was done as they got their numbers, and pokes all their waits.
// It takes along the other events of their topics that the survey found unnumbered.
func (q *session) dispatchEvents(
	ctx context.Context, events *freshEvents, survey *eventSurvey, numbers map[string]int64, now statemachine.Time,
) error {
	numberedBefore := slices.DeleteFunc(slices.Clone(events.ids), func(id string) bool { return numbers[id] != 0 })
	for ids := range slices.Chunk(numberedBefore, maxInList) {
		if _, err := q.exec(ctx, `UPDATE pawl_event [PRIMARY] SET fresh = 0 WHERE id IN (?)`, ids); err != nil {
			return err
		}
	}
	for k, unnumbered := range survey.unnumbered {
		events.byTopic[k] = distinct(slices.Concat(events.byTopic[k], idsAt(unnumbered)))
	}
	waiting, err := selectWaits.ofShortTopics(ctx, q, events.topics)
	if err != nil {
		return err
	}
	crowds, err := selectWaiting.ofTopics(ctx, q, longTopics(events.topics, waiting))
	if err != nil {
		return err
	}
	maps.Copy(waiting, crowds)
	return q.poke(ctx, events, waiting, now)
}

// dispatchMarkers deletes the markers of order keys, and pokes the first in each line.
func (q *session) dispatchMarkers(ctx context.Context, markers *freshEvents, now statemachine.Time) error {
	r := rows{Bulk: deleteEvents}
	for _, id := range markers.ids {
		r.add(id)
	}
	if err := q.writeAll(ctx, &r); err != nil {
		return err
	}
	firsts, err := selectFirstInLine.ofTopics(ctx, q, markers.topics)
	if err != nil {
		return err
	}
	return q.poke(ctx, markers, firsts, now)
}

// freshEvents are those of one dispatch, by topic.
type freshEvents struct {
	ids     []string
	topics  []key
	byTopic map[key][]string
}

func (n *freshEvents) add(e freshEvent) {
	if n.byTopic == nil {
		n.byTopic = map[key][]string{}
	}
	if n.byTopic[e.topic] == nil {
		n.topics = append(n.topics, e.topic)
	}
	n.ids = append(n.ids, e.id)
	n.byTopic[e.topic] = append(n.byTopic[e.topic], e.id)
}

// poke queues one poke for each instance that is waiting under each topic.
func (q *session) poke(ctx context.Context, n *freshEvents, waiting map[key][]string, now statemachine.Time) error {
	r := rows{Bulk: insertQueued}
	for _, t := range n.topics {
		instances := waiting[t]
		if len(instances) == 0 {
			continue
		}
		// The poke's id is a hash of these events. A queued poke with the same id suppresses this one, and may be
		// about to be deleted, which is safe only if it tells of the same events.
		sum := sha256.Sum256([]byte(strings.Join(n.byTopic[t], "")))
		poke := Queued{ID: idEncoding.EncodeToString(sum[:16]), Lane: MailLane, DueAt: now}
		if !strings.HasPrefix(t.scope, turnPrefix) {
			// Without the name and key, each event would make every wait of a wide loop look.
			poke.Message, _ = statemachine.Marshal(statemachine.Message{Poke: &statemachine.Poke{Name: t.scope, Key: t.text}}) // Text always encodes.
		}
		slices.Sort(instances)
		for _, id := range slices.Compact(instances) {
			r.addQueued(q.codec, id, &poke)
		}
	}
	return q.writeAll(ctx, &r)
}
