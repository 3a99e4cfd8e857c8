package ops

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/spec/config"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// Inspection is an instance, with why it is where it is.
type Inspection struct {
	Instance *admin.Instance
	// Why says in one sentence what the instance is doing, and what can be done if it is held up.
	Why string
	// Repairs are those that its status permits, and that the caller may make.
	Repairs []admin.RepairKind
	// Manages says that the caller has the access manage on it.
	Manages bool
	// Spots are the places at which it is, one for each branch.
	Spots []statemachine.ActiveStep
	// Branches sums the spots up, for people.
	Branches []Branches
	// Priority is from 1, the most urgent, to 5. It is zero if the state can't be read.
	Priority statemachine.Priority
	// Progress holds that of its calls, or of the first twenty.
	Progress []CallProgress
	// FirstInLine is the instance that has the order key which this one waits for, if Why names it.
	FirstInLine *admin.Instance
	// InSaga says that a cancel must say whether to undo.
	InSaga bool
	// Sensitive says that its flow has sensitive fields, and Reveals who has looked at them, newest first.
	Sensitive bool
	Reveals   []Reveal
	// Program is the bare program of its version.
	Program *statemachine.Program

	// state is nil if it can't be read.
	state *statemachine.State
}

// Inspect returns the instance that name stands for, with why it is where it is.
func (o Operator) Inspect(ctx context.Context, name string) (*Inspection, error) {
	stored, err := o.read(ctx, name, everything)
	if err != nil {
		return nil, err
	}
	in, err := o.service.inspect(ctx, stored)
	if err != nil {
		return nil, err
	}
	if err := o.addIndex(ctx, in.Instance); err != nil {
		return nil, err
	}
	if err := o.service.maskInspection(ctx, in); err != nil {
		return nil, err
	}
	if first := in.FirstInLine; first != nil {
		_, err := o.read(ctx, first.ID, rowOnly)
		switch {
		case errors.Is(err, admin.ErrNotFound): // The caller may not view it, and its id gives nothing away.
			in.Why = strings.ReplaceAll(in.Why, ", "+first.Name()+", ", ", "+first.ID+", ")
			in.FirstInLine = nil
		case err != nil:
			return nil, err
		}
	}
	return in, o.keepOwnRepairs(ctx, in)
}

func (s *Service) inspect(ctx context.Context, stored *repository.Stored) (*Inspection, error) {
	var err error
	in := &Inspection{Repairs: stored.Status.Repairs()}
	in.Instance, err = withData(&stored.Instance, stored.Parts)
	if err != nil {
		return nil, err
	}
	in.Program, err = s.outlines.Read(ctx, stored.Shape)
	if err != nil {
		return nil, err
	}
	instance, err := s.loadRecovered(in.Program, stored, statemachine.TimeOf(s.now()))
	if err != nil {
		advice := ""
		in.Repairs = nil
		if canWriteOff(stored) {
			advice = writeOffAdvice
			in.Repairs = []admin.RepairKind{admin.RepairCancel}
			in.InSaga = true
		}
		in.Why = fmt.Sprintf("It can't go on, because %v%s.", err, advice)
		return in, nil // An operator needs to see such an instance most of all.
	}
	if err := instance.State.RecallDoubts(ctx, &sources{service: s}); err != nil {
		return nil, err
	}
	if stored.Status == statemachine.Manual && !instance.State.Retriable() && !instance.ParkedAsUnreadable() {
		in.Repairs = slices.DeleteFunc(in.Repairs, func(kind admin.RepairKind) bool { return kind == admin.RepairRetry })
	}
	versions, err := s.store.Versions(ctx, stored.Flow)
	if err != nil {
		return nil, err
	}
	if len(versions) == 1 {
		in.Repairs = slices.DeleteFunc(in.Repairs, func(kind admin.RepairKind) bool { return kind == admin.RepairUpgrade })
	}
	in.state = instance.State
	in.Priority = instance.State.Priority()
	in.Spots = instance.State.ActiveSteps()
	in.Branches, err = s.branches(ctx, stored.ID, in.Spots)
	if err != nil {
		return nil, err
	}
	in.Progress, err = s.progress(ctx, stored.ID, in.Spots)
	if err != nil {
		return nil, err
	}
	// A child that can't be read must not hide its parent.
	in.InSaga, err = s.inSaga(ctx, instance)
	if err != nil && !errors.Is(err, admin.ErrRefused) {
		return nil, err
	}
	if instance.ParkedAsUnreadable() {
		in.Why = fmt.Sprintf("It was parked with %s because it couldn't be read, and now it can be: retry it to let it go on.", stored.ErrorCode)
		return in, nil
	}
	in.Why, err = s.why(ctx, in, stored, instance.State)
	if failed := instance.State.FailedMigration; failed != nil {
		in.Why += fmt.Sprintf(" It is still on version %d, because %s.", stored.Version, failed.Message)
	}
	return in, err
}

