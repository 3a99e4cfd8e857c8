package manual

import (
	"context"
	"net"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// clone is where the pages suppose the reader's clone to be.
const clone = "$HOME/pawl"

var (
	fileName = regexp.MustCompile(`^(?:#|//) ([\w./-]+\.(?:yaml|go|py))\n`)
	address  = regexp.MustCompile(`127\.0\.0\.1:[1-9]\d*`)
)

// File returns the name that a block gives itself in a comment on its first line, if it has one.
func (p Piece) File() string {
	name := fileName.FindStringSubmatch(p.Text)
	if name == nil {
		return ""
	}
	return name[1]
}

// IsSession reports whether the page has a console block, and so is one of the [Sessions].
func (p Page) IsSession() bool {
	return slices.ContainsFunc(p.Blocks, func(block Piece) bool { return block.Language == "console" })
}

// Session is what one reader types, in one folder.
type Session struct {
	Page
	Name string
	// SetsUp holds the pages whose samples it runs. It is empty if the session is itself a page of the manual.
	SetsUp []Page
}

// Sessions returns the pages of the manual that have a console block, and then the set-ups.
func Sessions(t *testing.T) (sessions []Session) {
	t.Helper()
	for _, page := range Pages(t) {
		if page.IsSession() {
			sessions = append(sessions, Session{Page: page, Name: page.Name()})
		}
	}
	return append(sessions, setUps(t)...)
}

// Commands returns those of all the session's console blocks.
func (s Session) Commands() (commands []Command) {
	for _, block := range s.Blocks {
		if block.Language == "console" {
			commands = append(commands, block.Commands()...)
		}
	}
	return commands
}

// Run follows the session as a reader would, in an empty folder. It saves each block that names a file, runs each
// command of a console block in bash, and compares what that prints with the page. The pawl on PATH is the one tested.
//
// In the page's output, "…" stands for any text, or on a line of its own for any lines. Each address on
// 127.0.0.1 is replaced by a free one, and an id that the page has shown by the real one.
// A command that ends in "&" runs until the test ends. If the output shows pawl's question whether to go on, the
// command runs at a terminal, and gets a yes.
func (s Session) Run(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	term := newTerminal(t, s)
	for _, block := range s.Blocks {
		if block.File() != "" {
			term.save(block)
		}
		if block.Language != "console" {
			continue
		}
		for _, command := range block.Commands() {
			term.enter(ctx, command)
		}
	}
}

// localizer returns what replaces the page's addresses, and the place of the clone, with those of this machine.
func (s Session) localizer(t *testing.T) *strings.Replacer {
	root, err := filepath.Abs(Root)
	if err != nil {
		t.Fatal(err)
	}
	pairs := []string{clone, root}
	var listeners []net.Listener
	for _, block := range s.Blocks {
		for _, written := range address.FindAllString(block.Text, -1) {
			if slices.Contains(pairs, written) {
				continue
			}
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			listeners = append(listeners, listener)
			pairs = append(pairs, written, listener.Addr().String())
		}
	}
	// Closing them only now keeps the ports distinct.
	for _, listener := range listeners {
		_ = listener.Close()
	}
	return strings.NewReplacer(pairs...)
}
