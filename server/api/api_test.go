package api_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/pawlflow/pawl/server/api"
	"github.com/pawlflow/pawl/server/auth"
)

func TestUnknownPaths(t *testing.T) {
	s := newSite(t, api.Options{})
	s.do("", "GET /docs", "").is(401)
	s.do("viewer", "GET /docs", "").is(404)
	if allow := s.do("viewer", "GET /v1/events", "").is(405).Header().Get("Allow"); allow != "POST" {
		t.Errorf("Allow is %q", allow)
	}
}

func TestTheDocumentDescribesBodies(t *testing.T) {
	s := newSite(t, api.Options{})
	document := decode[struct {
		Components struct {
			Schemas map[string]struct {
				Properties map[string]struct{ Enum []string }
			}
		}
	}](s.do("operator", "GET /openapi.json", "").is(200))
	schemas := document.Components.Schemas
	if _, found := schemas["BulkRequest"].Properties["new_key"]; !found || len(schemas["Instance"].Properties["status"].Enum) != 9 {
		t.Errorf("got %+v", schemas)
	}
}

func TestDatabaseTroubleIsKeptFromCallers(t *testing.T) {
	core, logs := observer.New(zap.InfoLevel)
	s := newSite(t, api.Options{Logger: zap.New(core)})
	path := s.rested("charge", "a", "{}")
	s.do("", "GET /readyz", "").is(200)
	s.stop()
	must(t, s.store.Close())
	for _, request := range []string{"GET " + path, "GET /v1/instances", "GET /v1/stuck", "POST " + path + "/retry", "GET /readyz"} {
		s.do("manager", request, "").is(503).lacks("sql", "closed")
	}
	s.do("manager", startPlain, `{"biz_id": "b"}`).is(503).lacks("sql", "closed")
	s.do("", "GET /healthz", "").is(200)
	if logs.FilterMessage("a request failed").Len() == 0 {
		t.Error("the cause wasn't logged")
	}
}

func TestAPanicIsContained(t *testing.T) {
	core, logs := observer.New(zap.InfoLevel)
	s := newSite(t, api.Options{})
	s.mount(api.Options{
		Logger: zap.New(core), MaxInFlight: 1, Authenticator: auth.NewTokens(s.engine, "").Authenticate,
		Authorizer: func(context.Context, auth.Identity, auth.Access, auth.Resource) (bool, error) { panic("card 4242") },
	})
	s.do("manager", startPlain, `{"biz_id": "a"}`).is(500).lacks("4242")
	s.do("manager", "GET /v1/instances", "").is(200) // Its place is free again.
	if logs.Len() != 1 || strings.Contains(fmt.Sprint(logs.All()[0].ContextMap()), "card") {
		t.Errorf("got the log %v", logs.All())
	}
}

func TestSlowRequestsDontShutOutQuickOnes(t *testing.T) {
	s := newSite(t, api.Options{MaxInFlight: 1})
	waited, ran := make(chan answer), make(chan answer)
	go func() { ran <- s.do("manager", "POST /v1/flows/crawl/run", "") }()
	<-s.blocked
	s.do("manager", "POST /v1/flows/quote/run", "").is(429)
	s.do("manager", "POST /v1/repairs", `{"repair": "retry", "filter": {}}`).is(429)

	go func() { waited <- s.do("manager", "POST /v1/flows/hold/instances?wait=1m", `{"biz_id": "a"}`) }()
	<-s.blocked
	// The node may begin before its request has moved from the quick places to the waits.
	for s.do("viewer", "GET /v1/stuck", "").Code != http.StatusOK {
		runtime.Gosched()
	}
	s.do("manager", startPlain+"?wait=1m", `{"biz_id": "b"}`).is(429)
	s.do("manager", startPlain, `{"biz_id": "b"}`).is(201)

	s.api.Drain()
	(<-waited).is(201).lacks("succeeded")
	s.do("", "GET /readyz", "").is(503)
	close(s.unblock)
	(<-ran).is(200)
}

func TestTooManyRequestsInFlight(t *testing.T) {
	s := newSite(t, api.Options{MaxInFlight: 1})
	body, sender := io.Pipe()
	r := httptest.NewRequest(http.MethodPost, "/pawl/v1/flows/plain/instances", body)
	r.Header.Set("Authorization", "Bearer manager")
	started := make(chan answer)
	go func() { started <- s.send(r) }()
	_, err := io.WriteString(sender, `{"biz_id": "a"}`)
	must(t, err)

	s.do("viewer", "GET /v1/stuck", "").is(429)
	s.do("", "GET /healthz", "").is(200)
	must(t, sender.Close())
	(<-started).is(201)
	s.do("viewer", "GET /v1/stuck", "").is(200)
}
