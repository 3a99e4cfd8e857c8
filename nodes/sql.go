package nodes

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"sync"

	"github.com/jmoiron/sqlx"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

const sqlNodeName = "sql"

func sqlNode() Node {
	return Node{Name: sqlNodeName, Run: runSQL, Transactional: true, Check: checkArgs, ReadOnly: onlySelects, Results: []string{"rows", "affected"}, Params: []Param{
		{Name: "query", Required: true, Literal: true, Check: checkQuery},
		{Name: "args"},
	}}
}

// IsSQL reports whether a call is one of the sql node. Such a call runs one statement, and never ends its transaction.
func IsSQL(call statemachine.Call) bool {
	_, fromFile := call.Input.(*Args)
	return fromFile && call.Step.Target == sqlNodeName
}

// LockKey returns text by which to sort calls of the sql node, so that they are likely to lock rows in the same
// order every time. It is made of the arguments from the statement's WHERE on, or of all of them if it has none.
func LockKey(tx *sqlx.Tx, call statemachine.Call) string {
	args, _ := call.Input.(*Args)
	text, _ := field[string](args, "query") // The call itself reports what is wrong with these.
	values, _ := field[[]any](args, "args")
	if s, err := dialectOf(tx).parseOnce(text); err == nil {
		values = values[min(s.beforeWhere, len(values)):]
	}
	return fmt.Sprintln(values...)
}

func runSQL(ctx context.Context, input statemachine.Value) (statemachine.Value, error) {
	tx, err := Tx(ctx)
	if err != nil {
		return nil, err
	}
	args, _ := input.(*Args)
	text, queryErr := field[string](args, "query")
	values, valuesErr := field[[]any](args, "args")
	d := dialectOf(tx)
	s, parseErr := d.parseOnce(text)
	if err := cmp.Or(queryErr, valuesErr, parseErr); err != nil {
		return nil, Permanent(err)
	}
	query, bound, err := d.bind(s, values)
	if err != nil {
		return nil, Permanent(err)
	}

	rows, affected := []any{}, int64(0)
	if s.writes && !s.returning {
		affected, err = execute(ctx, tx, query, bound)
	} else {
		rows, err = queryRows(ctx, tx, query, bound)
		if s.writes {
			affected = int64(len(rows))
		}
	}
	if err != nil {
		return nil, err
	}
	return document.JSON{V: map[string]any{"rows": rows, "affected": jsonInt(affected)}}, nil
}

// parsed holds the statement of each query that has been run. They are few, since a flow must spell each one out.
var parsed [postgres + 1]sync.Map

// parseOnce is [dialect.parse] for a query that is about to run. The caller must not change the statement.
func (d dialect) parseOnce(query string) (*statement, error) {
	if known, ok := parsed[d].Load(query); ok {
		return known.(*statement), nil
	}
	s, err := d.parse(query)
	if err == nil {
		parsed[d].Store(query, s)
	}
	return s, err
}

func dialectOf(tx *sqlx.Tx) dialect {
	name := tx.DriverName()
	switch {
	case sqlx.BindType(name) == sqlx.DOLLAR:
		return postgres
	case name == "mysql":
		return mysql
	}
	return sqlite
}

func execute(ctx context.Context, tx *sqlx.Tx, query string, args []any) (affected int64, err error) {
	var result sql.Result
	// PostgreSQL's driver keeps prepared statements by itself, where a pooler allows that.
	if prepared, ok := ctx.Value(preparedKey{}).(preparedStatements); ok && dialectOf(tx) != postgres {
		result, err = prepared.execute(ctx, tx, query, args)
	} else {
		result, err = tx.ExecContext(ctx, query, args...)
	}
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// preparedStatements holds the statements of one transaction, by their signature. Its end closes them.
type preparedStatements map[string]*sql.Stmt

type preparedKey struct{}

// WithPreparedStatements returns a context under which the sql node prepares each write only once. It is for
// calls that run one after another in one transaction.
func WithPreparedStatements(ctx context.Context) context.Context {
	return context.WithValue(ctx, preparedKey{}, preparedStatements{})
}

func (p preparedStatements) execute(ctx context.Context, tx *sqlx.Tx, query string, args []any) (sql.Result, error) {
	key := signature(query, args)
	if p[key] == nil {
		statement, err := tx.PrepareContext(ctx, query) //nolint:sqlclosecheck // The transaction's end closes it.
		if err != nil {
			return nil, err
		}
		p[key] = statement
	}
	return p[key].ExecContext(ctx, args...)
}

// signature returns the types of a statement's arguments, and its text. Calls with other types must not share a prepared
// statement: once MySQL has been given a number for a parameter, it reads a later "007" as 7.
func signature(query string, args []any) string {
	var types []byte
	for _, arg := range args {
		types = fmt.Appendf(types, "%T,", arg)
	}
	return string(types) + query
}
