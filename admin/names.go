package admin

import (
	"context"
	"slices"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/statemachine"
)

// CheckFlow returns [ErrNotFound], with a suggestion, unless a flow with that name is stored. It tells a
// mistyped filter from one that matches nothing. An empty name passes, as it does in a filter.
func (s *Service) CheckFlow(ctx context.Context, flow string) error {
	if flow == "" {
		return nil
	}
	names, err := s.flowNames(ctx, "")
	if err != nil || slices.Contains(names, flow) {
		return err
	}
	return Errorf(ErrNotFound, "unknown flow %q: none is stored under that name%s",
		statemachine.Clean(flow, statemachine.MaxNameBytes), statemachine.Suggest(flow, names))
}

// CheckEvent returns [ErrNotFound], with a suggestion, unless some stored flow waits for that event.
func (s *Service) CheckEvent(ctx context.Context, event string) error {
	flows, err := s.store.Flows(ctx, "")
	if err != nil {
		return err
	}
	var awaited []string
	for _, flow := range flows {
		p, err := transition.Outline(flow)
		if err != nil { // It can't be run either.
			continue
		}
		for step := range p.All() {
			if step.Verb == statemachine.VerbWait {
				awaited = append(awaited, step.Target)
			}
		}
	}
	if slices.Contains(awaited, event) {
		return nil
	}
	return Errorf(ErrNotFound, "no stored flow waits for the event %q%s",
		statemachine.Clean(event, statemachine.MaxNameBytes), statemachine.Suggest(event, awaited))
}

// Hindrance reports whether code is one that [Service.Stuck] gives to what holds instances from outside.
// Their rows don't have it, so no filter finds it.
func Hindrance(code string) bool {
	return slices.Contains([]string{CodeNoEngine, CodeBreakerOpen, CodeFlowPaused, CodeOverdue, CodeEngineDied}, code)
}

// Filter returns a filter, without a tenant, that finds the group's instances. For a [Hindrance], it may
// find others at the same step too.
func (t *Trouble) Filter() Filter {
	filter := Filter{Flow: t.Flow, Node: t.Node, Statuses: []statemachine.Status{t.Status}}
	switch {
	case !Hindrance(t.ErrorCode):
		filter.Code = t.ErrorCode
	case t.Status == statemachine.Pending: // The rows of a dead engine still say running.
		filter.Statuses = append(filter.Statuses, statemachine.Running)
	}
	return filter
}
