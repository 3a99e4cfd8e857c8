package manual

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// mock stands in for every service that a sample calls. It is steered and watched through two files in its folder.
//
// Each line of "answers" is PATH STATUS BODY, and the last line whose PATH begins a request's path answers it. Any other
// request gets 200 and {}. "requests" gains a line for each request, with its method, URL, Authorization, X-Signature and body.
type mock struct {
	t   *testing.T
	dir string
}

// startMock returns the address of a mock that runs until the test ends.
func startMock(t *testing.T, dir string) string {
	server := httptest.NewServer(mock{t: t, dir: dir})
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func (m mock) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := m.record(r)
	if err != nil {
		m.t.Error(err)
	}
	status, body := m.answer(r.URL.Path)
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body) // The session may have ended.
}

func (m mock) record(r *http.Request) error {
	body, _ := io.ReadAll(r.Body) // The session may have ended.
	file, err := os.OpenFile(filepath.Join(m.dir, "requests"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = fmt.Fprintln(file, r.Method, r.URL, r.Header.Get("Authorization"), r.Header.Get("X-Signature"), string(body))
	return err
}

func (m mock) answer(path string) (status int, body string) {
	status, body = http.StatusOK, "{}"
	answers, _ := os.ReadFile(filepath.Join(m.dir, "answers")) // The file is optional.
	for line := range strings.Lines(string(answers)) {
		prefix, answer, _ := strings.Cut(strings.TrimSpace(line), " ")
		if !strings.HasPrefix(path, prefix) {
			continue
		}
		code, text, _ := strings.Cut(answer, " ")
		number, err := strconv.Atoi(code)
		if err != nil {
			m.t.Errorf("this answer has no status: %s", line)
			continue
		}
		status, body = number, text
	}
	return status, body
}
