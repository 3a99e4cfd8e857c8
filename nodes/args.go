package nodes

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// maxResultBytes bounds what a built-in node reads: half of what an instance's data may hold.
const maxResultBytes = document.MaxBytes / 2

// Args is the input that a flow file gives a node: its step's with, evaluated. Its JSON, which goes into
// history, has no secrets.
type Args struct {
	// Fields holds the real values: nil, bool, string, json.Number, []any and map[string]any. They are
	// shared with the instance's data, so a node must not change them.
	Fields map[string]any
	// Redact returns Fields with the secrets hidden. It is called only when that form is needed, and is
	// nil where the step reads no secret.
	Redact func() map[string]any
	// Secrets holds the values of the secrets that the step read, so that a node can keep them out of an
	// error that quotes its downstream.
	Secrets []string
	// TrustedURL is what [BuildURL] reported. Unless it is set, only a public address is dialled.
	TrustedURL bool
}

// MarshalJSON returns the fields without their secrets.
func (a *Args) MarshalJSON() ([]byte, error) { return document.Encode(a.redacted()) }

func (a *Args) redacted() map[string]any {
	switch {
	case a.Redact != nil:
		return a.Redact()
	case a.Fields == nil:
		return map[string]any{}
	}
	return a.Fields
}

// argsOf reads a node's input, which may also be any JSON object, or nil.
func argsOf(input statemachine.Value) (*Args, error) {
	if args, ok := input.(*Args); ok {
		return args, nil
	}
	value, err := document.ValueOf(input)
	if err != nil {
		return nil, Permanent(fmt.Errorf("read the node's input: %w", err))
	}
	fields, ok := value.(map[string]any)
	if !ok && value != nil {
		return nil, Permanent(errors.New("a node's input is an object, and this is " + describe(value)))
	}
	return &Args{Fields: fields}, nil
}

// field returns the argument with that name, or zero where it is absent or null.
func field[T string | []any | map[string]any](args *Args, name string) (T, error) {
	value, ok := args.Fields[name].(T)
	if !ok && args.Fields[name] != nil {
		return value, fmt.Errorf("%s is %s, and must be %s", name, describe(args.Fields[name]), describe(value))
	}
	return value, nil
}

// describe names the kind of a value, since the value itself has no place in an error.
func describe(value any) string {
	switch value.(type) {
	case nil:
		return "null"
	case bool:
		return "true or false"
	case string:
		return "text"
	case []any:
		return "a list"
	case map[string]any:
		return "an object"
	}
	return "a number"
}

func whole(n int64) json.Number { return json.Number(strconv.FormatInt(n, 10)) }
