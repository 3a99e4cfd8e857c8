package postgres

import (
	"encoding/binary"
	"strconv"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// A statement for many rows takes an array of each column, so that its text is the same for any number of rows.
// Any driver can pass on an array's text form. A pipeline sends the binary form, which takes the server a tenth less time
// over a whole batch.

// columnOf returns the values of a column as every width-th of a slice. Most columns are the same in every row of a batch,
// and those go as an array of one.
func columnOf(values []any, column, width int) []any {
	if column > 0 && dialect.Uniform(values[column:], width) { // The first gives the number of rows.
		return values[column : column+1]
	}
	return values[column:]
}

// textArrays returns the text form of each column's array.
func textArrays(values []any, width int) []any {
	arrays := make([]any, width)
	var buf []byte
	for i := range arrays {
		buf = appendArray(buf[:0], columnOf(values, i, width), width)
		arrays[i] = string(buf)
	}
	return arrays
}

// appendArray appends every stride-th of values in an array's text form, which any driver passes on in
// any of its modes.
func appendArray(buf []byte, values []any, stride int) []byte {
	buf = append(buf, '{')
	for i := 0; i < len(values); i += stride {
		if i > 0 {
			buf = append(buf, ',')
		}
		switch v := values[i].(type) {
		case string:
			buf = appendQuoted(buf, v)
		case int64:
			buf = strconv.AppendInt(buf, v, 10)
		case bool:
			buf = strconv.AppendBool(buf, v)
		default:
			buf = append(buf, "NULL"...)
		}
	}
	return append(buf, '}')
}

func appendQuoted(buf []byte, text string) []byte {
	buf = append(buf, '"')
	for i := range len(text) {
		if text[i] == '"' || text[i] == '\\' {
			buf = append(buf, '\\')
		}
		buf = append(buf, text[i])
	}
	return append(buf, '"')
}

var elementOIDs = map[dialect.Type]uint32{dialect.Text: pgtype.TextOID, dialect.Integer: pgtype.Int8OID, dialect.Boolean: pgtype.BoolOID}

// appendBinaryArray appends every stride-th of values in an array's binary form.
func appendBinaryArray(buf []byte, element dialect.Type, values []any, stride int) []byte {
	const (
		dimensions, mayHaveNulls, firstIndex = 1, 1, 1
		null                                 = 1<<32 - 1 // in the place of a length
	)
	length := uint32((len(values) + stride - 1) / stride)
	for _, field := range [...]uint32{dimensions, mayHaveNulls, elementOIDs[element], length, firstIndex} {
		buf = binary.BigEndian.AppendUint32(buf, field)
	}
	for i := 0; i < len(values); i += stride {
		buf = binary.BigEndian.AppendUint32(buf, null)
		if values[i] != nil {
			start := len(buf)
			buf = appendBinary(buf, values[i])
			binary.BigEndian.PutUint32(buf[start-4:], uint32(len(buf)-start))
		}
	}
	return buf
}

// appendBinary appends the binary form of a value that isn't nil.
func appendBinary(buf []byte, value any) []byte {
	switch v := value.(type) {
	case string:
		return append(buf, v...)
	case int64:
		return binary.BigEndian.AppendUint64(buf, uint64(v))
	}
	if value == true {
		return append(buf, 1)
	}
	return append(buf, 0)
}
