package statemachine

// A host that can't read an instance parks it in its row alone, and the state still says where it really is. Once the
// state can be read again, no step has anything to retry. The host only has to store the row and its due work anew.

// UnparkPlan returns the plan of a retry of such an instance, and ties cmd to it. The plan repeats nothing, since the
// instance does only what it would have done had it never been parked.
func (s *State) UnparkPlan(cmd *Command) *Plan {
	plan := &Plan{Summary: "Lets the instance go on from its stored state, which can be read again. There, " + s.Explain() + "."}
	plan.finish()
	plan.ID = s.planID(plan, cmd)
	cmd.Plan = plan.ID
	cmd.Repeat = false
	return plan
}

// Unpark notes that retry in history. It changes no step.
func (s *State) Unpark(cmd *Command, now Time, fx *Effects) {
	m := &s.machine
	m.fx = fx
	m.now = now
	m.Repairs++
	record := m.record(&frame{StepID: m.Summary().Step}, RecordRepair)
	if record != nil {
		record.Command = cmd
	}
}
