package scheduler

import (
	"context"
	"errors"

	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// A part is a large piece of an instance, such as a loop's items, that is stored beside its row in pawl_part. If an
// instance has a long list, a claim reads none of its parts. A change that turns out to need some is dropped, and made
// again once they have been read. Meanwhile inst.writing is set, which keeps the instance from being advanced.

// dropCallsIfPartsMissing takes back the calls of a change that lacked a part, since that change won't be stored.
func (s *Scheduler) dropCallsIfPartsMissing(c *commit) {
	if c.inst.Missing() != nil {
		s.dropCalls(c)
	}
}

// loadParts reads the parts that an instance is missing, and has it advanced again.
func (s *Scheduler) loadParts(inst *activeInstance) {
	session, id, revision, missing := s.session, inst.Row.ID, inst.Row.Revision, inst.Missing()
	inst.writing = true
	session.reads++
	s.async(func() func() {
		found, err := retryUntilDone(session.ctx, s, func(ctx context.Context) (repository.Fetched, error) {
			return s.Store.FetchParts(ctx, nil, id, revision, missing)
		})
		return func() {
			session.reads--
			switch {
			case errors.Is(err, repository.ErrUndecryptable):
				s.parkUnstorable(inst, err)
			case inst.evicted || err != nil:
				s.evict(inst)
			case found.Stale:
				s.evictStale(inst)
			default:
				if err := inst.ReloadWith(s.Catalog, found.Parts); err != nil {
					s.parkUnstorable(inst, err)
					return
				}
				s.endWrite(inst)
			}
		}
	})
}

// loadPartsInTx is loadParts for the result of a transactional call, which must be stored in its transaction.
func (s *Scheduler) loadPartsInTx(t *transaction, result statemachine.Input) {
	inst := t.inst
	sessionCtx, id, revision, missing := s.session.ctx, inst.Row.ID, inst.Row.Revision, inst.Missing()
	s.async(func() func() {
		ctx, cancel := context.WithTimeout(sessionCtx, statementTimeout)
		defer cancel()
		found, err := s.Store.FetchParts(ctx, t.tx, id, revision, missing)
		return func() {
			if err == nil && !inst.evicted && inst.ReloadWith(s.Catalog, found.Parts) == nil {
				s.commitResult(t, result)
				return
			}
			s.rollBack(t, func(outcome nodes.Outcome) {
				if !inst.evicted {
					s.addInput(inst, statemachine.Input{Kind: statemachine.Returned, Visit: t.Visit, Failure: outcome.Failure})
					s.loadParts(inst)
				}
			})
		}
	})
}
