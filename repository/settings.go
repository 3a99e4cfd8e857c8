package repository

import (
	"context"
	"crypto/rand"
	"strconv"

	"github.com/pawlflow/pawl/repository/internal/dialect"
	"github.com/pawlflow/pawl/statemachine"
)

// These are small facts that all processes must agree on, and that belong to no instance.

// These scopes of pawl_key hold a value in place of an id. The first engine to ask sets it for all.
const (
	scheduleScope   = "schedule:"
	databaseIDScope = "realm:"
)

// databaseIDBytes of random text tell apart the databases whose engines call one downstream.
const databaseIDBytes = 8

// DatabaseID returns the random name that the database was given at its first use. A backup keeps it.
func (s *Tables) DatabaseID(ctx context.Context) (string, error) {
	return s.getOrInsert(ctx, key{scope: databaseIDScope}, rand.Text()[:databaseIDBytes])
}

// FirstSeen returns when any engine first asked this about a schedule, which is now if none has.
func (s *Tables) FirstSeen(ctx context.Context, tenant, schedule string, now statemachine.Time) (statemachine.Time, error) {
	text, err := s.getOrInsert(ctx, key{tenant, scheduleScope, schedule}, strconv.FormatInt(int64(now), 10))
	if err != nil {
		return 0, err
	}
	seen, err := strconv.ParseInt(text, 10, 64)
	return statemachine.Time(seen), err
}

// ResetFirstSeen makes now the answer of [Tables.FirstSeen], for a schedule that may have been in force once before.
func (s *Tables) ResetFirstSeen(ctx context.Context, tenant, schedule string, now statemachine.Time) error {
	return s.exec(ctx, `UPDATE pawl_key SET id = ? WHERE tenant = ? AND scope = ? AND key_text = ?`,
		strconv.FormatInt(int64(now), 10), tenant, scheduleScope, schedule)
}

// SeenSchedule is a schedule that engines have asked [Tables.FirstSeen] about, with the answer.
type SeenSchedule struct {
	Schedule string
	Seen     statemachine.Time
}

// SeenSchedules returns every schedule that a tenant has ever had.
func (s *Tables) SeenSchedules(ctx context.Context, tenant string) ([]SeenSchedule, error) {
	return selection[SeenSchedule]{
		selectKeyTimes.sql,
		func(s *SeenSchedule) []any { return []any{&s.Schedule, &s.Seen} },
	}.view(ctx, s, tenant, scheduleScope)
}

var selectBusinessIDs = column[string](`SELECT {key_text} FROM pawl_key [PRIMARY]
	WHERE tenant = ? AND scope = ? AND key_text > ? AND key_text <= ?`)

// BusinessIDRange returns the lowest and the highest of a flow's business ids that sort after one text and not
// after another. Both are empty if there is none. Those of purged instances count too.
func (s *Tables) BusinessIDRange(ctx context.Context, tenant, flow, after, upTo string) (lowest, highest string, err error) {
	args := append(businessKey(tenant, flow, after).args(), upTo)
	low, err := selectBusinessIDs.with(`ORDER BY pawl_key.key_text LIMIT 1`).view(ctx, s, args...)
	if err != nil || len(low) == 0 {
		return "", "", err
	}
	highest, err = first(selectBusinessIDs.with(`ORDER BY pawl_key.key_text DESC LIMIT 1`).view(ctx, s, args...))
	return low[0], highest, err
}

// getOrInsert returns the value under k, and writes only if there is none yet.
func (s *Tables) getOrInsert(ctx context.Context, k key, offer string) (string, error) {
	values, err := view(ctx, s, reading, func(ctx context.Context, q *session) (map[key]string, error) {
		return q.holders(ctx, []key{k}, "")
	})
	if err == nil && len(values) == 0 {
		err = s.transact(ctx, longWait, func(ctx context.Context, q *session) error {
			values = map[key]string{k: offer}
			_, err := q.claimKeys(ctx, values)
			return err
		})
	}
	return values[k], err
}

// sessionScope holds the sessions that were ended early, with the time at which each would have expired
// in place of an id.
const sessionScope = "signed-out:"

// EndSession notes that a session of the console is void, and forgets those that have expired by now.
func (s *Tables) EndSession(ctx context.Context, tenant, id string, expires, now statemachine.Time) error {
	digits := func(t statemachine.Time) string { return strconv.FormatInt(int64(t), 10) }
	return s.transact(ctx, longWait, func(ctx context.Context, q *session) error {
		// The times have equally many digits, so they compare as text.
		_, err := q.exec(ctx, `DELETE FROM pawl_key WHERE tenant = ? AND scope = ? AND id < ?`, tenant, sessionScope, digits(now))
		if err == nil {
			_, err = q.claimKeys(ctx, map[key]string{{tenant, sessionScope, id}: digits(expires)})
		}
		return err
	})
}

// SessionEnded reports whether [Tables.EndSession] has voided a session.
func (s *Tables) SessionEnded(ctx context.Context, tenant, id string) (bool, error) {
	held, err := selectKeys.viewAmong(ctx, s, []string{id}, tenant, sessionScope)
	return len(held) > 0, err
}

// SenderSecret is a row of pawl_sender: a secret that a callback has had, and the sender that it stands for.
type SenderSecret struct {
	Tenant, Callback, SecretHash, Sender string
}

var insertSenderSecrets = bulk(dialect.InsertNew, "pawl_sender", columns{
	text("tenant", nameBytes), text("callback", nameBytes), text("secret_hash", tokenBytes), text("sender", nameBytes),
})

// AddSenderSecrets stores those that are new. They must be in order of their keys, or two writers may deadlock.
func (s *Tables) AddSenderSecrets(ctx context.Context, secrets []SenderSecret) error {
	r := rows{Bulk: insertSenderSecrets}
	for _, secret := range secrets {
		r.add(secret.Tenant, secret.Callback, secret.SecretHash, secret.Sender)
	}
	return s.writeAll(ctx, &r)
}

// SenderSecrets returns those of every tenant, in order of their keys.
func (s *Tables) SenderSecrets(ctx context.Context) ([]SenderSecret, error) {
	return selection[SenderSecret]{
		`SELECT {tenant}, {callback}, secret_hash, {sender} FROM pawl_sender ORDER BY 1, 2, 3`,
		func(s *SenderSecret) []any { return []any{&s.Tenant, &s.Callback, &s.SecretHash, &s.Sender} },
	}.view(ctx, s)
}
