package nodes

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/statemachine"
)

// Typed makes a node of a function. A step's with is decoded into In by its JSON names, and Out's JSON
// is the result.
//
// The decoding is strict. An unknown key, a missing one, null where In can't hold nil, and a value of
// the wrong type are permanent errors that name the field. A field may be left out only if it can be
// nil, or is tagged omitempty or omitzero.
func Typed[In, Out any](name string, fn func(context.Context, In) (Out, error)) Node {
	node := Node{Name: name, Input: reflect.TypeFor[In](), Output: reflect.TypeFor[Out]()}
	form := formOf(node.Input, map[reflect.Type]*form{})
	node.Params = form.params()
	if fn == nil {
		return node // which the registry refuses
	}
	node.Run = func(ctx context.Context, input statemachine.Value) (statemachine.Value, error) {
		args, err := argsOf(input)
		if err != nil {
			return nil, err
		}
		var in In
		if err := form.decode(args.Fields, &in); err != nil {
			return nil, Permanent(err)
		}
		out, err := fn(ctx, in)
		if err != nil {
			return nil, err
		}
		text, err := json.Marshal(&out)
		if err != nil {
			return nil, Permanent(fmt.Errorf("the node's result can't be written as JSON: %w", err))
		}
		return json.RawMessage(text), nil
	}
	return node
}

// TypedTx is [Typed] for a function that works in the transaction which saves its step, and so takes
// effect exactly once. It must not commit or roll back.
func TypedTx[In, Out any](name string, fn func(context.Context, *sqlx.Tx, In) (Out, error)) Node {
	var run func(context.Context, In) (Out, error)
	if fn != nil {
		run = func(ctx context.Context, in In) (out Out, err error) {
			tx, err := transaction(ctx)
			if err != nil {
				return out, err
			}
			return fn(ctx, tx, in)
		}
	}
	node := Typed(name, run)
	node.Transactional = true
	return node
}

func transaction(ctx context.Context) (*sqlx.Tx, error) {
	if call, ok := FromContext(ctx); ok && call.Tx != nil {
		return call.Tx, nil
	}
	return nil, Permanent(errors.New("the node needs a transaction: run the flow on an engine, or stub the step in a test"))
}
