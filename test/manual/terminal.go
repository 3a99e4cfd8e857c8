package manual

import (
	"bufio"
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const (
	// question is what pawl asks before a large change, but only at a terminal.
	question = "Go on? [y/N]"
	// answerYes runs the command that follows it at a terminal, and types a yes.
	answerYes = `echo y | TERM=dumb python3 -c 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))' `
)

var (
	// tools are the programs without which a session is skipped, if it uses them.
	tools = []string{"bash", "python3", "sqlite3", "openssl", "curl", "jq", "promtool"}
	// looking matches the commands that change nothing, and that a reader repeats until an engine has caught up.
	looking    = regexp.MustCompile(`^(pawl (show|stuck|list)\b|sqlite3 \S+ 'SELECT |curl \S+/readyz)`)
	identifier = regexp.MustCompile(`\b[0-9a-v]{26}\b`)
	failure    = regexp.MustCompile(`(?m)^(pawl|\S+\.yaml:\d+:\d+): `)
	urlHost    = regexp.MustCompile(`\w://(?:[^\s/@]*@)?(\w[\w.-]*)`)
)

// terminal is where a session is typed.
type terminal struct {
	t       *testing.T
	session Session
	// dir is the reader's folder, and private holds the files that the reader doesn't see.
	dir, private string
	// mock is the address of the stand-in for every other service.
	mock  string
	local *strings.Replacer
	// replacements holds pairs of a text and what a set-up has put in its place.
	replacements []string
	// ids holds the real id for each one that the page has shown.
	ids map[string]string
}

func newTerminal(t *testing.T, session Session) *terminal {
	s := &terminal{t: t, session: session, dir: t.TempDir(), private: t.TempDir(), ids: map[string]string{}}
	s.mock = startMock(t, s.dir)
	s.local = session.localizer(t)
	s.check(os.WriteFile(filepath.Join(s.private, "variables"), nil, 0o600))
	// With no terminal to print to, curl would show its progress.
	s.check(os.WriteFile(filepath.Join(s.private, ".curlrc"), []byte("silent\nshow-error\n"), 0o600))
	return s
}

func (s *terminal) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *terminal) save(block Piece) {
	path := filepath.Join(s.dir, block.File())
	s.refuseOtherHosts(block, s.localize(block.Text))
	s.check(os.MkdirAll(filepath.Dir(path), 0o700))
	s.check(os.WriteFile(path, []byte(s.localize(block.Text)), 0o600))
}

// localize returns a text of the page as it is on this machine.
func (s *terminal) localize(text string) string {
	text = s.local.Replace(text)
	text = strings.NewReplacer(s.replacements...).Replace(text)
	return identifier.ReplaceAllStringFunc(text, func(id string) string { return cmp.Or(s.ids[id], id) })
}

// refuseOtherHosts ends the test before a command or a file can lead it off this machine.
func (s *terminal) refuseOtherHosts(place Piece, text string) {
	for _, url := range urlHost.FindAllStringSubmatch(text, -1) {
		if url[1] != "127.0.0.1" {
			s.t.Fatalf("%s: replace the host %s, since a test may reach only its own servers", place, url[1])
		}
	}
}

// enter carries out one command.
func (s *terminal) enter(ctx context.Context, command Command) {
	if s.direct(ctx, command) {
		return
	}
	command.Text = strings.TrimSpace(s.localize(s.saveSamples(command)))
	command.Output = s.localize(command.Output)
	s.refuseOtherHosts(command.Piece, command.Text)
	if strings.Contains(command.Output, question) {
		command.Text = answerYes + command.Text
	}
	if strings.HasSuffix(command.Text, "&") {
		s.start(ctx, command)
	} else {
		s.run(ctx, command)
	}
}

// shell returns a bash that goes on where the last one ended: with its variables, its folder and its umask.
func (s *terminal) shell(ctx context.Context, line string) *exec.Cmd {
	for _, tool := range tools {
		_, err := exec.LookPath(tool)
		needed := tool == "bash" || strings.Contains(line, tool+" ")
		if err != nil && needed && os.Getenv("PAWL_TEST_ALL") != "1" {
			s.t.Skip(err)
		}
	}
	const resume = `. "$0"; cd "$PWD"; set -o pipefail; trap '{ export -p; umask -p; } > "$0"' EXIT; `
	cmd := exec.CommandContext(ctx, "bash", "-c", resume+line, filepath.Join(s.private, "variables"))
	cmd.Dir = s.dir
	cmd.Env = append(os.Environ(), "TZ=UTC", "PAWL_TOKEN=", "PAWL_CONFIG=", "GORACE=atexit_sleep_ms=0")
	cmd.Env = append(cmd.Env, "TMPDIR="+s.private, "CURL_HOME="+s.private, "MOCK="+s.mock)
	direct := hostsWithoutProxy()
	cmd.Env = append(cmd.Env, "no_proxy="+direct, "NO_PROXY="+direct)
	return cmd
}

// hostsWithoutProxy adds loopback to the hosts that the environment exempts from its proxy. Downloads may still need that.
func hostsWithoutProxy() string {
	const loopback = "127.0.0.1,localhost"
	exempt := cmp.Or(os.Getenv("no_proxy"), os.Getenv("NO_PROXY"))
	switch exempt {
	case "":
		return loopback
	case "*": // To curl, this means every host only if it stands alone.
		return exempt
	}
	return exempt + "," + loopback
}

// run runs a command. It must fail if the page shows an error of Pawl's, and otherwise succeed.
func (s *terminal) run(ctx context.Context, command Command) {
	deadline := time.Now().Add(20 * time.Second)
	shouldFail := failure.MatchString(command.Output)
	for {
		output, err := s.shell(ctx, command.Text).CombinedOutput()
		if (err != nil) == shouldFail && shows(command.Output, string(output)) {
			s.learnIDs(command.Output, string(output))
			return
		}
		if !looking.MatchString(command.Text) || time.Now().After(deadline) {
			s.t.Fatalf("%s: %s\nended with %v, and printed:\n%s\nThe page shows:\n%s", command, command.Text, err, output, command.Output)
		}
	}
}

func (s *terminal) learnIDs(page, output string) {
	shown, printed := identifier.FindAllString(page, -1), identifier.FindAllString(output, -1)
	if len(shown) != len(printed) { // The page leaves some out, so they can't be paired.
		return
	}
	for i, id := range shown {
		s.ids[id] = printed[i]
	}
}

// start starts a server, and waits until it has printed what the page shows. That proves that it has its port.
func (s *terminal) start(ctx context.Context, command Command) {
	if command.Output == "" {
		s.t.Fatalf("%s: show what the server prints once it is ready", command)
	}
	cmd := s.shell(ctx, "exec "+strings.TrimSuffix(command.Text, "&"))
	stdout, err := cmd.StdoutPipe()
	s.check(err)
	s.check(cmd.Start())
	s.t.Cleanup(func() { _ = cmd.Wait() }) // The end of ctx kills it.
	var output strings.Builder
	lines := bufio.NewScanner(stdout)
	for !shows(command.Output, output.String()) {
		if !lines.Scan() {
			s.t.Fatalf("%s: %s\nprinted:\n%s\nThe page shows:\n%s", command, command.Text, &output, command.Output)
		}
		output.WriteString(lines.Text() + "\n")
	}
}
