package console_test

import (
	"context"
	"net/http"
	"path"
	"testing"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/internal/enginetest"
	"github.com/pawlflow/pawl/server/auth"
	"github.com/pawlflow/pawl/server/console"
)

// narrow lets anybody in as a manager, and hides from all but max what hidden holds for.
func (w *world) narrow(hidden func(auth.Resource) bool) {
	w.mount(console.Options{
		Authenticator: func(r *http.Request) (auth.Identity, error) {
			return auth.Identity{Name: r.Header.Get("User"), Access: []auth.Access{auth.Manage}}, nil
		},
		Authorizer: func(_ context.Context, who auth.Identity, _ auth.Access, what auth.Resource) (bool, error) {
			return who.Name == "max" || !hidden(what), nil
		},
	})
}

func TestAJobsRefusalsNameNoHiddenInstance(t *testing.T) {
	w := newWorld(t)
	w.start("payment", private, `{}`, pawl.StatusManual)
	job := w.post("max", "/stuck/repair", bulkForm("repair", "goto", "to", "nowhere")).header.Get("Location")[len(prefix):]
	w.awaitJob(path.Base(job))
	w.narrow(func(what auth.Resource) bool { return what.BizID == private })
	w.expect(w.send(http.MethodGet, job, nil, "User", "max"), http.StatusOK, "1 refused", private)
	w.expect(w.send(http.MethodGet, job, nil, "User", "vic"), http.StatusOK, "1 refused", "!"+private)
}

func TestTotalsGiveNoHiddenFlowAway(t *testing.T) {
	w := newWorld(t)
	w.start("payment", "P-1", `{}`, pawl.StatusManual)
	w.stop() // It stores its counts.
	w.narrow(func(what auth.Resource) bool { return what.Flow == "payment" })
	w.expect(w.send(http.MethodGet, "/", nil, "User", "max"), http.StatusOK, `id="totals"`)
	w.expect(w.send(http.MethodGet, "/", nil, "User", "vic"), http.StatusOK, `!id="totals"`)
}

func TestABulkSkipThatIsSentTwiceSkipsOneWait(t *testing.T) {
	w := newWorld(t, pawl.FlowFile("two.yaml", []byte("flow: two\nsteps: [{id: first, wait: a}, {id: second, wait: b}]")))
	id := w.start("two", "T-1", `{}`, pawl.StatusWaiting).ID
	form := bulkForm("repair", "skip", "status", "waiting")
	w.awaitJob(path.Base(w.post("max", "/stuck/repair", form).header.Get("Location")))
	enginetest.Eventually(t, "the second wait", func() bool {
		instance, err := w.engine.Get(t.Context(), id)
		return err == nil && instance.Status == pawl.StatusWaiting && instance.CurrentNode == "second"
	})
	w.expect(w.post("max", "/stuck/repair", form), http.StatusConflict, "no instance matches")
}
