package scheduler

import (
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/statemachine"
)

// widenEvery is the least time between doublings of a recovering step's concurrency.
const widenEvery = 250 * time.Millisecond

// breaker spares a downstream that is down, and the attempts of those who need it.
type breaker struct {
	failures int // in a row
	open     bool
	probeAt  statemachine.Time

	// width is the concurrency allowed while the step recovers, and zero once it has.
	width     int
	successes int
	widenAt   statemachine.Time
}

func (b *breaker) recovering() bool { return b.width != 0 }

func (b *breaker) narrow(concurrency int) int {
	if b.open {
		return 1
	}
	if b.width >= concurrency {
		b.width = 0
	}
	if b.recovering() {
		return b.width
	}
	return concurrency
}

// judge tells a step's breaker how a call went, and returns the failure to report: one that comes while
// the breaker is open costs no attempt.
func (s *Scheduler) judge(st *step, failure *statemachine.Failure) *statemachine.Failure {
	b, limit := &st.breaker, st.limits.Breaker
	switch {
	case limit.Failures == 0, failure != nil && (failure.Kind == statemachine.Interrupted || failure.Kind == statemachine.Unsent):
		return failure
	case failure == nil || failure.Kind != statemachine.Transient: // A refusal is an answer too.
		s.answered(st)
		return failure
	}
	wasOpen := b.open
	if b.failures++; b.failures >= limit.Failures {
		b.open, b.probeAt = true, s.now.Add(limit.Probe)
	}
	if wasOpen {
		return &statemachine.Failure{Kind: statemachine.Interrupted}
	}
	if b.open {
		s.Logger.Warn("breaker opened", zap.String("flow", st.name.flow), zap.String("node", st.name.id), zap.String("code", failure.Code))
		s.unsendLine(st)
	}
	return failure
}

func (s *Scheduler) answered(st *step) {
	b := &st.breaker
	b.failures = 0
	switch {
	case b.open:
		*b = breaker{width: 1, widenAt: s.now.Add(widenEvery)}
		s.Logger.Info("breaker closed", zap.String("flow", st.name.flow), zap.String("node", st.name.id))
	case b.recovering():
		if b.successes++; b.successes >= b.width && s.now >= b.widenAt {
			b.width, b.successes, b.widenAt = 2*b.width, 0, s.now.Add(widenEvery)
		}
	}
}
