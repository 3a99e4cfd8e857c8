package bench

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/server/api"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

var remoteInstances = flag.Int("remote", 20_000, "the instances in BenchmarkWorkers")

const (
	// The worker keeps this many claims open, each for up to workerBatch jobs.
	workerClaims = 32
	workerBatch  = 256
	idleJobs     = 200
)

type remoteRequest struct {
	Order string `json:"order"`
}

// serveRemoteFlow runs an engine whose flow has that many steps on a worker's node, and returns the URL of its API.
func serveRemoteFlow(b *testing.B, url string, n int) (start func(context.Context, string) error, apiURL string) {
	steps := make([]pawl.Step[payment], n)
	for i := range steps {
		steps[i] = pawl.Work[payment, remoteRequest, struct{}](fmt.Sprint("node-", i), "no-op",
			func(p *payment) remoteRequest { return remoteRequest{p.Order} }, nil)
	}
	flow := pawl.NewFlow("pay", steps...)
	config := filepath.Join(b.TempDir(), "pawl.yaml")
	check(b, os.WriteFile(config, []byte("users: [{name: worker, token: worker, access: [work]}]"), 0o600))
	engine := runEngine(b, url, pawl.Flows(flow), pawl.ConfigFile(config))
	server := httptest.NewServer(api.New(engine, api.Options{Authenticator: auth.NewTokens(engine, "").Authenticate}))
	b.Cleanup(server.Close)
	return startOn(engine, flow), server.URL
}

func newWorker(apiURL string) harness.Worker {
	return harness.Worker{URL: apiURL, Token: "worker", Client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: workerClaims}}}
}

func answerAll(ctx context.Context, worker harness.Worker, jobs []harness.Job) error {
	answers := make([]harness.Answer, len(jobs))
	for i := range jobs {
		answers[i] = harness.Answer{ID: jobs[i].ID, Result: json.RawMessage("{}")}
	}
	receipts, err := worker.Finish(ctx, answers...)
	for _, receipt := range receipts {
		if receipt.Outcome != "accepted" {
			return fmt.Errorf("an answer is %s: %s", receipt.Outcome, receipt.Detail)
		}
	}
	return err
}

// playWorker answers jobs at the URL in args[0]. It says "done" once as many are accepted as args[1] gives.
func playWorker(ctx context.Context, _ *repository.Tables, args []string) error {
	want, err := strconv.ParseInt(args[1], 10, 64)
	if err != nil {
		return err
	}
	worker := newWorker(args[0])
	var accepted atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range workerClaims {
		group.Go(func() error {
			for {
				jobs, err := worker.Claim(ctx, harness.Claim{Nodes: []string{"no-op"}, Max: workerBatch})
				if err == nil && len(jobs) > 0 {
					err = answerAll(ctx, worker, jobs)
				}
				if err != nil {
					return err
				}
				if len(jobs) > 0 && accepted.Add(int64(len(jobs))) == want {
					fmt.Println("done")
				}
			}
		})
	}
	fmt.Println("ready")
	return group.Wait()
}

// BenchmarkWorkers runs the headline's workload with each of its five steps served over HTTP by another process. It
// compares that with the plain rate on the same database, and with Restate's, in the same run.
func BenchmarkWorkers(b *testing.B) {
	var restate float64
	b.Run("restate", func(b *testing.B) { restate = measureRestate(b) })
	n := *remoteInstances
	for _, kind := range databases {
		b.Run(kind, func(b *testing.B) {
			rates := map[string]float64{}
			b.Run("plain", func(b *testing.B) { contender{name: "plain", instances: 2 * n, open: openPawl}.measure(b, kind, rates) })
			b.Run("remote", func(b *testing.B) {
				rate := measureRemote(b, testdb.New(b, kind), n)
				if rates["plain"] > 0 {
					b.ReportMetric(100*rate/rates["plain"], "%-of-plain")
				}
				if restate > 0 {
					b.ReportMetric(rate/restate, "x-restate")
				}
			})
		})
	}
}

func measureRemote(b *testing.B, url string, n int) float64 {
	start, apiURL := serveRemoteFlow(b, url, nodes)
	worker := harness.Spawn(b, "worker", url, apiURL, strconv.Itoa(n*nodes))
	worker.AwaitLine("ready")
	t := newTally(1)
	go func() {
		for poll := time.Tick(time.Millisecond); b.Context().Err() == nil; <-poll {
			if slices.Contains(worker.Lines(), "done") {
				t.ran(1)
				return
			}
		}
	}()
	return measure(b, testdb.Open(b, url), n, system{start: start, finished: succeeded}, t)
}

// playIdleWorker prints when it gets each job, one at a time, and says when that job's answer is accepted.
func playIdleWorker(ctx context.Context, _ *repository.Tables, args []string) error {
	worker := newWorker(args[0])
	for {
		jobs, err := worker.Claim(ctx, harness.Claim{Nodes: []string{"no-op"}})
		got := time.Now()
		if err == nil && len(jobs) > 0 {
			err = answerAll(ctx, worker, jobs)
			fmt.Println(got.UnixMicro())
		}
		if err != nil {
			return err
		}
	}
}

// BenchmarkIdleWorker times a job from the call that starts its instance until a waiting worker, in another process, has it.
func BenchmarkIdleWorker(b *testing.B) {
	for _, kind := range databases {
		b.Run(kind, func(b *testing.B) {
			url := testdb.New(b, kind)
			start, apiURL := serveRemoteFlow(b, url, 1)
			worker := harness.Spawn(b, "idle-worker", url, apiURL)
			var times []float64
			for i := range 1 + idleJobs {
				time.Sleep(5 * time.Millisecond) // The worker's next claim arrives.
				began := time.Now()
				check(b, start(b.Context(), strconv.Itoa(i)))
				harness.Eventually(b, "the worker to answer", func() bool { return len(worker.Lines()) > i })
				got, err := strconv.ParseInt(worker.Lines()[i], 10, 64)
				check(b, err)
				times = append(times, time.UnixMicro(got).Sub(began).Seconds()*1000)
			}
			times = times[1:] // The first has waited for the process to start.
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[idleJobs/2], "p50-ms")
			b.ReportMetric(times[idleJobs*99/100], "p99-ms")
		})
	}
}
