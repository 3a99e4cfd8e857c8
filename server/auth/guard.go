package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/statemachine"
)

// ErrUnauthenticated says that a request has no credentials, or wrong ones.
var ErrUnauthenticated = errors.New("the request has no valid credentials")

// Authenticator says who sent a request. For a stranger it returns [ErrUnauthenticated]. Any other error
// means that it can't tell just now, and the request is refused as one to try again.
type Authenticator func(r *http.Request) (Identity, error)

// Authorizer says whether an identity may use its access on one resource. It is asked only once the
// identity is known to have that access and the resource to be in its tenant, so it can only narrow.
// After an error the request is refused as one to try again.
type Authorizer func(ctx context.Context, who Identity, access Access, what Resource) (bool, error)

// Resource is what a request would touch. The fields that are set depend on the request:
//
//	reading or repairing an instance   Flow, BizID and Instance
//	starting an instance               Flow and BizID
//	running a memory flow              Flow
//	seeing a flow's stuck groups       Flow, which then stands for all of its instances
//	a report, or metrics               Flow for each flow in them, and first nothing if they span flows
//	reading or acting on a task        Flow, BizID and Task
//	sending an event                   Event and Key
type Resource struct {
	Flow, BizID string
	// Instance and Task must not be changed.
	Instance   *pawl.Instance
	Task       *statemachine.Task
	Event, Key string
}

// ResourceOf returns the resource that is one instance.
func ResourceOf(instance *pawl.Instance) Resource {
	return Resource{Flow: instance.Flow, BizID: instance.BizID, Instance: instance}
}

// Guard decides who may do what. The zero Guard denies everything.
type Guard struct {
	Authenticator Authenticator
	// Authorizer is optional. Without it, an identity's access holds for all of its tenant.
	Authorizer Authorizer
}

// Identify returns the identity behind a request, which has a name and a tenant.
func (g Guard) Identify(r *http.Request) (Identity, error) {
	if g.Authenticator == nil {
		return Identity{}, ErrUnauthenticated
	}
	who, err := g.Authenticator(r)
	if err != nil {
		return Identity{}, fmt.Errorf("the authenticator: %w", err)
	}
	if who.Name == "" {
		return Identity{}, ErrUnauthenticated
	}
	who.Tenant = cmp.Or(who.Tenant, config.DefaultTenant)
	return who, nil
}

// Allows reports whether an identity from [Guard.Identify] may use that access on a resource.
func (g Guard) Allows(ctx context.Context, who Identity, access Access, what Resource) (bool, error) {
	if !who.Has(access) || (what.Instance != nil && what.Instance.Tenant != who.Tenant) {
		return false, nil
	}
	if g.Authorizer == nil {
		return true, nil
	}
	allowed, err := g.Authorizer(ctx, who, access, what)
	if err != nil {
		// Were it wrapped, its kind could pass for the engine's, and its text reach the caller.
		return false, errors.New("the authorizer: " + err.Error())
	}
	return allowed, nil
}
