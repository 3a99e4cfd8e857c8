// Package database opens the store that a URL names. It imports repository and every driver, so it is
// for the command line and tests: a program of its own imports only the driver that it uses.
package database
