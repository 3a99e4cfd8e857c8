package admin

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"golang.org/x/time/rate"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	bulkBatch = 250
	// MaxRefusals is how many refusals a bulk repair describes. It counts them all.
	MaxRefusals = 1000
)

// BulkOptions bounds a bulk repair.
type BulkOptions struct {
	// Limit is the most instances to repair. Zero means all.
	Limit int
	// Rate is the most to repair in a second. Zero means as fast as the database allows.
	Rate float64
	// Allow, if set, passes over the instances for which it is false. They have no Data.
	Allow func(*Instance) bool
	// Progress, if set, is told of the result so far, after each batch.
	Progress func(BulkResult)
}

func (o *BulkOptions) check() error {
	if o.Limit < 0 || o.Rate < 0 || math.IsNaN(o.Rate) {
		return errors.New("the limit and the rate must be zero or more")
	}
	return nil
}

// BulkResult counts what a bulk repair did, or, in a dry run, would do.
type BulkResult struct {
	Matched int `json:"matched"`
	// Repaired includes the Queued ones, whose engines have yet to apply the repair.
	Repaired     int       `json:"repaired"`
	Queued       int       `json:"queued"`
	RefusedCount int       `json:"refused_count"`
	Refused      []Refusal `json:"refused"`
}

// Refusal is an instance that couldn't take a repair.
type Refusal struct {
	ID     string `json:"id"`
	Flow   string `json:"flow"`
	BizID  string `json:"biz_id"`
	Reason string `json:"reason"`
}

// DefaultStatuses returns what a bulk repair of that kind applies to when its filter names no status.
func DefaultStatuses(kind statemachine.Repair) []statemachine.Status {
	switch kind {
	case statemachine.RepairResume:
		return []statemachine.Status{statemachine.Paused}
	case statemachine.RepairUpgrade:
		return slices.DeleteFunc(statemachine.Statuses(), statemachine.Status.Ended)
	default:
		return []statemachine.Status{statemachine.Manual}
	}
}

// RepairAll repairs the instances that match, newest first, and visits each once. After an error, the
// result says how far it got.
func (s *Service) RepairAll(ctx context.Context, filter Filter, repair Repair, options BulkOptions) (BulkResult, error) {
	result := BulkResult{Refused: []Refusal{}}
	if err := errors.Join(repair.check(), options.check()); err != nil {
		return result, Errorf(ErrInvalid, "can't %s: %w", repair.Kind, err)
	}
	if repair.Kind == statemachine.RepairUpgrade && filter.Flow != "" {
		// A mistyped version is one error, and not a refusal of every instance.
		if _, err := s.Version(ctx, filter.Flow, repair.Version); err != nil {
			return result, err
		}
	}
	if len(filter.Statuses) == 0 {
		filter.Statuses = DefaultStatuses(repair.Kind)
	}
	if repair.Node == "" {
		repair.Node = filter.Node
	}
	pace := rate.NewLimiter(rate.Inf, bulkBatch)
	if options.Rate > 0 && !repair.DryRun {
		pace = rate.NewLimiter(rate.Limit(options.Rate), int(max(1, min(bulkBatch, options.Rate/10))))
	}
	// An instance may have moved on between being listed and being read.
	wanted := func(row *repository.Instance) bool {
		return filter.Matches(row) && (repair.Kind != statemachine.RepairUpgrade || row.Version != repair.Version) &&
			(options.Allow == nil || options.Allow(InstanceOf(row, nil)))
	}
	limit := cmp.Or(options.Limit, math.MaxInt)
	for more := true; more && result.Matched < limit; more = filter.Cursor != "" {
		filter.Limit = min(pace.Burst(), limit-result.Matched)
		ids, err := s.nextIDs(ctx, &filter)
		if err == nil {
			err = pace.WaitN(ctx, len(ids))
		}
		if err != nil {
			return result, err
		}
		outcomes, err := s.repairEach(ctx, ids, repair, wanted)
		if result.add(outcomes); err != nil {
			return result, err
		}
		if options.Progress != nil {
			options.Progress(result)
		}
	}
	return result, nil
}

// nextIDs lists a page of ids, and moves the filter's cursor past it.
func (s *Service) nextIDs(ctx context.Context, filter *Filter) (ids []string, err error) {
	rows, cursor, err := s.rows(ctx, *filter)
	filter.Cursor = cursor
	for i := range rows {
		ids = append(ids, rows[i].ID)
	}
	return ids, err
}

func (r *BulkResult) add(outcomes []outcome) {
	for _, o := range outcomes {
		r.Matched++
		if o.mailID != "" {
			r.Queued++
		}
		if o.refusal == nil {
			r.Repaired++
		} else if r.RefusedCount++; len(r.Refused) < MaxRefusals {
			r.Refused = append(r.Refused, Refusal{ID: o.row.ID, Flow: o.row.Flow, BizID: o.row.BizID, Reason: o.refusal.Error()})
		}
	}
}
