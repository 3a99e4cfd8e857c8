package main

import (
	"context"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/cmd/pawl/internal/terminal"
	"github.com/pawlflow/pawl/internal/ops"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func (a *app) stuckCommand() *cobra.Command {
	var csv bool
	cmd := &cobra.Command{
		Use:   "stuck",
		Short: "Show stuck instances, grouped by flow, node and error code",
		Long: `Show the instances that aren't moving, grouped by flow, node and error code. These are the instances that:

  - are parked, paused, retrying or overdue;
  - are held up by a paused flow, a breaker or another instance;
  - no live engine can run or move.

An instance with several branches counts at each node where it is held up.`,
		Example: `  pawl stuck`,
		Args:    between(0, 0),
	}
	cmd.RunE = a.operating(func(ctx context.Context, operator ops.Operator, _ []string) error {
		troubles, err := operator.Stuck(ctx)
		if err != nil {
			return err
		}
		if csv {
			a.out.Raw(terminal.TroublesCSV(troubles))
			return nil
		}
		a.print(map[string][]admin.Trouble{"items": troubles}, func() {
			a.out.Table(terminal.Troubles(a.out, troubles))
			if len(troubles) == 0 {
				a.out.Linef("Nothing is stuck.")
			}
			a.hintAt(troubles, sameTarget(cmd))
		})
		return nil
	})
	addCSV(cmd, &csv)
	return cmd
}

// needsSettling reports whether a group is parked until a person finds out what has taken effect, so that a plain
// retry is no answer.
func needsSettling(t admin.Trouble) bool {
	codes := []string{statemachine.CodeInDoubt, statemachine.CodeCancelling, statemachine.CodePartlyUndone, statemachine.CodeTxEnded}
	return slices.Contains(codes, t.ErrorCode)
}

// hintAt gives the commands that act on the first group, and that list each group which is held from outside.
func (a *app) hintAt(troubles []admin.Trouble, target string) {
	for i, t := range troubles {
		filter := ops.FilterOf(t, troubles)
		flags := "--flow " + terminal.Quote(filter.Flow)
		if filter.Version != 0 {
			flags += " --version " + strconv.Itoa(filter.Version)
		}
		if filter.Node != "" {
			flags += " --node " + terminal.Quote(filter.Node)
		}
		if filter.Code != "" {
			flags += " --code " + terminal.Quote(filter.Code)
		}
		if filter.Held != "" {
			flags += " --held " + filter.Held
		}
		if i == 0 {
			a.err.Linef("")
		}
		switch {
		case ops.IsFailedReload(t): // The table cuts its message short.
			a.err.Linef("Warning: %s", a.err.InZone(t.Message))
		case t.Count > 0 && needsSettling(t):
			a.err.Linef("For the %d with %s, a person must find out what happened, and pawl show says what to ask. To find them: pawl list %s%s",
				t.Count, t.ErrorCode, flags, target)
		case i == 0 && t.Status == pawl.StatusManual && !t.Held:
			a.err.Linef("Once the cause is mended: pawl retry %s%s", flags, target)
		case t.Count > 0 && (i == 0 || t.Held):
			a.err.Linef("To list the %d with %s: pawl list %s --status %s%s", t.Count, t.ErrorCode, flags, ops.JoinStatuses(filter.Statuses), target)
			// The table cuts these short, and their cure is at the end.
			if t.Held && (t.ErrorCode == ops.CodeUnwritable || t.ErrorCode == repository.StallLocked) {
				a.err.Linef("  %s", a.err.InZone(t.Message))
			}
		}
	}
}
