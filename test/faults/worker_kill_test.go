package faults

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/server"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

var killedJobs = flag.Int("jobs", 0, "run TestWorkersAndEnginesThatAreKilledLoseNoJob with that many jobs, on every database")

const (
	killedEngines = 2
	killedWorkers = 3
	// A process is killed each time that the workers have had about this many more answers accepted.
	jobsPerKill = 50

	killedConfig = `
lease: 2s
workers: {echo: {heartbeat: 1s}}
users: [{name: echo, token: echo, access: [work]}]
`
	killedFlow = `
flow: pay
retry: {attempts: 100, delay: 10ms, max_delay: 10ms}
steps:
  - {id: a, call: echo, result: a}
  - {id: b, call: echo, result: b}
`
)

func killedOptions(dir string) []pawl.Option {
	return append(harness.FlowFiles(killedFlow), pawl.ConfigFile(filepath.Join(dir, "pawl.yaml")))
}

// engineSocket is a file, since the port of a killed engine might go to any other process.
func engineSocket(dir string, engine int) string {
	return filepath.Join(dir, fmt.Sprint(engine, ".sock"))
}

func serveWorkers(ctx context.Context, store *repository.Tables, args []string) error {
	engine, err := pawl.New(store, killedOptions(filepath.Dir(args[0]))...)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(args[0]); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", args[0])
	if err != nil {
		return err
	}
	return server.Serve(ctx, engine, server.Options{Listener: listener})
}

// echoJobs answers each job with its own id, through any engine. It prints what it takes, and what is accepted.
func echoJobs(ctx context.Context, _ *repository.Tables, args []string) error {
	worker := harness.Worker{URL: "http://pawl", Token: "echo", Client: &http.Client{Transport: &http.Transport{
		DisableKeepAlives: true,
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", engineSocket(args[0], rand.IntN(killedEngines)))
		},
	}}}
	pause := time.Tick(10 * time.Millisecond)
	for ; ctx.Err() == nil; <-pause {
		jobs, _ := worker.Claim(ctx, harness.Claim{Nodes: []string{"echo"}, Max: 8, Wait: "1s"}) // Its engine may be dead.
		var answers []harness.Answer
		for _, job := range jobs {
			fmt.Println("took", job.ID, job.Instance.BizID+"/"+job.Instance.Step, job.Key, time.Now().UnixMicro(), job.ExpiresAt.UnixMicro())
			answers = append(answers, harness.Answer{ID: job.ID, Result: harness.Must(json.Marshal(job.ID))})
		}
		for ; len(answers) > 0 && ctx.Err() == nil; <-pause {
			receipts, _ := worker.Finish(ctx, answers...)
			for _, receipt := range receipts {
				fmt.Println(receipt.Outcome, receipt.ID)
				answers = nil
			}
		}
	}
	return nil
}

// tenure is one worker's time with a call.
type tenure struct {
	id, key       string
	from, expires int64
}

func TestWorkersAndEnginesThatAreKilledLoseNoJob(t *testing.T) {
	harness.SkipIfShort(t)
	if *killedJobs > 0 {
		each(t, func(w *world) { killAtRandom(w, *killedJobs) })
		return
	}
	t.Parallel()
	killAtRandom(newWorld(t, testdb.New(t, testdb.SQLite)), 4*jobsPerKill)
}

