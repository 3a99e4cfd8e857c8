package scheduler

import (
	"context"
	"slices"
	"time"

	"go.uber.org/zap"

	"github.com/pawlflow/pawl/internal/transition"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

const (
	// An instance stays in memory for a timer this near, which is cheaper than a release and a claim.
	timerLinger = 250 * time.Millisecond
	// One with parts is costly to load, and so stays a while for whatever comes next. Few may.
	partsLinger    = 2 * time.Second
	maxPartsLinger = 256
)

// resident is an instance in memory. It has one write under way at most, and inputs that come in the
// meantime wait, so its state is never more than one commit ahead of the database.
type resident struct {
	*transition.Instance

	mail   []repository.Queued
	inputs []statemachine.Input
	// seen holds the mail that has been taken, and that a claim under way may still report.
	seen map[string]bool

	calls []*call // from their admission until they are back
	looks int     // under way

	writing bool
	dirty   bool
	gone    bool
	// held makes it take its inputs and start nothing.
	held    bool
	suspect bool
	// doomed says that it is being parked because a change couldn't be stored.
	doomed    bool
	idleUntil statemachine.Time // while it lingers for its parts
	alarm     statemachine.Time
	heapIndex int
}

// commit is a resident's change on its way to the database.
type commit struct {
	ctx      context.Context //nolint:containedctx // It is the shift's.
	resident *resident
	change   *repository.Change // nil if nothing changed
	was      statemachine.Status
	calls    []*call // to launch afterwards
}

func (c *commit) context() context.Context { return c.ctx }

func (c *commit) size() int {
	size := len(c.change.Row.State) + len(c.change.Row.Data)
	for _, part := range c.change.AddParts {
		size += len(part.Body)
	}
	for _, entry := range c.change.History {
		size += len(entry.Detail)
	}
	return size
}

func (s *Scheduler) commitWriter() writer[*commit, bool] {
	return writer[*commit, bool]{
		slots:   s.Store.Writers(),
		patient: true,
		store: func(ctx context.Context, batch []*commit) ([]bool, error) {
			changes := make([]*repository.Change, len(batch))
			for i, c := range batch {
				changes[i] = c.change
			}
			return s.Store.Commit(ctx, changes)
		},
		done: func(c *commit, stale bool, err error) {
			switch {
			case err != nil:
				s.unstorable(c.resident, err)
			case stale:
				s.lost(c.resident)
			default:
				s.committed(c)
			}
		},
	}
}

// admit takes an instance into memory.
func (s *Scheduler) admit(instance *transition.Instance) *resident {
	r := &resident{Instance: instance, held: s.shift == nil || s.shift.only != nil && instance.Row.Revision == 0}
	s.residents[r.Row.ID] = r
	s.queue.stirred = true
	return r
}

// evict forgets a resident. Whatever it still has under way is cut short, and the answers are dropped.
func (s *Scheduler) evict(r *resident) {
	if r.gone {
		return
	}
	r.gone = true
	delete(s.residents, r.Row.ID)
	s.setResidentAlarm(r, 0)
	s.setLinger(r, 0)
	s.clearSuspicion(r)
	for _, c := range slices.Clone(r.calls) {
		s.withdraw(c)
	}
}

// lost evicts a resident that another engine, or an operator, has written first.
func (s *Scheduler) lost(r *resident) {
	s.Logger.Debug("another writer has the instance", zap.String("instance", r.Row.ID))
	s.evict(r)
	s.pollSoon()
}

// touch has a resident advanced in this turn, or else when its write is done.
func (s *Scheduler) touch(r *resident) {
	if !r.dirty && !r.gone {
		if r.dirty = true; !r.writing {
			s.dirty = append(s.dirty, r)
		}
	}
}

func (s *Scheduler) feed(r *resident, in statemachine.Input) {
	r.inputs = append(r.inputs, in)
	s.touch(r)
}

// advance applies a resident's inputs, and queues the change that they make.
func (s *Scheduler) advance(r *resident) {
	if r.gone || r.writing || !r.dirty {
		return
	}
	c, err := s.step(r)
	switch {
	case err != nil:
		s.unstorable(r, err)
	case c.change == nil:
		s.committed(c)
	default:
		s.commits.queue = append(s.commits.queue, c)
	}
}

// step applies the mail and then the other inputs, so that a cancel is heard before new work begins.
func (s *Scheduler) step(r *resident) (*commit, error) {
	r.dirty = false
	if len(r.mail)+len(r.inputs) > 0 {
		s.setLinger(r, 0)
	}
	for _, mail := range r.mail {
		if err := r.Deliver(s.Catalog, mail, s.now); err != nil {
			return nil, err
		}
	}
	r.mail = nil
	if len(r.inputs) == 0 {
		r.inputs = append(r.inputs, statemachine.Input{Kind: statemachine.Tick})
	}
	c, err := s.transit(r, r.inputs)
	clear(r.inputs)
	r.inputs = r.inputs[:0]
	return c, err
}

// transit applies inputs, and takes the resident's turn to write.
func (s *Scheduler) transit(r *resident, inputs []statemachine.Input) (*commit, error) {
	c := &commit{ctx: context.Background(), resident: r, was: r.Row.Status}
	if s.shift != nil {
		c.ctx = s.shift.ctx
	}
	gate := s.openGate(r)
	var err error
	for i := 0; i < len(inputs) && err == nil; i++ {
		in := &inputs[i]
		in.Now, in.Gate, in.Hold = s.now, gate, r.held || !s.working()
		err = r.Apply(s.Catalog, in)
	}
	c.calls = s.closeGate(r)
	if err != nil {
		return nil, err
	}
	owner := ""
	if s.keeps(r) {
		owner = s.shift.id
	}
	r.writing = true
	c.change, err = r.Change(owner, s.now)
	return c, err
}

// keeps reports whether the engine should go on owning a resident that has just been advanced.
func (s *Scheduler) keeps(r *resident) bool {
	switch status := r.State.Status(); {
	case s.shift == nil, status.Ended():
		return false
	case len(r.calls)+r.looks+len(r.Effects.Looks) > 0:
		return true
	case r.held || !s.working() || r.State.Program().Bare() || r.suspect:
		return false
	}
	if wake := r.State.NextWake(); wake != 0 && (wake <= s.now || (s.shift.lingers && wake <= s.now.Add(timerLinger))) {
		return true
	}
	if !s.shift.lingers || !r.Row.HasParts || r.State.Status() != statemachine.Waiting {
		return false
	}
	if r.idleUntil == 0 && s.queue.lingering < maxPartsLinger {
		s.setLinger(r, s.now.Add(partsLinger))
	}
	return r.idleUntil > s.now
}

func (s *Scheduler) setLinger(r *resident, until statemachine.Time) {
	if r.idleUntil != 0 {
		s.queue.lingering--
	}
	if r.idleUntil = until; until != 0 {
		s.queue.lingering++
	}
}

// committed acts on a change that is now stored: only from here are calls made.
func (s *Scheduler) committed(c *commit) {
	r, fx := c.resident, &c.resident.Effects
	if c.change != nil {
		s.noteQueued(r, c.change)
		s.notify(&c.change.Row, c.was, fx.Records)
	}
	if r.gone {
		return
	}
	r.writing = false
	if r.Row.Crashes < transition.SuspectAt {
		s.clearSuspicion(r)
	}
	for _, call := range c.calls {
		s.lineUp(call)
	}
	s.withdrawCalls(r, fx.Withdrawn)
	for _, look := range fx.Looks {
		s.look(r, look)
	}
	fx.Reset()
	switch {
	case r.Row.Owner == "":
		// Mail that came in the meantime is still in the queue.
		if len(r.mail) > 0 {
			s.noteLane(repository.MailLane, s.now)
		}
		s.evict(r)
	case r.dirty:
		s.dirty = append(s.dirty, r)
	default:
		wake := r.State.NextWake()
		if r.idleUntil != 0 && (wake == 0 || r.idleUntil < wake) {
			wake = r.idleUntil
		}
		s.setResidentAlarm(r, wake)
	}
}
