package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"sync"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// form is what the text of a statement depends on.
type form struct {
	*dialect.Bulk
	single bool // it has one row
	// A statement that follows does nothing unless one that leads has affected a row in the same transaction.
	// The leader records that in the setting pawl.led.
	leads, follows bool
	// failsIfShort makes it an error to miss a row, which keeps the rest of a pipeline from running.
	failsIfShort bool
}

// texts holds the text of each form.
var texts sync.Map

func write(ctx context.Context, tx *sql.Tx, b *dialect.Bulk, values []any) (int64, error) {
	f := form{Bulk: b, single: len(values) == len(b.Columns)}
	if !f.single {
		values = textArrays(values, len(b.Columns))
	}
	return dialect.Affected(tx.ExecContext(ctx, f.statement(), values...))
}

// statement returns the form's text, which it makes only once.
func (f form) statement() string {
	known, ok := texts.Load(f)
	if !ok {
		text := f.text()
		if f.leads {
			text += " RETURNING set_config('pawl.led', 'on', true)"
		}
		if f.failsIfShort {
			text = f.failingIfShort(text)
		}
		known, _ = texts.LoadOrStore(f, text)
	}
	return known.(string)
}

// failingIfShort wraps a write in a query that counts its rows. SQL has no other way to raise an error than a bad cast.
// That error quotes [dialect.ErrMissed], and goes into the server's log.
func (f form) failingIfShort(write string) string {
	wanted := "cardinality($1::text[])"
	if f.single {
		wanted = "1"
	}
	return fmt.Sprintf("WITH written AS (%s RETURNING 1) SELECT CAST(CASE COUNT(*) WHEN %s THEN '1' ELSE '%s' END AS integer) FROM written",
		write, wanted, dialect.ErrMissed)
}

// rows returns the subquery v, whose columns are c0, c1 and so on.
func (f form) rows() string {
	list := func(format string) string {
		return dialect.Join(f.Columns, ", ", func(i int, c dialect.Column) string { return fmt.Sprintf(format, i+1, c.Type, i) })
	}
	rows := list("$%d::%s AS c%d")
	if !f.single {
		// In a select list, unnest hands its elements on as they come. In FROM, it would store each array first.
		// COALESCE keeps an array of one from becoming a constant, for which the planner might read a whole index.
		rows = list("COALESCE(c%[3]d, CASE cardinality($%[1]d::%[2]s[]) WHEN 1 THEN ($%[1]d::%[2]s[])[1] END) AS c%[3]d") +
			" FROM (SELECT " + list("unnest($%d::%s[]) AS c%d") + ") u"
	}
	if f.follows {
		rows += " WHERE current_setting('pawl.led', true) = 'on'"
	}
	return "(SELECT " + rows + ") v"
}

func (f form) text() string {
	b := f.Bulk
	rows := f.rows()
	value := func(i int, _ dialect.Column) string { return "v.c" + strconv.Itoa(i) }
	// ANY can't be hashed or merged, which leaves one plan: a probe of the primary key for each row, in
	// the order given.
	match := func(i int, c dialect.Column) string {
		if i == 0 {
			return c.Name + " = ANY (ARRAY[v.c0])"
		}
		return c.Name + " = " + value(i, c)
	}
	last := len(b.Columns) - 1
	switch b.Op {
	case dialect.Update:
		return fmt.Sprintf("UPDATE %s SET %s FROM %s WHERE %s AND %s",
			b.Table, b.Assignments(value), rows, match(0, b.Columns[0]), match(last, b.Columns[last]))
	case dialect.Delete:
		return fmt.Sprintf("DELETE FROM %s USING %s WHERE %s", b.Table, rows, dialect.Join(b.Columns, " AND ", match))
	default:
		return fmt.Sprintf("INSERT INTO %s (%s) SELECT * FROM %s%s", b.Table, dialect.Names(b.Columns), rows, b.OnConflict())
	}
}
