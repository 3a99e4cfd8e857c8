package repository

import (
	"context"
	"slices"
	"time"

	"github.com/pawlflow/pawl/statemachine"
)

// expiredEngineLifetime is how long the row of an expired engine is kept, for people to see.
const expiredEngineLifetime = time.Hour

var (
	selectOwners = column[string](`SELECT DISTINCT owner FROM pawl_instance [pawl_instance_owner] WHERE owner > ''`)
	selectOwned  = selection[Instance]{
		`SELECT ` + headColumns + ` FROM pawl_instance [pawl_instance_owner] WHERE owner = ? AND COALESCE(status, '') IN (?) ORDER BY crashes DESC LIMIT ?`, headFields,
	}
	selectLongExpired = column[string](`SELECT id FROM pawl_engine WHERE expires_at < :now - ? ORDER BY id LIMIT ?`)
	selectEngineIDs   = column[string](`SELECT id FROM pawl_engine [PRIMARY] WHERE id IN (?)`)

	selectLiveEngineIDs = selectEngineIDs.with(`AND expires_at > :now`)
)

// Orphans returns up to limit instances, without State or Data, whose owner isn't a live engine. They come
// owner by owner, and of each those with the most crashes first.
// It also deletes the rows of engines that expired long ago, and otherwise writes nothing.
func (s *Tables) Orphans(ctx context.Context, limit int) ([]Instance, error) {
	var longExpired []string
	orphans, err := view(ctx, s, reading, func(ctx context.Context, q *session) (orphans []Instance, err error) {
		if longExpired, err = selectLongExpired.all(ctx, q, expiredEngineLifetime.Microseconds(), maxInList); err != nil {
			return nil, err
		}
		return q.orphans(ctx, limit)
	})
	if err != nil || len(longExpired) == 0 {
		return orphans, err
	}
	// A row that stays does no harm, and must not keep the orphans from being taken over.
	_ = s.transact(ctx, mediumWait, func(ctx context.Context, q *session) error {
		free, err := selectEngineIDs.with(q.skipLocked()).among(ctx, q, longExpired)
		if err == nil && len(free) > 0 {
			_, err = q.exec(ctx, `DELETE FROM pawl_engine WHERE id IN (?)`, free)
		}
		return err
	})
	return orphans, nil
}

func (q *session) orphans(ctx context.Context, limit int) ([]Instance, error) {
	// The owners come first. An engine has its lease before it owns anything, so no new one is taken for dead.
	owners, err := selectOwners.all(ctx, q)
	if err != nil {
		return nil, err
	}
	live, err := selectLiveEngineIDs.among(ctx, q, owners)
	if err != nil {
		return nil, err
	}
	dead := slices.DeleteFunc(owners, func(owner string) bool { return slices.Contains(live, owner) })
	// A row with any other status can't be read, and must not keep the rest from being taken over.
	var known []string
	for _, status := range statemachine.Statuses() {
		known = append(known, status.String())
	}
	var orphans []Instance
	for _, owner := range dead {
		if len(orphans) >= limit {
			break
		}
		owned, err := selectOwned.all(ctx, q, owner, known, limit-len(orphans))
		if err != nil {
			return nil, err
		}
		orphans = append(orphans, owned...)
	}
	return orphans, nil
}

// Culprit is added to the crashes of an instance that is known to have stopped its engine. It is then parked
// before it can stop another.
const Culprit = 1_000_000

// Release takes an instance from its dead owner.
type Release struct {
	ID string
	// Owner and Fence are the owner and the revision that [Tables.Orphans] saw.
	Owner string
	Fence int64
	// Queued is the row that brings the instance to another engine.
	Queued Queued
	// Culprit says that it has stopped its engine.
	Culprit bool
}

