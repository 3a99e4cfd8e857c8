package scheduler

import (
	"slices"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// notify reports a stored transition.
func (s *Scheduler) notify(row *repository.Instance, was statemachine.Status, records []statemachine.Record) {
	s.log(row, was, records)
	if s.Observe != nil {
		s.Observe(Commit{Row: row, Was: was, Records: records})
	}
	if len(s.watchers) > 0 && (row.Status.Ended() || row.Status == statemachine.Manual) {
		for _, watcher := range s.watchers[row.ID] {
			close(watcher)
		}
		delete(s.watchers, row.ID)
	}
}

// Watch returns a channel that is closed when this scheduler ends or parks the instance, and a function
// that stops watching. What other engines do isn't seen.
func (s *Scheduler) Watch(id string) (rested <-chan struct{}, stop func()) {
	watcher := make(chan struct{})
	s.post(func() { s.watchers[id] = append(s.watchers[id], watcher) })
	return watcher, func() {
		s.post(func() {
			if s.watchers[id] = slices.DeleteFunc(s.watchers[id], func(w chan struct{}) bool { return w == watcher }); len(s.watchers[id]) == 0 {
				delete(s.watchers, id)
			}
		})
	}
}

// log tells of trouble. Messages and business ids may hold a customer's data, so they stay out.
func (s *Scheduler) log(row *repository.Instance, was statemachine.Status, records []statemachine.Record) {
	fields := func(step, code string) []zap.Field {
		return []zap.Field{zap.String("instance", row.ID), zap.String("flow", row.Flow), zap.String("node", step), zap.String("code", code)}
	}
	for i := range records {
		switch r := &records[i]; {
		case r.Kind == statemachine.RecordParked:
			s.Logger.Warn("instance parked", fields(r.Step, r.Error.Code)...)
		case r.Kind == statemachine.RecordAttempt && r.Error != nil:
			s.Logger.Info("attempt failed", append(fields(r.Step, r.Error.Code), zap.Int("attempt", r.Attempt))...)
		}
	}
	if row.Status == statemachine.Failed && was != row.Status {
		s.Logger.Warn("instance failed", fields(row.CurrentNode, row.ErrorCode)...)
	}
}
