package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/pawlflow/pawl/cmd/pawl/internal/terminal"
	"github.com/pawlflow/pawl/internal/ops"
)

// grouping picks the rows of a report.
type grouping string

func parseGrouping(text string) (grouping, error) {
	if !slices.Contains([]string{"flow", "node", "time", "day"}, text) {
		return "", errors.New("write flow, node, time or day")
	}
	return grouping(text), nil
}

func (by grouping) sheet(r *ops.Report, zone *time.Location) terminal.Sheet {
	switch by {
	case "node":
		return terminal.ByNode(r)
	case "time", "day":
		return terminal.ByTime(r, zone)
	}
	return terminal.ByFlow(r)
}

func (a *app) reportCommand() *cobra.Command {
	var (
		query ops.ReportQuery
		by    grouping
		asCSV bool
	)
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Report volume, outcomes, durations and the worst nodes",
		Long: `Report volume, outcomes, durations, and the slowest and most failing nodes, over a range of time. A purge
doesn't change a report.`,
		Example: `  pawl report
  pawl report --flow refund --since 7d --by node
  pawl report --since 180d --until 90d --by day --csv > quarter.csv`,
		Args: between(0, 0),
	}
	cmd.RunE = a.operating(func(ctx context.Context, operator ops.Operator, _ []string) error {
		var err error
		query.Zone, err = a.zone()
		if err != nil {
			return err
		}
		query.Daily = by == "day"
		r, err := operator.Report(ctx, query)
		if err == nil && len(r.Flows) == 0 {
			err = a.outlines().CheckFlow(ctx, query.Flow)
		}
		if err != nil {
			return err
		}
		a.print(r, func() {
			if cmd.Flags().Changed("by") || asCSV { // The range has been widened to whole points.
				a.err.Linef("From %s to %s.", ops.Stamp(r.Since, query.Zone), ops.Stamp(r.Until, query.Zone))
			}
			switch {
			case asCSV:
				a.out.Raw(by.sheet(r, query.Zone).CSV())
			case cmd.Flags().Changed("by"):
				a.out.Table(by.sheet(r, query.Zone).Table())
			default:
				terminal.Summary(a.out, r)
			}
		})
		return nil
	})
	flags := cmd.Flags()
	flags.StringVar(&query.Flow, "flow", "", "only this `FLOW`")
	flags.Var(&timeFlag{into: &query.Since, parse: ops.ParseBound}, "since", "from `WHEN`: a date, a time, or a duration ago (default: a day before --until)")
	flags.Var(&timeFlag{into: &query.Until, parse: ops.ParseBound}, "until", "to `WHEN` (default: now)")
	flags.Var(parsed(&by, parseGrouping), "by", "one table, with a row for each `PART`: flow, node, time or day")
	addCSV(cmd, &asCSV)
	return cmd
}
