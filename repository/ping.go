package repository

import "context"

// Answers reports whether the database takes a query, whatever tables it has.
func (s *Store) Answers(ctx context.Context) bool {
	return s.attempt(ctx, s.read, reading, patient, func(ctx context.Context, q *session) error {
		_, err := column[int](`SELECT 1`).all(ctx, q)
		return err
	}) == nil
}
