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

// repairEach repairs instances, in one transaction as far as no engine has them. It leaves out those
// that are gone, or that are no longer wanted once they have been read.
func (s *Service) repairEach(ctx context.Context, ids []string, repair Repair, wanted func(*repository.Instance) bool) ([]outcome, error) {
	var done []outcome
	for race := 0; len(ids) > 0; race++ {
		found, err := s.store.Load(ctx, ids)
		if err != nil {
			return done, err
		}
		var direct []outcome
		for _, stored := range found {
			if wanted != nil && !wanted(&stored.Instance) {
				continue
			}
			o, err := s.plan(ctx, stored, &repair, race == maxRaces)
			switch {
			case errors.Is(err, ErrRefused) || errors.Is(err, ErrInvalid):
				done = append(done, outcome{row: &stored.Instance, refusal: err})
			case err != nil:
				return done, err
			case o.change != nil:
				direct = append(direct, o)
			default:
				done = append(done, o)
			}
		}
		var committed []outcome
		committed, ids, err = s.commit(ctx, direct)
		if done = append(done, committed...); err != nil {
			return done, err
		}
	}
	return done, nil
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
func (s *Service) plan(ctx context.Context, stored *repository.Stored, repair *Repair, byMail bool) (outcome, error) {
	o, now := outcome{row: &stored.Instance}, statemachine.TimeOf(s.now())
	instance, err := s.upToDate(ctx, stored, now)
	if err != nil {
		return o, err
	}
	cmd, err := s.command(ctx, instance, repair)
	if err != nil {
		return o, err
	}
	// Where an engine has the instance this is only a trial, and finds what only applying it can.
	if err := instance.Repair(&s.outlines, cmd, now); err != nil {
		return o, Errorf(ErrInvalid, "can't %s %s/%s: %w", repair.Kind, stored.Flow, stored.BizID, err)
	}
	if repair.DryRun {
		return o, nil
	}
	if stored.Owner == "" && !byMail {
		o.change, err = instance.Change("", now)
		return o, err
	}
	mail, err := transition.Mail(stored.ID, statemachine.Message{Command: cmd}, now)
	if o.mailID = mail.ID; err != nil {
		return o, err
	}
	return o, s.store.Post(ctx, mail)
}

// upToDate opens an instance and applies its mail, so that repairs take effect in the order asked.
func (s *Service) upToDate(ctx context.Context, stored *repository.Stored, now statemachine.Time) (*transition.Instance, error) {
	instance, err := s.open(ctx, stored)
	if err == nil && stored.Owner == "" {
		err = instance.Apply(&s.outlines, &statemachine.Input{Kind: statemachine.Recover, Now: now})
	}
	for _, shape := range transition.Upgrades(stored.Queue) {
		if err == nil {
			_, err = s.outline(ctx, shape)
		}
	}
	for _, mail := range stored.Queue {
		if err == nil && mail.Lane == repository.MailLane {
			err = instance.Deliver(&s.outlines, mail, now)
		}
	}
	return instance, err
}
