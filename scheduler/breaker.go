package scheduler

import (
	"cmp"
	"context"
	"slices"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// rampUpInterval is the least time between doublings of a recovering step's concurrency.
const rampUpInterval = 250 * time.Millisecond

// breaker stops a step's calls while its downstream is down, so that instances don't spend their attempts on
// the outage. It opens after a run of transient failures, and then lets one call through at each probe interval.
// The first answer closes it, and the step's concurrency then doubles from one until it is back in full.
type breaker struct {
	// generation counts its openings and closings. A call from an earlier generation says nothing of the present.
	generation int
	since      statemachine.Time // when the generation began
	open       bool
	failures   int // in a row
	failedAt   statemachine.Time
	code       string // of the last failure

	// rampLimit is the concurrency allowed while the step recovers, and zero once it has.
	rampLimit int
	successes int
	rampAt    statemachine.Time
}

func (b *breaker) recovering() bool { return b.rampLimit != 0 }

func (b *breaker) limit(concurrency int) int {
	switch {
	case b.open:
		return 1
	case b.recovering():
		return min(b.rampLimit, concurrency)
	}
	return concurrency
}

// probeAt is when an open breaker next lets a call through.
func (st *stepTraffic) probeAt() statemachine.Time {
	return st.breaker.failedAt.Add(st.limits.Breaker.Probe)
}

// updateBreakers tells the breakers of a call's step and downstream how it went, and returns the failure to report:
// one that belongs to an outage which either knows of costs no attempt.
func (s *Scheduler) updateBreakers(c *call, failure *statemachine.Failure) *statemachine.Failure {
	knownToStep := s.updateStepBreaker(c, failure)
	knownToDownstream := c.step.downstream != nil && s.updateDownstreamBreaker(c, failure)
	if !knownToStep && !knownToDownstream {
		return failure
	}
	c.inst.ClearCrashes()
	if failure.Undelivered || failure.Denied { // These took no effect, and must leave no doubt.
		return unsent.Failure
	}
	return &statemachine.Failure{Kind: statemachine.Interrupted}
}

// updateStepBreaker reports whether the call failed in an outage that the step's breaker knew of already.
func (s *Scheduler) updateStepBreaker(c *call, failure *statemachine.Failure) (knownOutage bool) {
	st, b := c.step, &c.step.breaker
	switch {
	case st.limits.Breaker.Failures == 0, failure != nil && failure.Kind >= statemachine.Interrupted:
		return false
	case failure == nil || failure.Kind != statemachine.Transient: // A refusal is an answer too.
		if c.generation == b.generation {
			s.breakerSuccess(st)
		}
		return false
	}
	known := b.open || c.generation != b.generation
	if c.generation == b.generation {
		s.breakerFailure(st, failure.Code)
	}
	return known
}

func (s *Scheduler) breakerFailure(st *stepTraffic, code string) {
	b := &st.breaker
	b.failures++
	b.failedAt = s.now
	b.code = code
	if !b.open && b.failures >= st.limits.Breaker.Failures {
		b.open = true
		b.rampLimit = 0
		b.generation++
		b.since = s.now
		s.Logger.Warn("breaker opened", zap.String("flow", st.name.flow), zap.String("node", st.name.id), zap.String("code", code))
		s.withdrawWaiting(st)
	}
	s.breakerReport.changed = s.breakerReport.changed || b.open
}

func (s *Scheduler) breakerSuccess(st *stepTraffic) {
	b := &st.breaker
	b.failures = 0
	if b.open {
		*b = breaker{generation: b.generation + 1, since: s.now, code: b.code}
		b.beginRamp(s.now)
		s.breakerReport.changed = true
		s.Logger.Info("breaker closed", zap.String("flow", st.name.flow), zap.String("node", st.name.id))
	} else {
		b.rampUp(s.now)
	}
	if b.endRamp(st.fullConcurrency()) {
		s.breakerReport.changed = true
	}
}

func (b *breaker) beginRamp(now statemachine.Time) {
	b.rampLimit = 1
	b.successes = 0
	b.rampAt = now.Add(rampUpInterval)
}

// rampUp counts an answer, and doubles a recovering concurrency after each round of them.
func (b *breaker) rampUp(now statemachine.Time) {
	if !b.recovering() {
		return
	}
	b.successes++
	if b.successes >= b.rampLimit && now >= b.rampAt {
		b.rampLimit *= 2
		b.successes = 0
		b.rampAt = now.Add(rampUpInterval)
	}
}

// endRamp ends a recovery that has reached the full concurrency, and reports whether it did.
func (b *breaker) endRamp(full int) bool {
	if b.rampLimit < full {
		return false
	}
	b.rampLimit = 0
	return true
}

// breakerReport keeps the engine's row up to date with its breakers, one write at a time.
type breakerReport struct {
	changed bool
	writing bool
	engine  string // the id that was last reported for
}

func (s *Scheduler) reportBreakers() {
	report, sessionCtx, id := &s.breakerReport, s.session.ctx, s.session.engineID
	if report.writing || id == "" || (!report.changed && report.engine == id) {
		return
	}
	tripped := s.trippedBreakers()
	newRow := report.engine != id
	report.changed = false
	report.engine = id
	if newRow && len(tripped) == 0 {
		return
	}
	report.writing = true
	s.async(func() func() {
		// It fails only if the session is over, or the database never will take it.
		_, _ = retryUntilDone(sessionCtx, s, func(ctx context.Context) (struct{}, error) {
			return struct{}{}, s.Store.SaveBreakers(ctx, id, tripped)
		})
		return func() { report.writing = false }
	})
}

func (s *Scheduler) trippedBreakers() []repository.Breaker {
	var tripped []repository.Breaker
	for name, st := range s.steps.byName {
		b := &st.breaker
		row := repository.Breaker{Flow: name.flow, Step: name.id, Open: b.open, Since: b.since, Code: b.code}
		if b.open {
			row.ProbeAt = st.probeAt()
		}
		if b.open || b.recovering() {
			tripped = append(tripped, row)
		}
	}
	slices.SortFunc(tripped, func(a, b repository.Breaker) int {
		return cmp.Or(cmp.Compare(a.Flow, b.Flow), cmp.Compare(a.Step, b.Step))
	})
	return tripped
}
