package nodes

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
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
	quoted  bool             // by the tag option "string"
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
		// It decodes itself, whatever is inside it.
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
				if slices.Contains(options[1:], "string") {
					f.members[name] = &form{goType: inner, nilable: f.members[name].nilable, quoted: true}
				}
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
	if err := f.check("with", fields, false); err != nil {
		return err
	}
	if convert(fields, target) == nil {
		return nil
	}
	// The decoder's own error may name no field, and may quote a secret.
	return cmp.Or(f.check("with", fields, true), fmt.Errorf("with doesn't fit the node's %s", f.goType))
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

// check walks a value. With decoding set it also decodes each part alone, which is slow.
func (f *form) check(path string, value any, decoding bool) error {
	items, isList := value.([]any)
	fields, isObject := value.(map[string]any)
	switch {
	case value == nil && !f.nilable:
		return fmt.Errorf("%s is null, which the node's %s can't hold", path, f.goType)
	case isList && f.element != nil && f.goType.Kind() != reflect.Map:
		return f.checkList(path, items, decoding)
	case isObject && (f.members != nil || (f.element != nil && f.goType.Kind() == reflect.Map)):
		return f.checkObject(path, fields, decoding)
	case decoding && !f.quoted && convert(value, reflect.New(f.goType).Interface()) != nil:
		return fmt.Errorf("%s is %s that doesn't fit the node's %s", path, describe(value), f.goType)
	}
	return nil
}

func (f *form) checkList(path string, items []any, decoding bool) error {
	if f.goType.Kind() == reflect.Array && f.goType.Len() != len(items) {
		return fmt.Errorf("%s has %d items, and the node takes %d", path, len(items), f.goType.Len())
	}
	for i, item := range items {
		if err := f.element.check(path+"["+strconv.Itoa(i)+"]", item, decoding); err != nil {
			return err
		}
	}
	return nil
}

func (f *form) checkObject(path string, fields map[string]any, decoding bool) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		member := cmp.Or(f.element, f.members[name])
		if member == nil {
			return fmt.Errorf("%s has the unknown key %q%s", path, name, statemachine.Suggest(name, slices.Collect(maps.Keys(f.members))))
		}
		if err := member.check(path+"."+name, fields[name], decoding); err != nil {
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
