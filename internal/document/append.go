package document

import (
	"encoding/json"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
)

// A loop may add an item to a long list at each turn. So the versions of such a list share their memory, as slices do
// under Go's append. Each has a prefix of it, which never changes, and the first to extend a version takes the room
// after it. A second must make a copy. The shared text has no closing bracket, since the next item will go there.

// grownList is the value of a field that was made by appending to a list.
type grownList struct {
	lineage *lineage
	open    []byte // its JSON, without the closing bracket
	items   []any

	extended atomic.Bool // the room after open and items is taken

	closing sync.Once
	closed  json.RawMessage // made when it is first asked for
}

// lineage is shared by versions of a list of which each was made from the one before. So a shorter one is a prefix of a longer.
type lineage struct {
	_ byte // Pointers to values of no size may be equal.
}

func (g *grownList) text() json.RawMessage {
	g.closing.Do(func() { g.closed = slices.Clip(slices.Concat(g.open, []byte{']'})) })
	return g.closed
}

// Appended is a list with more items after it, which haven't been joined to it. [Object.With] copies nothing of a List
// that [Object.Get] gave for the same field.
type Appended struct{ List, Items []any }

// Joined returns the whole list.
func (a Appended) Joined() []any {
	joined := make([]any, 0, len(a.List)+len(a.Items))
	return append(append(joined, a.List...), a.Items...)
}

// HasLongList reports whether a field is large, and is a list.
func (o *Object) HasLongList(name string) bool {
	f := o.find(name)
	return f != nil && f.size() > LargeField && (f.grown != nil || f.raw()[0] == '[')
}

// Append returns the object with more items in a field. Both the field and the JSON of items must be lists that aren't empty.
func (o *Object) Append(name string, items json.RawMessage) (*Object, error) {
	longer, err := o.find(name).withItems(items)
	if err != nil {
		return nil, inField(name, err)
	}
	return o.withFields([]*field{longer})
}

// TextAppended returns what a list has gained before its closing bracket since an earlier version of the object. It
// returns nil unless it knows, without comparing them, that the list has only grown.
func (o *Object) TextAppended(earlier *Object, name string) []byte {
	old := earlier.find(name)
	latest := o.find(name)
	if !related(old, latest) || latest.size() <= old.size() {
		return nil
	}
	return slices.Clip(latest.grown.open[len(old.grown.open):])
}

// related reports whether two fields, either of which may be absent, hold lists of one lineage.
func related(a, b *field) bool {
	return a != nil && b != nil && a.grown != nil && b.grown != nil && a.grown.lineage == b.grown.lineage
}

// withItems returns the field, which is a list that isn't empty, with the items of another such list at its end.
func (f *field) withItems(items any) (*field, error) {
	text, decoded, err := encodeItems(items)
	if err != nil {
		return nil, err
	}
	list := f.takeRoom()
	list.open = append(append(list.open, ','), text...)
	list.items = append(list.items, decoded...)
	longer := &field{name: f.name, grown: list}
	longer.decoded.Store(new(any(slices.Clip(list.items))))
	return longer, nil
}

// takeRoom returns a new version of the field's list, to which the caller may append.
func (f *field) takeRoom() *grownList {
	if g := f.grown; g != nil && g.extended.CompareAndSwap(false, true) {
		return &grownList{lineage: g.lineage, open: g.open, items: g.items}
	}
	text := f.raw()
	items, _ := f.value().([]any)
	return &grownList{lineage: new(lineage), open: slices.Clip(text[:len(text)-1]), items: slices.Clip(items)}
}

// withItemsFirst is [field.withItems] for the start of the list. It copies the old items, but encodes and decodes only the new.
func (f *field) withItemsFirst(items []any) (*field, error) {
	text, decoded, err := encodeItems(items)
	if err != nil {
		return nil, err
	}
	longer := &field{name: f.name, text: slices.Clip(slices.Concat([]byte{'['}, text, []byte{','}, f.raw()[1:]))}
	longer.decoded.Store(new(any(slices.Concat(decoded, f.decodedList()))))
	return longer, nil
}

// encodeItems returns the JSON of a field's list without its brackets, and the items that it is decoded as.
func encodeItems(items any) (text []byte, decoded []any, err error) {
	text, err = encode(items, MaxDepth-1)
	if err != nil {
		return nil, nil, err
	}
	value, _ := decode(text) // It is valid.
	decoded, _ = value.([]any)
	return text[1 : len(text)-1], decoded, nil
}

// extendedTo returns the field with value in it, if that only adds items at one end of its long list. Otherwise, and for
// a nil field, it returns nil. It does so too if an item is at fault, since encoding the whole list will say which.
func (f *field) extendedTo(value any) (longer *field) {
	if f == nil || f.size() <= LargeField {
		return nil
	}
	old := f.decodedList()
	if len(old) == 0 {
		return nil
	}
	latest, _ := value.([]any)
	if appended, ok := value.(Appended); ok {
		if len(appended.List) == len(old) && sameMemory(appended.List, old) {
			if len(appended.Items) == 0 {
				return f
			}
			longer, _ = f.withItems(appended.Items)
			return longer
		}
		latest = appended.Joined()
	}
	added := len(latest) - len(old)
	switch {
	case added <= 0:
	case slices.EqualFunc(old, latest[:len(old)], equal):
		longer, _ = f.withItems(latest[len(old):])
	case slices.EqualFunc(old, latest[added:], equal):
		longer, _ = f.withItemsFirst(latest[:added])
	}
	return longer
}

// sameMemory reports whether two lists begin at the same place in memory, so that one is a prefix of the other.
func sameMemory(a, b []any) bool { return len(a) > 0 && len(b) > 0 && &a[0] == &b[0] }

// decodedList returns the field's value if it is a list, and has been decoded already.
func (f *field) decodedList() []any {
	known := f.decoded.Load()
	if known == nil {
		return nil
	}
	list, _ := (*known).([]any)
	return list
}

// equal is [reflect.DeepEqual], made quick for the items that two versions of a list share.
func equal(a, b any) bool {
	switch a.(type) {
	case nil, bool, string, json.Number:
		return a == b
	case map[string]any:
		if _, ok := b.(map[string]any); ok && reflect.ValueOf(a).UnsafePointer() == reflect.ValueOf(b).UnsafePointer() {
			return true
		}
	}
	return reflect.DeepEqual(a, b)
}
