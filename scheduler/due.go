package scheduler

import (
	"context"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/statemachine"
)

// Due returns up to limit instances that have work now which this engine can run, first among them those
// that a dead engine has left.
func (s *Scheduler) Due(ctx context.Context, limit int) ([]string, error) {
	now := statemachine.TimeOf(s.Clock.Now())
	for n := maxBatch; n == maxBatch; {
		taken, err := s.dispatch(ctx, now)
		if err != nil {
			return nil, err
		}
		n = len(taken)
	}
	ids, err := s.runnableOrphans(ctx, limit)
	if err != nil {
		return nil, err
	}
	lanes, err := s.readLanes(ctx)
	if err != nil {
		return nil, err
	}
	paused, err := s.Store.Pauses(ctx)
	if err != nil {
		return nil, err
	}
	listed := map[string]bool{}
	for _, id := range ids {
		listed[id] = true
	}
	for _, lane := range lanes {
		if lane.DueAt > now || len(ids) >= limit || s.lanePaused(paused, transition.ParseLane(lane.Name)) {
			continue
		}
		if s.workerStep(transition.ParseLane(lane.Name)) != nil { // Only a worker's pull moves it.
			continue
		}
		due, err := s.Store.Due(ctx, lane.Name, now, "", limit)
		if err != nil {
			return nil, err
		}
		for _, id := range due {
			if !listed[id] && len(ids) < limit {
				listed[id] = true
				ids = append(ids, id)
			}
		}
	}
	return ids, nil
}

// runnableOrphans lists the instances of dead engines that this one can run. They are in no lane until RunDue
// takes them over, and a caller who was told that nothing is due would never call it.
func (s *Scheduler) runnableOrphans(ctx context.Context, limit int) ([]string, error) {
	orphans, err := s.Store.Orphans(ctx, limit)
	if err != nil {
		return nil, err
	}
	var ids []string
	for i := range orphans {
		runnable, err := s.canRun(ctx, orphans[i].Shape)
		if err != nil {
			return nil, err
		}
		if runnable {
			ids = append(ids, orphans[i].ID)
		}
	}
	return ids, nil
}
