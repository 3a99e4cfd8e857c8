package admin

import (
	"context"
	"errors"
	"fmt"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/statemachine"
)

// command checks a repair against an instance, and returns the command for it.
func (s *Service) command(ctx context.Context, instance *transition.Instance, repair *Repair) (*statemachine.Command, error) {
	row := &instance.Row
	cmd := &statemachine.Command{
		Repair: repair.Kind, To: repair.To, Data: repair.Data, NewKey: repair.NewKey, NoUndo: repair.Undo != nil && !*repair.Undo,
		By:     statemachine.Clean(repair.By, statemachine.MaxKeyBytes),
		Reason: statemachine.Clean(repair.Reason, statemachine.MaxMessageBytes),
	}
	refuse := func(cause error) error {
		return Errorf(ErrRefused, "can't %s %s/%s: %w", repair.Kind, row.Flow, row.BizID, cause)
	}
	p := instance.State.Program()
	if repair.Kind == statemachine.RepairUpgrade {
		if repair.Version == p.Version {
			return nil, refuse(fmt.Errorf("it is at version %d already", p.Version))
		}
		if repair.target == nil || repair.target.Name != row.Flow {
			var err error
			if repair.target, err = s.Version(ctx, row.Flow, repair.Version); err != nil {
				return nil, err
			}
		}
		p = repair.target
		cmd.To = fmt.Sprint("version ", p.Version)
	}
	if err := instance.State.Aim(p, cmd, repair.Node); err != nil {
		return nil, refuse(err)
	}
	if repair.Kind == statemachine.RepairCancel && repair.Undo == nil {
		inSaga, err := s.inSaga(ctx, instance)
		if err != nil {
			return nil, err
		}
		if inSaga {
			return nil, refuse(ErrUndoUnsaid)
		}
	}
	return cmd, nil
}

// ErrUndoUnsaid is why a cancel is refused that doesn't say what becomes of a saga.
var ErrUndoUnsaid = errors.New("it is inside a saga, so say whether to undo what it has done")

// inSaga reports whether an instance, or a child that a cancel would reach, is inside a saga.
func (s *Service) inSaga(ctx context.Context, instance *transition.Instance) (bool, error) {
	if instance.State.InSaga() {
		return true, nil
	}
	for _, spot := range instance.State.Spots() {
		if spot.ChildFlow == "" {
			continue
		}
		stored, err := s.stored(ctx, instance.Row.Tenant, spot.ChildFlow+"/"+spot.ChildBizID)
		if errors.Is(err, ErrNotFound) || (err == nil && stored.ParentID != instance.Row.ID) {
			continue
		}
		if err != nil {
			return false, err
		}
		child, err := s.open(ctx, stored)
		if err != nil {
			return false, err
		}
		if inSaga, err := s.inSaga(ctx, child); inSaga || err != nil {
			return inSaga, err
		}
	}
	return false, nil
}
