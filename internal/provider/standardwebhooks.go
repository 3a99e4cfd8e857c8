package provider

import (
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"time"
)

// StandardWebhooksOptions configures a sender that follows Standard Webhooks.
type StandardWebhooksOptions struct {
	// Secrets are base64, with or without "whsec_" before it. All are accepted, so that one can be rolled.
	Secrets []string
}

const (
	webhookID        = "Webhook-Id"
	webhookTimestamp = "Webhook-Timestamp"
	webhookSignature = "Webhook-Signature"
)

type standardWebhooks struct {
	statusReplier
	secrets secrets
}

// NewStandardWebhooks returns the scheme "standard-webhooks". A callback's ID is the signed
// webhook-id, its Type is the body's "type", and its Kind is always Other.
func NewStandardWebhooks(options StandardWebhooksOptions) (Scheme, error) {
	keys, err := newSecrets("secret", options.Secrets, func(text string) ([]byte, error) {
		key, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.TrimPrefix(text, "whsec_"), "="))
		if err != nil {
			return nil, errors.New(`it must be "whsec_" followed by base64`)
		}
		return key, nil
	})
	if err != nil {
		return nil, err
	}
	return &standardWebhooks{secrets: keys}, nil
}

// Verify implements [Scheme].
func (s *standardWebhooks) Verify(header http.Header, body []byte, now time.Time) (Callback, error) {
	if err := checkSize(body); err != nil {
		return Callback{}, err
	}
	var signatures [][]byte
	for entry := range strings.FieldsSeq(header.Get(webhookSignature)) {
		if text, ok := strings.CutPrefix(entry, "v1,"); ok {
			if signature, err := base64.StdEncoding.DecodeString(text); err == nil {
				signatures = append(signatures, signature)
			}
		}
	}
	id, timestamp := header.Get(webhookID), header.Get(webhookTimestamp)
	if id == "" || timestamp == "" || len(signatures) == 0 {
		return Callback{}, refuse(Forged, "it needs the headers webhook-id, webhook-timestamp, and webhook-signature with a v1 entry")
	}
	if err := s.secrets.verify(id+"."+timestamp+".", body, signatures...); err != nil {
		return Callback{}, err
	}
	if err := checkFresh(timestamp, now); err != nil {
		return Callback{}, err
	}
	event, err := parseObject("body", body)
	if err != nil {
		return Callback{}, err
	}
	return Callback{ID: id, Delivery: id, Kind: Other, Type: textOf(event, "type"), Body: event}.storable(), nil
}

// Sign implements [Scheme].
func (s *standardWebhooks) Sign(sample Sample) (Request, error) {
	sample, err := sample.complete(plainEvent)
	if err != nil {
		return Request{}, err
	}
	id, timestamp := "msg_"+sample.eventID(), unixText(sample.Time)
	signature := base64.StdEncoding.EncodeToString(s.secrets.sign(id+"."+timestamp+".", sample.Body))
	return jsonRequest(sample.Body, webhookID, id, webhookTimestamp, timestamp, webhookSignature, "v1,"+signature), nil
}
