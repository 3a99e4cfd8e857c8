package inline_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/internal/inline"
	"github.com/pawlflow/pawl/internal/typed"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

func TestRunTakesJSONThroughMiddleware(t *testing.T) {
	var seen []string
	invoker := &nodes.Invoker{Middleware: []nodes.Middleware{func(ctx context.Context, call *nodes.Call, next func(context.Context) error) error {
		seen = append(seen, call.Instance.Tenant+"/"+call.Step)
		return next(ctx)
	}}}
	p := compile(t, pawl.NewFlow("f", pawl.Do("a", nothing), pawl.Set(func(d *data) { see(d, 2) })).InMemory())
	result, err := inline.Run(t.Context(), p, json.RawMessage(`{"Seen":[1],"x":1.0}`), inline.Options{Invoker: invoker, Tenant: "shop"})
	must(t, err)
	if text, _ := result.MarshalJSON(); string(text) != `{"Seen":[1,2],"x":1.0}` || !slices.Equal(seen, []string{"shop/a"}) {
		t.Errorf("got %s and %v", text, seen)
	}
}

func TestRunLeavesBehindAHandlerThatIgnoresItsTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		p := compile(t, pawl.NewFlow("f", pawl.Do("deaf", func(_ context.Context, d *data) error {
			<-release
			see(d, 1)
			return nil
		}).Timeout(time.Second)).InMemory())
		var invoker nodes.Invoker
		var d data
		_, err := inline.Run(t.Context(), p, typed.Live(&d), inline.Options{Invoker: &invoker})
		leaked := invoker.Leaked()
		close(release)
		synctest.Wait()
		if !errors.Is(err, context.DeadlineExceeded) || leaked != 1 || d.Seen != nil {
			t.Errorf("got %v, %d leaked and %v", err, leaked, d.Seen)
		}
	})
}

func TestRunRefusesWhatIsDurable(t *testing.T) {
	child := pawl.NewFlow("child", pawl.Do("a", nothing))
	durable := compile(t, child)
	if _, err := inline.Run(t.Context(), durable, nil, inline.Options{}); err == nil {
		t.Error("a durable flow ran")
	}
	parent := compile(t, pawl.NewFlow("f", pawl.Run("sub", child, func(d *data) data { return *d }, nil)).InMemory())
	_, err := inline.Run(t.Context(), parent, nil, inline.Options{Find: func(string) *statemachine.Program { return durable }})
	if failure, ok := errors.AsType[*statemachine.Error](err); !ok || failure.Code != statemachine.CodeNoChild {
		t.Errorf("got %v", err)
	}
}
