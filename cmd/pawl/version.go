package main

import (
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	schema "github.com/pawlflow/pawl/sql"
)

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version of Pawl, and of the tables that it needs",
		Example: `  pawl version --json`,
		Args:    between(0, 0),
		Run: func(*cobra.Command, []string) {
			build := struct {
				Version string `json:"version"`
				Go      string `json:"go"`
				Schema  int64  `json:"schema"`
			}{version(), runtime.Version(), schema.Version}
			a.print(build, func() { a.out.Linef("pawl %s, %s, schema %d", build.Version, build.Go, build.Schema) })
		},
	}
}
