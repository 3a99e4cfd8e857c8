package storetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func look(c *change, w statemachine.Wait, after int64, since statemachine.Time) repository.Look {
	return repository.Look{Tenant: c.Row.Tenant, InstanceID: c.Row.ID, Lookup: statemachine.Lookup{Wait: w, After: after, Since: since}}
}

func waiting(n int, w statemachine.Wait) changes {
	return many(n, func(_ int, c *change) { c.OpenWaits = []statemachine.Wait{w, w} })
}

// poked dispatches all that is fresh, and takes the mail of batch. It says who had any.
func (f *subject) poked(batch ...*change) []bool {
	ctx := f.T.Context()
	must(f.Dispatch(ctx, 1, 100))
	poked := make([]bool, len(batch))
	for i, c := range batch {
		for _, mail := range must(f.Mail(ctx, []string{c.Row.ID})) {
			poked[i] = mail.Message == nil || strings.HasPrefix(string(mail.Message), `{"poke":`)
			check(f.T, f.Dequeue(ctx, c.Row.ID, []string{mail.ID}))
		}
	}
	return poked
}

func sendDeduplicates(t *testing.T, f *subject) {
	long := strings.Repeat("k", 254)
	events := []repository.Event{
		event("a", "1", 1), event("a", "1", 1), event("b", "1", 1), event("a", "", 1), event("a", "", 1),
		event("a:1", "2", 1), event("a", "1:2", 1), event(long, long+"1", 1), event(long, long+"2", 1), event(long, long+"2", 1),
	}
	want := []bool{1: true, 9: true}
	for range 2 {
		equal(t, must(f.Send(t.Context(), events)), want)
		equal(t, f.Count("pawl_event"), 8)
	}
	f.Exec("DELETE FROM pawl_event")
	equal(t, must(f.Send(t.Context(), []repository.Event{event("a", "1", 1)})), []bool{true})
}

func lookAndDispatch(t *testing.T, f *subject) {
	ctx, w := t.Context(), statemachine.Wait{Visit: 1, Name: "paid", Key: awkward}
	batch := waiting(4, w)
	batch[1].Row.Tenant = "other"
	batch[2].OpenWaits = []statemachine.Wait{{Name: w.Name, Key: w.Key, Turn: true}}
	batch[3].CloseWaits = []statemachine.Wait{w}
	f.MustStart(batch...)
	first, second := event(awkward, "", 10), event(awkward, "", 20)
	first.Data = []byte(`{"a":"💸"}`)
	must(f.Send(ctx, []repository.Event{first, second}))

	c := batch[0]
	one := &statemachine.Event{ID: first.ID, Number: 1, SentAt: 10, Data: json.RawMessage(first.Data)}
	two := &statemachine.Event{ID: second.ID, Number: 2, SentAt: 20}
	looks := []repository.Look{look(c, w, 0, 10), look(c, w, 1, 0), look(c, w, 0, 11), look(c, w, 2, 0), look(batch[1], w, 0, 0)}
	equal(t, must(f.Look(ctx, looks)), []*statemachine.Event{one, two, two, nil, nil})
	equal(t, f.poked(batch...), []bool{true, false, false, false})
	equal(t, len(must(f.Dispatch(ctx, 1, 100))), 0)
}

func broadcast(t *testing.T, f *subject) {
	n := f.scale(2000, 100_000)
	f.MustStart(waiting(n, statemachine.Wait{Name: "paid", Key: "all"})...)
	must(f.Send(t.Context(), []repository.Event{event("all", "", 1)}))
	together(t, 2, func(int) error {
		_, err := f.Dispatch(t.Context(), 1, 10)
		return err
	})
	equal(t, f.Count("pawl_queue"), n)
}

