package auth

import "github.com/pawlflow/pawl/admin"

// Redact keeps a job's refusals for its author, where an authorizer may hide the instances that they name.
func (g Guard) Redact(who Identity, job *admin.Job) *admin.Job {
	if g.Authorizer != nil && job.By != who.Name {
		job.Refused = []admin.Refusal{}
	}
	return job
}
