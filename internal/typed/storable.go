package typed

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"runtime"
	"strings"
)

// Storable reports why a T wouldn't come back whole from its JSON, and names the field.
func Storable[T any]() error {
	t := reflect.TypeFor[T]()
	if err := (typeCheck{}).check(t, ""); err != nil {
		return fmt.Errorf("a %s wouldn't survive being stored: %w", t, err)
	}
	return nil
}

// StorableData is [Storable] for an instance's data, which must be a JSON object too.
func StorableData[T any]() error {
	if t := reflect.TypeFor[T](); t.Kind() != reflect.Struct && t.Kind() != reflect.Map {
		return fmt.Errorf("a flow's data is stored as a JSON object, which a %s isn't: use a struct or a map", t)
	}
	return Storable[T]()
}

func marshals(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func unmarshals(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[json.Unmarshaler]()) || t.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// typeCheck holds the types that have been met, since one may contain itself.
type typeCheck map[reflect.Type]bool

func (c typeCheck) check(t reflect.Type, path string) error {
	if c[t] {
		return nil
	}
	c[t] = true
	switch pointer := reflect.PointerTo(t); {
	case marshals(pointer) != unmarshals(pointer):
		return fmt.Errorf("%s is a %s, which has a method to marshal it or to unmarshal it, and needs both", describe(path), t)
	case marshals(pointer):
		return checkPromotion(t, path)
	}
	switch t.Kind() { //nolint:exhaustive // The rest are strings, numbers and booleans.
	case reflect.Chan, reflect.Func, reflect.UnsafePointer, reflect.Complex64, reflect.Complex128:
		return fmt.Errorf("%s is a %s, which JSON can't hold", describe(path), t)
	case reflect.Interface:
		if t.NumMethod() > 0 {
			return fmt.Errorf("%s is the interface %s, whose concrete type would be lost", describe(path), t)
		}
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return c.check(t.Elem(), path)
	case reflect.Map:
		return cmp.Or(checkMap(t, path), c.check(t.Elem(), path))
	case reflect.Struct:
		return c.checkFields(t, path, map[string]string{})
	}
	return nil
}

func checkMap(t reflect.Type, path string) error {
	key := reflect.Zero(t.Key())
	plain := key.Kind() == reflect.String || key.CanInt() || key.CanUint()
	writes := t.Key().Implements(reflect.TypeFor[encoding.TextMarshaler]())
	reads := reflect.PointerTo(t.Key()).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
	switch {
	case writes != reads || (!plain && !writes):
		return fmt.Errorf("%s has keys of the type %s: use strings, integers or a type that marshals to and from text", describe(path), t.Key())
	case marshals(reflect.PointerTo(t.Elem())) && !marshals(t.Elem()):
		return fmt.Errorf("%s holds values of the type %s, which marshal only through a pointer: hold pointers", describe(path), t.Elem())
	}
	return nil
}

// checkFields checks a struct, and those embedded in it. names holds the field that has each JSON name.
func (c typeCheck) checkFields(t reflect.Type, path string, names map[string]string) error {
	for field := range t.Fields() {
		at, tag := join(path, field.Name), field.Tag.Get("json")
		name, _, _ := strings.Cut(tag, ",")
		inner := field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		inlined := field.Anonymous && name == "" && inner.Kind() == reflect.Struct
		if name = cmp.Or(name, field.Name); inlined {
			name = "," + inner.String() // No JSON name holds a comma. This ends a struct that embeds itself.
		}

		var err error
		switch {
		case field.Name == "_" || (field.Type.Size() == 0 && !field.IsExported()):
			continue
		case !visible(field):
			err = fmt.Errorf("the field %s is unexported: export it", at)
		case tag == "-":
			err = fmt.Errorf(`the field %s is tagged json:"-": drop the tag, or keep the value outside the data`, at)
		case names[name] != "":
			err = fmt.Errorf("the fields %s and %s have the same name in JSON: rename one", names[name], at)
		case inlined:
			names[name] = at
			err = c.checkFields(inner, at, names)
		default:
			names[name] = at
			err = c.check(field.Type, at)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// checkPromotion refuses a struct that has its marshaler only from a field that it embeds, such as a
// time.Time, since that marshaler leaves the other fields out.
func checkPromotion(t reflect.Type, path string) error {
	if t.Kind() != reflect.Struct || t.NumField() < 2 || declaresMarshaler(t) || declaresMarshaler(reflect.PointerTo(t)) {
		return nil
	}
	for field := range t.Fields() {
		if field.Anonymous && (marshals(field.Type) || marshals(reflect.PointerTo(field.Type))) {
			return fmt.Errorf("the field %s is embedded, and its marshaler would leave out the fields beside it: give it a name",
				join(path, field.Name))
		}
	}
	return nil
}

// declaresMarshaler tells a written method from a promoted one, which the compiler generates.
func declaresMarshaler(t reflect.Type) bool {
	written := func(method reflect.Method, found bool) bool {
		if !found {
			return false
		}
		entry := method.Func.Pointer()
		file, _ := runtime.FuncForPC(entry).FileLine(entry)
		return file != "<autogenerated>"
	}
	return written(t.MethodByName("MarshalJSON")) || written(t.MethodByName("MarshalText"))
}
