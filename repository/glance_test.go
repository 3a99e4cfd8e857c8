package repository_test

import (
	"testing"

	"github.com/pawlflow/pawl/repository"
)

func TestAGlanceReadsOnlyWhatItIsAskedFor(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		ctx, c := t.Context(), fresh("a")
		c.Row.HasParts, c.Enqueue = true, []repository.Queued{queued(c, "q", "lane", 1)}
		for _, id := range []repository.PartID{{List: 1}, {List: 1, Index: 1}, {List: 2}} {
			c.AddParts = append(c.AddParts, repository.Part{PartID: id, Body: []byte("1")})
		}
		f.start(c)
		row := c.Row
		row.State = nil
		equal(t, must(f.Glance(ctx, tenant, row.ID, 1)), &repository.Stored{Instance: row, Parts: c.AddParts[:2]})
		row.Data = nil
		equal(t, must(f.Bare(ctx, tenant, row.ID)), &repository.Stored{Instance: row})
		for tenant, id := range map[string]string{"other": row.ID, tenant: "\x00\xff"} {
			_, err := f.Glance(ctx, tenant, id, 1)
			equal(t, err, repository.ErrNotFound)
			_, err = f.Bare(ctx, tenant, id)
			equal(t, err, repository.ErrNotFound)
		}
	})
}
