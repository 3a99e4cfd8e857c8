package provider

import (
	"net/url"
	"slices"
	"strings"
)

// maxFormFields is several times what any Alipay notification has.
const maxFormFields = 200

// form is a URL-encoded body, decoded once and sorted by name. Its values are the bytes as
// received, in whatever charset.
type form []formField

type formField struct{ name, value string }

func parseForm(body string) (form, error) {
	count := strings.Count(body, "&") + 1
	if count > maxFormFields {
		return nil, refuse(Malformed, "the form has more than %d fields", maxFormFields)
	}
	f := make(form, 0, count)
	for pair := range strings.SplitSeq(body, "&") {
		if pair == "" {
			continue
		}
		name, value, _ := strings.Cut(pair, "=")
		name, nameErr := url.QueryUnescape(name)
		value, valueErr := url.QueryUnescape(value)
		if nameErr != nil || valueErr != nil || name == "" || strings.ContainsFunc(name, notInName) {
			return nil, refuse(Malformed, "the body isn't a URL-encoded form")
		}
		f = append(f, formField{name, value})
	}
	f.sort()
	for i := 1; i < len(f); i++ {
		if f[i].name == f[i-1].name {
			return nil, refuse(Malformed, "the form repeats the field %.64q", f[i].name)
		}
	}
	return f, nil
}

func notInName(r rune) bool { return r <= ' ' || r > '~' || r == '&' || r == '=' }

func (f form) sort() {
	slices.SortFunc(f, func(a, b formField) int { return strings.Compare(a.name, b.name) })
}

// get returns a field's value, or "" if it is absent.
func (f form) get(name string) string {
	for _, field := range f {
		if field.name == name {
			return field.value
		}
	}
	return ""
}

func (f form) encode() []byte {
	values := make(url.Values, len(f))
	for _, field := range f {
		values.Set(field.name, field.value)
	}
	return []byte(values.Encode())
}
