// Package scratch gives an example a running engine on a SQLite file that is removed afterwards. It
// imports only what any program could: the root and repository/sqlite.
package scratch
