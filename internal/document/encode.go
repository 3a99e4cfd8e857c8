package document

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/pawlflow/pawl/statemachine"
)

var (
	errBadText   = errors.New("the text isn't valid UTF-8")
	errBadName   = errors.New("a field's name isn't valid UTF-8")
	errBadNumber = errors.New("the number isn't written as JSON writes one")
)

// Encode writes a value as JSON that [Decode] accepts: compact, with keys in order, and with
// nothing escaped for HTML. A value outside the value model is written as encoding/json writes it.
func Encode(v any) ([]byte, error) { return encode(v, MaxDepth) }

func encode(v any, levels int) ([]byte, error) {
	w := &writer{value: v, levels: levels}
	text, err := jsonv2.Marshal(w, lax)
	if err != nil {
		return nil, cmp.Or(w.err, err)
	}
	return text, nil
}

// writer writes a value with at most that many objects and lists inside one another. As a marshaler, it is
// lent an encoder from the library's pool.
type writer struct {
	value  any
	levels int
	err    error // as it was before the library wrapped it
}

func (w *writer) MarshalJSONTo(e *jsontext.Encoder) error {
	w.err = write(e, w.value, w.levels)
	return w.err
}

func write(e *jsontext.Encoder, v any, levels int) (err error) {
	switch v := v.(type) {
	case nil:
		err = e.WriteToken(jsontext.Null)
	case bool:
		err = e.WriteToken(jsontext.Bool(v))
	case string:
		if !utf8.ValidString(v) {
			return errBadText
		}
		err = e.WriteToken(jsontext.String(v))
	case json.Number:
		if raw := jsontext.Value(append(e.AvailableBuffer(), v...)); raw.Kind() != '0' || e.WriteValue(raw) != nil {
			return errBadNumber
		}
	case []any:
		err = writeList(e, v, levels)
	case Appended:
		err = writeList(e, v.Joined(), levels)
	case map[string]any:
		err = writeMap(e, v, levels)
	case json.RawMessage:
		err = writeRaw(e, v, levels)
	case JSON:
		err = write(e, v.V, levels)
	default:
		text, err := Marshal(v)
		if err != nil {
			return fmt.Errorf("a %T can't be written as JSON: %w", v, err)
		}
		return write(e, text, levels)
	}
	// Checking after each value stops early on a list that holds one large value many times.
	if e.OutputOffset() > MaxBytes {
		return tooLarge()
	}
	return err
}

func writeList(e *jsontext.Encoder, items []any, levels int) error {
	if levels == 0 {
		return tooDeep()
	}
	err := e.WriteToken(jsontext.BeginArray)
	for i := 0; err == nil && i < len(items); i++ {
		if err = write(e, items[i], levels-1); err != nil {
			return inField(strconv.Itoa(i), err)
		}
	}
	return cmp.Or(err, e.WriteToken(jsontext.EndArray))
}

func writeMap(e *jsontext.Encoder, fields map[string]any, levels int) error {
	if levels == 0 {
		return tooDeep()
	}
	names := slices.AppendSeq(make([]string, 0, 8), maps.Keys(fields)) // Room for most, on the stack.
	slices.Sort(names)
	err := e.WriteToken(jsontext.BeginObject)
	for _, name := range names {
		if !utf8.ValidString(name) {
			return errBadName
		}
		if err := cmp.Or(e.WriteToken(jsontext.String(name)), write(e, fields[name], levels-1)); err != nil {
			return inField(name, err)
		}
	}
	return cmp.Or(err, e.WriteToken(jsontext.EndObject))
}

func writeRaw(e *jsontext.Encoder, raw []byte, levels int) error {
	if raw == nil {
		return e.WriteToken(jsontext.Null)
	}
	if err := checkText(raw); err != nil {
		return err
	}
	if err := read(raw, unique, func(d *jsontext.Decoder) error { return skip(d, levels) }); err != nil {
		return err
	}
	return e.WriteValue(raw)
}

// Marshal is [statemachine.Marshal]. Unlike [Encode], it checks no limit.
func Marshal(v any) (json.RawMessage, error) { return statemachine.Marshal(v) }

// fieldError is a fault at a path within a value.
type fieldError struct {
	path  string
	cause error
}

func (e *fieldError) Error() string { return fmt.Sprintf("field %q: %v", e.path, e.cause) }
func (e *fieldError) Unwrap() error { return e.cause }

// inField places err under a field. A limit belongs to the whole document, so it stays as it is.
func inField(name string, err error) error {
	if inner, ok := errors.AsType[*fieldError](err); ok {
		return &fieldError{name + "." + inner.path, inner.cause}
	}
	if _, ok := errors.AsType[*statemachine.Error](err); ok {
		return err
	}
	return &fieldError{name, err}
}
