package expr

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pawlflow/pawl/internal/document"
)

// accessors holds the functions whose cost doesn't grow with a list, so a loop may call them freely.
var accessors = map[string]function{
	"len":   {1, 1, length},
	"type":  {1, 1, typeName},
	"first": {1, 1, func(r *run, a []any) any { return itemAt(r.list(a[0]), 0) }},
	"last":  {1, 1, func(r *run, a []any) any { return itemAt(r.list(a[0]), len(r.list(a[0]))-1) }},
	"take":  {2, 2, func(r *run, a []any) any { return sliceClamped(r.list(a[0]), 0, max(r.integer(a[1]), 0)) }},
	"get":   {2, 2, get},
}

var listFunctions = map[string]function{
	"concat":  {1, unboundedArgs, concat},
	"flatten": {1, 1, func(r *run, a []any) any { return r.flatten([]any{}, r.list(a[0]), 0) }},
	"sort":    {1, 2, func(r *run, a []any) any { return r.sort(r.list(a[0]), r.list(a[0]), a[1:]) }},
	"reverse": {1, 1, reverse},
	"uniq":    {1, 1, uniq},

	"keys":      ofFields(func(name string, _ any) any { return name }),
	"values":    ofFields(func(_ string, value any) any { return value }),
	"toPairs":   ofFields(func(name string, value any) any { return []any{name, value} }),
	"fromPairs": {1, 1, fromPairs},
	"merge":     {1, unboundedArgs, merge},
}

func length(r *run, args []any) any {
	switch value := args[0].(type) {
	case string:
		r.spendText(len(value))
		return intValue(utf8.RuneCountInString(value))
	case map[string]any:
		return intValue(len(value))
	case []any:
		return intValue(len(value))
	}
	r.fail("len needs text, a list or an object, not %s", kind(args[0]))
	return nil
}

// typeName implements the function type. It returns the names that expr-lang uses.
func typeName(r *run, args []any) any {
	switch value := args[0].(type) {
	case bool:
		return "bool"
	case string:
		return "string"
	case json.Number:
		if r.decimal(value).IsInteger() {
			return "int"
		}
		return "float"
	case []any:
		return "array"
	case map[string]any:
		return "map"
	case time.Time:
		return "time.Time"
	case time.Duration:
		return "time.Duration"
	}
	return "nil"
}

func get(r *run, args []any) any {
	value, _, fits := r.lookUp(args[0], args[1])
	if !fits && args[0] != nil {
		r.fail("get can't look into %s", describeBadIndex(args[0], args[1]))
	}
	return value
}

func concat(r *run, args []any) any {
	length := 0
	for _, list := range args {
		length += len(r.list(list))
	}
	joined := make([]any, 0, length)
	for _, list := range args {
		joined = append(joined, r.list(list)...)
	}
	return joined
}

// concatUnjoined is concat without a copy of the first list.
func concatUnjoined(r *run, args []any) any {
	return document.Appended{List: r.list(args[0]), Items: r.list(concat(r, args[1:]))}
}

// flatten appends the items of list, and of the lists within it.
func (r *run) flatten(flat, list []any, depth int) []any {
	for _, item := range list {
		r.spendAtDepth(depth)
		if inner, ok := item.([]any); ok {
			flat = r.flatten(flat, inner, depth+1)
		} else {
			flat = append(flat, item)
		}
	}
	return flat
}

func reverse(r *run, args []any) any {
	items := slices.Clone(r.list(args[0]))
	slices.Reverse(items)
	return items
}

// uniq keeps the first of equal items. It compares an item only with those in its bucket.
func uniq(r *run, args []any) any {
	kept, buckets := []any{}, map[string][]any{}
	for _, item := range r.list(args[0]) {
		var key strings.Builder
		r.fingerprint(&key, item, 0)
		bucket := buckets[key.String()]
		if !slices.ContainsFunc(bucket, func(other any) bool { return r.equal(item, other) }) {
			kept = append(kept, item)
			buckets[key.String()] = append(bucket, item)
		}
	}
	return kept
}

// fingerprint writes text that is the same for equal values.
func (r *run) fingerprint(key *strings.Builder, value any, depth int) {
	r.spendAtDepth(depth)
	key.WriteString(kind(value))
	switch v := value.(type) {
	case nil:
	case json.Number:
		key.WriteString(r.decimal(v).String())
	case []any:
		for _, item := range v {
			r.fingerprint(key, item, depth+1)
		}
	case map[string]any:
		for _, name := range r.sortedNames(v) {
			key.WriteString(name)
			r.fingerprint(key, v[name], depth+1)
		}
	default:
		key.WriteString(r.toText(value))
	}
}

func (r *run) sortedNames(object map[string]any) []string {
	for name := range object {
		r.spend(fieldCost + len(name)/bytesPerUnit)
	}
	return slices.Sorted(maps.Keys(object))
}

// ofFields makes a function that lists something of each field, in the order of their names.
func ofFields(pick func(name string, value any) any) function {
	return function{1, 1, func(r *run, a []any) any {
		object := r.object(a[0])
		items := make([]any, len(object))
		for i, name := range r.sortedNames(object) {
			items[i] = pick(name, object[name])
		}
		return items
	}}
}

func fromPairs(r *run, args []any) any {
	object := map[string]any{}
	for _, item := range r.list(args[0]) {
		pair := r.list(item)
		if len(pair) != 2 {
			r.fail("fromPairs needs each item to be a [key, value] pair")
		}
		object[r.toText(pair[0])] = pair[1]
	}
	return object
}

func merge(r *run, args []any) any {
	merged := map[string]any{}
	for _, object := range args {
		for name, value := range r.object(object) {
			r.spendText(len(name))
			merged[name] = value
		}
	}
	return merged
}
