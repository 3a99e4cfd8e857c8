package scheduler

import (
	"context"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func isMail(q repository.Queued) bool { return q.Lane == repository.MailLane }

// deliver hands a resident its mail, and reports whether it is new.
func (s *Scheduler) deliver(r *resident, mail repository.Queued) bool {
	if r.seen[mail.ID] {
		return false
	}
	if r.seen == nil {
		r.seen = map[string]bool{}
	}
	r.seen[mail.ID], r.mail = true, append(r.mail, mail)
	s.touch(r)
	return true
}

// forgetMail lets a resident forget the mail that it has deleted, once no claim can still report it.
func (s *Scheduler) forgetMail(r *resident, ids []string) {
	if len(r.seen) == 0 {
		return
	}
	forget := func() {
		for _, id := range ids {
			delete(r.seen, id)
		}
	}
	if s.queue.claiming {
		s.queue.forget = append(s.queue.forget, forget)
	} else {
		forget()
	}
}

// discardMail deletes the mail of instances that no longer exist, and answers any that a parent waits on.
// It returns the mail.
func (s *Scheduler) discardMail(ctx context.Context, ids []string) ([]repository.Queued, error) {
	mail, err := s.Store.Mail(ctx, ids)
	for i := 0; i < len(mail) && err == nil; i++ {
		if answer, owed := transition.AnswerForPurged(mail[i], statemachine.TimeOf(s.Clock.Now())); owed {
			err = s.Store.Post(ctx, answer)
		}
		if err == nil {
			err = s.Store.Dequeue(ctx, mail[i].InstanceID, []string{mail[i].ID})
		}
	}
	return mail, err
}
