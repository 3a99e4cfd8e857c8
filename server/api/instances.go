package api

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/statemachine"
)

func (a *API) instanceEndpoints() {
	get(a, endpoint{id: "list", path: "/v1/instances", summary: "List instances, newest first", access: auth.View}, a.list)
	get(a, endpoint{id: "get", path: "/v1/instances/{id}", summary: "Get an instance", access: auth.View}, a.show)
	get(a, endpoint{id: "history", path: "/v1/instances/{id}/history", summary: "List an instance's attempts and repairs, oldest first", access: auth.View}, a.history)
	get(a, endpoint{id: "inspect", path: "/v1/instances/{id}/inspection", summary: "See why an instance is where it is", access: auth.View}, a.inspect)
	get(a, endpoint{id: "stuck", path: "/v1/stuck", summary: "Group the instances that are held up", access: auth.View}, a.stuck)
	get(a, endpoint{id: "count", path: "/v1/counts", summary: "Count unfinished instances by flow, version, status and node", access: auth.View}, a.count)
}

// Filter selects instances: it is the query of a list, and the filter of a bulk repair.
type Filter struct {
	Flow    string `query:"flow" json:"flow,omitempty"`
	Status  string `query:"status" json:"status,omitempty" example:"manual,retrying" doc:"One status, or several with commas between."`
	Node    string `query:"node" json:"node,omitempty" doc:"The current step's id."`
	Code    string `query:"code" json:"code,omitempty" doc:"The error code."`
	BizID   string `query:"biz_id" json:"biz_id,omitempty"`
	Prefix  string `query:"prefix" json:"prefix,omitempty" doc:"How the business id begins."`
	Version int    `query:"version" json:"version,omitempty"`
	Since   string `query:"since" json:"since,omitempty" example:"1h" doc:"Created at this time or later: a time (RFC 3339), or a duration ago."`
	Until   string `query:"until" json:"until,omitempty" doc:"Created before this time, which is written as since is."`
}

func (f *Filter) within(tenant string) (admin.Filter, error) {
	filter := admin.Filter{Tenant: tenant, Flow: f.Flow, Node: f.Node, Code: f.Code, BizID: f.BizID, Prefix: f.Prefix, Version: f.Version}
	var badSince, badUntil error
	filter.Since, badSince = bound("since", f.Since)
	filter.Until, badUntil = bound("until", f.Until)
	if err := cmp.Or(badSince, badUntil); err != nil {
		return filter, err
	}
	if f.Status == "" {
		return filter, nil
	}
	for name := range strings.SplitSeq(f.Status, ",") {
		var status pawl.Status
		if err := status.UnmarshalText([]byte(statemachine.Clean(name, statemachine.MaxNameBytes))); err != nil {
			return filter, invalid("%v", err)
		}
		filter.Statuses = append(filter.Statuses, status)
	}
	return filter, nil
}

// bound reads one end of a filter's span of time.
func bound(name, text string) (statemachine.Time, error) {
	if text == "" {
		return 0, nil
	}
	t, err := statemachine.ParseMoment(text, time.Now(), -1)
	if err != nil {
		return 0, invalid("%s: %v", name, err)
	}
	return max(t, 1), nil // Zero would mean no bound.
}

type listParams struct {
	Filter
	Limit  int    `query:"limit" minimum:"0" doc:"50 by default, and cut to 1000."`
	Cursor string `query:"cursor" doc:"The next_cursor of the page before."`
}

func (a *API) list(ctx context.Context, c *caller, params *listParams) (*reply[admin.Page], error) {
	filter, err := params.within(c.Tenant)
	if err != nil {
		return nil, err
	}
	filter.Limit, filter.Cursor = params.Limit, params.Cursor
	page, err := a.engine.Admin().List(ctx, filter)
	if err != nil {
		return nil, err
	}
	page.Items, err = visible(ctx, c, page.Items, auth.ResourceOf)
	return ok(page), err
}

type instanceParams struct {
	ID string `path:"id" doc:"The instance's id, or FLOW/BIZ_ID escaped as one segment."`
}

func (a *API) show(ctx context.Context, c *caller, params *instanceParams) (*reply[*pawl.Instance], error) {
	instance, err := c.instance(ctx, params.ID)
	return ok(instance), err
}

type historyParams struct {
	ID     string `path:"id"`
	Limit  int    `query:"limit" minimum:"0" doc:"1000 by default, and at most."`
	Cursor string `query:"cursor" doc:"The next_cursor of the page before."`
}

func (a *API) history(ctx context.Context, c *caller, params *historyParams) (*reply[admin.HistoryPage], error) {
	instance, err := c.instance(ctx, params.ID)
	if err != nil {
		return nil, err
	}
	page, err := a.engine.Admin().History(ctx, c.Tenant, instance.ID, params.Cursor, params.Limit)
	return ok(page), err
}

type inspection struct {
	Instance *pawl.Instance        `json:"instance"`
	Why      string                `json:"why" doc:"One sentence on what it is doing, or why it isn't moving."`
	Repairs  []statemachine.Repair `json:"repairs" doc:"Those that its status permits, and that the caller may make."`
	InSaga   bool                  `json:"in_saga" doc:"A cancel must say whether to undo."`
}

func (a *API) inspect(ctx context.Context, c *caller, params *instanceParams) (*reply[inspection], error) {
	instance, err := c.instance(ctx, params.ID)
	if err != nil {
		return nil, err
	}
	found, err := a.engine.Admin().Inspect(ctx, c.Tenant, instance.ID)
	if err != nil {
		return nil, err
	}
	answer := inspection{Instance: found.Instance, Why: found.Why, Repairs: []statemachine.Repair{}, InSaga: found.InSaga}
	manager, err := c.may(ctx, auth.Manage, auth.ResourceOf(found.Instance))
	if manager {
		answer.Repairs = append(answer.Repairs, found.Repairs...)
	}
	return ok(answer), err
}

type populations struct {
	Items []admin.Population `json:"items"`
}

func (a *API) count(ctx context.Context, c *caller, _ *none) (*reply[populations], error) {
	found, err := a.engine.Admin().Populations(ctx, c.Tenant)
	if err != nil {
		return nil, err
	}
	found, err = visible(ctx, c, found, func(p admin.Population) auth.Resource { return auth.Resource{Flow: p.Flow} })
	return ok(populations{found}), err
}

type troubles struct {
	Items []admin.Trouble `json:"items"`
}

func (a *API) stuck(ctx context.Context, c *caller, _ *none) (*reply[troubles], error) {
	groups, err := a.engine.Admin().Stuck(ctx, c.Tenant)
	if err != nil {
		return nil, err
	}
	groups, err = visible(ctx, c, groups, func(group admin.Trouble) auth.Resource { return auth.Resource{Flow: group.Flow} })
	return ok(troubles{groups}), err
}
