package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/pawlflow/pawl/internal/database"
	"github.com/pawlflow/pawl/internal/demo"
	"github.com/pawlflow/pawl/internal/term"
)

func (a *app) demoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "demo",
		Short: "Watch 300 payments retry, park and get repaired",
		Long: `Drive 300 payments through the sample flow, against a flaky shop in this process. It takes a few
seconds, works in a temporary folder, and ignores your config and database.`,
		Example: `  pawl demo`,
		Args:    between(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			out := a.out
			if a.json {
				out = term.New(io.Discard)
			}
			summary, err := demo.Run(graceful(cmd), out, database.Open)
			if summary != nil && a.json {
				a.out.JSON(summary)
			}
			return err
		},
	}
}
