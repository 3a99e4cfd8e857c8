package simulation

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var planted = flag.Bool("planted", false, "build the simulation with each planted bug, and see it caught")

// bug is an edit of the real source, which only a build of the simulation gets to see.
type bug struct {
	name, file string
	right      string
	wrong      string
	// breaks lists the rules of which it must be found to break one.
	breaks []rule
	// inBooks says that only the downstream's books can show it.
	inBooks bool
}

var bugs = []bug{
	{
		name: "no fence", file: "repository/commit.go", breaks: []rule{fenced},
		right: "revision != c.Fence\n\t}))\n",
		wrong: "revision == c.Row.Revision\n\t}))\n\tfor _, c := range current {\n\t\tc.Fence = revisions[c.Row.ID]\n\t}\n",
	},
	{
		name: "an answer before its commit", file: "scheduler/intake.go", breaks: []rule{storedFirst},
		right: "return s.queueIntake(ctx, what).wait()",
		wrong: "s.queueIntake(context.WithoutCancel(ctx), what)\nreturn repository.Taken{Duplicate: make([]bool, len(what.Events))}, nil",
	},
	{
		name: "an event dropped while its wait looks", file: "statemachine/step_wait.go", breaks: []rule{appliedOnce},
		right: "case m.isHeld(f), event == nil && f.Wait.Poked:",
		wrong: "case m.isHeld(f):",
	},
	{
		name: "a node before the commit that leads to it", file: "scheduler/instance.go", breaks: []rule{runsAfterCommit},
		right: "s.commits.queue = append(s.commits.queue, c)",
		wrong: "for ; !c.change.Moved && len(c.calls) > 0; c.calls = c.calls[1:] {\ns.queueCall(c.calls[0])\n}\ns.commits.queue = append(s.commits.queue, c)",
	},
	{
		name: "a node's transaction apart from its step", file: "scheduler/txcommit.go", breaks: []rule{wholeCommits, exactlyOnce},
		right: "stale, err = s.Store.CommitTx(ctx, o.tx, changesOf(commits)...)",
		wrong: "if err = o.tx.Commit(); err == nil {\n_, err = s.Store.Commit(ctx, []*repository.Change{c.change})\n}",
	},
	{
		name: "a takeover that queues nothing", file: "repository/takeover.go", breaks: []rule{notStranded},
		right: "queue.addQueued(q.codec, r.ID, &r.Queued)",
	},
	{
		name: "a shutdown that costs an attempt", file: "nodes/invoke.go", breaks: []rule{faultsAreFree},
		right: "classify(a.host, err)",
		wrong: "classify(context.Background(), err)",
	},
	{
		name: "mail that stays once it is applied", file: "internal/transition/instance.go", breaks: []rule{appliedOnce},
		right: "i.repairSentAt = cmp.Or(i.repairSentAt, mail.DueAt)",
		wrong: "i.repairSentAt, i.delivered = cmp.Or(i.repairSentAt, mail.DueAt), nil",
	},
	{
		name: "each machine on its own clock", file: "repository/clock.go", breaks: []rule{oneClock},
		right: "return now.Add(time.Duration(c.offset.Load()))",
		wrong: "return now",
	},
	{
		name: "a field that isn't in hand taken for null", file: "internal/document/unloaded.go", breaks: []rule{wholeData},
		right: "f.unloaded.requested.Store(true)\n\t}\n\treturn f.text",
		wrong: "}\nreturn f.text",
	},
	{
		name: "results dropped with a change that lacked a part", file: "scheduler/instance.go", breaks: []rule{resultsKept},
		right: "inst.inputs = inputs // They are given again",
		wrong: "// They are given again",
	},
	{
		name: "a refusal that clears a doubt", file: "statemachine/step_call.go", breaks: []rule{doubtSticks}, inBooks: true,
		right: "case !tookNone:\n\t\tf.markInDoubt()",
		wrong: "case !tookNone:\nf.markInDoubt()\ndefault:\nf.Effect, f.Unsettled = NoEffect, false",
	},
	{
		name: "a child taken as done whatever it did", file: "statemachine/step_child.go", breaks: []rule{undoneOnce}, inBooks: true,
		right: "f.Reversed = ending.Reversed",
		wrong: "f.Effect = max(f.Effect, Done)",
	},
	{
		name: "a goto that lists only the step it leaves", file: "statemachine/plan.go", breaks: []rule{standsOnce}, inBooks: true,
		right: "p.jumpRepeats(left, target)",
		wrong: "p.repeatWhere(func(v *visitEffect) bool { return v.live == left })",
	},
}

// plant returns the file of an overlay that has the bug.
func (b bug) plant(t *testing.T) string {
	source, dir := must(filepath.Abs(filepath.Join("..", "..", b.file))), t.TempDir()
	text := string(must(os.ReadFile(source)))
	if n := strings.Count(text, b.right); n != 1 {
		t.Fatalf("%s has %q %d times, so the bug %q must be planted anew", b.file, b.right, n, b.name)
	}
	edited, overlay := filepath.Join(dir, "bug.go"), filepath.Join(dir, "overlay.json")
	must(edited, os.WriteFile(edited, []byte(strings.Replace(text, b.right, b.wrong, 1)), 0o600))
	return must(overlay, os.WriteFile(overlay, must(json.Marshal(map[string]map[string]string{"Replace": {source: edited}})), 0o600))
}

var verdict = regexp.MustCompile(`broken "(.*?)".*\n.*-seed (\d+)`)

// TestPlantedBugs always checks that each bug has its place in the source. The builds take a while.
func TestPlantedBugs(t *testing.T) {
	for _, b := range bugs {
		t.Run(b.name, func(t *testing.T) {
			overlay := b.plant(t)
			if !*planted {
				return
			}
			program := filepath.Join(t.TempDir(), "simulation")
			build := exec.CommandContext(t.Context(), "go", "test", "-c", "-overlay", overlay, "-vet=off", "-ldflags=-s", "-o", program)
			if output, err := build.CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			test := "TestSeeds"
			if b.inBooks {
				test = "TestBooks"
			}
			verdictOf := func(flags ...string) []string {
				args := append([]string{"-test.failfast", "-test.run", test}, flags...)
				output, _ := exec.CommandContext(t.Context(), program, args...).CombinedOutput() // It is meant to fail.
				found := verdict.FindStringSubmatch(string(output))
				if found == nil {
					t.Fatalf("want a seed that breaks one of %q, and got:\n%s", b.breaks, output)
				}
				return found
			}
			// A bug can break other rules too, and a seed stops at the first.
			found := verdictOf("-seeds", "2000")
			for tries := 1; !slices.Contains(b.breaks, rule(found[1])); tries++ {
				if tries == 20 {
					t.Fatalf("want a seed that breaks one of %q, and the last got:\n%s", b.breaks, found[0])
				}
				t.Logf("seed %s breaks %q", found[2], found[1])
				found = verdictOf("-seeds", "2000", "-from", strconv.Itoa(must(strconv.Atoi(found[2]))+1))
			}
			if again := verdictOf("-seed", found[2]); again[0] != found[0] {
				t.Fatalf("alone, the seed fails in another way:\n%s\n%s", found[0], again[0])
			}
			t.Logf("seed %s breaks %q", found[2], found[1])
		})
	}
}
