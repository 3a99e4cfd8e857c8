package mysql

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// maxHexBytes is more than any key has. Keys must be plain literals, to take the column's collation.
const maxHexBytes = 1024

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// interpolate puts args in place of the ? marks in query, which is the store's own text.
//
// The driver's parameters won't do on a pool that a program opened: they pass through the connection's
// character set, which may mangle or refuse them, and cost three round trips without interpolateParams.
// What this writes is printable ASCII without a backslash, which means the same in every character set
// and SQL mode.
func interpolate(query string, args []any) string {
	return requestText([]line{{text: query, args: args}})
}

// requestText interpolates some statements, and joins them.
func requestText(lines []line) string {
	scratch, _ := buffers.Get().(*[]byte)
	defer buffers.Put(scratch)
	buf := (*scratch)[:0]
	for i, l := range lines {
		if i > 0 {
			buf = append(buf, "; "...)
		}
		buf = appendInterpolated(buf, l.text, l.args)
	}
	*scratch = buf
	return string(buf)
}

func appendInterpolated(buf []byte, query string, args []any) []byte {
	for _, arg := range args {
		before, after, _ := strings.Cut(query, "?")
		buf = append(buf, before...)
		query = after
		switch v := arg.(type) {
		case nil:
			buf = append(buf, "NULL"...)
		case int64:
			buf = strconv.AppendInt(buf, v, 10)
		case int:
			buf = strconv.AppendInt(buf, int64(v), 10)
		case bool:
			buf = strconv.AppendBool(buf, v)
		case string:
			buf = appendText(buf, v)
		default:
			buf = appendText(buf, fmt.Sprint(v))
		}
	}
	return append(buf, query...)
}

func appendText(buf []byte, text string) []byte {
	switch {
	case plain(text):
		return append(append(append(buf, '\''), text...), '\'')
	case len(text) <= maxHexBytes:
		return append(hex.AppendEncode(append(buf, "_utf8mb4 X'"...), []byte(text)), '\'')
	}
	buf = base64.StdEncoding.AppendEncode(append(buf, "CONVERT(FROM_BASE64('"...), []byte(text))
	return append(buf, "') USING utf8mb4)"...)
}

// plain reports whether text can stand between quotes as it is. A semicolon would cost a check (see node_conn.go).
func plain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '\'' || c == '\\' || c == ';' {
			return false
		}
	}
	return true
}
