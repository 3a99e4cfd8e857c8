package repository

import (
	"context"
	"database/sql"
)

// One statement, so that the pieces belong together at any isolation level. The row's own has index -1.
var selectDataPieces = selection[Part]{
	`SELECT -1, {data} FROM pawl_instance [PRIMARY] WHERE id = ?
	UNION ALL SELECT list_index, {body} FROM pawl_part [PRIMARY] WHERE instance_id = ? AND list_id = ? ORDER BY 1`,
	func(p *Part) []any { return []any{&p.Index, &p.Body} },
}

// GlanceTx returns an instance with its Data and one list of its parts, as the caller's transaction sees
// it, or [ErrNotFound]. It asks for no lock, which would hold the instance up until that transaction ends.
func (s *Store) GlanceTx(ctx context.Context, tx *sql.Tx, tenant, id string, list int64) (*Stored, error) {
	q := &session{Dialect: s.dialect, tx: tx}
	row, err := first(selectWithData.with("AND tenant = ?").all(ctx, q, []string{id}, tenant))
	if err != nil {
		return nil, err
	}
	if !row.HasParts {
		return &Stored{Instance: row}, nil
	}
	pieces, err := selectDataPieces.all(ctx, q, id, id, list)
	own, err := first(pieces, err)
	if err != nil {
		return nil, err
	}
	row.Data = own.Body
	for i := range pieces {
		pieces[i].List = list
	}
	return &Stored{Instance: row, Parts: pieces[1:]}, nil
}
