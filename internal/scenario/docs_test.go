package scenario

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/internal/flowfile"
	"github.com/pawlflow/pawl/statemachine"
)

var (
	yamlBlock    = regexp.MustCompile("(?ms)^```ya?ml\n(.*?)^```")
	flowKey      = regexp.MustCompile(`(?m)^flow:`)
	stepsKey     = regexp.MustCompile(`(?m)^steps:`)
	policyName   = regexp.MustCompile(`\bretry: (\w[\w-]*)`)
	scenarioLink = regexp.MustCompile(`\]\(([^)]*internal/scenario/[^)]*)\)`)
)

// pages returns the text of the README and the docs, by path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"../../README.md", "../../docs/*.md"} {
		paths, err := filepath.Glob(pattern)
		check(t, err)
		for _, path := range paths {
			texts[path] = readFile(t, path)
		}
	}
	return texts
}

func TestFlowsInTheDocsCompile(t *testing.T) {
	compiled := 0
	for path, text := range pages(t) {
		for _, match := range yamlBlock.FindAllStringSubmatchIndex(text, -1) {
			source := text[match[2]:match[3]]
			if !flowKey.MatchString(source) || !stepsKey.MatchString(source) {
				continue
			}
			compiled++
			// Like nodes and vars, named policies come from a config that the page needn't show.
			settings := config.Default(".").Settings
			settings.Policies = map[string]statemachine.Policy{}
			for _, name := range policyName.FindAllStringSubmatch(source, -1) {
				settings.Policies[name[1]] = statemachine.DefaultPolicy()
			}
			// The padding makes an error name the line of the page.
			source = strings.Repeat("\n", strings.Count(text[:match[2]], "\n")) + source
			if _, err := flowfile.Compile(path, []byte(source), flowfile.Bindings{Lenient: true}, settings); err != nil {
				t.Error(err)
			}
		}
	}
	if compiled == 0 {
		t.Error("no flow was found in the docs")
	}
}

func TestScenariosInTheDocsExist(t *testing.T) {
	links := 0
	for path, text := range pages(t) {
		for _, link := range scenarioLink.FindAllStringSubmatch(text, -1) {
			links++
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
	if links == 0 {
		t.Error("no link to a scenario was found in the docs")
	}
}
