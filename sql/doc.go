// Package sql embeds the migrations, one folder a dialect. It imports nothing of Pawl's.
//
// Each migration is safe to run again, since MySQL can't roll one back, and ends by recording its
// version in pawl_schema. So a DBA who runs the files by hand leaves what `pawl migrate` would.
package sql
