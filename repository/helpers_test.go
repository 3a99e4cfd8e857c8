package repository_test

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pawlflow/pawl/internal/database"
	"github.com/pawlflow/pawl/internal/testdb"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/repository/mysql"
	"github.com/pawlflow/pawl/repository/postgres"
	"github.com/pawlflow/pawl/repository/sqlite"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	tenant = "acme"
	// awkward holds what quoting, character sets and placeholders get wrong.
	awkward = `退款 💸 'a' "b" \c\ ? $1 {d} [e] :now NULL,`
)

type (
	change  = repository.Change
	changes = []*repository.Change
)

// fixture is a migrated store on an empty database.
type fixture struct {
	*repository.Store
	t    *testing.T
	url  string
	kind string
}

func each(t *testing.T, test func(t *testing.T, f *fixture)) {
	t.Helper()
	eachEmpty(t, func(t *testing.T, f *fixture) {
		check(t, f.Migrate(t.Context()))
		test(t, f)
	})
}

func eachEmpty(t *testing.T, test func(t *testing.T, f *fixture)) {
	t.Helper()
	testdb.Each(t, func(t *testing.T, url string) {
		kind := t.Name()[strings.LastIndex(t.Name(), "/")+1:]
		test(t, (&fixture{t: t, url: url, kind: kind}).another())
	})
}

// another opens the same database again, as a second process would.
func (f *fixture) another() *fixture { return f.with(must(database.Open(f.url))) }

// on makes a store on a program's own pool.
func (f *fixture) on(db *sql.DB) *fixture {
	switch f.kind {
	case testdb.SQLite:
		return f.with(sqlite.Store(db))
	case testdb.Postgres:
		return f.with(postgres.Store(db))
	}
	return f.with(mysql.Store(db))
}

func (f *fixture) with(store *repository.Store) *fixture {
	f.t.Cleanup(func() { check(f.t, store.Close()) })
	return &fixture{Store: store, t: f.t, url: f.url, kind: f.kind}
}

// pool opens a program's own pool, with more options in its DSN.
func (f *fixture) pool(options string) *sql.DB {
	driver, dsn := testdb.Driver(f.t, f.url)
	sep := "?"
	if strings.Contains(dsn, "?") {
		sep = "&"
	}
	db := must(sql.Open(driver, strings.TrimSuffix(dsn+sep+options, sep)))
	f.t.Cleanup(func() { db.Close() })
	return db
}

func (f *fixture) exec(statements ...string) {
	f.t.Helper()
	for _, statement := range statements {
		_, err := f.DB().ExecContext(f.t.Context(), statement)
		check(f.t, err)
	}
}

func (f *fixture) count(from string) (n int) {
	f.t.Helper()
	tx := must(f.DB().BeginTxx(f.t.Context(), &sql.TxOptions{ReadOnly: true})) // The pool may not autocommit.
	defer tx.Rollback()
	check(f.t, tx.GetContext(f.t.Context(), &n, "SELECT COUNT(*) FROM "+from))
	return n
}

// Start, Send, StartTx and SendTx are intakes with one kind of thing.
func (f *fixture) Start(ctx context.Context, batch changes) ([]repository.Started, error) {
	taken, err := f.take(ctx, repository.Intake{Starts: batch})
	return taken.Started, err
}

func (f *fixture) Send(ctx context.Context, events []repository.Event) ([]bool, error) {
	taken, err := f.take(ctx, repository.Intake{Events: events})
	return taken.Duplicate, err
}

func (f *fixture) StartTx(ctx context.Context, tx *sql.Tx, c *change) (repository.Started, error) {
	taken, err := f.TakeTx(ctx, tx, repository.Intake{Starts: changes{c}})
	if err != nil {
		return repository.Started{}, err
	}
	return taken.Started[0], nil
}

func (f *fixture) SendTx(ctx context.Context, tx *sql.Tx, e repository.Event) (bool, error) {
	taken, err := f.TakeTx(ctx, tx, repository.Intake{Events: []repository.Event{e}})
	return err == nil && taken.Duplicate[0], err
}

func (f *fixture) take(ctx context.Context, intake repository.Intake) (repository.Taken, error) {
	taken, err := f.Take(ctx, []repository.Intake{intake})
	if err != nil {
		return repository.Taken{}, err
	}
	return taken[0], nil
}

func (f *fixture) start(batch ...*change) []repository.Started {
	f.t.Helper()
	started, err := f.Start(f.t.Context(), batch)
	check(f.t, err)
	return started
}

// commit stores changes that must not be stale.
func (f *fixture) commit(batch ...*change) {
	f.t.Helper()
	stale, err := f.Commit(f.t.Context(), batch)
	check(f.t, err)
	equal(f.t, stale, make([]bool, len(batch)))
}

func (f *fixture) get(c *change) *repository.Stored {
	f.t.Helper()
	stored, err := f.Get(f.t.Context(), c.Row.Tenant, c.Row.ID)
	check(f.t, err)
	return stored
}

func (f *fixture) fails(err error, want repository.Fault) {
	f.t.Helper()
	if err == nil || f.Classify(err) != want {
		f.t.Fatalf("got %v (%v), want an error that is %v", err, f.Classify(err), want)
	}
}

func fresh(bizID string) *change {
	return &change{Row: repository.Instance{
		ID: repository.NewID(), Tenant: tenant, Flow: "pay", Version: 1, BizID: bizID, Status: statemachine.Running,
		CurrentNode: "first", CreatedAt: 100, UpdatedAt: 100, Shape: "s1", Revision: repository.NewRevision(),
		State: []byte(`{}`), Data: []byte(`{"n":1.10}`),
	}}
}

func many(n int, edit func(i int, c *change)) changes {
	batch := make(changes, n)
	for i := range batch {
		batch[i] = fresh(repository.NewID())
		edit(i, batch[i])
	}
	return batch
}

// next returns the ordinary step that follows c, with one entry of history.
func next(c *change) *change {
	step := &change{Row: c.Row, Fence: c.Row.Revision}
	step.Row.Revision, step.Row.Data = repository.NewRevision(), nil
	step.Row.UpdatedAt++
	step.Row.CurrentNode = fmt.Sprint("node-", step.Row.UpdatedAt)
	step.History = []repository.Entry{{Seq: int64(step.Row.UpdatedAt - 100), Kind: statemachine.RecordAttempt}}
	return step
}

func queued(c *change, id, lane string, due statemachine.Time) repository.Queued {
	return repository.Queued{InstanceID: c.Row.ID, ID: id, Lane: lane, DueAt: due}
}

func event(key, senderID string, at statemachine.Time) repository.Event {
	return repository.Event{ID: repository.NewID(), Tenant: tenant, Name: "paid", Key: key, SenderID: senderID, SentAt: at}
}

// together runs n calls at once.
func together(t *testing.T, n int, call func(i int) error) {
	t.Helper()
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() {
			if err := call(i); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateErrors()); diff != "" {
		t.Fatalf("(-want +got):\n%.2000s", diff)
	}
}
