package term

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// acts reports whether a terminal obeys r, in place of showing it.
func acts(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Escape spells out control characters, bidirectional marks and bytes that aren't UTF-8, as Go does.
func Escape(text string) string {
	var escaped strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if acts(r) || (r == utf8.RuneError && size == 1) {
			escaped.WriteString(strings.Trim(strconv.Quote(text[:size]), `"`))
		} else {
			escaped.WriteString(text[:size])
		}
		text = text[size:]
	}
	return escaped.String()
}

// EscapeJSON is [Escape] for a JSON text, whose value stays the same.
func EscapeJSON(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if r >= ' ' && acts(r) { // JSON has those below a space only as its own layout.
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// Cut escapes text and shortens it to at most width columns, between characters.
func Cut(text string, width int) string {
	text = Escape(text)
	if uniseg.StringWidth(text) <= width {
		return text
	}
	end := 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		if width -= characters.Width(); width < 1 {
			break
		}
		_, end = characters.Positions()
	}
	return text[:end] + "…"
}

// Quote returns word as a POSIX shell reads it, for a command that is shown to be pasted.
func Quote(word string) string {
	special := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.N) && !strings.ContainsRune("-_./:@+,", r)
	}
	if word != "" && !strings.ContainsFunc(word, special) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
