package scheduler

import (
	"testing"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func TestWhichCallsMayTakeAChainedTransaction(t *testing.T) {
	for name, c := range map[string]struct {
		owner   string
		timeout time.Duration
		arrival int
		takes   bool
	}{
		"one that was waiting":     {"engine", time.Minute, 7, true},
		"one that came later":      {"engine", time.Minute, 8, false},
		"one with another timeout": {"engine", time.Hour, 7, false},
		"one of another lease":     {"next", time.Minute, 7, false},
	} {
		s, begun := new(Scheduler), new(repository.Tx)
		s.offerChained(&chainedTx{owner: "engine", timeout: time.Minute, lastArrival: 7}, begun)
		waiting := &transaction{call: &call{Call: statemachine.Call{Timeout: c.timeout}, owner: c.owner}, arrival: c.arrival}
		took := s.takeChained(waiting)
		if took != c.takes || (waiting.tx == begun) != c.takes {
			t.Errorf("%s has taken it: %v", name, took)
		}
		if s.takeChained(waiting) {
			t.Errorf("%s has taken it at a second try", name)
		}
	}
}
