package expr

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// The limits on an expression. A text that it makes is also limited, to document.MaxBytes.
const (
	// maxSourceBytes bounds the source of one expression.
	maxSourceBytes = 16 << 10
	// MaxCost bounds one evaluation. A unit is about one operation, one item or 16 bytes of text.
	MaxCost = 2_000_000
	// maxDigits bounds a number that is computed with, on each side of its point.
	maxDigits = 1000
	// divisionPlaces is the decimal place at which a quotient is rounded, half away from zero.
	divisionPlaces = 32
)

// Error says why an expression or a template doesn't compile, or that an evaluation has read an absent field.
type Error struct {
	Offset  int // in bytes, from the start of the text that was given
	Message string
	// Misspelt says that the message suggests another field.
	Misspelt bool
}

// Error returns the message. The caller knows where the text stands, and adds the place.
func (e *Error) Error() string { return e.Message }

// Expr is a compiled expression. It is immutable, and safe for concurrent use.
type Expr struct {
	source string
	root   node
	roots  []string
	uses   []use
	slots  int  // for local variables
	timed  bool // it calls now()
	isPath bool // it only reads, so its result is already in the value model

	literalChecks []func(*run) // see [Expr.Mistake]
}

// use is one mention of a root. field is empty unless a field is written out after it.
type use struct{ root, field string }

// Compile compiles a bare expression. The error is an [*Error].
func Compile(source string, names Names) (*Expr, error) {
	e, err := compile(source, names, false)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Condition is [Compile] for an expression that must give true or false. It also refuses one that
// plainly can't, such as a sum.
func Condition(source string, names Names) (*Expr, error) {
	e, err := compile(source, names, true)
	if err != nil {
		return nil, err
	}
	return e, nil
}

// String returns the source.
func (e *Expr) String() string { return e.source }

// Roots lists the roots that the expression names, sorted.
func (e *Expr) Roots() []string { return slices.Clone(e.roots) }

// Reads reports whether the expression names that root.
func (e *Expr) Reads(root string) bool { return slices.Contains(e.roots, root) }

// Fields lists the fields of a root that the expression names. others reports that it may read any
// other too, since it takes the root whole or computes a field's name.
func (e *Expr) Fields(root string) (named []string, others bool) {
	for _, u := range e.uses {
		switch {
		case u.root != root:
		case u.field == "":
			others = true
		default:
			named = append(named, u.field)
		}
	}
	return named, others
}

// ValueCache is a [Scope] that may already hold the value of a whole expression.
type ValueCache interface {
	// CachedValue returns the value of the expression with that source, in document's model, and whether it has one.
	CachedValue(source string) (any, bool)
}

// UseValueCache makes the expression ask a scope that is a [ValueCache] for its value, before it computes one. It changes
// the expression, so it must be called before that is shared.
func (e *Expr) UseValueCache() {
	compute := e.root
	e.root = func(r *run) any {
		memory, ok := r.scope.(ValueCache)
		if !ok {
			return compute(r)
		}
		value, known := memory.CachedValue(e.source)
		if !known {
			return compute(r)
		}
		return value
	}
}

// Timed reports whether the expression calls now().
func (e *Expr) Timed() bool { return e.timed }

// Constant reports whether the expression needs no scope, so that a nil one will do.
func (e *Expr) Constant() bool { return len(e.roots) == 0 && !e.timed }

// Eval returns the expression's value, in document's value model. A time becomes RFC 3339 text in
// UTC, and a duration text such as 1h30m. The value may be shared, and must not be changed.
func (e *Expr) Eval(scope Scope) (any, error) {
	value, err := e.EvalUnjoined(scope)
	if appended, ok := value.(document.Appended); ok {
		return appended.Joined(), err
	}
	return value, err
}

// EvalUnjoined is [Expr.Eval] for a value that goes straight to [document.Object.With]. An expression that only appends
// to a list gives a [document.Appended].
func (e *Expr) EvalUnjoined(scope Scope) (value any, err error) {
	r := e.begin(scope)
	defer r.end(&err)
	if e.isPath {
		return e.root(r), nil
	}
	value = e.root(r)
	if appended, ok := value.(document.Appended); ok {
		appended.Items = r.list(r.export(appended.Items))
		return appended, nil
	}
	return r.export(value), nil
}

// Bool evaluates a condition. Any value but true or false is an error.
func (e *Expr) Bool(scope Scope) (holds bool, err error) {
	r := e.begin(scope)
	defer r.end(&err)
	return r.toBool("a condition", e.root(r)), nil
}

// Text returns the expression's value as it is interpolated. Nil, a list or an object is an error,
// since "<nil>" in a URL or a key is never what was meant.
func (e *Expr) Text(scope Scope) (text string, err error) {
	r := e.begin(scope)
	defer r.end(&err)
	return r.toText(e.root(r)), nil
}

// wrapError says which expression an error is about.
func (e *Expr) wrapError(cause error) error {
	const most = 200
	return fmt.Errorf("in `%s`: %w", statemachine.Clean(strings.Join(strings.Fields(e.source), " "), most), cause)
}
