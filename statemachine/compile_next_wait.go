package statemachine

// WaitAfter returns the name of the event that the step after this one waits for. It is empty unless the step
// is directly followed by a wait that takes any event under the instance's business id.
func (p *Program) WaitAfter(id string) string {
	if !p.waits {
		return ""
	}
	step := p.Step(id)
	if step == nil || step.next == nil {
		return ""
	}
	if next := step.next; next.Verb == VerbWait && next.Code.Key == nil && !next.Since {
		return next.Target
	}
	return ""
}
