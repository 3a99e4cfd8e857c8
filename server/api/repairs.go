package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/statemachine"
)

func (a *API) repairEndpoints() {
	for kind, summary := range map[statemachine.Repair]string{
		statemachine.RepairRetry:   "Run a step again, with fresh attempts",
		statemachine.RepairSkip:    "Go past a step",
		statemachine.RepairGoto:    "Jump to a step",
		statemachine.RepairEdit:    "Patch an instance's data",
		statemachine.RepairPause:   "Pause an instance",
		statemachine.RepairResume:  "Resume a paused instance",
		statemachine.RepairCancel:  "Cancel an instance",
		statemachine.RepairUpgrade: "Move an instance to another version",
	} {
		post(a, endpoint{
			id: string(kind), path: "/v1/instances/{id}/" + string(kind), summary: summary, access: auth.Manage,
			answers: map[int]string{
				http.StatusOK:       "The repaired instance",
				http.StatusAccepted: "The repair is stored, and the instance's engine has yet to apply it",
			},
		}, func(ctx context.Context, c *caller, params *instanceParams, body *RepairRequest) (*reply[*pawl.Instance], error) {
			return a.repair(ctx, c, params.ID, kind, body)
		})
	}
	post(a, endpoint{id: "repair-all", path: "/v1/repairs", summary: "Repair the instances that match", access: auth.Manage}, a.repairAll)
	a.jobEndpoints()
	a.pauseEndpoints()
}

// RepairRequest is the body of a repair, and part of that of a bulk repair.
type RepairRequest struct {
	Reason string          `json:"reason,omitempty" doc:"Goes into the history, beside the caller's name."`
	Node   string          `json:"node,omitempty" doc:"The step that a retry, skip or goto is meant for. By default it is the current one."`
	To     target          `json:"to,omitempty" doc:"The step of a goto, or the version of an upgrade."`
	Data   json.RawMessage `json:"data,omitempty" doc:"The JSON merge patch of an edit, or the result that a skip supplies."`
	NewKey bool            `json:"new_key,omitempty" doc:"Gives a retry a new idempotency key."`
	Undo   *bool           `json:"undo,omitempty" doc:"Whether a cancel undoes sagas. Inside one it is required."`
}

// target is a step's id or a version.
type target string

// UnmarshalJSON takes a number as its text.
func (t *target) UnmarshalJSON(text []byte) error {
	if _, err := strconv.Atoi(string(text)); err == nil {
		*t = target(text)
	} else if json.Unmarshal(text, (*string)(t)) != nil {
		return errors.New("give a step's id, or a version")
	}
	return nil
}

// Schema implements [huma.SchemaProvider].
func (*target) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{OneOf: []*huma.Schema{{Type: huma.TypeString}, {Type: huma.TypeInteger}}}
}

// repair refuses a field that the kind would ignore, since its sender expects something of it.
func (r *RepairRequest) repair(kind statemachine.Repair, by string) (admin.Repair, error) {
	repair := admin.Repair{Kind: kind, By: by, Reason: r.Reason, Node: r.Node, NewKey: r.NewKey, Undo: r.Undo}
	if string(r.Data) != "null" {
		repair.Data = r.Data
	}
	switch {
	case r.NewKey && kind != statemachine.RepairRetry:
		return repair, invalid(`only retry takes "new_key"`)
	case r.Undo != nil && *r.Undo && kind != statemachine.RepairCancel:
		return repair, invalid(`only cancel takes "undo"`)
	case kind == statemachine.RepairGoto:
		repair.To = string(r.To)
	case kind == statemachine.RepairUpgrade:
		var err error
		if repair.Version, err = strconv.Atoi(string(r.To)); err != nil {
			return repair, invalid(`"to" must be the number of the version to move to`)
		}
	case r.To != "":
		return repair, invalid(`only goto and upgrade take "to"`)
	}
	return repair, nil
}

func (a *API) repair(ctx context.Context, c *caller, name string, kind statemachine.Repair, body *RepairRequest) (*reply[*pawl.Instance], error) {
	instance, err := c.instance(ctx, name)
	if err == nil {
		err = c.need(ctx, auth.Manage, auth.ResourceOf(instance))
	}
	if err != nil {
		return nil, err
	}
	repair, err := body.repair(kind, c.Name)
	if err != nil {
		return nil, err
	}
	repaired, err := a.engine.Admin().Repair(ctx, c.Tenant, instance.ID, repair)
	if repaired.Queued {
		return &reply[*pawl.Instance]{http.StatusAccepted, repaired.Instance}, err
	}
	return ok(repaired.Instance), err
}
