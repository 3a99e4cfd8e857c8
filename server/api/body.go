package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/pawlflow/pawl/statemachine"
)

// bodyDecoder decodes a JSON object into one type of struct, more strictly than encoding/json does: names match
// exactly, and none is unknown, repeated or missing. A [json.RawMessage] gets its part of the body as it is.
type bodyDecoder struct {
	fields []field
}

type field struct {
	name     string
	index    []int
	required bool
	inner    *bodyDecoder // of a field that is an object itself
}

func decoderFor(t reflect.Type) *bodyDecoder {
	f := new(bodyDecoder)
	for _, sf := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(sf.Tag.Get("json"), ",")
		if name == "" {
			continue
		}
		field := field{name: name, index: sf.Index, required: options == ""}
		if sf.Type.Kind() == reflect.Struct && sf.Type != reflect.TypeFor[time.Time]() {
			field.inner = decoderFor(sf.Type)
		}
		if sf.Type.Kind() == reflect.Pointer && sf.Type.Elem().Kind() == reflect.Struct && sf.Type.Elem() != reflect.TypeFor[time.Time]() {
			field.inner = decoderFor(sf.Type.Elem())
		}
		f.fields = append(f.fields, field)
	}
	return f
}

func (f *bodyDecoder) required() bool {
	return slices.ContainsFunc(f.fields, func(field field) bool { return field.required })
}

// decode reads a body. A blank one is the empty object.
func (f *bodyDecoder) decode(text []byte, into reflect.Value) error {
	text = bytes.TrimLeft(bytes.TrimPrefix(text, []byte("\uFEFF")), jsonSpace)
	if len(text) == 0 {
		text = []byte("{}")
	}
	return f.fill(text, into, "")
}

// fill reads an object whose fields' names, in errors, begin with path.
func (f *bodyDecoder) fill(text []byte, into reflect.Value, path string) error {
	seen := make([]bool, len(f.fields))
	err := members(text, func(name string, value []byte) error {
		i := slices.IndexFunc(f.fields, func(field field) bool { return field.name == name })
		if i < 0 {
			return f.unknown(path, name)
		}
		if seen[i] {
			return invalid("the field %q is given twice", path+name)
		}
		seen[i] = true
		return f.fields[i].set(value, into.FieldByIndex(f.fields[i].index), path+name)
	})
	for i, field := range f.fields {
		if err == nil && field.required && !seen[i] {
			return invalid("the field %q is missing", path+field.name)
		}
	}
	return err
}

func (f *bodyDecoder) unknown(path, name string) error {
	names := make([]string, len(f.fields))
	for i, field := range f.fields {
		names[i] = field.name
	}
	return invalid("unknown field %q%s: the fields are %s",
		path+statemachine.Clean(name, statemachine.MaxNameBytes), statemachine.Suggest(name, names), strings.Join(names, ", "))
}

func (f *field) set(value []byte, into reflect.Value, name string) error {
	switch {
	case into.Type() == reflect.TypeFor[json.RawMessage]():
		into.SetBytes(value)
		return nil
	case into.Type() == reflect.TypeFor[[]finishItemText]() && value[0] == '[':
		return json.Unmarshal(value, into.Addr().Interface()) // Each item is checked by itself.
	case f.inner != nil && into.Kind() == reflect.Pointer && string(value) == "null":
		return nil
	case f.inner != nil && into.Kind() == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return f.set(value, into.Elem(), name)
	case f.inner != nil && value[0] == '{':
		return f.inner.fill(value, into, name+".")
	case f.inner != nil:
		return invalid("the field %q must be an object", name)
	}
	err := json.Unmarshal(value, into.Addr().Interface())
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return invalid("the field %q must be %s", name, kindName(mismatch.Type))
	}
	switch {
	case err != nil && into.Type() == reflect.TypeFor[time.Time]():
		return invalid("the field %q must be a time with a zone, such as 2030-01-31T09:00:00Z", name)
	case err != nil:
		return invalid("the field %q: %s", name, statemachine.Clean(err.Error(), statemachine.MaxMessageBytes))
	case !jsontext.Value(value).IsValid(): // encoding/json has put U+FFFD there, which would make two business ids one.
		return invalid("the field %q isn't valid UTF-8, or holds half of a surrogate pair", name)
	}
	return nil
}

func kindName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.Int, reflect.Int64:
		return "a whole number"
	case reflect.Float64:
		return "a number"
	case reflect.Slice:
		return "a list"
	default:
		return "a string"
	}
}

const jsonSpace = " \t\r\n"

var errNotObject = huma.Error400BadRequest(`the body isn't one valid JSON object, such as {"name": "value"}`)

// decoders are kept because a worker's answers need one each.
var decoders = sync.Pool{New: func() any { return new(jsontext.Decoder) }}

// members calls visit for each member of a JSON object, with its part of text. It checks only the syntax: whoever
// takes a value can say better what is wrong with its names and strings.
func members(text []byte, visit func(name string, value []byte) error) error {
	in, _ := decoders.Get().(*jsontext.Decoder)
	defer func() {
		in.Reset(new(bytes.Buffer)) // It mustn't keep the body alive.
		decoders.Put(in)
	}()
	in.Reset(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if open, err := in.ReadToken(); err != nil || open.Kind() != '{' {
		return errNotObject
	}
	for {
		token, err := in.ReadToken()
		if err != nil {
			return errNotObject
		}
		if token.Kind() == '}' {
			break
		}
		name := token.String()
		kind := in.PeekKind()
		value, err := in.ReadValue()
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && name == "data" && kind != 0 && kind != '}' {
			return invalid("the data isn't valid JSON, at byte %d of the body: %v", syntax.ByteOffset+1, syntax.Err)
		} else if err != nil {
			return errNotObject
		}
		end := int(in.InputOffset()) // The decoder keeps value only until its next read.
		if err := visit(name, text[end-len(value):end]); err != nil {
			return err
		}
	}
	if len(bytes.TrimLeft(text[in.InputOffset():], jsonSpace)) > 0 {
		return errNotObject
	}
	return nil
}
