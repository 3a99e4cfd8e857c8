package storetest

import (
	"runtime"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func leases(t *testing.T, f *subject) {
	ctx := t.Context()
	check(t, f.Register(ctx, "live", awkward, time.Hour, nil))
	check(t, f.Register(ctx, "other", "", time.Hour, []string{"x"}))
	check(t, f.Register(ctx, "dead", "", -time.Second, nil))
	check(t, f.Register(ctx, "dead", "", time.Hour, nil))
	equal(t, must(f.Renew(ctx, "live", time.Hour, []string{"s1", "s2"})), true)
	equal(t, must(f.Renew(ctx, "dead", time.Hour, nil)), false)
	equal(t, must(f.Renew(ctx, "unknown", time.Hour, nil)), false)

	engines := must(f.Engines(ctx))
	equal(t, len(engines), 2)
	equal(t, engines[0].Host, awkward)
	equal(t, [][]string{engines[0].Shapes, engines[1].Shapes}, [][]string{{"s1", "s2"}, {"x"}})
	equal(t, time.Until(engines[0].ExpiresAt.Std()).Round(time.Hour), time.Hour)
	for lately, want := range map[time.Duration][]int{0: {2, 0}, time.Hour: {2, 1}} {
		live, dead, err := f.CountEngines(ctx, lately)
		check(t, err)
		equal(t, []int{live, dead}, want)
	}
	check(t, f.Retire(ctx, "live"))
	equal(t, must(f.Renew(ctx, "live", time.Hour, nil)), false)
	check(t, f.Retire(ctx, "other"))
}

func leaseRenewsOnAnExhaustedPool(t *testing.T, f *subject) {
	if f.db.Store == nil {
		t.Skip("the store shares no pool with the program")
	}
	db := f.pool("")
	db.SetMaxOpenConns(4)
	own := f.on(db)
	check(t, own.Register(t.Context(), "e", "", time.Hour, nil))
	for db.Stats().InUse < 4 {
		conn := must(db.Conn(t.Context()))
		defer conn.Close()
	}
	equal(t, must(own.Renew(t.Context(), "e", time.Hour, nil)), true)
}

func takeover(t *testing.T, f *subject) {
	ctx := t.Context()
	check(t, f.Register(ctx, "live", "", time.Hour, nil))
	check(t, f.Register(ctx, "dead", "", -time.Second, nil))
	check(t, f.Register(ctx, "forgotten", "", -48*time.Hour, nil))
	owners := []string{"", "live", "dead", "forgotten", "unknown"}
	batch := many(len(owners), func(i int, c *change) { c.Row.Owner = owners[i] })
	batch[3].Row.Status = statemachine.Manual
	f.MustStart(batch...)
	equal(t, len(must(f.Orphans(ctx, 2))), 2)
	equal(t, f.Count("pawl_engine"), 2)
	var releases []repository.Release
	for _, row := range must(f.Orphans(ctx, 10)) {
		releases = append(releases, repository.Release{ID: row.ID, Owner: row.Owner, Fence: row.Revision, Queued: repository.Queued{ID: "q", Lane: "lane"}})
	}
	equal(t, len(releases), 3)
	// A lease that had run out holds again, as when the clock is set back.
	releases = append(releases, repository.Release{ID: batch[1].Row.ID, Owner: "live", Fence: batch[1].Row.Revision})

	// The owner commits between the takeover's read and its write.
	step := next(batch[4])
	f.MustCommit(step)
	equal(t, must(f.Release(ctx, releases)), 2)
	equal(t, must(f.Release(ctx, releases)), 0)
	step.Row.Data = batch[4].Row.Data
	equal(t, f.get(step), &repository.Stored{Instance: step.Row})

	for i, status := range map[int]statemachine.Status{2: statemachine.Pending, 3: statemachine.Manual} {
		got, want := f.get(batch[i]), batch[i].Row
		want.Owner, want.Status, want.Crashes, want.Revision = "", status, 1, got.Revision
		equal(t, got, &repository.Stored{Instance: want, Queue: []repository.Queued{queued(batch[i], "q", "lane", 0)}})
		equal(t, must(f.Commit(ctx, changes{next(batch[i])})), []bool{true})
	}
}

func clockFollowsTheDatabase(t *testing.T, f *subject) {
	machine := clockwork.NewFakeClockAt(time.Now().Add(-24 * time.Hour))
	clock := f.Clock(machine)
	agrees := func() bool { return clock.Since(time.Now()).Abs() < time.Hour }
	equal(t, agrees(), false)
	check(t, f.Check(t.Context()))
	equal(t, agrees(), true)

	// Someone sets the machine's clock, and no more is asked of the store.
	machine.Advance(48 * time.Hour)
	for deadline := time.Now().Add(time.Minute); !agrees(); runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatal("the clock isn't set again")
		}
	}
}
