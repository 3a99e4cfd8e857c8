package transition

import (
	"fmt"

	json "github.com/go-json-experiment/json/v1" // It reads as encoding/json does, in half the time.

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// AnswerForPurged returns what a purged instance owes the sender of a piece of mail, if that is a run step
// which would otherwise wait for ever. The step raises no_child, since the outcome is lost.
func AnswerForPurged(mail repository.Queued, now statemachine.Time) (answer repository.Queued, owed bool) {
	message, err := readMessage(mail)
	if err != nil {
		return answer, false
	}
	watcher := message.Join
	if message.Leave != nil {
		watcher = &message.Leave.Watcher
	}
	if watcher == nil {
		return answer, false
	}
	ending := &statemachine.Ending{Visit: watcher.Visit, Error: &statemachine.Error{
		Code: statemachine.CodeNoChild, Message: "the child " + mail.InstanceID + " has ended and been purged, so its outcome is unknown",
	}}
	answer, err = Mail(watcher.Instance, statemachine.Message{Ended: ending}, now)
	answer.ID = mail.ID // Two engines that both answer leave one row.
	return answer, err == nil
}

// readMessage returns what a piece of mail says.
func readMessage(mail repository.Queued) (*statemachine.Message, error) {
	message := new(statemachine.Message)
	if len(mail.Message) == 0 {
		return message, nil
	}
	if err := json.Unmarshal(mail.Message, message); err != nil {
		return nil, fmt.Errorf("the mail %s can't be read: %w", mail.ID, err)
	}
	return message, nil
}

// Mail returns the queue row that takes a message to an instance.
func Mail(to string, message statemachine.Message, now statemachine.Time) (repository.Queued, error) {
	text, err := statemachine.Marshal(message)
	return repository.Queued{InstanceID: to, ID: repository.NewID(), Lane: repository.MailLane, DueAt: now, Message: text}, err
}

// Upgrades returns the shapes that the mail in a queue would move an instance to. They must be known
// before it is delivered.
func Upgrades(queue []repository.Queued) []string {
	var shapes []string
	for _, mail := range queue {
		// Mail that can't be read is reported when it is delivered.
		if message, err := readMessage(mail); err == nil && message.Command != nil && message.Command.Shape != "" {
			shapes = append(shapes, message.Command.Shape)
		}
	}
	return shapes
}
