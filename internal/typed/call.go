package typed

import (
	"context"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

// A Go handler gets its data in one of three ways. In a memory flow it may work on the caller's own value
// (inPlace). A step made by Do otherwise gets a draft, a private copy whose changes are merged afterwards. A step
// made by Call gets a request that is made from the data, and its response is written back.

// draft is one attempt's private copy of the data. It is both the attempt's input and its result.
type draft[T any] interface {
	statemachine.Value
	// Open makes the copy, and Close works out what was changed in it. Both run off the host's loop.
	Open() (*T, error)
	Close() error
	Edited() *T
	// MergeInto returns current with those changes. On an error, current is as it was.
	MergeInto(current statemachine.Value) (statemachine.Value, error)
}

// unrecorded is an input that history has no use for, since it is the data itself.
type unrecorded struct{}

func (unrecorded) MarshalJSON() ([]byte, error) { return []byte(null), nil }

// inPlace is the input of a handler that works on the caller's own data. As a lone pointer, it fits in
// a Value with no allocation.
type inPlace[T any] struct{ data *T }

func (inPlace[T]) MarshalJSON() ([]byte, error) { return unrecorded{}.MarshalJSON() }

// Expectation is a condition on the data as a call would leave it. Its zero value expects nothing.
type Expectation[T any] struct {
	Name  string
	Holds func(*T) bool
}

func (e Expectation[T]) check(data *T) (unmet string) {
	if e.Holds(data) {
		return ""
	}
	return e.Name + " doesn't hold"
}

// Do returns the code of a call whose handler works on the data itself.
func (p Place[T]) Do(handler func(context.Context, *T) error, expect Expectation[T]) statemachine.Code {
	code := statemachine.Code{
		Input: func(env *statemachine.Env) (statemachine.Value, error) {
			value := *p.slot(env)
			l, isLive := value.(live[T])
			switch {
			case !isLive && !document.RequireLoaded(value):
				return nil, errNotLoaded
			case !isLive:
				return withHandledError(env, &storedDraft[T]{origin: value}), nil
			case isolated(env.Step):
				return withHandledError(env, newLiveDraft(l.data)), nil
			}
			return withHandledError(env, inPlace[T](l)), nil
		},
		Run: func(ctx context.Context, input statemachine.Value) (statemachine.Value, error) {
			ctx, input = splitHandledError(ctx, input)
			if own, ok := input.(inPlace[T]); ok {
				return statemachine.Written{}, handler(ctx, own.data)
			}
			d, _ := input.(draft[T])
			return d, edit(ctx, d, handler)
		},
		Output: func(env *statemachine.Env, result statemachine.Value) error {
			switch result := result.(type) {
			case nil:
				return nil
			case draft[T]:
				return p.merge(env, result)
			}
			// A person skipped the step, and gave the fields that it would have written.
			return p.write(env, func(data *T) error { return unmarshal(result, data, anyCase) })
		},
	}
	if expect.Holds != nil {
		code.Expect = func(env *statemachine.Env, result statemachine.Value) (string, error) {
			if d, ok := result.(draft[T]); ok {
				return expect.check(d.Edited()), nil
			}
			// A test's stub gave the fields that the handler would have written.
			data, _, err := p.read(env)
			if err != nil {
				return "", err
			}
			preview := cloneWhole(data)
			if result != nil {
				err = unmarshal(result, preview, anyCase)
			}
			return expect.check(preview), err
		}
	}
	return code
}

// edit runs a handler on a draft. Data that can't be read or stored won't mend by being tried again.
func edit[T any](ctx context.Context, d draft[T], handler func(context.Context, *T) error) error {
	data, err := d.Open()
	if err != nil {
		return nodes.Permanent(err)
	}
	if err := handler(ctx, data); err != nil {
		return err
	}
	return nodes.Permanent(d.Close())
}

// Call returns the code of a call whose handler takes a request that in makes, and gives a response
// that out, unless it is nil, writes to the data.
func Call[T, Req, Res any](
	p Place[T], handler func(context.Context, Req) (Res, error), in func(*T) Req, out func(*T, Res), expect Expectation[T],
) statemachine.Code {
	code := statemachine.Code{
		InputMayBlock: true,
		Input: func(env *statemachine.Env) (statemachine.Value, error) {
			if env.Pinned != nil {
				sent, err := pinnedRequest(env.Pinned, in)
				if err != nil {
					return nil, err
				}
				return withHandledError(env, newRequest(sent)), nil
			}
			data, isLive, err := p.read(env)
			switch {
			case err != nil:
				return nil, err
			case isLive && !isolated(env.Step):
				return withHandledError(env, inPlace[T]{data}), nil
			}
			return withHandledError(env, newRequest(new(in(data)))), nil
		},
		Run: func(ctx context.Context, input statemachine.Value) (statemachine.Value, error) {
			ctx, input = splitHandledError(ctx, input)
			if own, ok := input.(inPlace[T]); ok {
				response, err := handler(ctx, in(own.data))
				if err == nil && out != nil {
					out(own.data, response)
				}
				return statemachine.Written{}, err
			}
			r, _ := input.(*request[Req])
			response, err := handler(ctx, *r.given)
			return Live(&response), err
		},
	}
	if receive := Receive(p, out); receive != nil {
		code.Output = func(env *statemachine.Env, result statemachine.Value) error {
			if result == nil { // A person skipped the step, and gave no response.
				return nil
			}
			if _, isLive := (*p.slot(env)).(live[T]); !isLive { // The change may be dropped, and made again.
				result = copyResponse[Res](result)
			}
			return receive(env, result)
		}
	}
	if expect.Holds != nil {
		code.Expect = func(env *statemachine.Env, result statemachine.Value) (string, error) {
			data, _, err := p.read(env)
			if err != nil {
				return "", err
			}
			response, err := Decode[Res](copyResponse[Res](result))
			if err != nil {
				return "", err
			}
			preview := cloneWhole(data)
			if out != nil {
				out(preview, response)
			}
			return expect.check(preview), nil
		}
	}
	return code
}

// copyResponse copies a response that may be applied again, since the function that is given it may change it.
func copyResponse[Res any](response statemachine.Value) statemachine.Value {
	if l, ok := response.(live[Res]); ok {
		return l.Copy()
	}
	return response
}

// isolated reports whether an attempt's changes may have to be dropped.
func isolated(step *statemachine.Step) bool { return step.Isolated() || step.Code.Expect != nil }

// inputWithError is the input of a call in a catch or an undo.
type inputWithError struct {
	statemachine.Value
	cause *statemachine.Error
}

type handledKey struct{}

func withHandledError(env *statemachine.Env, input statemachine.Value) statemachine.Value {
	if env.Error == nil {
		return input
	}
	return inputWithError{Value: input, cause: new(*env.Error)}
}

func splitHandledError(ctx context.Context, input statemachine.Value) (context.Context, statemachine.Value) {
	if h, ok := input.(inputWithError); ok {
		return context.WithValue(ctx, handledKey{}, h.cause), h.Value
	}
	return ctx, input
}

// Handled returns the error that the catch or undo around ctx's call is handling, or nil.
func Handled(ctx context.Context) *statemachine.Error {
	cause, _ := ctx.Value(handledKey{}).(*statemachine.Error)
	return cause
}

// RealJSON implements [nodes.Revealer].
func (in inputWithError) RealJSON() ([]byte, error) { return nodes.WorkerInput(in.Value) }
