package manual

import (
	"regexp"
	"strings"
)

// varying matches what differs from run to run: ids, keys, times and ages.
var varying = regexp.MustCompile(`\b([0-9a-v]{26}|[0-9a-v]{16}|\d{4}-\d\d-\d\d[ T]\d\d:\d\d(:\d\d(\.\d+)?)?Z?|\w+ ago|now)\b`)

// shows reports whether the text on a page is a true picture of a command's output.
func shows(page, output string) bool {
	var pattern strings.Builder
	for line := range strings.Lines(normalize(page)) {
		if line == "…\n" {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*"))
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`).MatchString(normalize(output))
}

// normalize drops what varies, and with it the widths of columns.
func normalize(text string) string {
	var normal strings.Builder
	for line := range strings.Lines(varying.ReplaceAllString(text, "?")) {
		normal.WriteString(squeeze(line) + "\n")
	}
	return normal.String()
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
