package flowtest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/internal/inline"
	"github.com/pawlflow/pawl/internal/yamldoc"
	"github.com/pawlflow/pawl/statemachine"
)

// Cast returns a directory that has those people in every tenant.
func Cast(people []statemachine.Person) statemachine.Directory {
	return func(_ context.Context, _, party string) ([]statemachine.Person, error) {
		return slices.DeleteFunc(slices.Clone(people), func(p statemachine.Person) bool { return !p.Among(party) }), nil
	}
}

// Tasks returns the tasks of inst, or of every instance if it is nil, in the order that they opened.
func (t *Trial) Tasks(inst *inline.Instance) []*statemachine.TaskState {
	return slices.DeleteFunc(t.world.Tasks(), func(task *statemachine.TaskState) bool {
		return inst != nil && task.InstanceID != inst.State.Identity.ID
	})
}

// Answer has a user of the directory answer one of [Trial.Tasks]: the oldest open one of that step which
// concerns them, or else the step's latest, which gives the reason why not.
func (t *Trial) Answer(inst *inline.Instance, step, user string, answer statemachine.TaskAct, data json.RawMessage) error {
	tasks := slices.DeleteFunc(t.Tasks(inst), func(task *statemachine.TaskState) bool { return task.Step != step })
	if len(tasks) == 0 {
		return fmt.Errorf("the step %q has opened no task", step)
	}
	found, err := t.flows.Config.Settings.Directory(t.ctx, tasks[0].Tenant, statemachine.PartyUser+user)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return fmt.Errorf("there is no user %q who can be given tasks", user)
	}
	fields, err := document.Parse(data)
	if err != nil {
		return fmt.Errorf("the answer's data: %w", err)
	}
	answer.Event, answer.By, answer.Data = statemachine.TaskAnswered, found[0], maps.Collect(fields.All())
	answer.Manager = slices.Contains(t.flows.Config.AccessOf(tasks[0].Tenant, user), "manage")
	i := slices.IndexFunc(tasks, func(task *statemachine.TaskState) bool {
		return task.Status == statemachine.TaskOpen && (answer.Manager || task.Concerns(answer.By))
	})
	if i < 0 {
		i = len(tasks) - 1
	}
	if err := t.world.Act(tasks[i], answer); err != nil {
		return fmt.Errorf("the answer is refused: %w", err)
	}
	return t.Advance(0)
}

// readUsers returns the directory of a test's own users, or nil if it has none.
func readUsers(list *yamldoc.Node) statemachine.Directory {
	if list == nil {
		return nil
	}
	var people []statemachine.Person
	for _, n := range list.List() {
		n.Keys("name", "roles", "groups")
		people = append(people, n.Person())
	}
	return Cast(people)
}

func (f *File) readAnswer(n *yamldoc.Node) action {
	n.Keys("answer", "as", "option", "comment", "data", "refused")
	step, user := n.Get("answer").Filled(), n.Need("as", "the user who answers").Filled()
	if steps := f.taskSteps(); !slices.Contains(steps, step) {
		n.Get("answer").Problem("no task has the id %q%s", step, statemachine.Suggest(step, steps))
	}
	answer := statemachine.TaskAct{Option: cmp.Or(n.Get("option").Text(), statemachine.OptionApprove), Comment: n.Get("comment").Text()}
	data, err := document.Encode(merged(object(n.Get("data")), nil))
	n.Get("data").Check(err)
	refused := n.Get("refused").Bool()
	return func(r *run) error { return wantRefusal(r.Answer(nil, step, user, answer, data), refused) }
}

func wantRefusal(err error, wanted bool) error {
	_, refused := errors.AsType[*statemachine.TaskRefusal](err)
	switch {
	case wanted && refused:
		return nil
	case wanted && err == nil:
		return errors.New("the answer was accepted, want it refused")
	}
	return err
}

func (f *File) taskSteps() (ids []string) {
	for _, p := range f.family {
		for step := range p.All() {
			if step.Verb == statemachine.VerbTask {
				ids = append(ids, step.ID)
			}
		}
	}
	return ids
}

// observeTasks adds to seen the tasks so far, and what people have been told of them.
func (r *run) observeTasks(seen map[string]any) (err error) {
	tasks, notices := []statemachine.Task{}, []string{}
	for _, task := range r.Tasks(nil) {
		tasks = append(tasks, task.Task)
	}
	for _, notice := range r.world.Notices() {
		notices = append(notices, string(notice.Event)+" "+notice.User.Name)
	}
	text, err := json.Marshal(map[string]any{"tasks": tasks, "notices": notices})
	if err != nil {
		return err
	}
	decoded, err := document.Decode(text)
	if err == nil {
		maps.Copy(seen, decoded.(map[string]any))
	}
	return err
}