func aCursorPassesOverNoEvent(t *testing.T, f *subject) {
	const senders, sends = 4, 15
	ctx, c, w := t.Context(), fresh("a"), statemachine.Wait{Name: "paid", Key: "k"}
	together(t, senders, func(sender int) error {
		var cursor int64
		for i := range sends {
			if _, err := f.Send(ctx, []repository.Event{event("k", "", statemachine.Time(100-i))}); err != nil {
				return err
			}
			if _, err := f.Dispatch(ctx, 1, sender); err != nil {
				return err
			}
			found, err := f.Look(ctx, []repository.Look{look(c, w, cursor, 0)})
			cursor++
			if err != nil || found[0] == nil || found[0].Number != cursor {
				return errors.Join(err, fmt.Errorf("got %v, want number %d", found, cursor))
			}
		}
		return nil
	})
	equal(t, f.Count(fmt.Sprint("pawl_event WHERE number BETWEEN 1 AND ", senders*sends)), senders*sends)
}

// The looks fill more than one query, and differ in text that an array must quote and in a number.
func eachOfManyLooksGetsItsOwnEvent(t *testing.T, f *subject) {
	keys := []string{"NULL", `a,"b"`, `{\}`, "?", "[x]", " ", awkward}
	for i := len(keys); i < 130; i++ {
		keys = append(keys, fmt.Sprint(i))
	}
	var (
		events []repository.Event
		looks  []repository.Look
		want   []statemachine.Time
	)
	for i, key := range keys {
		at := statemachine.Time(2*i + 1)
		events = append(events, event(key, "", at), event(key, "", at+1))
		looks = append(looks, look(fresh(key), statemachine.Wait{Name: "paid", Key: key}, int64(i%2), 0))
		want = append(want, at+statemachine.Time(i%2))
	}
	must(f.Send(t.Context(), events))
	for i, got := range must(f.Look(t.Context(), looks)) {
		if got == nil || got.SentAt != want[i] {
			t.Errorf("the look for %q got %+v, want the event sent at %d", keys[i], got, want[i])
		}
	}
}

// A batch reads its short topics together. Long ones, and those of its many other names, are read one by one.
func longTopicsAndManyNamesAreNumberedAndPoked(t *testing.T, f *subject) {
	const names, crowd = 12, 40
	ctx := t.Context()
	waits := []statemachine.Wait{{Name: "a", Key: "long"}}
	for i := range names {
		waits = append(waits, statemachine.Wait{Name: fmt.Sprint("name-", i), Key: "short"})
	}
	batch := waiting(crowd, waits[0])
	for _, w := range waits[1:] {
		batch = append(batch, waiting(1, w)...)
	}
	f.MustStart(batch...)

	stored := map[statemachine.Wait]int64{}
	for round, dispatchFirst := range []bool{true, false} {
		var (
			events []repository.Event
			looks  []repository.Look
			want   []*statemachine.Event
		)
		for _, w := range slices.Concat(slices.Repeat(waits[:1], crowd), waits[1:]) {
			at := statemachine.Time(1000*round + len(events) + 1)
			e := event(w.Key, "", at)
			e.Name = w.Name
			events = append(events, e)
			looks = append(looks, look(batch[0], w, stored[w], 0))
			stored[w]++
			want = append(want, &statemachine.Event{ID: e.ID, Number: stored[w], SentAt: at})
		}
		must(f.Send(ctx, events))
		everyone := slices.Repeat([]bool{true}, len(batch))
		if dispatchFirst {
			equal(t, f.poked(batch...), everyone)
		}
		equal(t, must(f.Look(ctx, looks)), want)
		if !dispatchFirst {
			equal(t, f.poked(batch...), everyone)
		}
		equal(t, f.Count("pawl_event WHERE fresh = 1"), 0)
	}
}

// An event that a dispatch marks without having listed it must reach the waits by a poke of its own.
func aDispatchPokesForTheEventsThatItTakesAlong(t *testing.T, f *subject) {
	ctx := t.Context()
	batch := waiting(1, statemachine.Wait{Name: "paid", Key: "k"})
	f.MustStart(batch...)
	must(f.Send(ctx, []repository.Event{event("k", "", 1)}))
	must(f.Dispatch(ctx, 1, 1))
	f.Exec("UPDATE pawl_event SET fresh = 1") // A second engine has listed it too, and is late.
	must(f.Send(ctx, []repository.Event{event("k", "", 2)}))
	must(f.Dispatch(ctx, 1, 1))
	equal(t, f.Count("pawl_event WHERE fresh = 1"), 0)
	equal(t, f.Count("pawl_queue"), 2)
}
