package admin

import (
	"context"
	"errors"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
)

// Filter selects instances of one tenant.
type Filter = repository.Filter

// Page is a page of instances, newest first.
type Page struct {
	Items []*Instance `json:"items"`
	// NextCursor leads to the next page, and is empty on the last.
	NextCursor string `json:"next_cursor"`
}

// List returns a page of the instances that match.
func (s *Service) List(ctx context.Context, filter Filter) (Page, error) {
	rows, cursor, err := s.rows(ctx, filter)
	if err != nil {
		return Page{}, err
	}
	var large []string
	for i := range rows {
		if rows[i].HasParts {
			large = append(large, rows[i].ID)
		}
	}
	parts, err := s.store.Parts(ctx, large, transition.DataList)
	if err != nil {
		return Page{}, err
	}
	page := Page{Items: make([]*Instance, len(rows)), NextCursor: cursor}
	for i := range rows {
		if page.Items[i], err = whole(&rows[i], parts[rows[i].ID]); err != nil {
			return Page{}, err
		}
	}
	return page, nil
}

func (s *Service) rows(ctx context.Context, filter Filter) ([]repository.Instance, string, error) {
	rows, cursor, err := s.store.List(ctx, filter)
	if errors.Is(err, repository.ErrBadCursor) {
		err = Errorf(ErrInvalid, "%w", err)
	}
	return rows, cursor, err
}
