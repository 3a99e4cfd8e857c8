package admin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// CodeNoEngine is the code of the trouble of instances that no live engine can run.
const CodeNoEngine = "no_engine"

// Trouble is a group of instances that are held up at one step for one reason.
type Trouble struct {
	Flow      string              `json:"flow"`
	Node      string              `json:"node"`
	Status    statemachine.Status `json:"status"`
	ErrorCode string              `json:"error_code"`
	Count     int                 `json:"count"`
	// Oldest is when the one that has been still for longest last moved.
	Oldest time.Time `json:"oldest"`
	// Message is the error message of one of them.
	Message string `json:"message"`
}

// Stuck returns a tenant's trouble: the instances that are parked, then those that no live engine can
// run or that a breaker holds, then those that are retrying, and of each the largest group first.
func (s *Service) Stuck(ctx context.Context, tenant string) ([]Trouble, error) {
	groups, err := s.store.Stuck(ctx, tenant)
	if err != nil {
		return nil, err
	}
	troubles, err := s.stranded(ctx, tenant)
	if err != nil {
		return nil, err
	}
	for _, g := range groups {
		troubles = append(troubles, Trouble{
			Flow: g.Flow, Node: g.Node, Status: g.Status, ErrorCode: g.Code, Count: g.Count, Oldest: g.Oldest.Std(), Message: g.Message,
		})
	}
	order := []statemachine.Status{statemachine.Manual, statemachine.Pending, statemachine.Retrying}
	slices.SortStableFunc(troubles, func(a, b Trouble) int {
		return cmp.Compare(slices.Index(order, a.Status), slices.Index(order, b.Status))
	})
	return troubles, nil
}

// stranded returns the instances that no live engine can run, or that a breaker holds. Those whose
// engine has died count as pending, as they will be once another has noticed.
func (s *Service) stranded(ctx context.Context, tenant string) ([]Trouble, error) {
	backlog, err := s.store.Backlog(ctx, tenant)
	if err != nil {
		return nil, err
	}
	fleet, err := s.fleet(ctx)
	if err != nil {
		return nil, err
	}
	troubles := []Trouble{}
	for _, b := range backlog {
		code, why := CodeNoEngine, fleet.cantRun(b.Flow, b.Version, b.Shape)
		if clause, open := fleet.breaker(b.Flow, b.Node); open && why == "" {
			code, why = CodeBreakerOpen, clause
		}
		if why != "" {
			troubles = append(troubles, Trouble{
				Flow: b.Flow, Node: b.Node, Status: statemachine.Pending, ErrorCode: code, Count: b.Count, Oldest: b.Oldest.Std(), Message: why,
			})
		}
	}
	return troubles, nil
}

// fleet is the live engines.
type fleet []repository.Engine

func (s *Service) fleet(ctx context.Context) (fleet, error) { return s.store.Engines(ctx) }

func (f fleet) has(id string) bool {
	return slices.ContainsFunc(f, func(e repository.Engine) bool { return e.ID == id })
}

// cantRun says why no engine can run a version of a flow, or nothing if one can.
func (f fleet) cantRun(flow string, version int, shape string) string {
	switch {
	case len(f) == 0:
		return "no engine is running"
	case slices.ContainsFunc(f, func(e repository.Engine) bool { return slices.Contains(e.Shapes, shape) }):
		return ""
	}
	return fmt.Sprintf("no live engine has version %d of the flow %q, so start one that has, or upgrade", version, flow)
}
