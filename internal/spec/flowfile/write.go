package flowfile

import (
	"slices"
	"strings"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/internal/spec/yamldoc"
	"github.com/pawlflow/pawl/statemachine"
)

// writer writes a step's result.
type writer = func(*statemachine.Env, statemachine.Value) error

// fields compiles a map of data fields to their values.
func (p *parser) fields(n *yamldoc.Node, sc scope) *value {
	if len(n.Entries()) == 0 {
		n.Problem("there are no fields to write: give a map of them, as in {paid: true}")
	}
	for _, field := range n.Entries() {
		checkPath(field.Key)
	}
	checkOverlaps(n.Entries())
	v := p.value(n, sc)
	v.nested = slices.ContainsFunc(v.keys, isPath)
	for i, field := range n.Entries() {
		p.usage.assignments = append(p.usage.assignments, assignment{field, v.members[i]})
	}
	return v
}

// with returns base with the fields that v gives, all computed before any is written.
func (v *value) with(w *view, base statemachine.Value) (*document.Object, error) {
	fields, err := v.fieldsToWrite(w)
	if err == nil && v.nested {
		fields, err = v.nest(w, fields)
	}
	if err != nil {
		return nil, err
	}
	object, err := document.Of(base)
	if err == nil {
		object, err = object.With(fields)
	}
	return object, withPosition(v.at, err)
}

// fieldsToWrite evaluates a map of fields. It leaves a list that is appended to unjoined, so that it needn't be copied.
func (v *value) fieldsToWrite(w *view) (map[string]any, error) {
	if v.fixed || v.template != nil {
		return v.object(w)
	}
	assembled, err := v.assemble(func(_ int, member *value) (any, error) {
		if member.fixed || member.template == nil || member.template.Whole() == nil {
			return member.eval(w)
		}
		result, err := member.template.Whole().EvalUnjoined(w)
		return result, withPosition(member.at, err)
	})
	fields, _ := assembled.(map[string]any)
	return fields, err
}

// result compiles a step's result. Inside a loop, it writes the fields that are private to the item.
func (p *parser) result(s stepSource) writer {
	n := s.node.Get("result")
	sc := s.scope.withResult()
	var v *value
	switch {
	case !n.Want("a field's name, or a map of fields to values", yamldoc.Text, yamldoc.Map):
		return nil
	case n.Is(yamldoc.Map):
		v = p.fields(n, sc)
	case strings.Contains(n.Text(), "${"):
		n.Problem(`say which field takes the value: write "FIELD: ${…}" on a line of its own under "result"`)
	default:
		checkPath(n)
		v = &value{at: n.At, nested: isPath(n.Text()), keys: []string{n.Text()}, members: []*value{p.bareExpression(n, rootResult, sc)}}
	}
	c := p.loadTimeValues
	private := len(sc.items) > 0
	switch {
	case v == nil:
	case private:
		p.usage.private = append(p.usage.private, v.writtenFields()...)
	default:
		p.usage.writes = append(p.usage.writes, v.writtenFields()...)
	}
	if v != nil {
		sc.reads.add(v.expressions()...)
	}
	return func(env *statemachine.Env, result statemachine.Value) error {
		if err := sc.reads.check(result); err != nil {
			return err
		}
		target := &env.Data
		if private {
			target = &env.Item.Fields
		}
		object, err := v.with(c.view(env, result), *target)
		if err == nil {
			*target = object
		}
		return err
	}
}

// dropPrivateFields drops those names from the private fields of the enclosing items, which would otherwise go on hiding
// what a set has written. It changes nothing unless it succeeds.
func dropPrivateFields(item *statemachine.Item, names []string) error {
	if item == nil {
		return nil
	}
	kept, err := without(item.Fields, names)
	if err == nil {
		err = dropPrivateFields(item.Outer, names)
	}
	if err == nil {
		item.Fields = kept
	}
	return err
}

func without(fields statemachine.Value, names []string) (statemachine.Value, error) {
	object, err := document.Of(fields)
	if err != nil {
		return nil, err
	}
	removals := map[string]any{}
	for _, name := range names {
		if _, has := object.Raw(name); has {
			removals[name] = nil
		}
	}
	if len(removals) == 0 {
		return fields, nil
	}
	patch, err := document.Encode(removals)
	if err != nil {
		return nil, err
	}
	return object.Patch(patch)
}
