package document

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Hidden is the text that stands for a secret.
const Hidden = "[secret]"

// MinDistinctBytes is the length from which a secret is unlikely to turn up by chance inside other text.
// It keeps a secret such as 1234 from being cut out of an order number.
const MinDistinctBytes = 8

// secretEndings end the names of the fields that hold secrets, in lower case and without dashes.
var secretEndings = []string{
	"password", "passphrase", "secret", "token", "authorization", "cookie",
	"apikey", "accesskey", "privatekey", "secretkey", "cardnumber", "cvv", "cvv2", "cvc", "cvc2", "pin",
}

// IsSecretName reports whether a field is named like a secret. APIKey, api_key and X-Api-Key all are.
func IsSecretName[Text string | []byte](name Text) bool {
	var room [len("authorization")]byte // the longest ending
	start := len(room)
	for i := len(name) - 1; i >= 0 && start > 0; i-- {
		letter := name[i]
		if letter == '_' || letter == '-' {
			continue
		}
		if 'A' <= letter && letter <= 'Z' {
			letter += 'a' - 'A'
		}
		start--
		room[start] = letter
	}
	folded := room[start:]
	for _, ending := range secretEndings {
		if len(folded) >= len(ending) && string(folded[len(folded)-len(ending):]) == ending {
			return true
		}
	}
	return false
}

// mayNameSecret reports whether JSON may have a key that is named like a secret. It spares most texts
// from being decoded.
func mayNameSecret(text []byte) bool {
	for {
		before, after, found := bytes.Cut(text, []byte(":"))
		if !found {
			return false
		}
		key, quoted := bytes.CutSuffix(bytes.TrimRight(before, space), []byte(`"`))
		key = key[bytes.LastIndexByte(key, '"')+1:]
		if quoted && (IsSecretName(key) || bytes.Contains(key, []byte(`\u00`))) {
			return true
		}
		text = after
	}
}

// quotedField matches the name of a field of JSON or of a form, and what stands between it and its value.
var quotedField = regexp.MustCompile(`([\w-]+)("\s*:\s*"|"\s*:\s*|=)`)

// HideQuoted hides the fields that are named like secrets in text that an error will quote, such as the beginning
// of a body of JSON or of a form.
func HideQuoted(text string) string {
	var shown strings.Builder
	for {
		at := quotedField.FindStringSubmatchIndex(text)
		if at == nil {
			return shown.String() + text
		}
		name := text[at[2]:at[3]]
		opening := text[at[4]:at[5]]
		shown.WriteString(text[:at[1]])
		text = text[at[1]:]
		if !IsSecretName(name) {
			continue
		}
		if value := valueAfter(opening).FindString(text); value != "" {
			shown.WriteString(Hidden)
			text = text[len(value):]
		}
	}
}

var (
	restOfText = regexp.MustCompile(`^(?:[^"\\]|\\.)*`)
	restOfForm = regexp.MustCompile(`^[^&\s"]*`)
	digits     = regexp.MustCompile(`^\d*`)
)

func valueAfter(opening string) *regexp.Regexp {
	switch {
	case opening == "=":
		return restOfForm
	case strings.HasSuffix(opening, `"`):
		return restOfText
	}
	return digits
}

// Secrets hides the fields that are named like secrets. It also hides copies, under any name, of the values
// that it has found in such fields. The zero value has found none.
type Secrets struct {
	values []string // longest first, or a value that begins with another would be only partly cut
}

// FindIn notes the secrets in an object. It looks inside no large field, so its cost doesn't grow with a list.
func (s *Secrets) FindIn(o *Object) {
	for _, f := range o.fields {
		if f.unloaded == nil && (f.size() <= LargeField || IsSecretName(f.name)) {
			s.Find(f.name, f.raw())
		}
	}
}

// Find notes the secrets in one field, as [Secrets.FindIn] does.
func (s *Secrets) Find(name string, text json.RawMessage) {
	if IsSecretName(name) || (len(text) <= LargeField && mayNameSecret(text)) {
		value, _ := decode(text) // What can't be read holds nothing to find.
		s.find(name, value)
	}
}

func (s *Secrets) find(name string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			s.find(name, item)
		}
	case map[string]any:
		for key, member := range value {
			s.find(key, member)
		}
	case json.Number:
		s.find(name, string(value))
	case string:
		if value != "" && value != Hidden && IsSecretName(name) && !slices.Contains(s.values, value) {
			s.values = append(s.values, value)
			slices.SortStableFunc(s.values, func(a, b string) int { return len(b) - len(a) })
		}
	}
}

// Hide returns the JSON of a field without its secrets. The name is empty for a value that isn't a field.
// Null, a boolean and empty text stay as they are, so that a reader can see that a secret was cleared.
func (s *Secrets) Hide(name string, text json.RawMessage) json.RawMessage {
	if len(text) == 0 || (len(s.values) == 0 && !IsSecretName(name) && !mayNameSecret(text)) {
		return text
	}
	value, _ := decode(text)               // What can't be searched becomes null.
	text, _ = Marshal(s.hide(name, value)) // A decoded value can always be written.
	return text
}

func (s *Secrets) hide(name string, value any) any {
	_, isBool := value.(bool)
	if value == nil || isBool || value == "" {
		return value
	}
	if IsSecretName(name) {
		return Hidden
	}
	switch value := value.(type) {
	case string:
		return s.HideInText(value)
	case json.Number:
		if len(value) >= MinDistinctBytes && slices.Contains(s.values, string(value)) {
			return Hidden
		}
	case []any:
		for i, item := range value {
			value[i] = s.hide("", item)
		}
	case map[string]any:
		members := make(map[string]any, len(value))
		for key, member := range value {
			members[s.cut(key)] = s.hide(key, member)
		}
		return members
	}
	return value
}

// HideInText hides a text that is one of the values found, and cuts the long ones out of any other.
func (s *Secrets) HideInText(text string) string {
	if slices.Contains(s.values, text) {
		return Hidden
	}
	return s.cut(text)
}

func (s *Secrets) cut(text string) string {
	for _, value := range s.values {
		if len(value) >= MinDistinctBytes {
			text = strings.ReplaceAll(text, value, Hidden)
		}
	}
	return text
}
