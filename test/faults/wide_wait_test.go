package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

// wideLoop is a running instance whose foreach keeps a fixed number of waits open.
type wideLoop struct {
	tb     testing.TB
	engine *pawl.Engine
	taken  chan struct{}
	name   string // of the flow and of its event
	sent   int
	stop   func()
}

// newWideLoop has items enough for that many events.
func newWideLoop(tb testing.TB, store *repository.Tables, width, events int) *wideLoop {
	l := &wideLoop{tb: tb, taken: make(chan struct{}, 1), name: fmt.Sprint("wide", width)}
	flow := fmt.Sprintf(`
flow: %s
steps:
  - foreach: data.items
    limit: %d
    steps:
      - {id: heard, wait: %[1]s, key: "${'k' + string(item)}"}
      - {id: note, call: note}
`, l.name, width)
	note := pawl.Node("note", func(context.Context, struct{}) (struct{}, error) {
		l.taken <- struct{}{}
		return struct{}{}, nil
	})
	l.engine = harness.New(tb, store, append(harness.FlowFiles(flow), pawl.Nodes(note))...)
	l.stop = harness.Run(tb, l.engine)
	items := make([]int, width+events+1)
	for i := range items {
		items[i] = i
	}
	data, err := json.Marshal(map[string][]int{"items": items})
	if err == nil {
		_, err = l.engine.Start(tb.Context(), l.name, "W", json.RawMessage(data))
	}
	if err != nil {
		tb.Fatal(err)
	}
	harness.AwaitStatus(tb, l.engine, l.name+"/W", pawl.StatusWaiting)
	return l
}

// event sends the next item's event, and waits until the step after its wait runs.
func (l *wideLoop) event() {
	if _, err := l.engine.Send(l.tb.Context(), pawl.RawEvent{Name: l.name, Key: fmt.Sprint("k", l.sent)}); err != nil {
		l.tb.Fatal(err)
	}
	l.sent++
	harness.Receive(l.tb, "the event to be taken", l.taken)
}

// The instance stays in memory between events, as it does while they keep coming.
func TestAnEventCostsTheSameAmongManyOpenWaits(t *testing.T) {
	each(t, func(w *world) {
		const events = 12
		cost := func(width int) (written, looks int64) {
			store, tap := w.tapped()
			l := newWideLoop(w, store, width, events)
			var queries atomic.Int64
			tap.listen(func(s statement) error {
				if strings.Contains(s.text, "SELECT number, sent_at") {
					queries.Add(1)
				}
				return nil
			})
			tap.written.Store(0)
			for range events {
				l.event()
			}
			l.stop()
			return tap.written.Load(), queries.Load()
		}
		fewWritten, fewLooks := cost(100)
		manyWritten, manyLooks := cost(1000)
		if manyWritten > 2*fewWritten || manyLooks > 2*fewLooks {
			w.Errorf("among 100 waits the events wrote %d bytes and made %d looks, and among 1,000 it was %d and %d",
				fewWritten, fewLooks, manyWritten, manyLooks)
		}
	})
}

// Each run loads the state from its pieces, and leaves it in others, until it is small enough to be whole.
func TestAWideLoopKeepsItsItemsAcrossLoads(t *testing.T) {
	each(t, func(w *world) {
		const width = 240
		e := w.NewEngine(harness.FlowFiles(fmt.Sprintf(`
flow: wide
steps:
  - foreach: data.items
    limit: %d
    steps:
      - {id: first, wait: first, key: "${'i' + string(item)}", result: twice}
      - {id: second, wait: second, key: "${'i' + string(item)}"}
    collect: "${data.twice}"
    result: doubled
`, width))...)
		var items, doubled []int
		for i := range width {
			items, doubled = append(items, i), append(doubled, 2*i)
		}
		data, err := json.Marshal(map[string][]int{"items": items})
		w.Check(err)
		w.Start(e, "wide/W", string(data))
		w.Check(e.RunDue(w.Ctx))
		if w.Count("pawl_instance WHERE LENGTH(state) < 1000") != 1 {
			w.Fatal("the state isn't in pieces")
		}
		// Each round takes every third item, and so changes some of each piece.
		for _, event := range []string{"first", "second"} {
			for round := range 3 {
				w.Concurrently(width/3, func(n int) error {
					i := 3*n + round
					_, err := e.Send(w.Ctx, pawl.RawEvent{Name: event, Key: fmt.Sprint("i", i), Data: fmt.Append(nil, 2*i)})
					return err
				})
				w.Check(e.RunDue(w.Ctx))
			}
		}
		var got struct{ Doubled []int }
		instance := w.Get("wide/W")
		w.Check(json.Unmarshal(instance.Data, &got))
		if instance.Status != pawl.StatusSucceeded || !slices.Equal(got.Doubled, doubled) {
			w.Fatalf("it is %s (%s), with %v", instance.Status, instance.ErrorMessage, got.Doubled)
		}
		if n := w.Count("pawl_part WHERE list_id <> 0"); n != 0 {
			w.Errorf("%d parts are left", n)
		}
	})
}

// It isn't parallel, since it counts the allocations of the whole process.
func TestAnEventAllocatesNoStateAmongManyWaitsOnOneKey(t *testing.T) {
	const flow = `
flow: wide
steps:
  - foreach: data.items
    limit: 1000
    steps: [{id: heard, wait: go}]
`
	const events = 200
	w := newWorld(t, testdb.New(t, testdb.SQLite))
	e := w.NewEngine(harness.FlowFiles(flow)...)
	send := func(bizID string, n int) {
		w.Concurrently(n, func(int) error {
			_, err := e.Send(w.Ctx, pawl.RawEvent{Name: "go", Key: bizID})
			return err
		})
	}
	drain := func(bizID string, n int) (allocated uint64) {
		send(bizID, n)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		w.Check(e.RunDue(w.Ctx))
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	cost := func(bizID string, width int) uint64 {
		w.Start(e, "wide/"+bizID, itemsData(width))
		w.Check(e.RunDue(w.Ctx))
		loading := drain(bizID, 1)
		return drain(bizID, 1+events) - loading
	}
	few := cost("few", 400)
	many := cost("many", 1000)
	if many > few*3/2 {
		t.Errorf("%d events allocated %d bytes among 400 waits, and %d among 1,000", events, few, many)
	}
	// The state that those events left is loaded from its pieces.
	send("many", 1000-2-events)
	w.Check(e.RunDue(w.Ctx))
	harness.Equal(w, "the status", w.Get("wide/many").Status, pawl.StatusSucceeded)
}

func BenchmarkEventAmongOpenWaits(b *testing.B) {
	for _, kind := range testdb.Kinds() {
		for _, width := range []int{100, 1000} {
			b.Run(fmt.Sprintf("%s/waits=%d", kind, width), func(b *testing.B) {
				l := newWideLoop(b, harness.Open(b, testdb.New(b, kind)), width, b.N)
				b.ResetTimer()
				for range b.N {
					l.event()
				}
			})
		}
	}
}
