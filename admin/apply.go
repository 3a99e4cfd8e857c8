package admin

import (
	"context"
	"errors"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// maxRaces is how often a repair starts again because an engine wrote the instance first. After that it
// goes by mail, which can't lose.
const maxRaces = 3

// outcome is what became of the repair of one instance.
type outcome struct {
	row     *repository.Instance // as it was
	refusal error
	change  *repository.Change
	mailID  string
}

// round is the repair of a batch of instances.
type round struct {
	*Service
	repair Repair
	// wanted, if set, passes over the instances for which it is false once they have been read.
	wanted func(*repository.Instance) bool

	races  int
	target *statemachine.Program // of an upgrade, once it has been looked up
	// aims holds the visits that each instance's repair was first aimed at.
	aims map[string][]statemachine.Serial
}

// repairEach repairs instances, in one transaction as far as no engine has them. It leaves out those
// that are gone or not wanted.
func (s *Service) repairEach(ctx context.Context, ids []string, repair Repair, wanted func(*repository.Instance) bool) ([]outcome, error) {
	r := &round{Service: s, repair: repair, wanted: wanted, aims: map[string][]statemachine.Serial{}}
	var done []outcome
	for ; len(ids) > 0; r.races++ {
		settled, direct, err := r.planEach(ctx, ids)
		if done = append(done, settled...); err != nil {
			return done, err
		}
		settled, ids, err = s.commit(ctx, direct)
		if done = append(done, settled...); err != nil {
			return done, err
		}
	}
	return done, nil
}

// planEach reads instances, and returns the outcomes that are settled and those that await a commit.
func (r *round) planEach(ctx context.Context, ids []string) (settled, direct []outcome, err error) {
	found, err := r.store.Load(ctx, ids)
	if err != nil {
		return nil, nil, err
	}
	for _, stored := range found {
		if r.wanted != nil && !r.wanted(&stored.Instance) {
			continue
		}
		o, err := r.plan(ctx, stored)
		switch {
		case errors.Is(err, ErrRefused), errors.Is(err, ErrInvalid), errors.Is(err, ErrNotFound):
			settled = append(settled, outcome{row: &stored.Instance, refusal: err})
		case err != nil:
			return settled, nil, err
		case o.change != nil:
			direct = append(direct, o)
		default:
			settled = append(settled, o)
		}
	}
	return settled, direct, nil
}

// commit stores repairs, and returns the ids of the instances that somebody else wrote first.
func (s *Service) commit(ctx context.Context, planned []outcome) (committed []outcome, raced []string, err error) {
	changes := make([]*repository.Change, len(planned))
	for i, o := range planned {
		changes[i] = o.change
	}
	stale, err := s.store.Commit(ctx, changes)
	for i := range stale {
		if stale[i] {
			raced = append(raced, planned[i].row.ID)
		} else {
			committed = append(committed, planned[i])
		}
	}
	return committed, raced, err
}

// plan makes the change that repairs an instance, or mails the repair to the engine that has it.
func (r *round) plan(ctx context.Context, stored *repository.Stored) (outcome, error) {
	o, now := outcome{row: &stored.Instance}, statemachine.TimeOf(r.now())
	for _, shape := range append(transition.Upgrades(stored.Queue), stored.Shape) {
		if _, err := r.outline(ctx, shape); err != nil {
			return o, err
		}
	}
	instance, err := r.upToDate(stored, now)
	if err != nil {
		// One broken instance must not keep a bulk repair from the others.
		return o, r.cant(ErrRefused, o.row, err)
	}
	cmd, err := r.command(ctx, instance)
	if err != nil {
		return o, err
	}
	// Where an engine has the instance this is only a trial, and finds what only applying it can.
	if err := instance.Repair(&r.outlines, cmd, now); err != nil {
		return o, r.cant(ErrInvalid, o.row, err)
	}
	switch {
	case r.repair.DryRun:
	case stored.Owner == "" && r.races < maxRaces:
		o.change, err = instance.Change("", now)
	default:
		o.mailID, err = r.post(ctx, stored.ID, cmd, now)
	}
	return o, err
}

// cant returns the error of that kind for an instance that can't take the repair.
func (r *round) cant(kind error, row *repository.Instance, cause error) error {
	return Errorf(kind, "can't %s %s/%s: %w", r.repair.Kind, row.Flow, row.BizID, cause)
}

func (s *Service) post(ctx context.Context, id string, cmd *statemachine.Command, now statemachine.Time) (mailID string, err error) {
	mail, err := transition.Mail(id, statemachine.Message{Command: cmd}, now)
	if err != nil {
		return "", err
	}
	return mail.ID, s.store.Post(ctx, mail)
}

// upToDate opens an instance whose outlines have been read, and applies its mail, so that repairs take
// effect in the order asked.
func (s *Service) upToDate(stored *repository.Stored, now statemachine.Time) (*transition.Instance, error) {
	instance, err := s.recovered(s.outlines.Program(stored.Shape), stored, now)
	if err != nil {
		return nil, err
	}
	for _, mail := range stored.Queue {
		if mail.Lane != repository.MailLane {
			continue
		}
		if err := instance.Deliver(&s.outlines, mail, now); err != nil {
			return nil, err
		}
	}
	return instance, nil
}

// recovered reads an instance's state as its next engine would find it. After a takeover, the stored
// one still speaks of calls in flight.
func (s *Service) recovered(p *statemachine.Program, stored *repository.Stored, now statemachine.Time) (*transition.Instance, error) {
	instance, err := transition.Load(p, stored)
	if err != nil || stored.Owner != "" {
		return instance, err
	}
	return instance, instance.Apply(&s.outlines, &statemachine.Input{Kind: statemachine.Recover, Now: now})
}
