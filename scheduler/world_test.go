package scheduler_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jonboulle/clockwork"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/catalog"
	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/internal/engine"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/scheduler"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

// job is the data of the tests' flows.
type job struct {
	N    int    `json:"n"`
	Note string `json:"note"`
}

type handler = func(context.Context, *job) error

// shortLease is for tests that wait for a lease to run out. They allow for one that lapses by accident.
const shortLease = time.Second

// world is a database, its flows, and a tally of the nodes that have run.
type world struct {
	*testing.T
	ctx   context.Context
	url   string
	store *repository.Tables
	clock clockwork.Clock
	// config is the text of pawl.yaml.
	config string
	flows  []pawl.AnyFlow
	// opensPools has transactional steps run on the pools that Pawl opens, and not on a user's.
	opensPools bool
	// client runs nothing unless a test asks it to.
	client *pawl.Engine

	mu   sync.Mutex
	runs map[string]int // by BIZ_ID/STEP
}

func newWorld(t *testing.T, url string) *world {
	store := harness.Open(t, url)
	return &world{T: t, ctx: harness.Context(t), url: url, store: store, clock: clockwork.NewRealClock(), runs: map[string]int{}}
}

func inEachWorld(t *testing.T, test func(w *world)) {
	harness.Each(t, func(t *testing.T, url string) { test(newWorld(t, url)) })
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func same[T any](w *world, what string, got, want T) {
	w.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		w.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func bizID(ctx context.Context) string {
	call, _ := pawl.CurrentCall(ctx)
	return call.Instance.BizID
}

// node returns a step that is tallied, and then does what the handlers do.
func (w *world) node(id string, handlers ...handler) pawl.Step[job] {
	return pawl.Do(id, func(ctx context.Context, j *job) error {
		w.mu.Lock()
		w.runs[bizID(ctx)+"/"+id]++
		w.mu.Unlock()
		for _, handle := range handlers {
			if err := handle(ctx, j); err != nil {
				return err
			}
		}
		return nil
	})
}

func (w *world) ran(name string) int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.runs[name]
}

func (w *world) awaitRuns(name string, n int) {
	w.Helper()
	harness.Eventually(w, fmt.Sprintf("run %d of %s", n, name), func() bool { return w.ran(name) >= n })
}

// ranOnce checks that each step ran once for each business id.
func (w *world) ranOnce(ids []string, steps ...string) {
	w.Helper()
	for _, id := range ids {
		for _, step := range steps {
			same(w, "the runs of "+id+"/"+step, w.ran(id+"/"+step), 1)
		}
	}
}

// latch holds up whoever waits on it until it is opened, or the test ends.
type latch struct {
	opened chan struct{}
	open   func()
}

func (w *world) latch() *latch {
	l := &latch{opened: make(chan struct{})}
	l.open = sync.OnceFunc(func() { close(l.opened) })
	context.AfterFunc(w.Context(), l.open)
	return l
}

// heed is a handler that waits for the latch, or for its context.
func (l *latch) heed(ctx context.Context, _ *job) error {
	select {
	case <-l.opened:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// ignore is a handler that waits for the latch, whatever its context says.
func (l *latch) ignore(context.Context, *job) error {
	<-l.opened
	return nil
}

// pay makes the steps into the flow "pay", which is the one that the world starts and looks up.
func (w *world) pay(steps ...pawl.Step[job]) *pawl.Flow[job] {
	flow := pawl.NewFlow("pay", steps...).RetryPolicy(pawl.Policy{Attempts: 3, Delay: time.Millisecond})
	w.flows = append(w.flows, flow)
	w.client = harness.New(w, w.store, pawl.Flows(w.flows...), pawl.Clock(w.clock))
	return flow
}

// host is a scheduler on a store that can be made to fail.
type host struct {
	*scheduler.Scheduler
	w       *world
	catalog *catalog.Catalog
	store   *faults
	turns   atomic.Int64
	stop    func()
}

// host returns a scheduler that isn't running yet, and that must hold nothing when the test ends.
func (w *world) host(store *repository.Tables, tweaks ...func(*scheduler.Options)) *host {
	w.Helper()
	sources, err := engine.Apply(pawl.Flows(w.flows...)).Resolve()
	w.must(err)
	if w.config != "" {
		sources.ConfigFile = filepath.Join(w.TempDir(), "pawl.yaml")
		w.must(os.WriteFile(sources.ConfigFile, []byte(w.config), 0o600))
	}
	h := &host{w: w, store: &faults{Tables: store}}
	h.catalog, err = catalog.Open(w.ctx, store, sources, zap.NewNop())
	w.must(err)
	options := scheduler.Options{
		Store: h.store, Catalog: h.catalog, Invoker: new(nodes.Invoker), Logger: zap.NewNop(), Clock: w.clock,
		Lease: 10 * time.Minute, Grace: time.Minute, Capacity: 1024,
	}
	for _, tweak := range tweaks {
		tweak(&options)
	}
	h.Scheduler = scheduler.New(options)
	h.CountTurns(&h.turns)
	w.Cleanup(h.awaitEmpty)
	return h
}

func leasing(lease time.Duration) func(*scheduler.Options) {
	return func(o *scheduler.Options) { o.Lease = lease }
}

func holding(capacity int) func(*scheduler.Options) {
	return func(o *scheduler.Options) { o.Capacity = capacity }
}

func graceless(o *scheduler.Options) { o.Grace = 0 }

func (h *host) run() *host {
	h.w.Helper()
	h.stop = harness.Run(h.w, h)
	harness.Eventually(h.w, "a lease", func() bool { return h.Running(h.w.ctx) })
	return h
}

func (h *host) awaitEmpty() {
	var holdings map[string]int
	defer func() {
		if len(holdings) > 0 {
			h.w.Logf("it holds %v", holdings)
		}
	}()
	harness.Eventually(h.w, "the scheduler to hold nothing", func() bool {
		holdings = h.Holdings()
		return len(holdings) == 0
	})
}

// awaitPolls lets the scheduler poll n more times, which gives it every chance to do what it shouldn't.
func (h *host) awaitPolls(n int64) {
	h.w.Helper()
	n += h.store.polls.Load()
	harness.Eventually(h.w, "polls", func() bool { return h.store.polls.Load() >= n })
}

func (h *host) tryStart(flow, id string) (scheduler.Started, error) {
	data, _ := document.Parse(nil) // No text is the empty object.
	return h.Start(h.w.ctx, transition.Start{Program: h.catalog.Newest(flow), Tenant: "default", BizID: id, Data: data})
}

// start starts instances of "pay" side by side. A running scheduler keeps those that it has room for.
func (h *host) start(ids ...string) {
	var callers sync.WaitGroup
	for _, id := range ids {
		callers.Go(func() {
			if _, err := h.tryStart("pay", id); err != nil {
				h.w.Errorf("start %s: %v", id, err)
			}
		})
	}
	callers.Wait()
}

func numbered(prefix string, n int) []string {
	ids := make([]string, n)
	for i := range ids {
		ids[i] = fmt.Sprintf("%s-%d", prefix, i)
	}
	return ids
}

func (w *world) await(status pawl.Status, ids ...string) (last *pawl.Instance) {
	w.Helper()
	for _, id := range ids {
		last = harness.AwaitStatus(w, w.client, "pay/"+id, status)
	}
	return last
}

func (w *world) get(id string) *pawl.Instance {
	w.Helper()
	instance, err := w.client.Get(w.ctx, "pay/"+id)
	w.must(err)
	return instance
}

func (w *world) repair(kind statemachine.Repair, id string) {
	w.Helper()
	_, err := w.client.Admin().Repair(w.ctx, "default", "pay/"+id, admin.Repair{Kind: kind})
	w.must(err)
}

func (w *world) count(from string, args ...any) int {
	w.Helper()
	return harness.Count(w, w.store, "SELECT COUNT(*) FROM "+from, args...)
}

func (w *world) exec(statement string) {
	w.Helper()
	_, err := w.store.DB().ExecContext(w.ctx, statement)
	w.must(err)
}

// expireLeases does at once what time would do to engines that no longer renew.
func (w *world) expireLeases() { w.exec("UPDATE pawl_engine SET expires_at = started_at") }

func (w *world) is(scheme string) bool { return strings.HasPrefix(w.url, scheme+":") }

// attempts returns the stored attempts, by BIZ_ID/STEP: each one's error code, or "ok".
func (w *world) attempts() map[string][]string {
	w.Helper()
	var rows []struct{ Biz, Step, Code string }
	w.must(w.store.DB().SelectContext(w.ctx, &rows, `SELECT i.biz_id AS biz, h.step AS step, h.error_code AS code
		FROM pawl_history h JOIN pawl_instance i ON i.id = h.instance_id WHERE h.kind = 'attempt' ORDER BY h.seq`))
	attempts := map[string][]string{}
	for _, row := range rows {
		if row.Code == "" {
			row.Code = "ok"
		}
		attempts[row.Biz+"/"+row.Step] = append(attempts[row.Biz+"/"+row.Step], row.Code)
	}
	return attempts
}

// storedOnce checks that history has one attempt, a success, of each step for each business id.
func (w *world) storedOnce(ids []string, steps ...string) {
	w.Helper()
	attempts := w.attempts()
	for _, id := range ids {
		for _, step := range steps {
			same(w, "the history of "+id+"/"+step, attempts[id+"/"+step], []string{"ok"})
		}
	}
}
