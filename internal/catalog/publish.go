package catalog

import (
	"context"
	"errors"
	"maps"
	"slices"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// install adds the published flows to a snapshot, checks it against the database, stores its flows, and
// makes it the current one.
func (c *Catalog) install(ctx context.Context, snapshot *Snapshot) error {
	snapshot, err := c.withPublished(ctx, snapshot)
	if err != nil {
		return err
	}
	e := &edition{Snapshot: snapshot, loaded: map[string]bool{}, own: map[string]bool{}, partial: len(c.sources.Only) > 0}
	for name := range snapshot.newest {
		e.loaded[name], e.own[name] = true, true
	}
	maps.Copy(e.own, snapshot.published)
	old := c.current.Load()
	if old != nil {
		maps.Copy(e.loaded, old.loaded)
		maps.Copy(e.own, old.own)
	}
	stored, err := storedFlows(ctx, c.store)
	if err != nil {
		return err
	}
	e.ownChildren(stored)
	if err := c.check(ctx, e, stored); err != nil {
		return err
	}
	for _, name := range snapshot.Names() {
		if err := c.save(ctx, snapshot, name, stored[name]); err != nil {
			return err
		}
	}
	// An instance in memory must find its version under the new config at once.
	if old != nil {
		for _, p := range old.known() {
			if err := c.fetch(ctx, e, p.Shape); err != nil {
				return err
			}
		}
	}
	for _, warning := range snapshot.Warnings {
		c.logger.Warn("the config may be wrong", zap.Stringer("problem", warning))
	}
	c.current.Store(e)
	return nil
}

// storedFlows returns the rows of every flow, by its name.
func storedFlows(ctx context.Context, store *repository.Store) (map[string][]repository.Flow, error) {
	all, err := store.Flows(ctx, "")
	stored := map[string][]repository.Flow{}
	for _, flow := range all {
		stored[flow.Name] = append(stored[flow.Name], flow)
	}
	return stored, err
}

// Clashes returns the changes for which an engine on that database would refuse the flows. It stores nothing.
func (s *Snapshot) Clashes(ctx context.Context, store *repository.Store) (statemachine.Problems, error) {
	stored, err := storedFlows(ctx, store)
	if err != nil {
		return nil, err
	}
	return s.clashes(ctx, store, stored)
}

func (s *Snapshot) clashes(ctx context.Context, store *repository.Store, stored map[string][]repository.Flow) (statemachine.Problems, error) {
	var problems statemachine.Problems
	for _, p := range s.Programs {
		found, err := clashesOf(ctx, store, p, stored[p.Name])
		if err != nil {
			return nil, err
		}
		problems = append(problems, found...)
	}
	return problems, nil
}

func (c *Catalog) check(ctx context.Context, e *edition, stored map[string][]repository.Flow) error {
	problems, err := e.clashes(ctx, c.store, stored)
	if err != nil {
		return err
	}
	for _, step := range e.Strangers {
		if step.Verb != statemachine.VerbRun && e.loaded[step.Target] {
			problems = append(problems, problemAt(step.At, "",
				"this starts the flow %q, whose file has been removed: remove this too, or put the file back", step.Target))
		} else if err := c.findChild(ctx, e, step.Target); errors.Is(err, ErrUnknownFlow) {
			if !e.bindings.Lenient {
				problems = append(problems, e.Unknown(step))
			}
		} else if err != nil {
			return err
		} else if step.Verb != statemachine.VerbRun && lookUp(&e.children, step.Target).Memory {
			problems = append(problems, unstartable(step.At, step.Target))
		}
	}
	return problems.Err()
}

// clashesOf finds what unfinished instances of a program's version can't follow it in.
func clashesOf(ctx context.Context, store *repository.Store, p *statemachine.Program, stored []repository.Flow) (statemachine.Problems, error) {
	var problems statemachine.Problems
	for _, flow := range stored {
		if flow.Version != p.Version {
			continue
		}
		change := breakingChange(p, flow)
		if change == "" {
			continue
		}
		clash, err := store.Unfinished(ctx, flow.Name, flow.Shape)
		if clash && flow.Shape != p.Shape {
			// During a deploy, two engines may have begun instances of two shapes. Refusing each for
			// the other's sake would leave nothing that could finish them.
			var needed bool
			needed, err = store.Unfinished(ctx, p.Name, p.Shape)
			clash = !needed
		}
		if err != nil {
			return nil, err
		}
		if clash {
			problems = append(problems, problemAt(p.At, "", "version %d of the flow %q has unfinished instances, and %s: make this version %d",
				p.Version, p.Name, change, stored[0].Version+1))
		}
	}
	return problems, nil
}

// breakingChange says how p differs from a stored flow, if the flow's instances couldn't go on under it.
func breakingChange(p *statemachine.Program, stored repository.Flow) string {
	if stored.Shape == p.Shape && !p.Memory {
		return ""
	}
	old, err := transition.Outline(stored)
	switch {
	case err != nil:
		return "its stored definition can't be read"
	case old.Shape != p.Shape:
		return "its shape has changed (" + p.Difference(old) + ")"
	case !old.Memory:
		return "it has become a memory flow, which would fail them where they should park"
	}
	return ""
}

// ownChildren takes on the flows that only stored versions of this process's files run, so that rolling
// back a deploy which brought a new child flow strands none of its instances.
func (e *edition) ownChildren(stored map[string][]repository.Flow) {
	for names := slices.Collect(maps.Keys(e.own)); len(names) > 0; names = names[1:] {
		for _, flow := range stored[names[0]] {
			if e.byShape[flow.Shape] != nil {
				continue
			}
			p, err := transition.Outline(flow)
			if err != nil || p.Source == "" { // One that can't be read is reported when it is needed.
				continue
			}
			for step := range p.All() {
				another := func(run *statemachine.Step) bool { return run.Target == step.Target }
				if step.Verb == statemachine.VerbRun && !e.own[step.Target] && !slices.ContainsFunc(e.Strangers, another) {
					e.own[step.Target], names = true, append(names, step.Target)
				}
			}
		}
	}
}
