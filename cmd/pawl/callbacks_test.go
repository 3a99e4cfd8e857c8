package main

import (
	"net/http/httptest"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/repository/sqlite"
	"github.com/pawlflow/pawl/server/callbacks"
)

// The script has two more commands:
//
//	listen              takes the callbacks of pawl.yaml, as it is then, at $LISTEN
//	keep NAME PATTERN   sets $NAME to the first match in the last output
func TestCallbacksScript(t *testing.T) {
	params := scripts("")
	params.Files = []string{"testdata/callbacks.txtar"}
	params.Cmds["listen"] = listenForCallbacks
	params.Cmds["keep"] = func(ts *testscript.TestScript, _ bool, args []string) {
		ts.Setenv(args[0], regexp.MustCompile(args[1]).FindString(ts.ReadFile("stdout")))
	}
	testscript.Run(t, params)
}

func listenForCallbacks(ts *testscript.TestScript, _ bool, _ []string) {
	store, err := sqlite.Open("sqlite:" + ts.MkAbs("pawl.db"))
	ts.Check(err)
	ts.Defer(func() { store.Close() })
	engine, err := pawl.New(store, pawl.ConfigFile(ts.MkAbs("pawl.yaml")))
	ts.Check(err)
	server := httptest.NewServer(callbacks.New(engine, nil))
	ts.Defer(server.Close)
	ts.Setenv("LISTEN", server.Listener.Addr().String())
}
