package manual_test

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository/mysql"
	"github.com/pawlflow/pawl/repository/postgres"
	"github.com/pawlflow/pawl/repository/sqlite"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/test/testdb"
)

// setUpProgram gives the excerpts in example_test.go the program that they expect.
func setUpProgram(t *testing.T) {
	dir := t.TempDir()
	config := filepath.Join(dir, "pawl.yaml")
	check(os.WriteFile(config, []byte("users: [{name: ann, access: [tasks], roles: [finance]}]"), 0o600))
	opened, err := sqlite.Open("sqlite:" + filepath.Join(dir, "pawl.db"))
	check(err)
	t.Cleanup(func() { check(opened.Close()) })
	engine, err = pawl.New(opened, pawl.ConfigFile(config), pawl.Flows(refund, credit))
	check(err)

	ctx, store, db = t.Context(), opened, opened.DB().DB
	logger, mux, httpServer = zap.NewNop(), http.NewServeMux(), new(http.Server)
	identify = auth.NewTokens(engine, "").Authenticate
	id, secret = "R-1", "whsec_test"
	prometheus.DefaultRegisterer = prometheus.NewRegistry()
}

func wantSuccess(t *testing.T, name string) {
	t.Helper()
	instance, err := engine.Get(ctx, name)
	if err != nil || instance.Status != pawl.StatusSucceeded {
		t.Fatalf("%s is %+v, %v", name, instance, err)
	}
}

// wantUnauthorized checks that a handler is mounted at the path, and turns a stranger away.
func wantUnauthorized(t *testing.T, method, path string) {
	t.Helper()
	answer := httptest.NewRecorder()
	mux.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, method, path, nil))
	if answer.Code != http.StatusUnauthorized {
		t.Errorf("%s answers %d", path, answer.Code)
	}
}

func TestTheExcerptsRun(t *testing.T) {
	setUpProgram(t)
	_, err := db.ExecContext(ctx, "CREATE TABLE orders (id TEXT, state TEXT); CREATE TABLE account (id TEXT, cents INTEGER)")
	check(err)

	Example_startInATransaction()
	_, err = credit.Start(ctx, engine, "P-1", Payment{Account: "ann", Cents: 1990})
	check(err)
	Example_outsideScheduler()
	wantSuccess(t, "credit/P-1")
	Example_answerATask()
	Example_outsideScheduler()
	wantSuccess(t, "refund/R-1")

	Example_ownPool()
	Example_metrics()
	Example_traces()
	Example_api()
	Example_authorizer()
	Example_console()
	Example_callbacks()
	Example_routeInGo()
	wantUnauthorized(t, http.MethodGet, "/pawl/v1/instances")
	wantUnauthorized(t, http.MethodPost, "/go-hooks/stripe")

	listener, err = net.Listen("tcp", "127.0.0.1:0")
	check(err)
	var stop context.CancelFunc
	ctx, stop = context.WithCancel(ctx)
	stop()
	Example_serve()
}

func TestTheExcerptRunsOnAPoolOfMySQL(t *testing.T) {
	ctx = t.Context()
	db = testdb.Open(t, testdb.New(t, testdb.MySQL))
	check(mysql.Store(db).Migrate(ctx))
	Example_yourPool()
}

func TestTheExcerptRunsAnEngineOnPostgreSQL(t *testing.T) {
	url := testdb.New(t, testdb.Postgres)
	t.Setenv("DATABASE_URL", url)
	t.Chdir(t.TempDir())
	check(os.WriteFile("pawl.yaml", nil, 0o600))
	var stop context.CancelFunc
	ctx, stop = context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	refundFlow = pawl.NewFlow("refund", pawl.Do("stop", func(context.Context, *Refund) error {
		stop()
		return nil
	}))
	opened := postgres.Store(testdb.Open(t, url))
	check(opened.Migrate(ctx))
	var err error
	engine, err = pawl.New(opened, pawl.Flows(refundFlow), pawl.StartOnly())
	check(err)
	_, err = refundFlow.Start(ctx, engine, "R-1", Refund{})
	check(err)

	Example_engine()
	ctx = t.Context()
	wantSuccess(t, "refund/R-1")
}
