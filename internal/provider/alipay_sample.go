package provider

import (
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// Sign implements [Scheme]. A body's own "charset" is honoured.
func (a *alipay) Sign(sample Sample) (Request, error) {
	if sample.Key == nil || !slices.ContainsFunc(a.keys, func(key *rsa.PublicKey) bool { return key.Equal(sample.Key.Public()) }) {
		return Request{}, errSampleKey
	}
	values := map[string]string{"app_id": a.appID, "charset": "utf-8", "notify_id": sample.eventID()}
	if a.sellerID != "" {
		values["seller_id"] = a.sellerID
	}
	sample, err := sample.complete(alipayTrade)
	if err != nil {
		return Request{}, err
	}
	if json.Unmarshal(sample.Body, &values) != nil {
		return Request{}, errors.New("the sample's body must hold only text, as Alipay's form does: put its numbers in quotes")
	}
	f, err := alipayForm(values)
	if err != nil {
		return Request{}, err
	}
	signature, err := signRSA(alipaySum(f), sample.Key)
	if err != nil {
		return Request{}, err
	}
	return Request{
		Header: http.Header{"Content-Type": {"application/x-www-form-urlencoded; charset=" + values["charset"]}},
		Body:   append(f, formField{"sign", signature}, formField{"sign_type", "RSA2"}).encode(),
	}, nil
}

// alipayForm returns the fields to be signed, in the charset that they name.
func alipayForm(values map[string]string) (form, error) {
	charset, err := alipayCharset(values["charset"])
	if err != nil {
		return nil, err
	}
	var f form
	for name, value := range values {
		if charset != nil {
			if value, err = charset.NewEncoder().String(value); err != nil {
				return nil, fmt.Errorf("the sample's field %q: %w", name, err)
			}
		}
		f = append(f, formField{name, value})
	}
	f.sort()
	return slices.DeleteFunc(f, unsignedByAlipay), nil
}

func alipayTrade(s Sample) fields {
	yuan := func(fen int64) string { return fmt.Sprintf("%d.%02d", fen/100, fen%100) }
	at := s.Time.In(beijing).Format(time.DateTime)
	trade := fields{
		"notify_id": s.eventID(), "notify_type": "trade_status_sync", "notify_time": at, "version": "1.0",
		"trade_no": "20000000" + s.paymentID(), "out_trade_no": s.Order, "subject": "示例订单",
		"total_amount": yuan(s.Amount), "buyer_id": "2088000000000000", "gmt_create": at,
	}
	switch s.Kind {
	case Paid:
		trade["trade_status"], trade["gmt_payment"] = "TRADE_SUCCESS", at
		trade["receipt_amount"], trade["buyer_pay_amount"] = yuan(s.Amount), yuan(s.Amount)
	case Refunded:
		trade["trade_status"], trade["gmt_payment"] = "TRADE_SUCCESS", at
		trade["out_biz_no"], trade["refund_fee"], trade["gmt_refund"] = s.refundID(), yuan(s.Refund), at
		if s.Refund == s.Amount {
			trade["trade_status"], trade["gmt_close"] = "TRADE_CLOSED", at
		}
	case Closed:
		trade["trade_status"], trade["gmt_close"] = "TRADE_CLOSED", at
	case Other:
		trade["trade_status"] = "WAIT_BUYER_PAY"
	}
	return trade
}
