package pawl

import (
	"context"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/internal/typed"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

// Do calls a handler on the flow's data, and keeps its changes if it succeeds. The id, unique in the
// flow, is how instances, the config and operators know the step.
func Do[T any](id string, handler func(context.Context, *T) error) Step[T] {
	return newStep(statemachine.VerbCall, id, func(d *stepDraft[T]) {
		d.setHandler(handler, d.place.Do(handler, d.expect))
	})
}

// DoTx is [Do] inside the transaction that saves the step, so what it writes to Pawl's database takes
// effect exactly once. The handler must not commit or roll back.
func DoTx[T any](id string, handler func(context.Context, *sqlx.Tx, *T) error) Step[T] {
	inTx := func(ctx context.Context, data *T) error {
		call, _ := nodes.FromContext(ctx) // Only a memory flow can lack one, and it has no DoTx.
		return handler(ctx, call.Tx, data)
	}
	return newStep(statemachine.VerbCall, id, func(d *stepDraft[T]) {
		d.Transactional = true
		d.setHandler(handler, d.place.Do(inTx, d.expect))
	})
}

// Call calls a handler that knows nothing of the flow. The function in makes its request, and the function out writes
// its response to the current data; a nil out drops the response. History keeps the request's JSON, except for fields
// that are named like secrets (Password, APIKey, CardNumber, any Token) or tagged json:"-".
func Call[T, Request, Response any](
	id string, handler func(context.Context, Request) (Response, error), in func(*T) Request, out func(*T, Response),
) Step[T] {
	return newStep(statemachine.VerbCall, id, func(d *stepDraft[T]) {
		d.requireFunc("function that makes the request", in)
		d.setHandler(handler, typed.Call(d.place, handler, in, out, d.expect))
		d.builder.pins[d.Step] = typed.Pin(d.place, in)
	})
}

// Work is [Call] for a node that outside workers pull, in any language. The request and the response travel as JSON.
// The config needn't list the node, unless it is to set the node's heartbeat or a flow file calls it too.
func Work[T, Request, Response any](id, node string, in func(*T) Request, out func(*T, Response)) Step[T] {
	return newStep(statemachine.VerbCall, id, func(d *stepDraft[T]) {
		d.requireFunc("function that makes the request", in)
		if err := statemachine.CheckName("node's name", node); err != nil {
			d.problem("%v", err)
		}
		code := typed.Call(d.place, nil, in, out, d.expect)
		code.Run = nodes.RunWorker
		code.CancelWhen = d.Code.CancelWhen
		d.Code = code
		d.Target = node
		d.Worker = true
		d.builder.pins[d.Step] = typed.Pin(d.place, in)
	})
}

func (d *stepDraft[T]) setHandler(handler any, code statemachine.Code) {
	d.requireFunc("handler", handler)
	if name := nameOf(handler); name != unnamed {
		d.Target = name
	}
	code.CancelWhen = d.Code.CancelWhen
	d.Code = code
}

// Set reads and writes the current data in one move, so it is safe in any branch. change must be quick,
// and do no I/O.
func Set[T any](change func(*T)) Step[T] {
	return newStep(statemachine.VerbSet, "", func(d *stepDraft[T]) {
		d.requireFunc("function", change)
		d.Detail = nameOf(change)
		d.Code.Output = d.place.Set(change)
	})
}

// Run runs a child flow, and waits for it. The function in makes the child's data. The function out, which may be nil,
// gets the child's final data. If the child fails, its error is raised at this step. Each visit starts a new child:
// see [Step.BizID] and [Step.Detach].
func Run[T, C any](id string, child *Flow[C], in func(*T) C, out func(*T, C)) Step[T] {
	return newStep(statemachine.VerbRun, id, func(d *stepDraft[T]) {
		if child == nil {
			d.problem("the child flow is nil")
			return
		}
		d.builder.addChild(child)
		defineRun(d, child.Name(), in, out)
	})
}

// RunNamed is [Run] for a flow that the engine knows by name, such as one from a file. Data goes in and
// comes out by its JSON names.
func RunNamed[T, In, Out any](id, flow string, in func(*T) In, out func(*T, Out)) Step[T] {
	return newStep(statemachine.VerbRun, id, func(d *stepDraft[T]) { defineRun(d, flow, in, out) })
}

func defineRun[T, In, Out any](d *stepDraft[T], flow string, in func(*T) In, out func(*T, Out)) {
	d.requireFunc("function that makes the child's data", in)
	d.builder.requireStorable(d.Step, typed.StorableData[In])
	d.Target = flow
	d.Code.Input = typed.SendData(d.place, in)
	d.Code.Output = typed.Receive(d.place, out)
}

// BizID gives the child of a [Run] its business id. If that instance exists already, it is joined.
func (s Step[T]) BizID(bizID func(*T) string) Step[T] {
	return s.withIfVerb("BizID is for a Run", func(d *stepDraft[T]) {
		d.requireFunc("function given to BizID", bizID)
		d.Code.Key = statemachine.ChildID(typed.Ask(d.place, bizID))
	}, statemachine.VerbRun)
}

// Detach makes a [Run] go on as soon as its child has started. The child is then on its own, and gives
// no result.
func (s Step[T]) Detach() Step[T] {
	return s.withIfVerb("Detach is for a Run", func(d *stepDraft[T]) { d.Detach = true }, statemachine.VerbRun)
}
