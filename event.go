package pawl

import (
	"time"

	"github.com/pawlflow/pawl/internal/typed"
	"github.com/pawlflow/pawl/statemachine"
)

// Event is the name of an event whose data is a T:
//
//	const Settled pawl.Event[Notice] = "settled"
//
// An event is stored first, so it may arrive before its wait. Every instance that waits for its name and
// key gets it, once.
type Event[T any] string

// Wait waits for an event, and gives its data to take, unless that is nil. The event's key is the
// instance's business id, unless the step has a [Step.Key]. Add a [Step.Timeout] to bound the wait.
func Wait[T, E any](id string, event Event[E], take func(*T, E)) Step[T] {
	return newStep(statemachine.VerbWait, id, func(d *drafting[T]) {
		d.builder.needStorable(d.Step, typed.Storable[E])
		d.Target, d.Code.Output = string(event), typed.Receive(d.place, take)
	})
}

// Signal sends an event, exactly once, with the data that payload makes. Its key is the instance's
// business id, unless the step has a [Step.Key].
func Signal[T, E any](event Event[E], payload func(*T) E) Step[T] {
	return newStep(statemachine.VerbSignal, "", func(d *drafting[T]) {
		d.need("function that makes the event's data", payload)
		d.builder.needStorable(d.Step, typed.Storable[E])
		d.Target, d.Code.Input = string(event), typed.Send(d.place, payload)
	})
}

// Key sets the key of the event of a [Wait] or a [Signal].
func (s Step[T]) Key(key func(*T) string) Step[T] {
	return s.only("Key is for a Wait or a Signal", func(d *drafting[T]) {
		d.need("function given to Key", key)
		d.Code.Key = typed.Ask(d.place, key)
	}, statemachine.VerbWait, statemachine.VerbSignal)
}

// Since makes a [Wait] take only events sent from that moment on. Without it, a wait takes those sent
// since its instance began and, where its key is the business id, earlier ones too.
func (s Step[T]) Since(moment func(*T) time.Time) Step[T] {
	return s.only("Since is for a Wait", func(d *drafting[T]) { d.moment(moment) }, statemachine.VerbWait)
}
