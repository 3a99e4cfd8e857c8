package frozen

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/pawlflow/pawl/internal/engine"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
)

// heldJobs is the file with the id of each job that a worker held at the freeze, by its flow. Format 1 has none.
const heldJobs = "jobs.yaml"

const workerNode = "remote"

// claimJob takes the scene's job, as a worker that outlives the engine and its release.
func claimJob(w *world, _ *scene, flow string) {
	pull := engine.Pull{Tenant: tenant, Nodes: []string{workerNode}, Max: 1, Wait: time.Minute}
	jobs := must(harness.Internal(w.engine).ClaimJobs(w.ctx, engine.Worker{User: "worker"}, pull))
	w.jobs[flow] = engine.FormatJobID(jobs[0].JobID)
}

// finishJob answers the job under the id that its worker was given before the freeze.
func finishJob(w *world, _ *scene, flow string) {
	id, valid := engine.ParseJobID(w.jobs[flow])
	if !valid {
		w.t.Fatalf("the job of %s has the id %q, which can't be read", flow, w.jobs[flow])
	}
	result := json.RawMessage(fmt.Sprintf(`"hour %d"`, w.hour()))
	report := engine.JobReport{JobID: id, Answer: &statemachine.JobAnswer{Result: result}}
	verdicts := must(harness.Internal(w.engine).ReportJobs(w.ctx, []engine.JobReport{report}))
	harness.Equal(w.t, "the standing of the job of "+flow, verdicts[0].Standing, engine.JobOpen)
}
