package transition

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Change returns what the inputs since the last change have done, or nil if that is nothing. With no
// owner, the instance is left in the queue for when it next has work.
//
// The caller resets Effects once it has acted on them. If the change isn't stored, or there is an error,
// the instance must be loaded again, or else given what is [Instance.Missing].
func (i *Instance) Change(owner string, now statemachine.Time) (*repository.Change, error) {
	was := &i.Row
	c := i.reusable
	i.reusable = nil
	if c == nil {
		c = new(repository.Change)
	}
	*c = repository.Change{Row: *was, History: c.History[:0], Fence: was.Revision, Dequeue: i.delivered, Children: i.children}
	c.Before = repository.Before{Status: was.Status, AskedAt: i.repairSentAt}
	c.Ordered = was.Revision == 0 && i.State.Program().WaitsSinceStart()
	row := &c.Row
	i.summarize(row)
	redactor, err := i.redactor(row)
	if err != nil {
		return nil, fmt.Errorf("the sensitive fields can't be read: %w", err)
	}
	i.redactRow(redactor, row)
	row.Owner = owner
	row.Revision = repository.NewRevision()
	row.UpdatedAt = now
	c.Moved = row.Status != was.Status || row.Owner != was.Owner || row.Shape != was.Shape
	c.OthersChanged = othersChanged(was, row)
	if err := i.addEffects(c, redactor, now); err != nil {
		return nil, err
	}
	if err := i.encode(c); err != nil {
		return nil, err
	}
	busy := row.Status == statemachine.Pending || row.Status == statemachine.Running || row.Status == statemachine.Retrying
	if i.clearsCrashes || (!busy && !bytes.Equal(row.State, was.State)) {
		row.Crashes = 0
	}
	i.addNews(c, redactor)
	i.addDownstreamJobs(c)
	i.requeue(c, now)

	i.delivered = nil
	i.repairSentAt = 0
	i.children = nil
	i.ChildStarts = i.childStarts
	i.childStarts = nil
	i.started = 0
	i.clearsCrashes = false
	i.loaded = i.State.Program()
	i.recovery = nil
	if !c.Moved && bytes.Equal(row.State, was.State) && row.Data == nil && !hasRows(c) {
		return nil, nil //nolint:nilnil // No change is a normal outcome.
	}
	i.buffers.replace(was)
	i.Row = *row
	return c, nil
}

// Own returns the change that gives an instance which has just been loaded to an engine, and does nothing else.
func (i *Instance) Own(owner string) *repository.Change {
	c := &repository.Change{Row: i.Row, Fence: i.Row.Revision, Moved: true, Before: repository.Before{Status: i.Row.Status}}
	c.Row.Owner = owner
	c.Row.Revision = repository.NewRevision()
	c.Row.Data = nil
	i.buffers = stateBuffers{}
	i.Row = c.Row
	return c
}

// Reuse saves allocations: later changes overwrite c and its row's state. It must be the last change, and be stored and
// no longer in use. A nil one does nothing.
func (i *Instance) Reuse(c *repository.Change) {
	if c != nil {
		i.reusable = c
		i.buffers.release()
	}
}

// othersChanged reports whether the stored rows of an instance's other places no longer hold. They name its
// version too, and whether they repeat the step and status of its own row.
func othersChanged(was, row *repository.Instance) bool {
	if len(was.Others)+len(row.Others) == 0 {
		return false
	}
	sharesStep := slices.ContainsFunc(row.Others, func(p repository.Place) bool {
		return p.Step == row.CurrentNode || p.Step == was.CurrentNode
	})
	return !slices.Equal(was.Others, row.Others) || was.Shape != row.Shape || (sharesStep && was.Place() != row.Place())
}

func hasRows(c *repository.Change) bool {
	return len(c.History)+len(c.AddParts)+len(c.DropParts)+len(c.Dequeue)+len(c.Enqueue)+len(c.Letters)+
		len(c.OpenWaits)+len(c.CloseWaits)+len(c.Events)+len(c.Children)+len(c.TakenEvents)+len(c.Tasks)+len(c.Indexed) > 0
}

func (i *Instance) summarize(row *repository.Instance) {
	p := i.State.Program()
	summary := i.State.Summary()
	row.Version = p.Version
	row.Shape = p.Shape
	row.Others = i.State.OtherPlaces()
	row.Status = summary.Status
	row.RetryTimes = summary.Attempts
	row.NextRunAt = summary.NextRunAt
	if summary.Step != "" {
		row.CurrentNode = summary.Step
	}
	row.ErrorCode = ""
	row.ErrorMessage = ""
	if summary.Error != nil {
		row.ErrorCode = summary.Error.Code
		row.ErrorMessage = summary.Error.Message
	}
}