func (s *Service) why(ctx context.Context, in *Inspection, stored *repository.Stored, state *statemachine.State) (string, error) {
	row := &stored.Instance
	stall, err := s.adviseOnStall(ctx, row, state)
	if stall != "" || err != nil {
		doing := strings.Replace(state.Explain(), notTakenYet, "", 1)
		return "I" + doing[1:] + stall + ".", err
	}
	advice, err := s.adviseOnPause(ctx, row)
	paused := advice != ""
	if !paused && err == nil {
		advice, err = s.adviseOnBreaker(ctx, row)
	}
	if advice == "" && err == nil {
		advice, err = s.adviseOnWorkers(ctx, row, in.Program)
	}
	if advice == "" && err == nil {
		advice, err = s.advise(ctx, in, row.Owner)
	}
	if advice == "" && err == nil {
		advice, err = s.adviseOnDelivery(ctx, stored)
	}
	if advice == "" && err == nil {
		advice, err = s.adviseOnWaits(ctx, in, row, state)
	}
	doing := state.Explain()
	switch {
	case state.Migrating() != "":
		advice = ": start an engine that has it, or upgrade the instance to its present version to call that off"
	case state.Advice() != "" && !paused:
		advice = " (" + row.ErrorCode + "): " + state.Advice()
	case row.Status == statemachine.Manual && row.ErrorCode == statemachine.CodeOwnOrderKey:
		advice = ": edit its data to give it another key and retry it, or cancel it"
	case state.LacksOrderKey():
		advice = ": edit its data or mend the flow's order key, and then retry it"
	case state.Rejoins():
		advice = ": its child has ended, and a retry would only join that again, so skip the step or cancel it"
	case paused:
		doing = strings.Replace(doing, notTakenYet, "", 1)
	case strings.HasPrefix(advice, engineDied):
		doing = strings.Replace(doing, "it is running", "it was running", 1)
		taken := *row
		taken.Status = statemachine.Pending // A takeover leaves it so, and then a pause holds it.
		var held string
		held, err = s.adviseOnPause(ctx, &taken)
		if held != "" {
			advice = engineDied + held
		}
	}
	return "I" + doing[1:] + advice + ".", err
}

const (
	engineDied  = ", but its engine has died"
	notTakenYet = ", and no engine has taken it yet"
)

// advise returns the end of the sentence about an instance.
func (s *Service) advise(ctx context.Context, in *Inspection, owner string) (string, error) {
	i := in.Instance
	due := i.NextRunAt != nil && i.NextRunAt.Before(s.now())
	if due || (owner != "" && i.Status < statemachine.Manual) {
		if advice, err := s.adviseOnEngines(ctx, in.Program, owner); advice != "" || err != nil {
			return advice, err
		}
	}
	cause := " with " + i.ErrorCode
	if i.ErrorCode == statemachine.CodeError { // It says nothing that the status doesn't.
		cause = ""
	}
	switch i.Status {
	case statemachine.Manual:
		step := in.Program.Step(i.CurrentNode)
		switch {
		case step != nil && step.Verb == statemachine.VerbPark:
			return cause + ": edit its data and retry it, skip the step, or cancel it", nil
		case step != nil && step.Verb == statemachine.VerbTask: // A skip would go round the approval.
			return cause + ": mend the cause and retry it, or cancel it", nil
		}
		return cause + ": mend the cause and retry it, or skip the step", nil
	case statemachine.Retrying:
		return fmt.Sprintf(", after attempt %d failed%s: a retry runs it now", i.RetryTimes, cause), nil
	case statemachine.Paused:
		return fmt.Sprintf(" at %q: resume it to go on", i.CurrentNode), nil
	case statemachine.Failed:
		return fmt.Sprintf(" at %q%s", i.CurrentNode, cause), nil
	case statemachine.Pending, statemachine.Running:
		return s.adviseOnEngines(ctx, in.Program, owner)
	default:
		return "", nil
	}
}

