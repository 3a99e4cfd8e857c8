package frozen

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jmoiron/sqlx"
	"go.yaml.in/yaml/v4"

	"github.com/pawlflow/pawl"
	schema "github.com/pawlflow/pawl/sql"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

const lastHour = 6

// A format's rows are frozen in clear, and from format 2 on also under frozenKey.
const clearRows, encryptedRows = "rows.yaml", "encrypted.yaml"

var frozenKey = pawl.LocalKey{1}

func TestFrozenDatabasesFinish(t *testing.T) {
	if *freezeAs != "" {
		freeze(t, filepath.Join("testdata", filepath.Base(*freezeAs)))
	}
	formats := must(filepath.Glob("testdata/*/rows.yaml"))
	if len(formats) == 0 {
		t.Fatal("testdata has no frozen database")
	}
	for _, rows := range formats {
		dir := filepath.Dir(rows)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			checkMigrations(t, dir)
			t.Run("in clear", func(t *testing.T) {
				harness.Each(t, func(t *testing.T, url string) { thaw(t, dir, clearRows, url, false) })
			})
			name, rows := "encrypted", encryptedRows
			if filepath.Base(dir) == "format-1" {
				name, rows = "encrypted in place", clearRows
			}
			t.Run(name, func(t *testing.T) {
				harness.Each(t, func(t *testing.T, url string) { thaw(t, dir, rows, url, true) })
			})
		})
	}
}

// checkMigrations finds an edit to a migration that has been frozen, which no migrated database would get.
func checkMigrations(t *testing.T, dir string) {
	frozen := os.DirFS(dir)
	for _, name := range must(fs.Glob(frozen, "*/*.sql")) {
		if !slices.Equal(statements(frozen, name), statements(schema.Migrations, name)) {
			t.Errorf("sql/%s has changed since it was frozen: add a migration instead, or see doc.go if it has not been released", name)
		}
	}
}

func thaw(t *testing.T, dir, rows, url string, encrypted bool) {
	load(t, dir, rows, url)
	var options []pawl.Option
	if encrypted {
		options = append(options, pawl.Encryption(frozenKey))
	}
	w := newWorld(t, url, telling, time.Hour, options...)
	if filepath.Base(dir) == "format-1" {
		w.scenes = format1Scenes
	} else {
		w.jobs = readYAML[map[string]string](dir, heldJobs)
	}
	if encrypted && rows == clearRows {
		w.encrypt(t)
	}
	w.eachScene(func(s *scene, flow string) {
		if in := must(harness.Internal(w.engine).Ops().Trusted(tenant).Inspect(w.ctx, flow+"/"+s.bizID)); in.Instance.Status != s.rests {
			t.Errorf("%s/%s rests as %s, want %s", flow, s.bizID, in.Instance.Status, s.rests)
		}
	})

	w.play(func(s *scene) act { return s.thawed })
	for ; w.hour() <= lastHour; w.clock.Advance(time.Hour) {
		check(w.engine.RunDue(w.ctx))
	}

	w.eachScene(func(s *scene, flow string) { w.checkEnd(t, s, flow) })
	w.checkNotices(t)
	if diff := cmp.Diff(readYAML[map[string]string](dir, "keys.yaml"), w.keys); diff != "" {
		t.Errorf("calls were made again under other idempotency keys (-want +got):\n%s", diff)
	}
	for _, table := range []string{"pawl_queue", "pawl_wait", "pawl_notice"} {
		if n := harness.Count(t, w.store, "SELECT COUNT(*) FROM "+table); n != 0 {
			t.Errorf("%s still has %d rows", table, n)
		}
	}
}

// encrypt rewrites the frozen rows, and checks that no JSON is left in the columns that held it.
func (w *world) encrypt(t *testing.T) {
	if must(w.engine.Admin().Rekey(w.ctx, nil)).Rewritten == 0 {
		t.Error("no row was rewritten")
	}
	for name := range strings.FieldsSeq(`instance.data instance.state instance.error_message part.body history.detail history.error_message
		event.data queue.message task.state task.data callback.body notice.data tally.state job.request`) {
		table, column, _ := strings.Cut(name, ".")
		if n := harness.Count(t, w.store, "SELECT COUNT(*) FROM pawl_"+table+" WHERE "+column+" <> '' AND "+column+" NOT LIKE 'aes1:%'"); n > 0 {
			t.Errorf("pawl_%s has %d values in clear", name, n)
		}
	}
}

// checkEnd finds the instance by starting it again, since its business id must still be taken.
func (w *world) checkEnd(t *testing.T, s *scene, flow string) {
	name := flow + "/" + s.bizID
	in := must(w.engine.Start(w.ctx, flow, s.bizID, json.RawMessage(`{}`)))
	if !in.Duplicate || in.Status != statemachine.Succeeded {
		t.Errorf("%s is %s at %q (%s %s), duplicate: %t", name, in.Status, in.CurrentNode, in.ErrorCode, in.ErrorMessage, in.Duplicate)
	}
	if diff := cmp.Diff(decode(must(json.Marshal(s.want))), decode(in.Data)); diff != "" {
		t.Errorf("%s has the wrong data (-want +got):\n%s", name, diff)
	}
	if ran := strings.Join(w.ran[name], " "); ran != s.ran {
		t.Errorf("%s ran %q, want %q", name, ran, s.ran)
	}
	if len(must(w.engine.Admin().History(w.ctx, tenant, name, "", 0)).Items) == 0 {
		t.Errorf("%s has no history", name)
	}
}

func decode(text []byte) (object map[string]any) {
	check(json.Unmarshal(text, &object))
	return object
}

// load makes the frozen tables and rows, with none of Pawl's present code.
func load(t testing.TB, dir, file, url string) {
	driver, _ := testdb.Driver(t, url)
	db := sqlx.NewDb(testdb.Open(t, url), driver)
	dialect, _, _ := strings.Cut(url, ":")
	frozen := os.DirFS(dir)
	for _, name := range must(fs.Glob(frozen, dialect+"/*.sql")) {
		for _, statement := range statements(frozen, name) {
			db.MustExec(statement)
		}
	}
	tx := db.MustBegin()
	// Every value goes as text, which each database converts to its column's type.
	tables := readYAML[map[string][]map[string]*string](dir, file)
	for table, rows := range tables {
		for _, row := range rows {
			columns := slices.Sorted(maps.Keys(row))
			var values []any
			for _, column := range columns {
				values = append(values, row[column])
			}
			insert := "INSERT INTO " + table + " (" + strings.Join(columns, ", ") + ") VALUES (?" + strings.Repeat(", ?", len(columns)-1) + ")"
			tx.MustExec(tx.Rebind(insert), values...)
		}
	}
	if dialect == "postgres" && len(tables["pawl_arrival"]) > 0 { // The other databases move their counters on by themselves.
		tx.MustExec(`SELECT setval(pg_get_serial_sequence('pawl_arrival', 'seq'), MAX(seq)) FROM pawl_arrival`)
	}
	check(tx.Commit())
}

var comment = regexp.MustCompile(`\s*--.*`)

func statements(files fs.FS, name string) []string {
	text := comment.ReplaceAllString(string(must(fs.ReadFile(files, name))), "")
	return strings.Split(strings.Trim(text, ";\r\n"), ";")
}

func readYAML[T any](dir, name string) (value T) {
	check(yaml.Unmarshal(must(os.ReadFile(filepath.Join(dir, name))), &value))
	return value
}
