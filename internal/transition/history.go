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

// maxWholeBytes is the size up to which history keeps a field whole, however little of it has changed.
const maxWholeBytes = 1 << 10

// Detail is what an entry of history holds beside its columns. It has no secrets: see [document.Secrets].
type Detail struct {
	// Input is what the step was given or sent.
	Input json.RawMessage `json:"input,omitempty"`
	// Changed holds the fields of the data that the step wrote, and Was their earlier values.
	Changed map[string]json.RawMessage `json:"changed,omitempty"`
	Was     map[string]json.RawMessage `json:"was,omitempty"`
	// Spliced holds the parts that changed in long fields. Changed and Was have only a note of their sizes.
	Spliced map[string][]Splice `json:"spliced,omitempty"`
	// Item is what the step left in its loop's item, if it changed that.
	Item json.RawMessage `json:"item,omitempty"`
	// Index holds the place, from 0, of the item in each enclosing foreach, outermost first.
	Index []int `json:"index,omitempty"`
	// Undo marks a step that is part of an undo.
	Undo bool `json:"undo,omitempty"`
	// Child is the FLOW/BIZ_ID of the instance that a run started or joined.
	Child string `json:"child,omitempty"`
	// Effect is what the visit has done to the world, after an attempt that failed or in an entry of the kind effect.
	Effect *statemachine.Effect `json:"effect,omitempty"`
	// IdempotencyKey is, in an entry of the kind effect, that of a call which is left in doubt.
	IdempotencyKey string `json:"idempotency_key,omitempty"`
	// Undone is, in an entry of the kind undone, the range of entries whose effects the undo has reversed.
	Undone statemachine.Span `json:"undone,omitzero"`

	Repair statemachine.Repair `json:"repair,omitempty"`
	By     string              `json:"by,omitempty"`
	Reason string              `json:"reason,omitempty"`
	To     string              `json:"to,omitempty"`
	NewKey bool                `json:"new_key,omitempty"`
	NoUndo bool                `json:"no_undo,omitempty"`
	// Repeat and KeepDecision say what the repair's author accepted of its plan.
	Repeat       bool `json:"repeat,omitempty"`
	KeepDecision bool `json:"keep_decision,omitempty"`
	// Plan is the id of the repair's plan.
	Plan string `json:"plan,omitempty"`
	// RepairID is the same in all the entries about one repair.
	RepairID string `json:"repair_id,omitempty"`
}

// Splice is a change to one part of a long field.
type Splice = document.Splice

// ReadDetail decodes a stored detail. It hides the secrets that an earlier release of Pawl left in it.
func ReadDetail(stored []byte) (Detail, error) {
	var detail Detail
	if len(stored) == 0 {
		return detail, nil
	}
	err := json.Unmarshal(stored, &detail)
	var secrets document.Secrets
	detail.findSecrets(&secrets)
	detail.hideSecrets(&secrets)
	return detail, err
}

