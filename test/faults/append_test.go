package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

type receipt struct {
	Text string    `json:"text"`
	At   time.Time `json:"at,omitzero"`
}

type receipts struct {
	Items []line    `json:"items"`
	Done  []receipt `json:"done"`
}

func receiptText(turn int) string { return fmt.Sprintf("warehouse-7/aisle-12/article-%08d", turn) }

// growingLoop is a flow file called loop that sets the field done to an expression, and commits, once for each item.
func growingLoop(done string) []pawl.Option {
	const file = `
flow: loop
steps:
  - set: {done: []}
  - foreach: data.items
    steps:
      - {id: pay, call: pay}
      - set: {done: "${%s}"}
`
	pay := pawl.Node("pay", func(context.Context, struct{}) (struct{}, error) { return struct{}{}, nil })
	return append(harness.FlowFiles(fmt.Sprintf(file, done)), pawl.Nodes(pay))
}

const (
	appendItem  = "concat(data.done, [{text: item.sku}])"
	prependItem = "concat([{text: item.sku}], data.done)"
)

// appendingLoops are flows called loop that append to the field done, and commit, once for each item.
func appendingLoops() []loop {
	add := pawl.Do("add", func(_ context.Context, r *receipts) error {
		r.Done = append(r.Done, receipt{Text: receiptText(len(r.Done)), At: time.Now()})
		return nil
	})
	more := func(r *receipts) bool { return len(r.Done) < len(r.Items) }
	return []loop{
		{"file", growingLoop(appendItem)},
		{"go", []pawl.Option{pawl.Flows(pawl.NewFlow("loop", pawl.While(more, add)))}},
	}
}

func TestALoopThatAppendsCostsInProportionToItsTurns(t *testing.T) {
	harness.SkipIfShort(t)
	const few, many = 200, 1000
	for _, l := range appendingLoops() {
		t.Run(l.name, func(t *testing.T) {
			each(t, func(w *world) {
				e, tap := w.runTapped(l.flows...)
				small := w.measure(e, tap, "few", few)
				large := w.measure(e, tap, "many", many)
				if ratio := large.written / small.written; ratio > 1.2*many/few {
					w.Errorf("%d turns wrote %.1f times the bytes of %d", many, ratio, few)
				}
				var data receipts
				w.Check(json.Unmarshal(w.Get("loop/many").Data, &data))
				harness.Equal(w, "the length", len(data.Done), many)
				for turn, r := range data.Done {
					harness.Equal(w, "a receipt", r.Text, receiptText(turn))
				}
				w.WantNoLeftovers()
			})
		})
	}
}

// It isn't parallel, since it counts the allocations of the whole process.
func TestALoopThatAppendsDoesNotDecodeItsListAtEachTurn(t *testing.T) {
	const few, many = 200, 1000
	for _, l := range appendingLoops() {
		t.Run(l.name, func(t *testing.T) {
			w := newWorld(t, testdb.New(t, testdb.SQLite))
			e, tap := w.runTapped(l.flows...)
			small := w.measure(e, tap, "few", few)
			large := w.measure(e, tap, "many", many)
			if ratio := large.allocations / small.allocations; ratio > 1.2*many/few {
				w.Errorf("%d turns made %.1f times the allocations of %d", many, ratio, few)
			}
		})
	}
}

// It isn't parallel, since it counts the allocations of the whole process.
func TestASetThatAppendsDoesNotCopyItsListAtEachTurn(t *testing.T) {
	const few, many = 500, 2000
	w := newWorld(t, testdb.New(t, testdb.SQLite))
	e, tap := w.runTapped(growingLoop(appendItem)...)
	small := w.measure(e, tap, "few", few)
	large := w.measure(e, tap, "many", many)
	if ratio := large.allocated / small.allocated; ratio > 1.2*many/few {
		w.Errorf("%d turns allocated %.1f times the bytes of %d", many, ratio, few)
	}
}

// It isn't parallel, since it counts the allocations of the whole process.
func TestASetThatPrependsNeitherRewritesNorDecodesItsListAtEachTurn(t *testing.T) {
	const few, many = 250, 1000
	w := newWorld(t, testdb.New(t, testdb.SQLite))
	e, tap := w.runTapped(growingLoop(prependItem)...)
	small := w.measure(e, tap, "few", few)
	large := w.measure(e, tap, "many", many)
	if ratio := large.written / small.written; ratio > 1.2*many/few {
		w.Errorf("%d turns wrote %.1f times the bytes of %d", many, ratio, few)
	}
	if ratio := large.allocations / small.allocations; ratio > 1.2*many/few {
		w.Errorf("%d turns made %.1f times the allocations of %d", many, ratio, few)
	}
	var data receipts
	w.Check(json.Unmarshal(w.Get("loop/many").Data, &data))
	harness.Equal(w, "the length", len(data.Done), many)
	for n, r := range data.Done {
		harness.Equal(w, "a receipt", r.Text, receiptText(many-1-n))
	}
}

func TestAListInPiecesIsLoadedWhenItIsNeeded(t *testing.T) {
	const flow = `
flow: loop
steps:
  - set: {done: []}
  - foreach: data.items
    steps:
      - set: {done: "${concat(data.done, [{text: item.sku}])}"}
      - {if: item.amount == 2, then: [{id: pause, wait: go}]}
    collect: "${item}"
    result: again
`
	const turns, waits = 300, 3
	each(t, func(w *world) {
		items := make([]line, turns)
		for turn := range items {
			items[turn] = line{SKU: receiptText(turn) + "支付", Amount: 1}
			if (turn+1)%(turns/waits) == 0 {
				items[turn].Amount = 2
			}
		}
		e := w.StartEngine(harness.FlowFiles(flow)...)
		w.Start(e, "loop/1", string(harness.Must(json.Marshal(batch{Items: items}))))
		for wait := range waits {
			harness.Eventually(w, "the list to grow", func() bool {
				var data receipts
				w.Check(json.Unmarshal(w.Get("loop/1").Data, &data))
				return len(data.Done) == (wait+1)*turns/waits
			})
			w.AwaitUnowned(1, pawl.StatusWaiting) // So it has to be loaded again.
			w.Send(e, "go", "1", "")
		}
		w.AwaitUnowned(1, pawl.StatusSucceeded)
		if w.Count("pawl_part WHERE body LIKE '+%'") == 0 {
			w.Error("the list isn't in pieces")
		}
		var data receipts
		w.Check(json.Unmarshal(w.Get("loop/1").Data, &data))
		for turn, item := range items {
			harness.Equal(w, "a receipt", data.Done[turn].Text, item.SKU)
		}
	})
}
