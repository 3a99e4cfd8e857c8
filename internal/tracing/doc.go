// Package tracing makes an instance's OpenTelemetry spans. It may import nodes and statemachine, and of
// OpenTelemetry only the API.
//
// An instance may last for months and move between processes, so no span covers it. Its start is a span
// under its caller's, whose traceparent is stored with it, and each attempt is a span under that one.
package tracing
