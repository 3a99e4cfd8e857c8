package scheduler

import (
	"container/heap"
	"slices"

	"github.com/jonboulle/clockwork"

	"github.com/pawlflow/pawl/statemachine"
)

// alarms holds the moments at which the loop must turn though nothing has been posted.
type alarms struct {
	residents residentHeap
	// next is the earliest moment that anything else has asked for, in this turn.
	next  statemachine.Time
	set   statemachine.Time // what timer is set to
	timer clockwork.Timer
}

// wakeAt asks for a turn at t. The request lasts until the next turn, which must make it again.
func (s *Scheduler) wakeAt(t statemachine.Time) {
	if s.alarms.next == 0 || t < s.alarms.next {
		s.alarms.next = t
	}
}

// ring advances the residents whose alarm is due.
func (s *Scheduler) ring() {
	for h := &s.alarms.residents; len(*h) > 0 && (*h)[0].alarm <= s.now; {
		r := (*h)[0]
		s.setResidentAlarm(r, 0)
		s.touch(r)
	}
}

func (s *Scheduler) setAlarm() {
	a := &s.alarms
	if len(a.residents) > 0 {
		s.wakeAt(a.residents[0].alarm)
	}
	next := a.next
	a.next = 0
	// A timer that is set too early costs only an empty turn, which is less than setting it each time.
	if a.set > s.now && next >= a.set {
		return
	}
	if a.timer != nil {
		a.timer.Stop()
	}
	if a.set, a.timer = next, nil; next == 0 {
		return
	}
	wake := func() {
		s.post(func() {
			if a.set == next {
				a.set = 0
			}
		})
	}
	a.timer = s.Clock.AfterFunc(next.Std().Sub(s.Clock.Now()), wake)
	// A fake clock may have jumped while the timer was being set.
	if !s.Clock.Now().Before(next.Std()) {
		wake()
	}
}

// setResidentAlarm sets when a resident next needs to be advanced. Zero is never.
func (s *Scheduler) setResidentAlarm(r *resident, t statemachine.Time) {
	if r.alarm != 0 {
		heap.Remove(&s.alarms.residents, r.heapIndex)
	}
	if r.alarm = t; t != 0 {
		heap.Push(&s.alarms.residents, r)
	}
}

// residentHeap orders residents by their alarms.
type residentHeap []*resident

func (h *residentHeap) Len() int { return len(*h) }

func (h *residentHeap) Less(i, j int) bool { return (*h)[i].alarm < (*h)[j].alarm }

func (h *residentHeap) Swap(i, j int) {
	(*h)[i], (*h)[j] = (*h)[j], (*h)[i]
	(*h)[i].heapIndex, (*h)[j].heapIndex = i, j
}

func (h *residentHeap) Push(x any) {
	r := x.(*resident)
	r.heapIndex, *h = len(*h), append(*h, r)
}

func (h *residentHeap) Pop() any {
	last := len(*h) - 1
	r := (*h)[last]
	*h = slices.Delete(*h, last, last+1)
	return r
}
