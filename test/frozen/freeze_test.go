package frozen

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/jmoiron/sqlx"
	"go.yaml.in/yaml/v4"

	"github.com/pawlflow/pawl"
	schema "github.com/pawlflow/pawl/sql"
	"github.com/pawlflow/pawl/test/harness"
	"github.com/pawlflow/pawl/test/testdb"
)

var freezeAs = flag.String("freeze", "", "write testdata/`NAME` anew from the present code: only for a format that has NOT been released")

const warning = "# Written by `go test ./test/frozen -freeze NAME`. Once this format has been released, never write\n" +
	"# or edit it again: users' databases hold it, and every later release must finish what is in it.\n"

// freeze plays the scenes on SQLite, and writes what that leaves into a folder.
func freeze(t *testing.T, dir string) {
	url := testdb.New(t, testdb.SQLite)
	newWorld(t, url, telling, 0).holdAnAlertBack()
	// The subscription stands, so every notice from here on is stored, and stays.
	w := newWorld(t, url, silent, 0)
	w.play(func(s *scene) act { return s.early })
	check(w.engine.RunDue(w.ctx))
	w.play(func(s *scene) act { return s.then })
	check(w.engine.RunDue(w.ctx))

	stop := harness.Run(t, w.engine)
	w.eachScene(func(s *scene, flow string) {
		if errors.Is(s.err, errHangs) {
			start(w, s, flow)
			harness.Receive(t, "a call to hang", w.hung)
		}
	})
	w.play(func(s *scene) act { return s.live })
	// A copy made now is what killing the engine would leave.
	copied := filepath.Join(t.TempDir(), "copy.db")
	w.store.DB().MustExec(`VACUUM INTO ?`, copied)
	stop()

	after := newWorld(t, "sqlite:"+copied, silent, 0)
	after.play(func(s *scene) act { return s.late })
	// These are on the database's own clock, which must find them long past wherever the test runs.
	db := after.store.DB()
	db.MustExec(`UPDATE pawl_engine SET expires_at = ?`, hourZero.UnixMicro())
	db.MustExec(`UPDATE pawl_subscription SET subscriber = 'frozen', renewed_at = ?`, hourZero.UnixMicro())
	db.MustExec(`UPDATE pawl_job SET late_at = ?`, hourZero.UnixMicro())

	check(os.RemoveAll(dir))
	check(os.CopyFS(dir, schema.Migrations))
	writeYAML(filepath.Join(dir, clearRows), dump(db))
	writeYAML(filepath.Join(dir, "keys.yaml"), w.keys)
	writeYAML(filepath.Join(dir, heldJobs), w.jobs)
	newWorld(t, "sqlite:"+copied, silent, 0, pawl.Encryption(frozenKey)).encrypt(t)
	writeYAML(filepath.Join(dir, encryptedRows), dump(db))
	t.Logf("wrote %s: commit it only if that format has not been released", dir)
}

// dump returns the rows of each table. Instances have a line for each column, and other rows a line each.
func dump(db *sqlx.DB) map[string][]*yaml.Node {
	var names []string
	check(db.Select(&names, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name LIKE 'pawl%' AND name <> 'pawl_schema'`))
	tables := map[string][]*yaml.Node{}
	for _, name := range names {
		tables[name] = dumpTable(db, name)
	}
	return tables
}

func dumpTable(db *sqlx.DB, name string) (nodes []*yaml.Node) {
	var key string
	check(db.Get(&key, `SELECT group_concat(name) FROM (SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk)`, name))
	rows, err := db.Query("SELECT * FROM " + name + " ORDER BY " + key)
	check(err)
	defer rows.Close()
	columns := must(rows.Columns())
	for rows.Next() {
		row := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
		if name == "pawl_instance" {
			row.Style = 0
		}
		for i, value := range must(sqlx.SliceScan(rows)) {
			row.Content = append(row.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: columns[i]}, scalar(value))
		}
		nodes = append(nodes, row)
	}
	check(rows.Err())
	return nodes
}

func scalar(value any) *yaml.Node {
	switch value := value.(type) {
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: "null"}
	case int64:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)}
	}
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.SingleQuotedStyle, Value: fmt.Sprintf("%s", value)}
}

func writeYAML(path string, value any) {
	text := must(yaml.Dump(value, yaml.WithLineWidth(-1)))
	check(os.WriteFile(path, append([]byte(warning), text...), 0o644))
}
