package diagram

import (
	"testing"
	"time"

	sm "github.com/pawlflow/pawl/statemachine"
)

type steps = []*sm.Step

func call(id, node, title string) *sm.Step {
	return &sm.Step{ID: id, Verb: sm.VerbCall, Target: node, Title: title}
}

func when(condition string, then ...*sm.Step) sm.Case { return sm.Case{When: condition, Steps: then} }

func goTo(id string) *sm.Step { return &sm.Step{Verb: sm.VerbGoto, Target: id} }

func outline(tb testing.TB, def *sm.Definition) *sm.Program {
	tb.Helper()
	p, err := sm.Outline(def)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

var refund = &sm.Definition{Name: "refund", Version: 3, Title: "Refund a customer", Steps: steps{
	call("load-order", "http", "Load the order"),
	{Verb: sm.VerbIf, Title: "More than was paid?", Cases: []sm.Case{when("decimal(data.amount) > decimal(data.order.paid)",
		&sm.Step{Verb: sm.VerbFail, Detail: "amount_too_large"})}},
	{Verb: sm.VerbSaga, Title: "Move the money", Steps: steps{
		{ID: "debit", Verb: sm.VerbCall, Target: "sql", Title: "Debit the merchant's account", Transactional: true,
			Undo: steps{call("credit", "sql", "Credit it again")}},
		{ID: "pay", Verb: sm.VerbCall, Target: "bank.pay", Title: "Ask the bank to pay the refund to the card that was charged",
			Timeout: 10 * time.Second, Retry: &sm.Retry{Name: "bank"}},
	}, Catch: []sm.Catch{{Codes: []string{"card_closed"}, Steps: steps{{Verb: sm.VerbPark, Title: "Pay by bank transfer", Detail: "no_card"}}}}},
	{ID: "settle", Verb: sm.VerbWait, Target: "settled", Title: "The bank confirms", Timeout: 72 * time.Hour},
	{Verb: sm.VerbParallel, Steps: steps{
		{ID: "tell-customer", Verb: sm.VerbCall, Target: "mail.send", Retry: &sm.Retry{Policy: &sm.Policy{Attempts: 5}}},
		{ID: "books", Verb: sm.VerbRun, Target: "bookkeeping", Title: "Update the books", Detach: true},
		{Verb: sm.VerbSignal, Target: "refunded"},
	}},
}}

var order = &sm.Definition{Name: "order", Title: "订单支付与履约", OrderKey: "data.customer", Steps: steps{
	{Verb: sm.VerbBackground, Title: "主动查询支付结果", Detail: "1m", Every: 30 * time.Second, Until: "data.paid",
		Steps: steps{call("query", "http", "向支付宝查询订单状态（含部分退款、关闭与超时），并记录渠道流水号。")}},
	{ID: "paid", Verb: sm.VerbWait, Target: "paid", Title: "等待用户付款", Timeout: 30 * time.Minute, CancelWhen: "data.withdrawn",
		Catch: []sm.Catch{
			{Codes: []string{"timeout", "cancelled"}, Steps: steps{call("close", "http", "关闭订单"), {Verb: sm.VerbEnd}}},
			{},
		}},
	{Verb: sm.VerbForEach, Detail: "data.order.lines", As: "line", Limit: 4, Steps: steps{
		{Verb: sm.VerbSwitch, Cases: []sm.Case{
			when(`line.kind == "coupon"`, call("redeem", "coupons.redeem", "核销优惠券")),
			when(`line.kind == "goods" && line.warehouse != nil`, call("stock", "sql", "扣减库存"), &sm.Step{Verb: sm.VerbSet, Detail: "shipped, shipped_at"}),
		}},
	}},
}}

var dispute = &sm.Definition{Name: "dispute", Steps: steps{
	call("collect", "http", "Collect the evidence"),
	{ID: "review", Verb: sm.VerbWait, Target: "reviewed", Title: "Review by the card network"},
	{Verb: sm.VerbSwitch, Title: "What was the ruling?", Cases: []sm.Case{
		when(`data.ruling == "more"`, goTo("collect")),
		when(`data.ruling == "won"`, goTo("close")),
		when(`data.ruling == "later"`, &sm.Step{Verb: sm.VerbSleep, Detail: "7d"}, goTo("review")),
	}},
	{Verb: sm.VerbWhile, Detail: "data.owed > 0", Steps: steps{call("recover", "ledger.recover", "Recover from the next payout")}},
	call("close", "http", "Close the case"),
}}

// hostile puts text wherever a definition can hold it.
func hostile(text string) *sm.Definition {
	return &sm.Definition{Name: "end", Title: text, OrderKey: text, Steps: steps{
		{ID: "end", Verb: sm.VerbCall, Title: text, Target: text, Detail: text, CancelWhen: text, Retry: &sm.Retry{Name: text},
			Catch: []sm.Catch{{Codes: []string{text}}}},
		{Verb: sm.VerbSaga, Title: text, Steps: steps{{Verb: sm.VerbSwitch, Cases: []sm.Case{when(text, goTo(text))}}}},
		{Verb: sm.VerbForEach, As: text, Until: text, Steps: steps{{ID: "newer", Verb: sm.Verb(text)}}},
	}}
}

const hostileText = "`\"]) --> x\n%%{init}%% direction LR </text><script>alert(1)</script> ]]> &amp; #35; **a** $$b$$ fa:fa-c \x00\x1b\xff\u202e\uffff"
