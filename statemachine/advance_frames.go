package statemachine

import "slices"

// maxFree is the most frames that are kept to be used again.
const maxFree = 64

// newFrame adds a pending frame under parent.
func (m *machine) newFrame(parent *frame, step *Step, role role) *frame {
	var f *frame
	if n := len(m.free); n > 0 {
		f = m.free[n-1]
		m.free = m.free[:n-1]
	} else {
		f = new(frame)
	}
	m.initFrame(f, parent, step, role)
	if parent == nil {
		m.live = liveSteps{}
	} else {
		parent.Children = append(parent.Children, f)
	}
	m.live.count(f, 1)
	return f
}

// initFrame initializes a zeroed frame as a new visit to step.
func (m *machine) initFrame(f, parent *frame, step *Step, role role) {
	f.StepID = step.ID
	f.step = step
	f.Role = role
	f.Visit = m.nextSerial()
	f.Status = Pending
	f.link(parent)
	if parent != nil {
		f.KeySeed = parent.nextChildSeed()
	}
	if len(step.Undo) > 0 && role == roleStep {
		f.Span.First = m.Records + 1
	}
}

// remove takes a frame out of the tree. Its background frames become children of its parent.
func (m *machine) remove(f *frame) {
	f.removed = true
	m.live.count(f, -1)
	m.removed = append(m.removed, f)
	p := f.parent
	if p == nil {
		return
	}
	if last := len(p.Children) - 1; p.Children[last] == f { // the usual case, which needs no search
		p.Children = p.Children[:last]
	} else {
		i := slices.Index(p.Children, f)
		p.Children = slices.Delete(p.Children, i, i+1)
	}
	for _, side := range f.Children {
		side.parent = p
		p.Children = append(p.Children, side)
	}
}

// recycle moves the removed frames to the free list. None of them may still be queued or have a timeout to raise.
func (m *machine) recycle() {
	for _, f := range m.removed {
		children := f.Children[:0]
		*f = frame{}
		f.Children = children
		if len(m.free) < maxFree {
			m.free = append(m.free, f)
		}
	}
	// The buffers aren't cleared. They point only to live or zeroed frames, so they keep no data alive.
	m.removed = m.removed[:0]
	m.queue = m.queue[:0]
	m.ran = 0
}

// SpareFrames are blank frames that one instance has no more use for, and that save another from allocating its own.
type SpareFrames struct{ free []*frame }

// SwapSpareFrames exchanges the state's spare frames for others.
func (s *State) SwapSpareFrames(spare *SpareFrames) {
	s.machine.free, spare.free = spare.free, s.machine.free
}

// liveSteps counts the steps that an instance may have under way, for the limit [maxLiveSteps]. Only loop items and
// backgrounds can multiply the steps of a flow. Each is counted at its greatest width from the moment that it begins,
// so a parallel inside one needs no check of its own.
type liveSteps struct{ items, backgrounds int }

// count adds a frame if sign is 1, and subtracts it if sign is -1.
func (r *liveSteps) count(f *frame, sign int) {
	switch {
	case f.Role == roleItem:
		r.items += sign * f.step.width
	case f.Background:
		r.backgrounds += sign * f.step.width
	}
}

// widthOf returns the most steps that a visit to step has under way, itself included, if each loop runs
// one item at a time. The steps inside it have their widths already.
func widthOf(step *Step) int {
	widest := 0
	for kind, list := range step.lists() {
		together := 0
		for _, inner := range *list {
			widest = max(widest, inner.width)
			together = together + inner.width
		}
		if kind == inBody && step.Verb == VerbParallel {
			widest = together
		}
	}
	return 1 + widest
}
