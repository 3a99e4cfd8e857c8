package storetest

import (
	"slices"
	"sync/atomic"
	"testing"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
	"github.com/pawlflow/pawl/test/testdb"
)

func commitIsFenced(t *testing.T, f *subject) {
	batch := many(4, func(int, *change) {})
	f.MustStart(batch...)
	plain, moved, repeated, loser := next(batch[0]), next(batch[1]), next(batch[2]), next(batch[3])
	moved.Moved = true
	r := &moved.Row
	r.Status, r.Owner, r.Version, r.Shape, r.Data, r.NextRunAt = statemachine.Retrying, "e", 2, "s2", []byte(`{"a":"💸"}`), 7
	winner := next(batch[3])
	f.MustCommit(repeated, winner)
	loser.Enqueue = []repository.Queued{queued(loser, "q", "lane", 1)}
	loser.Children = []repository.Child{{Start: fresh("orphan")}}
	gone := next(fresh("gone"))

	all := changes{loser, gone, repeated, moved, plain}
	for range 2 {
		equal(t, must(f.Commit(t.Context(), all)), []bool{true, true, false, false, false})
	}
	for i, c := range all {
		equal(t, must(f.Commit(t.Context(), changes{c})), []bool{i < 2})
	}
	plain.Row.Data, winner.Row.Data = batch[0].Row.Data, batch[3].Row.Data
	for _, c := range (changes{plain, moved, winner}) {
		equal(t, f.get(c), &repository.Stored{Instance: c.Row})
		equal(t, must(f.History(t.Context(), c.Row.ID, 0, 10)), c.History)
		equal(t, must(f.Revision(t.Context(), c.Row.ID)), c.Row.Revision)
	}
	_, err := f.Find(t.Context(), tenant, "pay", "orphan")
	equal(t, err, repository.ErrNotFound)
	_, err = f.Revision(t.Context(), gone.Row.ID)
	equal(t, err, repository.ErrNotFound)
	_, err = f.Commit(t.Context(), changes{next(plain), next(plain)})
	f.Fails(err, repository.Refused)
}

func aChangeThatFollowsAnotherIsStoredOnlyWithIt(t *testing.T, f *subject) {
	ctx := t.Context()
	// pair returns a change with mail, and the change that takes it. Another writer may first write either row.
	pair := func(overtaken ...int) (sender, taker *change) {
		batch := changes{fresh(repository.NewID()), fresh(repository.NewID())}
		f.MustStart(batch...)
		sender, taker = next(batch[0]), next(batch[1])
		sender.Enqueue = []repository.Queued{queued(taker, repository.NewID(), repository.MailLane, 1)}
		taker.Dequeue = []string{sender.Enqueue[0].ID}
		taker.Follows = sender
		for _, i := range overtaken {
			f.MustCommit(next(batch[i]))
		}
		return sender, taker
	}
	isStored := func(c *change) bool { return f.get(c).Revision == c.Row.Revision }

	sender, taker := pair()
	for range 2 { // The second time is as after a lost answer.
		equal(t, must(f.Commit(ctx, changes{sender, taker})), []bool{false, false})
	}
	equal(t, must(f.Commit(ctx, changes{taker})), []bool{false})
	equal(t, []bool{isStored(sender), isStored(taker), len(f.get(taker).Queue) == 0}, []bool{true, true, true})

	sender, taker = pair(0)
	equal(t, must(f.Commit(ctx, changes{sender, taker})), []bool{true, true})
	equal(t, []bool{isStored(taker), len(f.get(taker).Queue) == 0}, []bool{false, true})

	sender, taker = pair(1)
	equal(t, must(f.Commit(ctx, changes{sender, taker})), []bool{false, true})
	equal(t, f.get(taker).Queue, sender.Enqueue)

	sender, taker = pair()
	equal(t, must(f.Commit(ctx, changes{taker})), []bool{true})
	f.MustCommit(sender)
	equal(t, must(f.Commit(ctx, changes{sender, taker})), []bool{false, true})
	equal(t, f.get(taker).Queue, sender.Enqueue)
}

func oneOfRacingWritersWins(t *testing.T, f *subject) {
	batch := many(40, func(int, *change) {})
	f.MustStart(batch...)
	var applied atomic.Int64
	together(t, 8, func(writer int) error {
		steps := make(changes, len(batch))
		for i, c := range batch {
			steps[(i+5*writer)%len(batch)] = next(c)
		}
		stale, err := f.Commit(t.Context(), steps[writer:])
		applied.Add(int64(len(slices.DeleteFunc(stale, func(s bool) bool { return s }))))
		return err
	})
	equal(t, applied.Load(), int64(len(batch)))
}

