package typed

import (
	"cmp"
	"reflect"
	"runtime"
	"sync"
	"weak"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// memo remembers each object's decoding as a T for as long as the object lives. Steps that change
// nothing then cost a copy instead of a parse.
type memo[T any] struct {
	decoded sync.Map // weak.Pointer[document.Object] to *T
}

var memos sync.Map // reflect.Type to *memo[T], which is nil if a clone of a T isn't private

func memoOf[T any]() *memo[T] {
	t := reflect.TypeFor[T]()
	known, ok := memos.Load(t)
	if !ok {
		var fresh *memo[T]
		if separable(t, false, map[reflect.Type]bool{}) {
			fresh = new(memo[T])
		}
		known, _ = memos.LoadOrStore(t, fresh)
	}
	m, _ := known.(*memo[T])
	return m
}

// recall returns the decoding of object, which nobody may change.
func (m *memo[T]) recall(object *document.Object) (*T, error) {
	key := weak.Make(object)
	if known, ok := m.decoded.Load(key); ok {
		data, _ := known.(*T)
		return data, nil
	}
	data := new(T)
	if err := unmarshal(object, data); err != nil {
		return nil, err
	}
	if _, raced := m.decoded.LoadOrStore(key, data); !raced {
		runtime.AddCleanup(object, m.forget, key)
	}
	return data, nil
}

func (m *memo[T]) forget(key weak.Pointer[document.Object]) { m.decoded.Delete(key) }

// decodingOf returns a stored value as a T, and whether others have that T too.
func decodingOf[T any](value statemachine.Value) (data *T, shared bool, err error) {
	if object, ok := value.(*document.Object); ok {
		if m := memoOf[T](); m != nil {
			data, err = m.recall(object)
			return data, true, err
		}
	}
	data = new(T)
	return data, false, unmarshal(value, data)
}

// copyOf returns a private decoding of a stored value.
func copyOf[T any](value statemachine.Value) (*T, error) {
	data, shared, err := decodingOf[T](value)
	if shared && err == nil {
		data = clone(data, nil)
	}
	return data, err
}

// storedDraft is a handler's copy of stored data.
type storedDraft[T any] struct {
	unrecorded
	origin     statemachine.Value
	base, mine *T
	// before and after are the JSON of base and mine, or nil if the two are equal.
	before, after []byte
}

func (d *storedDraft[T]) Open() (_ *T, err error) {
	if d.base, _, err = decodingOf[T](d.origin); err != nil {
		return nil, err
	}
	if memoOf[T]() != nil {
		d.mine = clone(d.base, nil)
		return d.mine, nil
	}
	d.mine, err = copyOf[T](d.origin)
	return d.mine, err
}

func (d *storedDraft[T]) Close() (err error) {
	if reflect.DeepEqual(d.base, d.mine) {
		return nil
	}
	if d.after, err = marshal(d.mine); err != nil {
		return err
	}
	d.before, err = marshal(d.base)
	return err
}

func (d *storedDraft[T]) Edited() *T { return d.mine }

func (d *storedDraft[T]) MergeInto(current statemachine.Value) (statemachine.Value, error) {
	if d.after == nil {
		return current, nil
	}
	origin, wasObject := d.origin.(*document.Object)
	object, isObject := current.(*document.Object)
	if wasObject && isObject {
		return mergeObjects("", origin, objectOf(d.before), objectOf(d.after), object)
	}
	originText, originErr := statemachine.Held{Value: d.origin}.MarshalJSON()
	currentText, currentErr := statemachine.Held{Value: current}.MarshalJSON()
	if err := cmp.Or(originErr, currentErr); err != nil {
		return nil, err
	}
	return versions{origin: originText, base: d.before, mine: d.after, current: currentText}.merge("")
}
