package repository_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pawlflow/pawl/internal/testdb"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func TestIDsRise(t *testing.T) {
	last := ""
	for range 10_000 {
		id := repository.NewID()
		if id <= last || !repository.IsID(id) {
			t.Fatalf("%q follows %q", id, last)
		}
		last = id
	}
	for _, text := range []string{"", last[1:], last[:10] + "z" + last[11:], strings.ToUpper("a" + last[1:])} {
		equal(t, repository.IsID(text), false)
	}
}

func TestStartStoresEveryColumn(t *testing.T) { each(t, roundTrip) }

func roundTrip(t *testing.T, f *fixture) {
	c := fresh(awkward)
	json := fmt.Appendf(nil, `{"text":%q,"n":9007199254740993}`, strings.Repeat(awkward, 50))
	r := &c.Row
	r.Flow, r.CurrentNode, r.RetryTimes, r.ErrorCode, r.ErrorMessage = "退款", "步骤", 3, "码", awkward+"\n\t"
	r.NextRunAt, r.ParentID, r.Owner, r.Crashes, r.HasParts = 1<<62, repository.NewID(), "engine", 2, true
	r.State, r.Data = json, json
	c.AddParts = []repository.Part{{PartID: repository.PartID{List: -1, Index: 2}, Body: json}, {PartID: repository.PartID{List: 7}, Body: []byte("1")}}
	c.Enqueue = []repository.Queued{queued(c, "z", "退款/步骤", 1), queued(c, "a", repository.MailLane, 2)}
	c.Enqueue[1].Message = json
	c.History = []repository.Entry{
		{Seq: 1, At: 5, Kind: statemachine.RecordAttempt, Step: "步骤", Attempt: 2, Micros: 9, ErrorCode: "码", ErrorMessage: awkward, Detail: json},
		{Seq: 2, Kind: statemachine.RecordStep},
	}
	ctx := t.Context()
	equal(t, f.start(c), []repository.Started{{ID: r.ID}})
	equal(t, f.get(c), &repository.Stored{Instance: *r, Parts: c.AddParts, Queue: c.Enqueue})
	equal(t, must(f.History(ctx, r.ID, 0, 10)), c.History)
	equal(t, must(f.History(ctx, r.ID, 1, 10)), c.History[1:])
	equal(t, must(f.History(ctx, r.ID, 0, 1)), c.History[:1])
	equal(t, must(f.Mail(ctx, []string{r.ID})), c.Enqueue[1:])
	equal(t, must(f.Parts(ctx, []string{r.ID}, 7)), map[string][]repository.Part{r.ID: c.AddParts[1:]})
	equal(t, must(f.Statuses(ctx, []string{r.ID, "gone"})), map[string]statemachine.Status{r.ID: r.Status})
	equal(t, must(f.Find(ctx, tenant, r.Flow, awkward)), r.ID)
	equal(t, len(must(f.Load(ctx, []string{"gone", r.ID, r.ID}))), 1)

	_, err := f.Get(ctx, "other", r.ID)
	equal(t, err, repository.ErrNotFound)
	_, err = f.Find(ctx, "other", r.Flow, awkward)
	equal(t, err, repository.ErrNotFound)
	_, err = f.Find(ctx, tenant, r.Flow, "\x00\xff")
	equal(t, err, repository.ErrNotFound)
}

func TestKeysAreComparedByteForByte(t *testing.T) { each(t, exactKeys) }

func exactKeys(t *testing.T, f *fixture) {
	keys := []string{"a", "A", "a ", " a", "a\t", "á", "a\u0301", "💸", "💰", strings.Repeat("k", 255), strings.Repeat("款", 85)}
	first := many(len(keys), func(i int, c *change) { c.Row.BizID = keys[i] })
	for _, started := range f.start(first...) {
		equal(t, started.Duplicate, false)
	}
	for i, started := range f.start(many(len(keys), func(i int, c *change) { c.Row.BizID = keys[i] })...) {
		equal(t, started, repository.Started{ID: first[i].Row.ID, Duplicate: true})
	}
	equal(t, f.count("pawl_instance WHERE biz_id = 'a'"), 1)
}

