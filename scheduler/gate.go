package scheduler

import (
	"slices"
	"time"

	"github.com/pawlflow/pawl/statemachine"
)

// gate admits the calls of one resident while it is advanced.
type gate struct {
	s        *Scheduler
	resident *resident
	admitted []*step
	refused  []*step

	tired func() bool // overstayed, bound once
	busy  time.Time   // when the resident was first found to be at length
}

// maxStay is how long one resident may keep the loop from the others.
const maxStay = 25 * time.Millisecond

func (g *gate) overstayed() bool {
	if g.busy.IsZero() {
		g.busy = time.Now()
	}
	return time.Since(g.busy) > maxStay
}

// Admit implements [statemachine.Gate].
func (g *gate) Admit(def *statemachine.Step) bool {
	if row := &g.resident.Row; g.s.pauses.hold(row.Tenant, row.Flow, def.ID) {
		return false
	}
	st := g.s.stepFor(g.resident.Row.Flow, def)
	// Counting the one that asks would turn away the last that a claim had room for, again and again.
	if g.s.roomAmong(st, len(g.s.residents)-1) <= 0 {
		if n := len(g.refused); n == 0 || g.refused[n-1] != st {
			g.refused = append(g.refused, st)
		}
		return false
	}
	st.held++
	g.admitted = append(g.admitted, st)
	return true
}

func (s *Scheduler) openGate(r *resident) *gate {
	g := &s.steps.gate
	g.s, g.resident, g.admitted, g.refused = s, r, g.admitted[:0], g.refused[:0]
	if g.busy = (time.Time{}); g.tired == nil {
		g.tired = g.overstayed
	}
	return g
}

// closeGate turns the admissions into calls, which hold their places until they are back.
func (s *Scheduler) closeGate(r *resident) []*call {
	g := &s.steps.gate
	for _, st := range g.admitted {
		st.held--
	}
	first := len(r.calls)
	for _, asked := range r.Effects.Calls {
		c := &call{Call: asked, resident: r, step: s.stepFor(r.Row.Flow, asked.Step)}
		c.step.held++
		r.calls = append(r.calls, c)
	}
	g.resident = nil
	return append([]*call(nil), r.calls[first:]...)
}

// block has a resident advanced again when the step has room.
func (s *Scheduler) block(r *resident, st *step) {
	if !slices.Contains(st.blocked, r) {
		st.blocked = append(st.blocked, r)
		s.activate(st)
	}
}

// unblock offers what room a step has to the residents that it has turned away.
func (s *Scheduler) unblock(st *step) {
	st.blocked = slices.DeleteFunc(st.blocked, func(r *resident) bool { return r.gone })
	if len(st.blocked) == 0 {
		return
	}
	n := max(0, min(s.room(st), len(st.blocked)))
	for _, r := range st.blocked[:n] {
		s.touch(r)
	}
	st.blocked = slices.Delete(st.blocked, 0, n)
}
