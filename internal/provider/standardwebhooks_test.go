package provider

import (
	"encoding/base64"
	"testing"
)

func TestStandardWebhooksSignatureList(t *testing.T) {
	scheme := newScheme("standard-webhooks", current)
	const body = `{"type":"invoice.paid"}`
	request := func(timestamp, version string) Request {
		signature := base64.StdEncoding.EncodeToString(hmacOf("current-secret-24-bytes!", "msg_1."+timestamp+"."+body))
		return jsonRequest([]byte(body), "webhook-id", "msg_1", "webhook-timestamp", timestamp,
			"webhook-signature", "v1,AAAA v1,! "+version+","+signature)
	}
	if got := accept(t, scheme, request(unixText(now), "v1")); got.ID != "msg_1" || got.Type != "invoice.paid" {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, scheme, request(unixText(now), "v1a"), Forged)
	wantRefusal(t, scheme, request("noon", "v1"), Malformed)
	wantRefusal(t, scheme, request("9223372036854775807", "v1"), Stale)
}