// entriesOf returns the history that records make, without secrets. Data is the instance's after the last of them.
func entriesOf(records []statemachine.Record, data statemachine.Value, redactor *document.Redactor) ([]repository.Entry, error) {
	if len(records) == 0 {
		return nil, nil
	}
	details := make([]*Detail, len(records))
	hasText := false
	for n := range records {
		var err error
		details[n], err = detailOf(&records[n])
		if err != nil {
			return nil, err
		}
		hasText = hasText || details[n] != nil || records[n].Error != nil
	}
	// A secret that a record may hold is still in the data, or else one of the records has overwritten it.
	var secrets document.Secrets
	object, err := document.Of(data)
	if err != nil {
		return nil, err
	}
	if hasText {
		secrets.FindIn(object)
	}
	for _, detail := range details {
		if detail != nil {
			detail.findSecrets(&secrets)
			detail.findSensitive(redactor)
		}
	}
	entries := make([]repository.Entry, len(records))
	for n := range records {
		entries[n], err = newEntry(&records[n], details[n], &secrets, redactor)
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func newEntry(r *statemachine.Record, detail *Detail, secrets *document.Secrets, redactor *document.Redactor) (repository.Entry, error) {
	entry := repository.Entry{Seq: r.Seq, At: r.At, Kind: r.Kind, Step: r.Step, Attempt: r.Attempt, Micros: r.Took.Microseconds()}
	if r.Error != nil {
		entry.ErrorCode = r.Error.Code
		entry.ErrorMessage = secrets.HideInText(redactor.Text(r.Error.Message))
	}
	if detail == nil {
		return entry, nil
	}
	detail.redact(redactor)
	// A task's note is made of Pawl's own words and people's names, which a secret could match only by chance.
	if r.Kind != statemachine.RecordTask {
		detail.hideSecrets(secrets)
	}
	var err error
	entry.Detail, err = statemachine.Marshal(detail)
	return entry, err
}

// detailOf returns the detail of a record, with its secrets still in it, or nil if it has none.
func detailOf(r *statemachine.Record) (*Detail, error) {
	input, err := textOf(r.Input)
	if err != nil {
		return nil, err
	}
	item, err := itemChange(r.Item)
	if err != nil {
		return nil, err
	}
	detail := Detail{Input: shorten(input), Item: item, Index: r.Index, Undo: r.Undo, Child: r.Child, Effect: r.Effect, Undone: r.Span}
	detail.IdempotencyKey = r.Key
	if err := detail.addChange(r.Data); err != nil {
		return nil, err
	}
	hasData := input != nil || len(detail.Changed) > 0 || item != nil
	hasPlace := r.Index != nil || r.Undo || r.Child != ""
	if !hasData && !hasPlace && r.Command == nil && r.Effect == nil && r.Span == (statemachine.Span{}) {
		return nil, nil //nolint:nilnil // Most records have no detail.
	}
	if cmd := r.Command; cmd != nil {
		detail.Repair = cmd.Repair
		detail.By = cmd.By
		detail.Reason = cmd.Reason
		detail.To = cmd.To
		detail.NewKey = cmd.NewKey
		detail.NoUndo = cmd.NoUndo
		detail.Repeat = cmd.Repeat
		detail.KeepDecision = cmd.KeepDecision
		detail.RepairID = cmd.ID
		detail.Plan = cmd.Plan
		if cmd.Repair == statemachine.RepairSkip {
			detail.Input = shorten(cmd.Data)
		}
	}
	return new(detail), nil
}

// addChange notes what a step or an edit did to the data.
func (d *Detail) addChange(change statemachine.Change) error {
	if change.After == nil {
		return nil
	}
	before, err := document.Of(change.Before)
	if err != nil {
		return err
	}
	after, err := document.Of(change.After)
	if err != nil {
		return err
	}
	d.Changed, d.Was = document.DiffAbridged(before, after, MaxDetailBytes, sizeNote)
	for name := range d.Was {
		d.splice(name, before, after)
	}
	return nil
}

// splice keeps only the parts of a long field that changed, if those are much less than the whole. Otherwise
// a list that grows by an item at a time would be copied into history twice for each item.
func (d *Detail) splice(name string, before, after *document.Object) {
	shorter := min(before.Size(name), after.Size(name))
	if shorter <= maxWholeBytes || document.IsSecretName(name) {
		return
	}
	old, _ := before.Get(name)
	latest, _ := after.Get(name)
	splices := document.Splices(old, latest)
	text, _ := statemachine.Marshal(splices) // They are made of valid JSON.
	if splices == nil || len(text) > min(shorter, MaxDetailBytes) {
		return
	}
	if d.Spliced == nil {
		d.Spliced = map[string][]Splice{}
	}
	d.Spliced[name] = splices
	d.Changed[name] = sizeNote(after.Size(name))
	d.Was[name] = sizeNote(before.Size(name))
}

// findSecrets notes the secrets that the entry wrote or overwrote.
func (d *Detail) findSecrets(secrets *document.Secrets) {
	secrets.Find("", d.Item)
	for name, value := range d.Changed {
		secrets.Find(name, value)
		secrets.Find(name, d.Was[name])
		for _, splice := range d.Spliced[name] {
			secrets.Find("", splice.Removed)
			secrets.Find("", splice.Added)
		}
	}
}

func (d *Detail) hideSecrets(secrets *document.Secrets) {
	d.Input = secrets.Hide("", d.Input)
	d.Item = secrets.Hide("", d.Item)
	for _, fields := range []map[string]json.RawMessage{d.Changed, d.Was} {
		for name, value := range fields {
			fields[name] = secrets.Hide(name, value)
		}
	}
	for _, splices := range d.Spliced {
		for n := range splices {
			splice := &splices[n]
			splice.Removed = secrets.Hide("", splice.Removed)
			splice.Added = secrets.Hide("", splice.Added)
		}
	}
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
		return sizeNote(len(value))
	}
	return value
}

func sizeNote(size int) json.RawMessage {
	return fmt.Appendf(nil, `"(%d bytes, not kept)"`, size)
}

// Records reads entries of history back as a plan needs them: where each happened and with what effect, and
// without the data.
func Records(entries []repository.Entry) ([]statemachine.Record, error) {
	records := make([]statemachine.Record, len(entries))
	for i := range entries {
		e := &entries[i]
		r := &records[i]
		*r = statemachine.Record{Seq: e.Seq, Kind: e.Kind, At: e.At, Step: e.Step, Attempt: e.Attempt}
		if e.ErrorCode != "" {
			r.Error = &statemachine.Error{Code: e.ErrorCode}
		}
		if len(e.Detail) == 0 {
			continue
		}
		var place plannedDetail
		if err := json.Unmarshal(e.Detail, &place); err != nil {
			return nil, fmt.Errorf("entry %d of the history can't be read: %w", e.Seq, err)
		}
		r.Index = place.Index
		r.Undo = place.Undo
		r.Child = place.Child
		r.Effect = place.Effect
		r.Span = place.Undone
		r.Key = place.Key
		if place.Repair != "" {
			r.Command = &statemachine.Command{Repair: place.Repair, Plan: place.Plan}
		}
	}
	return records, nil
}

// plannedDetail is the part of a [Detail] that a plan reads.
type plannedDetail struct {
	Index  []int                `json:"index"`
	Undo   bool                 `json:"undo"`
	Child  string               `json:"child"`
	Effect *statemachine.Effect `json:"effect"`
	Undone statemachine.Span    `json:"undone"`
	Key    string               `json:"idempotency_key"`
	Repair statemachine.Repair  `json:"repair"`
	Plan   string               `json:"plan"`
}
