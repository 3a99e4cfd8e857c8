package document

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"

	"github.com/pawlflow/pawl/statemachine"
)

// Diff compares top-level fields. Changed has the new value of each that differs, or null if it was
// removed, and was has the old value of each that had one. Both are nil if nothing differs.
// Spacing, escapes and the order of keys make no difference; a number's text does.
func Diff(before, after *Object) (changed, was map[string]json.RawMessage) {
	if identical(before, after) {
		return nil, nil
	}
	for old, latest := range pairs(before.list(), after.list()) {
		if same(old, latest) {
			continue
		}
		if changed == nil {
			changed, was = map[string]json.RawMessage{}, map[string]json.RawMessage{}
		}
		if old != nil {
			changed[old.name], was[old.name] = json.RawMessage("null"), old.raw
		}
		if latest != nil {
			changed[latest.name] = latest.raw
		}
	}
	return changed, was
}

// Conflict is the error of a [Merge] in which both sides wrote one field.
type Conflict struct {
	Field string // its path, as in order.total
}

// Error names the field.
func (c *Conflict) Error() string {
	return fmt.Sprintf("two branches wrote the field %q at once: give each a field of its own", c.Field)
}

// Unwrap returns a [statemachine.Error] with [statemachine.CodeConflict].
func (c *Conflict) Unwrap() error {
	return &statemachine.Error{Code: statemachine.CodeConflict, Message: c.Error()}
}

// Merge applies to current the changes that lead from base to mine. Objects are merged field by
// field, at any depth. Any other field that both sides changed is a [Conflict], unless they agree
// on a value that can't be a tally: two branches that each take 10 from a balance of 100 agree on
// 90, and are both wrong.
func Merge(base, mine, current *Object) (*Object, error) {
	switch {
	case identical(base, current):
		return mine, nil
	case identical(base, mine):
		return current, nil
	}
	fields, conflict := merged(base, mine, current)
	if conflict != nil {
		return nil, conflict
	}
	return build(fields)
}

func merged(base, mine, current *Object) ([]*field, *Conflict) {
	fields := make([]*field, 0, len(current.list()))
	for ours, theirs := range pairs(mine.list(), current.list()) {
		f, conflict := mergedField(base.find(cmp.Or(ours, theirs).name), ours, theirs)
		if conflict != nil {
			return nil, conflict
		}
		if f != nil {
			fields = append(fields, f)
		}
	}
	return fields, nil
}

func mergedField(old, ours, theirs *field) (*field, *Conflict) {
	switch {
	case same(old, ours):
		return theirs, nil
	case same(old, theirs):
		return ours, nil
	}
	name := cmp.Or(ours, theirs).name
	if mine, current := ours.object(), theirs.object(); mine != nil && current != nil {
		fields, conflict := merged(cmp.Or(old.object(), empty), mine, current)
		if conflict != nil {
			return nil, &Conflict{Field: name + "." + conflict.Field}
		}
		return &field{name: name, raw: join(fields)}, nil
	}
	if same(ours, theirs) && !mayBeTally(old, ours) {
		return theirs, nil
	}
	return nil, &Conflict{Field: name}
}

var (
	tally     = regexp.MustCompile(`^(\[|-?\d|"-?\d+(\.\d+)?"$)`)
	zeroTally = regexp.MustCompile(`^(\[\s*\]|"?0(\.0+)?"?)$`)
)

// mayBeTally reports whether written could have been worked out from old: it is a number, an amount
// in text or a list, and not just the zero that a Go struct gives to a field that was absent.
func mayBeTally(old, written *field) bool {
	return tally.Match(written.raw) && (!old.blank() || !zeroTally.Match(written.raw))
}

// identical is a quick test that two objects are equal. It may miss that they are.
func identical(a, b *Object) bool {
	return a == b || (!a.fromFields && !b.fromFields && bytes.Equal(a.text, b.text))
}

// same reports whether two fields, either of which may be absent, hold the same value.
func same(a, b *field) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case a == b || bytes.Equal(a.raw, b.raw):
		return true
	case a.raw[0] != b.raw[0]:
		return false
	case a.raw[0] == '"':
		return bytes.Equal(unquote(a.raw), unquote(b.raw))
	}
	return (a.raw[0] == '{' || a.raw[0] == '[') && reflect.DeepEqual(a.value(), b.value())
}
