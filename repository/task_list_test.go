package repository_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/pawlflow/pawl/internal/database"
	"github.com/pawlflow/pawl/internal/testdb"
	"github.com/pawlflow/pawl/repository"
)

// ownTasks is how many open tasks Ann has, however many are stored.
const ownTasks = 100

var annsToDo = repository.TaskQuery{
	Tenant: tenant, On: []string{"user:ann", "role:finance", "group:berlin"}, NotOn: []string{"not:user:ann", "bar:role:finance", "bar:group:berlin"},
}

// seedTasks stores the tasks numbered from and up, below to, a multiple of 10,000 apart. Ann's are spread
// over the first 10,000. Of the rest, a third is open to others, a third hers and done, and a third others' and done.
func seedTasks(tb testing.TB, store *repository.Store, kind string, from, to int) {
	digits := "(SELECT 0 AS d" + strings.Repeat(" UNION ALL SELECT %d", 9) + ")"
	digits = fmt.Sprintf(digits, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	id := map[string]string{testdb.SQLite: "printf('%026d', n)", testdb.Postgres: "LPAD(n::text, 26, '0')"}[kind]
	if id == "" {
		id = "LPAD(n, 26, '0')"
	}
	for ; from < to; from += 10_000 {
		numbers := fmt.Sprintf(` FROM (SELECT n, %s AS id FROM (SELECT %d + a.d + 10 * b.d + 100 * c.d + 1000 * e.d AS n
			FROM %[3]s a, %[3]s b, %[3]s c, %[3]s e) s) t `, id, from, digits)
		list := func(name, where string) string {
			return `INSERT INTO pawl_task_list (tenant, list_name, task_id) SELECT 'acme', ` + name + `, id` + numbers + `WHERE ` + where
		}
		for _, statement := range []string{
			`INSERT INTO pawl_task (id, tenant, instance_id, serial_no, status, created_at, state, data)
				SELECT id, 'acme', id, 1, CASE WHEN n % 3 = 0 THEN 'open' ELSE 'decided' END, n, '{"title": "Refund"}', '{"amount": 5}'` + numbers,
			list(`CASE n % 3 WHEN 0 THEN 'role:sales' WHEN 1 THEN 'done:ann' ELSE 'done:bob' END`, `n >= 0`),
			list(`'open'`, `n % 3 = 0`),
			list(`'not:user:ann'`, `n % 3 = 0 AND n % 7 = 0 AND n % 99 <> 0`),
			list(`'role:finance'`, `n < 9900 AND n % 99 = 0`),
			list(`'user:ann'`, `n < 9900 AND n % 198 = 0`),
		} {
			if _, err := store.DB().ExecContext(tb.Context(), statement); err != nil {
				tb.Fatal(err)
			}
		}
	}
}

func readToDo(tb testing.TB, store *repository.Store) {
	page, err := store.Tasks(tb.Context(), annsToDo)
	if err != nil || page.Total != ownTasks || len(page.Tasks) != repository.DefaultLimit {
		tb.Fatalf("the page has %d of %d tasks, and the error is %v", len(page.Tasks), page.Total, err)
	}
}

func analyzeTasks(kind string) string {
	if kind == testdb.SQLite || kind == testdb.Postgres {
		return "ANALYZE"
	}
	return "ANALYZE TABLE pawl_task, pawl_task_list"
}

func TestAToDoPageReadsOnlyItsOwnTasks(t *testing.T) {
	eachEmpty(t, func(t *testing.T, f *fixture) {
		f = f.metered()
		f.exec(analyzeTasks(f.kind))
		cost := func() int {
			before := f.work()
			readToDo(t, f.Store)
			return f.work() - before
		}
		seedTasks(t, f.Store, f.kind, 0, 10_000)
		small := cost()
		seedTasks(t, f.Store, f.kind, 10_000, scale(30_000, 1_000_000))
		for _, statistics := range []string{"stale", "fresh"} {
			// A scan of anything that holds others' tasks would be past both bounds.
			if large := cost(); 2*large > 3*small || large > 30*ownTasks {
				t.Errorf("with %s statistics a page costs %d, and cost %d among 10,000 tasks", statistics, large, small)
			}
			f.exec(analyzeTasks(f.kind))
		}
	})
}

// BenchmarkToDo times a page of 50 and its total among 10,000 stored tasks, and then among 100,000 or,
// with -full, 1,000,000.
func BenchmarkToDo(b *testing.B) {
	for _, kind := range []string{testdb.SQLite, testdb.MySQL, testdb.MariaDB, testdb.Postgres} {
		b.Run(kind, func(b *testing.B) {
			store := must(database.Open(testdb.New(b, kind)))
			defer store.Close()
			must(0, store.Migrate(b.Context()))
			var first time.Duration
			stored := 0
			for _, size := range []int{10_000, scale(100_000, 1_000_000)} {
				seedTasks(b, store, kind, stored, size)
				must(store.DB().ExecContext(b.Context(), analyzeTasks(kind)))
				stored = size
				b.Run(fmt.Sprint(size), func(b *testing.B) {
					for b.Loop() {
						readToDo(b, store)
					}
					each := b.Elapsed() / time.Duration(b.N)
					first = cmp.Or(first, each)
					b.ReportMetric(float64(each)/float64(first), "x")
				})
			}
		})
	}
}
