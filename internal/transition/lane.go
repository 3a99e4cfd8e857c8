package transition

import (
	"strings"

	"github.com/pawlflow/pawl/repository"
)

// SuspectAt is the number of crashes from which an instance runs alone among suspects.
const SuspectAt = 2

// SuspectStep stands for the step in the lane of suspects. No id can be spelled like it.
const SuspectStep = "!suspect"

// Lane is a line of due work. An engine polls only the lanes that it can run and has room for.
type Lane struct {
	Shape  string
	Tenant string
	// Step is the id of the call that is due, or empty for any other work.
	Step string
}

// LaneOf returns the lane for an instance's work at a step.
func LaneOf(row *repository.Instance, step string) Lane {
	if row.Crashes >= SuspectAt {
		step = SuspectStep
	}
	return Lane{Shape: row.Shape, Tenant: row.Tenant, Step: step}
}

// String returns the lane's name in the queue.
func (l Lane) String() string { return l.Shape + "/" + l.Tenant + "/" + l.Step }

// ParseLane reads a lane's name. The mail lane gives a lane with no tenant.
func ParseLane(name string) (l Lane) {
	l.Shape, name, _ = strings.Cut(name, "/")
	l.Tenant, l.Step, _ = strings.Cut(name, "/")
	return l
}