func commitIsWholeOrNothing(t *testing.T, f *subject) {
	c := fresh("a")
	f.MustStart(c)
	step := next(c)
	step.OpenWaits = []statemachine.Wait{{Name: "paid", Key: "k"}}
	step.Enqueue = []repository.Queued{queued(c, "timer", "lane", 9)}
	step.AddParts = []repository.Part{{Body: []byte("1")}}
	step.Events = []repository.Event{event("k", "id", 1)}
	tables := []string{"pawl_history", "pawl_wait", "pawl_queue", "pawl_part", "pawl_event"}
	for _, broken := range tables {
		f.Exec("ALTER TABLE " + broken + " RENAME TO away")
		// A stale change beside it makes the store give up its blind try for an ordinary transaction.
		for _, batch := range []changes{{step}, {step, next(fresh("gone"))}} {
			_, err := f.Commit(t.Context(), batch)
			f.Fails(err, repository.Unavailable)
		}
		f.Exec("ALTER TABLE away RENAME TO " + broken)
		equal(t, f.get(c).Revision, c.Row.Revision)
		for _, table := range tables {
			equal(t, f.Count(table), 0)
		}
	}
	f.MustCommit(step)
	for _, table := range tables {
		equal(t, f.Count(table), 1)
	}
}

func partsQueueChildrenAndLetters(t *testing.T, f *subject) {
	parent, existing, child := fresh("parent"), fresh("existing"), fresh("child")
	part := func(i int, body string) repository.Part {
		return repository.Part{PartID: repository.PartID{List: 1, Index: i}, Body: []byte(body)}
	}
	parent.Row.HasParts, parent.AddParts = true, []repository.Part{part(0, "0"), part(1, "1"), part(2, "2")}
	parent.Enqueue = []repository.Queued{queued(parent, "a", "lane", 1), queued(parent, "b", "lane", 2), queued(parent, "c", "lane", 3)}
	f.MustStart(parent, existing)

	mail := func(id string) repository.Queued { return repository.Queued{ID: id, Lane: repository.MailLane} }
	step := next(parent)
	step.DropParts, step.AddParts = []repository.PartID{{List: 1}, {List: 1, Index: 1}}, []repository.Part{part(1, "11")}
	step.Dequeue, step.Enqueue = []string{"a", "b"}, []repository.Queued{queued(parent, "b", "lane", 9)}
	step.Children = []repository.Child{{Start: child, Join: new(mail("unused"))}, {Start: fresh("existing"), Join: new(mail("join"))}}
	step.Letters = []repository.Letter{{Flow: "pay", BizID: "child", Queued: mail("hello")}, {Flow: "pay", BizID: "nobody", Queued: mail("lost")}}
	f.MustCommit(step)

	equal(t, f.get(parent).Parts, []repository.Part{part(1, "11"), part(2, "2")})
	equal(t, f.get(parent).Queue, []repository.Queued{parent.Enqueue[2], step.Enqueue[0]})
	equal(t, f.get(child).Queue, []repository.Queued{queued(child, "hello", repository.MailLane, 0)})
	equal(t, f.get(existing).Queue, []repository.Queued{queued(existing, "join", repository.MailLane, 0)})
	check(t, f.Dequeue(t.Context(), child.Row.ID, []string{"hello", "join"}))
	equal(t, f.Count("pawl_queue"), 3)
}

func transactionalNodeTakesEffectOnce(t *testing.T, f *subject) {
	testdb.CreateTable(t, f.DB().DB, "CREATE TABLE ledger (n BIGINT)")
	c := fresh("a")
	f.MustStart(c)
	run := func(step *change) (bool, error) {
		tx := must(f.Begin(t.Context(), 0))
		must(tx.ExecContext(t.Context(), "INSERT INTO ledger (n) VALUES (1)"))
		return f.CommitTx(t.Context(), tx, step)
	}
	step, bad := next(c), next(c)
	bad.History = append(bad.History, bad.History...)
	_, err := run(bad)
	f.Fails(err, repository.Refused)
	equal(t, must(run(step)), false)
	equal(t, must(run(step)), false)
	equal(t, must(run(next(c))), true)
	equal(t, f.Count("ledger"), 1)
	equal(t, f.get(c).Revision, step.Row.Revision)
}

// A repeat finds its keys taken. The rows that it has sent on regardless then collide with their first selves.
func aRepeatWithKeysOfTwoKindsAnswersAlike(t *testing.T, f *subject) {
	ctx, parent := t.Context(), fresh("parent")
	batch := []repository.Intake{{Starts: changes{parent}, Events: []repository.Event{event("k", "sender-1", 1)}}}
	want := []repository.Taken{{Started: []repository.Started{{ID: parent.Row.ID}}, Duplicate: []bool{false}}}
	step := next(parent)
	step.Children, step.Events = []repository.Child{{Start: fresh("child")}}, []repository.Event{event("k", "sender-2", 2)}
	for range 2 { // The second time is as after a lost answer.
		equal(t, must(f.Take(ctx, batch)), want)
		f.MustCommit(step)
		equal(t, []int{f.Count("pawl_instance"), f.Count("pawl_event"), f.Count("pawl_history")}, []int{2, 2, 1})
	}
}
