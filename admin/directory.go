package admin

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/pawlflow/pawl/repository"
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

// maxChildren is how many children of one parent are read.
const maxChildren = 200

// Children returns up to 200 children of an instance: those that it awaits, and then those that the given
// entries of its history name. One that has been purged is left out.
func (s *Service) Children(ctx context.Context, in *Inspection, history []Entry) ([]*Instance, error) {
	var names []string
	add := func(name string) {
		if name != "" && len(names) < maxChildren && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, spot := range in.Spots {
		if spot.ChildFlow != "" {
			add(spot.ChildFlow + "/" + spot.ChildBizID)
		}
	}
	for i := range history {
		add(history[i].Child)
	}
	var children []*Instance
	for _, name := range names {
		child, err := s.Get(ctx, in.Instance.Tenant, name)
		if err == nil {
			children = append(children, child)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	return children, nil
}
