package scheduler

import (
	"testing"
	"time"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func TestOnlyItsOwnFlowsStartsWaitForAQuickStepWithABacklog(t *testing.T) {
	startOf := func(flow string) *intake {
		program := &statemachine.Program{Definition: statemachine.Definition{Name: flow}}
		return &intake{Intake: Intake{Starts: []transition.Start{{Program: program}}}}
	}
	event := &intake{Intake: Intake{Events: make([]repository.Event, 1)}}
	const quick, slow = time.Millisecond, 5 * time.Millisecond
	for name, c := range map[string]struct {
		callTime, silence time.Duration
		backlog           int
		beside            *intake
		wait              bool
	}{
		"its own starts":       {callTime: quick, backlog: pacingBacklog, beside: startOf("pay"), wait: true},
		"another flow's start": {callTime: quick, backlog: pacingBacklog, beside: startOf("refund")},
		"an event":             {callTime: quick, backlog: pacingBacklog, beside: event},
		"a small backlog":      {callTime: quick, backlog: pacingBacklog - 1, beside: startOf("pay")},
		"a slow step":          {callTime: slow, backlog: pacingBacklog, beside: startOf("pay")},
		"a step that has hung": {callTime: quick, silence: maxIntakeHold, backlog: pacingBacklog, beside: startOf("pay")},
	} {
		s := &Scheduler{now: statemachine.TimeOf(time.Now())}
		step := &stepTraffic{name: stepKey{flow: "pay"}}
		step.admitted.total = c.backlog
		for range 2 * quickCalls {
			s.now = s.now.Add(c.callTime)
			s.notePace(step)
		}
		s.now = s.now.Add(c.silence)
		s.intakes.queue = []*intake{startOf("pay"), c.beside}
		if got := s.intakesShouldWait(); got != c.wait {
			t.Errorf("with %s, the intakes wait: %v", name, got)
		}
	}
}

func TestOnlyAPacedFlowsCommitsWaitForMore(t *testing.T) {
	commitOf := func(flow string) *commit {
		return &commit{inst: &activeInstance{Instance: &transition.Instance{Row: repository.Instance{Flow: flow}}}}
	}
	s := &Scheduler{now: statemachine.TimeOf(time.Now())}
	s.pacer = pacer{step: &stepTraffic{name: stepKey{flow: "pay"}}, until: s.now.Add(maxIntakeHold)}
	s.commits.queue = []*commit{commitOf("pay")}
	alone := s.commitsAreAllPaced()
	s.commits.queue = append(s.commits.queue, commitOf("refund"))
	beside := s.commitsAreAllPaced()
	s.commits.queue = s.commits.queue[:1]
	s.now = s.pacer.until
	later := s.commitsAreAllPaced()
	if !alone || beside || later {
		t.Errorf("they wait alone: %v, beside another flow's: %v, and once the pacing is over: %v", alone, beside, later)
	}
}

func TestNoPollBeginsDuringARest(t *testing.T) {
	p := &poller{loop: new(loop), restUntil: time.Now().Add(time.Hour)}
	for name, ask := range map[string]func(){"soon": p.pollSoon, "fast": p.pollFast} {
		p.nextAt = p.restUntil.Add(time.Hour)
		ask()
		if p.nextAt.Before(p.restUntil) {
			t.Errorf("after it is asked to poll %s, the next poll is at %v", name, p.nextAt)
		}
	}
	p.stop()
	p.pollSoon()
	if !p.due() {
		t.Error("the rest has outlasted its session")
	}
}
