package manual

import (
	"regexp"
	"slices"
	"strings"
)

var comment = regexp.MustCompile(`(?m)(^| )# .*$`)

// Command is a line of a console block that begins with "$ ", and the output that the page shows under it.
type Command struct {
	Piece
	Output string
}

// Commands splits a console block. A line that ends in a backslash goes on in the next.
func (p Piece) Commands() (commands []Command) {
	for i, line := range slices.Collect(strings.Lines(p.Text)) {
		text, isCommand := strings.CutPrefix(line, "$ ")
		if isCommand || i == 0 {
			commands = append(commands, Command{Piece: Piece{Path: p.Path, Line: p.Line + i, Text: text}})
			continue
		}
		last := &commands[len(commands)-1]
		if strings.HasSuffix(last.Text, "\\\n") {
			last.Text += line
		} else {
			last.Output += line
		}
	}
	return commands
}

// ShellCommands splits a block that has commands and no output. It gives each as [Command.Plain] does.
func (p Piece) ShellCommands() (commands []string) {
	for line := range strings.Lines(strings.ReplaceAll(p.Text, "\\\n", " ")) {
		command := plain(line)
		if command != "" {
			commands = append(commands, command)
		}
	}
	return commands
}

// Plain returns the command on one line, without its comment or a final "&".
func (c Command) Plain() string { return plain(strings.ReplaceAll(c.Text, "\\\n", " ")) }

func plain(line string) string {
	return strings.TrimSuffix(squeeze(comment.ReplaceAllString(line, "")), " &")
}
