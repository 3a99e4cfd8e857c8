package scratch

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository/sqlite"
)

// Run runs an engine that has the flow for as long as use takes. use is also given the engine's database.
func Run(flow pawl.AnyFlow, use func(context.Context, *pawl.Engine, *sqlx.DB) error) error {
	dir, err := os.MkdirTemp("", "pawl-example-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	store, err := sqlite.Open("sqlite:" + filepath.Join(dir, "pawl.db"))
	if err != nil {
		return err
	}
	defer store.Close()
	engine, err := pawl.New(store, pawl.Flows(flow))
	if err != nil {
		return err
	}

	ctx := context.Background()
	stop := engine.Go(ctx)
	// The engine stores its last results as it stops, so the store must outlive it.
	return errors.Join(use(ctx, engine, store.DB()), stop())
}
