package api

import (
	"cmp"
	"context"
	"errors"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/statemachine"
)

type bulkRequest struct {
	Repair statemachine.Repair `json:"repair" enum:"retry,skip,goto,edit,pause,resume,cancel,upgrade"`
	Filter Filter              `json:"filter" doc:"Without a status: paused for resume, any unfinished for upgrade, and otherwise manual."`
	RepairRequest
	DryRun bool    `json:"dry_run,omitempty" doc:"Counts what would be done, and changes nothing."`
	Limit  int     `json:"limit,omitempty" minimum:"0" doc:"The most instances to repair. By default, all."`
	Rate   float64 `json:"rate,omitempty" minimum:"0" doc:"The most to repair in a second."`
}

type bulkReport struct {
	admin.BulkResult
	DryRun  bool `json:"dry_run"`
	Stopped bool `json:"stopped" doc:"It was cut short, by the limit of a minute, a shutdown or an outage. More may match."`
}

func (a *API) repairAll(_ context.Context, c *caller, _ *none, body *bulkRequest) (*reply[bulkReport], error) {
	filter, err := body.Filter.within(c.Tenant)
	if err != nil {
		return nil, err
	}
	repair, err := body.repair(body.Repair, c.Name)
	if err != nil {
		return nil, err
	}
	repair.DryRun = body.DryRun
	if body.Limit < 0 || body.Rate < 0 {
		return nil, invalid(`"limit" and "rate" can't be negative`)
	}
	if err := a.slow.enter(); err != nil {
		return nil, err
	}
	defer a.slow.leave()
	ctx, cancel := c.linger(MaxWait)
	defer cancel()
	defer context.AfterFunc(a.draining, cancel)()

	result, err := c.repairAllowed(ctx, filter, repair, admin.BulkOptions{Limit: body.Limit, Rate: body.Rate})
	if err != nil {
		if problem := a.problem(c.request, err); result.Matched == 0 {
			return nil, problem
		}
	}
	// What was done before an error stays done, and an invitation to send the request again would hide that.
	return ok(bulkReport{BulkResult: result, DryRun: body.DryRun, Stopped: err != nil}), nil
}

// repairAllowed passes over the instances that the authorizer keeps from the caller, as if they didn't match.
func (c *caller) repairAllowed(ctx context.Context, filter admin.Filter, repair admin.Repair, options admin.BulkOptions) (admin.BulkResult, error) {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	if c.api.guard.Authorizer != nil {
		options.Allow = func(head *pawl.Instance) bool {
			// It is read again, since the authorizer may go by its data.
			instance, err := c.instance(ctx, head.ID)
			allowed := false
			if err == nil {
				allowed, err = c.may(ctx, auth.Manage, auth.ResourceOf(instance))
			}
			if err != nil && !errors.Is(err, pawl.ErrNotFound) {
				fail(err)
			}
			return allowed
		}
	}
	result, err := c.api.engine.Admin().RepairAll(ctx, filter, repair, options)
	return result, cmp.Or(context.Cause(ctx), err)
}
