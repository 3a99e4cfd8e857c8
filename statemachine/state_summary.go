package statemachine

import (
	"cmp"
	"fmt"
	"time"
)

// Summary is what an instance's row shows of its state.
type Summary struct {
	Status Status
	// Step is the one that most needs attention, or the last one of an instance that has ended.
	Step      string
	Attempts  int    // the failed attempts at that step
	Error     *Error // nil for none
	NextRunAt Time
}

// Status returns the instance's status: that of the branch which most needs attention.
func (s *State) Status() Status {
	switch {
	case s.Root == nil:
		return s.Outcome.Status
	case s.Paused:
		return Paused
	}
	return s.Root.mostUrgent().Status
}

// Summary returns what the instance's row shows.
func (s *State) Summary() Summary {
	if s.Root == nil {
		return Summary{Status: s.Outcome.Status, Step: s.Outcome.Step, Attempts: s.Outcome.Attempts, Error: s.Outcome.Error}
	}
	f := s.Root.mostUrgent()
	summary := Summary{Status: f.Status, Step: f.StepID, Attempts: f.Attempts, Error: cmp.Or(f.Error, s.FailedMigration)}
	if f.Role == roleRoot {
		summary.Step = s.firstStep().ID
		if len(f.Children) > 0 {
			summary.Step = f.Children[0].mostUrgent().StepID
		}
	}
	switch {
	case s.Paused:
		summary.Status = Paused
	case f.Status == Retrying:
		summary.NextRunAt = f.Wake
	case f.Status == Waiting:
		summary.NextRunAt = s.NextWake()
	}
	return summary
}

// mostUrgent returns the frame at or under f that most needs attention, by the order of the statuses. In a tie, the main
// line wins over a background.
func (f *frame) mostUrgent() *frame {
	if f.Status == Manual {
		return f
	}
	var best, bestBranch *frame
	for _, c := range f.Children {
		if g := c.mostUrgent(); best == nil || g.Status > best.Status || (g.Status == best.Status && bestBranch.Background && !c.Background) {
			best = g
			bestBranch = c
		}
	}
	if best == nil || f.Status > best.Status || (f.awaitsOrderKey() && best.Status != Manual && best.Status != Running) {
		return f
	}
	return best
}

// Explain says in a clause what the instance is doing, such as `it is waiting for the event "paid"`.
// It may hold a business id or an event's key, and so is not for logs.
func (s *State) Explain() string {
	if s.Upgrading != nil {
		return fmt.Sprintf("it is waiting for an engine with %s to migrate its data", s.Upgrading.To)
	}
	switch status := s.Status(); status {
	case Succeeded, Failed:
		return "it has " + status.String()
	case Cancelled:
		return "it was cancelled"
	case Paused:
		return "it is paused"
	default:
	}
	f := s.Root.mostUrgent()
	step := s.Summary().Step
	text := f.explain(Label(step, f.index()), s.Identity.BizID)
	switch {
	case f.enclosingUndo() != nil:
		text += ", in an undo"
	case f.leaving() && f.blocksSaga():
		text += ", and its saga can't be undone until that step's outcome is known"
	}
	if s.Root.Stop != stopNone {
		text = "it is being cancelled, and " + text
	}
	return text
}

// Advice says in a clause how a person can settle what has parked the instance, if that is a doubt about what a
// step did. Otherwise it is empty.
func (s *State) Advice() string {
	if s.Status() != Manual {
		return ""
	}
	f := s.Root.mostUrgent()
	ask := f.question()
	switch saga := f.sagaAroundDoubt(); {
	case saga != nil:
		return fmt.Sprintf("%q was in doubt when the undoing began, so ask the downstream whether it took effect, "+
			"and then cancel without undo if it did, or retry with repeat if it didn't", saga.Saga.Cause.Error.Step)
	case f.Error.Code == CodePartlyUndone:
		return "look at what the child has left in effect, and then either retry with repeat to run this undo, or skip it"
	case f.leaving() && f.blocksSaga():
		return ask + settleWhileStopping
	case f.Error.Code == CodeTxEnded:
		return "look at your tables, and then skip the step if its work is all there, or else take back what is there and retry with repeat"
	case f.Error.Code == CodeInDoubt:
		return ask + ", and then skip the step if it did, or retry or cancel it if it didn't"
	}
	return ""
}

const (
	askDownstream       = "ask the downstream whether it took effect"
	settleWhileStopping = ", and then skip the step to undo the rest, or cancel without undo to keep the rest"
)

// question says what a person must find out about a frame that is in doubt.
func (f *frame) question() string {
	call := f.Abandoned
	if call == nil || !f.is(VerbRun) {
		return askDownstream
	}
	text := fmt.Sprintf("ask the downstream whether %q of %s, with the key %s, took effect", call.Step, call.Instance, call.Key)
	if call.Others > 0 {
		text += fmt.Sprintf(" (the child has left %d calls in doubt, and history has their keys)", call.Others+1)
	}
	return text
}

func (f *frame) explain(step, bizID string) string {
	until := func(t Time) string {
		if t == 0 {
			return ""
		}
		return " until " + t.Std().Format(time.DateTime) + " UTC"
	}
	switch {
	case f.lacksOrderKey():
		return "it is parked because its order key can't be worked out"
	case f.Role == roleRoot && f.Status == Manual && f.Error != nil && f.Error.Code == CodeOwnOrderKey:
		return "it is parked because its order key is held by an ancestor that waits for it"
	case f.Status == Manual:
		return fmt.Sprintf("it is parked at %q", step)
	case f.Status == Retrying:
		return fmt.Sprintf("it is backing off at %q%s", step, until(f.Wake))
	case f.Job != nil:
		return fmt.Sprintf("it is running %q on a worker", step)
	case f.Status == Pending && f.step.Worker:
		return fmt.Sprintf("it is waiting for a worker to take %q", step)
	case f.Status == Running:
		return fmt.Sprintf("it is running %q", step)
	case f.Status == Pending:
		return fmt.Sprintf("it is ready to run %q, and no engine has taken it yet", step)
	case f.Role == roleRoot && f.Wait != nil && f.Wait.Key == unknownKey:
		return "it is waiting for an engine to work out the order keys of older instances"
	case f.Role == roleRoot && f.Wait != nil:
		return "it is waiting for older instances with its order key to end"
	case f.Role == roleRoot:
		return "it is delayed" + until(f.Wake)
	case f.Wait != nil && f.Wait.Key != bizID:
		return fmt.Sprintf("it is waiting for the event %q with the key %q%s", f.Wait.Name, f.Wait.Key, until(f.earliestDeadline()))
	case f.Wait != nil:
		return fmt.Sprintf("it is waiting for the event %q%s", f.Wait.Name, until(f.earliestDeadline()))
	case f.Task != nil && f.Task.Closing:
		return fmt.Sprintf("its task %q has closed, and no engine has gone on from there yet", step)
	case f.Task != nil:
		return fmt.Sprintf("it is waiting for a person to answer the task %q%s", step, until(f.earliestDeadline()))
	case f.Child != nil && f.Child.StopRequested != stopNone:
		return fmt.Sprintf("it is waiting for its child %s/%s to stop", f.Child.Flow, f.Child.BizID)
	case f.Child != nil:
		return fmt.Sprintf("it is waiting for its child %s/%s%s", f.Child.Flow, f.Child.BizID, until(f.earliestDeadline()))
	}
	return fmt.Sprintf("it is waiting at %q%s", step, until(f.Wake))
}
