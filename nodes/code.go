package nodes

import "context"

// Code returns the error code that history gives to a handler's error. Unlike the error's text, it is
// fit for a log, a label or a span.
func Code(err error) string { return classify(context.Background(), err).Code }
