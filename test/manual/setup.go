package manual

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pawlflow/pawl/test/testdb"
)

var (
	pageName     = regexp.MustCompile(`[\w/-]+\.md`)
	sampleCall   = regexp.MustCompile(`\bsample '([^']*)'`)
	replaceCall  = regexp.MustCompile(`^replace '([^']*)' (.*)\n$`)
	databaseCall = regexp.MustCompile(`^database (\w+)\n$`)
)

// setUps returns a session for each section of the files in testdata. A section's heading names its pages.
func setUps(t *testing.T) (sessions []Session) {
	t.Helper()
	paths, _ := filepath.Glob(Root + "/test/manual/testdata/*.md") // The pattern is well formed.
	for _, path := range paths {
		file := Read(t, path)
		for _, line := range file.Prose {
			heading, isHeading := strings.CutPrefix(line.Text, "## ")
			if !isHeading {
				continue
			}
			session := Session{Page: file.section(line), Name: filepath.Base(path) + ": " + heading}
			for _, name := range pageName.FindAllString(heading, -1) {
				session.SetsUp = append(session.SetsUp, Read(t, Root+"/"+name))
			}
			sessions = append(sessions, session)
		}
	}
	return sessions
}

// section returns the blocks between a heading of the second level and the next.
func (p Page) section(heading Piece) Page {
	section := Page{Path: p.Path}
	for _, block := range p.Blocks {
		if p.headingAbove(block) == heading {
			section.Blocks = append(section.Blocks, block)
		}
	}
	return section
}

func (p Page) headingAbove(block Piece) (heading Piece) {
	for _, line := range p.Prose {
		if line.Line < block.Line && strings.HasPrefix(line.Text, "## ") {
			heading = line
		}
	}
	return heading
}

// sample returns the one block of the set-up's pages that has the text, and isn't made of commands.
func (s Session) sample(t *testing.T, command Command, text string) Piece {
	t.Helper()
	var found []Piece
	for _, page := range s.SetsUp {
		for _, block := range page.Blocks {
			if block.Language != "console" && !block.IsShell() && strings.Contains(block.Text, text) {
				found = append(found, block)
			}
		}
	}
	if len(found) != 1 {
		t.Fatalf("%s: one block must have %q, and these do: %v", command, text, found)
	}
	return found[0]
}

// saveSamples returns the command's text, with a cat of the block in the place of each `sample 'TEXT'`.
func (s *terminal) saveSamples(command Command) string {
	return sampleCall.ReplaceAllStringFunc(command.Text, func(call string) string {
		block := s.session.sample(s.t, command, sampleCall.FindStringSubmatch(call)[1])
		text := s.localize(block.Text)
		s.refuseOtherHosts(block, text)
		name := fmt.Sprint(filepath.Base(block.Path), block.Line)
		s.check(os.WriteFile(filepath.Join(s.private, name), []byte(text), 0o600))
		return `cat "$TMPDIR/` + name + `"`
	})
}

// direct carries out a `replace` or a `database`, and reports whether the command was one.
func (s *terminal) direct(ctx context.Context, command Command) bool {
	replace := replaceCall.FindStringSubmatch(command.Text)
	database := databaseCall.FindStringSubmatch(command.Text)
	switch {
	case replace != nil:
		value, err := s.shell(ctx, "printf %s "+s.local.Replace(replace[2])).Output()
		s.check(err)
		s.replacements = append(s.replacements, s.local.Replace(replace[1]), string(value))
	case database != nil:
		s.makeDatabase(ctx, database[1])
	default:
		return false
	}
	return true
}

// makeDatabase makes an empty database of that kind, and exports its URL and the parts of that.
func (s *terminal) makeDatabase(ctx context.Context, kind string) {
	at, err := url.Parse(testdb.New(s.t, kind))
	s.check(err)
	password, _ := at.User.Password()
	cmd := s.shell(ctx, `export URL=$1 DB_HOST=$2 DB_PORT=$3 DB_USER=$4 PASSWORD=$5 DB_NAME=$6`)
	cmd.Args = append(cmd.Args, at.String(), at.Hostname(), at.Port(), at.User.Username(), password, at.Path[1:])
	s.check(cmd.Run())
}
