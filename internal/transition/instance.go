package transition

import (
	"cmp"
	"fmt"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Programs finds programs without waiting. Each method returns nil if it knows of none.
type Programs interface {
	// Program returns the program with that shape, which is bare where its code isn't here.
	Program(shape string) *statemachine.Program
	// Newest returns the program that a new instance of the flow takes.
	Newest(flow string) *statemachine.Program
}

// Instance is an instance in memory: its row, its decoded state, and what inputs have done to it since its last
// change. A caller applies inputs with [Instance.Apply], and then stores what [Instance.Change] returns.
// It is not safe for concurrent use.
type Instance struct {
	State *statemachine.State
	// Row is the row as of the last change.
	Row repository.Instance
	// Effects gathers what the inputs since the last change have asked for.
	Effects statemachine.Effects
	// ChildStarts has the request behind each of the last change's Children.
	ChildStarts []Start

	data     storedData
	manifest []byte                // the body of its [repository.Manifest], if it has one
	lazy     bool                  // it was loaded without its parts
	loaded   *statemachine.Program // the program that the row's state belongs to
	programs Programs              // as of the last input, for the indexes of the flow's newest version
	reusable *repository.Change    // a stored change whose memory the next one may use
	due      []repository.Queued   // the instance's own rows of due work
	buffers  stateBuffers

	// downstreamJobs are those of the row's state.
	downstreamJobs map[int64]statemachine.DownstreamJob

	// These describe the time since the last change.
	recovery      *statemachine.Input // the Recover that was applied, if any
	delivered     []string            // the ids of the mail that was applied
	repairSentAt  statemachine.Time   // when the first repair in that mail was sent
	children      []repository.Child
	childStarts   []Start // one for each of children
	started       int     // how many of Effects.Children have been dealt with
	clearsCrashes bool    // it has shown that it doesn't crash its engine
}

// Start is a request for a new instance.
type Start struct {
	Program *statemachine.Program
	Tenant  string
	BizID   string
	Data    *document.Object
	Origin  statemachine.Origin
}

// New returns an instance that has yet to be stored. Its first change is its start.
func New(start Start, now statemachine.Time) *Instance {
	p := start.Program
	id := statemachine.Identity{ID: repository.NewInstanceID(start.BizID), Tenant: start.Tenant, Flow: p.Name, BizID: start.BizID, Began: now}
	return &Instance{
		State: statemachine.NewState(p, id, start.Data, start.Origin),
		Row: repository.Instance{
			ID: id.ID, Tenant: id.Tenant, Flow: id.Flow, BizID: id.BizID, CreatedAt: now, ParentID: start.Origin.Parent.Instance,
		},
		Effects: statemachine.Effects{Recording: true},
	}
}

// Unowned returns the change that stores a new instance for any engine to take.
func Unowned(start Start, programs Programs, now statemachine.Time) (*repository.Change, error) {
	instance := New(start, now)
	if err := instance.Apply(programs, &statemachine.Input{Now: now, Hold: true}); err != nil {
		return nil, err
	}
	return instance.Change("", now)
}

// Load reads an instance from its rows, as it was left. p has the row's shape.
func Load(p *statemachine.Program, stored *repository.Stored) (*Instance, error) {
	i, err := loadWithoutState(stored)
	if err != nil {
		return nil, err
	}
	var lists map[statemachine.PartID][]byte
	for _, part := range stored.Parts {
		switch {
		case part.PartID == repository.Manifest:
			i.manifest = part.Body
		case part.List == DataList:
		case lists == nil:
			lists = map[statemachine.PartID][]byte{part.PartID: part.Body}
		default:
			lists[part.PartID] = part.Body
		}
	}
	i.lazy = stored.Lazy
	if i.lazy {
		if err := i.data.addUnloaded(i.manifest); err != nil {
			return nil, err
		}
	}
	i.State, err = statemachine.Decode(p, identityOf(stored), i.data.object, stored.State, lists, !i.lazy)
	if err != nil {
		return nil, err
	}
	i.loaded = p
	i.Row.Others = i.State.OtherPlaces()
	i.downstreamJobs = i.State.DownstreamJobs()
	return i, nil
}

func identityOf(stored *repository.Stored) statemachine.Identity {
	return statemachine.Identity{ID: stored.ID, Tenant: stored.Tenant, Flow: stored.Flow, BizID: stored.BizID, Began: stored.CreatedAt}
}

// loadWithoutState reads all of an instance but its state.
func loadWithoutState(stored *repository.Stored) (i *Instance, err error) {
	i = &Instance{Row: stored.Instance, Effects: statemachine.Effects{Recording: true}}
	i.data, err = readData(stored.Data, stored.Parts)
	if err != nil {
		return nil, err
	}
	for _, queued := range stored.Queue {
		if queued.Lane != repository.MailLane {
			i.due = append(i.due, queued)
		}
	}
	return i, nil
}

// program returns the latest program with the instance's shape, so that an edit applies at once.
func (i *Instance) program(programs Programs) *statemachine.Program {
	current := i.State.Program()
	if p := programs.Program(current.Shape); p != nil {
		return p
	}
	return current
}

// Apply advances the instance by one input.
func (i *Instance) Apply(programs Programs, in *statemachine.Input) error {
	if err := i.advance(programs, i.program(programs), in); err != nil {
		return err
	}
	return i.migrate(programs, in)
}

// migrate finishes an upgrade that is waiting for its migration, if this process has the code. Cause is the input
// that has just been applied.
func (i *Instance) migrate(programs Programs, cause *statemachine.Input) error {
	shape := i.State.Migrating()
	if shape == "" {
		return nil
	}
	to := programs.Program(shape)
	if to == nil || to.Bare() {
		return nil
	}
	return i.advance(programs, to, &statemachine.Input{Kind: statemachine.Migrate, Now: cause.Now, Hold: cause.Hold, Gate: cause.Gate})
}

func (i *Instance) advance(programs Programs, p *statemachine.Program, in *statemachine.Input) error {
	i.programs = programs
	in.Flows = programs
	if in.Kind == statemachine.Returned && (in.Failure == nil || in.Failure.Kind < statemachine.Interrupted) {
		i.clearsCrashes = true
	}
	if in.Kind == statemachine.Recover {
		i.recovery = new(*in)
	}
	if err := statemachine.Advance(p, i.State, in, &i.Effects); err != nil {
		return err
	}
	for i.started < len(i.Effects.Children) {
		child := i.Effects.Children[i.started]
		i.started++
		if err := i.startChild(programs, child, in); err != nil {
			return err
		}
	}
	return nil
}

// ClearCrashes has the next change reset the count of crashes, as the outcome of an attempt does. It is for an attempt
// whose outcome isn't given to the flow, and for one that runs in a worker and so can't harm the engine.
func (i *Instance) ClearCrashes() { i.clearsCrashes = true }

// Deliver applies a piece of mail, and starts nothing. The next change deletes it.
func (i *Instance) Deliver(programs Programs, mail repository.Queued, now statemachine.Time) error {
	message, err := readMessage(mail)
	if err != nil {
		return err
	}
	i.delivered = append(i.delivered, mail.ID)
	if message.Command == nil {
		return i.Apply(programs, &statemachine.Input{Kind: statemachine.Mail, Now: now, Message: message, Hold: true})
	}
	i.repairSentAt = cmp.Or(i.repairSentAt, mail.DueAt)
	if err := i.Repair(programs, message.Command, now); err != nil {
		// The repair was allowed when it was sent. Its sender has gone, so the refusal goes into history.
		i.State.Refuse(message.Command, err, now, &i.Effects)
	}
	return nil
}

// Repair applies a command, and starts nothing. After an error the instance is as it was.
func (i *Instance) Repair(programs Programs, cmd *statemachine.Command, now statemachine.Time) (err error) {
	in := &statemachine.Input{Kind: statemachine.Mail, Now: now, Message: &statemachine.Message{Command: cmd}, Hold: true}
	p := i.program(programs)
	if cmd.Repair == statemachine.RepairUpgrade && !i.State.Status().Ended() {
		p = programs.Program(cmd.Shape)
		if p == nil {
			return fmt.Errorf("no version of the flow has the shape %s", cmd.Shape)
		}
	}
	in.Result, err = i.Edited(cmd)
	if err != nil {
		return err
	}
	return i.advance(programs, p, in)
}

// Edited returns the data as an edit would leave it, and nothing for any other repair.
func (i *Instance) Edited(cmd *statemachine.Command) (statemachine.Value, error) {
	if cmd.Repair != statemachine.RepairEdit {
		return nil, nil //nolint:nilnil // No data is a normal outcome.
	}
	data, err := document.Of(i.State.Data)
	if err != nil {
		return nil, err
	}
	return data.Patch(cmd.Data)
}

// startChild prepares a child's start, or tells the step that asked for it why there can be none.
func (i *Instance) startChild(programs Programs, child statemachine.Child, cause *statemachine.Input) error {
	err := i.addChild(programs, child, cause.Now)
	if err == nil {
		return nil
	}
	visit := child.Origin.Parent.Visit
	if visit == 0 {
		// A detached child's step is over, so the whole transition must not be stored.
		return err
	}
	ending := &statemachine.Ending{Visit: visit, Error: &statemachine.Error{Code: statemachine.CodeNoChild, Message: err.Error()}}
	return i.Apply(programs, &statemachine.Input{
		Kind: statemachine.Mail, Now: cause.Now, Message: &statemachine.Message{Ended: ending}, Hold: cause.Hold, Gate: cause.Gate,
	})
}

// addChild has the next change store a child, for any engine to take.
func (i *Instance) addChild(programs Programs, child statemachine.Child, now statemachine.Time) error {
	p := programs.Newest(child.Flow)
	if p == nil {
		return fmt.Errorf("the engine has no flow %q to run as a child", child.Flow)
	}
	data, err := document.Of(child.Data)
	if err != nil {
		return fmt.Errorf("the child's data: %w", err)
	}
	start := Start{Program: p, Tenant: i.Row.Tenant, BizID: child.BizID, Data: data, Origin: child.Origin}
	var stored repository.Child
	stored.Start, err = Unowned(start, programs, now)
	if err != nil {
		return err
	}
	if child.Origin.Parent.Visit != 0 {
		join, err := Mail("", statemachine.Message{Join: &child.Origin.Parent}, now)
		if err != nil {
			return err
		}
		stored.Join = &join
	}
	i.children = append(i.children, stored)
	i.childStarts = append(i.childStarts, start)
	return nil
}