func TestDuplicatesStoreNothingAndRepeatsAnswerAlike(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		purged := fresh("purged")
		f.start(purged)
		f.exec("DELETE FROM pawl_instance")

		batch := changes{fresh("a"), fresh("a"), fresh("purged"), fresh("a")}
		batch[3].Row.Tenant = "other"
		for _, c := range batch {
			c.History = next(c).History
		}
		a := batch[0].Row.ID
		want := []repository.Started{{ID: a}, {ID: a, Duplicate: true}, {ID: purged.Row.ID, Duplicate: true}, {ID: batch[3].Row.ID}}
		equal(t, f.start(batch...), want)
		late := fresh("late")
		equal(t, f.start(append(batch, late)...), append(want, repository.Started{ID: late.Row.ID}))
		equal(t, f.count("pawl_instance"), 3)
		equal(t, f.count("pawl_history"), 2)
	})
}

func TestBadWritesAreRefusedWhole(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		for _, spoil := range []func(*change){
			func(c *change) { c.Row.BizID = strings.Repeat("k", 256) },
			func(c *change) { c.Row.BizID = "a\x00" },
			func(c *change) { c.Row.ErrorMessage = "\xff" },
			func(c *change) { c.Row.Data = []byte(strings.Repeat("1", repository.MaxRowBytes+1)) },
			func(c *change) { c.History = []repository.Entry{{Seq: 1}, {Seq: 1}} },
		} {
			bad := fresh("bad")
			spoil(bad)
			_, err := f.Start(t.Context(), changes{fresh("good"), bad})
			f.fails(err, repository.Refused)
		}
		f.exec(map[string][]string{
			testdb.SQLite: {`CREATE TRIGGER veto BEFORE INSERT ON pawl_instance BEGIN SELECT RAISE(ABORT, 'no'); END`},
			testdb.Postgres: {
				`CREATE FUNCTION veto() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE 'no'; END$$`,
				`CREATE TRIGGER veto BEFORE INSERT ON pawl_instance FOR EACH ROW EXECUTE FUNCTION veto()`,
			},
			testdb.MySQL:   {`ALTER TABLE pawl_instance ADD CHECK (version < 0)`},
			testdb.MariaDB: {`ALTER TABLE pawl_instance ADD CHECK (version < 0)`},
		}[f.kind]...)
		_, err := f.Start(t.Context(), changes{fresh("good")})
		f.fails(err, repository.Refused)
		equal(t, f.count("pawl_key")+f.count("pawl_instance"), 0)
	})
}

func TestLargeBatchesAndRows(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		large := []byte(`"` + strings.Repeat(`款\\`, 8<<20/5) + `"`)
		batch := many(1100, func(i int, c *change) {
			if i%500 == 7 {
				c.Row.Data = large
			}
		})
		f.start(batch...)
		steps := make(changes, len(batch))
		for i, c := range batch {
			steps[i] = next(c)
		}
		f.commit(steps...)
		equal(t, f.count("pawl_instance WHERE updated_at = 101"), len(batch))
		alone := next(steps[0])
		alone.Row.Data = large
		f.commit(alone)
		f.commit(next(alone))
		for _, c := range (changes{batch[507], alone}) {
			equal(t, string(f.get(c).Data) == string(large), true)
		}
	})
}

func TestOverlappingCallersNeverSeeADeadlock(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		const keys = 150
		var won, sent sync.Map
		ctx := t.Context()
		together(t, 64, func(caller int) error {
			picks := rand.New(rand.NewPCG(1, uint64(caller))).Perm(keys)[:20]
			batch := many(len(picks), func(i int, c *change) { c.Row.BizID = fmt.Sprint(picks[i]) })
			started, err := unblocked(f, func() ([]repository.Started, error) { return f.Start(ctx, batch) })
			if err != nil {
				return err
			}
			var (
				steps  changes
				events []repository.Event
			)
			for i, s := range started {
				if id, _ := won.LoadOrStore(picks[i], s.ID); id != s.ID {
					return fmt.Errorf("key %d has two instances", picks[i])
				}
				if !s.Duplicate {
					steps = append(steps, next(batch[i]))
				}
				events = append(events, event("k", fmt.Sprint(picks[i]), 1))
			}
			duplicate, err := unblocked(f, func() ([]bool, error) { return f.Send(ctx, events) })
			if err != nil {
				return err
			}
			for i, d := range duplicate {
				if d {
					continue
				}
				if _, again := sent.Swap(picks[i], true); again {
					return fmt.Errorf("event %d was stored twice", picks[i])
				}
			}
			stale, err := f.Commit(ctx, steps)
			if slices.Contains(stale, true) {
				return fmt.Errorf("stale: %v", stale)
			}
			return err
		})
		for _, table := range []string{"pawl_instance", "pawl_history", "pawl_event"} {
			equal(t, f.count(table), keys)
		}
	})
}

