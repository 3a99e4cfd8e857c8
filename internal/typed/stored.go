package typed

import (
	"cmp"
	"reflect"
	"sync"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

var separables sync.Map // reflect.Type to bool

// clonable reports whether a clone of a T shares nothing with it. Steps that change nothing then cost a
// copy of the last decoding, instead of a parse.
func clonable[T any]() bool {
	t := reflect.TypeFor[T]()
	known, ok := separables.Load(t)
	if !ok {
		known = separable(t, false, map[reflect.Type]bool{})
		separables.Store(t, known)
	}
	return known == true
}

// decodingOf returns a stored value as a T, and whether others have that T too.
func decodingOf[T any](value statemachine.Value) (data *T, shared bool, err error) {
	if object, ok := value.(*document.Object); ok && clonable[T]() {
		data, err = document.Decoding(object, func(data *T) error { return unmarshal(object, data) })
		return data, true, err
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
	if clonable[T]() {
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
