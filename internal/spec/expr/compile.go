package expr

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
)

// maxNodes bounds the closures of an expression. The parser's own limit isn't enough: it shares a
// subtree in a < b < c and in a ?: b, so nesting those doubles the work at each level.
const maxNodes = 10_000

// node computes one part of an expression. It reports an error through [run.fail].
type node func(*run) any

// compiler turns a parsed tree into nodes. It keeps its first error and goes on, so that its
// methods needn't return one.
type compiler struct {
	expr    *Expr
	names   Names
	numbers map[int]string
	locals  []string // the variables in scope; the index of one is its slot
	nodes   int
	indexes int // mentions of #index so far
	err     *Error
	// appending is the whole expression, if it is a concat whose first list it only reads. Those items are in the value
	// model already, so a loop that appends needn't walk or copy them at each turn.
	appending ast.Node
}

func compile(source string, names Names, condition bool) (*Expr, *Error) {
	tree, numbers, err := parse(source)
	if err != nil {
		return nil, err
	}
	c := &compiler{expr: &Expr{source: source, isPath: isPath(tree)}, names: names, numbers: numbers}
	if appendsToPath(tree) {
		c.appending = tree
	}
	c.expr.root = c.node(tree)
	if condition && neverBool(tree) {
		c.refuse(tree, "a condition must give true or false: compare this value with something")
	}
	if c.err != nil {
		return nil, c.err
	}
	slices.Sort(c.expr.roots)
	return c.expr, nil
}

// appendsToPath reports whether n is concat(path, ...) or concat(path ?? [], ...).
func appendsToPath(n ast.Node) bool {
	call, ok := n.(*ast.BuiltinNode)
	if !ok || call.Name != "concat" || len(call.Arguments) == 0 {
		return false
	}
	first := call.Arguments[0]
	if or, ok := first.(*ast.BinaryNode); ok && or.Operator == "??" {
		fallback, isList := or.Right.(*ast.ArrayNode)
		return isList && len(fallback.Nodes) == 0 && isPath(or.Left)
	}
	return isPath(first)
}

func neverBool(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.NilNode, *ast.IntegerNode, *ast.FloatNode, *ast.StringNode, *ast.ArrayNode, *ast.MapNode:
		return true
	case *ast.BinaryNode:
		return slices.Contains([]string{"+", "-", "*", "/", "%", "**", "^", ".."}, n.Operator)
	}
	return false
}

func (c *compiler) refuse(at ast.Node, format string, args ...any) node {
	if c.err == nil {
		c.err = &Error{Offset: byteOffset(c.expr.source, at.Location().From), Message: fmt.Sprintf(format, args...)}
	}
	return nil
}

func (c *compiler) node(n ast.Node) node {
	c.nodes++
	if c.nodes > maxNodes {
		return c.refuse(n, "the expression has more than the limit of %d parts", maxNodes)
	}
	switch n := n.(type) {
	case *ast.NilNode, *ast.BoolNode, *ast.IntegerNode, *ast.FloatNode, *ast.StringNode:
		return c.literal(n)
	case *ast.IdentifierNode:
		return c.identifier(n)
	case *ast.PointerNode:
		return c.pointer(n)
	case *ast.ChainNode, *ast.MemberNode, *ast.SliceNode:
		return c.path(n, hasOptional(n))
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.conditional(n)
	case *ast.VariableDeclaratorNode:
		return c.let(n)
	case *ast.ArrayNode:
		return c.list(n)
	case *ast.MapNode:
		return c.object(n)
	case *ast.BuiltinNode:
		return c.call(n, n.Name, n.Arguments)
	case *ast.CallNode:
		if name, ok := n.Callee.(*ast.IdentifierNode); ok {
			return c.call(n, name.Value, n.Arguments)
		}
		return c.refuse(n, "values have no methods: call a function, as in upper(x) or formatDate(t, layout)")
	case *ast.SequenceNode:
		return c.refuse(n, "a semicolon may only follow a let")
	}
	return c.refuse(n, "there are no byte strings: write text, without the b")
}

func (c *compiler) nodesOf(list []ast.Node) []node {
	nodes := make([]node, len(list))
	for i, n := range list {
		nodes[i] = c.node(n)
	}
	return nodes
}

func (c *compiler) literal(n ast.Node) node {
	var value any
	switch n := n.(type) {
	case *ast.BoolNode:
		value = n.Value
	case *ast.StringNode:
		if !utf8.ValidString(n.Value) {
			return c.refuse(n, "the text isn't valid UTF-8")
		}
		value = n.Value
		if key, ok := c.numbers[n.Location().From]; ok {
			value = key // as in {404: "lost"}
		}
	case *ast.IntegerNode, *ast.FloatNode:
		number, err := numberLiteral(c.numbers[n.Location().From])
		if err != nil {
			return c.refuse(n, "%v", err)
		}
		value = number
	}
	return func(*run) any { return value }
}

func (c *compiler) conditional(n *ast.ConditionalNode) node {
	test := c.node(n.Cond)
	then := c.node(n.Exp1)
	otherwise := c.node(n.Exp2)
	return func(r *run) any {
		if r.toBool("a condition", test(r)) {
			return then(r)
		}
		return otherwise(r)
	}
}

func (c *compiler) let(n *ast.VariableDeclaratorNode) node {
	if root, ok := c.names[n.Name]; ok && root.hidden == "" {
		return c.refuse(n, "the name %q is taken: choose another", n.Name)
	}
	value := c.node(n.Value)
	body, slot := c.withLocals(n.Expr, n.Name)
	return func(r *run) any {
		r.locals[slot] = value(r)
		return body(r)
	}
}

// withLocals compiles n with more variables in scope, and returns the slot of the first.
func (c *compiler) withLocals(n ast.Node, variables ...string) (body node, slot int) {
	slot = len(c.locals)
	c.locals = append(c.locals, variables...)
	c.expr.slots = max(c.expr.slots, len(c.locals))
	body = c.node(n)
	c.locals = c.locals[:slot]
	return body, slot
}

func (c *compiler) list(n *ast.ArrayNode) node {
	items := c.nodesOf(n.Nodes)
	return func(r *run) any {
		list := make([]any, len(items))
		for i, item := range items {
			list[i] = item(r)
		}
		return list
	}
}

func (c *compiler) object(n *ast.MapNode) node {
	var keys, values []node
	for _, child := range n.Pairs {
		if pair, ok := child.(*ast.PairNode); ok {
			keys = append(keys, c.node(pair.Key))
			values = append(values, c.node(pair.Value))
		}
	}
	return func(r *run) any {
		r.spend(objectCost)
		object := make(map[string]any, len(keys))
		for i, key := range keys {
			name := r.toText(key(r))
			object[name] = values[i](r)
			if len(object) <= i {
				r.fail("the object has the same key twice")
			}
		}
		return object
	}
}