// Release frees each instance that still has the revision in Fence, in one transaction: it counts a
// crash, makes a running one pending, and queues it. It goes past rows that are locked, and past owners whose
// leases hold again, as they can once the database's clock is set back. It returns how many it freed.
func (s *Tables) Release(ctx context.Context, releases []Release) (int, error) {
	if len(releases) == 0 {
		return 0, nil
	}
	ids := make([]string, len(releases))
	owners := make([]string, len(releases))
	for i, r := range releases {
		ids[i] = r.ID
		owners[i] = r.Owner
	}
	slices.Sort(ids) // Lock in id order, or two writers deadlock.
	var freed []string
	err := s.transact(ctx, mediumWait, func(ctx context.Context, q *session) error {
		found, err := q.revisions(ctx, ids, q.skipLocked())
		if err != nil {
			return err
		}
		live, err := selectLiveEngineIDs.among(ctx, q, distinct(owners))
		if err != nil {
			return err
		}
		queue := rows{Bulk: insertQueued}
		freed = nil
		var culprits []string
		for _, r := range releases {
			if revision, ok := found[r.ID]; ok && revision == r.Fence && !slices.Contains(live, r.Owner) {
				freed = append(freed, r.ID)
				queue.addQueued(q.codec, r.ID, &r.Queued)
				if r.Culprit {
					culprits = append(culprits, r.ID)
				}
			}
		}
		if len(culprits) > 0 {
			if _, err := q.exec(ctx, `UPDATE pawl_instance [PRIMARY] SET crashes = crashes + ? WHERE id IN (?)`, Culprit, culprits); err != nil {
				return err
			}
		}
		// Few statements, since on a cluster the longer a transaction takes the likelier it is to lose.
		for chunk := range slices.Chunk(freed, maxInList) {
			_, err := q.exec(ctx, `UPDATE pawl_instance [PRIMARY] SET owner = NULL, revision = ?, crashes = crashes + 1,
				status = CASE status WHEN ? THEN ? ELSE status END WHERE id IN (?)`,
				NewRevision(), statemachine.Running.String(), statemachine.Pending.String(), chunk)
			if err != nil {
				return err
			}
		}
		return q.writeAll(ctx, &queue)
	})
	if err != nil {
		return 0, err
	}
	return len(freed), nil
}

var selectOwnedIDs = column[string](`SELECT id FROM pawl_instance [pawl_instance_owner] WHERE owner = ?`)

// Owned returns the ids of the instances that an engine owns.
func (s *Tables) Owned(ctx context.Context, owner string) ([]string, error) {
	return selectOwnedIDs.view(ctx, s, owner)
}

// skipLocked ends a query so that it locks its rows, and leaves out those that another transaction has locked.
func (q *session) skipLocked() string {
	if q.Embedded {
		return "" // Its one writer has every row.
	}
	return ":lock SKIP LOCKED"
}

// Locked returns those of the instances whose rows another transaction has locked. It doesn't wait for them.
func (s *Tables) Locked(ctx context.Context, ids []string) (map[string]bool, error) {
	return s.locked(ctx, column[string](`SELECT id`+byID), ids)
}

// locked returns the ids that a query finds, and doesn't find once it skips the rows that are locked.
func (s *Tables) locked(ctx context.Context, query selection[string], ids []string) (map[string]bool, error) {
	locked := map[string]bool{}
	if s.server().Embedded {
		return locked, nil
	}
	err := s.transact(ctx, mediumWait, func(ctx context.Context, q *session) error {
		all, err := query.among(ctx, q, ids)
		if err != nil {
			return err
		}
		free, err := query.with(q.skipLocked()).among(ctx, q, all)
		if err != nil {
			return err
		}
		for _, id := range all {
			locked[id] = true
		}
		for _, id := range free {
			delete(locked, id)
		}
		return nil
	})
	return locked, err
}

// Reserve gives an instance that has no owner to an engine, and so keeps it from the others' claims. It leaves
// the revision as it is, so that the change which the engine is working out still applies.
func (s *Tables) Reserve(ctx context.Context, id string, revision int64, engine string) error {
	return s.exec(ctx, `UPDATE pawl_instance [PRIMARY] SET owner = ? WHERE id = ? AND revision = ? AND owner IS NULL`, engine, id, revision)
}

// MarkCulprit marks an instance whose code has blocked an engine, so that whoever takes it over parks it with that
// message. It leaves the revision as it is. So if the code returns after all, its change applies and clears the mark.
func (s *Tables) MarkCulprit(ctx context.Context, id string, revision int64, engine, message string) error {
	return s.exec(ctx, `UPDATE pawl_instance [PRIMARY] SET owner = ?, crashes = ?, error_code = ?, error_message = ?
		WHERE id = ? AND revision = ?`, engine, Culprit, StallBlocked, encodeMessage(s.codec, instanceMessage, idRow(id), message), id, revision)
}
