package repository

import (
	"context"
	"errors"
	"iter"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pawlflow/pawl/repository/internal/dialect"
)

// On a sharded database, an instance's row and all its own rows are on one shard. So a step is an ordinary transaction,
// and one snapshot holds a whole instance. A transaction that writes on several shards is committed in two phases.
// That is atomic, but a reader can see one shard's half before another's. The half that is still to come holds its
// locks, so a read that asks for a lock waits for it.
//
// The rule is therefore this: a read that has seen one half, and would act on the absence of the other, ends with the
// mark :settled. These are the cases.
//
//   - Mail or a business id names an instance, which would count as purged: [viewInstances], and a purge of events.
//   - A parent writes to its child by business id, and the letter would be dropped: [session.addressLetters].
//   - An instance looks for events before its wait can be seen, and would miss one: [Tables.awaitWaits].
//   - An event or an instance has no place in the order of arrival yet: [session.arrivals].
//   - An erasure or a change of keys would miss a row, and report that it has them all.
//
// Every other decision is written under a fence or a unique key, which waits for the missing half in the same way.

// Sharded reports whether the database is known to have its rows on several servers.
func (s *Tables) Sharded() bool { return s.server().Shards != nil }

// ShardOf returns the number of the shard that holds an instance, on a [Tables.Sharded] database. Writes of one shard
// are cheaper in a transaction by themselves. Nothing else depends on the answer, which is out of date for a
// minute after shards are split.
func (s *Tables) ShardOf(instanceID string) int { return s.server().Shards.Of(instanceID) }

// anyStoreIsSharded spares the other programs the search in [NewInstanceID].
var anyStoreIsSharded atomic.Bool

// randomIDBytes at the end of an id, before its last, hold only random bits.
const randomIDBytes = 4

// NewInstanceID is [NewID] for an instance. Where there are shards, it picks an id that belongs on the same one as the
// business id, so that the start is stored without a two-phase commit. That takes 256 tries on average.
func NewInstanceID(bizID string) string {
	id := NewID()
	if !anyStoreIsSharded.Load() {
		return id
	}
	text := []byte(id)
	random := text[idBytes-1-randomIDBytes : idBytes-1]
	wanted := dialect.Slot([]byte(bizID))
	for dialect.Slot(text) != wanted {
		random[rand.IntN(len(random))] = idAlphabet[rand.IntN(len(idAlphabet))] //nolint:gosec // The rest of the id keeps it unique.
	}
	return string(text)
}

func (q *session) scrubbed(err error) error {
	if err != nil && q.Shards != nil {
		q.Shards.Scrub(err)
	}
	return err
}

// lockMark finds a mark with which a query may take locks.
var lockMark = regexp.MustCompile(`:(lock|latest|settled)`)

// chunks cuts the list of a query into pieces that each fit in one. A query that takes locks asks the shards in
// turn, in the same order as writes do, so that no two transactions deadlock across them.
func (q *session) chunks(query string, list []string) [][]string {
	if q.Shards == nil || !lockMark.MatchString(query) {
		return slices.Collect(slices.Chunk(list, maxInList))
	}
	var chunks [][]string
	for _, keys := range GroupByShard(slices.Values(list), q.Shards.Of) {
		chunks = slices.AppendSeq(chunks, slices.Chunk(keys, maxInList))
	}
	return chunks
}

// GroupByShard returns the items of each shard that has any, in the order of the shards. Each group keeps the items' order.
func GroupByShard[T any](items iter.Seq[T], shardOf func(T) int) [][]T {
	byShard := map[int][]T{}
	for item := range items {
		shard := shardOf(item)
		byShard[shard] = append(byShard[shard], item)
	}
	var groups [][]T
	for _, shard := range slices.Sorted(maps.Keys(byShard)) {
		groups = append(groups, byShard[shard])
	}
	return groups
}

type longWorkKey struct{}

// asLongWork marks a write that can't be cut up, and may take many statements. A sharded database can limit only a whole
// transaction, not the pauses in one, so such a write must go without the store's short limit.
func asLongWork(ctx context.Context) context.Context {
	return context.WithValue(ctx, longWorkKey{}, true)
}

// idleTimeout returns the [dialect.Settings.IdleTimeout] of a write.
func (s *Tables) idleTimeout(ctx context.Context) time.Duration {
	if s.Sharded() && ctx.Value(longWorkKey{}) != nil {
		return transactionTimeout
	}
	return dialect.IdleTimeout
}

// commitError is the error of a commit on a sharded database. Whatever one shard has said, the others may have
// committed, and then Vitess will finish the rest. So it hides the cause, and counts as a lost answer.
type commitError struct{ text string }

func (e commitError) Error() string { return "the commit's outcome isn't known: " + e.text }

// viewInstances is [view] for a read of instances by their ids, which returns those that exist.
func viewInstances(ctx context.Context, s *Tables, ids []string, read func(context.Context, *session) ([]*Stored, error)) ([]*Stored, error) {
	found, err := view(ctx, s, snapshot, read)
	if err != nil || !s.Sharded() {
		return found, err
	}
	seen := make(map[string]bool, len(found))
	for _, stored := range found {
		seen[stored.ID] = true
	}
	var missing []string
	for _, id := range ids {
		if !seen[id] {
			missing = append(missing, id)
		}
	}
	late, err := selectRevisions.with(":settled").viewAmong(ctx, s, missing)
	if err != nil || len(late) == 0 {
		return found, err
	}
	return view(ctx, s, snapshot, read)
}

// viewInstance is [viewInstances] for one, whose read returns [ErrNotFound] if it doesn't exist.
func viewInstance(ctx context.Context, s *Tables, id string, read func(context.Context, *session) (*Stored, error)) (*Stored, error) {
	if !storable(id) {
		return nil, ErrNotFound
	}
	return first(viewInstances(ctx, s, []string{id}, func(ctx context.Context, q *session) ([]*Stored, error) {
		stored, err := read(ctx, q)
		if errors.Is(err, ErrNotFound) {
			return nil, nil
		}
		return []*Stored{stored}, err
	}))
}

var selectOwnWait = column[int64](`SELECT visit FROM pawl_wait [PRIMARY]` + byTopic + ` AND instance_id = ? AND visit = ? :settled`)

// awaitWaits returns once the waits of looks can be seen, where they may be on other shards than their instances.
func (s *Tables) awaitWaits(ctx context.Context, looks []Look) error {
	if err := s.ready(ctx); err != nil || !s.Sharded() {
		return err
	}
	_, err := view(ctx, s, reading, func(ctx context.Context, q *session) ([][]int64, error) {
		return selectOwnWait.each(ctx, q, len(looks), func(i int) []any {
			look := &looks[i]
			return append(topic(look.Tenant, look.Wait).args(), look.InstanceID, int64(look.Visit))
		})
	})
	return err
}
