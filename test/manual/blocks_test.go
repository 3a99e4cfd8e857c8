package manual

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// notRun lists the samples that no test runs. Each pattern is matched against a page's name, ": ", and then a command
// or the text of a block.
var notRun = []struct{ pattern, why string }{
	{`: (\(?cd bench && |\w+=\S+ )?go test `, "they are the tests themselves, or benchmarks and soaks that take minutes"},
	{`: (scripts/databases |export PAWL_VITESS_SHARDS=)`, "they start and stop the servers that the tests use"},
	{`: (.*\bnpm |.*scripts/tool golangci-lint)`, "they download packages and lint, which .ci/run does before the tests"},
	{`install.md: (export GOPRIVATE=|export GIT_CONFIG_COUNT=|go install \S+@main)`, "they download into the module cache"},
	{`install.md: (scripts/release |.*(dist/|pawl_)v0\.1\.0)`, "an archive takes minutes to build"},
	{`install.md: (useradd|install|systemctl|journalctl) `, "they need root and systemd"},
	{`install.md: docker `, "they need a Docker engine"},
	{`architecture.md: flowchart TB|monitoring.md: checkout +the caller's`, "they are drawings"},
}

// sources returns the text of each Go file and test script, by its path.
var sources = sync.OnceValue(func() map[string]string {
	files := map[string]string{}
	must(0, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && slices.Contains([]string{".git", "node_modules", "_artifacts"}, entry.Name()) {
			return fs.SkipDir
		}
		if slices.Contains([]string{".go", ".txtar"}, path.Ext(name)) {
			files[name] = read(name)
		}
		return nil
	}))
	return files
})

func TestEverySampleIsRun(t *testing.T) {
	sessions := Sessions(t)
	expected := expectedOutput(sessions)
	used := make([]bool, len(notRun))
	for _, page := range Pages(t) {
		for _, block := range page.Blocks {
			for _, sample := range partsNotRun(t, page, block, sessions, expected) {
				listed := false
				for i, entry := range notRun {
					if regexp.MustCompile(`^\S*(` + entry.pattern + `)`).MatchString(page.Name() + ": " + sample) {
						listed = true
						used[i] = true
					}
				}
				if !listed {
					t.Errorf("%s: no test runs this. Make it a console block, or run it in a set-up in testdata:\n%s", block, sample)
				}
			}
		}
	}
	for i, entry := range notRun {
		if !used[i] {
			t.Errorf("nothing that isn't run matches %s: drop its entry (%s)", entry.pattern, entry.why)
		}
	}
}

// partsNotRun returns the commands of a shell block that no test runs, or the text of any other such block.
func partsNotRun(t *testing.T, page Page, block Piece, sessions []Session, expected []string) []string {
	setUps := slices.DeleteFunc(slices.Clone(sessions), func(session Session) bool {
		return !slices.ContainsFunc(session.SetsUp, func(other Page) bool { return other.Path == page.Path })
	})
	if block.IsShell() {
		commands := block.ShellCommands()
		for _, setUp := range setUps {
			typed := typedIn(t, setUp, block)
			commands = slices.DeleteFunc(commands, func(command string) bool { return slices.Contains(typed, command) })
		}
		return commands
	}
	isRead := slices.ContainsFunc(setUps, func(setUp Session) bool { return reads(t, setUp, block) })
	if isRead || isRunElsewhere(page, block, expected) {
		return nil
	}
	return []string{block.Text}
}

// typedIn returns the commands of a shell block that a set-up types. It must type them in the block's order.
func typedIn(t *testing.T, setUp Session, block Piece) (typed []string) {
	var all []string
	for _, command := range setUp.Commands() {
		all = append(all, command.Plain())
	}
	rest := all
	for _, command := range block.ShellCommands() {
		if !slices.Contains(all, command) {
			continue
		}
		i := slices.Index(rest, command)
		if i < 0 {
			t.Errorf("%s: the set-up %q runs this out of order: %s", block, setUp.Name, command)
		}
		rest = rest[i+1:]
		typed = append(typed, command)
	}
	return typed
}

// reads reports whether a command of the set-up takes the block as a sample.
func reads(t *testing.T, setUp Session, block Piece) bool {
	for _, command := range setUp.Commands() {
		for _, call := range sampleCall.FindAllStringSubmatch(command.Text, -1) {
			if setUp.sample(t, command, call[1]) == block {
				return true
			}
		}
	}
	return false
}

// isRunElsewhere reports whether the block needs no set-up. The package's comment says what runs each kind.
func isRunElsewhere(page Page, block Piece, expected []string) bool {
	switch block.Language {
	case "console", "go":
		return true
	case "yaml", "python":
		return block.File() != "" && isFileRun(page, block)
	case "sql":
		return page.Name() == "docs/reference/databases.md"
	case "mermaid":
		return page.Name() == "docs/architecture.md" && strings.HasPrefix(block.Text, "stateDiagram")
	case "", "text":
		return page.Name() == "docs/reference/commands.md" || isExcerpt(block.Text, expected)
	}
	return false
}

// expectedOutput returns the texts that hold output which a test has compared with the product's.
func expectedOutput(sessions []Session) (texts []string) {
	for _, session := range sessions {
		for _, block := range session.Blocks {
			if block.Language == "console" {
				texts = append(texts, squeeze(block.Text))
			}
		}
	}
	for name, text := range sources() {
		isTest := strings.HasSuffix(name, "_test.go") || path.Ext(name) == ".txtar"
		if isTest && path.Dir(name) != "test/manual" {
			texts = append(texts, squeeze(text))
		}
	}
	return texts
}

// isExcerpt reports whether one of the texts has all of the sample, apart from what "…" leaves out.
func isExcerpt(sample string, texts []string) bool {
	parts := strings.Split(squeeze(sample), "…")
	return slices.ContainsFunc(texts, func(text string) bool {
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, strings.TrimSpace(part)) })
	})
}
