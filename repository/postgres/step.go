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

// RewriteQuery sends the step, and calls the statement off.
func (s *pipelinedStep) RewriteQuery(ctx context.Context, conn *pgx.Conn, _ string, _ []any) (string, []any, error) {
	s.send(ctx, conn, dialect.Settings{})
	return "", nil, errCalledOff
}

// inTransaction is the server's word for a session whose transaction is open, and hasn't failed.
const inTransaction = 'T'

// send sends the step, unless the node has ended or aborted its transaction. A chained one gets the settings of next.
func (s *pipelinedStep) send(ctx context.Context, conn *pgx.Conn, next dialect.Settings) {
	trip := newRoundTrip(ctx, conn)
	if trip == nil || conn.PgConn().TxStatus() != inTransaction {
		return
	}
	trip.add(dialect.ReleaseNodeSavepoint)
	if s.Ending == dialect.StayOpen {
		trip.add(setUpPipeline[false])
	} else {
		trip.add(setUpLastPipeline)
	}
	for _, w := range s.Writes {
		trip.addWrite(w, form{failsIfShort: w.MustAffectAll})
	}
	switch s.Ending {
	case dialect.StayOpen:
	case dialect.Commit:
		trip.add("COMMIT")
	case dialect.CommitAndChain:
		trip.add("COMMIT AND CHAIN")
		trip.addNodeSettings(next)
		trip.add(dialect.SetNodeSavepoint)
	}
	_, err := trip.send()
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	switch {
	case err == nil:
		s.Result = dialect.Written
	case fromServer && strings.Contains(failure.Message, fenceMissed):
		s.Result = dialect.Missed
	default:
		s.Err = err
	}
}
