package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var exampleFunc = regexp.MustCompile(`(?ms)^func (Example\w*)\(\) \{$.*?^\}$`)

func TestGoIsTakenFromAnExample(t *testing.T) {
	var compiled strings.Builder
	for _, pattern := range []string{"example*_test.go", "*/example*_test.go", "*/*/example*_test.go", "examples/*/*.go"} {
		for _, path := range must(filepath.Glob(filepath.Join(Root, pattern))) {
			compiled.WriteString(squeeze(codeThatRuns(path)))
		}
	}
	for _, page := range Pages(t) {
		for _, block := range page.Blocks {
			builtByThePage := page.IsSession() && block.File() != ""
			if block.Language == "go" && !builtByThePage && !strings.Contains(compiled.String(), squeeze(block.Text)) {
				t.Errorf("%s: no example that a test runs has this code, so add it to one, such as this package's:\n%s", block, block.Text)
			}
		}
	}
}

// codeThatRuns returns a file without what go test only compiles: a main that has no test, and each example that has no
// output and that no test of its package calls.
func codeThatRuns(path string) string {
	var tests strings.Builder
	for _, test := range must(filepath.Glob(filepath.Join(filepath.Dir(path), "*_test.go"))) {
		tests.Write(must(os.ReadFile(test)))
	}
	if filepath.Base(path) == "main.go" {
		_, err := os.Stat(filepath.Join(filepath.Dir(path), "main_test.go"))
		if err != nil {
			return ""
		}
	}
	return exampleFunc.ReplaceAllStringFunc(string(must(os.ReadFile(path))), func(example string) string {
		call := "\t" + exampleFunc.FindStringSubmatch(example)[1] + "()\n"
		if strings.Contains(example, "// Output:") || strings.Contains(tests.String(), call) {
			return example
		}
		return ""
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
