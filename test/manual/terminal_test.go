package manual

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestLoopbackBypassesAProxy(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("the proxy got a request for %s", r.URL)
	}))
	defer proxy.Close()
	t.Setenv("http_proxy", proxy.URL)
	t.Setenv("no_proxy", "")
	t.Setenv("NO_PROXY", "")
	output, err := newTerminal(t, Session{}).shell(t.Context(), `curl "$MOCK"`).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}
