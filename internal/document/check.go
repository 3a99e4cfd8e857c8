package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/pawlflow/pawl/statemachine"
)

// The limits on a document. Passing one is a [statemachine.Error] with [statemachine.CodeLimit].
const (
	MaxBytes = 8 << 20 // of JSON text
	MaxDepth = 100     // objects and lists inside one another, the outermost included
)

var errNotObject = errors.New(`the JSON must be an object, such as {"name": "value"}`)

func tooLarge() error {
	return &statemachine.Error{
		Code:    statemachine.CodeLimit,
		Message: fmt.Sprintf("the data is larger than the limit of %d MiB: keep large values elsewhere, and pass a reference", MaxBytes>>20),
	}
}

func tooDeep() error {
	return &statemachine.Error{
		Code:    statemachine.CodeLimit,
		Message: fmt.Sprintf("the data is nested deeper than the limit of %d levels", MaxDepth),
	}
}

// check is the door: it admits one JSON value, which will stand inside depth objects and lists.
func check(text []byte, depth int) error {
	if len(text) > MaxBytes {
		return tooLarge()
	}
	if !utf8.Valid(text) {
		return faultAt(text, validPrefix(text), "the text isn't valid UTF-8")
	}
	if err := checkSyntax(text); err != nil {
		return err
	}
	return checkShape(text, depth)
}

func checkSyntax(text []byte) error {
	if json.Valid(text) {
		return nil
	}
	// The library's own message quotes the data, so only its offset is used. The added NUL is never
	// valid, which tells a text that stops short from one whose last character is wrong.
	at := len(text)
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(append(slices.Clip(text), 0), new(json.RawMessage))); ok {
		at = int(syntax.Offset) - 1
	}
	if at == len(text) {
		return faultAt(text, at, "the JSON ends too soon")
	}
	return faultAt(text, at, "the text isn't valid JSON")
}

// key is a field's name, and where it stands.
type key struct {
	name []byte
	at   int
}

// checkShape refuses valid JSON that is too deep, or that repeats a key: readers disagree on which
// of two amounts such an object holds.
func checkShape(text []byte, depth int) error {
	keys := make([]key, 0, 32) // of the open objects
	open := make([]int, 0, 16) // where the keys of each open object or list begin
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{', '[':
			if open = append(open, len(keys)); depth+len(open) > MaxDepth {
				return tooDeep()
			}
		case '}', ']':
			first := open[len(open)-1]
			if at, found := repeated(keys[first:]); found {
				return faultAt(text, at, "the object already has this key")
			}
			keys, open = keys[:first], open[:len(open)-1]
		case '"':
			end := stringEnd(text, i)
			if next := skipSpace(text, end); next < len(text) && text[next] == ':' {
				keys = append(keys, key{unquote(text[i:end]), i})
			}
			i = end - 1
		}
	}
	return nil
}

// repeated finds a key that an earlier one equals. It reorders keys.
func repeated(keys []key) (at int, found bool) {
	slices.SortFunc(keys, func(a, b key) int { return bytes.Compare(a.name, b.name) })
	for i := 1; i < len(keys); i++ {
		if bytes.Equal(keys[i-1].name, keys[i].name) {
			return max(keys[i-1].at, keys[i].at), true
		}
	}
	return 0, false
}

func validPrefix(text []byte) int {
	for i := 0; ; {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size <= 1 {
			return i
		}
		i += size
	}
}

func faultAt(text []byte, at int, cause string) error {
	before := text[:at]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d: %s", line, column, cause)
}
