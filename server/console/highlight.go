package console

import (
	"bytes"
	"encoding/json"
	"html/template"
	"regexp"
	"strings"
)

// maxShownBytes is the most JSON that a page shows in one place.
const maxShownBytes = 64 << 10

var (
	jsonToken = regexp.MustCompile(`"(?:[^"\\]|\\.)*":?|[-\w.+]+|[^-\w.+"]+`)
	// needlessEscapes undoes what encoding/json does for HTML's sake. An escaped backslash is passed over whole.
	needlessEscapes = strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&")
)

// highlight indents and colours JSON. It works on the text and decodes nothing, so numbers stay exact.
func highlight(raw json.RawMessage) template.HTML {
	var indented bytes.Buffer
	if len(raw) > maxShownBytes || json.Indent(&indented, raw, "", "  ") != nil {
		cut := strings.ToValidUTF8(string(raw[:min(len(raw), maxShownBytes)]), "")
		return template.HTML(template.HTMLEscapeString(cut) + "…") //nolint:gosec // It is escaped.
	}
	var out strings.Builder
	for _, token := range jsonToken.FindAllString(indented.String(), -1) {
		text, class := template.HTMLEscapeString(needlessEscapes.Replace(token)), "literal"
		switch {
		case strings.ContainsRune("{}[], \n", rune(token[0])):
			out.WriteString(text)
			continue
		case strings.HasSuffix(token, ":"):
			class = "key"
		case token[0] == '"':
			class = "string"
		}
		out.WriteString(`<span class="` + class + `">` + text + "</span>")
	}
	return template.HTML(out.String()) //nolint:gosec // Every token is escaped.
}
