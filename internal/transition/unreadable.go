package transition

import (
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// CancelUnreadable returns the change that cancels an instance whose state can't be read. Its data stays as it is.
func CancelUnreadable(
	p *statemachine.Program, stored *repository.Stored, remains statemachine.LostInstance, cmd *statemachine.Command, now statemachine.Time,
) (*repository.Change, error) {
	i, err := loadWithoutState(stored)
	if err != nil {
		return nil, err
	}
	i.State = statemachine.NewState(p, identityOf(stored), i.data.object, statemachine.Origin{})
	i.State.WriteOff(remains, cmd, now, &i.Effects)
	c, err := i.Change("", now)
	if err != nil {
		return nil, err
	}
	c.OthersChanged = true // Nothing says whether it had other places.
	for _, part := range stored.Parts {
		if part.List != DataList {
			c.DropParts = append(c.DropParts, part.PartID)
		}
	}
	return c, nil
}

// ParkUnreadable returns the least change that parks an instance, for one whose state can't even be read. It
// touches neither the state nor the data, so nothing is lost.
func ParkUnreadable(stored *repository.Stored, code string, cause error, now statemachine.Time) *repository.Change {
	c := &repository.Change{Row: stored.Instance, Fence: stored.Revision, Moved: true, Before: repository.Before{Status: stored.Status}}
	row := &c.Row
	row.Revision = repository.NewRevision()
	row.UpdatedAt = now
	row.Owner = ""
	row.Data = nil
	if !row.Status.Ended() {
		row.Status = statemachine.Manual
		row.NextRunAt = 0
		row.ErrorCode = code
		row.ErrorMessage = statemachine.Clean(cause.Error(), statemachine.MaxMessageBytes)
		if stored.Status != statemachine.Manual {
			c.News.Parked = errorOf(row)
			c.Notices = noticesOf
		}
	}
	for _, q := range stored.Queue {
		if q.Lane != repository.MailLane {
			c.Dequeue = append(c.Dequeue, q.ID)
		}
	}
	return c
}

// ParkedAsUnreadable reports whether the instance's row shows a park by [ParkUnreadable], of which its state knows
// nothing. Any change puts such a row right, and queues the work that is due.
func (i *Instance) ParkedAsUnreadable() bool {
	row := &i.Row
	if row.Status != statemachine.Manual || row.Owner != "" {
		return false
	}
	if row.ErrorCode != statemachine.CodeUnstorable && row.ErrorCode != repository.CodeUndecryptable {
		return false
	}
	summary := i.State.Summary()
	return summary.Status != statemachine.Manual || summary.Error == nil || summary.Error.Code != row.ErrorCode
}
