package seed_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/enginetest"
	"github.com/pawlflow/pawl/internal/seed"
	"github.com/pawlflow/pawl/statemachine"
)

var full = flag.Bool("full", false, "compare the queries at 20,000 and 2,000,000 instances, and judge their times")

const flow = `
flow: pay
steps:
  - if: data.bad != nil
    then: [{id: check, park: {code: bad_data}}]
  - set: {paid: true}
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// query is one of an operator's, and returns how many items it found.
type query struct {
	name string
	run  func() int
}

func queries(t *testing.T, service *admin.Service, since time.Time) []query {
	ctx, parked := t.Context(), []statemachine.Status{statemachine.Manual}
	list := func(name string, filter admin.Filter) query {
		filter.Tenant = "default"
		return query{name, func() int { return len(must(service.List(ctx, filter)).Items) }}
	}
	return []query{
		list("list", admin.Filter{}),
		list("list --flow", admin.Filter{Flow: "pay"}),
		list("list --status manual", admin.Filter{Statuses: parked}),
		list("list --status succeeded", admin.Filter{Statuses: []statemachine.Status{statemachine.Succeeded}}),
		list("list --status failed (none)", admin.Filter{Statuses: []statemachine.Status{statemachine.Failed}}),
		list("list --version", admin.Filter{Version: 1}),
		list("list --version (none)", admin.Filter{Version: 2}),
		list("list --node --status", admin.Filter{Node: "check", Statuses: parked}),
		list("list --code --status", admin.Filter{Code: "bad_data", Statuses: parked}),
		list("list --code (none)", admin.Filter{Code: "timeout"}),
		list("list --biz-id", admin.Filter{BizID: "bad-1000000007"}),
		list("list --prefix (ten)", admin.Filter{Prefix: "bad-100000001"}),
		list("list --prefix (thousands)", admin.Filter{Prefix: "old-"}),
		list("list --since", admin.Filter{Since: statemachine.TimeOf(since)}),
		list("list --until", admin.Filter{Until: statemachine.TimeOf(since)}),
		{"stuck", func() int { return len(must(service.Stuck(ctx, "default"))) }},
		{"counts", func() int { return len(must(service.Populations(ctx, ""))) }},
		{"show", func() int { return len(must(service.Inspect(ctx, "default", "pay/bad")).Spots) }},
	}
}

// measure returns what a query finds, and its median time.
func measure(q query) (found int, took time.Duration) {
	times := make([]time.Duration, 1)
	if *full {
		times = make([]time.Duration, 41)
	}
	for i := range times {
		began := time.Now()
		found = q.run()
		times[i] = time.Since(began)
	}
	slices.Sort(times)
	return found, times[len(times)/2]
}

func TestQueriesIgnoreEndedInstances(t *testing.T) {
	small, large, parked := 200, 600, 60
	if *full {
		small, large, parked = 20_000, 2_000_000, 1000
	}
	enginetest.Each(t, func(t *testing.T, url string) {
		ctx, store := t.Context(), enginetest.Open(t, url)
		engine := enginetest.New(t, store, pawl.FlowFile("pay.yaml", []byte(flow)))
		old, good := must(engine.Start(ctx, "pay", "old", nil)), must(engine.Start(ctx, "pay", "good", nil))
		bad := must(engine.Start(ctx, "pay", "bad", []byte(`{"bad": true}`)))
		must(0, engine.RunDue(ctx))
		must(0, seed.Clone(ctx, store, bad.ID, "bad-", parked))
		must(0, seed.Clone(ctx, store, old.ID, "old-", small-parked-3))

		all := queries(t, engine.Admin(), old.CreatedAt.Add(-55*time.Millisecond))
		found, took := make([]int, len(all)), make([]time.Duration, len(all))
		for i, q := range all {
			found[i], took[i] = measure(q)
		}
		// A year back, so that the newest instances stay the same.
		must(store.DB().ExecContext(ctx, store.DB().Rebind("UPDATE pawl_instance SET created_at = ? WHERE id = ?"),
			int64(statemachine.TimeOf(good.CreatedAt.AddDate(-1, 0, 0))), good.ID))
		must(0, seed.Clone(ctx, store, good.ID, "good-", large-small))
		if n := enginetest.Count(t, store, "SELECT COUNT(*) FROM pawl_instance"); n != large {
			t.Fatalf("%d instances are stored, want %d", n, large)
		}
		t.Logf("%-28s %12d %12d", "stored", small, large)
		for i, q := range all {
			n, d := measure(q)
			t.Logf("%-28s %12s %12s  ×%.2f", q.name, took[i].Round(time.Microsecond), d.Round(time.Microsecond), float64(d)/float64(took[i]))
			if n != found[i] || (*full && d > 2*took[i]) {
				t.Errorf("%s found %d in %s, and before that %d in %s", q.name, n, d, found[i], took[i])
			}
		}
	})
}
