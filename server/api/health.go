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

// readiness is for anyone, so it holds fixed words and no cause.
type readiness struct {
	Status    string `json:"status" enum:"ok,not_ready"`
	Database  string `json:"database" enum:"ok,unreachable"`
	Schema    string `json:"schema" enum:"ok,mismatch,unknown"`
	Scheduler string `json:"scheduler" enum:"ok,stopped,draining"`
}

// healthEndpoints are the only ones that need no token. They pass no gate, since a busy server is alive.
func (a *API) healthEndpoints() {
	huma.Register(a.huma, huma.Operation{OperationID: "health", Method: http.MethodGet, Path: "/healthz", Summary: "See that the process is up"},
		func(context.Context, *none) (*reply[health], error) { return ok(health{"ok"}), nil })
	notReady := &huma.Response{Description: "Not ready", Content: content[readiness](a, "application/json")}
	huma.Register(a.huma, huma.Operation{
		OperationID: "ready", Method: http.MethodGet, Path: "/readyz", Summary: "See that the engine can work",
		Responses: map[string]*huma.Response{"503": notReady},
	}, func(context.Context, *none) (*reply[readiness], error) {
		// Anyone may ask, so all who ask at once share one look at the database.
		answer, _, _ := a.probes.Do("", func() (any, error) { return a.probe(), nil })
		return answer.(*reply[readiness]), nil
	})
}

func (a *API) probe() *reply[readiness] {
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	found := a.engine.Readiness(ctx)
	if err := found.Err(); err != nil {
		a.outages.Do(func() { a.logger.Warn("not ready", zap.Error(err)) })
	}
	answer := ok(readiness{"ok", "ok", "ok", "ok"})
	words := &answer.Body
	if found.Database != nil {
		words.Database, words.Schema = "unreachable", "unknown"
	} else if found.Schema != nil {
		words.Schema = "mismatch"
	}
	if a.draining.Err() != nil {
		words.Scheduler = "draining"
	} else if found.Scheduler != nil {
		words.Scheduler = "stopped"
	}
	if words.Schema != "ok" || words.Scheduler != "ok" {
		answer.Status, words.Status = http.StatusServiceUnavailable, "not_ready"
	}
	return answer
}
