package scheduler

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An instance that was in flight at two crashes in a row is a suspect: it may be what kills the process. Suspects
// are tried in groups, which shrink with each further crash, and a finished attempt clears one. So after crashes
// that were nobody's fault, all are cleared in a few rounds, while a poison instance soon stands alone.
//
// A suspect that is still running at the end of its probation gives its place to the next, since its call may hang.
// If the engine then dies, it had several suspects, and none is blamed. The next probation of each lasts twice as long,
// which in the end catches one that kills slowly.

const (
	firstProbation = time.Second
	// maxDoublings lets a probation grow to over an hour.
	maxDoublings = 12
	// recentCrashWindow is longer than a supervisor waits to restart a process that keeps dying.
	recentCrashWindow = 10 * time.Minute
)

// probationSizes is how many suspects an engine tries at once, by their level.
var probationSizes = [...]int{transition.SuspectAt: 256, transition.SuspectAt + 1: 16, transition.AloneAt: 1}

// probation is the suspects that an engine is trying. All have one level.
type probation struct {
	level    int
	suspects []*activeInstance
}

// room returns how many more suspects of a level may be tried now.
func (p *probation) room(level int) int {
	if len(p.suspects) > 0 && p.level != level {
		return 0
	}
	return probationSizes[level] - len(p.suspects)
}

// reviewProbation frees the places of the suspects that have left, are cleared, or have outlasted their probation.
func (s *Scheduler) reviewProbation() {
	s.probation.suspects = slices.DeleteFunc(s.probation.suspects, func(inst *activeInstance) bool {
		over := inst.evicted || !inst.suspect || inst.probationEnds <= s.now
		if !over {
			s.alarms.wakeAt(inst.probationEnds)
		}
		return over
	})
}

// admitSuspect gives an instance that has just been loaded a place in the probation, if it needs one. Without a place
// it is held, and so goes back to the queue.
func (s *Scheduler) admitSuspect(inst *activeInstance) {
	level := transition.Suspicion(&inst.Row)
	switch {
	case level == 0:
	case s.probation.room(level) <= 0:
		inst.held = true
	default:
		inst.suspect = true
		inst.probationEnds = s.now.Add(firstProbation << min(inst.Row.Crashes-level, maxDoublings))
		s.probation.level = level
		s.probation.suspects = append(s.probation.suspects, inst)
	}
}

// resumeClaimed resumes an instance that a claim has loaded. Normally its conditions and mappings run before its
// first write, so if one of them killed the process, no crash would be counted against it. So while engines are
// dying, or if it has been in a crash, an extra commit first makes it the engine's. So it does if one of them could block
// while there are other engines: those have often read the instance at the same moment, and would all be stopped by it.
func (s *Scheduler) resumeClaimed(inst *activeInstance, queue []repository.Queued) {
	if inst.Row.Crashes >= repository.Culprit {
		s.parkCulprit(inst)
		return
	}
	s.admitSuspect(inst)
	risky := inst.Row.Crashes > 0 || s.session.recentCrash || (s.session.liveEngines > 1 && inst.mayBlock())
	if inst.Row.Owner != "" || inst.held || !risky {
		s.resume(inst, queue)
		return
	}
	inst.writing = true
	if inst.suspect {
		inst.Row.UpdatedAt = s.now // A takeover tells by this which suspect began last.
	}
	s.commits.queue = append(s.commits.queue, &commit{ctx: s.session.ctx, inst: inst, change: inst.Own(s.session.engineID), then: func() {
		inst.writing = false
		inst.dirty = false
		s.resume(inst, queue)
	}})
}

// parkCulprit parks an instance that has stopped its engine, and runs none of its code.
func (s *Scheduler) parkCulprit(inst *activeInstance) {
	failure := &statemachine.Failure{
		Code:    statemachine.CodeCrashed,
		Message: fmt.Sprintf("its engine died %d times in a row while running it, so it may be the cause", inst.Row.Crashes-repository.Culprit),
	}
	if inst.Row.ErrorCode == repository.StallBlocked {
		failure = &statemachine.Failure{Code: repository.StallBlocked, Message: inst.Row.ErrorMessage + ", and stopped its engine"}
	}
	inst.held = true
	inst.ClearCrashes() // A retry begins with no crashes.
	s.addInput(inst, statemachine.Input{Kind: statemachine.Abort, Failure: failure})
}

// suspectCounts is how many suspects each dead engine had.
type suspectCounts map[string]int

// add counts a page of orphans. If there are more, its last owner may have other suspects among those.
func (counts suspectCounts) add(orphans []repository.Instance, more bool) {
	for i := range orphans {
		if row := &orphans[i]; transition.Suspicion(row) != 0 {
			counts[row.Owner]++
			if more && i == len(orphans)-1 {
				counts[row.Owner]++
			}
		}
	}
}

// releasesOf counts a crash against each orphan, and says where it is to be queued.
func releasesOf(orphans []repository.Instance, suspects suspectCounts, now statemachine.Time) []repository.Release {
	slices.SortStableFunc(orphans, func(a, b repository.Instance) int { return cmp.Compare(a.UpdatedAt, b.UpdatedAt) })
	releases := make([]repository.Release, len(orphans))
	for i, row := range orphans {
		culprit := transition.Suspicion(&row) == transition.AloneAt && suspects[row.Owner] == 1
		row.Crashes++
		if culprit {
			row.Crashes += repository.Culprit
		}
		dueAt := now
		if transition.Suspicion(&row) == transition.AloneAt {
			// The one that began last is the likeliest cause. It goes first, so that it runs with no hanging suspect beside it.
			dueAt -= statemachine.Time(i)
		}
		releases[i] = repository.Release{ID: row.ID, Owner: row.Owner, Fence: row.Revision, Culprit: culprit, Queued: repository.Queued{
			InstanceID: row.ID, ID: repository.NewID(), Lane: transition.LaneOf(&row, "").String(), DueAt: dueAt,
		}}
	}
	return releases
}
