package nodes

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// form says which values fit a Go type. It refuses what encoding/json would let pass: a null or a
// missing key that turns into a zero amount, or a key in the wrong case.
type form struct {
	goType  reflect.Type
	nilable bool
	custom  bool             // the type decodes itself
	element *form            // of a list or a map
	members map[string]*form // of a struct
	keys    []Param          // of a struct, in order
}

// formOf describes t. known ends the walk of a type that holds itself.
func formOf(t reflect.Type, known map[reflect.Type]*form) *form {
	if f := known[t]; f != nil {
		return f
	}
	kinds := []reflect.Kind{reflect.Pointer, reflect.Map, reflect.Slice, reflect.Interface}
	f := &form{goType: pointee(t), nilable: slices.Contains(kinds, t.Kind())}
	known[t] = f
	t = f.goType
	switch pointer := reflect.PointerTo(t); {
	case pointer.Implements(reflect.TypeFor[json.Unmarshaler]()), pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		f.custom = true
	case t.Kind() == reflect.Struct:
		f.addMembers(known)
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array, t.Kind() == reflect.Map:
		f.element = formOf(t.Elem(), known)
	}
	return f
}

func pointee(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}

// addMembers finds the struct's keys as encoding/json does: level by level, so that an outer field
// hides an embedded one.
func (f *form) addMembers(known map[reflect.Type]*form) {
	f.members, f.keys = map[string]*form{}, []Param{}
	structs := []reflect.Type{f.goType}
	for i := 0; i < len(structs); i++ {
		for member := range structs[i].Fields() {
			tag, inner := member.Tag.Get("json"), pointee(member.Type)
			options := strings.Split(tag, ",")
			name := cmp.Or(options[0], member.Name)
			switch {
			case member.Anonymous && options[0] == "" && inner.Kind() == reflect.Struct:
				if !slices.Contains(structs, inner) {
					structs = append(structs, inner)
				}
			case tag != "-" && member.IsExported() && f.members[name] == nil:
				f.members[name] = formOf(member.Type, known)
				optional := slices.Contains(options[1:], "omitempty") || slices.Contains(options[1:], "omitzero")
				f.keys = append(f.keys, Param{Name: name, Required: !optional && !f.members[name].nilable})
			}
		}
	}
}

func (f *form) params() []Param { return slices.Clone(f.keys) }

// decode fills target, a pointer to the form's type.
func (f *form) decode(fields map[string]any, target any) error {
	if fields == nil {
		fields = map[string]any{}
	}
	if err := f.check("with", fields); err != nil {
		return err
	}
	err := convert(fields, target)
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		// Its own text would quote the value.
		kind, _, _ := strings.Cut(mismatch.Value, " ")
		return fmt.Errorf("%s: the %s doesn't fit the node's %s", strings.TrimSuffix("with."+mismatch.Field, "."), kind, mismatch.Type)
	}
	return fmt.Errorf("with doesn't fit the node's %s: %w", f.goType, err)
}

func convert(value, target any) error {
	text, err := document.Encode(value)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	decoder.DisallowUnknownFields()
	return decoder.Decode(target)
}

func (f *form) check(path string, value any) error {
	if value == nil && !f.nilable {
		return fmt.Errorf("%s is null, which the node's %s can't hold", path, f.goType)
	}
	if f.custom && value != nil {
		// Its error, met in the whole, would name no field and might quote a secret.
		if convert(value, reflect.New(f.goType).Interface()) != nil {
			return fmt.Errorf("%s isn't a valid %s", path, f.goType)
		}
		return nil
	}
	switch value := value.(type) {
	case []any:
		return f.checkList(path, value)
	case map[string]any:
		return f.checkObject(path, value)
	}
	return nil
}

func (f *form) checkList(path string, items []any) error {
	if f.element == nil {
		return nil
	}
	if f.goType.Kind() == reflect.Array && f.goType.Len() != len(items) {
		return fmt.Errorf("%s has %d items, and the node takes %d", path, len(items), f.goType.Len())
	}
	for i, item := range items {
		if err := f.element.check(path+"["+strconv.Itoa(i)+"]", item); err != nil {
			return err
		}
	}
	return nil
}

func (f *form) checkObject(path string, fields map[string]any) error {
	if f.element == nil && f.members == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		member := cmp.Or(f.element, f.members[name])
		if member == nil {
			return fmt.Errorf("%s has the unknown key %q%s", path, name, statemachine.Suggest(name, slices.Collect(maps.Keys(f.members))))
		}
		if err := member.check(path+"."+name, fields[name]); err != nil {
			return err
		}
	}
	for _, key := range f.keys {
		if _, given := fields[key.Name]; key.Required && !given {
			return fmt.Errorf("%s.%s is missing", path, key.Name)
		}
	}
	return nil
}
