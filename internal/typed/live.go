package typed

import (
	"fmt"
	"reflect"

	"github.com/pawlflow/pawl/statemachine"
)

// An isolated step of a memory flow works on a copy, so that a failed attempt leaves no trace. Its changes are
// then merged three ways: base is the snapshot that it began with, edited is its copy, and current is the
// caller's data now. What differs between base and edited is written to current, unless another step has changed
// the same place, which is a conflict.

// Live returns the live form of data, which a memory flow changes in place. It allocates nothing.
func Live[T any](data *T) statemachine.Value { return live[T]{data} }

type live[T any] struct{ data *T }

func (l live[T]) MarshalJSON() ([]byte, error) { return marshal[T](l.data) }

func (l live[T]) Copy() statemachine.Value { return Live(cloneWhole(l.data)) }

// liveDraft is a handler's copy of live data.
type liveDraft[T any] struct {
	unrecorded
	base, edited     *T
	toBase, toEdited copies
}

// newLiveDraft takes its snapshot at once, since the data may change as soon as the host goes on.
func newLiveDraft[T any](data *T) *liveDraft[T] {
	d := &liveDraft[T]{toBase: copies{}, toEdited: copies{}}
	d.base = clone(data, d.toBase)
	return d
}

func (d *liveDraft[T]) Open() (*T, error) {
	d.edited = clone(d.base, d.toEdited)
	return d.edited, nil
}

func (d *liveDraft[T]) Close() error { return nil }

func (d *liveDraft[T]) Edited() *T { return d.edited }

func (d *liveDraft[T]) MergeInto(current statemachine.Value) (statemachine.Value, error) {
	target, _ := current.(live[T]) // Live data stays live.
	m := liveMerge{toBase: d.toBase, toEdited: d.toEdited, toCaller: copies{}, merged: map[reference]bool{}}
	return current, m.run(reflect.ValueOf(d.base), reflect.ValueOf(d.edited), reflect.ValueOf(target.data))
}

// liveMerge writes to the current data what differs between a snapshot, base, and its edited copy.
type liveMerge struct {
	toBase, toEdited copies
	// toCaller leads from each of the edited copy's pointers to the caller's, so that those stay valid.
	toCaller copies
	merged   map[reference]bool
	// writes are put off until no conflict can follow.
	writes []func()
}

func (m *liveMerge) run(base, edited, current reflect.Value) error {
	if err := m.mergeTargets("", base, edited, current); err != nil {
		return err
	}
	// The walk has missed whatever the handler both changed and moved.
	for original, snapshot := range m.toBase {
		if snapshot.Kind() != reflect.Pointer {
			continue
		}
		copied, pointer := m.toEdited[referenceOf(snapshot)], reflect.NewAt(original.of.Elem(), original.address)
		m.toCaller[referenceOf(copied)] = pointer
		if err := m.mergeTargets("("+original.of.String()+")", snapshot, copied, pointer); err != nil {
			return err
		}
	}
	for _, write := range m.writes {
		write()
	}
	return nil
}

// mergeTargets merges, once, what three pointers point at.
func (m *liveMerge) mergeTargets(path string, base, edited, current reflect.Value) error {
	if m.visit(base) {
		return nil
	}
	return m.merge(path, base.Elem(), edited.Elem(), current.Elem())
}

// visit notes a part of base, and reports whether the walk has been there before.
func (m *liveMerge) visit(base reflect.Value) bool {
	before := m.merged[referenceOf(base)]
	m.merged[referenceOf(base)] = true
	return before
}

