package statemachine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Snapshot is a state as it is to be stored.
type Snapshot struct {
	State []byte // JSON
	// Dropped and then Added are the changes to the parts since the state was last encoded or decoded.
	Dropped []PartID
	Added   []Part
	// HasParts says that the state has any parts at all.
	HasParts bool
}

// Encode returns the state without its Identity and Data. It assumes that the snapshot will be stored. If it isn't, the
// state must be decoded again from the last snapshot that was.
func (s *State) Encode() (Snapshot, error) { return s.EncodeOver(nil) }

// EncodeOver is [State.Encode], and overwrites spare if that has about the right size. Nothing else may still use spare.
func (s *State) EncodeOver(spare []byte) (Snapshot, error) {
	snapshot, err := s.encodeParts()
	if err != nil {
		return Snapshot{}, err
	}
	size := max(usualBytes, s.lastEncodedSize+usualGrowth)
	if spare == nil || cap(spare) < s.lastEncodedSize || cap(spare) > 2*size {
		spare = make([]byte, 0, size)
	}
	w := jsonWriter{text: spare[:0]}
	w.state(&s.stored)
	snapshot.State = w.text
	s.lastEncodedSize = len(w.text)
	return snapshot, w.err
}

// encodeParts moves the long tails of lists into parts, and drops the parts of lists that are gone.
func (s *State) encodeParts() (Snapshot, error) {
	lists := s.lists()
	if len(lists)+len(s.storedParts) == 0 {
		return Snapshot{}, nil
	}
	var snapshot Snapshot
	kept := map[int64]int{}
	for _, l := range lists {
		if err := l.flush(s, &snapshot); err != nil {
			return Snapshot{}, err
		}
		if at := l.parts(); at.Parts > 0 {
			kept[at.ID] = at.Parts
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.storedParts)) {
		for i := kept[id]; i < s.storedParts[id]; i++ {
			snapshot.Dropped = append(snapshot.Dropped, PartID{id, i})
			delete(s.Parts, PartID{id, i})
		}
	}
	s.storedParts = kept
	snapshot.HasParts = len(kept) > 0
	return snapshot, nil
}

// Decode reads a state back from its last snapshot and its parts, which it keeps. Unless whole is set, those
// may be only some of them: see [State.Missing].
func Decode(p *Program, id Identity, data Value, text []byte, parts map[PartID][]byte, whole bool) (*State, error) {
	s := &State{Identity: id, Data: data, Parts: parts, storedParts: map[int64]int{}}
	s.machine.State = s
	if err := s.decode(p, text, whole); err != nil {
		return nil, fmt.Errorf("the stored state can't be read: %w", err)
	}
	s.Identity.Realm = s.Realm
	s.Identity.Trace = s.Trace
	return s, nil
}

func (s *State) decode(p *Program, text []byte, whole bool) error {
	if err := json.Unmarshal(text, &s.stored); err != nil {
		return err
	}
	if (s.Root == nil) != s.Outcome.Status.Ended() {
		return errors.New("it must have either a step or an outcome")
	}
	if err := s.bind(p); err != nil {
		return err
	}
	for _, l := range s.lists() {
		if err := s.openList(l, whole); err != nil {
			return err
		}
	}
	if s.Cursors != nil && !validParts(s, s.Cursors.ID, func(cursor) bool { return true }) {
		return errors.New("its record of the events that it has taken is damaged")
	}
	for f := range s.Root.all() {
		if !f.valid(s) {
			return fmt.Errorf("visit %d, to step %q, is damaged", f.Visit, f.StepID)
		}
	}
	return nil
}

func (s *State) openList(l longList, whole bool) error {
	at := l.parts()
	if at.Parts < 0 || at.Parts > maxParts {
		return fmt.Errorf("list %d can't have %d parts", at.ID, at.Parts)
	}
	for i := 0; whole && i < at.Parts; i++ {
		if s.Parts[PartID{at.ID, i}] == nil {
			return fmt.Errorf("part %d of list %d is missing", i, at.ID)
		}
	}
	if at.Parts > 0 {
		s.storedParts[at.ID] = at.Parts
	}
	return l.open()
}

// bind points the frames into a program with the state's shape.
func (s *State) bind(p *Program) error {
	s.program = p
	s.machine.live = liveSteps{}
	if s.Root == nil {
		return nil
	}
	return s.bindFrame(s.Root, nil)
}

func (s *State) bindFrame(f, parent *frame) error {
	if f == nil || f.Status == 0 || f.Status > Manual {
		return errors.New("a frame is missing, or has a status that no step can have")
	}
	f.step = s.program.steps[f.StepID]
	if f.step == nil {
		return fmt.Errorf("the flow has no step %q", f.StepID)
	}
	f.link(parent)
	f.readFormat1(s.program)
	s.format1Doubt = s.format1Doubt || (f.Saga != nil && f.Saga.AroundDoubt)
	s.machine.live.count(f, 1)
	for _, c := range f.Children {
		if err := s.bindFrame(c, f); err != nil {
			return err
		}
	}
	return nil
}

// Marshal is [json.Marshal] with nothing escaped for HTML. All stored JSON is written with it: an escape makes six
// bytes of each < > and &, so XML that is within the limit on data would outgrow a row.
func Marshal(v any) (json.RawMessage, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return bytes.TrimSuffix(text.Bytes(), []byte("\n")), err
}
