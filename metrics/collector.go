package metrics

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
)

const (
	// cacheTime is how long one look at the database serves every scrape.
	cacheTime = 10 * time.Second
	// lookTimeout leaves a scrape, which has ten seconds by default, the time to say that the database is down.
	lookTimeout = 5 * time.Second
)

// Collector is a [prometheus.Collector] of one engine. It is safe for concurrent use.
type Collector struct {
	engine *pawl.Engine
	cache  *cache
	shows  func(tenant, flow string) bool
}

// New returns a collector of all tenants' metrics.
func New(engine *pawl.Engine) *Collector {
	return &Collector{engine: engine, cache: new(cache), shows: func(string, string) bool { return true }}
}

// Only returns a collector of the series for which shows is true, which shares c's looks at the database.
// flow is empty for a series about a whole tenant, and so is tenant for one about all of them.
func (c *Collector) Only(shows func(tenant, flow string) bool) *Collector {
	return &Collector{engine: c.engine, cache: c.cache, shows: shows}
}

// Describe implements [prometheus.Collector].
func (*Collector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range descriptions {
		out <- desc
	}
}

// Collect implements [prometheus.Collector]. If the database doesn't answer, pawl_database_up is zero
// and the metrics that come from it are left out.
func (c *Collector) Collect(out chan<- prometheus.Metric) {
	s := scrape{out: out, shows: c.shows}
	s.readings(c.engine.Readings())
	vitals, err := c.cache.look(c.engine.Admin())
	if err != nil {
		s.gauge(databaseUp, 0)
		return
	}
	s.gauge(databaseUp, 1)
	s.vitals(vitals)
}

// cache holds the last look at the database, a failed one too.
type cache struct {
	mu     sync.Mutex
	at     time.Time
	vitals *admin.Vitals
	err    error
}

func (c *cache) look(service *admin.Service) (*admin.Vitals, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.at) >= cacheTime {
		ctx, cancel := context.WithTimeout(context.Background(), lookTimeout)
		defer cancel()
		c.vitals, c.err = service.Vitals(ctx)
		c.at = time.Now()
	}
	return c.vitals, c.err
}
