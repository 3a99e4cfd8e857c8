package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"sync"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// statements holds the text of each *dialect.Bulk.
var statements sync.Map

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// write sends each column as one array, so that a statement's text is the same for any number of rows.
// Most columns are the same in every row of a batch, and those go as an array of one.
func write(ctx context.Context, tx *sql.Tx, b *dialect.Bulk, values []any) (int64, error) {
	text, ok := statements.Load(b)
	if !ok {
		text = statement(b)
		statements.Store(b, text)
	}
	arrays := make([]any, len(b.Columns))
	buf, _ := buffers.Get().(*[]byte)
	for i := range arrays {
		column := values[i:]
		if i > 0 && uniform(column, len(arrays)) { // The first gives the number of rows.
			column = column[:1]
		}
		*buf = appendArray((*buf)[:0], column, len(arrays))
		arrays[i] = string(*buf)
	}
	buffers.Put(buf)
	return dialect.Affected(tx.ExecContext(ctx, text.(string), arrays...))
}

func statement(b *dialect.Bulk) string {
	value := func(i int, _ dialect.Column) string { return "v.c" + strconv.Itoa(i) }
	// In a select list, unnest hands its elements on as they come. In FROM, it would store each array first.
	rows := fmt.Sprintf("(SELECT %s FROM (SELECT %s) u) v",
		dialect.Join(b.Columns, ", ", func(i int, c dialect.Column) string {
			return fmt.Sprintf("CASE cardinality($%d::%s[]) WHEN 1 THEN ($%[1]d::%[2]s[])[1] ELSE c%d END AS c%[3]d", i+1, c.Type, i)
		}),
		dialect.Join(b.Columns, ", ", func(i int, c dialect.Column) string { return fmt.Sprintf("unnest($%d::%s[]) AS c%d", i+1, c.Type, i) }))
	// ANY can't be hashed or merged, which leaves one plan: a probe of the primary key for each row, in
	// the order given.
	match := func(i int, c dialect.Column) string {
		if i == 0 {
			return c.Name + " = ANY (ARRAY[v.c0])"
		}
		return c.Name + " = " + value(i, c)
	}
	switch last := len(b.Columns) - 1; b.Op {
	case dialect.Update:
		return fmt.Sprintf("UPDATE %s SET %s FROM %s WHERE %s AND %s",
			b.Table, b.Assignments(value), rows, match(0, b.Columns[0]), match(last, b.Columns[last]))
	case dialect.Delete:
		return fmt.Sprintf("DELETE FROM %s USING %s WHERE %s", b.Table, rows, dialect.Join(b.Columns, " AND ", match))
	default:
		return fmt.Sprintf("INSERT INTO %s (%s) SELECT * FROM %s%s", b.Table, dialect.Names(b.Columns), rows, b.OnConflict())
	}
}

// uniform reports whether every stride-th of values is the same.
func uniform(values []any, stride int) bool {
	for i := stride; i < len(values); i += stride {
		if values[i] != values[0] {
			return false
		}
	}
	return true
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
