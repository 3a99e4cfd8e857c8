package admin

import (
	"context"
	"slices"
	"time"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Vitals is the present state of a database's work, for metrics. It covers every tenant.
type Vitals struct {
	// Engines counts the live ones.
	Engines int
	// Unfinished counts instances by where they are.
	Unfinished map[Place]int
	// Overdue holds how long the oldest due work of each tenant's flow has waited, short of what is paused.
	Overdue map[Place]time.Duration
	// Breakers counts the engines whose breaker at a flow's node is open.
	Breakers map[Place]int
	// Tasks has an entry for each tenant with unfinished instances.
	Tasks map[string]TaskLoad
	// Notices counts, by kind, those that have yet to be delivered.
	Notices map[string]int
}

// Place is where work is. What doesn't matter to a figure is left empty.
type Place struct {
	Tenant, Flow, Node string
	Status             statemachine.Status
}

// TaskLoad is a tenant's open tasks, and the age of the oldest.
type TaskLoad struct {
	Count int
	Age   time.Duration
}

// Vitals reads the present state of all work. Ended instances cost it nothing.
func (s *Service) Vitals(ctx context.Context) (*Vitals, error) {
	v := &Vitals{
		Unfinished: map[Place]int{}, Overdue: map[Place]time.Duration{}, Breakers: map[Place]int{}, Tasks: map[string]TaskLoad{},
	}
	for _, add := range []func(context.Context, *Vitals) error{s.addUnfinished, s.addDueWork, s.addEngines, s.addTaskLoads} {
		if err := add(ctx, v); err != nil {
			return nil, err
		}
	}
	var err error
	v.Notices, err = s.store.NoticeBacklog(ctx)
	return v, err
}

func (s *Service) addUnfinished(ctx context.Context, v *Vitals) error {
	populations, err := s.store.Populations(ctx, "")
	for _, p := range populations {
		v.Unfinished[Place{p.Tenant, p.Flow, p.Node, p.Status}] += p.Count
		v.Overdue[Place{Tenant: p.Tenant, Flow: p.Flow}], v.Tasks[p.Tenant] = 0, TaskLoad{}
	}
	return err
}

func (s *Service) addDueWork(ctx context.Context, v *Vitals) error {
	lanes, err := s.store.Lanes(ctx)
	if err != nil {
		return err
	}
	pauses, err := s.store.Pauses(ctx)
	if err != nil {
		return err
	}
	now := s.now()
	for _, queued := range lanes {
		lane, late := transition.ParseLane(queued.Name), now.Sub(queued.DueAt.Std())
		if late <= 0 || queued.Name == repository.MailLane {
			continue
		}
		p, err := s.outline(ctx, lane.Shape)
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(pauses, func(pause repository.Pause) bool { return pause.Covers(lane.Tenant, p.Name, lane.Step) }) {
			at := Place{Tenant: lane.Tenant, Flow: p.Name}
			v.Overdue[at] = max(v.Overdue[at], late)
		}
	}
	return nil
}

func (s *Service) addEngines(ctx context.Context, v *Vitals) error {
	engines, err := s.fleet(ctx)
	v.Engines = len(engines)
	for _, engine := range engines {
		for _, b := range engine.Breakers {
			if b.Open {
				v.Breakers[Place{Flow: b.Flow, Node: b.Step}]++
			}
		}
	}
	return err
}

func (s *Service) addTaskLoads(ctx context.Context, v *Vitals) error {
	for tenant := range v.Tasks {
		page, err := s.store.Tasks(ctx, repository.TaskQuery{Tenant: tenant, On: []string{statemachine.ListOpen}, Limit: 1})
		if err != nil {
			return err
		}
		if len(page.Tasks) > 0 {
			v.Tasks[tenant] = TaskLoad{page.Total, s.now().Sub(page.Tasks[0].CreatedAt)}
		}
	}
	return nil
}
