package manual_test

import (
	"context"
	"database/sql"
	"encoding/json"
	"net"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/metrics"
	"github.com/pawlflow/pawl/repository/mysql"
	"github.com/pawlflow/pawl/repository/postgres"
	"github.com/pawlflow/pawl/server"
	"github.com/pawlflow/pawl/server/api"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/server/callbacks"
	"github.com/pawlflow/pawl/server/console"
)

// These are the docs' excerpts that need a program round them. The tests in excerpts_test.go run them.

// What that program would have.
var (
	ctx        context.Context
	db         *sql.DB
	store      pawl.Store
	engine     *pawl.Engine
	logger     *zap.Logger
	listener   net.Listener
	mux        *http.ServeMux
	httpServer *http.Server
	identify   auth.Authenticator
	refundFlow *pawl.Flow[Refund]
	id, secret string
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

type Refund struct {
	Amount, Requester string
	Approval          pawl.Decision
}

type Payment struct {
	ID, Order, Account string
	Cents              int64
}

const Paid pawl.Event[Payment] = "paid"

func (r *Refund) Ask() pawl.Ask {
	return pawl.Ask{Title: "Refund " + r.Amount, To: []string{"role:finance"}, Except: []string{"user:" + r.Requester}}
}

func (r *Refund) Decided(d pawl.Decision) { r.Approval = d } // It sees a rejection too.

var approve = pawl.Task("approve", (*Refund).Ask, (*Refund).Decided).Timeout(72 * time.Hour)

var refund = pawl.NewFlow("refund", approve)

var credit = pawl.NewFlow("credit", pawl.DoTx("credit", func(ctx context.Context, tx *sqlx.Tx, p *Payment) error {
	_, err := tx.ExecContext(ctx, "UPDATE account SET cents = cents + ? WHERE id = ?", p.Cents, p.Account)
	return err
}))

func Example_engine() {
	check(func() error {
		store, err := postgres.Open(os.Getenv("DATABASE_URL"))
		if err != nil {
			return err
		}
		defer store.Close()
		if err := store.Migrate(ctx); err != nil {
			return err
		}
		engine, err := pawl.New(store, pawl.ConfigFile("pawl.yaml"), pawl.Flows(refundFlow))
		if err != nil {
			return err
		}
		return engine.Run(ctx)
	}())
}

func Example_ownPool() {
	store, err := postgres.Open("postgres://pawl:secret@db.internal/payments") // Pawl's own pool
	check(err)
	check(store.Close()) // It hasn't connected.
}

func Example_yourPool() {
	engine, err := pawl.New(mysql.Store(db)) // your *sql.DB
	check(err)
	check(engine.RunDue(ctx))
}

func Example_startInATransaction() {
	check(func() error {
		tx, err := db.BeginTx(ctx, nil) // or an *sqlx.Tx
		if err != nil {
			return err
		}
		defer tx.Rollback()
		if _, err := tx.ExecContext(ctx, "UPDATE orders SET state = 'refunding' WHERE id = ?", id); err != nil {
			return err
		}
		if _, err := refund.StartTx(ctx, engine, tx, id, Refund{Amount: "19.90", Requester: "bob"}); err != nil {
			return err
		}
		return tx.Commit()
	}())
}

func Example_answerATask() {
	check(func() error {
		tasks, err := engine.Tasks(ctx, "ann") // a user of the config, whom your program has signed in
		if err != nil {
			return err
		}
		page, err := tasks.List(ctx, admin.TaskFilter{})
		if err != nil || len(page.Items) == 0 {
			return err
		}
		_, err = tasks.Complete(ctx, page.Items[0].ID, pawl.Answer{Option: pawl.Approve})
		return err
	}())
}

func Example_outsideScheduler() {
	check(func() error {
		ids, err := engine.Due(ctx, 100) // List the work, so as to share it out.
		if err != nil {
			return err
		}
		return engine.RunDue(ctx, ids...) // With no ids, it runs all that is due, and what that makes due.
	}())
}

func Example_metrics() {
	prometheus.MustRegister(metrics.New(engine)) // github.com/pawlflow/pawl/metrics
}

func Example_traces() {
	engine, err := pawl.New(store, pawl.TracerProvider(otel.GetTracerProvider()))
	check(err)
	check(engine.RunDue(ctx))
}

func Example_serve() {
	err := server.Serve(ctx, engine, server.Options{Listener: listener, Logger: logger})
	check(err)
}

func Example_api() {
	handler := api.New(engine, api.Options{Authenticator: auth.NewTokens(engine, "").Authenticate})
	mux.Handle("/pawl/", http.StripPrefix("/pawl", handler))
	httpServer.RegisterOnShutdown(handler.Drain) // ends the waits
}

func Example_authorizer() {
	var options api.Options
	options.Authorizer = func(ctx context.Context, who auth.Identity, access auth.Access, what auth.Resource) (bool, error) {
		return what.Flow != "payroll" || slices.Contains(who.Roles, "hr"), nil
	}
	mux.Handle("/", api.New(engine, options))
}

func Example_console() {
	mux.Handle("/ops/pawl/", console.New(engine, console.Options{
		Prefix:        "/ops/pawl", // don't strip it
		Authenticator: identify,    // func(*http.Request) (auth.Identity, error)
		SignInURL:     "/login",
		SignOutURL:    "/logout",
	}))
}

func Example_callbacks() {
	mux.Handle("/hooks/", callbacks.New(engine, logger))
}

func Example_routeInGo() {
	handler, err := callbacks.New(engine, logger).With(callbacks.Endpoint{
		Name:   "stripe",
		Scheme: callbacks.Stripe{Secrets: []string{secret}}, // leave it out to take the config's keys
		Route: func(ctx context.Context, c *pawl.Callback) ([]pawl.Action, error) {
			if c.Kind != "paid" {
				return nil, nil
			}
			var event struct{ Data struct{ Object Payment } }
			if err := json.Unmarshal(c.Body, &event); err != nil {
				return nil, err
			}
			p := event.Data.Object
			return []pawl.Action{credit.Starting(p.ID, p), Paid.Sending(p.Order, p)}, nil
		},
	})
	check(err)
	mux.Handle("/go-hooks/", handler)
}
