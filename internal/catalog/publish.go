package catalog

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// publish checks a snapshot against the database, stores its flows, and makes it the current one.
func (c *Catalog) publish(ctx context.Context, snapshot *Snapshot) error {
	e := &edition{Snapshot: snapshot}
	all, err := c.store.Flows(ctx, "")
	if err != nil {
		return err
	}
	stored := map[string][]repository.Flow{}
	for _, flow := range all {
		stored[flow.Name] = append(stored[flow.Name], flow)
	}
	if err := c.check(ctx, e, stored); err != nil {
		return err
	}
	for _, p := range snapshot.Programs {
		if err := c.save(ctx, p, stored[p.Name]); err != nil {
			return err
		}
	}
	// An instance in memory must find its version under the new config at once.
	if old := c.current.Load(); old != nil {
		for _, shape := range c.Shapes() {
			if err := c.fetch(ctx, e, shape); err != nil {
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

func (c *Catalog) check(ctx context.Context, e *edition, stored map[string][]repository.Flow) error {
	var problems statemachine.Problems
	for _, p := range e.Programs {
		for _, flow := range stored[p.Name] {
			if flow.Version != p.Version || flow.Shape == p.Shape {
				continue
			}
			live, err := c.store.Unfinished(ctx, flow.Name, flow.Shape)
			if err != nil {
				return err
			}
			if live {
				problems = append(problems, reshaped(p, flow, stored[p.Name][0].Version))
			}
		}
	}
	for _, step := range e.Strangers {
		if err := c.findChild(ctx, e, step.Target); errors.Is(err, ErrUnknownFlow) {
			if !e.bindings.Lenient {
				problems = append(problems, e.Unknown(step))
			}
		} else if err != nil {
			return err
		}
	}
	return problems.Err()
}

func reshaped(p *statemachine.Program, stored repository.Flow, highest int) statemachine.Problem {
	difference := "its steps differ"
	if old, err := transition.Outline(stored); err == nil {
		difference = p.Difference(old)
	}
	return problemAt(p.At, "", "version %d of the flow %q has unfinished instances, and its shape has changed (%s): make this version %d",
		p.Version, p.Name, difference, highest+1)
}

// save stores a program, unless the database already has it as the latest of its version.
func (c *Catalog) save(ctx context.Context, p *statemachine.Program, stored []repository.Flow) error {
	flow, err := transition.Flow(p, statemachine.TimeOf(time.Now()))
	if err != nil {
		return err
	}
	i := slices.IndexFunc(stored, func(f repository.Flow) bool { return f.Version == p.Version })
	if i >= 0 && bytes.Equal(stored[i].Definition, flow.Definition) {
		return nil
	}
	return c.store.SaveFlow(ctx, flow)
}
