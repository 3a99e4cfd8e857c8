package ops

import (
	"context"
	"errors"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

var errUnparkWithNewKey = errors.New("it was parked because it couldn't be read, and no step has failed: retry it without a new key")

// planUnpark plans the retry of an instance that was parked as unreadable, and can be read again. That applies to the
// whole instance, whichever step the repair names. No engine owns the instance, so the retry never goes by mail.
func (r *repairRun) planUnpark(ctx context.Context, stored *repository.Stored, instance *transition.Instance, now statemachine.Time) (outcome, error) {
	o := outcome{row: &stored.Instance, parts: stored.Parts}
	if r.repair.NewKey {
		return o, r.refuse(admin.ErrRefused, o.row, errUnparkWithNewKey)
	}
	err := r.applyMail(instance, stored.Queue, now)
	if err != nil {
		return o, r.refuse(admin.ErrRefused, o.row, err)
	}
	o.cmd = commandOf(r.repair)
	o.plan = instance.State.UnparkPlan(o.cmd)
	err = r.checkPlan(ctx, &o, instance.Effects.Records)
	if err != nil {
		return o, err
	}
	o.state = instance.State
	if r.repair.DryRun {
		return o, nil
	}
	o.cmd.ID = repository.NewID()
	instance.State.Unpark(o.cmd, now, &instance.Effects)
	o.change, err = instance.Change("", now)
	return o, err
}
