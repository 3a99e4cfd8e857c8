package provider

import (
	"cmp"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/pawlflow/pawl/internal/document"
)

// AlipayOptions configures an Alipay application.
type AlipayOptions struct {
	// AppID is the application's id. Alipay may sign for many merchants with one key, so without
	// it anybody's payment would pass as ours.
	AppID string
	// SellerID, if set, must be the seller of every trade.
	SellerID string
	// PublicKeys are Alipay's keys or certificates, as PEM or bare base64. All are accepted, so
	// that one can be rolled.
	PublicKeys [][]byte
}

type alipay struct {
	appID, sellerID string
	keys            []*rsa.PublicKey
}

// NewAlipay returns the scheme "alipay", which takes RSA2 signatures alone. A callback's Body holds
// the signed fields as text, its Type is the trade_status, and its ID is the notify_id.
//
// One trade can be Paid twice: TRADE_FINISHED is a message of its own, which may follow
// TRADE_SUCCESS by months. The two have one Subject.
func NewAlipay(options AlipayOptions) (Scheme, error) {
	if options.AppID == "" {
		return nil, &OptionError{"app_id", "it is required"}
	}
	if len(options.PublicKeys) == 0 {
		return nil, &OptionError{"public_key_file", "it is required"}
	}
	a := &alipay{appID: options.AppID, sellerID: options.SellerID}
	for i, text := range options.PublicKeys {
		key, err := parsePublicKey(text)
		if err != nil {
			return nil, entryError("public_key_file", i, len(options.PublicKeys), err.Error())
		}
		a.keys = append(a.keys, key)
	}
	return a, nil
}

// Verify implements [Scheme]. Alipay redelivers for a day and promises no fresh time, so nothing is stale.
func (a *alipay) Verify(_ http.Header, body []byte, _ time.Time) (Callback, error) {
	if err := checkSize(body); err != nil {
		return Callback{}, err
	}
	f, err := parseForm(string(body))
	if err != nil {
		return Callback{}, err
	}
	signature := f.get("sign")
	f = slices.DeleteFunc(f, unsignedByAlipay)
	if !verifyRSA(alipaySum(f), signature, a.keys...) {
		return Callback{}, refuse(Forged, "no configured key made the signature: it must be Alipay's public key, not the application's")
	}
	if err := cmp.Or(checkBoundaries(f), a.checkMerchant(f)); err != nil {
		return Callback{}, err
	}
	id := f.get("notify_id")
	if id == "" {
		return Callback{}, refuse(Malformed, "it has no notify_id")
	}
	object, err := alipayObject(f)
	if err != nil {
		return Callback{}, err
	}
	name := cmp.Or(f.get("trade_status"), f.get("msg_method"), f.get("notify_type"))
	callback := Callback{ID: id, Delivery: id, Kind: classifyAlipay(f), Type: name, Body: object}
	if trade := f.get("trade_no"); trade != "" && callback.Kind == Paid {
		callback.Subject = "paid:" + trade
	} else if refund := f.get("out_biz_no"); trade != "" && refund != "" && callback.Kind == Refunded {
		callback.Subject = "refunded:" + trade + ":" + refund
	}
	return callback.storable(), nil
}

func unsignedByAlipay(field formField) bool { return field.name == "sign" || field.name == "sign_type" }

func alipaySum(f form) []byte {
	text := make([]byte, 0, 2048)
	for i, field := range f {
		if i > 0 {
			text = append(text, '&')
		}
		text = append(append(append(text, field.name...), '='), field.value...)
	}
	sum := sha256.Sum256(text)
	return sum[:]
}

// alipayDecisive are the fields that say whose money moved, which way, and how much.
var alipayDecisive = []string{
	"app_id", "buyer_pay_amount", "gmt_refund", "notify_id", "out_biz_no", "out_trade_no", "receipt_amount",
	"refund_fee", "seller_id", "total_amount", "trade_no", "trade_status",
}

// checkBoundaries refuses a form whose signature would also fit other decisive fields. The signed
// text escapes nothing, so whoever has seen a message can fold one field into the value before it
// and keep the signature: that would give it a new notify_id, or turn a refund into a payment.
func checkBoundaries(f form) error {
	for _, field := range f {
		_, rest, found := strings.Cut(field.value, "&")
		if !found {
			continue
		}
		ambiguous := slices.Contains(alipayDecisive, field.name)
		for part := range strings.SplitSeq(rest, "&") {
			name, _, isPair := strings.Cut(part, "=")
			ambiguous = ambiguous || isPair && slices.Contains(alipayDecisive, name)
		}
		if ambiguous {
			return refuse(Malformed, `an "&" in the field %.64q makes the signed text ambiguous: `+
				"if your order put it there, URL-encode that value", field.name)
		}
	}
	return nil
}

func (a *alipay) checkMerchant(f form) error {
	if app := f.get("app_id"); app != a.appID {
		return refuse(WrongMerchant, "it is for the application %.64q, and app_id is %q", app, a.appID)
	}
	seller := f.get("seller_id")
	hasSeller := seller != "" || f.get("trade_status") != ""
	if a.sellerID != "" && hasSeller && seller != a.sellerID {
		return refuse(WrongMerchant, "it is for the seller %.64q, and seller_id is %q", seller, a.sellerID)
	}
	return nil
}

func classifyAlipay(f form) Kind {
	named := f.get("out_biz_no") != ""
	refund := named || f.get("gmt_refund") != "" || strings.Trim(f.get("refund_fee"), "0.") != ""
	switch status := f.get("trade_status"); {
	case status != "TRADE_SUCCESS" && status != "TRADE_FINISHED" && status != "TRADE_CLOSED":
		return Other
	case status == "TRADE_FINISHED" && refund && !named:
		return Other // It sums up refunds that were each reported already.
	case refund:
		return Refunded
	case status == "TRADE_CLOSED":
		return Closed
	}
	return Paid
}

// alipayCharset returns nil for UTF-8.
func alipayCharset(name string) (encoding.Encoding, error) {
	switch strings.ToLower(name) {
	case "", "utf-8", "utf8":
		return nil, nil
	case "gbk", "gb2312", "gb18030": // The last contains the others.
		return simplifiedchinese.GB18030, nil
	}
	return nil, fmt.Errorf("the charset %.64q is none of UTF-8, GBK and GB18030", name)
}

// alipayObject turns a form into JSON. A broken character becomes U+FFFD, since a title that was
// cut short is no reason to refuse a payment.
func alipayObject(f form) (*document.Object, error) {
	charset, err := alipayCharset(f.get("charset"))
	if err != nil {
		return nil, refuse(Malformed, "%v", err)
	}
	text := append(make([]byte, 0, 48*len(f)), '{')
	for i, field := range f {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendString(text, field.name, nil), ':')
		text = appendString(text, field.value, charset)
	}
	return parseObject("form", append(text, '}'))
}

// appendString appends text in a charset as a JSON string. Most fields need no work.
func appendString(dst []byte, text string, charset encoding.Encoding) []byte {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(append(append(dst, '"'), text...), '"')
	}
	if charset != nil {
		text, _ = charset.NewDecoder().String(text) // It replaces what it can't decode.
	}
	quoted, _ := json.Marshal(text) // A string always marshals.
	return append(dst, quoted...)
}

// Reply implements [Scheme]. Only the exact text "success" stops Alipay's redeliveries.
func (*alipay) Reply(w http.ResponseWriter, err error) {
	if err == nil {
		write(w, http.StatusOK, plainText, "success")
		return
	}
	status, _ := verdict(err)
	write(w, status, plainText, "fail")
}
