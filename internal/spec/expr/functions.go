package expr

import (
	"fmt"
	"maps"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/pawlflow/pawl/statemachine"
)

// unboundedArgs is the maximum of a function that takes any number of arguments.
const unboundedArgs = maxNodes

// function is a built-in function. Its call must not keep args.
type function struct {
	minArgs, maxArgs int
	call             func(r *run, args []any) any
}

// functions holds the built-in functions whose cost grows with their arguments and result. [accessors] and [loops] hold
// the rest.
var functions = func() map[string]function {
	all := map[string]function{}
	for _, group := range []map[string]function{numberFunctions, textFunctions, listFunctions, timeFunctions, encodingFunctions} {
		maps.Copy(all, group)
	}
	return all
}()

func (c *compiler) call(n ast.Node, name string, arguments []ast.Node) node {
	if loop, ok := loops[name]; ok {
		return c.loop(name, loop, arguments)
	}
	f, weighed := functions[name]
	if !weighed {
		f = accessors[name]
	}
	switch {
	case f.call == nil:
		known := slices.Concat(slices.Collect(maps.Keys(functions)), slices.Collect(maps.Keys(accessors)), slices.Collect(maps.Keys(loops)))
		return c.refuse(n, "unknown function %q%s", name, statemachine.Suggest(name, known))
	case len(arguments) < f.minArgs || len(arguments) > f.maxArgs:
		return c.refuse(n, "%s takes %s, not %d", name, f.arity(), len(arguments))
	case name == "now":
		c.expr.timed = true
	case n == c.appending:
		f.call = concatUnjoined
	}
	c.noteLiterals(name, arguments)
	nodes := c.nodesOf(arguments)
	return func(r *run) any {
		base := len(r.args)
		for _, argument := range nodes {
			value := argument(r)
			r.args = append(r.args, value)
			if weighed {
				r.spendShallow(value)
			}
		}
		r.op = name
		result := f.call(r, r.args[base:])
		if weighed {
			r.spendShallow(result)
		}
		clear(r.args[base:])
		r.args = r.args[:base]
		return result
	}
}

func (f function) arity() string {
	switch {
	case f.maxArgs == unboundedArgs:
		return fmt.Sprintf("%d or more arguments", f.minArgs)
	case f.minArgs != f.maxArgs:
		return fmt.Sprintf("%d to %d arguments", f.minArgs, f.maxArgs)
	case f.minArgs == 1:
		return "1 argument"
	}
	return fmt.Sprintf("%d arguments", f.minArgs)
}

// optional returns the argument at i, or fallback if there is none.
func optional(args []any, i int, fallback any) any {
	if i < len(args) {
		return args[i]
	}
	return fallback
}
