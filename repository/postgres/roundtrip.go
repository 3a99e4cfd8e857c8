package postgres

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// roundTrip gathers statements, and sends them together. It uses pgx's lower layer, which takes parameters that are
// encoded already.
type roundTrip struct {
	ctx   context.Context //nolint:containedctx // It lives for one call.
	conn  *pgx.Conn
	named bool // the connection prepares statements by name
	batch pgconn.Batch
	// writes has an entry for each statement, which is empty unless that is a write.
	writes []dialect.Write
	err    error
}

// newRoundTrip returns nil if a connection may not use the extended protocol, which a program can forbid for its proxy's sake.
func newRoundTrip(ctx context.Context, conn *pgx.Conn) *roundTrip {
	mode := execMode(conn)
	if mode == pgx.QueryExecModeSimpleProtocol {
		return nil
	}
	return &roundTrip{ctx: ctx, conn: conn, named: mode == pgx.QueryExecModeCacheStatement}
}

const execModeKey = "pawl.exec_mode"

// execMode keeps its answer with the connection, since pgx gives it only with a copy of the whole config.
func execMode(conn *pgx.Conn) pgx.QueryExecMode {
	kept := conn.PgConn().CustomData()
	mode, known := kept[execModeKey].(pgx.QueryExecMode)
	if !known {
		mode = conn.Config().DefaultQueryExecMode
		kept[execModeKey] = mode
	}
	return mode
}

var allBinary = []int16{pgx.BinaryFormatCode}

// add adds a statement that has no parameters. The connection keeps each text, so they must be few.
func (t *roundTrip) add(text string) { t.queue(text, nil, dialect.Write{}) }

func (t *roundTrip) queue(text string, params [][]byte, w dialect.Write) {
	if t.err != nil {
		return
	}
	t.writes = append(t.writes, w)
	if !t.named {
		t.batch.ExecParams(text, params, nil, allBinary, nil)
		return
	}
	prepared, err := t.conn.Prepare(t.ctx, text, text)
	if err != nil {
		t.err = blame(w, err)
		return
	}
	t.batch.ExecStatement(prepared, params, allBinary, nil)
}

// A buffer is never nil, since an empty parameter would then be taken for NULL.
var buffers = sync.Pool{New: func() any { return new([]byte{}) }}

func (t *roundTrip) addWrite(w dialect.Write, f form) {
	f.Bulk = w.Bulk
	f.single = w.Rows() == 1
	spare, _ := buffers.Get().(*[]byte)
	defer buffers.Put(spare)
	buf := (*spare)[:0]
	params := make([][]byte, len(w.Columns))
	for i, column := range w.Columns {
		start := len(buf)
		switch {
		case !f.single:
			buf = appendBinaryArray(buf, column.Type, columnOf(w.Values, i, len(params)), len(params))
		case w.Values[i] == nil:
			continue
		default:
			buf = appendBinary(buf, w.Values[i])
		}
		params[i] = buf[start:]
	}
	*spare = buf
	w.MustAffectAll = w.MustAffectAll && !f.failsIfShort // The server checks that count.
	t.queue(f.statement(), params, w)
}

// addNodeSettings adds the statement that sets up a node's transaction. Its values are parameters, as they may be many.
func (t *roundTrip) addNodeSettings(settings dialect.Settings) {
	idleTimeout := strconv.AppendInt(nil, settings.IdleTimeout.Milliseconds(), 10)
	t.queue(setUpChained, [][]byte{idleTimeout, appendBinary(nil, int64(settings.Tag))}, dialect.Write{})
}

// send reports whether every statement has run, and every write has affected the rows that it must.
func (t *roundTrip) send() (complete bool, err error) {
	if t.err != nil {
		return false, t.err
	}
	results := t.conn.PgConn().ExecBatch(t.ctx, &t.batch)
	short := false
	var failed dialect.Write
	for _, w := range t.writes {
		if !results.NextResult() {
			failed = w
			break
		}
		tag, err := results.ResultReader().Close()
		if err != nil {
			failed = w
			break
		}
		short = short || (w.MustAffectAll && tag.RowsAffected() < int64(w.Rows()))
	}
	err = results.Close()
	if short {
		return false, nil // The later statements counted on that one, so an error of theirs says nothing.
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == noSuchStatement {
		_ = t.conn.Close(t.ctx) // Something has deallocated its statements, and the next connection prepares them anew.
	}
	return err == nil, blame(failed, err)
}

const noSuchStatement = "26000"

// blame names the table of the write, if there is one, that has failed.
func blame(w dialect.Write, err error) error {
	if err == nil || w.Bulk == nil {
		return err
	}
	return fmt.Errorf("writing to %s: %w", w.Table, err)
}
