package pawl_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/database"
	"github.com/pawlflow/pawl/internal/testdb"
	"github.com/pawlflow/pawl/statemachine"
)

type payment struct {
	Amount int      `json:"amount"`
	Steps  []string `json:"steps"`
}

func TestARetryingPipeline(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		store, err := database.Open(url)
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		if err := store.Migrate(ctx); err != nil {
			t.Fatal(err)
		}
		var firsts, failures atomic.Int64
		failures.Store(3)
		note := func(name string) func(context.Context, *payment) error {
			return func(_ context.Context, p *payment) error {
				p.Steps = append(p.Steps, name)
				if name == "a" {
					firsts.Add(1)
				}
				if name == "b" && failures.Add(-1) >= 0 {
					return errors.New("down")
				}
				return nil
			}
		}
		flow := pawl.NewFlow("pay", pawl.Do("a", note("a")), pawl.Do("b", note("b")), pawl.Do("c", note("c"))).
			RetryPolicy(pawl.Policy{Attempts: 3, Delay: time.Millisecond})
		engine, err := pawl.New(store, pawl.Flows(flow))
		if err != nil {
			t.Fatal(err)
		}
		done := make(chan error)
		go func() { done <- engine.Run(ctx) }()
		defer func() {
			cancel()
			if err := <-done; err != nil {
				t.Error(err)
			}
		}()
		if _, err := flow.Start(ctx, engine, "P-1", payment{Amount: 5}); err != nil {
			t.Fatal(err)
		}
		parked, err := engine.Await(ctx, "pay/P-1")
		if err != nil || parked.Status != pawl.StatusManual || parked.CurrentNode != "b" || parked.RetryTimes != 3 || parked.ErrorMessage != "down" {
			t.Fatalf("got %+v, %v", parked, err)
		}
		if _, err := engine.Admin().Repair(ctx, "default", "pay/P-1", admin.Repair{Kind: statemachine.RepairRetry}); err != nil {
			t.Fatal(err)
		}
		final, err := flow.Await(ctx, engine, "P-1")
		if err != nil || len(final.Steps) != 3 || firsts.Load() != 1 {
			t.Fatalf("got %+v, %v, and the first node ran %d times", final, err, firsts.Load())
		}
		if again, err := flow.Start(ctx, engine, "P-1", payment{}); err != nil || !again.Duplicate || again.ID != parked.ID {
			t.Fatalf("got %+v, %v", again, err)
		}
	})
}
