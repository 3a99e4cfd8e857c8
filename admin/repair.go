package admin

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Repair is what an operator asks of an instance.
type Repair struct {
	Kind statemachine.Repair
	// By and Reason go into the instance's history.
	By, Reason string
	// Node is the step that a retry, skip or goto is meant for. By default it is the current one.
	Node string
	// To is the step that a goto jumps to.
	To string
	// Version is the one to upgrade to.
	Version int
	// Data is the result that a skip supplies, or the JSON merge patch of an edit.
	Data json.RawMessage
	// NewKey gives a retry a new idempotency key.
	NewKey bool
	// Undo says whether a cancel undoes sagas. Inside one, it must be set.
	Undo *bool
	// DryRun checks the repair, and changes nothing.
	DryRun bool
}

// Repaired is the outcome of a repair.
type Repaired struct {
	Instance *Instance
	// Queued says that an engine has the instance, and has yet to apply the repair.
	Queued bool
}

// maxRaces is how often a repair starts again because an engine got to the instance first.
const maxRaces = 20

// Repair repairs the instance that name stands for. One that no engine has is changed at once, and one
// that an engine has is sent the repair as mail.
func (s *Service) Repair(ctx context.Context, tenant, name string, repair Repair) (Repaired, error) {
	if err := repair.check(); err != nil {
		return Repaired{}, Errorf(ErrInvalid, "can't %s: %w", repair.Kind, err)
	}
	stored, err := s.stored(ctx, tenant, name)
	if err != nil {
		return Repaired{}, err
	}
	var queued bool
	for race := 0; ; race++ {
		var stale bool
		if queued, stale, err = s.tryRepair(ctx, stored.ID, repair, race == maxRaces); err != nil {
			return Repaired{}, err
		}
		if !stale {
			break
		}
	}
	instance, err := s.Get(ctx, tenant, stored.ID)
	return Repaired{Instance: instance, Queued: queued}, err
}

func (r *Repair) check() error {
	switch {
	case !slices.Contains(append(statemachine.Paused.Repairs(), statemachine.RepairPause), r.Kind):
		return errors.New("there is no such repair")
	case len(r.Reason) > statemachine.MaxMessageBytes:
		return fmt.Errorf("the reason has %d bytes, and the limit is %d", len(r.Reason), statemachine.MaxMessageBytes)
	case r.Kind == statemachine.RepairGoto && r.To == "":
		return errors.New("name the step to go to")
	case r.Kind == statemachine.RepairUpgrade && r.Version < 1:
		return errors.New("name the version to move to")
	case r.Kind == statemachine.RepairEdit && r.Data == nil:
		return errors.New("give a JSON merge patch for the data")
	case r.Kind == statemachine.RepairEdit:
		_, err := document.Parse(r.Data)
		return err
	case r.Kind == statemachine.RepairSkip && r.Data != nil:
		_, err := document.Decode(r.Data)
		return err
	case r.Data != nil:
		return errors.New("only edit and skip take data")
	}
	return nil
}

// tryRepair reads an instance and repairs it, unless another writer comes between.
func (s *Service) tryRepair(ctx context.Context, id string, repair Repair, byMail bool) (queued, stale bool, err error) {
	now := statemachine.TimeOf(s.now())
	stored, instance, err := s.upToDate(ctx, id, now)
	if err != nil {
		return false, false, err
	}
	cmd, err := s.command(ctx, instance, repair)
	if err != nil {
		return false, false, err
	}
	// This is a trial where an engine has the instance, and finds what only applying it can.
	if err := instance.Repair(&s.outlines, cmd, now); err != nil {
		return false, false, Errorf(ErrInvalid, "can't %s %s/%s: %w", repair.Kind, stored.Flow, stored.BizID, err)
	}
	if repair.DryRun {
		return false, false, nil
	}
	if stored.Owner != "" || byMail {
		queued, err = s.mail(ctx, id, cmd, now)
		return queued, false, err
	}
	change, err := instance.Change("", now)
	if err != nil {
		return false, false, err
	}
	raced, err := s.store.Commit(ctx, []*repository.Change{change})
	return false, err == nil && raced[0], err
}

// upToDate reads an instance and applies its mail, so that repairs take effect in the order asked.
func (s *Service) upToDate(ctx context.Context, id string, now statemachine.Time) (*repository.Stored, *transition.Instance, error) {
	found, err := s.store.Load(ctx, []string{id})
	if err != nil {
		return nil, nil, err
	}
	if len(found) == 0 {
		return nil, nil, Errorf(ErrNotFound, "the instance %s is gone", id)
	}
	stored := found[0]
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
	return stored, instance, err
}

// command checks a repair against an instance, and returns the command for it.
func (s *Service) command(ctx context.Context, instance *transition.Instance, repair Repair) (*statemachine.Command, error) {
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
		var err error
		if p, err = s.Version(ctx, row.Flow, repair.Version); err != nil {
			return nil, err
		}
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

// Version returns the bare program of a stored version of a flow. Zero means the highest.
func (s *Service) Version(ctx context.Context, flow string, version int) (*statemachine.Program, error) {
	versions, err := s.store.Versions(ctx, flow)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(versions, func(f repository.Flow) bool { return f.Name == flow && (version == 0 || f.Version == version) })
	switch {
	case i >= 0:
		return s.outline(ctx, versions[i].Shape)
	case version == 0:
		return nil, Errorf(ErrNotFound, "no flow %q is stored", flow)
	}
	return nil, Errorf(ErrNotFound, "version %d of the flow %q isn't stored: an engine stores it when it loads it", version, flow)
}

// mailPatience is how long a repair waits for an engine to take it, so that its answer can show the effect.
const mailPatience = 500 * time.Millisecond

// mail sends a command to the engine that has the instance, and reports whether it is still queued.
func (s *Service) mail(ctx context.Context, id string, cmd *statemachine.Command, now statemachine.Time) (queued bool, err error) {
	mail, err := transition.Mail(id, statemachine.Message{Command: cmd}, now)
	if err == nil {
		err = s.store.Post(ctx, mail)
	}
	if err != nil {
		return false, err
	}
	ctx, cancel := context.WithTimeout(ctx, mailPatience)
	defer cancel()
	ticker := time.NewTicker(mailPatience / 25)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return true, nil
		case <-ticker.C:
		}
		// The repair is stored whatever this look finds.
		left, err := s.store.Mail(ctx, []string{id})
		if err == nil && !slices.ContainsFunc(left, func(q repository.Queued) bool { return q.ID == mail.ID }) {
			return false, nil
		}
	}
}
