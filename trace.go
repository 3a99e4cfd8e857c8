package pawl

import (
	"go.opentelemetry.io/otel/trace"

	"github.com/pawlflow/pawl/internal/tracing"
)

// TracerProvider turns on OpenTelemetry. An instance whose caller's context has a span joins that trace:
// its start and its attempts are spans, on whichever engine has this option, and so are its children's.
// Other instances make no spans and cost nothing. Spans hold no data, error messages or business ids.
func TracerProvider(provider trace.TracerProvider) Option {
	return func(s *settings) {
		if s.require(provider != nil, "the tracer provider is nil"); provider != nil {
			s.tracer = tracing.New(provider)
			s.tracing = s.tracer.Attempt
		}
	}
}
