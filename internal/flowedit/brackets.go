package flowedit

import (
	"cmp"
	"strings"

	"github.com/pawlflow/pawl/internal/yamldoc"
)

// ownsLines reports whether nothing but comments shares a line with an entry in brackets.
func (f *file) ownsLines(e yamldoc.Entry) bool {
	end := max(e.Value.End, e.Comma+1)
	after := strings.TrimSpace(f.text[end:f.lineEnd(end)])
	return f.leads(e.Start) && oneLine(f.text[e.Value.End:end]) && (after == "" || after[0] == '#')
}

// unit returns what a file in brackets is indented by, or nothing if it isn't spread over lines.
func (f *file) unit() string {
	if first := f.Span.Entries; f.Span.Flow && len(first) > 0 && f.leads(first[0].Start) {
		margin := f.margin(first[0].Start)
		return cmp.Or(margin[:min(len(margin), maxIndent)], "  ")
	}
	return ""
}

// insertBracketed makes e entry i of a list or a map in brackets, under the comments that it brings along.
func (f *file) insertBracketed(owner *yamldoc.Entry, i int, e yamldoc.Entry, comments string) error {
	s := owner.Value
	n := len(s.Entries)
	var beside yamldoc.Entry
	if n > 0 {
		beside = s.Entries[min(i, n-1)]
	}
	switch {
	case n > 0 && f.ownsLines(beside):
		f.insertOwnLines(beside, i == n, e, comments)
	case comments != "":
		return refuse("the list on line %d is written in brackets, where the step's comments have no place: move it in the YAML", s.At.Line)
	case n == 0 && f.unit() != "" && f.ownsLines(*owner) && len(s.Raw) == len("[]"):
		margin := f.margin(s.Start)
		f.splice(s.End-1, s.End-1, "\n"+indented(f.bracketed(e, f.unit()), margin+f.unit())+"\n"+margin)
	case n == 0:
		f.splice(s.End-1, s.End-1, f.bracketed(e, ""))
	case i < n:
		f.splice(beside.Start, beside.Start, f.bracketed(e, "")+", ")
	default:
		f.splice(beside.Value.End, beside.Value.End, ", "+f.bracketed(e, ""))
	}
	return nil
}

// insertOwnLines puts e on lines of its own, before or after another entry.
func (f *file) insertOwnLines(beside yamldoc.Entry, after bool, e yamldoc.Entry, comments string) {
	unit := f.unit()
	if e.Key == nil && oneLine(beside.Value.Raw) {
		unit = ""
	}
	lines := indented(comments+f.bracketed(e, unit), f.margin(beside.Start))
	switch end := f.bottom(beside); {
	case !after:
		f.splice(f.top(beside), f.top(beside), lines+",\n")
	case beside.Comma != 0:
		f.splice(end, end, lines+",\n")
	default:
		f.splice(beside.Value.End, beside.Value.End, ",")
		f.splice(end, end, lines+"\n")
	}
}

// removeBracketed takes entry i, and one comma, out of a list or a map in brackets.
func (f *file) removeBracketed(s *span, i int) {
	e := s.Entries[i]
	from, to := e.Start, max(e.Value.End, e.Comma+1)
	switch {
	case f.ownsLines(e):
		from, to = f.top(e), f.bottom(e)
	case i+1 < len(s.Entries) && len(f.comments(to, s.Entries[i+1].Start)) == 0:
		to = s.Entries[i+1].Start
	}
	if len(s.Entries) == 1 && len(f.comments(s.Start, from))+len(f.comments(to, s.End)) == 0 {
		f.splice(s.Start, s.End, f.inline(&span{Kind: s.Kind}, true))
		return
	}
	if i > 0 && e.Comma == 0 {
		if comma := s.Entries[i-1].Comma; !f.ownsLines(e) && len(f.comments(comma, from)) == 0 {
			from = comma
		} else {
			f.splice(comma, comma+1, "")
		}
	}
	f.splice(from, to, "")
}

// replaceBracketed gives an entry in brackets a new value.
func (f *file) replaceBracketed(e *yamldoc.Entry, v *span) {
	unit := ""
	if f.ownsLines(*e) {
		unit = f.unit()
	}
	margin := f.margin(e.Start)
	text := strings.TrimPrefix(indented(f.bracketed(yamldoc.Entry{Value: v}, unit), margin), margin)
	if e.Key != nil && e.Value.Raw == "" { // As in {a: } and {a}.
		f.splice(e.Key.End, e.Value.End, ": "+text)
		return
	}
	f.splice(e.Value.Start, e.Value.End, text)
}
