package console

import (
	"net/url"
	"slices"

	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/server/auth"
)

// group is a group of stuck instances.
type group struct{ admin.Trouble }

// Own reports whether the error is the instances' own. Otherwise something outside holds them, which no
// repair of theirs would mend.
func (g group) Own() bool {
	outside := []string{admin.CodeNoEngine, admin.CodeBreakerOpen, admin.CodeFlowPaused, admin.CodeOverdue, admin.CodeEngineDied}
	return !slices.Contains(outside, g.ErrorCode)
}

// Query selects the group's instances.
func (g group) Query() string {
	query := url.Values{"flow": {g.Flow}, "node": {g.Node}, "status": {g.Status.String()}}
	if g.Own() {
		query.Set("code", g.ErrorCode)
	}
	return "?" + query.Encode()
}

func (v *visit) groups() ([]group, error) {
	troubles, err := v.admin.Stuck(v.ctx, v.who.Tenant)
	if err != nil {
		return nil, err
	}
	groups := make([]group, len(troubles))
	for i, t := range troubles {
		groups[i] = group{t}
	}
	return visible(v, groups, func(g group) auth.Resource { return auth.Resource{Flow: g.Flow} })
}

type stuckPage struct {
	Groups []group
	admin.JobPage
}

// jobsShown is how many bulk repairs are listed on a page.
const jobsShown = 10

func (v *visit) showStuck() (err error) {
	var page stuckPage
	if page.Groups, err = v.groups(); err != nil {
		return err
	}
	if page.JobPage, err = v.admin.Jobs(v.ctx, v.who.Tenant, v.form.Get("cursor"), jobsShown); err != nil {
		return err
	}
	if page.Items, err = visible(v, page.Items, jobResource); err != nil {
		return err
	}
	return v.render("stuck", page)
}

func jobResource(job *admin.Job) auth.Resource { return auth.Resource{Flow: job.Flow} }

func (v *visit) job() (*admin.Job, error) {
	job, err := v.admin.Job(v.ctx, v.who.Tenant, v.request.PathValue("id"))
	return job, v.found(err, func() auth.Resource { return jobResource(job) })
}

func (v *visit) showJob() error {
	job, err := v.job()
	if err != nil {
		return err
	}
	return v.render("job", v.guard.Redact(v.who, job))
}

func (v *visit) stopJob() error {
	job, err := v.job()
	if err == nil {
		err = v.need(auth.Manage, jobResource(job))
	}
	if err == nil {
		_, err = v.admin.StopJob(v.ctx, v.who.Tenant, job.ID, v.who.Name, "")
	}
	if err != nil {
		return err
	}
	return v.redirect("/stuck/repairs/" + job.ID)
}
