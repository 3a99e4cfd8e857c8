package pawl

import (
	"context"

	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/internal/schedule"
)

func (e *Engine) newKeeper() *schedule.Keeper {
	return &schedule.Keeper{
		Schedules: func() []config.Schedule { return e.Config().Schedules },
		FirstSeen: e.store.FirstSeen,
		Start: func(ctx context.Context, tick schedule.Tick) error {
			_, err := e.start(WithTenant(ctx, tick.Tenant), e.commitStart, starting{flow: tick.Flow, bizID: tick.BizID, data: tick.Data})
			return err
		},
		Clock: e.clock, Logger: e.logger,
	}
}
