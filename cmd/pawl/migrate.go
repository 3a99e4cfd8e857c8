package main

import (
	"github.com/spf13/cobra"

	schema "github.com/pawlflow/pawl/sql"
)

func (a *app) migrateCommand() *cobra.Command {
	var printOnly bool
	cmd := &cobra.Command{
		Use:   "migrate",
		Short: "Create or update Pawl's tables",
		Long:  "Create or update Pawl's tables. It is safe to run again. SQLite needs no such step.",
		Example: `  pawl migrate
  pawl migrate --print --db mysql://localhost/shop > pawl.sql   # for a DBA`,
		Args: between(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			store, err := a.open(true)
			if err != nil {
				return err
			}
			result := struct {
				Schema int64  `json:"schema"`
				SQL    string `json:"sql,omitempty"`
			}{Schema: schema.Version}
			if printOnly {
				result.SQL = store.Schema()
				a.print(result, func() { a.out.Raw(result.SQL) })
				return nil
			}
			if err := store.Migrate(cmd.Context()); err != nil {
				return err
			}
			a.print(result, func() { a.out.Linef("Pawl's tables are up to date, at version %d.", result.Schema) })
			return nil
		},
	}
	cmd.Flags().BoolVar(&printOnly, "print", false, "print the whole SQL, without connecting")
	return cmd
}
