package storetest

import (
	"testing"

	"github.com/pawlflow/pawl/repository"
)

func lanesAndDue(t *testing.T, f *subject) {
	ctx := t.Context()
	equal(t, must(f.Lanes(ctx)), nil)
	busy, mine, theirs, later, gone := fresh("busy"), fresh("mine"), fresh("theirs"), fresh("later"), fresh("gone")
	mine.Row.Owner, theirs.Row.Owner = "me", "them"
	for range 30 {
		busy.Enqueue = append(busy.Enqueue, queued(busy, repository.NewID(), "款", 2))
	}
	busy.Enqueue = append(busy.Enqueue, queued(theirs, "q", "款", 1), queued(mine, "q", "款", 3),
		queued(gone, "q", "款", 4), queued(later, "q", "款", 5), queued(later, "r", "款 ", 8))
	f.MustStart(busy, mine, theirs, later)
	equal(t, must(f.Lanes(ctx)), []repository.Lane{{Name: "款", DueAt: 1}, {Name: "款 ", DueAt: 8}})
	equal(t, must(f.Due(ctx, "款", 4, "me", 10)), []string{busy.Row.ID, mine.Row.ID, gone.Row.ID})
	equal(t, must(f.Due(ctx, "款", 9, "me", 2)), []string{busy.Row.ID, mine.Row.ID})

	step := next(later)
	step.Dequeue, step.Enqueue = []string{"r"}, []repository.Queued{queued(later, "s", "a", 6), queued(later, "t", "款款", 7)}
	f.MustCommit(step)
	equal(t, must(f.Lanes(ctx)), []repository.Lane{{Name: "a", DueAt: 6}, {Name: "款", DueAt: 1}, {Name: "款款", DueAt: 7}})
}

func pollsWaitForNoLock(t *testing.T, f *subject) {
	ctx, c := t.Context(), fresh("a")
	c.Enqueue = []repository.Queued{queued(c, "q", "lane", 1)}
	f.MustStart(c)
	poller := f.another()
	if f.db.Store != nil {
		poller = f.on(f.pool(f.db.Locking))
	}
	tx := must(f.Begin(ctx, 0))
	defer tx.Rollback()
	must(tx.ExecContext(ctx, "UPDATE pawl_instance SET owner = 'nobody'"))
	must(tx.ExecContext(ctx, "DELETE FROM pawl_queue"))

	equal(t, len(must(poller.Lanes(ctx))), 1)
	equal(t, must(poller.Due(ctx, "lane", 1, "me", 1)), []string{c.Row.ID})
	equal(t, len(must(poller.Dispatch(ctx, 1, 1))), 0)
	equal(t, must(poller.Orphans(ctx, 1)), nil)
	equal(t, poller.get(c).Queue, c.Enqueue)
}
