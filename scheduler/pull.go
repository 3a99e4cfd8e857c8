package scheduler

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A pull is a worker's request for jobs, while it waits on this engine. A call to a worker's node is admitted only if
// a pull has room for it, so the calls that no worker wants yet stay pending in the queue, and cost no memory.

const (
	// minPullWait gives the shortest pull the time for a poll, which finds the work that other processes have queued.
	minPullWait = idlePoll + 50*time.Millisecond
	// maxGatherTime is how long a pull's first job waits for the others that are being stored.
	maxGatherTime = 250 * time.Millisecond
	// A pull takes no more jobs once their inputs and checkpoints have maxPullBytes.
	maxPullBytes = 4 << 20
	// checkpointsAtOnce is how many are read together, so that a pull reads little more than it can return.
	checkpointsAtOnce = maxPullBytes / statemachine.MaxCheckpointBytes
)

// Pull asks for the jobs of some nodes.
type Pull struct {
	Tenant string
	// Nodes has no name twice.
	Nodes []string
	// Max is the most jobs to return, and Wait how long to wait for the first.
	Max  int
	Wait time.Duration
}

// Job is an attempt that has been given to a worker.
type Job struct {
	JobID
	Instance statemachine.Identity
	Step     string
	Attempt  int
	// Key is the call's idempotency key. In an undo, UndoneKey is that of the call being undone.
	Key, UndoneKey    string
	Input, Checkpoint json.RawMessage
	Expires           statemachine.Time
	Heartbeat         time.Duration

	call *call
}

// pull is a Pull on the loop.
type pull struct {
	Pull
	// calls are those that it will return, once their jobs are stored.
	calls []*call
	bytes int
	// closed says that it takes no more calls, and overdue that it waits no longer for those that it has.
	closed, overdue bool
	answered        bool
	timer           *time.Timer
	answer          chan []Job
}

// room returns how many more calls the pull takes.
func (p *pull) room() int {
	if p.closed || p.bytes >= maxPullBytes {
		return 0
	}
	return p.Max - len(p.calls)
}

// Pull waits for jobs, and returns them once they are stored as the caller's. It returns none if none came in time.
func (s *Scheduler) Pull(ctx context.Context, what Pull) ([]Job, error) {
	if err := s.Blocked(); err != nil {
		return nil, err
	}
	p := &pull{Pull: what, answer: make(chan []Job, 1)}
	s.post(func() { s.openPull(p) })
	var jobs []Job
	select {
	case jobs = <-p.answer:
	case <-ctx.Done():
		s.post(func() {
			s.answerPull(p)
			s.takeBack(<-p.answer)
		})
		return nil, ctx.Err()
	}
	return s.completeThoseThatFit(ctx, what, jobs)
}

// completeThoseThatFit returns the first of the jobs, up to maxPullBytes, and takes the others back. Only now is the
// size of their checkpoints known.
func (s *Scheduler) completeThoseThatFit(ctx context.Context, what Pull, jobs []Job) ([]Job, error) {
	given := make([]Job, 0, len(jobs))
	var left []Job
	bytes := 0
	for some := range slices.Chunk(jobs, checkpointsAtOnce) {
		var err error
		if bytes < maxPullBytes {
			err = s.completeJobs(ctx, some)
		}
		if errors.Is(err, repository.ErrUnreadable) {
			some = s.completeEach(ctx, some)
		} else if err != nil {
			s.post(func() { s.takeBack(jobs) })
			return nil, err
		}
		for _, job := range some {
			if bytes >= maxPullBytes {
				left = append(left, job)
				continue
			}
			given = append(given, job)
			bytes += len(job.Input) + len(job.Checkpoint)
		}
	}
	if len(left) > 0 {
		s.post(func() {
			lowerPullLimits(given)
			s.takeBack(left)
		})
	} else if len(given) > 0 {
		s.post(func() { s.raisePullLimits(what, len(given)) })
	}
	return given, nil
}

// lowerPullLimits notes the jobs that were all that a pull could return. Without a limit, each pull would store the
// whole backlog of the nodes with checkpoints, and take most of it back.
func lowerPullLimits(fitted []Job) {
	for i := range fitted {
		if fitted[i].Checkpoint != nil {
			fitted[i].call.job.queue.pullLimit = len(fitted)
		}
	}
}

// raisePullLimits lets the next pull take twice as many jobs as one has returned with none left over.
func (s *Scheduler) raisePullLimits(what Pull, returned int) {
	for _, node := range what.Nodes {
		q := s.work.queue(what.Tenant, node)
		if q.pullLimit != 0 {
			q.pullLimit = max(q.pullLimit, 2*returned)
		}
	}
}

