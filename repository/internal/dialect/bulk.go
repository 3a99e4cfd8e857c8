package dialect

import (
	"database/sql"
	"fmt"
	"strings"
)

// Bulk describes one kind of write to many rows. Its values are strings, integers, booleans and nil.
type Bulk struct {
	Op      Op
	Table   string
	Columns []Column
	// Spare names an integer column that an [Update] of several rows doesn't set.
	Spare string
}

// Write is a [Bulk] with the values of some rows, which follow one another.
type Write struct {
	*Bulk
	Values []any
	// MustAffectAll says that nothing may be stored unless this write affects every one of its rows.
	MustAffectAll bool
}

// Rows returns the number of rows.
func (w Write) Rows() int { return len(w.Values) / len(w.Columns) }

// Uniform reports whether every stride-th of values is the same.
func Uniform(values []any, stride int) bool {
	for i := stride; i < len(values); i += stride {
		if values[i] != values[0] {
			return false
		}
	}
	return true
}

// CountChecked returns the number of writes up to and including the last one with MustAffectAll.
func CountChecked(writes []Write) int {
	n := len(writes)
	for n > 0 && !writes[n-1].MustAffectAll {
		n--
	}
	return n
}

// Op is what a [Bulk] does.
type Op uint8

// The operations.
const (
	Insert Op = iota
	// InsertNew leaves out the rows whose key is taken.
	InsertNew
	// Update finds a row by its first column, provided that it still has the value in the last, which
	// is the fence. It sets those between.
	Update
	// Delete removes the rows that match in every column, of which the first leads the primary key.
	Delete
)

// Column is a column of a [Bulk].
type Column struct {
	Name string
	Type Type
	// MaxBytes, if set, bounds a text.
	MaxBytes int
	// KeepIfEmpty says that an update to the empty text leaves the column as it is.
	KeepIfEmpty bool
	// HasDefault says that MySQL's table lets an insert leave it out.
	HasDefault bool
}

// Type is a column's type, as standard SQL and PostgreSQL name it.
type Type string

// The types.
const (
	Text    Type = "text"
	Integer Type = "bigint"
	Boolean Type = "boolean"
)

// Holds reports whether value is nil or of that type.
func (t Type) Holds(value any) bool {
	switch value.(type) {
	case string:
		return t == Text
	case int64:
		return t == Integer
	case bool:
		return t == Boolean
	}
	return value == nil
}

// Names lists the names of columns.
func Names(columns []Column) string {
	return Join(columns, ", ", func(_ int, c Column) string { return c.Name })
}

// Join describes each of columns, and puts sep between them.
func Join(columns []Column, sep string, describe func(i int, c Column) string) string {
	texts := make([]string, len(columns))
	for i, c := range columns {
		texts[i] = describe(i, c)
	}
	return strings.Join(texts, sep)
}

// Assignments returns the SET list of an [Update], given the SQL for the new value of each column.
func (b *Bulk) Assignments(value func(i int, c Column) string) string {
	return Join(b.Columns[1:len(b.Columns)-1], ", ", func(i int, c Column) string {
		if c.KeepIfEmpty {
			return fmt.Sprintf("%s = COALESCE(NULLIF(%s, ''), %s.%[1]s)", c.Name, value(i+1, c), b.Table)
		}
		return c.Name + " = " + value(i+1, c)
	})
}

// UpdateOne returns an [Update] of one row, with a ? for each column but the first, and then for that.
// Kept stands in for the ? of a column with KeepIfEmpty.
func (b *Bulk) UpdateOne(kept string) string {
	value := func(_ int, c Column) string {
		if c.KeepIfEmpty {
			return kept
		}
		return "?"
	}
	return fmt.Sprintf("UPDATE %s SET %s WHERE %s = ? AND %s = ?", b.Table,
		b.Assignments(value), b.Columns[len(b.Columns)-1].Name, b.Columns[0].Name)
}

// Match returns the condition that finds one row of a [Delete], with a ? for each column.
func (b *Bulk) Match() string {
	return Join(b.Columns, " AND ", func(_ int, c Column) string { return c.Name + " = ?" })
}

// Repeat returns n copies of text with sep between them.
func Repeat(text, sep string, n int) string {
	return strings.Repeat(text+sep, n-1) + text
}

// OnConflict returns the ending of an insert, in PostgreSQL and SQLite.
func (b *Bulk) OnConflict() string {
	if b.Op == InsertNew {
		return " ON CONFLICT DO NOTHING"
	}
	return ""
}

// Affected counts the rows that a statement affected.
func Affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
