package document

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
)

// Diff compares top-level fields. Changed has the new value of each that differs, or null if it was
// removed, and was has the old value of each that had one. Both are nil if nothing differs.
// Spacing, escapes and the order of keys make no difference; a number's text does.
func Diff(before, after *Object) (changed, was map[string]json.RawMessage) {
	return DiffAbridged(before, after, math.MaxInt, nil)
}

// DiffAbridged is [Diff], but a value of more than maxBytes is replaced by what note makes of its size.
func DiffAbridged(before, after *Object, maxBytes int, note func(size int) json.RawMessage) (changed, was map[string]json.RawMessage) {
	if before == after {
		return nil, nil
	}
	abridged := func(f *field) json.RawMessage {
		if f.size() > maxBytes {
			return note(f.size())
		}
		return f.raw()
	}
	for old, latest := range pairs(before.fields, after.fields) {
		if same(old, latest) {
			continue
		}
		if changed == nil {
			changed = map[string]json.RawMessage{}
			was = map[string]json.RawMessage{}
		}
		if old != nil {
			changed[old.name] = json.RawMessage("null")
			was[old.name] = abridged(old)
		}
		if latest != nil {
			changed[latest.name] = abridged(latest)
		}
	}
	return changed, was
}

// same reports whether two fields, either of which may be absent, hold the same value.
func same(a, b *field) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case related(a, b):
		return a.size() == b.size()
	case a == b || bytes.Equal(a.raw(), b.raw()):
		return true
	}
	x := a.raw()
	y := b.raw()
	// Two spellings of one string differ in an escape.
	respelt := isContainer(x) || bytes.IndexByte(x, '\\') >= 0 || bytes.IndexByte(y, '\\') >= 0
	return respelt && x[0] == y[0] && reflect.DeepEqual(a.value(), b.value())
}
