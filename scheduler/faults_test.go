package scheduler_test

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// errNetwork is unknown to every driver, and so counts as an outage.
var errNetwork = errors.New("the network is down")

// faults is a store whose calls a test can fail, hold up and count.
type faults struct {
	*repository.Tables
	// around, which is set before the scheduler runs, wraps the calls that write, by name.
	around func(method string, call func() error) error
	// jinxed, if it is set, is a business id whose commits fail with an unknown error.
	jinxed atomic.Pointer[string]
	// dead makes it the store of a process that has been killed: nothing more is written. It answers
	// that each write was stale, so that the scheduler can still be stopped at once.
	dead atomic.Bool

	polls, claims, commits, sharedCommits atomic.Int64
}

func (f *faults) write(method string, call func() error) error {
	unlessDead := func() error {
		if f.dead.Load() {
			return nil
		}
		return call()
	}
	if f.around == nil {
		return unlessDead()
	}
	return f.around(method, unlessDead)
}

func (f *faults) Take(ctx context.Context, intakes []repository.Intake) (taken []repository.Taken, err error) {
	err = f.write("Take", func() (err error) {
		taken, err = f.Tables.Take(ctx, intakes)
		return err
	})
	return taken, err
}

func (f *faults) Commit(ctx context.Context, changes []*repository.Change) (stale []bool, err error) {
	f.commits.Add(1)
	if id := f.jinxed.Load(); id != nil && slices.ContainsFunc(changes, func(c *repository.Change) bool { return c.Row.BizID == *id }) {
		return nil, errNetwork
	}
	err = f.write("Commit", func() (err error) {
		stale, err = f.Tables.Commit(ctx, changes)
		return err
	})
	for f.dead.Load() && len(stale) < len(changes) {
		stale = append(stale, true)
	}
	return stale, err
}

func (f *faults) CommitTx(ctx context.Context, tx *repository.Tx, changes ...*repository.Change) (bool, error) {
	if len(changes) > 1 {
		f.sharedCommits.Add(1)
	}
	defer tx.Rollback()
	stale := true
	err := f.write("CommitTx", func() (err error) {
		stale, err = f.Tables.CommitTx(ctx, tx, changes...)
		return err
	})
	return stale && err == nil, err
}

func (f *faults) Release(ctx context.Context, releases []repository.Release) (n int, err error) {
	err = f.write("Release", func() (err error) {
		n, err = f.Tables.Release(ctx, releases)
		return err
	})
	return n, err
}

func (f *faults) Register(ctx context.Context, id, host string, lease time.Duration, shapes []string) error {
	return f.write("Register", func() error { return f.Tables.Register(ctx, id, host, lease, shapes) })
}

func (f *faults) Renew(ctx context.Context, id string, lease time.Duration, shapes []string) (alive bool, err error) {
	err = f.write("Renew", func() (err error) {
		alive, err = f.Tables.Renew(ctx, id, lease, shapes)
		return err
	})
	return alive, err
}

func (f *faults) Retire(ctx context.Context, id string) error {
	return f.write("Retire", func() error { return f.Tables.Retire(ctx, id) })
}

func (f *faults) Dispatch(ctx context.Context, now statemachine.Time, limit int) (map[string]int64, error) {
	if f.dead.Load() {
		return map[string]int64{}, nil
	}
	return f.Tables.Dispatch(ctx, now, limit)
}

func (f *faults) Lanes(ctx context.Context) ([]repository.Lane, error) {
	lanes, err := f.Tables.Lanes(ctx)
	if err == nil {
		f.polls.Add(1)
	}
	return lanes, err
}

func (f *faults) Due(ctx context.Context, lane string, now statemachine.Time, owner string, limit int) ([]string, error) {
	f.claims.Add(1)
	if f.dead.Load() {
		return nil, nil
	}
	return f.Tables.Due(ctx, lane, now, owner, limit)
}
