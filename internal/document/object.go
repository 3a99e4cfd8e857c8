package document

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/pawlflow/pawl/statemachine"
)

// Object is an immutable JSON object, safe for concurrent use. The text and the values that it
// returns are shared, so callers must not change them.
type Object struct {
	fields []*field // sorted by name

	joining sync.Once
	text    []byte // made when it is first asked for

	decoding atomic.Pointer[any] // see [Decoding]
}

// Decoding returns o as decode reads it into a T, and remembers that for as long as o lives or until it
// is asked for as another type. The T is shared, so nobody may change it.
//
// A large field from [Object.Split] is remembered through all the versions that leave it alone.
func Decoding[T any](o *Object, decode func() (*T, error)) (*T, error) {
	memory := &o.decoding
	if len(o.fields) == 1 {
		memory = &o.fields[0].decoding
	}
	if known := memory.Load(); known != nil {
		if data, ok := (*known).(*T); ok {
			return data, nil
		}
	}
	data, err := decode()
	if err != nil {
		return nil, err
	}
	memory.Store(new(any(data)))
	return data, nil
}

// field is shared by all the versions of an object in which it is unchanged.
type field struct {
	name     string
	text     json.RawMessage     // Read it through raw.
	unloaded *unloadedText       // nil if the text is loaded
	grown    *grownList          // in place of text, for a list that was appended to
	decoded  atomic.Pointer[any] // in the value model
	decoding atomic.Pointer[any] // of the object that has only this field
}

var (
	empty         = new(Object)
	byteOrderMark = []byte("\xef\xbb\xbf")
)

// Parse reads text that comes from outside: one object in valid UTF-8, within the limits, with no
// key repeated. Blank text is the empty object. Parse keeps a copy, without the spacing.
func Parse(text []byte) (*Object, error) {
	text = bytes.TrimPrefix(text, byteOrderMark)
	if err := checkText(text); err != nil {
		return nil, err
	}
	fields, err := appendFields(make([]*field, 0, 8), bytes.Clone(text), unique, MaxDepth)
	if err != nil {
		return nil, err
	}
	for _, f := range fields {
		if isContainer(f.raw()) && bytes.ContainsAny(f.raw(), space) {
			_ = (*jsontext.Value)(&f.text).Compact() // It is valid.
		}
	}
	return &Object{fields: sortFields(fields)}, nil
}

// Of returns v itself if it is an object, and otherwise parses its JSON. Nil and null are the empty
// object.
func Of(v statemachine.Value) (*Object, error) {
	switch v := v.(type) {
	case nil:
		return empty, nil
	case *Object:
		if v == nil {
			return empty, nil
		}
		return v, nil
	}
	text, err := v.MarshalJSON()
	if err != nil {
		return nil, err
	}
	if string(text) == "null" {
		return empty, nil
	}
	return Parse(text)
}

// ParseStored joins stored objects into one, in which a later text's field replaces an earlier one's.
// It checks only their syntax, since a person may have edited the row, and it keeps the slices.
// An empty text adds nothing.
func ParseStored(texts ...[]byte) (_ *Object, err error) {
	fields := make([]*field, 0, 8)
	for _, text := range texts {
		if fields, err = appendFields(fields, text, lax, anyDepth); err != nil {
			return nil, err
		}
	}
	return &Object{fields: sortFields(fields)}, nil
}

// MarshalJSON returns the object's text, with its fields in order. It never fails.
func (o *Object) MarshalJSON() ([]byte, error) {
	o.joining.Do(func() { o.text = join(o.fields) })
	return o.text, nil
}

// All yields the top-level fields, in the order of their names. A field that [Object.With] or
// [Object.Patch] leaves alone keeps its backing array.
func (o *Object) All() iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		for _, f := range o.fields {
			if !yield(f.name, f.raw()) {
				return
			}
		}
	}
}

// Names returns the names of the top-level fields, in order.
func (o *Object) Names() []string {
	names := make([]string, len(o.fields))
	for i, f := range o.fields {
		names[i] = f.name
	}
	return names
}

// Raw returns the JSON of a field, and whether it is there.
func (o *Object) Raw(name string) (json.RawMessage, bool) {
	if f := o.find(name); f != nil {
		return f.raw(), true
	}
	return nil, false
}

// Size returns the length of a field's JSON, or zero if it isn't there.
func (o *Object) Size(name string) int {
	if f := o.find(name); f != nil {
		return f.size()
	}
	return 0
}

// Get returns a field in the value model, and whether it is there. It decodes that field alone, and
// remembers the result.
func (o *Object) Get(name string) (any, bool) {
	if f := o.find(name); f != nil {
		return f.value(), true
	}
	return nil, false
}

// LargeField is the size above which a field is worth storing and decoding apart from the others.
const LargeField = 2048

// Split returns the object without its large fields, and an object for each of those.
func (o *Object) Split() (small *Object, large []*Object) {
	isLarge := func(f *field) bool { return f.size() > LargeField }
	for i, f := range o.fields {
		if isLarge(f) {
			large = append(large, &Object{fields: o.fields[i : i+1]})
		}
	}
	if large == nil {
		return o, nil
	}
	return &Object{fields: slices.DeleteFunc(slices.Clone(o.fields), isLarge)}, large
}

// Rejoin undoes [Object.Split]. Of two fields with one name, the later is kept.
func (o *Object) Rejoin(large []*Object) *Object {
	if len(large) == 0 {
		return o
	}
	fields := slices.Clone(o.fields)
	for _, other := range large {
		fields = append(fields, other.fields...)
	}
	return &Object{fields: sortFields(fields)}
}

func (o *Object) find(name string) *field {
	i, found := slices.BinarySearchFunc(o.fields, name, func(f *field, name string) int { return strings.Compare(f.name, name) })
	if !found {
		return nil
	}
	return o.fields[i]
}

func (f *field) value() any {
	if known := f.decoded.Load(); known != nil {
		return *known
	}
	var value any
	if isContainer(f.raw()) {
		value, _ = decode(f.raw()) // It is valid.
	} else {
		value = scalar(f.raw())
	}
	f.decoded.Store(&value)
	return value
}

// sortFields sorts by name, and keeps the last of the fields that share one.
func sortFields(fields []*field) []*field {
	slices.SortStableFunc(fields, func(a, b *field) int { return strings.Compare(a.name, b.name) })
	kept := fields[:0]
	for i, f := range fields {
		if i+1 == len(fields) || fields[i+1].name != f.name {
			kept = append(kept, f)
		}
	}
	return kept
}

// build makes an object of sorted fields, if it is within the limit.
func build(fields []*field) (*Object, error) {
	if joinedSize(fields) > MaxBytes {
		return nil, tooLarge()
	}
	return &Object{fields: fields}, nil
}

func joinedSize(fields []*field) int {
	size := len("{}") + max(len(fields)-1, 0)
	var room [64]byte
	for _, f := range fields {
		size += len(appendKey(room[:0], f.name)) + f.size()
	}
	return size
}

func join(fields []*field) []byte {
	text := append(make([]byte, 0, joinedSize(fields)), '{')
	for i, f := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendKey(text, f.name), f.raw()...)
	}
	return append(text, '}')
}

func appendKey(text []byte, name string) []byte {
	text, _ = jsontext.AppendQuote(text, name) // Only a damaged row's name isn't UTF-8, and that is mended.
	return append(text, ':')
}
