package expr

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/statemachine"
)

// kind names the type of a value, for errors.
func kind(value any) string {
	switch value.(type) {
	case nil:
		return "nil"
	case bool:
		return "a boolean"
	case string:
		return "text"
	case json.Number:
		return "a number"
	case []any, document.Appended:
		return "a list"
	case map[string]any, Fields:
		return "an object"
	case time.Time:
		return "a time"
	case time.Duration:
		return "a duration"
	}
	return "an unknown kind of value"
}

// as returns value as a T, which the operation at work needs it to be.
func as[T any](r *run, value any) T {
	typed, ok := value.(T)
	if !ok {
		r.fail("%s needs %s, not %s%s", r.op, kind(typed), kind(value), conversionHint(typed, value))
	}
	return typed
}

func conversionHint(a, b any) string {
	if kinds := kind(a) + "/" + kind(b); kinds == "text/a number" || kinds == "a number/text" {
		return ": convert with decimal(x) or string(x)"
	}
	return ""
}

func (r *run) text(value any) string           { return as[string](r, value) }
func (r *run) list(value any) []any            { return as[[]any](r, value) }
func (r *run) object(value any) map[string]any { return as[map[string]any](r, value) }

func (r *run) toBool(what string, value any) bool {
	holds, ok := value.(bool)
	if !ok {
		r.fail("%s needs true or false, not %s", what, kind(value))
	}
	return holds
}

// toText returns a scalar as text, and fails for nil, a list or an object.
func (r *run) toText(value any) (text string) {
	switch value := value.(type) {
	case string:
		text = value
	case json.Number:
		text = string(value)
	case bool:
		text = strconv.FormatBool(value)
	case time.Time:
		text = value.UTC().Format(time.RFC3339Nano)
	case time.Duration:
		text = statemachine.FormatDuration(value)
	case nil:
		r.fail(`nil can't stand in text: give a default, as in x ?? ""`)
	default:
		r.fail("%s can't stand in text: use toJSON(x) or join(x)", kind(value))
	}
	r.spendText(len(text))
	return text
}

// export returns value with its times and durations turned into text. It charges for the whole value, since a list can
// hold the same list many times, and so be far larger than the work of making it.
func (r *run) export(value any) any {
	exported, _ := r.exportAt(value, 0)
	return exported
}

// exportAt copies only the lists and objects in which something changes.
func (r *run) exportAt(value any, depth int) (_ any, changed bool) {
	r.spendAtDepth(depth)
	switch v := value.(type) {
	case time.Time, time.Duration:
		return r.toText(value), true
	case string:
		r.spendText(len(v))
	case json.Number:
		r.spendText(len(v))
	case []any:
		for i, item := range v {
			if exported, differs := r.exportAt(item, depth+1); differs {
				if !changed {
					v = slices.Clone(v)
					changed = true
					value = v
				}
				v[i] = exported
			}
		}
	case map[string]any:
		for name, field := range v {
			r.spendText(len(name))
			if exported, differs := r.exportAt(field, depth+1); differs {
				if !changed {
					v = maps.Clone(v)
					changed = true
					value = v
				}
				v[name] = exported
			}
		}
	}
	return value, changed
}
