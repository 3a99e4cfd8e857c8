package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/catalog"
	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/internal/ops"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/repository/sqlite"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
)

func TestStalls(t *testing.T) {
	if testing.Short() {
		t.Skip("it is too slow for -short")
	}
	runSeeds(t, stalling, *seeds,
		"steps of the clock", "stuck at several places", "stuck: "+repository.StallLocked, "stuck: "+repository.StallBlocked,
		"stuck: "+ops.CodeNoEngine, "stuck: "+ops.CodeWaitRing, "stuck: "+ops.CodeChildHeld, "stuck: "+ops.CodeOrderKeyHeld)
}

const (
	// blockedBizID is that of the instance whose condition doesn't return.
	blockedBizID = "blocked"
	// maxClockStep is how far the database's clock is stepped back at once.
	maxClockStep = 3 * lease
	// standstillTime is enough for engines to do all that they can around the faults, and to report those.
	standstillTime = 12 * lease
)

// stallingFlows holds a flow for each way to stall. The rows of plain get locked, legacy loses its engines, fan has
// several branches, and instances of pair join each other.
var stallingFlows = map[string]string{
	"plain":  `[{id: check, while: "false", steps: [{set: {n: 0}}]}, CALL(first), WAIT(paid), CALL(second)]`,
	"legacy": `[CALL(first), WAIT(shipped), {if: "data.n == 0", then: [{id: look, park: look}]}]`,
	"fan":    `[{parallel: [{id: look, park: look}, CALL(first), WAIT(paid), {id: child, run: pair, biz_id: "${data.other}", with: NEXT}]}]`,
	"pair":   `[CALL(first), {if: 'data.other != ""', then: [{id: join, run: pair, biz_id: "${data.other}", with: NEXT}]}, CALL(second)]`,
}

// stalls is the faults that last until they are mended, unlike those of the weather. A nil one has none.
type stalls struct {
	sim    *simulation
	locked map[string]bool // by instance
	// retired says that engines which start now lack the flow legacy.
	retired bool
	// unblock lets the blocked condition return.
	unblock chan struct{}
}

// stalling has faults that last. Once the weather has cleared and the engines have done all that they can, stuck
// must tell of just what those faults hold up. Then they are mended.
func stalling(t *testing.T, s *simulation) {
	st := &stalls{sim: s, locked: map[string]bool{}, unblock: make(chan struct{})}
	s.stalls = st
	defer close(st.unblock)
	st.loadFlows(t)

	s.weather, s.writers, s.stormy = newWeather(s.dice), 1+s.IntN(2), true
	s.note("%+v", s.weather)
	for range 1 + s.IntN(3) {
		s.launch()
	}
	for n := range 12 {
		flow := []string{"plain", "legacy", "fan", "pair", "pair", "pair"}[n%6]
		s.after(s.span(stormTime/2), func() { st.start(flow, s.bizID()) })
	}
	if s.chance(0.5) {
		s.after(s.span(stormTime), func() { st.start("plain", blockedBizID) })
	}
	for range s.IntN(3) {
		s.after(s.span(stormTime), st.stepClock)
	}
	for range 6 {
		s.after(s.span(stormTime), st.meddle)
	}
	for range s.weather.trouble {
		s.after(s.span(stormTime), s.trouble)
	}
	s.run(stormTime + time.Millisecond)

	s.note("only the lasting faults remain")
	s.stormy, s.weather.latency = false, time.Millisecond
	s.db.MustExec(`DELETE FROM sim_barred`)
	st.retired = s.chance(0.6)
	st.redeploy()
	s.launch() // The blocked condition may take one engine with it.
	s.launch()
	s.run(standstillTime - s.database.stepped)
	s.checkStuck()

	s.note("the lasting faults are mended")
	st.locked, st.retired = nil, false
	st.redeploy()
	s.run(lease)
}

func (st *stalls) loadFlows(t *testing.T) {
	s := st.sim
	const call = `{id: %s, call: work, result: {last: "${result.mark}"}, with: {after: '${data.last ?? ""}'}, ` +
		`timeout: %v, retry: {attempts: 2, delay: 50ms}}`
	const wait = `{id: %s, wait: %[1]s, result: {%[1]s: '${data.%[1]s ?? ""}|${result.mark}'}}`
	expand := strings.NewReplacer(
		"CALL(first)", fmt.Sprintf(call, "first", attemptTimeout), "CALL(second)", fmt.Sprintf(call, "second", attemptTimeout),
		"WAIT(paid)", fmt.Sprintf(wait, "paid"), "WAIT(shipped)", fmt.Sprintf(wait, "shipped"),
		"NEXT", `{n: "${data.n + 1}", other: "", last: '${data.last ?? ""}'}`)
	var files []catalog.File
	for _, flow := range []string{"plain", "legacy", "fan", "pair"} {
		text := "flow: " + flow + "\nsteps: " + expand.Replace(stallingFlows[flow])
		if flow == "pair" {
			text += "\norder_key: ${data.n % 3}"
		}
		files = append(files, catalog.File{Name: flow + ".yaml", Text: []byte(text)})
	}
	s.loadFlows(t, files, []byte("{}"))
	s.waits = map[string]step{"paid": {"wait": "paid"}, "shipped": {"wait": "shipped"}}

	// No expression can block, so this puts in the condition that a flow in Go could have.
	plain := s.catalog.Newest("plain")
	plain.Source = ""
	plain.Step("check").Code.Test = func(env *statemachine.Env) (bool, error) {
		if env.Instance.BizID == blockedBizID {
			<-st.unblock
		}
		return false, nil
	}
}

