package tracing

import (
	"context"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"

	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

const header = "traceparent"

// Tracer makes spans. The zero Tracer makes none.
type Tracer struct{ tracer trace.Tracer }

// New returns a tracer on provider.
func New(provider trace.TracerProvider) Tracer {
	return Tracer{provider.Tracer("github.com/pawlflow/pawl")}
}

// Parent returns the traceparent for an instance that ctx starts, or nothing if it isn't to be traced.
func (t Tracer) Parent(ctx context.Context) string {
	if !t.follows(ctx) {
		return ""
	}
	carrier := propagation.MapCarrier{}
	propagation.TraceContext{}.Inject(ctx, carrier)
	return carrier[header]
}

func (t Tracer) follows(ctx context.Context) bool {
	return t.tracer != nil && trace.SpanContextFromContext(ctx).IsValid()
}

// Starting is the span of a start. The zero Starting does nothing.
type Starting struct{ span trace.Span }

// Start begins the span of a start that has a trace, and makes it the parent of the instance's spans.
func (t Tracer) Start(ctx context.Context, tenant, flow string, origin *statemachine.Origin) Starting {
	if origin.Trace == "" {
		return Starting{}
	}
	ctx, span := t.tracer.Start(ctx, "start "+flow, trace.WithSpanKind(trace.SpanKindProducer),
		trace.WithAttributes(attribute.String("pawl.tenant", tenant), attribute.String("pawl.flow", flow)))
	origin.Trace = t.Parent(ctx)
	return Starting{span}
}

// End ends the span, with the instance that has the business id.
func (s Starting) End(id string, duplicate bool) {
	if s.span != nil {
		s.span.SetAttributes(attribute.String("pawl.instance", id), attribute.Bool("pawl.duplicate", duplicate))
		s.span.End()
	}
}

// Fail ends the span of a start that gave an error.
func (s Starting) Fail() {
	if s.span != nil {
		s.span.SetStatus(codes.Error, "")
		s.span.End()
	}
}

// Attempt is the [nodes.Middleware] of an instance that has a trace.
func (t Tracer) Attempt(ctx context.Context, call *nodes.Call, next func(context.Context) error) error {
	id := &call.Instance
	// A memory flow runs in its caller's context, which knows more than the traceparent does.
	if !t.follows(ctx) {
		ctx = propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{header: id.Trace})
	}
	ctx, span := t.tracer.Start(ctx, id.Flow+"/"+call.Step, trace.WithAttributes(
		attribute.String("pawl.tenant", id.Tenant), attribute.String("pawl.flow", id.Flow), attribute.String("pawl.instance", id.ID),
		attribute.String("pawl.node", call.Step), attribute.Int("pawl.attempt", call.Attempt)))
	defer span.End()
	call.Trace = t.Parent(ctx)
	err := next(ctx)
	if err != nil {
		// Only the code: a message may hold a customer's data.
		code := nodes.Code(err)
		span.SetAttributes(attribute.String("error.type", code))
		span.SetStatus(codes.Error, code)
	}
	return err
}
