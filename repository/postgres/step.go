package postgres

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// database/sql has no pipelines, and a transaction doesn't lend its connection. But pgx hands the connection to a
// statement's first argument, if that is a [pgx.QueryRewriter]. stepWrites uses that moment to send its pipeline, while
// database/sql keeps the transaction from ending, and then calls the statement off.

// stepWrites are the writes of a transactional step, and what became of them.
type stepWrites struct {
	writes  []dialect.Write
	commits bool
	result  dialect.StepResult
	err     error
}

var errCalledOff = errors.New("a pipeline took the place of this statement")

// failUnlessLed keeps a COMMIT from following a fence that hasn't held. Its error goes into the server's log.
const failUnlessLed = `SELECT CAST(CASE WHEN current_setting('pawl.led', true) = 'on' THEN '1'
	ELSE 'another writer has this instance, so Pawl rolls its step back' END AS integer)`

// RewriteQuery sends the writes, unless the node has ended or aborted its transaction.
func (s *stepWrites) RewriteQuery(ctx context.Context, conn *pgx.Conn, _ string, _ []any) (string, []any, error) {
	if conn.PgConn().TxStatus() != inTransaction || !takesPipelines(conn) {
		return "", nil, errCalledOff
	}
	trip := newRoundTrip(ctx, conn)
	trip.add("RELEASE SAVEPOINT " + dialect.NodeSavepoint)
	trip.add(setUpPipeline[false])
	trip.addTogether(s.writes)
	if s.commits {
		trip.add(failUnlessLed)
		trip.add("COMMIT")
	}
	var complete bool
	complete, s.err = trip.send()
	s.result = dialect.Missed
	if complete {
		s.result = dialect.Written
	}
	return "", nil, errCalledOff
}

// stepSender is a [dialect.Dialect.SendStep].
type stepSender struct{ commits bool }

// sendStep sends nothing with another driver than pgx, which refuses the argument.
func (p stepSender) sendStep(ctx context.Context, tx *sql.Tx, writes []dialect.Write) (dialect.StepResult, error) {
	if !fitsOneTrip(writes) {
		return dialect.NotSent, nil
	}
	step := &stepWrites{writes: writes, commits: p.commits}
	_, _ = tx.ExecContext(ctx, "SELECT 1", step) // It always fails. If the transaction is over, its next statement says so.
	return step.result, step.err
}
