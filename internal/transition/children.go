package transition

import (
	"fmt"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// startChild prepares a child's start, or tells the step that asked for it why there can be none.
func (i *Instance) startChild(programs Programs, child statemachine.Child, cause *statemachine.Input) error {
	start, err := i.childStart(programs, child, cause.Now)
	if err == nil {
		i.children = append(i.children, start)
		return nil
	}
	visit := child.Origin.Parent.Visit
	if visit == 0 {
		// A detached child's step is over, so the whole transition must not be stored.
		return err
	}
	ending := &statemachine.Ending{Visit: visit, Error: &statemachine.Error{Code: statemachine.CodeNoChild, Message: err.Error()}}
	return i.Apply(programs, &statemachine.Input{
		Kind: statemachine.Mail, Now: cause.Now, Message: &statemachine.Message{Ended: ending}, Hold: cause.Hold, Gate: cause.Gate,
	})
}

func (i *Instance) childStart(programs Programs, child statemachine.Child, now statemachine.Time) (repository.Child, error) {
	p := programs.Newest(child.Flow)
	if p == nil {
		return repository.Child{}, fmt.Errorf("the engine has no flow %q to run as a child", child.Flow)
	}
	data, err := document.Of(child.Data)
	if err != nil {
		return repository.Child{}, fmt.Errorf("the child's data: %w", err)
	}
	start, err := Unowned(Start{Program: p, Tenant: i.Row.Tenant, BizID: child.BizID, Data: data, Origin: child.Origin}, programs, now)
	if err != nil || child.Origin.Parent.Visit == 0 {
		return repository.Child{Start: start}, err
	}
	join, err := Mail("", statemachine.Message{Join: &child.Origin.Parent}, now)
	return repository.Child{Start: start, Join: &join}, err
}
