package api

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"go.uber.org/zap"

	"github.com/pawlflow/pawl"
)

const problemType = "application/problem+json"

// problem returns what a caller is told of an error. Only the kinds that are the caller's to mend keep
// their text.
func (a *API) problem(r *http.Request, err error) error {
	if _, told := errors.AsType[huma.StatusError](err); told {
		return err
	}
	switch {
	case errors.Is(err, pawl.ErrInvalid):
		return huma.Error422UnprocessableEntity(err.Error())
	case errors.Is(err, pawl.ErrDenied):
		return huma.Error403Forbidden(err.Error())
	case errors.Is(err, pawl.ErrNotFound):
		return huma.Error404NotFound(err.Error())
	case errors.Is(err, pawl.ErrRefused):
		return huma.Error409Conflict(err.Error())
	case errors.Is(err, pawl.ErrOverloaded):
		return retryLater(huma.Error429TooManyRequests("the server is overloaded, and stored nothing: try again shortly"))
	}
	return a.unavailable(r, err)
}

// unavailable logs a cause that is the server's own, and keeps it from the caller.
func (a *API) unavailable(r *http.Request, cause error) error {
	if r.Context().Err() == nil {
		// The pattern stands for the path, which may hold a business id.
		a.outages.Do(func() { a.logger.Error("a request failed", zap.String("endpoint", r.Pattern), zap.Error(cause)) })
	}
	return retryLater(huma.Error503ServiceUnavailable("the server can't do this just now: try again shortly"))
}

func retryLater(problem error) error { return withHeader(problem, "Retry-After", "1") }

func withHeader(problem error, name, value string) error {
	return huma.ErrorWithHeaders(problem, http.Header{http.CanonicalHeaderKey(name): {value}})
}

func invalid(format string, args ...any) error {
	return huma.Error422UnprocessableEntity(fmt.Sprintf(format, args...))
}

// refuse answers a request that doesn't reach huma.
func (a *API) refuse(w http.ResponseWriter, r *http.Request, err error) {
	err = a.problem(r, err)
	if more, ok := errors.AsType[huma.HeadersError](err); ok {
		maps.Copy(w.Header(), more.GetHeaders())
	}
	problem, _ := errors.AsType[huma.StatusError](err)
	w.Header().Set("Content-Type", problemType)
	w.WriteHeader(problem.GetStatus())
	_ = json.NewEncoder(w).Encode(problem) // It fails only if the caller has gone.
}
