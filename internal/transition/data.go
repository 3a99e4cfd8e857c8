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
	next := storedData{object: object}
	unused := 0
	for _, index := range d.large {
		unused = max(unused, index+1)
	}
	small := []byte{'{'}
	for name, value := range object.All() {
		var err error
		if len(value) <= largeField {
			if small, err = appendField(small, name, value); err != nil {
				return err
			}
			continue
		}
		if index, ok := d.large[name]; ok {
			if was, _ := d.object.Raw(name); bytes.Equal(was, value) {
				next.place(name, index)
				delete(d.large, name)
				continue
			}
		}
		part := repository.Part{PartID: repository.PartID{List: DataList, Index: unused}}
		if part.Body, err = appendField([]byte{'{'}, name, value); err != nil {
			return err
		}
		part.Body = append(part.Body, '}')
		c.AddParts = append(c.AddParts, part)
		next.place(name, unused)
		unused++
	}
	for _, index := range d.large {
		c.DropParts = append(c.DropParts, repository.PartID{List: DataList, Index: index})
	}
	if next.inline = append(small, '}'); !bytes.Equal(next.inline, d.inline) { //nolint:gocritic // small ends here.
		c.Row.Data = next.inline
	}
	*d = next
	return nil
}

// appendField adds a field to the text of an object that is still open.
func appendField(text []byte, name string, value json.RawMessage) ([]byte, error) {
	quoted, err := document.Encode(name)
	if len(text) > 1 {
		text = append(text, ',')
	}
	return append(append(append(text, quoted...), ':'), value...), err
}
