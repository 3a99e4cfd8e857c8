package pawl

import (
	"context"
	"errors"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/catalog"
	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/internal/notice"
)

// newCourier also has every process on the database store the notices that the config names.
func (e *Engine) newCourier(ctx context.Context, configFile string) (*notice.Courier, error) {
	name, err := notice.NameOf(configFile)
	if err != nil {
		return nil, err
	}
	subscriber := &notice.Subscriber{
		Store: e.store, Name: name, Guest: e.startOnly, Notices: func() []config.Notice { return e.Config().Notices },
	}
	return &notice.Courier{Subscriber: subscriber, Catalog: e.catalog, Clock: e.clock, Logger: e.logger}, subscriber.Subscribe(ctx)
}

// reload reloads the catalog, so that the new config's notices are in force once it returns.
func (e *Engine) reload(ctx context.Context, more ...catalog.File) error {
	if err := e.catalog.Reload(ctx, more...); err != nil {
		return err
	}
	// The reload has happened, and the courier's next round tries again.
	if err := e.notices.Subscribe(ctx); err != nil {
		e.logger.Warn("a change to notices isn't in force yet", zap.Error(err))
	}
	return nil
}

// runDueAndNotify runs what is due, and the flows that deliver the notices which that gives.
func (e *Engine) runDueAndNotify(ctx context.Context) error {
	unswept := e.notices.Sweep(ctx)
	for {
		if err := e.scheduler.RunDue(ctx, nil); err != nil || ctx.Err() != nil {
			return errors.Join(unswept, err)
		}
		if moved, err := e.notices.Deliver(ctx); !moved {
			return errors.Join(unswept, err)
		}
	}
}