// merge takes addressable values.
func (m *liveMerge) merge(path string, base, edited, current reflect.Value) error {
	if base.Kind() == reflect.Struct && !scalar(base.Type()) {
		return m.mergeFields(path, base, edited, current)
	}
	if same(base, edited) {
		return nil
	}
	// What an interface refers to is merged like anything else, as long as nobody has replaced it.
	b, e, c := concrete(base), concrete(edited), concrete(current)
	kept := copiedFrom(b, c, m.toBase) && copiedFrom(e, b, m.toEdited)
	switch {
	case kept && b.Kind() == reflect.Pointer:
		return m.mergeTargets(path, b, e, c)
	case kept && m.visit(b):
		return nil
	case kept && b.Kind() == reflect.Map, base.Kind() == reflect.Map && base.IsNil() && !current.IsNil():
		return m.mergeEntries(path, b, e, c)
	case same(base, current) && !kept && base.Kind() != reflect.Array:
		m.writes = append(m.writes, func() { current.Set(m.adopt(edited)) })
		return nil
	case kept || base.Kind() == reflect.Array:
		return m.mergeElements(path, b, e, c)
	}
	return conflict(path)
}

func (m *liveMerge) mergeFields(path string, base, edited, current reflect.Value) error {
	for field := range base.Type().Fields() {
		i, at := field.Index[0], join(path, field.Name)
		b, e, c := fieldOf(base, i), fieldOf(edited, i), fieldOf(current, i)
		switch {
		case visible(field):
			if err := m.merge(at, b, e, c); err != nil {
				return err
			}
		case comparison{}.same(b, e, false):
		case comparison{}.same(b, c, false):
			m.writes = append(m.writes, func() { c.Set(e) })
		default:
			return conflict(at)
		}
	}
	return nil
}

func (m *liveMerge) mergeElements(path string, base, edited, current reflect.Value) error {
	// Once elements have moved, an index no longer says which of them an edit is for.
	if !same(base, current) && (reordered(base, edited) || reordered(base, current)) {
		return conflict(path)
	}
	for i := range base.Len() {
		if err := m.merge(index(path, i), base.Index(i), edited.Index(i), current.Index(i)); err != nil {
			return err
		}
	}
	return nil
}

func (m *liveMerge) mergeEntries(path string, base, edited, current reflect.Value) error {
	keys := edited.MapKeys()
	for key := range base.Seq() {
		if !edited.MapIndex(key).IsValid() {
			keys = append(keys, key)
		}
	}
	for _, key := range keys {
		b, e, c := base.MapIndex(key), edited.MapIndex(key), current.MapIndex(key)
		if same(b, e) {
			continue
		}
		at := join(path, fmt.Sprint(key))
		switch {
		case b.IsValid() && e.IsValid() && c.IsValid():
			entry := addressable(c)
			if err := m.merge(at, addressable(b), addressable(e), entry); err != nil {
				return err
			}
			m.writes = append(m.writes, func() { current.SetMapIndex(key, entry) })
		case same(b, c):
			m.writes = append(m.writes, func() { current.SetMapIndex(key, m.adopt(e)) })
		default:
			return conflict(at)
		}
	}
	return nil
}

// adopt returns a part of edited that points into the caller's data where it pointed into edited.
func (m *liveMerge) adopt(v reflect.Value) reflect.Value {
	if !v.IsValid() {
		return v
	}
	return deepCopy(v, deepCopierOf(v.Type()), m.toCaller)
}

func concrete(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Interface {
		return v.Elem()
	}
	return v
}

// copiedFrom reports whether copied is the very copy that was made of original.
func copiedFrom(copied, original reflect.Value, made copies) bool {
	if !refers(copied) || !refers(original) {
		return false
	}
	known, ok := made[referenceOf(original)]
	return ok && referenceOf(known) == referenceOf(copied)
}

// reordered reports whether an element of after has left its place in before for another's.
func reordered(before, after reflect.Value) bool {
	var changed []int
	for i := range before.Len() {
		if !same(before.Index(i), after.Index(i)) {
			changed = append(changed, i)
		}
	}
	for _, from := range changed {
		for _, to := range changed {
			if same(before.Index(from), after.Index(to)) {
				return true
			}
		}
	}
	return false
}
