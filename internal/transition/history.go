package transition

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// MaxDetailBytes is the largest value that history keeps. A note of its size stands for a larger one.
const MaxDetailBytes = 16 << 10

// Detail is what an entry of history holds beside its columns.
type Detail struct {
	// Input is what the step was given or sent, without secrets.
	Input json.RawMessage `json:"input,omitempty"`
	// Changed holds the fields of the data that the step wrote, and Was their earlier values.
	Changed map[string]json.RawMessage `json:"changed,omitempty"`
	Was     map[string]json.RawMessage `json:"was,omitempty"`
	// Item is what the step left in its loop's item, if it changed that.
	Item json.RawMessage `json:"item,omitempty"`
	// Index holds the place, from 0, of the item in each enclosing foreach, outermost first.
	Index []int `json:"index,omitempty"`
	// Undo marks a step that is part of an undo.
	Undo bool `json:"undo,omitempty"`
	// Child is the FLOW/BIZ_ID of the instance that a run started or joined.
	Child string `json:"child,omitempty"`

	Repair statemachine.Repair `json:"repair,omitempty"`
	By     string              `json:"by,omitempty"`
	Reason string              `json:"reason,omitempty"`
	To     string              `json:"to,omitempty"`
	NewKey bool                `json:"new_key,omitempty"`
	NoUndo bool                `json:"no_undo,omitempty"`
}

func entryOf(r *statemachine.Record) (repository.Entry, error) {
	entry := repository.Entry{Seq: r.Seq, At: r.At, Kind: r.Kind, Step: r.Step, Attempt: r.Attempt, Micros: r.Took.Microseconds()}
	if r.Error != nil {
		entry.ErrorCode, entry.ErrorMessage = r.Error.Code, r.Error.Message
	}
	detail, err := DetailOf(r)
	if detail != nil {
		entry.Detail, err = json.Marshal(detail)
	}
	return entry, err
}

// DetailOf returns the detail of a record, or nil if it has none.
func DetailOf(r *statemachine.Record) (*Detail, error) {
	changed, was, err := dataChange(r.Data)
	if err != nil {
		return nil, err
	}
	input, err := textOf(r.Input)
	if err != nil {
		return nil, err
	}
	item, err := itemChange(r.Item)
	if err != nil || (input == nil && len(changed) == 0 && item == nil && r.Command == nil && r.Index == nil && !r.Undo && r.Child == "") {
		return nil, err
	}
	detail := &Detail{Input: shorten(input), Changed: changed, Was: was, Item: item, Index: r.Index, Undo: r.Undo, Child: r.Child}
	if cmd := r.Command; cmd != nil {
		detail.Repair, detail.By, detail.Reason = cmd.Repair, cmd.By, cmd.Reason
		detail.To, detail.NewKey, detail.NoUndo = cmd.To, cmd.NewKey, cmd.NoUndo
		if cmd.Repair == statemachine.RepairSkip {
			detail.Input = shorten(cmd.Data)
		}
	}
	return detail, nil
}

func dataChange(change statemachine.Change) (changed, was map[string]json.RawMessage, err error) {
	if change.After == nil {
		return nil, nil, nil
	}
	before, err := document.Of(change.Before)
	if err != nil {
		return nil, nil, err
	}
	after, err := document.Of(change.After)
	if err != nil {
		return nil, nil, err
	}
	changed, was = document.Diff(before, after)
	for _, fields := range []map[string]json.RawMessage{changed, was} {
		for name, value := range fields {
			fields[name] = shorten(value)
		}
	}
	return changed, was, nil
}

// itemChange returns the item after a step, if the step changed it.
func itemChange(change statemachine.Change) (json.RawMessage, error) {
	before, err := textOf(change.Before)
	if err != nil {
		return nil, err
	}
	after, err := textOf(change.After)
	if bytes.Equal(before, after) {
		return nil, err
	}
	return shorten(after), err
}

// textOf returns a value's JSON, or nil if it has none.
func textOf(value statemachine.Value) (json.RawMessage, error) {
	if value == nil {
		return nil, nil
	}
	text, err := value.MarshalJSON()
	if string(text) == "null" {
		return nil, err
	}
	return text, err
}

func shorten(value json.RawMessage) json.RawMessage {
	if len(value) > MaxDetailBytes {
		return fmt.Appendf(nil, `"(%d bytes, not kept)"`, len(value))
	}
	return value
}
