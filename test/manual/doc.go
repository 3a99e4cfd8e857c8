// Package manual reads the README and the docs, so that tests can hold them to the product.
//
// Its own tests check that every link resolves, that the index lists every page, and that the architecture names
// what the source has. They fail for a sample that no test runs, unless notRun in blocks_test.go gives the reason.
// Each kind of block is run like this:
//
//   - console: the tests of cmd/pawl run its commands and compare their output, by [Session.Run]. A block whose first
//     line is a comment with a file's name is saved for those commands.
//   - sh: a set-up types each of its commands, in the same words and order. A command in notRun must still parse, and
//     the scripts, tests and flags that it names must exist.
//   - yaml, json and other files: a later console block on its page runs it, or a set-up reads it with `sample`. For a flow,
//     those later commands must show an instance of it and run an engine, or run its test, or show its fault.
//   - go: it is a file of a console block, or an excerpt of an example that a test runs.
//   - sql: the tests of repository run those in reference/databases.md on every database.
//   - output: it is an excerpt of a console block, or of what a test expects. reference/commands.md is generated.
//   - mermaid: the tests of statemachine generate the lifecycle.
//
// # Set-ups
//
// A set-up holds what a page leaves out: the flows, instances and servers that its samples suppose, and what they
// then print. It is a section of a file in testdata, whose heading names its pages. It runs like a page of console
// blocks, in a folder of its own, and also has these:
//
//	sample 'TEXT'        prints the one block of its pages that has TEXT
//	replace 'TEXT' WORD  puts the shell's WORD in the place of TEXT, in later commands, output, files and samples
//	database KIND        makes a database, and exports URL, DB_HOST, DB_PORT, DB_USER, PASSWORD and DB_NAME
//	$MOCK                is the address of a stand-in for any other service, which mock.go describes
//
// A URL in a command or a file must have the host 127.0.0.1, so replace a sample's host with $MOCK. That check matches
// only a host name or an IPv4 address that is written out after "://". It misses a host without a scheme, as in
// `curl example.com` or `mysql -h db`, an IPv6 address in brackets, and a host that comes from a variable. Nor does it see
// where a program goes by itself, as `go mod tidy` and scripts/tool do. Requests to loopback bypass any proxy.
//
// The package is for tests, and imports nothing of Pawl's but testdb.
package manual
