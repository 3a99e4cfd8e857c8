package typed

import (
	"math"
	"reflect"
	"sync"
	"time"
	"unsafe"

	"github.com/shopspring/decimal"
)

// clone makes the copy that a handler works on, and same tells whether the handler has changed it. Both stop at
// the same places: unexported fields, and values that mean something by their identity, such as a connection pool.
// The work for each type is planned once, as a deepCopier.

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
	if copyDeep := deepCopierOf(reflect.TypeFor[T]()); copyDeep != nil {
		copyDeep(reflect.ValueOf(copied).Elem(), made)
	}
	return copied
}

// cloneWhole is [clone] for data that may have cycles, where the caller needs no notes.
func cloneWhole[T any](data *T) *T {
	if deepCopierOf(reflect.TypeFor[T]()) == nil {
		return new(*data)
	}
	return clone(data, copies{})
}

// deepCopier turns an addressable shallow copy into a deep one. A type that needs no such work has nil.
type deepCopier func(v reflect.Value, made copies)

var deepCopiers sync.Map // by reflect.Type

func deepCopierOf(t reflect.Type) deepCopier {
	known, ok := deepCopiers.Load(t)
	if !ok {
		known, _ = deepCopiers.LoadOrStore(t, newDeepCopier(t))
	}
	copyDeep, _ := known.(deepCopier)
	return copyDeep
}

func newDeepCopier(t reflect.Type) deepCopier {
	if keepsIdentity(t) {
		return nil
	}
	switch t.Kind() { //nolint:exhaustive // The rest are copied by assignment.
	case reflect.Pointer, reflect.Slice, reflect.Map:
		// Resolved late, since a type may contain itself.
		inner := sync.OnceValue(func() deepCopier { return deepCopierOf(t.Elem()) })
		return func(v reflect.Value, made copies) { copyReference(v, inner(), made) }
	case reflect.Interface:
		return func(v reflect.Value, made copies) {
			if !v.IsNil() {
				v.Set(deepCopy(v.Elem(), deepCopierOf(v.Elem().Type()), made))
			}
		}
	case reflect.Array:
		if inner := deepCopierOf(t.Elem()); inner != nil {
			return func(v reflect.Value, made copies) { copyElements(v, inner, made) }
		}
	case reflect.Struct:
		return structCopier(t)
	}
	return nil
}

func structCopier(t reflect.Type) deepCopier {
	var indexes []int
	var inner []deepCopier
	for field := range t.Fields() {
		if copyDeep := deepCopierOf(field.Type); copyDeep != nil && copiesInto(t, field) {
			indexes = append(indexes, field.Index[0])
			inner = append(inner, copyDeep)
		}
	}
	if len(indexes) == 0 {
		return nil
	}
	return func(v reflect.Value, made copies) {
		for i, copyDeep := range inner {
			copyDeep(fieldOf(v, indexes[i]), made)
		}
	}
}

func copyReference(v reflect.Value, inner deepCopier, made copies) {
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
		copied = fresh
		if made != nil {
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
		copyElements(copied, inner, made)
	case reflect.Map:
		note(reflect.MakeMapWithSize(v.Type(), v.Len()))
		for entry := v.MapRange(); entry.Next(); {
			copied.SetMapIndex(entry.Key(), deepCopy(entry.Value(), inner, made))
		}
	}
	v.Set(copied)
}

func copyElements(v reflect.Value, inner deepCopier, made copies) {
	for i := 0; inner != nil && i < v.Len(); i++ {
		inner(v.Index(i), made)
	}
}

