//go:build unix

package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestServeExportsItsLastSpansBeforeItExits(t *testing.T) {
	bodies := make(chan string, 100)
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		bodies <- string(body)
	}))
	defer collector.Close()
	t.Setenv("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", collector.URL+"/v1/traces")
	t.Setenv("OTEL_SERVICE_NAME", "till")
	s := startServing(t)
	close(s.release)
	token, err := os.ReadFile(filepath.Join(s.dir, s.TokenFile))
	must(t, err)
	request, err := http.NewRequestWithContext(s.ctx, http.MethodPost, s.URL+"/v1/flows/pay/instances?wait=1m", strings.NewReader(`{"biz_id": "P-1"}`))
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+strings.TrimSpace(string(token)))
	request.Header.Set("Traceparent", "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	must(t, response.Body.Close())
	must(t, s.Process.Signal(syscall.SIGTERM))
	must(t, s.Wait())

	var exported strings.Builder
	for len(bodies) > 0 {
		exported.WriteString(<-bodies)
	}
	for _, want := range []string{"till", "start pay", "pay/charge"} {
		if !strings.Contains(exported.String(), want) {
			t.Errorf("the export lacks %q", want)
		}
	}
}
