package frozen

import (
	"regexp"
	"slices"
	"testing"
)

// The scenes prove that pieces are read only if the frozen rows have some, under each of the two marks.
func TestFormat2HasPiecesOfEachKind(t *testing.T) {
	parts := readYAML[map[string][]map[string]string]("testdata/format-2", clearRows)["pawl_part"]
	for _, mark := range []string{`^\+`, `^@\d+\+`} {
		marked := regexp.MustCompile(mark)
		if !slices.ContainsFunc(parts, func(part map[string]string) bool { return marked.MatchString(part["body"]) }) {
			t.Errorf("no part's body matches %s", mark)
		}
	}
}
