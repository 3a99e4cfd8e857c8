package catalog

import (
	"context"
	"errors"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/statemachine"
)

const watchEvery = 250 * time.Millisecond

// Reload reads the config and the flow files again, with any more files that are given. After an error,
// nothing has changed.
func (c *Catalog) Reload(ctx context.Context, more ...File) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	sources, old := c.sources.With(more...), c.Snapshot().Config
	// Whatever has gone missing, its users and policies must not quietly turn into the defaults.
	sources.ConfigOptional = sources.ConfigOptional && !c.configFound
	cfg, err := sources.config()
	if err != nil {
		return err
	}
	if cfg.Database != old.Database || cfg.Listen != old.Listen || cfg.Lease != old.Lease || cfg.Flows != old.Flows {
		c.logger.Warn("a change to database, listen, lease or flows takes a restart")
	}
	cfg.Database, cfg.Listen, cfg.Lease, cfg.Flows, cfg.FlowsNamed = old.Database, old.Listen, old.Lease, old.Flows, old.FlowsNamed
	snapshot, err := build(sources, cfg)
	if err == nil {
		err = c.publish(ctx, snapshot)
	}
	if err == nil {
		c.sources, c.configFound = sources, exists(sources.ConfigFile)
	}
	return err
}

// Watch reloads whenever the files change, until ctx ends. A bad edit is logged, and changes nothing.
func (c *Catalog) Watch(ctx context.Context) {
	c.mu.Lock()
	sources := c.sources
	c.mu.Unlock()
	if sources.ConfigFile == "" {
		return
	}
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for last := c.seen; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// A file that is half written may well be valid, so wait until it has stopped changing.
		now := sources.fingerprint(c.Snapshot().Config)
		if settled := now == last; settled && now != c.seen {
			c.reloadChanged(ctx, now)
		}
		last = now
	}
}

func (c *Catalog) reloadChanged(ctx context.Context, fingerprint string) {
	err := c.Reload(ctx)
	switch {
	case err == nil:
		c.logger.Info("reloaded the config and flows")
	case ctx.Err() != nil:
	default:
		c.logger.Error("the edit was not loaded, and the engine goes on as it was", zap.Error(err))
	}
	// An edit that only the database kept out is tried again.
	if _, bad := errors.AsType[statemachine.Problems](err); err == nil || bad || c.store.Check(ctx) == nil {
		c.seen = fingerprint
	}
}