func (st *stalls) start(flow, bizID string) {
	s := st.sim
	other := s.bizID()
	if flow == "pair" && other == bizID {
		other = ""
	}
	data := must(document.Parse(fmt.Appendf(nil, `{"n": %d, "other": %q}`, s.IntN(3), other)))
	start := transition.Start{Program: s.catalog.Newest(flow), Tenant: tenant, BizID: bizID, Data: data}
	if bizID == blockedBizID || s.chance(0.2) { // So it is stored before any of its code runs.
		start.Origin.At = statemachine.TimeOf(time.Now().Add(lease + s.span(lease)))
	}
	s.sendStart(start)
}

// meddle locks a row, and may give its instance something to do; or it pauses an instance.
func (st *stalls) meddle() {
	s := st.sim
	i := s.anyInstance()
	switch {
	case i == nil || i.BizID == blockedBizID:
	case i.Flow == "plain":
		s.strike("locks", "the row of %v is locked", i)
		st.locked[i.ID] = true
		if s.chance(0.7) {
			s.signal(topic{"paid", i.BizID}, "")
		}
	case i.Flow == "legacy":
		s.signal(topic{"shipped", i.BizID}, "")
	case s.chance(0.2):
		s.repair(i, admin.Repair{Kind: statemachine.RepairPause})
	}
}

func (st *stalls) stepClock() {
	by := st.sim.span(maxClockStep)
	st.sim.strike("steps of the clock", "the database's clock goes back by %v", by)
	st.sim.database.stepped -= by
}

// redeploy replaces every engine.
func (st *stalls) redeploy() {
	for _, p := range st.sim.alive() {
		st.sim.replace(p)
	}
}

// locks reports whether a write of those instances would wait for a lock.
func (st *stalls) locks(ids ...string) bool {
	return st != nil && slices.ContainsFunc(ids, func(id string) bool { return st.locked[id] })
}

// holdsUp reports whether an instance is locked, and has something to do.
func (st *stalls) holdsUp(i *instance) bool {
	return st.locks(i.ID) && (i.Engine != "" || st.sim.holds(`SELECT 1 FROM pawl_queue WHERE instance_id = ?`, i.ID))
}

func (st *stalls) lacksEngine(i *instance) bool { return st != nil && st.retired && i.Flow == "legacy" }

// Locked finds the locked rows, as it would on a server.
func (s *serverStore) Locked(_ context.Context, ids []string) (map[string]bool, error) {
	locked := map[string]bool{}
	for _, id := range ids {
		if !s.sim.over.Load() && s.sim.stalls.locks(id) {
			locked[id] = true
		}
	}
	return locked, nil
}

// Commit gives up on a locked row, as it would on a server. SQLite's store would wait, since its locks are of the
// whole file.
func (s *serverStore) Commit(ctx context.Context, changes []*repository.Change) ([]bool, error) {
	isLocked := func(c *repository.Change) bool { return s.sim.stalls.locks(c.Row.ID) }
	if !s.sim.over.Load() && slices.ContainsFunc(changes, isLocked) {
		return nil, s.sim.database.locked
	}
	return s.Tables.Commit(ctx, changes)
}

// Release goes past the locked rows, as it would on a server.
func (s *serverStore) Release(ctx context.Context, releases []repository.Release) (int, error) {
	free := slices.DeleteFunc(slices.Clone(releases), func(r repository.Release) bool {
		return !s.sim.over.Load() && s.sim.stalls.locks(r.ID)
	})
	return s.Tables.Release(ctx, free)
}

// flowsOfNewEngine returns the flows of an engine that starts now.
func (s *simulation) flowsOfNewEngine() scheduler.Catalog {
	if s.stalls == nil || !s.stalls.retired {
		return s.catalog
	}
	shape := s.catalog.Newest("legacy").Shape
	stored := must(sqlite.Store(s.db.DB).Tables().Flow(context.Background(), shape))
	return lacking{s.catalog, must(transition.Outline(stored))}
}

// lacking is a catalog that has one flow without its code.
type lacking struct {
	*catalog.Catalog
	bare *statemachine.Program
}

func (c lacking) Program(shape string) *statemachine.Program {
	if shape == c.bare.Shape {
		return c.bare
	}
	return c.Catalog.Program(shape)
}

func (c lacking) ShapesAndIndexMarks() []string {
	return slices.DeleteFunc(c.Catalog.ShapesAndIndexMarks(), func(shape string) bool { return shape == c.bare.Shape })
}
