package flowtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/internal/inline"
	"github.com/pawlflow/pawl/statemachine"
)

// transaction is that of a call whose result the flow has yet to judge. The world judges a result that
// took no time before it makes another call, so one is open at most.
type transaction struct {
	tx      *sqlx.Tx
	inst    *inline.Instance
	visit   statemachine.Serial
	records int // that the instance's history held before the call
}

func (t *Trial) begin(inst *inline.Instance, visit statemachine.Serial) (*sqlx.Tx, error) {
	tx, err := t.options.DB.BeginTxx(t.ctx, nil)
	if err != nil {
		return nil, fmt.Errorf("can't begin its transaction: %w", err)
	}
	t.open = &transaction{tx: tx, inst: inst, visit: visit, records: len(inst.History)}
	return tx, nil
}

// endTransaction commits only if the flow accepted the result, as an engine does.
func (t *Trial) endTransaction() {
	open := t.open
	if open == nil {
		return
	}
	t.open = nil
	defer open.tx.Rollback()
	accepted := slices.ContainsFunc(open.inst.History[open.records:], func(r statemachine.Record) bool {
		return r.Visit == open.visit && r.Kind == statemachine.RecordAttempt && r.Error == nil
	})
	if !accepted {
		return
	}
	if err := open.tx.Commit(); err != nil {
		t.fault = cmp.Or(t.fault, fmt.Errorf("can't commit a step's transaction: %w", err))
	}
}
