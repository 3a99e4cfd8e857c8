package typed

import (
	"math"
	"reflect"
	"unsafe"
)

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
		if !follow || a.IsNil() || b.IsNil() || shared(a.Type()) {
			return false
		}
		c[pair] = true
		return c.sameContents(a, b, true)
	case reflect.Interface:
		return c.same(a.Elem(), b.Elem(), follow && !shared(a.Type()))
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
			alike = c.same(a.Field(i), b.Field(i), follow && deep(a.Type(), a.Type().Field(i)))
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

// closure identifies a function value. Its code pointer is second best, as closures may share one.
func closure(fn reflect.Value) unsafe.Pointer {
	if fn.CanAddr() {
		return *(*unsafe.Pointer)(fn.Addr().UnsafePointer())
	}
	return fn.UnsafePointer()
}
