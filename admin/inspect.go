package admin

import (
	"context"
	"fmt"

	"github.com/pawlflow/pawl/statemachine"
)

// Inspection is an instance, with why it is where it is.
type Inspection struct {
	Instance *Instance
	// Why says in one sentence what the instance is doing, and what can be done if it is held up.
	Why string
	// Repairs are those that its status permits.
	Repairs []statemachine.Repair
	// Spots are the places at which it is, one for each branch.
	Spots []statemachine.Spot
	// InSaga says that a cancel must say whether to undo.
	InSaga bool
	// Program is the bare program of its version.
	Program *statemachine.Program
}

// Inspect returns the instance that name stands for, with why it is where it is.
func (s *Service) Inspect(ctx context.Context, tenant, name string) (*Inspection, error) {
	stored, err := s.stored(ctx, tenant, name)
	if err != nil {
		return nil, err
	}
	in := &Inspection{Repairs: stored.Status.Repairs()}
	if in.Instance, err = whole(&stored.Instance, stored.Parts); err != nil {
		return nil, err
	}
	if in.Program, err = s.outline(ctx, stored.Shape); err != nil {
		return nil, err
	}
	instance, err := s.open(ctx, stored)
	if err != nil {
		in.Why, in.Repairs = fmt.Sprintf("It can't go on, because %v.", err), nil
		return in, nil //nolint:nilerr // An operator needs to see such an instance most of all.
	}
	if stored.Owner == "" { // After a takeover, the state still speaks of calls in flight.
		if err := instance.Apply(&s.outlines, &statemachine.Input{Kind: statemachine.Recover}); err != nil {
			return nil, err
		}
	}
	in.Spots, in.InSaga = instance.State.Spots(), instance.State.InSaga()
	advice, err := s.advise(ctx, in, stored.Owner)
	in.Why = "I" + instance.State.Explain()[1:] + advice + "."
	return in, err
}

// advise returns the end of the sentence about an instance.
func (s *Service) advise(ctx context.Context, in *Inspection, owner string) (string, error) {
	i := in.Instance
	switch i.Status {
	case statemachine.Manual:
		if step := in.Program.Step(i.CurrentNode); step != nil && step.Verb == statemachine.VerbPark {
			return fmt.Sprintf(" with %s: edit its data and retry it, skip the step, or cancel it", i.ErrorCode), nil
		}
		return fmt.Sprintf(" with %s: mend the cause and retry it, or skip the step", i.ErrorCode), nil
	case statemachine.Retrying:
		return fmt.Sprintf(", after attempt %d failed with %s: a retry runs it now", i.RetryTimes, i.ErrorCode), nil
	case statemachine.Paused:
		return fmt.Sprintf(" at %q: resume it to go on", i.CurrentNode), nil
	case statemachine.Failed:
		return fmt.Sprintf(" at %q with %s", i.CurrentNode, i.ErrorCode), nil
	case statemachine.Pending, statemachine.Running:
	default:
		return "", nil
	}
	fleet, err := s.fleet(ctx)
	switch {
	case err != nil:
		return "", err
	case owner != "" && !fleet.has(owner):
		return ", but its engine has died: another takes it over within two leases", nil
	case owner == "":
		if why := fleet.cantRun(in.Program); why != "" {
			return ": " + why, nil
		}
	}
	return "", nil
}
