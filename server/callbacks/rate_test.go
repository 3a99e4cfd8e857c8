package callbacks_test

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/pawlflow/pawl/internal/provider"
	"github.com/pawlflow/pawl/internal/testdb"
)

// BenchmarkIntake compares callbacks over HTTP with plain starts of the same flow and data, from 64 callers.
func BenchmarkIntake(b *testing.B) {
	for _, kind := range []string{testdb.SQLite, testdb.MySQL, testdb.MariaDB, testdb.Postgres} {
		b.Run(kind+"/start", func(b *testing.B) {
			s := newSite(b, testdb.New(b, kind), everyScheme("[{start: pay}]", "old"))
			data := s.sign("stripe", provider.Sample{}).Body
			together(b, func(i int) { must(s.engine.Start(b.Context(), "pay", strconv.Itoa(i), data)) })
		})
		b.Run(kind+"/callback", func(b *testing.B) {
			s := newSite(b, testdb.New(b, kind), everyScheme("[{start: pay}]", "old"))
			server := httptest.NewServer(s.handler)
			defer server.Close()
			server.Client().Transport.(*http.Transport).MaxIdleConnsPerHost = callers
			signed := make([]provider.Request, b.N)
			for i := range signed {
				signed[i] = s.sign("stripe", provider.Sample{Order: strconv.Itoa(i)})
			}
			together(b, func(i int) {
				r := must(http.NewRequest(http.MethodPost, server.URL+"/stripe", bytes.NewReader(signed[i].Body)))
				r.Header = signed[i].Header
				reply, err := server.Client().Do(r)
				check(err)
				defer reply.Body.Close()
				if text := must(io.ReadAll(reply.Body)); string(text) != "ok" {
					b.Errorf("the reply is %q", text)
				}
			})
		})
	}
}

const callers = 64

func together(b *testing.B, work func(i int)) {
	var (
		group sync.WaitGroup
		next  atomic.Int64
	)
	b.ResetTimer()
	for range callers {
		group.Go(func() {
			for i := int(next.Add(1)); i <= b.N; i = int(next.Add(1)) {
				work(i - 1)
			}
		})
	}
	group.Wait()
	b.StopTimer()
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "/s")
}
