package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pawlflow/pawl/test/manual"
)

var (
	// commandLine finds the arguments of each pawl that a shell would run.
	commandLine = regexp.MustCompile(`(?m)(?:^|[|&;(]|^\$|go run \./cmd/|docker exec \w+) *pawl +((?:'[^']*'|"[^"]*"|[^\n#|&;<>)])*)`)
	shellWord   = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)
	mention     = regexp.MustCompile("`pawl ([^`|>]*)[^`]*`")
	commandName = regexp.MustCompile(`^[a-z-]+$`)
	slowCommand = regexp.MustCompile(`^(go|pawl demo)\b`)
)

func words(line string) (args []string) {
	for _, word := range shellWord.FindAllStringSubmatch(line, -1) {
		args = append(args, word[1]+word[2]+word[3])
	}
	return args
}

// checkCommands checks the usage of each pawl in a piece of shell, as it would be checked before it ran.
func checkCommands(t *testing.T, where, shell string) {
	for _, call := range commandLine.FindAllStringSubmatch(strings.ReplaceAll(shell, "\\\n", " "), -1) {
		cmd, args, err := new(app).root().Find(words(call[1]))
		if err == nil {
			cmd.InitDefaultHelpFlag()
			err = cmd.ParseFlags(args)
		}
		if err == nil && !cmd.Flags().Changed("help") {
			err = cmp.Or(cmd.ValidateArgs(cmd.Flags().Args()), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		}
		if err != nil {
			t.Errorf("%s: pawl %s: %v", where, call[1], err)
		}
	}
}

// checkMention checks that a command in a sentence exists, and has those flags. Its values may be left out.
func checkMention(args []string) error {
	if len(args) == 0 || !commandName.MatchString(args[0]) { // as in "pawl COMMAND"
		return nil
	}
	cmd, rest, err := new(app).root().Find(args)
	if err != nil {
		return err
	}
	cmd.InitDefaultHelpFlag()
	for i, arg := range rest {
		name, isFlag := strings.CutPrefix(strings.Split(arg, "=")[0], "--")
		if isFlag && cmd.Flag(name) == nil || !isFlag && i == 0 && cmd.HasSubCommands() && commandName.MatchString(arg) {
			return fmt.Errorf("%s has no %s", cmd.CommandPath(), arg)
		}
	}
	return nil
}

func TestTheManualsCommandsParse(t *testing.T) {
	for _, page := range manual.Pages(t) {
		for _, block := range page.Blocks {
			showsACommand := block.Language == "text" && strings.HasPrefix(block.Text, "$ ")
			if block.Language == "sh" || block.Language == "" || showsACommand {
				checkCommands(t, block.String(), block.Text)
			}
		}
		for _, line := range page.Prose {
			for _, match := range mention.FindAllStringSubmatch(line.Text, -1) {
				if err := checkMention(words(match[1])); err != nil {
					t.Errorf("%s: %v", line, err)
				}
			}
		}
	}
}

func TestTheManualsSessionsRun(t *testing.T) {
	for _, session := range manual.Sessions(t) {
		t.Run(session.Name, func(t *testing.T) {
			isSlow := func(command manual.Command) bool { return slowCommand.MatchString(command.Text) }
			if testing.Short() && slices.ContainsFunc(session.Commands(), isSlow) {
				t.Skip("it builds a program or runs the demo")
			}
			t.Parallel()
			session.Run(t)
		})
	}
}
