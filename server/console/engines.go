package console

import (
	"slices"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
)

func (v *visit) listEngines() error {
	engines, err := v.admin.LiveEngines(v.ctx)
	if err != nil {
		return err
	}
	flows, err := v.flows()
	if err != nil {
		return err
	}
	manages, err := v.may(auth.Manage, auth.Resource{})
	if err != nil {
		return err
	}
	hidden := func(flow string) bool {
		return !slices.ContainsFunc(flows, func(f admin.StoredFlow) bool { return f.Name == flow })
	}
	for i := range engines {
		e := &engines[i]
		e.Flows = slices.DeleteFunc(e.Flows, func(f admin.FlowVersion) bool { return hidden(f.Name) })
		e.Breakers = slices.DeleteFunc(e.Breakers, func(b admin.Breaker) bool { return hidden(b.Flow) })
		if !manages {
			e.Host = ""
		}
	}
	return v.render("engines", engines)
}
