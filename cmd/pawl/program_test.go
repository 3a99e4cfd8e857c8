package main

import (
	"context"
	"errors"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/internal/database"
)

type payout struct {
	Account string   `json:"account"`
	Done    []string `json:"done"`
}

// runProgram runs what is due of a flow that only Go defines, with its bank up or down.
func runProgram(ts *testscript.TestScript, _ bool, args []string) {
	flow := pawl.NewFlow("payout",
		pawl.Do("check", func(_ context.Context, p *payout) error {
			p.Done = append(p.Done, "check")
			return nil
		}),
		pawl.Do("pay", func(_ context.Context, p *payout) error {
			if args[0] == "down" {
				return errors.New("the bank is down")
			}
			p.Done = append(p.Done, "pay "+p.Account)
			return nil
		}),
	).RetryPolicy(pawl.Policy{Attempts: 1})
	store, err := database.Open(ts.Getenv("DATABASE"))
	ts.Check(err)
	defer store.Close()
	engine, err := pawl.New(store, pawl.Flows(flow))
	ts.Check(err)
	ts.Check(engine.RunDue(context.Background()))
}
