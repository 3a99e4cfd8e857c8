package document

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Splice is a change to one part of a value: to some items of a list, to some members of an object, or to
// the end of a text.
type Splice struct {
	// Path holds the keys that lead from the value to the part. It is empty for the value itself.
	Path []string `json:"path,omitempty"`
	// At is where the change begins, and Length is the length after it: in items of a list, or bytes of a text.
	At     int `json:"at,omitempty"`
	Length int `json:"length,omitempty"`
	// Removed and Added are both lists, both objects or both texts, as the part is.
	Removed json.RawMessage `json:"removed"`
	Added   json.RawMessage `json:"added"`
}

// Splices returns the changes that turn one decoded value into another. It returns nil if they are of
// different kinds, or of a kind that has no parts. No path leads into a field that is named like a secret.
func Splices(before, after any) []Splice { return splicesAt(nil, before, after) }

func splicesAt(path []string, before, after any) []Splice {
	switch before := before.(type) {
	case string:
		if after, ok := after.(string); ok && strings.HasPrefix(after, before) {
			return []Splice{newSplice(path, len(before), len(after), "", after[len(before):])}
		}
	case []any:
		if after, ok := after.([]any); ok {
			return []Splice{spliceList(path, before, after)}
		}
	case map[string]any:
		if after, ok := after.(map[string]any); ok {
			return spliceObject(path, before, after)
		}
	}
	return nil
}

func newSplice(path []string, at, length int, removed, added any) Splice {
	s := Splice{Path: path, At: at, Length: length}
	s.Removed, _ = Marshal(removed) // A decoded value can always be written.
	s.Added, _ = Marshal(added)
	return s
}

func spliceList(path []string, before, after []any) Splice {
	shorter := min(len(before), len(after))
	head := 0
	if sameMemory(before, after) {
		head = shorter
	}
	for head < shorter && equal(before[head], after[head]) {
		head++
	}
	tail := 0
	for head+tail < shorter && equal(before[len(before)-1-tail], after[len(after)-1-tail]) {
		tail++
	}
	return newSplice(path, head, len(after), before[head:len(before)-tail], after[head:len(after)-tail])
}

func spliceObject(path []string, before, after map[string]any) []Splice {
	var splices []Splice
	removed := map[string]any{}
	added := map[string]any{}
	for key, old := range before {
		latest, kept := after[key]
		if kept && equal(old, latest) {
			continue
		}
		if kept && !IsSecretName(key) {
			inner := splicesAt(append(slices.Clip(path), key), old, latest)
			if inner != nil {
				splices = append(splices, inner...)
				continue
			}
		}
		removed[key] = old
		if kept {
			added[key] = latest
		}
	}
	for key, latest := range after {
		if _, had := before[key]; !had {
			added[key] = latest
		}
	}
	if len(removed)+len(added) > 0 {
		splices = append(splices, newSplice(path, 0, 0, removed, added))
	}
	slices.SortFunc(splices, func(a, b Splice) int { return slices.Compare(a.Path, b.Path) })
	return splices
}

// Undo returns a decoded value as it was before the splice, and may change the one that it is given. It
// reports false if the splice can't have left that value.
func (s Splice) Undo(value any) (any, bool) {
	if len(s.Path) > 0 {
		members, ok := value.(map[string]any)
		if ok {
			key := s.Path[0]
			s.Path = s.Path[1:]
			members[key], ok = s.Undo(members[key])
		}
		return members, ok
	}
	removed, _ := decode(s.Removed) // What can't be read is of no kind, and fits nothing.
	added, _ := decode(s.Added)
	switch value := value.(type) {
	case string:
		if len(value) == s.Length && s.At <= s.Length {
			return value[:s.At], true
		}
	case []any:
		oldItems, isList := removed.([]any)
		newItems, _ := added.([]any)
		if isList && len(value) == s.Length && s.At+len(newItems) <= s.Length {
			return slices.Replace(value, s.At, s.At+len(newItems), oldItems...), true
		}
	case map[string]any:
		oldMembers, isObject := removed.(map[string]any)
		newMembers, _ := added.(map[string]any)
		for key := range newMembers {
			delete(value, key)
		}
		maps.Copy(value, oldMembers)
		return value, isObject
	}
	return nil, false
}
