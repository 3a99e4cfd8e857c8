package typed

import (
	"encoding/json"
	"reflect"
	"unsafe"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// A handler in a loop may append to a long slice at each turn. Then only the new elements are encoded and decoded.
// The slice is still copied, since each handler has its own.

// appended is what a handler added at the end of a large field.
type appended[T any] struct {
	key   string
	items json.RawMessage // a list that isn't empty
	// decoding is what the whole field will be decoded as. It has no other member.
	decoding *T
}

// takeAppends returns the changed members that were only appended to, and the others, which are nil only if changed is.
func (d *storedDraft[T]) takeAppends(changed []member) (appends []appended[T], others []member) {
	others = changed[:0]
	for _, m := range changed {
		if a, ok := d.appendedTo(m); ok {
			appends = append(appends, a)
		} else {
			others = append(others, m)
		}
	}
	return appends, others
}

// appendedTo reports false if anything else was done to the member, or is wrong with it. Encoding all of it then says what.
func (d *storedDraft[T]) appendedTo(m member) (appended[T], bool) {
	origin, isObject := d.origin.(*document.Object)
	if !m.list || !isObject {
		return appended[T]{}, false
	}
	base := m.of(d.base)
	edited := m.of(d.edited)
	if !origin.HasLongList(m.key) || !m.extends(edited, base) {
		return appended[T]{}, false
	}
	added := new(T)
	m.of(added).Set(edited.Slice(base.Len(), edited.Len()))
	encoded, err := marshalMembers(added, []member{m})
	if err != nil {
		return appended[T]{}, false
	}
	items, _ := objectOf(encoded).Raw(m.key)
	decoding, err := decode[T](encoded)
	if err != nil || !startsWith(items, '[') {
		return appended[T]{}, false
	}
	list := m.of(decoding)
	list.Set(reflect.AppendSlice(base.Slice3(0, base.Len(), base.Len()), list))
	return appended[T]{key: m.key, items: items, decoding: decoding}, true
}

// extends reports whether the slice longer has all the elements of base, which has some, and then more.
func (m member) extends(longer, base reflect.Value) bool {
	if base.Len() == 0 || longer.Len() <= base.Len() {
		return false
	}
	return m.equal(longer.Slice(0, base.Len()), base)
}

// memoryOf returns the bytes of a slice's elements. Those of a clone are the same, unless it had to go deeper.
func memoryOf(slice reflect.Value) []byte {
	return unsafe.Slice((*byte)(slice.UnsafePointer()), slice.Len()*int(slice.Type().Elem().Size())) //nolint:gosec // The bytes are only read, and are all within the slice.
}

// mergeAppends returns current with the new elements. Origin is what the handler was given.
func mergeAppends[T any](appends []appended[T], origin, current statemachine.Value) (statemachine.Value, error) {
	merged, err := document.Of(current)
	if err != nil {
		return nil, err
	}
	for _, a := range appends {
		if !objectOf(origin).Shares(merged, a.key) {
			return nil, conflict(a.key)
		}
		merged, err = merged.Append(a.key, a.items)
		if err != nil {
			return nil, err
		}
		_, large := merged.Split()
		for _, field := range large {
			if field.Size(a.key) > 0 {
				cacheDecoded(field, a.decoding)
			}
		}
	}
	return merged, nil
}
