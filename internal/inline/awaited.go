package inline

import (
	"cmp"
	"slices"
)

// Awaited returns the name and key of each event that some instance is waiting for, sorted.
func (w *World) Awaited() (events []Event) {
	for t, waiters := range w.events.waiting {
		if !t.turn && len(waiters) > 0 {
			events = append(events, Event{Name: t.name, Key: t.key})
		}
	}
	slices.SortFunc(events, func(a, b Event) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Key, b.Key)) })
	return events
}
