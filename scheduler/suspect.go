package scheduler

import (
	"fmt"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/statemachine"
)

// parkAtCrashes is the number of takeovers in a row at which an instance is parked.
const parkAtCrashes = 5

// examine deals with an instance that was in flight at crash after crash. Suspects run one at a time,
// so that the innocent clear themselves, and the one that keeps coming back is parked.
func (s *Scheduler) examine(r *resident) {
	switch crashes := r.Row.Crashes; {
	case crashes >= parkAtCrashes:
		r.held = true
		s.feed(r, statemachine.Input{Kind: statemachine.Abort, Failure: &statemachine.Failure{
			Code:    statemachine.CodeCrashed,
			Message: fmt.Sprintf("its engine died %d times in a row while running it, so it may be the cause", crashes),
		}})
	case crashes < transition.SuspectAt:
	case s.suspect:
		r.held = true
	default:
		r.suspect, s.suspect = true, true
	}
}

func (s *Scheduler) clearSuspicion(r *resident) {
	if r.suspect {
		r.suspect, s.suspect = false, false
	}
}
