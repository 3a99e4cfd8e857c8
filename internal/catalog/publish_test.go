package catalog_test

import (
	"testing"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/catalog"
	"github.com/pawlflow/pawl/internal/database"
	"github.com/pawlflow/pawl/internal/testdb"
)

func TestARollbackRunsTheChildrenOfTheNewerVersionAndNoOtherFlow(t *testing.T) {
	store, err := database.Open(testdb.New(t, testdb.SQLite))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	open := func(texts ...string) *catalog.Catalog {
		var sources catalog.Sources
		for _, text := range texts {
			sources = sources.With(catalog.File{Name: text, Text: []byte(text)})
		}
		c, err := catalog.Open(t.Context(), store, sources, zap.NewNop())
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	open(`{flow: order, version: 2, steps: [{id: a, run: invoice}]}`,
		`{flow: invoice, steps: [{sleep: 1s}]}`, `{flow: anothers, steps: [{sleep: 1s}]}`)
	rolledBack := open(`{flow: order, steps: [{sleep: 1s}]}`)
	for flow, runs := range map[string]bool{"invoice": true, "anothers": false} {
		if p, err := rolledBack.Resolve(t.Context(), flow); err != nil || p.Bare() == runs {
			t.Errorf("%s: got the error %v, or it isn't so that it runs: %v", flow, err, runs)
		}
	}
}
