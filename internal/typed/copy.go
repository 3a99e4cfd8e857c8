package typed

import (
	"reflect"
	"sync"
	"time"
	"unsafe"

	"github.com/shopspring/decimal"
)

// reference identifies what a pointer, map or slice refers to.
type reference struct {
	address unsafe.Pointer
	length  int
	of      reflect.Type
}

// refers reports whether v is a pointer, map or slice that leads somewhere.
func refers(v reflect.Value) bool {
	kind := v.Kind()
	return (kind == reflect.Pointer || kind == reflect.Map || kind == reflect.Slice) && !v.IsNil()
}

func referenceOf(v reflect.Value) reference {
	r := reference{address: v.UnsafePointer(), of: v.Type()}
	if v.Kind() == reflect.Slice {
		r.length = v.Len()
	}
	return r
}

// copies holds the copy that was made of each thing, which keeps cycles and shared parts as they were.
// Nil will do for a tree.
type copies map[reference]reflect.Value

// clone returns a deep copy of *data, and notes in made what it copied.
func clone[T any](data *T, made copies) *T {
	copied := new(*data)
	if made != nil {
		made[referenceOf(reflect.ValueOf(data))] = reflect.ValueOf(copied)
	}
	if detach := detacherOf(reflect.TypeFor[T]()); detach != nil {
		detach(reflect.ValueOf(copied).Elem(), made)
	}
	return copied
}

// detacher turns an addressable shallow copy into a deep one. A type that needs no such work has nil.
type detacher func(v reflect.Value, made copies)

var detachers sync.Map // by reflect.Type

func detacherOf(t reflect.Type) detacher {
	known, ok := detachers.Load(t)
	if !ok {
		known, _ = detachers.LoadOrStore(t, newDetacher(t))
	}
	detach, _ := known.(detacher)
	return detach
}

func newDetacher(t reflect.Type) detacher {
	if shared(t) {
		return nil
	}
	switch t.Kind() { //nolint:exhaustive // The rest are copied by assignment.
	case reflect.Pointer, reflect.Slice, reflect.Map:
		// Resolved late, since a type may contain itself.
		inner := sync.OnceValue(func() detacher { return detacherOf(t.Elem()) })
		return func(v reflect.Value, made copies) { detachReference(v, inner(), made) }
	case reflect.Interface:
		return func(v reflect.Value, made copies) {
			if !v.IsNil() {
				v.Set(detached(v.Elem(), detacherOf(v.Elem().Type()), made))
			}
		}
	case reflect.Array:
		if inner := detacherOf(t.Elem()); inner != nil {
			return func(v reflect.Value, made copies) { detachElements(v, inner, made) }
		}
	case reflect.Struct:
		return structDetacher(t)
	}
	return nil
}

func structDetacher(t reflect.Type) detacher {
	var indexes []int
	var inner []detacher
	for field := range t.Fields() {
		if detach := detacherOf(field.Type); detach != nil && deep(t, field) {
			indexes, inner = append(indexes, field.Index[0]), append(inner, detach)
		}
	}
	if len(indexes) == 0 {
		return nil
	}
	return func(v reflect.Value, made copies) {
		for i, detach := range inner {
			detach(fieldOf(v, indexes[i]), made)
		}
	}
}

func detachReference(v reflect.Value, inner detacher, made copies) {
	if v.IsNil() {
		return
	}
	original := referenceOf(v)
	if copied, ok := made[original]; ok {
		v.Set(copied)
		return
	}
	var copied reflect.Value
	note := func(fresh reflect.Value) {
		if copied = fresh; made != nil {
			made[original] = fresh
		}
	}
	switch v.Kind() { //nolint:exhaustive // Only these refer.
	case reflect.Pointer:
		note(reflect.New(v.Type().Elem()).Convert(v.Type()))
		copied.Elem().Set(v.Elem())
		if inner != nil {
			inner(copied.Elem(), made)
		}
	case reflect.Slice:
		note(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		reflect.Copy(copied, v)
		detachElements(copied, inner, made)
	case reflect.Map:
		note(reflect.MakeMapWithSize(v.Type(), v.Len()))
		for entry := v.MapRange(); entry.Next(); {
			copied.SetMapIndex(entry.Key(), detached(entry.Value(), inner, made))
		}
	}
	v.Set(copied)
}

func detachElements(v reflect.Value, inner detacher, made copies) {
	for i := 0; inner != nil && i < v.Len(); i++ {
		inner(v.Index(i), made)
	}
}

// detached returns a deep copy of v, which needn't be addressable.
func detached(v reflect.Value, detach detacher, made copies) reflect.Value {
	if detach != nil {
		v = addressable(v)
		detach(v, made)
	}
	return v
}

// addressable returns a shallow copy of v that can be set.
func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}

// fieldOf returns a field of an addressable struct, settable even if it is unexported.
func fieldOf(v reflect.Value, i int) reflect.Value {
	field := v.Field(i)
	if field.CanSet() {
		return field
	}
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}

// visible reports whether other packages can reach the field, or the fields that it brings along.
func visible(field reflect.StructField) bool {
	return field.IsExported() || (field.Anonymous && field.Type.Kind() == reflect.Struct)
}

// deep reports whether a copy of owner goes into that field. Big numbers hide their digits, and yet
// change them in place.
func deep(owner reflect.Type, field reflect.StructField) bool {
	return visible(field) || owner.PkgPath() == "math/big"
}

// opaque reports whether t is a struct that shows no field.
func opaque(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	for field := range t.Fields() {
		if visible(field) {
			return false
		}
	}
	return true
}

// scalar reports whether t is a struct that stands for one value, such as a time or a decimal.
func scalar(t reflect.Type) bool { return opaque(t) && marshals(reflect.PointerTo(t)) }

// shared reports whether values of t mean something by their identity, so that a copy would be wrong:
// errors, and pointers to such things as a connection pool or a cache.
func shared(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		return holdsLock(t.Elem()) || (opaque(t.Elem()) && !scalar(t.Elem()))
	}
	return t == reflect.TypeFor[error]()
}

func holdsLock(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	for field := range t.Fields() {
		if holdsLock(field.Type) {
			return true
		}
	}
	return reflect.PointerTo(t).Implements(reflect.TypeFor[sync.Locker]())
}

// separable reports whether a clone of a decoded t shares nothing that can change with its original.
// hidden says that t is in a field that clone doesn't go into.
func separable(t reflect.Type, hidden bool, seen map[reflect.Type]bool) bool {
	switch t.Kind() { //nolint:exhaustive // The rest are copied by assignment.
	case reflect.Pointer, reflect.Slice, reflect.Map:
		if hidden || shared(t) {
			return false
		}
		met := seen[t]
		seen[t] = true
		return met || separable(t.Elem(), false, seen)
	case reflect.Interface:
		return !hidden && t.NumMethod() == 0
	case reflect.Array:
		return separable(t.Elem(), hidden, seen)
	case reflect.Struct:
		if t == reflect.TypeFor[time.Time]() || t == reflect.TypeFor[decimal.Decimal]() { // Both are immutable.
			return true
		}
		for field := range t.Fields() {
			if !separable(field.Type, hidden || !deep(t, field), seen) {
				return false
			}
		}
	}
	return true
}
