package transition

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
)

// DataList is the list of parts that holds the large fields of an instance's data. They are stored
// apart, so that a change to another field doesn't rewrite them.
const DataList = 0

// storedData is an instance's data as it lies in the database.
type storedData struct {
	object *document.Object
	inline []byte // the row's data column
	large  map[string]largeField
}

// Data puts an instance's data together from its row's column and its parts.
func Data(inline []byte, parts []repository.Part) (*document.Object, error) {
	d, err := readData(inline, parts)
	return d.object, err
}

func unreadableData(cause error) error { return fmt.Errorf("the stored data can't be read: %w", cause) }

func readData(inline []byte, parts []repository.Part) (storedData, error) {
	fields, err := groupPieces(parts)
	if err != nil {
		return storedData{}, unreadableData(err)
	}
	small, err := document.ParseStored(inline)
	if err != nil {
		return storedData{}, unreadableData(err)
	}
	d := storedData{inline: inline}
	large := make([]*document.Object, len(fields))
	for i, field := range fields {
		large[i], err = document.ParseStored(field.text())
		if err != nil {
			return storedData{}, unreadableData(err)
		}
		for name, value := range large[i].All() {
			field.Bytes = len(value)
			d.place(name, field)
		}
	}
	d.object = small.Rejoin(large)
	return d, nil
}

func (d *storedData) place(name string, field largeField) {
	if d.large == nil {
		d.large = map[string]largeField{}
	}
	d.large[name] = field
}

// addUnloaded adds the fields that the instance's manifest lists, and that aren't loaded.
func (d *storedData) addUnloaded(manifest []byte) error {
	var listed map[string]largeField
	if err := json.Unmarshal(manifest, &listed); err != nil {
		return fmt.Errorf("the list of the data's large fields can't be read: %w", err)
	}
	sizes := map[string]int{}
	for name, field := range listed {
		if _, loaded := d.large[name]; !loaded {
			sizes[name] = field.Bytes
			d.place(name, field)
		}
	}
	d.object = d.object.WithUnloaded(sizes)
	return nil
}

// write adds to c what must be stored for the data to become object, and returns the data as it then lies.
func (d *storedData) write(object *document.Object, c *repository.Change) (storedData, error) {
	c.Row.Data = nil
	if object == d.object {
		return *d, nil
	}
	small, large := object.Split()
	next := storedData{object: object}
	var err error
	next.inline, err = small.MarshalJSON()
	if err != nil {
		return next, err
	}
	if !bytes.Equal(next.inline, d.inline) {
		c.Row.Data = next.inline
	}
	free := slots{stored: d.large}
	for _, field := range large {
		name := field.Names()[0]
		was, stored := d.large[name]
		if stored && d.object.Shares(field, name) {
			next.place(name, was)
			continue
		}
		if stored {
			if longer, ok := was.writeAppended(field.TextAppended(d.object, name), c); ok {
				next.place(name, longer)
				continue
			}
		}
		text, err := field.MarshalJSON()
		if err != nil {
			return next, err
		}
		written := inPieces(piecesAfter(was, text))
		written.Index = was.Index
		written.Bytes = field.Size(name)
		// A whole field may have no room after it, since format 1 had no slots.
		if was.Continued > 0 && written.Continued > 0 {
			written.writePieces(was, c)
		} else {
			written.Index = free.take()
			written.writePieces(largeField{}, c)
		}
		next.place(name, written)
	}
	for name, was := range d.large {
		if kept, ok := next.large[name]; !ok || kept.Index != was.Index {
			c.DropParts = append(c.DropParts, was.partIDs()...)
		}
	}
	return next, nil
}
