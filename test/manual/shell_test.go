package manual

import (
	"io/fs"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	goTest     = regexp.MustCompile(`(?:cd (\S+) && )?go test ([^\n#)]*)`)
	ownFile    = regexp.MustCompile(`(?:^|[\s(])((?:scripts|deploy|examples)/[\w./-]+)`)
	testFunc   = regexp.MustCompile(`(?m)^func ((?:Test|Benchmark|Fuzz)\w+)\(`)
	selectors  = map[string]string{"-run": "Test", "-bench": "Benchmark", "-fuzz": "Fuzz"}
	goOwnFlags = []string{"-benchtime", "-count", "-fuzztime", "-p", "-parallel", "-race", "-short", "-timeout", "-v", "-artifacts"}
)

// This is all that holds the commands in notRun to the source.
func TestShellNamesWhatExists(t *testing.T) {
	for _, page := range Pages(t) {
		for _, block := range page.Blocks {
			if block.IsShell() {
				checkShell(t, block)
			}
		}
	}
}

func checkShell(t *testing.T, block Piece) {
	checkSyntax(t, block)
	for _, file := range ownFile.FindAllStringSubmatch(block.Text, -1) {
		if _, err := fs.Stat(root, path.Clean(file[1])); err != nil {
			t.Errorf("%s: %v", block, err)
		}
	}
	for _, command := range goTest.FindAllStringSubmatch(block.Text, -1) {
		checkGoTest(t, block, command[1], strings.Fields(strings.ReplaceAll(command[2], "'", "")))
	}
}

func checkSyntax(t *testing.T, block Piece) {
	if _, err := exec.LookPath("bash"); err != nil {
		return
	}
	if output, err := exec.CommandContext(t.Context(), "bash", "-n", "-c", block.Text).CombinedOutput(); err != nil {
		t.Errorf("%s: %s", block, output)
	}
}

// checkGoTest checks that a `go test` would find its package, its tests and its flags. A pattern that matches
// nothing is no error to go, so a reader would otherwise see a test pass that never ran.
func checkGoTest(t *testing.T, block Piece, dir string, args []string) {
	if slices.Contains(args, "./...") {
		return
	}
	if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "./") }); i >= 0 {
		dir = path.Join(dir, args[i])
	}
	var functions []string
	for name, text := range sources() {
		if path.Dir(name) == path.Clean(dir) {
			for _, match := range testFunc.FindAllStringSubmatch(text, -1) {
				functions = append(functions, match[1])
			}
		}
	}
	if len(functions) == 0 {
		t.Errorf("%s: %s has no tests", block, dir)
	}
	for i, arg := range args {
		kind, selects := selectors[arg]
		if selects {
			checkPattern(t, block, args[i+1], kind, functions)
		} else if strings.HasPrefix(arg, "-") && !slices.Contains(goOwnFlags, arg) && !isTestFlag(arg) {
			t.Errorf("%s: no test has the flag %s", block, arg)
		}
	}
}

func checkPattern(t *testing.T, block Piece, pattern, kind string, functions []string) {
	top, _, _ := strings.Cut(pattern, "/")
	if top == "^$" {
		return
	}
	for choice := range strings.SplitSeq(top, "|") {
		matches := regexp.MustCompile(choice).MatchString
		if !slices.ContainsFunc(functions, func(name string) bool { return strings.HasPrefix(name, kind) && matches(name) }) {
			t.Errorf("%s: no %s matches %s", block, kind, choice)
		}
	}
}

func isTestFlag(arg string) bool {
	name, _, _ := strings.Cut(arg[1:], "=")
	definition := regexp.MustCompile(`flag\.\w+\((&[\w.]+, )?"` + regexp.QuoteMeta(name) + `"`)
	for _, text := range sources() {
		if strings.Contains(text, `"flag"`) && definition.MatchString(text) {
			return true
		}
	}
	return false
}
