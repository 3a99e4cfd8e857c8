package flowtest

import (
	"encoding/json"
	"fmt"

	"github.com/pawlflow/pawl/internal/inline"
	"github.com/pawlflow/pawl/statemachine"
)

// Awaited returns the name and key of each event that some instance is waiting for.
func (t *Trial) Awaited() []inline.Event { return t.world.Awaited() }

// Decide has the people of one of [Trial.Tasks] choose an option, one after another, until it closes.
func (t *Trial) Decide(task *statemachine.TaskState, option string, data map[string]json.RawMessage) error {
	for _, name := range task.People {
		if task.Status != statemachine.TaskOpen {
			break
		}
		answer := statemachine.TaskAct{Event: statemachine.TaskAnswered, By: statemachine.Person{Name: name}, Manager: true, Option: option, Data: data}
		if err := t.world.Act(task, answer); err != nil {
			return fmt.Errorf("the answer to %q is refused: %w", task.Step, err)
		}
	}
	return t.Advance(0)
}
