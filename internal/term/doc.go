// Package term writes for people at a terminal: lines, tables and progress bars. Whatever it is given
// stays text, so that no business id or error message can move the cursor or reorder a line.
//
// It imports nothing of Pawl's.
package term
