package repository

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

const (
	// MaxRowBytes bounds the text in one row, so that it fits MariaDB's default packet of 16 MiB when
	// encoded. A larger one is refused on every database.
	MaxRowBytes = 11 << 20

	maxStatementRows  = 512
	maxStatementBytes = 1 << 20
)

// rows gathers the values for one kind of write.
type rows struct {
	*dialect.Bulk
	values []any
	spare  *[]any
}

// add appends a row.
func (r *rows) add(values ...any) { r.values = append(r.values, values...) }

// spareValues holds the arrays of rows that have been written.
var spareValues = sync.Pool{New: func() any { return new([]any) }}

// reserve makes room for n rows, before any is added. They can then be written only once.
func (r *rows) reserve(n int) {
	if n == 0 {
		return
	}
	r.spare, _ = spareValues.Get().(*[]any)
	r.values = slices.Grow(*r.spare, n*len(r.Columns))
}

// empty returns the array that reserve took to the pool. Rows that weren't reserved keep their values, so a
// transaction that runs again can write them again.
func (r *rows) empty() {
	if r.spare != nil {
		clear(r.values)
		*r.spare = r.values[:0]
		spareValues.Put(r.spare)
		r.values = nil
		r.spare = nil
	}
}

// write applies r in as few statements as fit, and counts the rows affected.
func (q *session) write(ctx context.Context, r *rows) (int64, error) {
	return q.writeRows(ctx, r, true)
}

// writeAll applies each of sets, in order.
func (q *session) writeAll(ctx context.Context, sets ...*rows) error {
	for _, r := range sets {
		if _, err := q.writeRows(ctx, r, false); err != nil {
			return err
		}
	}
	return nil
}

// writeRows applies r, and counts the rows affected. An optimistic session answers that all were. If the caller
// relies on that count, the driver checks it later, and stores nothing unless it was right.
func (q *session) writeRows(ctx context.Context, r *rows, reliesOnCount bool) (total int64, err error) {
	defer r.empty()
	for rest := r.values; len(rest) > 0; {
		end, err := valuesThatFit(r.Bulk, rest)
		if err != nil {
			return 0, err
		}
		w := dialect.Write{Bulk: r.Bulk, Values: rest[:end], MustAffectAll: reliesOnCount}
		n := int64(w.Rows())
		if q.batch != nil {
			q.batch.writes = append(q.batch.writes, w)
		} else {
			n, err = q.Write(ctx, q.tx, w.Bulk, w.Values)
			if err != nil {
				return 0, fmt.Errorf("writing to %s: %w", r.Table, q.scrubbed(err))
			}
		}
		total += n
		rest = rest[end:]
	}
	if q.batch != nil && r.spare != nil {
		q.batch.held = append(q.batch.held, *r)
		r.spare = nil
	}
	return total, nil
}

// valuesThatFit returns how many of values go into the next statement.
func valuesThatFit(b *dialect.Bulk, values []any) (int, error) {
	width := len(b.Columns)
	end := 0
	total := 0
	for end < min(len(values), maxStatementRows*width) {
		size, err := checkRow(b, values[end:end+width])
		if err != nil {
			return 0, err
		}
		total += size
		if total > maxStatementBytes && end > 0 {
			break
		}
		end += width
	}
	return end, nil
}

// checkRow returns the size of a row's text. It refuses what some database would refuse, or cut
// without a word, so that all of them behave alike.
func checkRow(b *dialect.Bulk, row []any) (int, error) {
	size := 0
	for i, value := range row {
		c := &b.Columns[i]
		if !c.Type.Holds(value) { // Each dialect would make something else of it.
			return 0, fmt.Errorf("%s.%s %w: it is a %T", b.Table, c.Name, ErrUnstorable, value)
		}
		text, _ := value.(string)
		if text == "" {
			continue
		}
		if c.MaxBytes > 0 && len(text) > c.MaxBytes {
			return 0, fmt.Errorf("%s.%s %w: it has %d bytes, and the limit is %d", b.Table, c.Name, ErrUnstorable, len(text), c.MaxBytes)
		}
		if !storable(text) {
			return 0, fmt.Errorf("%s.%s %w: it holds a NUL character or invalid UTF-8", b.Table, c.Name, ErrUnstorable)
		}
		size += len(text)
	}
	if size > MaxRowBytes {
		return 0, fmt.Errorf("a row of %s %w: it has %d bytes, and the limit is %d", b.Table, ErrUnstorable, size, MaxRowBytes)
	}
	return size, nil
}

// storable reports whether every database can hold texts. No row matches one that isn't.
func storable(texts ...string) bool {
	for _, text := range texts {
		if strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text) {
			return false
		}
	}
	return true
}

// nullable returns v, or NULL for its zero value.
func nullable[T string | int64](v T) any {
	var zero T
	if v == zero {
		return nil
	}
	return v
}

// writeAll applies each of sets, in order, in a transaction of their own.
func (s *Tables) writeAll(ctx context.Context, sets ...*rows) error {
	return s.transact(ctx, longWait, func(ctx context.Context, q *session) error { return q.writeAll(ctx, sets...) })
}
