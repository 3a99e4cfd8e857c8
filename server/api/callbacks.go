package api

import (
	"context"
	"errors"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
)

func (a *API) callbackEndpoints() {
	get(a, endpoint{id: "list-callbacks", path: "/v1/callbacks", summary: "List received callbacks, newest first", access: auth.View}, a.listCallbacks)
	get(a, endpoint{id: "get-callback", path: "/v1/callbacks/{id}", summary: "Get a callback, with its body", access: auth.View}, a.showCallback)
	post(a, endpoint{id: "route-callback", path: "/v1/callbacks/{id}/route", summary: "Route an unmatched callback again", access: auth.Manage}, a.routeCallback)
}

type callbackListParams struct {
	Name    string `query:"name"`
	Outcome string `query:"outcome" doc:"routed or unmatched."`
	Limit   int    `query:"limit" minimum:"0" doc:"50 by default, and cut to 1000."`
	Cursor  string `query:"cursor" doc:"The next_cursor of the page before."`
}

func (a *API) listCallbacks(ctx context.Context, c *caller, params *callbackListParams) (*reply[admin.CallbackPage], error) {
	page, err := a.engine.Admin().Callbacks(ctx, admin.CallbackFilter{
		Tenant: c.Tenant, Name: params.Name, Outcome: admin.CallbackOutcome(params.Outcome), Limit: params.Limit, Cursor: params.Cursor,
	})
	if err != nil {
		return nil, err
	}
	shown := page.Items[:0]
	for _, callback := range page.Items {
		allowed, err := c.api.guard.AllowsCallback(ctx, c.Identity, callback)
		if err != nil {
			return nil, err
		}
		if allowed {
			shown = append(shown, callback)
		}
	}
	page.Items = shown
	return ok(page), nil
}

type callbackParams struct {
	ID string `path:"id"`
}

func (a *API) showCallback(ctx context.Context, c *caller, params *callbackParams) (*reply[*pawl.Callback], error) {
	callback, err := c.callback(ctx, params.ID)
	return ok(callback), err
}

func (a *API) routeCallback(ctx context.Context, c *caller, params *callbackParams, _ *none) (*reply[*pawl.Callback], error) {
	callback, err := c.callback(ctx, params.ID)
	if err == nil {
		err = c.need(ctx, auth.Manage, auth.Resource{})
	}
	if err != nil {
		return nil, err
	}
	callback, err = a.engine.RouteCallback(ctx, callback.ID, nil)
	return ok(callback), err
}

// callback returns the callback with that id. One that the caller may not view is just like one that
// doesn't exist.
func (c *caller) callback(ctx context.Context, id string) (*pawl.Callback, error) {
	callback, err := c.api.engine.Admin().Callback(ctx, c.Tenant, id)
	allowed := false
	if err == nil {
		allowed, err = c.api.guard.AllowsCallback(ctx, c.Identity, callback)
	}
	if !allowed && (err == nil || errors.Is(err, pawl.ErrNotFound)) {
		err = admin.Errorf(pawl.ErrNotFound, "there is no such callback")
	}
	return callback, err
}
