package provider

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"testing"
)

// hmacOf signs apart from the schemes' own signer.
func hmacOf(key, text string) []byte {
	h := hmac.New(sha256.New, []byte(key))
	h.Write([]byte(text))
	return h.Sum(nil)
}

// stripeRequest signs any body, as Stripe does while a secret is being rolled.
func stripeRequest(body string) Request {
	text := unixText(now) + "." + body
	return jsonRequest([]byte(body), "Stripe-Signature", fmt.Sprintf("t=%d,v1=%x,v1=zz,v1=%x,v0=00",
		now.Unix(), hmacOf("whsec_"+former.secret, text), hmacOf("whsec_"+current.secret, text)))
}

func TestStripeKindsAndIDs(t *testing.T) {
	scheme := newScheme("stripe", current)
	for _, test := range []struct {
		event string
		kind  Kind
		id    string
	}{
		{"payment_intent.succeeded", Paid, "payment_intent.succeeded:obj_1"},
		{"charge.succeeded", Other, "evt_1"},
		{"checkout.session.completed", Other, "evt_1"},
		{"payment_intent.payment_failed", Other, "evt_1"},
		{"payment_intent.canceled", Closed, "payment_intent.canceled:obj_1"},
		{"charge.refunded", Refunded, "evt_1"},
		{"refund.created", Other, "evt_1"},
		{"refund.updated", Other, "evt_1"},
		{"charge.refund.updated", Other, "evt_1"},
	} {
		got := accept(t, scheme, stripeRequest(`{"id":"evt_1","type":"`+test.event+`","data":{"object":{"id":"obj_1"}}}`))
		if got.Kind != test.kind || got.ID != test.id || got.Delivery != "evt_1" {
			t.Errorf("%s gave %+v", test.event, got)
		}
	}
}

func TestStripeMalformedEvents(t *testing.T) {
	for _, body := range []string{"", "paid", `{"type":"x"}`, `{"id":"evt_1"}`, `{"id":"evt_1","type":"x","type":"y"}`} {
		wantRefusal(t, newScheme("stripe", current), stripeRequest(body), Malformed)
	}
}
