package scheduler

import (
	"slices"
	"time"

	"github.com/pawlflow/pawl/statemachine"
)

// Callers can start instances faster than the database can finish them. The surplus then goes to the queue and is claimed
// again, which takes more of the database's time. So while the database is the limit, intakes wait a moment.
//
// That is so when many steps await their commit. It is also so when many calls wait at a transactional step that is
// finishing them quickly. A slow step may be waiting for a lock, so its backlog goes to the queue, and no caller waits for it.

const (
	// From a backlog of this size, intakes wait for at most maxIntakeHold.
	pacingBacklog = 1024
	maxIntakeHold = 100 * time.Millisecond
	// A step is quick if it finishes this many calls within maxIntakeHold.
	quickCalls = 50
)

// stepPace counts the calls that a transactional step has finished since a time.
type stepPace struct {
	since    statemachine.Time
	finished int
}

// pacer is the transactional step that was last seen to be quick and to have a backlog, and until when that holds.
type pacer struct {
	step  *stepTraffic
	until statemachine.Time
}

// notePace counts a transactional call that has succeeded.
func (s *Scheduler) notePace(st *stepTraffic) {
	st.pace.finished++
	if st.pace.finished < quickCalls {
		return
	}
	if s.now <= st.pace.since.Add(maxIntakeHold) && st.admitted.total >= pacingBacklog {
		s.pacer = pacer{step: st, until: s.now.Add(maxIntakeHold)}
	}
	st.pace = stepPace{since: s.now}
}

// intakesShouldWait reports whether the queued intakes would only add to a backlog. That of a transactional step holds
// up no intake but the starts of its own flow.
func (s *Scheduler) intakesShouldWait() bool {
	if s.pendingCommits() >= pacingBacklog {
		return true
	}
	step := s.pacer.step
	if s.pacer.until <= s.now || step.admitted.total < pacingBacklog {
		return false
	}
	return !slices.ContainsFunc(s.intakes.queue, func(in *intake) bool {
		return len(in.Starts) != 1 || len(in.Events) > 0 || in.Starts[0].Program.Name != step.name.flow
	})
}

// commitsAreAllPaced reports whether the queued commits all belong to a flow that its transactional step is holding back anyway.
func (s *Scheduler) commitsAreAllPaced() bool {
	if s.pacer.until <= s.now {
		return false
	}
	return !slices.ContainsFunc(s.commits.queue, func(c *commit) bool { return c.inst.Row.Flow != s.pacer.step.name.flow })
}
