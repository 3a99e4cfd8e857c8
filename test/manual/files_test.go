package manual

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// runsEngine matches a command that runs the flows in the reader's folder: a pawl, or the reader's own program.
	runsEngine = regexp.MustCompile(`^(pawl (serve|tick)\b|\./)`)
	// runsTests matches a command that runs every test file in the reader's folder.
	runsTests = regexp.MustCompile(`^pawl test$`)
	flowName  = regexp.MustCompile(`(?m)^flow: ([\w.-]+)`)
)

const testSuffix = ".test.yaml"

// isFileRun reports whether the page's commands put to use a file that it has the reader save. A flow needs an instance
// that a command shows, or a test. Those commands are run, so what they show is so.
func isFileRun(page Page, file Piece) bool {
	commands := commandsWith(page, file)
	fault := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(file.File()) + `:\d`)
	switch {
	case anyPrints(commands, fault):
		return true
	case strings.HasSuffix(file.File(), testSuffix):
		return anyIs(commands, runsTests)
	case strings.HasPrefix(file.File(), "flows/"):
		return isStarted(file, commands) || isTested(page, file)
	}
	return anyIs(commands, runsEngine) || anyIs(commands, runsTests)
}

// isStarted reports whether the commands run an engine, and show an instance of the flow in that file.
func isStarted(file Piece, commands []Command) bool {
	name := flowName.FindStringSubmatch(file.Text)
	if name == nil {
		return false
	}
	instance := regexp.MustCompile(`(?m)(^|\s)` + regexp.QuoteMeta(name[1]) + `/\S`)
	return anyIs(commands, runsEngine) && anyPrints(commands, instance)
}

// isTested reports whether one `pawl test` finds both the flow in that file and a test of it.
func isTested(page Page, file Piece) bool {
	testFile := strings.TrimSuffix(file.File(), ".yaml") + testSuffix
	for _, block := range page.Blocks {
		if block.File() != testFile {
			continue
		}
		withFlow := commandsWith(page, file)
		withBoth := slices.DeleteFunc(commandsWith(page, block), func(command Command) bool { return !slices.Contains(withFlow, command) })
		if anyIs(withBoth, runsTests) {
			return true
		}
	}
	return false
}

// commandsWith returns the commands that find the file as that block has it: after it, and before it is saved again.
func commandsWith(page Page, file Piece) (commands []Command) {
	for _, block := range page.Blocks[slices.Index(page.Blocks, file)+1:] {
		if block.File() == file.File() {
			break
		}
		if block.Language == "console" {
			commands = append(commands, block.Commands()...)
		}
	}
	return commands
}

func anyIs(commands []Command, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(commands, func(command Command) bool { return pattern.MatchString(command.Plain()) })
}

func anyPrints(commands []Command, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(commands, func(command Command) bool { return pattern.MatchString(command.Output) })
}

func TestAFlowCountsAsRunOnlyIfItIsStarted(t *testing.T) {
	flow := Piece{Line: 1, Language: "yaml", Text: "# flows/pay.yaml\nflow: pay\n"}
	again := Piece{Line: 2, Language: "yaml", Text: flow.Text}
	test := Piece{Language: "yaml", Text: "# flows/pay.test.yaml\n"}
	console := func(text string) Piece { return Piece{Language: "console", Text: text} }
	started := console("$ pawl start pay P-1\nStarted pay/P-1.\n$ pawl tick\n")
	for _, c := range []struct {
		name   string
		blocks []Piece
		want   bool
	}{
		{"it is started", []Piece{flow, started}, true},
		{"it is tested", []Piece{flow, test, console("$ pawl test\n")}, true},
		{"it is refused", []Piece{flow, console("$ pawl validate\nflows/pay.yaml:1:1: no steps\n")}, true},
		{"it comes after the commands", []Piece{started, flow}, false},
		{"it is replaced first", []Piece{flow, again, started}, false},
		{"another flow is started", []Piece{flow, console("$ pawl start repay P-1\nStarted repay/P-1.\n$ pawl tick\n")}, false},
		{"it has no test", []Piece{flow, console("$ pawl test\n")}, false},
		{"its test comes too late", []Piece{flow, console("$ pawl test\n"), test}, false},
	} {
		got := isRunElsewhere(Page{Blocks: c.blocks}, flow, nil)
		if got != c.want {
			t.Errorf("%s: it counts as run: %t, want %t", c.name, got, c.want)
		}
	}
}
