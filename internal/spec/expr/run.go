package expr

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/pawlflow/pawl/internal/document"
)

// This file holds the state and the cost limits of one evaluation. The work is done by the closures, called nodes, that
// compile.go makes of an expression. Every operation first charges its cost to the run (spend), so that no expression
// can take unbounded time or memory. An error panics with a failure, and end recovers it, so the nodes needn't return
// errors.

// What things cost, in the units of [MaxCost]. They are rough measures of time and memory.
const (
	bytesPerUnit = 16
	numberCost   = 2
	fieldCost    = 2
	objectCost   = 8
)

// run is the state of one evaluation.
type run struct {
	expr   *Expr
	scope  Scope
	budget *Budget // the scope, if it is one
	op     string  // the function or operator at work, for errors
	spent  int
	locals []any
	args   []any // a stack of the arguments of calls
}

// failure carries an error up through the nodes, as a panic that [run.end] recovers.
type failure struct{ err error }

var runs = sync.Pool{New: func() any { return new(run) }}

func (e *Expr) begin(scope Scope) *run {
	r, _ := runs.Get().(*run)
	r.expr = e
	r.scope = scope
	r.locals = slices.Grow(r.locals, e.slots)[:e.slots]
	r.budget, _ = scope.(*Budget)
	return r
}

// end must be deferred. It turns a failure into *err.
func (r *run) end(err *error) {
	switch caught := recover().(type) {
	case nil:
	case failure:
		*err = r.expr.wrapError(caught.err)
	default:
		panic(caught)
	}
	clear(r.locals)
	clear(r.args)
	*r = run{locals: r.locals[:0], args: r.args[:0]}
	runs.Put(r)
}

// fail ends the evaluation. The message must not quote a value, which might come from a secret.
func (r *run) fail(format string, args ...any) { r.check(fmt.Errorf(format, args...)) }

func (*run) check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func (r *run) spend(units int) {
	if units > MaxCost-r.spent {
		r.fail("it takes more than the limit of %d operations: do this work in a node", MaxCost)
	}
	r.spent += units
	if r.budget != nil {
		r.check(r.budget.spend(units))
	}
}

func (r *run) spendText(size int) { r.spend(size / bytesPerUnit) }

// reserveText charges for a text before it is made, and refuses one that is too long.
func (r *run) reserveText(size int) {
	if size > document.MaxBytes {
		r.check(errLongText)
	}
	r.spendText(size)
}

// spendShallow charges for one pass over the top level of a value.
func (r *run) spendShallow(value any) {
	switch value := value.(type) {
	case string:
		r.reserveText(len(value))
	case []any:
		r.spend(len(value))
	case document.Appended:
		r.spend(len(value.List) + len(value.Items))
	case map[string]any:
		r.spend(fieldCost * len(value))
	}
}

// spendAtDepth charges for one value in a recursive walk, and refuses a walk that is too deep.
func (r *run) spendAtDepth(depth int) {
	if depth > document.MaxDepth {
		r.fail("the value is nested deeper than the limit of %d levels", document.MaxDepth)
	}
	r.spend(1)
}

// ErrBudget is the error of an evaluation that would exceed its [Budget].
var ErrBudget = errors.New("the expressions together take too much work")

// Budget is a [Scope] that bounds the total cost of the evaluations made in it. It is not safe for concurrent use.
type Budget struct {
	Scope
	// Left is in the units of [MaxCost]. It is negative once an evaluation has been refused.
	Left int
}

func (b *Budget) spend(units int) error {
	b.Left -= units
	if b.Left < 0 {
		return ErrBudget
	}
	return nil
}
