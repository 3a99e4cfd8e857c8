package frozen

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/test/harness"
)

const tenant = "default"

// The two configs differ only in that an engine with the second delivers notices.
const silent, telling = "testdata/pawl.yaml", "testdata/notices.yaml"

var hourZero = time.Date(2025, 1, 6, 0, 0, 0, 0, time.UTC)

// world is an engine with the flows, and a record of the calls that it has made.
type world struct {
	t      *testing.T
	ctx    context.Context
	clock  *clockwork.FakeClock
	store  *repository.Tables
	engine *pawl.Engine
	hung   chan struct{}
	// scenes are those that the database has, and jobs the ids of the jobs that a worker holds, by flow.
	scenes []*scene
	jobs   map[string]string

	mu sync.Mutex
	// ran has each instance's calls, and keys the idempotency key of each call that was or is to fail.
	ran  map[string][]string
	keys map[string]string
}

// newWorld migrates the database, and sets the clock to that long after hour 0.
func newWorld(t *testing.T, url, config string, since time.Duration, more ...pawl.Option) *world {
	w := &world{
		t: t, ctx: harness.Context(t), clock: clockwork.NewFakeClockAt(hourZero.Add(since)), store: harness.Open(t, url),
		hung: make(chan struct{}), ran: map[string][]string{}, keys: map[string]string{},
		scenes: scenes, jobs: map[string]string{},
	}
	w.engine = harness.New(t, w.store, append(append(w.fileFlows(), more...), w.goFlows(), noticeFlows,
		pawl.Nodes(pawl.Node("work", w.work)), pawl.ConfigFile(config), pawl.Clock(w.clock), pawl.ShutdownGrace(0))...)
	return w
}

func (w *world) hour() int { return int(w.clock.Since(hourZero).Hours()) }

// eachScene visits every instance.
func (w *world) eachScene(visit func(s *scene, flow string)) {
	for _, s := range w.scenes {
		for _, form := range forms {
			visit(s, form+s.flow)
		}
	}
}

// play does one act of every scene that has it.
func (w *world) play(choose func(*scene) act) {
	w.eachScene(func(s *scene, flow string) {
		if do := choose(s); do != nil {
			do(w, s, flow)
		}
	})
}

type request struct {
	Item string `json:"item,omitempty"`
}

// work is every flow's node. It answers with the hour.
func (w *world) work(ctx context.Context, r request) (string, error) {
	call, _ := pawl.CurrentCall(ctx)
	label := call.Step
	if number, _, ok := strings.Cut(r.Item, " "); ok {
		label += ":" + number
	}
	err := w.record(call, label)
	if errors.Is(err, errHangs) {
		w.hung <- struct{}{}
		<-ctx.Done()
	}
	return fmt.Sprint("hour ", w.hour()), err
}

// record notes a call, and returns the error that its scene has for it.
func (w *world) record(call *pawl.CallInfo, label string) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	name := call.Instance.Flow + "/" + call.Instance.BizID
	w.ran[name] = append(w.ran[name], label)
	for _, s := range scenes {
		if s.bizID != call.Instance.BizID || s.fails != label {
			continue
		}
		w.keys[name] = strings.TrimSpace(call.Key() + " " + call.UndoneKey())
		if w.hour() == 0 {
			return s.err
		}
	}
	return nil
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}
