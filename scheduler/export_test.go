package scheduler

import (
	"maps"
	"sync/atomic"
)

// Holdings returns the counters and collections that aren't empty. An idle scheduler has none.
func (s *Scheduler) Holdings() map[string]int {
	return <-ask(&s.loop, func() map[string]int {
		counts := map[string]int{
			"instances": len(s.instances.byID), "store only": s.instances.storeOnly, "idle": s.instances.idle,
			"alarms": len(s.alarms.instances), "lookups": len(s.lookups.queue), "transactions": s.transactions.open + len(s.transactions.waiting),
			"commits": s.commits.busy + s.commits.inFlight + len(s.commits.queue),
		}
		counts["remembered"] = s.released.len()
		counts["unnumbered events"] = len(s.ownEvents.unnumbered) + len(s.ownEvents.stored)
		counts["stalled"] = s.instances.stalled
		counts["suspects"] = len(s.probation.suspects)
		for _, st := range s.steps.byName {
			counts["admitted at "+st.name.id] += st.admitted.total + len(st.admitted.byClass)
			counts["running at "+st.name.id] += st.running
		}
		counts["pulls"] = s.work.pulls
		for key, q := range s.work.queues {
			counts["blocked at "+key.node] += len(q.blocked)
			for _, n := range q.inLine {
				counts["in line at "+key.node] += n
			}
		}
		maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
		return counts
	})
}

// CountTurns has a new scheduler count the turns of its loop.
func (s *Scheduler) CountTurns(turns *atomic.Int64) {
	s.loop.turn = func(posted []func()) {
		turns.Add(1)
		s.turn(posted)
	}
}

// LiveEngines returns how many engines the scheduler has last counted.
func (s *Scheduler) LiveEngines() int {
	return <-ask(&s.loop, func() int {
		if s.session == nil {
			return 0
		}
		return s.session.liveEngines
	})
}
