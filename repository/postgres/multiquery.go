package postgres

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// multiQuery joins a query to arrays of its arguments, so that the server plans it once and not once for each
// set. An argument that is the same in every set stays a parameter, whose value the planner knows.
func multiQuery(query string, values []any, sets int) (string, []any) {
	var (
		body, arrays, names strings.Builder
		varying, constant   []any
	)
	pieces := strings.Split(query, "?")
	width := len(pieces) - 1
	for i, piece := range pieces[:width] {
		body.WriteString(piece)
		if dialect.Uniform(values[i:], width) {
			body.WriteByte('?')
			constant = append(constant, values[i])
			continue
		}
		kind := "bigint"
		if _, text := values[i].(string); text {
			kind = "text"
		}
		fmt.Fprintf(&body, "a.p%d", i)
		fmt.Fprintf(&arrays, ", unnest(CAST(? AS %s ARRAY))", kind)
		fmt.Fprintf(&names, ", p%d", i)
		varying = append(varying, string(appendArray(nil, values[i:], width)))
	}
	// OFFSET keeps the subquery whole, which leaves one plan: a probe of its index for each set.
	return fmt.Sprintf("SELECT a.n, u.* FROM ROWS FROM (generate_series(0, CAST(? AS integer))%s) a (n%s) CROSS JOIN LATERAL (%s%s OFFSET 0) u",
		&arrays, &names, &body, pieces[width]), slices.Concat([]any{int64(sets - 1)}, varying, constant)
}
