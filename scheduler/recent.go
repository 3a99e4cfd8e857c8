package scheduler

import (
	"time"

	"github.com/pawlflow/pawl/statemachine"
)

// rememberFor is the least time for which a [recentMap] keeps an entry. The most is twice that.
const rememberFor = 500 * time.Millisecond

// recentMap is a map that forgets. Its zero value is empty.
type recentMap[K comparable, V any] struct {
	recent, older map[K]V
	agesAt        statemachine.Time
}

func (m *recentMap[K, V]) len() int { return len(m.recent) + len(m.older) }

// get returns the zero value if there is no entry.
func (m *recentMap[K, V]) get(key K) V {
	if value, found := m.recent[key]; found {
		return value
	}
	return m.older[key]
}

func (m *recentMap[K, V]) put(key K, value V) {
	if m.recent == nil {
		m.recent = map[K]V{}
	}
	m.recent[key] = value
}

func (m *recentMap[K, V]) forget(key K) {
	delete(m.recent, key)
	delete(m.older, key)
}

func (m *recentMap[K, V]) clear() { *m = recentMap[K, V]{} }

// age forgets the older entries, if it is time to, and asks for the turn in which it next will be.
func (m *recentMap[K, V]) age(now statemachine.Time, alarms *alarms) {
	if m.agesAt <= now {
		m.older = m.recent
		m.recent = nil
		m.agesAt = now.Add(rememberFor)
	}
	if m.len() > 0 {
		alarms.wakeAt(m.agesAt)
	}
}
