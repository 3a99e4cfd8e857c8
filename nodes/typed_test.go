package nodes_test

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jmoiron/sqlx"
	"github.com/shopspring/decimal"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/nodes"
	sm "github.com/pawlflow/pawl/statemachine"
)

type (
	identified struct {
		ID int64 `json:"id"`
	}
	line struct {
		Price decimal.Decimal `json:"price"`
		Count int8            `json:"count,omitempty"`
		Parts []line          `json:"parts,omitempty"`
	}
	order struct {
		identified
		Lines  []line `json:"lines,omitempty"`
		Extra  any    `json:"extra,omitempty"`
		Hidden string `json:"-"`
	}
)

func echo[T any](_ context.Context, in T) (T, error) { return in, nil }

func argsFrom(t *testing.T, text string) *nodes.Args {
	t.Helper()
	fields, err := document.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return &nodes.Args{Fields: fields.(map[string]any), TrustedURL: true}
}

func wantResult(t *testing.T, outcome nodes.Outcome, want string) {
	t.Helper()
	if outcome.Failure != nil {
		t.Errorf("failed with %+v, want %s", outcome.Failure, want)
	} else if got, err := outcome.Result.MarshalJSON(); string(got) != want {
		t.Errorf("got  %s (%v)\nwant %s", got, err, want)
	}
}

func TestTypedKeepsNumbersExact(t *testing.T) {
	const text = `{"id":9007199254740993,"lines":[{"price":"1.23546567345089789"}],"extra":1.235465673450897890}`
	for _, input := range []sm.Value{argsFrom(t, text), json.RawMessage(text)} {
		wantResult(t, invoke(t.Context(), request(nodes.Typed("echo", echo[*order]).Run, input, 0)), text)
	}
}

func TestTypedNamesTheFieldThatDoesNotFit(t *testing.T) {
	node := nodes.Typed("echo", echo[order])
	for text, want := range map[string]string{
		`{}`:                                     "with.id is missing",
		`{"id":null}`:                            "with.id is null",
		`{"id":1.5}`:                             "with.id is a number that doesn't fit the node's int64",
		`{"id":"1"}`:                             "with.id is text that doesn't fit",
		`{"id":1,"ID":2}`:                        `with has the unknown key "ID"`,
		`{"id":1,"lines":[{"prize":1}]}`:         `with.lines[0] has the unknown key "prize" (did you mean "price"?)`,
		`{"id":1,"lines":[{"price":"hunter2"}]}`: "with.lines[0].price is text that doesn't fit the node's decimal.Decimal",
		`{"id":1,"lines":[{"price":1,"count":300}]}`:  "with.lines[0].count is a number that doesn't fit the node's int8",
		`{"id":1,"lines":[{"price":1,"parts":[{}]}]}`: "with.lines[0].parts[0].price is missing",
	} {
		wantFailure(t, invoke(t.Context(), request(node.Run, argsFrom(t, text), 0)).Failure, sm.Permanent, sm.CodeError, want)
	}
}

func TestTypedParams(t *testing.T) {
	want := []nodes.Param{{Name: "lines"}, {Name: "extra"}, {Name: "id", Required: true}}
	if diff := cmp.Diff(want, nodes.Typed("a", echo[order]).Params); diff != "" {
		t.Error(diff)
	}
	if nodes.Typed("a", echo[map[string]int]).Params != nil || nodes.Typed("a", echo[struct{}]).Params == nil {
		t.Error("a map takes any key, and an empty struct takes none")
	}
}

func TestTypedTxNeedsATransaction(t *testing.T) {
	node := nodes.TypedTx("a", func(_ context.Context, tx *sqlx.Tx, _ struct{}) (bool, error) { return tx != nil, nil })
	req := request(node.Run, nil, 0)
	wantFailure(t, invoke(t.Context(), req).Failure, sm.Permanent, sm.CodeError, "needs a transaction")
	req.Tx = new(sqlx.Tx)
	wantResult(t, invoke(t.Context(), req), "true")
}

func TestArgsHideSecretsInTheirJSON(t *testing.T) {
	args := argsFrom(t, `{"token":"hunter2"}`)
	args.Redact = func() map[string]any { return map[string]any{"token": "[secret]"} }
	wantResult(t, nodes.Outcome{Result: args}, `{"token":"[secret]"}`)
	wantResult(t, nodes.Outcome{Result: new(nodes.Args)}, `{}`)
}

func TestRegistry(t *testing.T) {
	registry, err := nodes.NewRegistry(nodes.Typed("orders.echo", echo[order]))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"http", "orders.echo", "sql"}, registry.Names()); diff != "" {
		t.Error(diff)
	}
	for want, node := range map[string]nodes.Node{
		"already a node": nodes.Typed("http", echo[order]),
		"can't hold":     nodes.Typed("a/b", echo[order]),
		"no function":    nodes.TypedTx[order, order]("a", nil),
	} {
		if _, err := nodes.NewRegistry(node); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
