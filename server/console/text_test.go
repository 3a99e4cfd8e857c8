package console_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/internal/enginetest"
	"github.com/pawlflow/pawl/server/console/internal/browsertest"
)

func TestNumbersStayExactThroughAnEditByKeyboard(t *testing.T) {
	w := newWorld(t)
	w.couponsUp.Store(true)
	id := w.start("payment", "P-1", `{"account": -`+exact+`, "rate": 1.235465673450897890}`, pawl.StatusManual).ID
	b := w.browse("max")
	if address := browsertest.Eval[string](b, "location.href + document.referrer"); strings.Contains(address, tokenSuffix) {
		t.Errorf("the token is in %s", address)
	}
	b.Keys("/")
	b.Until(`document.activeElement.id === "find"`)
	b.Leave(func() { b.Type("#find", "payment/P-1\r") })
	b.Await("#data", "-"+exact)

	b.Follow("#repair-edit")
	b.Until(`document.activeElement.name === "data"`)
	b.Tolerate("status of 422")
	b.Leave(func() { b.Keys(`{"account": ` + exact + "\ta slip of the sign\r") })
	b.Until(`document.querySelector("#repair [role=alert]") && document.activeElement.name === "data"`)
	b.Shoot("edit-refused")
	b.Type("[name=data]", `{"account": `+exact+"}")
	b.Leave(func() { b.Keys("\t\r") })
	b.Await("#data", `"account": `+exact)
	b.Await("#data", "1.235465673450897890")

	b.Follow("#repair-retry")
	b.Until(`document.activeElement.name === "reason"`)
	b.Leave(func() { b.Keys("mended\r") })
	enginetest.AwaitStatus(t, w.engine, id, pawl.StatusSucceeded)
	b.Await("h1", "succeeded")

	w.expect(w.get("vic", "/instances/"+id), http.StatusOK, `<del><span class="literal">-`+exact, `now"><span class="literal">`+exact, "a slip of the sign")
	w.expect(w.get("vic", "/instances/"+id+"/data"), http.StatusOK, ":"+exact)
	b.Go(w.url + "/instances/" + id + "?at=1")
	if data := b.Text("#data"); !strings.Contains(data, "-"+exact) || strings.Contains(data, "paid") {
		t.Errorf("after the first entry, the data was %s", data)
	}
}

const hostile = `"'></title></textarea><img src=x onerror=alert(1)><script>alert(1)</script>{{.}}`

func TestHostileTextStaysText(t *testing.T) {
	w := newWorld(t)
	id := w.start("payment", hostile, fmt.Sprintf(`{"coupon": %q, %[1]q: 1}`, hostile), pawl.StatusManual).ID
	b := w.browse("max")
	for _, path := range []string{"/instances", "/instances/" + id} {
		b.Go(w.url + path)
		if !strings.Contains(b.Text("main"), hostile) || b.Count("main :is(img, script)") > 0 {
			t.Errorf("%s shows:\n%s", path, b.Text("main"))
		}
	}
}
