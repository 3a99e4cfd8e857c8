package provider

import (
	"errors"
	"fmt"
	"io"
	"net/http"
)

// Reason is why a callback was refused. Its few values suit a metric's label.
type Reason string

// The reasons for a refusal.
const (
	Forged        Reason = "forged"         // no configured key signed it
	Stale         Reason = "stale"          // genuine, but not signed in the last five minutes
	Malformed     Reason = "malformed"      // it doesn't follow the protocol
	Oversized     Reason = "oversized"      // past MaxBodyBytes
	WrongMerchant Reason = "wrong_merchant" // genuine, but meant for another account
	Probe         Reason = "probe"          // the provider's own test that forgeries are refused: no alarm
)

// Refusal is the error for a callback that must be neither stored nor acknowledged. It holds no
// secret and no payment data, so it is safe to log.
type Refusal struct {
	Reason Reason
	Detail string
}

// Error gives the reason and the detail.
func (r *Refusal) Error() string {
	return "callback refused (" + string(r.Reason) + "): " + r.Detail
}

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{Reason: reason, Detail: fmt.Sprintf(format, args...)}
}

// OptionError is a fault in a scheme's options. It never quotes a secret.
type OptionError struct {
	Option  string // as pawl.yaml names it
	Problem string
}

// Error gives the option and what is wrong with it.
func (e *OptionError) Error() string { return e.Option + ": " + e.Problem }

// verdict returns the status for a callback that wasn't taken, and the one word that its sender,
// who may be anyone, is told.
func verdict(err error) (status int, word string) {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		return http.StatusServiceUnavailable, "unavailable"
	}
	switch refusal.Reason {
	case Malformed:
		status = http.StatusBadRequest
	case Oversized:
		status = http.StatusRequestEntityTooLarge
	case WrongMerchant:
		status = http.StatusForbidden
	default:
		status = http.StatusUnauthorized
	}
	return status, string(refusal.Reason)
}

const (
	plainText = "text/plain; charset=utf-8"
	jsonText  = "application/json"
)

func write(w http.ResponseWriter, status int, contentType, body string) {
	w.Header().Set("Content-Type", contentType)
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Retry-After", "1")
	}
	w.WriteHeader(status)
	_, _ = io.WriteString(w, body) // A provider that misses the reply sends again.
}

// statusReplier answers the providers that read only the status.
type statusReplier struct{}

// Reply implements [Scheme].
func (statusReplier) Reply(w http.ResponseWriter, err error) {
	if err == nil {
		write(w, http.StatusOK, plainText, "ok")
		return
	}
	status, word := verdict(err)
	write(w, status, plainText, word)
}
