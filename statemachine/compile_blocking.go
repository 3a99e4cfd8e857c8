package statemachine

// A flow's conditions and mappings run on its host's loop, and one that is written in Go might never return. This file
// tells a host where it can advance an instance at no such risk to the others.

// BeginsWithPlainCall reports whether a new instance goes straight to one call, and runs no code on the way that
// might not return.
func (p *Program) BeginsWithPlainCall() bool {
	return !p.bare && p.OrderKey == "" && len(p.Steps) > 0 && p.Steps[0].leadsToPlainCall()
}

func (s *Step) leadsToPlainCall() bool {
	switch {
	case s.Code.CancelWhen != nil || s.Code.Timeout != nil:
		return false
	case s.Verb == VerbCall:
		return !s.Code.InputMayBlock
	}
	return (s.Verb == VerbSteps || s.Verb == VerbSaga) && len(s.Steps) > 0 && s.Steps[0].leadsToPlainCall()
}

// MayBlockFrom reports whether an instance that is at that step alone may run a function of the program's before
// its next call, when all goes well. The expressions of a flow file always return.
func (p *Program) MayBlockFrom(id string) bool {
	if p.Source != "" || p.bare {
		return false
	}
	step := p.Step(id)
	switch {
	case step == nil || p.watches || p.OrderKey != "":
		return true
	case step.Verb == VerbCall:
		return step.Code.InputMayBlock
	case step.Verb != VerbSleep && step.Verb != VerbWait && step.Verb != VerbRun, step.Code.Output != nil:
		return true
	case step.next == nil:
		return step.owner != p.root
	}
	return !step.next.leadsToPlainCall()
}
