package transition

import (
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
