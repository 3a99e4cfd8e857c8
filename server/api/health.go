package api

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"go.uber.org/zap"
)

const probeTimeout = 3 * time.Second

type health struct {
	Status string `json:"status" enum:"ok"`
}

// healthEndpoints are the only ones that need no token. They pass no gate, since a busy server is alive.
func (a *API) healthEndpoints() {
	huma.Register(a.huma, huma.Operation{OperationID: "health", Method: http.MethodGet, Path: "/healthz", Summary: "See that the process is up"},
		func(context.Context, *none) (*reply[health], error) { return ok(health{"ok"}), nil })
	huma.Register(a.huma, huma.Operation{OperationID: "ready", Method: http.MethodGet, Path: "/readyz", Summary: "See that the engine can work"},
		func(context.Context, *none) (*reply[health], error) {
			// Anyone may ask, so all who ask at once share one look at the database.
			if _, err, _ := a.probes.Do("", func() (any, error) { return nil, a.probe() }); err != nil {
				return nil, retryLater(huma.Error503ServiceUnavailable("not ready"))
			}
			return ok(health{"ok"}), nil
		})
}

func (a *API) probe() error {
	if err := a.draining.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(a.draining, probeTimeout)
	defer cancel()
	err := a.engine.Ready(ctx)
	if err != nil {
		a.outages.Do(func() { a.logger.Warn("not ready", zap.Error(err)) })
	}
	return err
}
