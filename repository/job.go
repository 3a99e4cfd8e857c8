package repository

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/pawlflow/pawl/repository/internal/dialect"
	"github.com/pawlflow/pawl/statemachine"
)

// The reasons for which a job's batch isn't stored.
var (
	// ErrJobMoved says that somebody else has written the job since it was read.
	ErrJobMoved = errors.New("the job has been written since it was read")
	// ErrBatchStale says that somebody else has written one of the batch's instances.
	ErrBatchStale = errors.New("an instance has been written since it was read")
)

// targetsPerRow is how many targets a row of pawl_job_target holds.
const targetsPerRow = 1000

// Job is a row of pawl_job: a bulk repair.
type Job struct {
	ID       string
	Tenant   string
	Finished bool
	Revision int64
	// Unattended says that its next batch is late, so whoever was carrying it on has gone.
	Unattended           bool
	CreatedAt, UpdatedAt statemachine.Time
	// Request never changes, and Progress does with each batch. Both are JSON.
	Request, Progress []byte
}

var (
	insertJobs = bulk(dialect.Insert, "pawl_job", columns{
		text("id", idBytes), text("tenant", nameBytes), integer("finished"), integer("revision"), integer("late_at"),
		integer("created_at"), integer("updated_at"), document("request"), document("progress"),
	})
	insertTargets = bulk(dialect.Insert, "pawl_job_target", columns{text("job_id", idBytes), integer("part"), document("ids")})

	selectJobs = selection[Job]{
		`SELECT id, {tenant}, finished, revision, CASE WHEN late_at <= :now THEN 1 ELSE 0 END, created_at, updated_at,
		{request}, {progress} FROM pawl_job`,
		func(j *Job) []any {
			return []any{
				&j.ID, &j.Tenant, &j.Finished, &j.Revision, &j.Unattended, &j.CreatedAt, &j.UpdatedAt,
				payloadByID(jobRequest, &j.Request, &j.ID), payloadByID(jobProgress, &j.Progress, &j.ID),
			}
		},
	}
)

// AddJob stores a job with its targets, which are a word without spaces for each instance. The job counts as
// unattended once late has passed.
func (s *Tables) AddJob(ctx context.Context, job *Job, words []string, late time.Duration) error {
	targets := targetRows(s.codec, job.ID, words)
	return s.transact(ctx, longWait, func(ctx context.Context, q *session) error {
		now, err := q.now(ctx)
		if err != nil {
			return err
		}
		r := rows{Bulk: insertJobs}
		r.add(job.ID, job.Tenant, int64(0), job.Revision, now+late.Microseconds(), int64(job.CreatedAt), int64(job.UpdatedAt),
			encodePayload(q.codec, jobRequest, idRow(job.ID), job.Request), encodePayload(q.codec, jobProgress, idRow(job.ID), job.Progress))
		return q.writeAll(ctx, &r, &targets)
	})
}

// Job returns a job, or [ErrNotFound] if the tenant has none with that id.
func (s *Tables) Job(ctx context.Context, tenant, id string) (Job, error) {
	if !IsID(id) || !storable(tenant) {
		return Job{}, ErrNotFound
	}
	return first(selectJobs.with(`[PRIMARY] WHERE id = ? AND tenant = ?`).view(ctx, s, id, tenant))
}

// Jobs returns a page of a tenant's jobs, newest first, and the cursor of the next if there is one.
func (s *Tables) Jobs(ctx context.Context, tenant, cursor string, limit int) (jobs []Job, nextCursor string, err error) {
	if cursor != "" && !IsID(cursor) {
		return nil, "", ErrBadCursor
	}
	limit = pageSize(limit)
	jobs, err = selectJobs.with(`[pawl_job_tenant] WHERE tenant = ? AND id < ? ORDER BY id DESC LIMIT ?`).
		view(ctx, s, tenant, cmp.Or(cursor, afterAllIDs), limit+1)
	if len(jobs) > limit {
		return jobs[:limit], jobs[limit-1].ID, nil
	}
	return jobs, "", err
}

// OpenJobs returns the jobs of every tenant that haven't finished, and that this process can decrypt, oldest first.
func (s *Tables) OpenJobs(ctx context.Context) ([]Job, error) {
	return selectJobs.with(`[pawl_job_open] WHERE finished = 0 ORDER BY id LIMIT ?`).decryptable(ctx, s, MaxLimit)
}

// Batch is a job's next repairs, with its row as they leave it.
type Batch struct {
	// Job has a new Revision, and Fence is the one that it was read with.
	Job   *Job
	Fence int64
	// Late is how long from now the job counts as attended.
	Late    time.Duration
	Changes []*Change
	Mail    []Queued
}

// CommitBatch stores all of a batch or none. Since the repairs and the job's place commit together,
// no instance is repaired twice, whoever dies and however many carry the job on.
func (s *Tables) CommitBatch(ctx context.Context, b Batch) error {
	changes := slices.SortedFunc(slices.Values(b.Changes), func(a, b *Change) int { return strings.Compare(a.Row.ID, b.Row.ID) })
	mail := rows{Bulk: insertQueued}
	for i := range b.Mail {
		mail.addQueued(s.codec, b.Mail[i].InstanceID, &b.Mail[i])
	}
	return s.transact(ctx, longWait, func(ctx context.Context, q *session) error {
		if err := q.saveJob(ctx, b.Job, b.Fence, b.Late); err != nil {
			return err
		}
		if err := q.commitAll(ctx, changes); err != nil {
			return err
		}
		return q.writeAll(ctx, &mail)
	})
}

