package provider

import (
	"crypto/sha256"
	"net/url"
	"strings"
	"testing"
)

// alipayRequest signs text as it stands and sends it as a form, apart from the scheme's own signer.
func alipayRequest(text string) Request {
	sum := sha256.Sum256([]byte(text))
	values := url.Values{"sign": {must(signRSA(sum[:], current.key()))}, "sign_type": {"RSA2"}}
	for pair := range strings.SplitSeq(text, "&") {
		name, value, _ := strings.Cut(pair, "=")
		values.Set(name, value)
	}
	return Request{Body: []byte(values.Encode())}
}

func TestAlipaySignedText(t *testing.T) {
	request := alipayRequest(`app_id=2021&body=&notify_id=n1&seller_id=2088&subject="1+1" %41&trade_status=TRADE_SUCCESS`)
	callback := accept(t, newScheme("alipay", current), request)
	const want = `{"app_id":"2021","body":"","notify_id":"n1","seller_id":"2088","subject":"\"1+1\" %41","trade_status":"TRADE_SUCCESS"}`
	if got := must(callback.Body.MarshalJSON()); string(got) != want || callback.ID != "n1" {
		t.Errorf("got %s with the id %s", got, callback.ID)
	}
}

func TestAlipayCharsets(t *testing.T) {
	scheme := newScheme("alipay", current)
	for _, test := range []struct{ charset, sent, want string }{
		{"GBK", "\xb2\xe2\xca\xd4", "测试"},
		{"gbk", "\xd5\x5c", "誠"}, // Its second byte is a backslash.
		{"GB18030", "\x94\x39\xfc\x36", "😀"},
		{"utf-8", "测试", "测试"},
		{"utf-8", "测\xe8", "测\uFFFD"},
	} {
		callback := accept(t, scheme, alipayRequest("app_id=2021&charset="+test.charset+"&notify_id=n1&subject="+test.sent))
		if got := textOf(callback.Body, "subject"); got != test.want {
			t.Errorf("%s %q became %q, want %q", test.charset, test.sent, got, test.want)
		}
	}
	request := sign(t, scheme, Sample{Body: []byte(`{"charset":"GBK","subject":"测试"}`)})
	if !strings.Contains(string(request.Body), "subject=%B2%E2%CA%D4") {
		t.Errorf("the sample isn't in GBK: %s", request.Body)
	}
	accept(t, scheme, request)
}

func TestAlipayKinds(t *testing.T) {
	scheme := newScheme("alipay", current)
	for fields, want := range map[string]Kind{
		`"trade_status":"TRADE_SUCCESS"`:                                        Paid,
		`"trade_status":"TRADE_SUCCESS","refund_fee":"0.00","out_biz_no":""`:    Paid,
		`"trade_status":"TRADE_FINISHED"`:                                       Paid,
		`"trade_status":"TRADE_SUCCESS","refund_fee":"10.00"`:                   Refunded,
		`"trade_status":"TRADE_SUCCESS","refund_fee":"0.01"`:                    Refunded,
		`"trade_status":"TRADE_SUCCESS","out_biz_no":"R1"`:                      Refunded,
		`"trade_status":"TRADE_SUCCESS","gmt_refund":"2027-01-02 03:04:05"`:     Refunded,
		`"trade_status":"TRADE_CLOSED","out_biz_no":"R1","refund_fee":"9.00"`:   Refunded,
		`"trade_status":"TRADE_FINISHED","out_biz_no":"R1","refund_fee":"1.00"`: Refunded,
		`"trade_status":"TRADE_FINISHED","refund_fee":"1.00"`:                   Other,
		`"trade_status":"TRADE_CLOSED"`:                                         Closed,
		`"trade_status":"WAIT_BUYER_PAY"`:                                       Other,
		`"notify_type":"dut_user_sign","out_biz_no":"T1"`:                       Other,
	} {
		if got := deliver(t, scheme, Sample{Body: []byte("{" + fields + "}")}).Kind; got != want {
			t.Errorf("%s is %s, want %s", fields, got, want)
		}
	}
}

func TestAlipayRefusesSignedMessages(t *testing.T) {
	for text, want := range map[string]Reason{
		"app_id=2022&notify_id=n1": WrongMerchant,
		"notify_id=n1":             WrongMerchant,
		"app_id=2021&notify_id=n1&seller_id=2089&trade_status=TRADE_SUCCESS": WrongMerchant,
		"app_id=2021&notify_id=n1&trade_status=TRADE_SUCCESS":                WrongMerchant,
		"app_id=2021":                           Malformed,
		"app_id=2021&charset=big5&notify_id=n1": Malformed,
	} {
		t.Run(text, func(t *testing.T) { wantRefusal(t, newScheme("alipay", current), alipayRequest(text), want) })
	}
}

func TestAlipayRefusesEditedForms(t *testing.T) {
	scheme := newScheme("alipay", current)
	refund := string(alipayRequest("app_id=2021&notify_id=n1&notify_time=t&notify_type=sync&out_biz_no=R1" +
		"&seller_id=2088&trade_status=TRADE_SUCCESS").Body)
	for name, test := range map[string]struct {
		body string
		want Reason
	}{
		"repeated key":         {refund + "&app_id=2021", Malformed},
		"repeated escaped key": {refund + "&%61pp_id=2021", Malformed},
		"repeated signature":   {refund + "&sign=", Malformed},
		"bad escape":           {refund + "&x=%zz", Malformed},
		"too many fields":      {refund + strings.Repeat("&", maxFormFields), Malformed},
		"added empty field":    {refund + "&x=", Forged},
		"id folded":            {strings.Replace(refund, "&notify_time=", "%26notify_time%3D", 1), Malformed},
		"refund folded away":   {strings.Replace(refund, "&out_biz_no=", "%26out_biz_no%3D", 1), Malformed},
		"folded into a name":   {strings.Replace(refund, "=sync&out_biz_no", "%3Dsync%26out_biz_no", 1), Malformed},
	} {
		t.Run(name, func(t *testing.T) { wantRefusal(t, scheme, Request{Body: []byte(test.body)}, test.want) })
	}
}

func TestAlipayTakesAHarmlessAmpersand(t *testing.T) {
	callback := deliver(t, newScheme("alipay", current), Sample{Body: []byte(`{"subject":"R&D","passback_params":"a=1&b=2"}`)})
	if got := textOf(callback.Body, "passback_params"); got != "a=1&b=2" {
		t.Errorf("got %q", got)
	}
}
