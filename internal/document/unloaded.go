package document

import (
	"bytes"
	"encoding/json"
	"slices"
	"sync/atomic"

	"github.com/pawlflow/pawl/statemachine"
)

// An object may lack the text of large fields, so that a long loop needn't read its list again for each item.
// Such a field is carried from version to version like any other. Reading it gives null, and marks it as
// requested: whoever made the object must then throw away all that followed, and try again with the text.

// unloadedText stands for the text of a field that isn't loaded.
type unloadedText struct {
	size      int
	requested atomic.Bool
}

// WithUnloaded returns the object with more fields, of which only the sizes are loaded.
func (o *Object) WithUnloaded(sizes map[string]int) *Object {
	if len(sizes) == 0 {
		return o
	}
	fields := slices.Clone(o.fields)
	for name, size := range sizes {
		fields = append(fields, &field{name: name, text: json.RawMessage("null"), unloaded: &unloadedText{size: size}})
	}
	return &Object{fields: sortFields(fields)}
}

// Requested returns the fields that the object lacks and that have been read, in any version of it.
func (o *Object) Requested() (names []string) {
	for _, f := range o.fields {
		if f.unloaded != nil && f.unloaded.requested.Load() {
			names = append(names, f.name)
		}
	}
	return names
}

// RequireLoaded marks every unloaded field of v as requested, and reports whether all were loaded.
// It must be called on any
// data that is handed on to be read later.
func RequireLoaded(v statemachine.Value) (whole bool) {
	whole = true
	if o, ok := v.(*Object); ok && o != nil {
		for _, f := range o.fields {
			if f.unloaded != nil {
				f.unloaded.requested.Store(true)
				whole = false
			}
		}
	}
	return whole
}

// Shares reports whether both objects have the field, with the same text. It doesn't ask for one that both lack.
func (o *Object) Shares(other *Object, name string) bool {
	a := o.find(name)
	b := other.find(name)
	if related(a, b) {
		return a.size() == b.size()
	}
	return a != nil && b != nil && (a == b || bytes.Equal(a.raw(), b.raw()))
}

// Agrees reports whether both objects share the field, or neither has it.
func (o *Object) Agrees(other *Object, name string) bool {
	return o.find(name) == other.find(name) || o.Shares(other, name)
}

// raw returns the field's JSON.
func (f *field) raw() json.RawMessage {
	if f.grown != nil {
		return f.grown.text()
	}
	if f.unloaded != nil {
		f.unloaded.requested.Store(true)
	}
	return f.text
}

func (f *field) size() int {
	if f.grown != nil {
		return len(f.grown.open) + len("]")
	}
	if f.unloaded != nil {
		return f.unloaded.size
	}
	return len(f.text)
}
