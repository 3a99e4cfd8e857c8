// Package sqlite keeps Pawl's tables in a SQLite file, which it creates and migrates on first use.
//
// It writes on one connection, with a write-ahead log that is synced at each commit, and reads on
// others. It may import repository and its own driver.
package sqlite
