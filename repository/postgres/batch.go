package postgres

import (
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

type batchSender struct{ db *sql.DB }

// sendBatch sends writes in a pipeline. With another driver than pgx, or in its simple protocol, it stores nothing.
func (p batchSender) sendBatch(ctx context.Context, writes []dialect.Write, shortWait bool) (stored bool, err error) {
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer conn.Close()
	err = conn.Raw(func(driver any) (err error) {
		if c, ok := driver.(interface{ Conn() *pgx.Conn }); ok {
			stored, err = pipeline(ctx, c.Conn(), writes, shortWait)
		}
		return err
	})
	return stored, err
}

// pipeline sends writes in one round trip where it can, and otherwise in two.
//
// One is enough if no count has to be checked, or only that of a first write with one row: the other statements
// are then written to do nothing unless that one has affected its row. In any other case a write may find some of
// its rows and miss others, so the first round trip checks the counts, and the second commits.
func pipeline(ctx context.Context, conn *pgx.Conn, writes []dialect.Write, shortWait bool) (bool, error) {
	checked := dialect.CountChecked(writes)
	first := newRoundTrip(ctx, conn)
	if first == nil {
		return false, nil
	}
	if checked == 0 || (checked == 1 && writes[0].Rows() == 1) {
		first.add(setUpPipeline[shortWait])
		for i, w := range writes {
			first.addWrite(w, form{leads: w.MustAffectAll, follows: i > 0 && checked > 0})
		}
		return first.send()
	}

	first.add(beginWriting)
	first.add(setUpPipeline[shortWait])
	for _, w := range writes[:checked] {
		first.addWrite(w, form{})
	}
	complete, err := first.send()
	if complete {
		second := newRoundTrip(ctx, conn)
		for _, w := range writes[checked:] {
			second.addWrite(w, form{})
		}
		second.add("COMMIT")
		complete, err = second.send()
	}
	if !complete {
		rollBack(ctx, conn)
	}
	return complete, err
}

const beginWriting = "BEGIN ISOLATION LEVEL READ COMMITTED"

// rollBack never leaves a transaction on a connection that goes back to the pool.
func rollBack(ctx context.Context, conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	if _, err := conn.Exec(ctx, "ROLLBACK"); err != nil {
		_ = conn.Close(ctx) // It is broken already.
	}
}
