package api

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
)

// caller is an admitted request, and who sent it.
type caller struct {
	auth.Identity
	api     *API
	writer  http.ResponseWriter
	request *http.Request // Its context has the tenant.
	held    []gate
}

func (c *caller) may(ctx context.Context, access auth.Access, what auth.Resource) (bool, error) {
	return c.api.guard.Allows(ctx, c.Identity, access, what)
}

// need is may, with a refusal as an error.
func (c *caller) need(ctx context.Context, access auth.Access, what auth.Resource) error {
	allowed, err := c.may(ctx, access, what)
	if err == nil && !allowed {
		return huma.Error403Forbidden("you may not " + string(access) + " this")
	}
	return err
}

// instance returns the instance that name stands for. One that the caller may not view is just like one
// that doesn't exist.
func (c *caller) instance(ctx context.Context, name string) (*pawl.Instance, error) {
	instance, err := c.api.engine.Get(ctx, name)
	visible := false
	if err == nil {
		visible, err = c.may(ctx, auth.View, auth.ResourceOf(instance))
	} else if errors.Is(err, admin.ErrPurged) {
		flow, bizID, _ := strings.Cut(name, "/")
		if told, failure := c.may(ctx, auth.View, auth.Resource{Flow: flow, BizID: bizID}); told || failure != nil {
			return nil, cmp.Or(failure, err)
		}
	}
	switch {
	case visible:
		return instance, nil
	case err == nil || errors.Is(err, pawl.ErrNotFound):
		return nil, admin.Errorf(pawl.ErrNotFound, "there is no such instance, or it has been purged")
	}
	return nil, err
}

// visible returns the items that the caller may view. It is never nil, which JSON would show as null.
func visible[T any](ctx context.Context, c *caller, items []T, resource func(T) auth.Resource) ([]T, error) {
	kept := make([]T, 0, len(items))
	for _, item := range items {
		allowed, err := c.may(ctx, auth.View, resource(item))
		if err != nil {
			return nil, err
		}
		if allowed {
			kept = append(kept, item)
		}
	}
	return kept, nil
}
