package repository

import "context"

var selectOwnedIDs = column[string](`SELECT id FROM pawl_instance [pawl_instance_owner] WHERE owner = ?`)

// Owned returns the ids of the instances that an engine owns.
func (s *Store) Owned(ctx context.Context, owner string) ([]string, error) {
	return selectOwnedIDs.view(ctx, s, owner)
}

// Post queues mail for an instance, outside any transition. Posting it again is harmless for as long
// as it is still in the queue.
func (s *Store) Post(ctx context.Context, mail Queued) error {
	return s.transact(ctx, patient, func(ctx context.Context, q *session) error {
		queue := rows{Bulk: insertQueued}
		queue.addQueued(mail.InstanceID, &mail)
		return q.writeAll(ctx, &queue)
	})
}
