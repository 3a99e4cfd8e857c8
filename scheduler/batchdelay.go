package scheduler

import "time"

// A write is normally sent as soon as its writer is free. In a burst of starts the database is the limit, and
// one transaction costs it as much as dozens of rows. So during a burst, writes wait a moment to make fuller
// batches: intakes wait for the callers who were just answered to come back with more, and commits wait for
// the intakes. A flow's commits wait too while its transactional step is the limit (pacing.go), since those
// results come one by one.

const (
	// burstIntakes is the size from which a batch of intakes counts as a burst.
	burstIntakes = 4
	// Batches of these sizes are worth a transaction, and don't wait.
	fullIntakeBatch = 64
	fullCommitBatch = 256

	maxIntakeDelay = time.Millisecond
	maxCommitDelay = 10 * time.Millisecond
)

// batchDelay is what the scheduler knows of the present burst.
type batchDelay struct {
	// burstSize is the number of intakes that are being stored, or zero if they are too few for a burst.
	burstSize int
	// Once a burst is stored, expected is how many intakes should follow it by expectUntil.
	expected    int
	expectUntil time.Time
	// heldSince is when the queued commits began to wait. It is zero while they don't.
	heldSince time.Time
}

// expecting reports whether the callers of the last burst may still come back.
func (d *batchDelay) expecting() bool { return d.expected > 0 && time.Until(d.expectUntil) > 0 }

// holdsCommits reports whether the queued commits should wait for more.
func (s *Scheduler) holdsCommits() bool {
	d, queued := &s.delay, len(s.commits.queue)
	if queued == 0 || queued >= fullCommitBatch {
		return false
	}
	if d.burstSize == 0 && !d.expecting() && !s.commitsAreAllPaced() {
		return false
	}
	if d.heldSince.IsZero() {
		d.heldSince = time.Now()
		s.after(maxCommitDelay, func() {})
	}
	return time.Since(d.heldSince) < maxCommitDelay
}

// flushWrites sends the queued intakes and commits, unless they are to wait. If they wait, another turn is sure
// to come: the batch of intakes ends or is found slow, or one of the delays passes.
func (s *Scheduler) flushWrites() {
	d := &s.delay
	burstStored := d.burstSize > 0 && s.intakes.busy == 0
	// Callers who await their instances won't be back until those have ended.
	if burstStored && len(s.watchers) == 0 {
		d.expected = d.burstSize + len(s.intakes.queue)
		d.expectUntil = time.Now().Add(maxIntakeDelay)
		s.after(maxIntakeDelay, func() {})
	}
	if !d.expecting() || len(s.intakes.queue) >= min(d.expected, fullIntakeBatch) {
		s.flushIntakes()
	}
	d.burstSize = 0
	if s.intakes.inFlight >= burstIntakes && s.intakes.busy > s.intakes.slow {
		d.burstSize = s.intakes.inFlight
		d.expected = 0
	}

	if s.holdsCommits() {
		return
	}
	s.commits.flush(s)
	if len(s.commits.queue) == 0 {
		d.heldSince = time.Time{}
	}
}
