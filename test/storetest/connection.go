package storetest

import (
	"database/sql"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/pawlflow/pawl/repository"
)

// Both transactions stay open and send nothing, as those of a frozen engine do.
func theServerFreesTheLocksOfASilentProcess(t *testing.T, f *subject) {
	f.needServer()
	ctx := t.Context()
	c, job := fresh("a"), &repository.Job{ID: repository.NewID(), Tenant: tenant, Request: []byte("{}"), Progress: []byte("{}")}
	f.MustStart(c)
	check(t, f.AddJob(ctx, job, nil, 0))

	slow := must(f.Begin(ctx, time.Hour))
	node := must(f.Begin(ctx, time.Second))
	must(node.ExecContext(ctx, "UPDATE pawl_instance SET crashes = 1"))
	_, err := f.FinishJob(ctx, job.ID, 1, func(progress []byte) ([]byte, error) {
		must(f.FinishJob(ctx, job.ID, 2, func(progress []byte) ([]byte, error) { return progress, nil }))
		return progress, nil
	})
	f.Fails(err, repository.Unavailable)
	equal(t, must(f.Revision(ctx, c.Row.ID)), c.Row.Revision)
	f.Fails(node.Commit(), repository.Unavailable)
	check(t, slow.Commit())
}

// demote leaves the store's pool with connections that take no writes, as a failover does.
func (f *subject) demote() {
	if f.db.ReadOnly == "" {
		f.T.Skip("the database has no sessions")
	}
	var open []*sql.Conn
	for range 4 {
		conn := must(f.DB().Conn(f.T.Context()))
		must(conn.ExecContext(f.T.Context(), f.db.ReadOnly))
		open = append(open, conn)
	}
	for _, conn := range open {
		check(f.T, conn.Close())
	}
}

func aNodeIsNotBlamedForAReadOnlyDatabase(t *testing.T, f *subject) {
	ctx := t.Context()
	// fail runs a node that fails after a statement, and returns the error that is the database's, if any.
	fail := func(statement string) error {
		tx := must(f.Begin(ctx, 0))
		defer tx.Rollback()
		_, _ = tx.ExecContext(ctx, statement)
		_, err := f.InspectTx(ctx, tx.Tx, repository.NewID(), errors.New("the node has failed"))
		return err
	}
	check(t, fail("DELETE FROM no_such_table"))

	f.demote()
	f.Fails(fail("DELETE FROM pawl_pause"), repository.Unavailable)
	_, err := f.Begin(ctx, 0)
	f.Fails(err, repository.Unavailable)
	check(t, fail("DELETE FROM pawl_pause")) // The former primary's connections are gone.
}

func connectionsToAFormerPrimaryAreDropped(t *testing.T, f *subject) {
	f.demote()
	mail := repository.Queued{InstanceID: "a", ID: "b", Lane: repository.MailLane}
	err := f.Post(t.Context(), mail)
	f.Fails(err, repository.Unavailable)
	if !strings.Contains(strings.ToLower(err.Error()), "only") {
		t.Errorf("the error doesn't name the cause: %v", err)
	}
	check(t, f.Post(t.Context(), mail))
}

func (f *subject) needServer() {
	if f.db.Embedded {
		f.T.Skip("the database has no server")
	}
}

// A store on a program's own pool works whatever the pool's settings, and leaves them as they were.
func aProgramsOwnPool(t *testing.T, plain *subject, options string) {
	db := plain.pool(options)
	db.SetMaxOpenConns(1)
	settings := func() (text string) {
		check(t, db.QueryRowContext(t.Context(), plain.db.Settings).Scan(&text))
		return text
	}
	before := settings()
	own := plain.on(db)
	check(t, own.Migrate(t.Context()))
	check(t, plain.Check(t.Context()))
	for _, test := range []func(*testing.T, *subject){
		aRepeatWithKeysOfTwoKindsAnswersAlike, keysAreComparedByteForByte, startStoresEveryColumn, commitIsFenced, lookAndDispatch, leases,
	} {
		test(t, own)
	}
	must(plain.Find(t.Context(), tenant, "退款", awkward))
	check(t, own.Close())
	equal(t, settings(), before)
}
