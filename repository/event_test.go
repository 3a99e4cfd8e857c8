package repository_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func look(c *change, w statemachine.Wait, after int64, since statemachine.Time) repository.Look {
	return repository.Look{Tenant: c.Row.Tenant, InstanceID: c.Row.ID, Look: statemachine.Look{Wait: w, After: after, Since: since}}
}

func waiting(n int, w statemachine.Wait) changes {
	return many(n, func(_ int, c *change) { c.OpenWaits = []statemachine.Wait{w, w} })
}

// poked dispatches all that is fresh, and takes the mail of batch. It says who had any.
func (f *fixture) poked(batch ...*change) []bool {
	ctx := f.t.Context()
	must(f.Dispatch(ctx, 1, 100))
	poked := make([]bool, len(batch))
	for i, c := range batch {
		for _, mail := range must(f.Mail(ctx, []string{c.Row.ID})) {
			poked[i] = mail.Message == nil
			check(f.t, f.Dequeue(ctx, c.Row.ID, []string{mail.ID}))
		}
	}
	return poked
}

func TestSendDeduplicates(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		long := strings.Repeat("k", 254)
		events := []repository.Event{
			event("a", "1", 1), event("a", "1", 1), event("b", "1", 1), event("a", "", 1), event("a", "", 1),
			event("a:1", "2", 1), event("a", "1:2", 1), event(long, long+"1", 1), event(long, long+"2", 1), event(long, long+"2", 1),
		}
		want := []bool{1: true, 9: true}
		for range 2 {
			equal(t, must(f.Send(t.Context(), events)), want)
			equal(t, f.count("pawl_event"), 8)
		}
		f.exec("DELETE FROM pawl_event")
		equal(t, must(f.Send(t.Context(), []repository.Event{event("a", "1", 1)})), []bool{true})
	})
}

func TestLookAndDispatch(t *testing.T) { each(t, lookAndDispatch) }

func lookAndDispatch(t *testing.T, f *fixture) {
	ctx, w := t.Context(), statemachine.Wait{Visit: 1, Name: "paid", Key: awkward}
	batch := waiting(4, w)
	batch[1].Row.Tenant = "other"
	batch[2].OpenWaits = []statemachine.Wait{{Name: w.Name, Key: w.Key, Turn: true}}
	batch[3].CloseWaits = []statemachine.Wait{w}
	f.start(batch...)
	second, first := event(awkward, "", 20), event(awkward, "", 10)
	first.Data = []byte(`{"a":"💸"}`)
	must(f.Send(ctx, []repository.Event{second, first}))

	c := batch[0]
	one, two := &statemachine.Event{Number: 1, SentAt: 10, Data: json.RawMessage(first.Data)}, &statemachine.Event{Number: 2, SentAt: 20}
	looks := []repository.Look{look(c, w, 0, 10), look(c, w, 1, 0), look(c, w, 0, 11), look(c, w, 2, 0), look(batch[1], w, 0, 0)}
	equal(t, must(f.Look(ctx, looks)), []*statemachine.Event{one, two, two, nil, nil})
	equal(t, f.poked(batch...), []bool{true, false, false, false})
	equal(t, must(f.Dispatch(ctx, 1, 100)), 0)
}

func TestBroadcast(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		n := scale(2000, 100_000)
		f.start(waiting(n, statemachine.Wait{Name: "paid", Key: "all"})...)
		must(f.Send(t.Context(), []repository.Event{event("all", "", 1)}))
		together(t, 2, func(int) error {
			_, err := f.Dispatch(t.Context(), 1, 10)
			return err
		})
		equal(t, f.count("pawl_queue"), n)
	})
}

func TestACursorPassesOverNoEvent(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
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
				if cursor++; err != nil || found[0] == nil || found[0].Number != cursor {
					return errors.Join(err, fmt.Errorf("got %v, want number %d", found, cursor))
				}
			}
			return nil
		})
		equal(t, f.count(fmt.Sprint("pawl_event WHERE number BETWEEN 1 AND ", senders*sends)), senders*sends)
	})
}

var turn = statemachine.Wait{Visit: 1, Name: "pay", Key: "account", Turn: true}

func leave(c *change) *change {
	step := next(c)
	step.CloseWaits = []statemachine.Wait{turn}
	return step
}

func TestOrderKeyGoesDownTheLine(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		line := waiting(4, turn)
		granted := func() []bool {
			var looks []repository.Look
			for _, c := range line {
				looks = append(looks, look(c, turn, 0, 0))
			}
			var granted []bool
			for _, e := range must(f.Look(t.Context(), looks)) {
				granted = append(granted, e != nil)
			}
			return granted
		}
		f.start(line[1:]...)
		equal(t, granted(), []bool{false, true, false, false})
		f.start(line[0]) // An older instance that comes late doesn't take the key from its holder.
		equal(t, granted(), []bool{false, true, false, false})

		f.commit(leave(line[1]))
		equal(t, f.poked(line...), []bool{true, false, false, false})
		f.commit(leave(line[0])) // It leaves without using its poke.
		equal(t, f.poked(line...), []bool{false, false, true, false})
		equal(t, granted(), []bool{false, false, true, false})

		f.commit(leave(line[3]))
		equal(t, granted(), []bool{false, false, true, false})
		f.commit(leave(line[2]))
		equal(t, f.poked(line...), make([]bool, 4))
		equal(t, f.count("pawl_event")+f.count("pawl_wait")+f.count("pawl_key WHERE scope = 'turn:pay'"), 0)
	})
}

func TestOrderKeyExcludesAndLosesNoWakeUp(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		ctx, line := t.Context(), waiting(8, turn)
		var inside atomic.Int32
		together(t, len(line), func(i int) error {
			c := line[len(line)-1-i]
			must(unblocked(f, func() ([]repository.Started, error) { return f.Start(ctx, changes{c}) }))
			// Like an engine, it looks once, and then only when it is poked.
			for must(f.Look(ctx, []repository.Look{look(c, turn, 0, 0)}))[0] == nil {
				for poked := false; !poked; {
					poked = f.poked(c)[0]
				}
			}
			inside.Add(1)
			f.get(c)
			holders := inside.Add(-1) + 1
			_, err := f.Commit(ctx, changes{leave(c)})
			if holders != 1 {
				return fmt.Errorf("%d hold the key", holders)
			}
			return err
		})
	})
}
