package main

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pawlflow/pawl"
	"github.com/pawlflow/pawl/admin"
	"github.com/pawlflow/pawl/internal/report"
	"github.com/pawlflow/pawl/internal/term"
	"github.com/pawlflow/pawl/repository"
)

func (a *app) listCommand() *cobra.Command {
	var filter admin.Filter
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List instances, newest first",
		Example: `  pawl list --status manual
  pawl list --flow payment-callback --since 1h --json
  pawl list --biz-id P-1001`,
		Args: between(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			service, err := a.admin(cmd.Context())
			if err != nil {
				return err
			}
			filter.Tenant = a.tenant
			page, err := service.List(cmd.Context(), filter)
			if err != nil {
				return err
			}
			a.print(page, func() {
				a.out.Table(report.Instances(page.Items))
				if page.NextCursor != "" {
					a.err.Linef("For more, add --cursor %s", page.NextCursor)
				} else if len(page.Items) == 0 {
					a.err.Linef("No instance matches.")
				}
			})
			return nil
		},
	}
	addFilter(cmd, &filter, "all")
	cmd.Flags().StringVar(&filter.BizID, "biz-id", "", "only those with this business `ID`")
	cmd.Flags().Var(parsed(&filter.Limit, positive), "limit",
		"at most `N` on a page, up to "+strconv.Itoa(repository.MaxLimit)+" (default "+strconv.Itoa(repository.DefaultLimit)+")")
	cmd.Flags().StringVar(&filter.Cursor, "cursor", "", "go on from the `CURSOR` of the page before")
	return cmd
}

func (a *app) showCommand() *cobra.Command {
	var historyOnly bool
	cmd := &cobra.Command{
		Use:   "show INSTANCE",
		Short: "Show an instance, why it is where it is, and its history",
		Long:  "Show an instance, why it is where it is, and its history. Name it by its id, or as FLOW/BIZ_ID.",
		Example: `  pawl show payment-callback/P-1001
  pawl show payment-callback/P-1001 --history --json   # with every input and change`,
		Args: between(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			service, err := a.admin(cmd.Context())
			if err != nil {
				return err
			}
			in, err := service.Inspect(cmd.Context(), a.tenant, args[0])
			if err != nil {
				return err
			}
			if !historyOnly {
				if a.print(in.Instance, func() { report.Instance(a.out, in) }); a.json {
					return nil
				}
			}
			entries, err := history(cmd.Context(), service, in.Instance)
			if err != nil {
				return err
			}
			a.print(admin.HistoryPage{Items: entries}, func() {
				if !historyOnly && len(entries) > 0 {
					a.out.Linef("\n%s", term.Bold.Of("History"))
				}
				a.out.Table(report.History(entries))
			})
			return nil
		},
	}
	cmd.Flags().BoolVar(&historyOnly, "history", false, "show only the history")
	return cmd
}

func history(ctx context.Context, service *admin.Service, instance *pawl.Instance) ([]admin.Entry, error) {
	entries := []admin.Entry{}
	for cursor := ""; ; {
		page, err := service.History(ctx, instance.Tenant, instance.ID, cursor, 0)
		if entries, cursor = append(entries, page.Items...), page.NextCursor; cursor == "" {
			return entries, err
		}
	}
}

func (a *app) stuckCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "stuck",
		Short:   "Show trouble, grouped by flow, node and error code",
		Long:    "Show the instances that are parked, that no live engine can run, or that are retrying, grouped by flow, node and error code.",
		Example: `  pawl stuck`,
		Args:    between(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			service, err := a.admin(cmd.Context())
			if err != nil {
				return err
			}
			troubles, err := service.Stuck(cmd.Context(), a.tenant)
			if err != nil {
				return err
			}
			a.print(map[string][]admin.Trouble{"items": troubles}, func() {
				a.out.Table(report.Troubles(troubles))
				if len(troubles) == 0 {
					a.out.Linef("Nothing is stuck.")
				} else if t := troubles[0]; t.Status == pawl.StatusManual {
					a.err.Linef("\nOnce the cause is mended: pawl retry --flow %s --node %s --code %s%s",
						term.Quote(t.Flow), term.Quote(t.Node), term.Quote(t.ErrorCode), sameTarget(cmd))
				}
			})
			return nil
		},
	}
}

// sameTarget returns the flags that aim another command at the instances that cmd looked at.
func sameTarget(cmd *cobra.Command) (flags string) {
	for _, name := range []string{"config", "tenant"} {
		if flag := cmd.Flag(name); flag.Changed {
			flags += " --" + name + " " + term.Quote(flag.Value.String())
		}
	}
	if cmd.Flag("db").Changed {
		flags += " --db …" // It may hold a password.
	}
	return flags
}
