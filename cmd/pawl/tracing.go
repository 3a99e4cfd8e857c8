package main

import (
	"cmp"
	"context"
	"os"
	"strings"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	"go.opentelemetry.io/otel/sdk/trace"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl"
)

// lastExportTimeout keeps a silent collector from holding up the exit.
const lastExportTimeout = 5 * time.Second

// exportSpans returns the options of an engine that sends its spans by OTLP over HTTP, if the standard
// variables name an endpoint, and a function that sends the last of them.
func exportSpans(ctx context.Context, logger *zap.Logger) (options []pawl.Option, flush func(), err error) {
	if otlpSetting("ENDPOINT") == "" || strings.EqualFold(os.Getenv("OTEL_SDK_DISABLED"), "true") || os.Getenv("OTEL_TRACES_EXPORTER") == "none" {
		return nil, func() {}, nil
	}
	if otlpSetting("PROTOCOL") == "grpc" {
		return nil, nil, badInputf("spans can't be sent by gRPC: set OTEL_EXPORTER_OTLP_PROTOCOL to http/protobuf, and name the collector's HTTP port")
	}
	otel.SetErrorHandler(otel.ErrorHandlerFunc(func(err error) { logger.Warn("spans can't be exported", zap.Error(err)) }))
	// What the variables say comes last, and so wins.
	service, err := resource.New(ctx, resource.WithTelemetrySDK(),
		resource.WithAttributes(attribute.String("service.name", "pawl"), attribute.String("service.version", version())), resource.WithFromEnv())
	if err != nil {
		return nil, nil, badInputf("OTEL_RESOURCE_ATTRIBUTES: %v", err)
	}
	exporter, err := otlptracehttp.New(ctx)
	if err != nil {
		return nil, nil, badInputf("the OTEL_EXPORTER_OTLP variables: %v", err)
	}
	provider := trace.NewTracerProvider(trace.WithBatcher(exporter), trace.WithResource(service))
	return []pawl.Option{pawl.TracerProvider(provider)}, func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastExportTimeout)
		defer cancel()
		if err := provider.Shutdown(ctx); err != nil {
			otel.Handle(err)
		}
	}, nil
}

func otlpSetting(name string) string {
	return cmp.Or(os.Getenv("OTEL_EXPORTER_OTLP_TRACES_"+name), os.Getenv("OTEL_EXPORTER_OTLP_"+name))
}
