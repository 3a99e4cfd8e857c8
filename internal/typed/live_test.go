package typed

import (
	"io"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

type pool struct {
	sync.Mutex
	Uses int
}

type graph struct {
	Self   *graph
	Lines  []*line
	Best   *line
	Pool   *pool
	Err    error
	Hook   func()
	Ratio  float64
	At     time.Time
	Any    any
	hidden int
	other  string
}

func TestLiveMergeKeepsIdentities(t *testing.T) {
	a, b, shared := &line{SKU: "a"}, &line{SKU: "b"}, &pool{}
	g := &graph{Lines: []*line{a, b}, Best: a, Pool: shared, Err: io.EOF, Hook: func() {}, Ratio: math.NaN(), Any: map[string]int{}}
	g.Self = g
	now := time.Now()
	data := Live(g)
	err := concurrently(t, &data,
		func(g *graph) {
			if g.Self != g || g.Best != g.Lines[0] || g.Best == a || g.Pool != shared || g.Err != io.EOF { //nolint:errorlint // It is about identity.
				t.Error("the copy has lost its shape")
			}
			g.Lines[1].Count = 2
			g.Lines, g.Best, g.hidden = append(g.Lines, &line{SKU: "c"}), g.Lines[1], 1
			g.Any.(map[string]int)["a"] = 1
		},
		func(g *graph) {
			g.Lines[0].Tax, g.other, g.At = 3, "x", now
			g.Any.(map[string]int)["b"] = 2
		})
	// The second branch has edited a list that the first has replaced.
	wantError(t, err, "conflict", "Lines")

	err = concurrently(t, &data, func(g *graph) { g.other, g.At, g.Any.(map[string]int)["b"] = "x", now, 2 }, func(g *graph) { g.hidden++ })
	if err != nil {
		t.Fatal(err)
	}
	if g.Self != g || g.Best != b || g.Lines[0] != a || g.Lines[1] != b || g.hidden != 2 || g.other != "x" || !g.At.Equal(now) {
		t.Errorf("got %+v", g)
	}
	if diff := cmp.Diff([]any{[]*line{{SKU: "a"}, {SKU: "b", Count: 2}, {SKU: "c"}}, map[string]int{"a": 1, "b": 2}}, []any{g.Lines, g.Any}); diff != "" {
		t.Error(diff)
	}
}

func TestLiveMergeLeavesAReplacedSliceAlone(t *testing.T) {
	defaults := []line{{SKU: "a"}}
	o := &order{Lines: defaults}
	data := Live(o)
	if err := concurrently(t, &data, func(o *order) { o.Lines = []line{{SKU: "b"}} }); err != nil {
		t.Fatal(err)
	}
	if defaults[0].SKU != "a" || o.Lines[0].SKU != "b" {
		t.Errorf("got %v and %v", defaults, o.Lines)
	}
}

func TestLiveMergeEndsOnAMapThatHoldsItself(t *testing.T) {
	loop := map[string]any{"n": 1}
	loop["self"] = loop
	data := Live(&loop)
	if err := concurrently(t, &data, func(m *map[string]any) { (*m)["n"] = 2 }); err != nil || loop["n"] != 2 {
		t.Errorf("got %v and %v", err, loop["n"])
	}
}

func TestLiveUnexportedFieldsConflictToo(t *testing.T) {
	data, increment := Live(&graph{}), func(g *graph) { g.hidden++ }
	wantError(t, concurrently(t, &data, increment, increment), "conflict", "hidden")
}

// With nothing beside it, a step must leave the data just as it would have by working in place.
func TestAMergedStepEqualsOneInPlace(t *testing.T) {
	edits := []func(*order, int){
		func(o *order, n int) { o.Tries += n },
		func(o *order, n int) { o.Note = "xy"[:n%3] },
		func(o *order, n int) { o.Top.Tax = n },
		func(o *order, n int) { o.Lines = append(o.Lines, line{Count: n}) },
		func(o *order, n int) { o.Lines = slices.Insert(o.Lines, 0, line{Tax: n}) },
		func(o *order, n int) { o.Lines = o.Lines[min(n, len(o.Lines)):] },
		func(o *order, _ int) { slices.Reverse(o.Lines) },
		func(o *order, n int) {
			for i := range o.Lines {
				o.Lines[i].Tax = n
			}
		},
		func(o *order, n int) { o.Tags = map[string]int{"abcd"[n:]: n} },
		func(o *order, n int) { delete(o.Tags, "abcd"[n:]) },
		func(o *order, _ int) { o.Tags, o.Lines = nil, nil },
		func(o *order, n int) { o.Extra = []any{nil, "x", map[string]any{"a": nil}, []any{true}}[n] },
	}
	rapid.Check(t, func(r *rapid.T) {
		var want order
		stored, own := parse(t, `{}`), Live(new(order))
		for _, step := range rapid.SliceOf(rapid.SliceOf(rapid.IntRange(0, 4*len(edits)-1))).Draw(r, "steps") {
			change := func(o *order) {
				for _, n := range step {
					edits[n/4](o, n%4)
				}
			}
			change(&want)
			if storedErr, liveErr := concurrently(t, &stored, change), concurrently(t, &own, change); storedErr != nil || liveErr != nil {
				r.Fatal(storedErr, liveErr)
			}
			fromStored, _ := Decode[order](stored)
			fromLive, _ := Decode[order](own)
			if diff := cmp.Diff([]order{want, want}, []order{fromStored, fromLive}); diff != "" {
				r.Fatal(diff)
			}
		}
	})
}