// encode adds the data and the state to c. From then on the instance assumes that c will be stored, so nothing
// that can fail may come after it.
func (i *Instance) encode(c *repository.Change) error {
	object, err := document.Of(i.State.Data)
	var data storedData
	if err == nil {
		data, err = i.data.write(object, c)
	}
	if err != nil {
		return fmt.Errorf("the data can't be stored: %w", err)
	}
	i.addIndexed(c, object)
	if c.Row.Status.Ended() {
		document.RequireLoaded(object) // It goes into notices.
	}
	if i.Missing() != nil {
		return errMissing
	}
	snapshot, err := i.State.EncodeOver(i.buffers.take())
	if err != nil {
		return fmt.Errorf("the state can't be stored: %w", err)
	}
	i.data = data
	i.writeManifest(c, snapshot.HasParts)
	c.SetState(snapshot.State)
	c.Row.HasParts = snapshot.HasParts || len(data.large) > 0 || c.Row.Pieces != nil
	c.DropParts = append(c.DropParts, snapshot.Dropped...)
	c.AddParts = append(c.AddParts, snapshot.Added...)
	return nil
}

func (i *Instance) addEffects(c *repository.Change, redactor *document.Redactor, now statemachine.Time) error {
	fx := &i.Effects
	c.OpenWaits = slices.Clone(fx.Opened)
	c.CloseWaits = slices.Clone(fx.Closed)
	dropPassingWait(c)
	c.TakenEvents = slices.Clone(fx.TakenEvents)
	if err := addTasks(c, fx.Tasks, redactor, now); err != nil {
		return err
	}
	entries, err := entriesOf(fx.Records, i.State.Data, redactor)
	if err != nil {
		return fmt.Errorf("the history can't be stored: %w", err)
	}
	c.History = append(c.History, entries...)
	for _, signal := range fx.Signals {
		data, err := statemachine.StoredValue{Value: signal.Data}.MarshalJSON()
		if err != nil {
			return fmt.Errorf("the event %q can't be stored: %w", signal.Name, err)
		}
		c.Events = append(c.Events, repository.Event{
			ID: repository.NewID(), Tenant: c.Row.Tenant, Name: signal.Name, Key: signal.Key, Data: data, SentAt: now,
		})
	}
	for _, letter := range fx.Outbox {
		mail, err := Mail(letter.To, redactEnding(redactor, letter.Message), now)
		switch {
		case err != nil:
			return fmt.Errorf("the mail can't be stored: %w", err)
		case letter.To == "":
			c.Letters = append(c.Letters, repository.Letter{Flow: letter.Flow, BizID: letter.BizID, Queued: mail})
		default:
			c.Enqueue = append(c.Enqueue, mail)
		}
	}
	return nil
}

// dropPassingWait leaves out the row of a wait that has found its event in the change that opened it.
func dropPassingWait(c *repository.Change) {
	if len(c.CloseWaits) != 1 || c.CloseWaits[0].Turn {
		return
	}
	if i := slices.Index(c.OpenWaits, c.CloseWaits[0]); i >= 0 {
		c.OpenWaits = slices.Delete(c.OpenWaits, i, i+1)
		c.CloseWaits = nil
	}
}

// requeue brings the instance's rows in the queue into line with the work that its state has due. An instance
// that has an owner needs no such rows.
func (i *Instance) requeue(c *repository.Change, now statemachine.Time) {
	old := i.due
	i.due = nil
	if c.Row.Owner == "" {
		for _, due := range i.State.Due() {
			lane := LaneOf(&c.Row, due.Step)
			lane.Shape = cmp.Or(due.Shape, lane.Shape)
			lane.Priority = i.State.Priority()
			want := repository.Queued{InstanceID: c.Row.ID, Lane: lane.String(), DueAt: due.At}
			if due.At == 0 {
				want.DueAt = now
			}
			// A row that says the same stays, and so keeps its place in the lane.
			same := slices.IndexFunc(old, func(q repository.Queued) bool {
				return q.Lane == want.Lane && (q.DueAt == want.DueAt || max(q.DueAt, want.DueAt) <= now)
			})
			if same >= 0 {
				want = old[same]
				old = slices.Delete(old, same, same+1)
			} else {
				want.ID = repository.NewID()
				c.Enqueue = append(c.Enqueue, want)
			}
			i.due = append(i.due, want)
		}
	}
	for _, q := range old {
		c.Dequeue = append(c.Dequeue, q.ID)
		if q.DueAt <= now && c.Before.DueAt == 0 {
			c.Before.DueAt = q.DueAt
		}
	}
}