// adviseOnEngines returns the end of the sentence about an instance that needs only an engine.
func (s *Service) adviseOnEngines(ctx context.Context, p *statemachine.Program, owner string) (string, error) {
	fleet, err := s.fleet(ctx)
	if err != nil {
		return "", err
	}
	obstacle := fleet.cantRun(p.Name, p.Version, p.Shape)
	why := obstacle.message
	switch {
	case fleet.has(owner):
		return "", nil
	case obstacle.code == CodeUnwritable: // Its engine may well be alive.
		return ", but " + why, nil
	case why != "" && owner != "":
		return engineDied + ", and " + why, nil
	case why != "":
		return ": " + why, nil
	case owner != "":
		return engineDied + ": another takes it over within two leases", nil
	}
	return "", nil
}

// shownBranches is how many branches of one group are described.
const shownBranches = 5

// Branches is the branches of an instance that are at one step with one status and error code.
type Branches struct {
	Node   string       `json:"node"`
	Status admin.Status `json:"status"`
	Count  int          `json:"count"`
	First  []Branch     `json:"first" doc:"The first five."`
}

// Branch is one place at which an instance is.
type Branch struct {
	Node           string `json:"node" doc:"The step with its items, as a repair takes it."`
	ErrorCode      string `json:"error_code,omitempty" doc:"That of its last failure, or of why it is parked."`
	ErrorMessage   string `json:"error_message,omitempty"`
	IdempotencyKey string `json:"idempotency_key,omitempty"`
	Event          string `json:"event,omitempty"`
	EventKey       string `json:"event_key,omitempty"`
	Child          string `json:"child,omitempty" doc:"FLOW/BIZ_ID"`
	Task           string `json:"task,omitempty" doc:"The task's id."`
}

// branches groups an instance's spots, with those first that most need attention.
func (s *Service) branches(ctx context.Context, id string, spots []statemachine.ActiveStep) (groups []Branches, err error) {
	tasks := map[statemachine.Serial]string{}
	if slices.ContainsFunc(spots, func(spot statemachine.ActiveStep) bool { return spot.Task != 0 }) {
		err = s.store.EachTask(ctx, []string{id}, func(task *statemachine.TaskState) { tasks[task.Serial] = task.ID })
	}
	for _, spot := range spots {
		i := slices.IndexFunc(groups, func(g Branches) bool {
			return g.Node == spot.Step && g.Status == spot.Status && g.First[0].ErrorCode == spot.Code
		})
		if i < 0 {
			i = len(groups)
			groups = append(groups, Branches{Node: spot.Step, Status: spot.Status})
		}
		groups[i].Count++
		if groups[i].Count > shownBranches {
			continue
		}
		b := Branch{
			Node: spot.Label, ErrorCode: spot.Code, ErrorMessage: spot.Message,
			IdempotencyKey: spot.Key, Event: spot.Event, EventKey: spot.EventKey, Task: tasks[spot.Task],
		}
		if spot.ChildFlow != "" {
			b.Child = spot.ChildFlow + "/" + spot.ChildBizID
		}
		groups[i].First = append(groups[i].First, b)
	}
	slices.SortStableFunc(groups, func(a, b Branches) int { return cmp.Compare(b.Status, a.Status) })
	return groups, err
}

// Footprint is what an instance has done to the world.
type Footprint struct {
	Effects []statemachine.StepEffect `json:"effects" doc:"The calls and children that are done or in doubt, or have been undone."`
	// Cancelling says that the instance has taken a cancel, and has yet to end.
	Cancelling bool `json:"cancelling" doc:"It has taken a cancel, and has yet to end."`
}

// Footprint says what an instance has done outside Pawl.
// It reads all of an inspected instance's history. One whose state can't be read has nothing to show.
func (o Operator) Footprint(ctx context.Context, in *Inspection) (Footprint, error) {
	none := Footprint{Effects: []statemachine.StepEffect{}}
	err := o.Need(ctx, config.AccessView, InstanceResource(in.Instance))
	if err != nil || in.state == nil {
		return none, err
	}
	history, err := (&sources{service: o.service}).History(ctx, in.Instance.ID)
	if err != nil {
		return none, err
	}
	return Footprint{Effects: in.state.Effects(history), Cancelling: in.state.Cancelling()}, nil
}