// commitAll stores changes that are in order of id, or returns [ErrBatchStale].
func (q *session) commitAll(ctx context.Context, changes []*Change) error {
	if len(changes) == 0 {
		return nil
	}
	_, stored, err := q.commitChecked(ctx, changes)
	if err == nil && stored < len(changes) {
		return ErrBatchStale
	}
	return err
}

// FinishJob ends a job wherever it has got to, with the progress that conclude makes of the stored one.
// It locks the row, since a fence would lose to a busy job again and again.
func (s *Tables) FinishJob(ctx context.Context, id string, now statemachine.Time, conclude func([]byte) ([]byte, error)) (job Job, err error) {
	err = s.transact(ctx, longWait, func(ctx context.Context, q *session) (err error) {
		if job, err = first(selectJobs.with(`[PRIMARY] WHERE id = ? :lock`).all(ctx, q, id)); err != nil {
			return err
		}
		job.Progress, err = conclude(job.Progress)
		if err != nil {
			return err
		}
		fence := job.Revision
		job.Finished = true
		job.Revision = NewRevision()
		job.UpdatedAt = now
		return q.saveJob(ctx, &job, fence, 0)
	})
	return job, err
}

func (q *session) saveJob(ctx context.Context, job *Job, fence int64, late time.Duration) error {
	finished := 0
	if job.Finished {
		finished = 1
	}
	progress := encodePayload(q.codec, jobProgress, idRow(job.ID), job.Progress)
	n, err := q.exec(ctx, `UPDATE pawl_job SET finished = ?, revision = ?, late_at = :now + ?, updated_at = ?, progress = ?
		WHERE id = ? AND revision = ?`, finished, job.Revision, late.Microseconds(), int64(job.UpdatedAt), progress, job.ID, fence)
	switch {
	case err != nil:
	case n == 0:
		err = ErrJobMoved
	case job.Finished:
		err = q.deleteTargets(ctx, job.ID)
	}
	return err
}

// The plan of a bulk repair is kept so that its job can take the very instances that were shown. Its rows are in
// pawl_job_target, under the id that the job will have, so a plan can give only one job.

// PlanLifetime is how long the plan of a bulk repair can be applied.
const PlanLifetime = 24 * time.Hour

// planPart is the part of a job's targets that holds what the plan was for.
const planPart = -1

// SavePlan stores what a plan is for, and its targets: a word without spaces for each instance.
// It deletes the plans that have expired.
func (s *Tables) SavePlan(ctx context.Context, id string, header []byte, words []string) error {
	targets := targetRows(s.codec, id, words)
	targets.addTargets(s.codec, id, planPart, header)
	return s.transact(ctx, longWait, func(ctx context.Context, q *session) error {
		// Twice the lifetime leaves time for a plan that is just becoming a job.
		expired, err := column[string](`SELECT t.job_id FROM pawl_job_target t LEFT JOIN pawl_job j ON j.id = t.job_id
			WHERE t.job_id < ? AND t.part = ? AND j.id IS NULL`).all(ctx, q, firstIDAt(time.Now().Add(-2*PlanLifetime)), planPart)
		for i := 0; i < len(expired) && err == nil; i++ {
			err = q.deleteTargets(ctx, expired[i])
		}
		if err != nil {
			return err
		}
		return q.writeAll(ctx, &targets)
	})
}

// SavedPlan returns the header of a plan, or [ErrNotFound] if there is none that can still be applied.
func (s *Tables) SavedPlan(ctx context.Context, id string) ([]byte, error) {
	if !IsID(id) || id < firstIDAt(time.Now().Add(-PlanLifetime)) {
		return nil, ErrNotFound
	}
	header, err := s.targetPart(ctx, id, planPart)
	return []byte(header), err
}

// Targets returns up to n words for an open job's instances, from a position on. It may return fewer
// though more follow.
func (s *Tables) Targets(ctx context.Context, jobID string, from, n int) ([]string, error) {
	list, err := s.targetPart(ctx, jobID, from/targetsPerRow)
	if errors.Is(err, ErrNotFound) {
		return nil, ErrJobMoved // They go when it finishes.
	}
	words := strings.Fields(list)
	words = words[min(len(words), from%targetsPerRow):]
	return words[:min(len(words), n)], err
}

func (s *Tables) targetPart(ctx context.Context, jobID string, part int) (string, error) {
	ids, err := first(selection[[]byte]{
		`SELECT {ids} FROM pawl_job_target [PRIMARY] WHERE job_id = ? AND part = ?`,
		func(ids *[]byte) []any {
			return []any{&payloadField{jobTargets, ids, func() rowKey { return numberedRow(jobID, int64(part)) }}}
		},
	}.view(ctx, s, jobID, part))
	return string(ids), err
}

func (r *rows) addTargets(c codec, jobID string, part int, payload []byte) {
	r.add(jobID, int64(part), encodePayload(c, jobTargets, numberedRow(jobID, int64(part)), payload))
}

func targetRows(c codec, jobID string, words []string) rows {
	targets := rows{Bulk: insertTargets}
	for from := 0; from < len(words); from += targetsPerRow {
		targets.addTargets(c, jobID, from/targetsPerRow, []byte(strings.Join(words[from:min(len(words), from+targetsPerRow)], " ")))
	}
	return targets
}

func (q *session) deleteTargets(ctx context.Context, jobID string) error {
	_, err := q.exec(ctx, `DELETE FROM pawl_job_target WHERE job_id = ?`, jobID)
	return err
}