// completeEach returns the jobs that can be completed. It parks those whose checkpoints can't be read, which would
// otherwise spoil every claim.
func (s *Scheduler) completeEach(ctx context.Context, jobs []Job) (complete []Job) {
	for i := range jobs {
		err := s.completeJobs(ctx, jobs[i:i+1])
		if err == nil {
			complete = append(complete, jobs[i])
			continue
		}
		outcome := unsent
		if errors.Is(err, repository.ErrUnreadable) {
			outcome = notGiven(fmt.Sprintf("its last checkpoint can't be read, so mend that or retry with a new key: %v", errors.Unwrap(err)))
		}
		s.post(func() { s.callReturned(jobs[i].call, outcome) })
	}
	return complete
}

// completeJobs adds what is better not worked out on the loop: the keys, and the checkpoints of earlier attempts.
func (s *Scheduler) completeJobs(ctx context.Context, jobs []Job) error {
	var resumed []*Job
	var ids []repository.CallID
	for i := range jobs {
		job := &jobs[i]
		asked := &job.call.Call
		job.Key = job.Instance.Key(asked.Key)
		if asked.Undoes.Seed != 0 {
			job.UndoneKey = job.Instance.Key(asked.Undoes)
		}
		if asked.Resent {
			resumed = append(resumed, job)
			ids = append(ids, repository.CallID{InstanceID: job.InstanceID, Key: job.Key})
		}
	}
	if len(ids) == 0 {
		return nil
	}
	checkpoints, err := s.Store.Checkpoints(ctx, ids)
	if err != nil {
		return fmt.Errorf("the jobs' checkpoints can't be read: %w", err)
	}
	for i, job := range resumed {
		job.Checkpoint = checkpoints[i]
	}
	return nil
}

// takeBack withdraws jobs that never reached their worker, which costs no attempt.
func (s *Scheduler) takeBack(jobs []Job) {
	for i := range jobs {
		s.callReturned(jobs[i].call, unsent)
	}
}

func (s *Scheduler) openPull(p *pull) {
	for _, node := range p.Nodes {
		q := s.work.queue(p.Tenant, node)
		q.pulls = append(q.pulls, p)
		p.Max = lowestSet(p.Max, q.pullLimit)
	}
	s.work.pulls++
	p.timer = s.after(max(p.Wait, minPullWait), func() { s.closePull(p) })
}

// closePull has a pull answered as soon as the calls that it has are stored.
func (s *Scheduler) closePull(p *pull) {
	if p.closed {
		return
	}
	p.closed = true
	p.timer.Stop()
	p.timer = s.after(maxGatherTime, func() { p.overdue = true })
	s.work.closing = append(s.work.closing, p)
}

// answerPulls answers the closed pulls that have nothing more to wait for.
func (s *Scheduler) answerPulls() {
	s.work.closing = slices.DeleteFunc(s.work.closing, func(p *pull) bool {
		if p.overdue || !slices.ContainsFunc(p.calls, func(c *call) bool { return !c.job.stored }) {
			s.answerPull(p)
		}
		return p.answered
	})
}

// answerPull gives a pull its stored jobs, and withdraws its other calls.
func (s *Scheduler) answerPull(p *pull) {
	if p.answered {
		return
	}
	p.answered = true
	p.closed = true
	p.timer.Stop()
	s.work.pulls--
	for _, node := range p.Nodes {
		q := s.work.queue(p.Tenant, node)
		q.pulls = slices.DeleteFunc(q.pulls, func(other *pull) bool { return other == p })
		q.askedAt = s.now
	}
	calls := p.calls
	p.calls = nil
	jobs := make([]Job, 0, len(calls))
	for _, c := range calls {
		c.job.pull = nil
		// After a slow commit the job may have expired, and another worker may have its next attempt.
		if !c.job.stored || c.job.Expires <= s.now || !s.working() {
			s.callReturned(c, unsent)
			continue
		}
		c.started = true
		jobs = append(jobs, Job{
			JobID:    JobID{InstanceID: c.inst.Row.ID, JobName: c.jobName()},
			Instance: c.inst.State.Identity, Step: c.Step.ID, Attempt: c.Attempt, Input: c.job.input,
			Expires: c.job.Expires, Heartbeat: c.job.Heartbeat, call: c,
		})
	}
	p.answer <- jobs
}