// unblocked calls again when a slow machine makes the short wait for a lock run out.
func unblocked[T any](f *fixture, call func() (T, error)) (T, error) {
	for {
		v, err := call()
		if err == nil || f.Classify(err) != repository.Blocked || strings.Contains(strings.ToLower(err.Error()), "deadlock") {
			return v, err
		}
	}
}

func TestCallersTransaction(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		ctx, db := t.Context(), f.pool("")
		taken := fresh("taken")
		f.start(taken)
		for _, level := range []sql.IsolationLevel{sql.LevelReadCommitted, sql.LevelRepeatableRead, sql.LevelSerializable} {
			for _, keep := range []bool{false, true} {
				tx := must(db.BeginTx(ctx, &sql.TxOptions{Isolation: level}))
				equal(t, must(f.StartTx(ctx, tx, fresh("taken"))), repository.Started{ID: taken.Row.ID, Duplicate: true})
				bad := fresh(level.String())
				bad.History = []repository.Entry{{Seq: 1}, {Seq: 1}}
				_, err := f.StartTx(ctx, tx, bad)
				f.fails(err, repository.Refused)
				equal(t, must(f.StartTx(ctx, tx, fresh(level.String()))).Duplicate, false)
				equal(t, must(f.SendTx(ctx, tx, event("k", level.String(), 1))), false)
				equal(t, must(f.SendTx(ctx, tx, event("k", level.String(), 1))), true)
				if keep {
					check(t, tx.Commit())
				} else {
					check(t, tx.Rollback())
				}
			}
		}
		equal(t, f.count("pawl_instance"), 4)
		equal(t, f.count("pawl_event"), 3)
	})
}

func TestKeyTakenAfterTheCallersSnapshot(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		ctx := t.Context()
		tx := must(f.pool("").BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead}))
		defer tx.Rollback()
		var n int
		check(t, tx.QueryRowContext(ctx, "SELECT COUNT(*) FROM pawl_key").Scan(&n))
		winner := fresh("a")
		f.start(winner)

		started, err := f.StartTx(ctx, tx, fresh("a"))
		if f.kind == testdb.Postgres || f.kind == testdb.SQLite {
			f.fails(err, repository.Blocked)
			equal(t, strings.Contains(err.Error(), "run yours again"), true)
		} else {
			check(t, err)
			equal(t, started, repository.Started{ID: winner.Row.ID, Duplicate: true})
		}
		check(t, tx.QueryRowContext(ctx, "SELECT COUNT(*) FROM pawl_key").Scan(&n))
		check(t, tx.Commit())
	})
}

func TestOpenTransactionBlocksOnlyBriefly(t *testing.T) {
	each(t, func(t *testing.T, f *fixture) {
		ctx, parent, held := t.Context(), fresh("parent"), fresh("held")
		f.start(parent)
		tx := must(f.pool("").BeginTx(ctx, nil))
		defer tx.Rollback()
		must(f.StartTx(ctx, tx, held))
		must(f.SendTx(ctx, tx, event("k", "held", 1)))

		step := next(parent)
		step.Children = []repository.Child{{Start: fresh("held")}}
		_, err := f.Start(ctx, changes{fresh("free"), fresh("held")})
		f.fails(err, repository.Blocked)
		if f.kind == testdb.MySQL { // Its shortest wait for a lock is a second, so it must not begin one.
			equal(t, strings.Contains(err.Error(), "NOWAIT"), true)
		}
		_, err = f.Commit(ctx, changes{step})
		f.fails(err, repository.Blocked)
		_, err = f.Send(ctx, []repository.Event{event("k", "held", 1)})
		f.fails(err, repository.Blocked)
		equal(t, f.get(parent).Revision, parent.Row.Revision)
		if f.kind != testdb.SQLite {
			equal(t, f.start(fresh("free"))[0].Duplicate, false)
			for _, n := range []int{2, 400} { // A plan that scans would meet the held keys.
				f.start(append(many(n, func(int, *change) {}), fresh("parent"), fresh("helc"), fresh("hele"))...)
			}
			f.commit(next(parent))
		}
		check(t, tx.Commit())
		equal(t, f.start(fresh("held")), []repository.Started{{ID: held.Row.ID, Duplicate: true}})
	})
}
