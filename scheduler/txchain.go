package scheduler

import (
	"context"
	"slices"
	"time"

	"github.com/pawlflow/pawl/repository"
)

// While calls wait for a slot, each commit also begins a transaction for one of them, which saves a round trip. No call is
// chosen until that commit has returned, so a slow commit holds up none. A transaction that no call takes in that same turn is
// rolled back.

// chainedTx is a transaction that a commit has been asked to begin.
type chainedTx struct {
	openTx
	owner   string
	timeout time.Duration
	// lastArrival is that of the last call which may have it. A later call's previous step may have been committed after
	// this transaction began, and the call would then see an earlier now() than that step did.
	lastArrival int
}

func (c *chainedTx) suits(t *transaction) bool {
	return t.owner == c.owner && t.Timeout == c.timeout && t.arrival <= c.lastArrival
}

// askForChain has the commit of t begin another transaction, if every slot has a call waiting and the first could use it.
func (s *Scheduler) askForChain(t *transaction) *chainedTx {
	waiting := s.transactions.waiting
	if len(waiting) < s.transactions.open || s.mayShare(waiting[0]) {
		return nil
	}
	chained := &chainedTx{owner: t.owner, timeout: t.Timeout, lastArrival: s.transactions.arrivals}
	if !chained.suits(waiting[0]) {
		return nil
	}
	var ctx context.Context
	ctx, chained.abort = context.WithCancel(s.session.ctx)
	t.tx.Chain(ctx)
	return chained
}

// offerChained takes the transaction, if any, that a commit has begun as it was asked to.
func (s *Scheduler) offerChained(asked *chainedTx, begun *repository.Tx) {
	switch {
	case begun != nil:
		asked.tx = begun
		s.transactions.chained = append(s.transactions.chained, asked)
	case asked != nil:
		asked.abort()
	}
}

// takeChained gives a call a transaction that is open already, and reports whether there was one.
func (s *Scheduler) takeChained(t *transaction) bool {
	i := slices.IndexFunc(s.transactions.chained, func(c *chainedTx) bool { return c.suits(t) })
	if i < 0 {
		return false
	}
	t.openTx = s.transactions.chained[i].openTx
	s.transactions.chained = slices.Delete(s.transactions.chained, i, i+1)
	return true
}

// dropChained rolls back the transactions that no call has taken.
func (s *Scheduler) dropChained() {
	for _, unused := range s.transactions.chained {
		s.spawn(func() { unused.rollBack(unsent) })
	}
	s.transactions.chained = slices.Delete(s.transactions.chained, 0, len(s.transactions.chained))
}
