package mysql

import (
	"fmt"
	"slices"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// statement returns the SQL of a write, and its arguments.
func statement(b *dialect.Bulk, values []any) (string, []any) {
	n := len(values) / len(b.Columns)
	switch {
	case b.Op == dialect.Insert:
		return insert("INSERT", b.Table, b.Columns, n), values
	case b.Op == dialect.InsertNew:
		// Unlike an upsert's, this count doesn't depend on clientFoundRows. MariaDB keeps only 64 warnings
		// unless it is told, and [ignored] needs one for each row.
		return insert("/*M! SET STATEMENT max_error_count = 1024 FOR */ INSERT IGNORE", b.Table, b.Columns, n), values
	case b.Op == dialect.Delete:
		// On a small table the optimizer would rather scan, and so wait for rows that others have locked.
		return fmt.Sprintf("DELETE %s FROM %[1]s FORCE INDEX (PRIMARY) WHERE %s", b.Table, dialect.Repeat(b.Match(), " OR ", n)), values
	case n == 1:
		// Two literals with different collations can't be compared, but bytes can.
		return b.UpdateOne("CAST(? AS BINARY)"), slices.Concat(values[1:], values[:1])
	}
	return upsert(b, values)
}

// upsert updates several rows, and fails unless every fence holds. The fence travels in the place of a column that the update
// doesn't set. A stale one makes the arithmetic overflow, which is an error in every SQL mode. A row that is missing is
// inserted, so the caller must either lock the rows first, or check the count and roll back. The fence must be an integer,
// and the [dialect.Bulk] must have a Spare.
//
// Much of the server's time goes on parsing the values. So a value that all the rows share is sent once, if its
// column can be left out of the insert.
func upsert(b *dialect.Bulk, values []any) (string, []any) {
	width := len(b.Columns)
	fence := b.Columns[width-1].Name
	shared := make([]bool, width)
	var listed []dialect.Column
	for i, c := range b.Columns[:width-1] {
		shared[i] = c.HasDefault && dialect.Uniform(values[i:], width)
		if !shared[i] {
			listed = append(listed, c)
		}
	}
	listed = append(listed, dialect.Column{Name: b.Spare})

	rows := len(values) / width
	args := make([]any, 0, rows*len(listed)+width)
	for row := range slices.Chunk(values, width) {
		for i, value := range row {
			if !shared[i] {
				args = append(args, value)
			}
		}
	}
	assignments := b.Assignments(func(i int, c dialect.Column) string {
		switch {
		case shared[i]:
			args = append(args, values[i])
			return "?"
		case c.Name == fence:
			return fmt.Sprintf("VALUES(%s) + (%[1]s <> VALUES(%s)) * ~0 * 2", fence, b.Spare)
		}
		return "VALUES(" + c.Name + ")"
	})
	return insert("INSERT", b.Table, listed, rows) + " ON DUPLICATE KEY UPDATE " + assignments, args
}

func insert(verb, table string, columns []dialect.Column, rows int) string {
	return fmt.Sprintf("%s INTO %s (%s) VALUES %s", verb, table, dialect.Names(columns), dialect.Repeat(placeholders(len(columns)), ",", rows))
}

// placeholders returns a row of so many.
func placeholders(n int) string { return "(" + dialect.Repeat("?", ",", n) + ")" }