// deepCopy returns a deep copy of v, which needn't be addressable.
func deepCopy(v reflect.Value, copyDeep deepCopier, made copies) reflect.Value {
	if copyDeep != nil {
		v = addressable(v)
		copyDeep(v, made)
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

// copiesInto reports whether a copy of owner goes into that field. Big numbers hide their digits, and yet
// change them in place.
func copiesInto(owner reflect.Type, field reflect.StructField) bool {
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

// keepsIdentity reports whether values of t mean something by their identity, so that a copy would be wrong:
// errors, and pointers to such things as a connection pool or a cache.
func keepsIdentity(t reflect.Type) bool {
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

// clonesFully reports whether a clone of a decoded t shares nothing that can change with its original.
// hidden says that t is in a field that clone doesn't go into.
func clonesFully(t reflect.Type, hidden bool, seen map[reflect.Type]bool) bool {
	switch t.Kind() { //nolint:exhaustive // The rest are copied by assignment.
	case reflect.Pointer, reflect.Slice, reflect.Map:
		if hidden || keepsIdentity(t) {
			return false
		}
		visited := seen[t]
		seen[t] = true
		return visited || clonesFully(t.Elem(), false, seen)
	case reflect.Interface:
		return !hidden && t.NumMethod() == 0
	case reflect.Array:
		return clonesFully(t.Elem(), hidden, seen)
	case reflect.Struct:
		if t == reflect.TypeFor[time.Time]() || t == reflect.TypeFor[decimal.Decimal]() { // Both are immutable.
			return true
		}
		for field := range t.Fields() {
			if !clonesFully(field.Type, hidden || !copiesInto(t, field), seen) {
				return false
			}
		}
	}
	return true
}

// same reports whether one of a and b could be an untouched clone of the other. Unlike
// [reflect.DeepEqual] it holds for functions and NaN, and goes no further than clone does, since what
// lies beyond may be changing.
func same(a, b reflect.Value) bool { return comparison{}.same(a, b, true) }

// comparison holds the pairs under comparison, which ends cycles.
type comparison map[[2]reference]bool

func (c comparison) same(a, b reflect.Value, follow bool) bool {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return !a.IsValid() && !b.IsValid()
	}
	switch a.Kind() { //nolint:exhaustive // The rest are comparable.
	case reflect.Pointer, reflect.Slice, reflect.Map:
		pair := [2]reference{referenceOf(a), referenceOf(b)}
		if pair[0] == pair[1] || c[pair] {
			return true
		}
		if !follow || a.IsNil() || b.IsNil() || keepsIdentity(a.Type()) {
			return false
		}
		c[pair] = true
		return c.sameContents(a, b, true)
	case reflect.Interface:
		return c.same(a.Elem(), b.Elem(), follow && !keepsIdentity(a.Type()))
	case reflect.Array, reflect.Struct:
		return c.sameContents(a, b, follow)
	case reflect.Func:
		return closure(a) == closure(b)
	case reflect.Float32, reflect.Float64:
		return math.Float64bits(a.Float()) == math.Float64bits(b.Float())
	}
	return a.Equal(b)
}

func (c comparison) sameContents(a, b reflect.Value, follow bool) bool {
	alike := true
	switch a.Kind() { //nolint:exhaustive // Only these have contents.
	case reflect.Pointer:
		alike = c.same(a.Elem(), b.Elem(), follow)
	case reflect.Struct:
		for i := 0; alike && i < a.NumField(); i++ {
			alike = c.same(a.Field(i), b.Field(i), follow && copiesInto(a.Type(), a.Type().Field(i)))
		}
	case reflect.Slice, reflect.Array:
		alike = a.Len() == b.Len()
		for i := 0; alike && i < a.Len(); i++ {
			alike = c.same(a.Index(i), b.Index(i), follow)
		}
	case reflect.Map:
		alike = a.Len() == b.Len()
		for entry := a.MapRange(); alike && entry.Next(); {
			alike = c.same(entry.Value(), b.MapIndex(entry.Key()), follow)
		}
	}
	return alike
}

// closure identifies a function value. Its code pointer is only a fallback, since closures may share one.
func closure(fn reflect.Value) unsafe.Pointer {
	if fn.CanAddr() {
		return *(*unsafe.Pointer)(fn.Addr().UnsafePointer())
	}
	return fn.UnsafePointer()
}
