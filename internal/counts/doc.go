// Package counts is the arithmetic of reports and metrics: what is counted of a flow, how counts add up,
// and the buckets of time that they are kept in. It does no I/O, and may import only statemachine.
package counts
