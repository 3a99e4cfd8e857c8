package admin

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// StoredFlow is a flow that some engine has loaded.
type StoredFlow struct {
	Name string
	// Versions has the highest first.
	Versions []int
}

// StoredFlows returns the stored flows, in order of name. They belong to no tenant.
func (s *Service) StoredFlows(ctx context.Context) ([]StoredFlow, error) {
	rows, err := s.store.Versions(ctx, "")
	versions := map[string][]int{}
	for _, row := range rows {
		versions[row.Name] = append(versions[row.Name], row.Version)
	}
	var flows []StoredFlow
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		flows = append(flows, StoredFlow{name, slices.Compact(versions[name])})
	}
	return flows, err
}

// FlowVersion is a stored version of a flow.
type FlowVersion = repository.Flow

// Breaker is one engine's breaker at a step, while it is open or recovering.
type Breaker = repository.Breaker

// LiveEngine is an engine whose lease holds.
type LiveEngine struct {
	repository.Engine
	// Flows are the versions that it can run, without their definitions.
	Flows []FlowVersion
}

// LiveEngines returns the engines whose leases hold. They serve every tenant.
func (s *Service) LiveEngines(ctx context.Context) ([]LiveEngine, error) {
	fleet, err := s.fleet(ctx)
	if err != nil {
		return nil, err
	}
	flows, err := s.store.Versions(ctx, "")
	engines := make([]LiveEngine, len(fleet))
	for i, engine := range fleet {
		lacks := func(f repository.Flow) bool { return !slices.Contains(engine.Shapes, f.Shape) }
		engines[i] = LiveEngine{engine, slices.DeleteFunc(slices.Clone(flows), lacks)}
	}
	return engines, err
}

// childWindow is how many instances of a flow are examined for the children of one parent.
const childWindow = 200

// Children returns the children that an instance awaits, and then others that it has started. No index
// leads from a parent to those, so they are sought among the last 200 instances of each child flow that
// began while the parent was moving, and on a busy flow some are missed.
func (s *Service) Children(ctx context.Context, in *Inspection) ([]*Instance, error) {
	var children []*Instance
	parent, seen := in.Instance, map[string]bool{}
	add := func(child *Instance) {
		if !seen[child.ID] {
			seen[child.ID], children = true, append(children, child)
		}
	}
	for _, spot := range in.Spots {
		if spot.ChildFlow == "" || len(children) == childWindow {
			continue
		}
		child, err := s.Get(ctx, parent.Tenant, spot.ChildFlow+"/"+spot.ChildBizID)
		if err == nil {
			add(child)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	for _, flow := range childFlows(in.Program) {
		page, err := s.List(ctx, Filter{
			Tenant: parent.Tenant, Flow: flow, Limit: childWindow,
			Since: statemachine.TimeOf(parent.CreatedAt), Until: statemachine.TimeOf(parent.UpdatedAt) + 1,
		})
		if err != nil {
			return nil, err
		}
		for _, child := range page.Items {
			if child.ParentID == parent.ID {
				add(child)
			}
		}
	}
	return children, nil
}

func childFlows(p *statemachine.Program) []string {
	var flows []string
	for step := range p.All() {
		if step.Verb == statemachine.VerbRun && !slices.Contains(flows, step.Target) {
			flows = append(flows, step.Target)
		}
	}
	return flows
}