func killAtRandom(w *world, jobs int) {
	w.Ctx = w.Context() // The full size takes longer than a test's patience.
	instances := jobs / 2
	dir, err := os.MkdirTemp("", "pawl") //nolint:usetesting // The test's own folder is too long a path for a socket.
	w.Check(err)
	w.Cleanup(func() { w.Check(os.RemoveAll(dir)) })
	w.Check(os.WriteFile(filepath.Join(dir, "pawl.yaml"), []byte(killedConfig), 0o600))
	w.StartMany(w.NewEngine(killedOptions(dir)...), "pay", "", instances)

	var everyone []*harness.Child
	spawn := func(place int) *harness.Child {
		role, arg := "echo", dir
		if place < killedEngines {
			role, arg = "serve", engineSocket(dir, place)
		}
		everyone = append(everyone, harness.Spawn(w, role, w.URL, arg))
		return everyone[len(everyone)-1]
	}
	living := make([]*harness.Child, killedEngines+killedWorkers)
	for place := range living {
		living[place] = spawn(place)
	}
	for done := jobsPerKill; done < 2*instances; done += jobsPerKill {
		harness.Eventually(w, fmt.Sprint(done, " results"), func() bool {
			return w.Count("pawl_history WHERE kind = 'attempt' AND error_code = ''") >= done
		})
		place := rand.IntN(killedEngines)
		if done/jobsPerKill%2 == 0 {
			place = killedEngines + rand.IntN(killedWorkers)
		}
		living[place].Kill()
		living[place] = spawn(place)
	}
	harness.Eventually(w, "every instance to end or park", func() bool {
		return w.Count("pawl_instance WHERE status NOT IN ('succeeded', 'manual')") == 0
	})
	harness.Equal(w, "the instances that were blamed for the kills", w.Count("pawl_instance WHERE error_code = 'crashed'"), 0)
	harness.Equal(w, "the instances that have parked", w.Count("pawl_instance WHERE status = 'manual'"), 0)
	w.AwaitUnowned(instances, pawl.StatusSucceeded)
	w.WantNoLeftovers()
	var killing sync.WaitGroup
	for _, child := range living {
		killing.Go(child.Kill)
	}
	killing.Wait()

	harness.Equal(w, "the results in history", w.Count("pawl_history WHERE kind = 'attempt' AND error_code = ''"), 2*instances)
	tenures, accepted := readTenures(w, everyone)
	for i := range instances {
		var results map[string]string
		w.Check(json.Unmarshal(w.Get(fmt.Sprint("pay/", i)).Data, &results))
		for _, step := range []string{"a", "b"} {
			checkTenures(w, tenures[fmt.Sprint(i, "/", step)], accepted, results[step])
		}
	}
	w.Logf("%d jobs, %d kills, %d expiries", 2*instances, len(everyone)-len(living), w.Count("pawl_history WHERE error_code = 'no_heartbeat'"))
}

// readTenures returns the tenures of each BIZ_ID/STEP, and the jobs whose answers were accepted.
func readTenures(w *world, children []*harness.Child) (tenures map[string][]tenure, accepted map[string]bool) {
	tenures, accepted = map[string][]tenure{}, map[string]bool{}
	for _, child := range children {
		for _, line := range child.Lines() {
			switch word, rest, _ := strings.Cut(line, " "); word {
			case "took":
				var h tenure
				var call string
				_, err := fmt.Sscan(rest, &h.id, &call, &h.key, &h.from, &h.expires)
				w.Check(err)
				tenures[call] = append(tenures[call], h)
			case "accepted":
				accepted[rest] = true
			case "stale":
			default:
				w.Errorf("a worker was told: %s", line)
			}
		}
	}
	return tenures, accepted
}

// checkTenures checks that a call had one key and one holder at a time, and that its result is that of the last.
func checkTenures(w *world, tenures []tenure, accepted map[string]bool, result string) {
	slices.SortFunc(tenures, func(a, b tenure) int { return int(a.expires - b.expires) })
	if len(tenures) == 0 || tenures[len(tenures)-1].id != result {
		w.Fatalf("the result %q isn't that of the last holder in %+v", result, tenures)
	}
	for i, next := range tenures[1:] {
		if h := tenures[i]; next.from < h.expires || next.key != h.key || accepted[h.id] {
			w.Errorf("%+v (accepted: %t) was followed by %+v", h, accepted[h.id], next)
		}
	}
}

// An instance may be in one engine after another as they die, before any worker has finished its call.
func TestAnInstanceWhoseCallIsAWorkersIsNoSuspect(t *testing.T) {
	w := sqliteWorkplace(t, "", riskFlow)
	w.Start(w.NewEngine(w.options...), "pay/1", `{"order":"A-1"}`)
	harness.Must(w.Store.DB().ExecContext(w.Ctx, "UPDATE pawl_instance SET crashes = 3"))
	w.station().take()
	harness.Equal(w, "the instances with crashes", w.Count("pawl_instance WHERE crashes > 0"), 0)
}
