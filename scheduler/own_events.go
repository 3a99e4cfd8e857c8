package scheduler

import (
	"encoding/json"
	"time"

	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

// An engine that has stored an event, and whose own dispatch has numbered it, needn't read it back. A wait takes the event
// that follows the last one it took, and a number never changes. So if that event is remembered, the wait is answered in
// the advance that opens it. That saves the wait's row, a lookup and a commit. Any other wait goes on as lookup.go says.
//
// An event that follows a start closely is often still on its way when the instance comes to its wait. The instance is then
// held back for a moment, which is cheaper than all that.

const (
	maxOwnEventBytes = 4 << 10
	// maxEventHold is the longest that an instance is held back for its event's number.
	maxEventHold = 50 * time.Millisecond
)

type eventTopic struct{ tenant, name, key string }

func topicOf(e *repository.Event) eventTopic { return eventTopic{e.Tenant, e.Name, e.Key} }

// ownEvents is the events that this engine has lately been given, one for each topic.
type ownEvents struct {
	unnumbered map[eventTopic]*ownEvent
	// stored holds those of unnumbered that the next dispatch is sure to see.
	stored   []*ownEvent
	numbered recentMap[eventTopic, *ownEvent]
}

type ownEvent struct {
	*repository.Event
	number int64
	// held is the instance that waits for its number, if there is one, and holdTimer ends that wait.
	held      *activeInstance
	holdTimer *time.Timer
}

// noteEvents notes events that are about to be stored.
func (s *Scheduler) noteEvents(events []repository.Event) {
	own := &s.ownEvents
	for i := range events {
		e := &events[i]
		room := len(own.unnumbered)+own.numbered.len() < s.Capacity
		if !room || len(e.Data) > maxOwnEventBytes || own.unnumbered[topicOf(e)] != nil || !s.handsOver() {
			continue
		}
		if own.unnumbered == nil {
			own.unnumbered = map[eventTopic]*ownEvent{}
		}
		own.unnumbered[topicOf(e)] = &ownEvent{Event: e}
	}
}

// eventsStored notes that the write of some events is over, whatever has become of it.
func (own *ownEvents) eventsStored(events []repository.Event) {
	for i := range events {
		if e := own.unnumbered[topicOf(&events[i])]; e != nil && e.Event == &events[i] {
			own.stored = append(own.stored, e)
		}
	}
}

// eventsDispatched takes the numbers that a dispatch has given. It gives up on any other event of seen, which were stored
// before it began.
func (s *Scheduler) eventsDispatched(session *leaseSession, seen []*ownEvent, numbers map[string]int64) {
	if s.session != session {
		return
	}
	own := &s.ownEvents
	later := own.stored
	own.stored = nil
	for _, e := range later {
		if numbers[e.ID] == 0 {
			own.stored = append(own.stored, e)
		} else {
			seen = append(seen, e)
		}
	}
	for _, e := range seen {
		topic := topicOf(e.Event)
		if own.unnumbered[topic] == e {
			delete(own.unnumbered, topic)
		}
		e.number = numbers[e.ID]
		if e.number != 0 {
			own.numbered.put(topic, e)
		}
		s.endEventHold(e)
	}
}

// holdForEvent holds an instance back if it is about to wait for an event that is on its way, and reports whether it has.
func (s *Scheduler) holdForEvent(inst *activeInstance) bool {
	if len(s.ownEvents.unnumbered) == 0 || len(inst.inputs) == 0 || len(inst.calls)+len(inst.mail) > 0 {
		return false
	}
	name := inst.State.Program().WaitAfter(inst.Row.CurrentNode)
	e := s.ownEvents.unnumbered[eventTopic{inst.Row.Tenant, name, inst.Row.BizID}]
	if e == nil || e.holdTimer != nil { // An event holds back one instance, once.
		return false
	}
	inst.writing = true
	e.held = inst
	e.holdTimer = s.after(maxEventHold, func() { s.endEventHold(e) })
	return true
}

func (s *Scheduler) endEventHold(e *ownEvent) {
	if e.held != nil {
		e.holdTimer.Stop()
		s.endWrite(e.held)
		e.held = nil
	}
}

// takeOwnEvent takes back the last lookup that an advance has asked for, if its event is remembered, and returns the answer.
func (s *Scheduler) takeOwnEvent(inst *activeInstance) *statemachine.Input {
	last := len(inst.Effects.Lookups) - 1
	if last < 0 {
		return nil
	}
	look := inst.Effects.Lookups[last]
	topic := eventTopic{inst.Row.Tenant, look.Name, look.Key}
	e := s.ownEvents.numbered.get(topic)
	// An instance that began after the event must see whether it has been erased or purged since.
	if e == nil || look.Turn || look.Since != 0 || e.number != look.After+1 || inst.Row.CreatedAt >= e.SentAt {
		return nil
	}
	s.ownEvents.numbered.forget(topic)
	inst.Effects.Lookups = inst.Effects.Lookups[:last]
	event := &statemachine.Event{ID: e.ID, Number: e.number, SentAt: e.SentAt}
	if len(e.Data) > 0 {
		event.Data = json.RawMessage(e.Data)
	}
	return &statemachine.Input{Kind: statemachine.LookedUp, Visit: look.Visit, Event: event}
}
