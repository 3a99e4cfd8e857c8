package admin

import (
	"context"
	"database/sql"

	"github.com/pawlflow/pawl/internal/transition"
)

// GetTx returns the instance with that id, as the caller's transaction sees it.
func (s *Service) GetTx(ctx context.Context, tx *sql.Tx, tenant, id string) (*Instance, error) {
	stored, err := s.store.GlanceTx(ctx, tx, tenant, id, transition.DataList)
	if err != nil {
		return nil, err
	}
	return whole(&stored.Instance, stored.Parts)
}
