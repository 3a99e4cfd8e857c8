package transition

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
)

// DataList is the list of parts that holds the large fields of an instance's data.
const DataList = 0

// largeField is the size above which a field is stored apart, so that a change to another field
// doesn't rewrite it.
const largeField = 2048

// storedData is an instance's data as it lies in the database.
type storedData struct {
	object *document.Object
	inline []byte         // the row's data column
	large  map[string]int // the part that holds each large field
}

// Data puts an instance's data together from its row's column and its parts.
func Data(inline []byte, parts []repository.Part) (*document.Object, error) {
	texts := [][]byte{inline}
	for _, part := range parts {
		if part.List == DataList {
			texts = append(texts, part.Body)
		}
	}
	object, err := document.Trusted(texts...)
	if err != nil {
		return nil, fmt.Errorf("the stored data can't be read: %w", err)
	}
	return object, nil
}

func readData(inline []byte, parts []repository.Part) (storedData, error) {
	object, err := Data(inline, parts)
	if err != nil {
		return storedData{}, err
	}
	d := storedData{object: object, inline: inline}
	for _, part := range parts {
		if part.List != DataList {
			continue
		}
		field, err := Data(part.Body, nil)
		if err != nil {
			return storedData{}, err
		}
		for name := range field.All() {
			d.place(name, part.Index)
		}
	}
	return d, nil
}

func (d *storedData) place(name string, index int) {
	if d.large == nil {
		d.large = map[string]int{}
	}
	d.large[name] = index
}

// write adds to c what must be stored for the data to become object.
func (d *storedData) write(object *document.Object, c *repository.Change) error {
	c.Row.Data = nil
	if object == d.object {
		return nil
	}
	small, large := split(object)
	next := storedData{object: object}
	var err error
	if next.inline, err = objectOf(small...); err != nil {
		return err
	}
	if !bytes.Equal(next.inline, d.inline) {
		c.Row.Data = next.inline
	}
	unused := 0
	for _, index := range d.large {
		unused = max(unused, index+1)
	}
	for _, f := range large {
		if index, ok := d.holding(f); ok {
			next.place(f.name, index)
			continue
		}
		body, err := objectOf(f)
		if err != nil {
			return err
		}
		c.AddParts = append(c.AddParts, repository.Part{PartID: repository.PartID{List: DataList, Index: unused}, Body: body})
		next.place(f.name, unused)
		unused++
	}
	for name, index := range d.large {
		if kept, ok := next.large[name]; !ok || kept != index {
			c.DropParts = append(c.DropParts, repository.PartID{List: DataList, Index: index})
		}
	}
	*d = next
	return nil
}

// holding returns the part that already holds a field with that value.
func (d *storedData) holding(f field) (index int, ok bool) {
	if index, ok = d.large[f.name]; !ok {
		return 0, false
	}
	was, _ := d.object.Raw(f.name)
	return index, bytes.Equal(was, f.value)
}

type field struct {
	name  string
	value json.RawMessage
}

// split divides an object's fields into those for the row and those for parts.
func split(object *document.Object) (small, large []field) {
	for name, value := range object.All() {
		if len(value) > largeField {
			large = append(large, field{name, value})
		} else {
			small = append(small, field{name, value})
		}
	}
	return small, large
}

// objectOf returns the text of an object with those fields.
func objectOf(fields ...field) ([]byte, error) {
	size := len("{}")
	for _, f := range fields {
		size += len(f.name) + len(f.value) + len(`"":,`)
	}
	text := append(make([]byte, 0, size), '{')
	for i, f := range fields {
		name, err := document.Encode(f.name)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(append(text, name...), ':'), f.value...)
	}
	return append(text, '}'), nil
}
