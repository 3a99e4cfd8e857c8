package api

import (
	"bytes"
	"encoding/json"
	"strconv"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
)

const jsonSpace = " \t\r\n"

var errNotObject = huma.Error400BadRequest(`the body isn't one valid JSON object, such as {"name": "value"}`)

// members calls visit for each member of a JSON object. It checks the object's own syntax, and only finds
// the end of each value. Whoever takes a value checks it, so that data is checked once, by the engine.
func members(text []byte, visit func(name string, value []byte) error) error {
	rest, found := after(text, '{')
	if !found {
		return errNotObject
	}
	for first := true; ; first = false {
		if tail, closed := after(rest, '}'); closed && len(tail) == 0 {
			return nil
		}
		if !first {
			if rest, found = after(rest, ','); !found {
				return errNotObject
			}
		}
		var name string
		end := valueEnd(rest)
		if end == 0 || rest[0] != '"' || json.Unmarshal(rest[:end], &name) != nil {
			return errNotObject
		}
		rest, found = after(rest[end:], ':')
		if end = valueEnd(rest); !found || end == 0 {
			return errNotObject
		}
		if err := visit(name, rest[:end]); err != nil {
			return err
		}
		rest = rest[end:]
	}
}

// after returns what follows a mark at the start of text, ignoring space.
func after(text []byte, mark byte) (rest []byte, found bool) {
	rest, found = bytes.CutPrefix(bytes.TrimLeft(text, jsonSpace), []byte{mark})
	return bytes.TrimLeft(rest, jsonSpace), found
}

// valueEnd returns the length of the value that text begins with, or zero if there is none or it doesn't end.
func valueEnd(text []byte) int {
	if len(text) == 0 || (text[0] != '"' && text[0] != '{' && text[0] != '[') {
		return len(text) - len(bytes.TrimLeft(text, "0123456789+-.Eaeflnrstu")) // a number, true, false or null
	}
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			i++
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
		if depth == 0 && !quoted {
			return i + 1
		}
	}
	return 0
}

// soundText reports whether the strings in valid JSON are Unicode text. Where they aren't, encoding/json
// puts U+FFFD without a word, which would make two business ids one.
func soundText(value []byte) bool {
	unit := func(at int) rune { // the code unit that is escaped there, if one is
		if !bytes.HasPrefix(value[at:], []byte(`\u`)) {
			return 0
		}
		n, _ := strconv.ParseUint(string(value[at+2:at+6]), 16, 16)
		return rune(n)
	}
	const escape = len(`\u0000`)
	for i := 0; i < len(value); i++ {
		if value[i] != '\\' {
			continue
		}
		if first := unit(i); utf16.IsSurrogate(first) {
			if i += escape; utf16.DecodeRune(first, unit(i)) == unicode.ReplacementChar {
				return false
			}
		}
		i++
	}
	return utf8.Valid(value)
}
