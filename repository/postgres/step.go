package postgres

import (
	"context"
	"database/sql"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// database/sql has no pipelines, and a transaction doesn't lend its connection. So a step travels as the argument of a statement
// that is never sent, while database/sql keeps the transaction from ending. A [nodeConn] knows that argument. On a program's
// own pool, pgx hands its connection to a first argument that is a [pgx.QueryRewriter].

// pipelinedStep is a step that goes to the server as one pipeline.
type pipelinedStep dialect.Step

// sendStep sends nothing with another driver than pgx, which refuses the argument.
func sendStep(ctx context.Context, tx *sql.Tx, step *dialect.Step) {
	_, _ = tx.ExecContext(ctx, "SELECT 1", (*pipelinedStep)(step)) // If the transaction is over, its next statement says so.
}

var errCalledOff = errors.New("a pipeline took the place of this statement")

// RewriteQuery sends a step that leaves its transaction open, and calls the statement off.
func (s *pipelinedStep) RewriteQuery(ctx context.Context, conn *pgx.Conn, _ string, _ []any) (string, []any, error) {
	if trip := s.take(ctx, conn, setUpPipeline[false]); trip != nil {
		s.Err = sendStepTrip(trip)
	}
	return "", nil, errCalledOff
}

// inTransaction is the server's word for a session whose transaction is open, and hasn't failed.
const inTransaction = 'T'

// take returns the step's round trip up to its last write. It returns nil if the connection takes no pipelines, is still
// busy with the node's rows, or the node has ended or aborted its transaction.
func (s *pipelinedStep) take(ctx context.Context, conn *pgx.Conn, setUp string) *roundTrip {
	trip := newRoundTrip(ctx, conn)
	if trip == nil || conn.PgConn().IsBusy() || conn.PgConn().TxStatus() != inTransaction {
		return nil
	}
	s.Taken = true
	trip.add(dialect.ReleaseNodeSavepoint)
	trip.add(setUp)
	for _, w := range s.Writes {
		trip.addWrite(w, form{failsIfShort: w.MustAffectAll})
	}
	return trip
}

func sendStepTrip(trip *roundTrip) error {
	_, err := trip.send()
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	if fromServer && strings.Contains(failure.Message, dialect.ErrMissed.Error()) {
		return dialect.ErrMissed
	}
	return err
}
