package ops

import (
	"context"
	"errors"
	"slices"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A repair is planned and applied here in the same way for one instance and for a batch. The stored instance is loaded
// as its next engine would find it, its pending mail is applied, and then the repair is applied in memory. If no engine
// owns the instance, the result is stored as a change, fenced on the revision that was read. Otherwise the result is
// thrown away, and the repair is sent as mail to the owner.

// repairStore stores repairs, and reads what a write-off must close.
type repairStore interface {
	Commit(ctx context.Context, changes []*repository.Change) (stale []bool, err error)
	Post(ctx context.Context, mail repository.Queued) error
	WaitsOf(ctx context.Context, tenant, id string) ([]statemachine.Wait, error)
}

// maxRaces is how often a repair starts again because an engine wrote the instance first. After that it
// goes by mail, which needs no revision to match.
const maxRaces = 3

// outcome is what became of the repair of one instance.
type outcome struct {
	row   *repository.Instance // as it was
	parts []repository.Part    // as they were
	// state is the one that the repair leads to. It is nil if the stored one can't be read.
	state   *statemachine.State
	refusal error
	// plan is set if the instance can take the repair, even if that is refused for want of what the plan needs.
	plan *admin.Plan
	cmd  *statemachine.Command
	// node labels the visit that a skip or a goto takes.
	node string
	// migrates says that the repair is an upgrade which an engine must finish.
	migrates bool
	change   *repository.Change
	mail     *repository.Queued
}

// repairRun holds what the repairs of one request share, for one instance or for a batch.
type repairRun struct {
	*Service
	repair admin.Repair
	// wanted, if set, passes over the instances for which it is false once they have been read.
	wanted func(*repository.Instance) bool
	// filter is the one that wanted goes by, if any.
	filter repository.Filter
	// among keeps a retry, a skip or a goto to the branches that a filter has selected.
	among statemachine.Among

	sources *sources
	races   int
	shapes  []string              // that have been read
	target  *statemachine.Program // of an upgrade, once it has been looked up
	// versions holds every version of the target's flow.
	versions []*statemachine.Program
	// meantVisits holds the visits that each instance's repair was first aimed at.
	meantVisits map[string][]statemachine.Serial
	// shownPlans holds the id of the plan that the repair's author saw, for each instance that is bound to one.
	shownPlans map[string]string
}

func (s *Service) newRepairRun(repair admin.Repair, wanted func(*repository.Instance) bool) *repairRun {
	return &repairRun{
		Service: s, repair: repair, wanted: wanted, meantVisits: map[string][]statemachine.Serial{}, shownPlans: map[string]string{},
		sources: &sources{service: s, skipUnreadable: repair.Kind == admin.RepairCancel, newest: map[string]*statemachine.Program{}},
	}
}

// planEach reads instances and plans their repairs. It leaves out those that are gone or not wanted.
func (r *repairRun) planEach(ctx context.Context, ids []string) ([]outcome, error) {
	found, err := r.store.Load(ctx, ids)
	if err != nil {
		return nil, err
	}
	if len(r.filter.Where) > 0 {
		indexes := currentIndexes{}
		for _, stored := range found {
			if err := r.recomputeIndexed(ctx, indexes, stored); err != nil {
				return nil, err
			}
		}
	}
	if r.wanted != nil {
		found = slices.DeleteFunc(found, func(stored *repository.Stored) bool { return !r.wanted(&stored.Instance) })
	}
	return r.planStored(ctx, found)
}

// planStored plans the repairs of instances that have been read. It gives an outcome for each.
func (r *repairRun) planStored(ctx context.Context, found []*repository.Stored) ([]outcome, error) {
	now := statemachine.TimeOf(r.now())
	instances := make([]*transition.Instance, len(found))
	unread := make([]error, len(found))
	for i, stored := range found {
		if err := r.readShapes(ctx, stored); err != nil {
			return nil, err
		}
		instances[i], unread[i] = r.loadRecovered(r.outlines.Program(stored.Shape), stored, now)
	}
	r.sources.expect(instances)
	outcomes := make([]outcome, len(found))
	for i, stored := range found {
		var err error
		switch {
		case unread[i] != nil:
			outcomes[i], err = r.planUnreadable(ctx, stored, unread[i], now)
		case r.repair.Kind == admin.RepairRetry && instances[i].ParkedAsUnreadable():
			outcomes[i], err = r.planUnpark(ctx, stored, instances[i], now)
		default:
			outcomes[i], err = r.plan(ctx, stored, instances[i], now)
		}
		if errors.Is(err, admin.ErrRefused) || errors.Is(err, admin.ErrInvalid) || errors.Is(err, admin.ErrNotFound) {
			outcomes[i].refusal = err
		} else if err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}

// readShapes reads the version that an instance is on, and those that its mail would move it to. Each is read
// afresh once in a run, since a plan rests on what an edit in place can change, such as which calls are repeatable.
func (r *repairRun) readShapes(ctx context.Context, stored *repository.Stored) error {
	for _, shape := range append(transition.Upgrades(stored.Queue), stored.Shape) {
		if slices.Contains(r.shapes, shape) {
			continue
		}
		if _, err := r.outlines.Read(ctx, shape); err != nil {
			return err
		}
		r.shapes = append(r.shapes, shape)
	}
	return nil
}

// repairOne repairs an instance that has been read. If an engine has written it since, it reads it and plans again.
func (r *repairRun) repairOne(ctx context.Context, stored *repository.Stored) (outcome, error) {
	for ; ; r.races++ {
		outcomes, err := r.planStored(ctx, []*repository.Stored{stored})
		if err != nil {
			return outcome{}, err
		}
		o := outcomes[0]
		switch {
		case o.mail != nil:
			return o, r.store.Post(ctx, *o.mail)
		case o.change == nil:
			return o, o.refusal
		}
		stale, err := r.store.Commit(ctx, []*repository.Change{o.change})
		if err != nil || !stale[0] {
			return o, err
		}
		stored, err = r.readAgain(ctx, o.row)
		if err != nil {
			return outcome{}, err
		}
	}
}

func (r *repairRun) readAgain(ctx context.Context, row *repository.Instance) (*repository.Stored, error) {
	stored, err := r.readByID(ctx, row.Tenant, row.ID, everything)
	if errors.Is(err, admin.ErrNotFound) {
		return nil, Errorf(admin.ErrNotFound, "the instance %s is gone", row.ID)
	}
	return stored, err
}

// plan makes the change that repairs an instance, or the mail for the engine that has it.
func (r *repairRun) plan(ctx context.Context, stored *repository.Stored, instance *transition.Instance, now statemachine.Time) (outcome, error) {
	o := outcome{row: &stored.Instance, parts: stored.Parts}
	if err := r.applyMail(instance, stored.Queue, now); err != nil {
		// One broken instance must not keep a bulk repair from the others.
		return o, r.refuse(admin.ErrRefused, o.row, err)
	}
	err := r.command(ctx, instance, now, &o)
	if err != nil {
		return o, r.explainApplied(ctx, instance, err)
	}
	newest, err := r.sources.Newest(ctx, stored.Flow)
	if err != nil && !r.sources.skipUnreadable {
		return o, err
	}
	// If an engine owns the instance, this result is thrown away. It is still needed, since some errors show only
	// when the repair is applied.
	err = checkEdit(instance, o.cmd)
	if err == nil {
		err = instance.Repair(withNewest{r.outlines, newest}, o.cmd, now)
	}
	if err != nil {
		o.plan = nil
		return o, r.refuse(admin.ErrInvalid, o.row, err)
	}
	if err := r.checkPlan(ctx, &o, instance.Effects.Records); err != nil {
		return o, err
	}
	o.state = instance.State
	o.migrates = o.cmd.Repair == admin.RepairUpgrade && instance.State.Migrating() != ""
	switch {
	case r.repair.DryRun:
	case stored.Owner == "" && r.races < maxRaces:
		o.change, err = instance.Change("", now)
	default:
		o.mail = new(repository.Queued)
		*o.mail, err = transition.Mail(stored.ID, statemachine.Message{Command: o.cmd}, now)
	}
	return o, err
}

// checkEdit refuses an edit that doesn't fit the flow's input.
func checkEdit(instance *transition.Instance, cmd *statemachine.Command) error {
	edited, err := instance.Edited(cmd)
	if edited == nil || err != nil {
		return err
	}
	return instance.State.Program().CheckEdit(instance.State.Data, edited)
}

// refuse returns the error of that kind for an instance that can't take the repair.
func (r *repairRun) refuse(kind error, row *repository.Instance, cause error) error {
	return Errorf(kind, "can't %s %s/%s: %w", r.repair.Kind, row.Flow, row.BizID, cause)
}

// applyMail applies an instance's mail, so that repairs take effect in the order asked.
func (s *Service) applyMail(instance *transition.Instance, queue []repository.Queued, now statemachine.Time) error {
	for _, mail := range queue {
		if mail.Lane != repository.MailLane {
			continue
		}
		if err := instance.Deliver(s.outlines, mail, now); err != nil {
			return err
		}
	}
	return nil
}

// loadRecovered reads an instance's state as its next engine would find it. After a takeover, the stored
// one still speaks of calls in flight.
func (s *Service) loadRecovered(p *statemachine.Program, stored *repository.Stored, now statemachine.Time) (*transition.Instance, error) {
	instance, err := transition.Load(p, stored)
	if err != nil || stored.Owner != "" {
		return instance, err
	}
	return instance, instance.Apply(s.outlines, &statemachine.Input{Kind: statemachine.Recover, Now: now})
}
