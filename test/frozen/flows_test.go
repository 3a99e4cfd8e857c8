package frozen

import (
	"fmt"
	"strings"
	"time"

	"github.com/pawlflow/pawl"
)

// forms are the prefixes of the flows' names: each is written both in Go and as a file. The frozen
// instances are of these flows, so their steps must stay as they are.
var forms = []string{"go-", "file-"}

// data has a field for each of three steps, which takes the hour at which the step ran.
type data struct {
	First  string `json:"first,omitempty"`
	Second string `json:"second,omitempty"`
	Third  string `json:"third,omitempty"`
	Large  string `json:"large,omitempty"`
	Items  []data `json:"items,omitempty"`
	Item   string `json:"item,omitempty"`
}

const paid pawl.Event[data] = "paid"

var files = map[string]string{
	"line":  `steps: [FIRST, SECOND]`,
	"held":  `steps: [FIRST, SECOND]`,
	"sleep": `steps: [FIRST, {sleep: 3h}, SECOND]`,
	"turn":  `order_key: account, steps: [FIRST, {sleep: 2h}, SECOND]`,
	"event": `steps: [
		{id: deposit, wait: paid, result: {first: "${result.item}"}},
		{id: balance, wait: paid, result: {third: "${result.item}"}, timeout: 4h, catch: [{code: timeout, steps: []}]},
		SECOND]`,
	"poll": `steps: [{id: first, call: work, result: first, expect: 'result == "hour 4"', poll: 2h, timeout: 1d}]`,
	"task": `steps: [
		{id: approve, task: {to: ["user:ann", "user:bob"], need: 2}, result: {third: "${result.answers[0].user} ${result.answers[1].user}"}},
		SECOND]`,
	"parent": `steps: [{id: run, run: file-sleep, biz_id: child, result: {third: "${result.second}"}}, SECOND]`,
	"saga": `steps: [{
		saga: [
			{id: debit, call: work, undo: [{id: credit, call: work}]},
			{id: reserve, call: work, undo: [{id: release, call: work}]},
			{fail: {code: declined}}],
		catch: [{code: declined, steps: [SECOND]}]}]`,
	"parallel":   `steps: [{parallel: [FIRST, {steps: [{sleep: 3h}, SECOND]}, THIRD]}]`,
	"background": `steps: [{background: [FIRST], every: 2h, until: data.second != nil}, {sleep: 5h}, SECOND]`,
	"foreach": `steps: [{
		foreach: data.items,
		steps: [{id: first, call: work, with: {item: "${item.item}"}, result: first}],
		collect: {item: "${item.item}", first: "${data.first}"}, result: items}]`,
	"grow": `steps: [
		FIRST, {set: {items: "${concat(data.items, [{item: data.large}])}"}},
		THIRD, {set: {items: "${concat([{item: data.large}], data.items)}"}},
		{sleep: 3h}, {set: {items: "${concat(data.items, [{item: data.large}])}"}},
		SECOND]`,
	"indexed": `index: {item: "${data.item}"}, steps: [FIRST, {sleep: 3h}, SECOND]`,
	"job":     `steps: [{id: first, call: remote, result: first, timeout: 1d}, SECOND]`,
}

// fileFlows spells out the three steps that most files share. After the freeze, one file has a new
// version, so its instance must run from the text that the database has.
func (w *world) fileFlows() (options []pawl.Option) {
	for name, text := range files {
		if name == "parallel" && w.hour() > 0 {
			text = `version: 2, steps: [{end: true}]`
		}
		options = append(options, pawl.FlowFile(name+".yaml", fmt.Appendf(nil, "{flow: file-%s, %s}", name, spell.Replace(text))))
	}
	return options
}

var spell = strings.NewReplacer("\t", " ",
	"FIRST", "{id: first, call: work, result: first}",
	"SECOND", "{id: second, call: work, result: second}",
	"THIRD", "{id: third, call: work, result: third}")

func (w *world) goFlows() pawl.Option {
	call := func(id string, keep func(*data, string)) pawl.Step[data] {
		return pawl.Call(id, w.work, func(d *data) request { return request{Item: d.Item} }, keep)
	}
	drop := func(*data, string) {}
	first := call("first", func(d *data, hour string) { d.First = hour })
	second := call("second", func(d *data, hour string) { d.Second = hour })
	third := call("third", func(d *data, hour string) { d.Third = hour })
	sleep := pawl.NewFlow("go-sleep", first, pawl.Sleep[data](3*time.Hour), second)
	appendItem := pawl.Set(func(d *data) { d.Items = append(d.Items, data{Item: d.Large}) })
	prependItem := pawl.Set(func(d *data) { d.Items = append([]data{{Item: d.Large}}, d.Items...) })
	return pawl.Flows(
		sleep,
		pawl.NewFlow("go-line", first, second),
		pawl.NewFlow("go-held", first, second),
		pawl.NewFlow("go-turn", first, pawl.Sleep[data](2*time.Hour), second).OrderKey(func(*data) string { return "account" }),
		pawl.NewFlow("go-event",
			pawl.Wait("deposit", paid, func(d *data, event data) { d.First = event.Item }),
			pawl.Wait("balance", paid, func(d *data, event data) { d.Third = event.Item }).Timeout(4*time.Hour).Catch("timeout"),
			second),
		pawl.NewFlow("go-poll", first.Expect(func(d *data) bool { return d.First == "hour 4" }).Poll(2*time.Hour).Timeout(24*time.Hour)),
		pawl.NewFlow("go-task",
			pawl.Task("approve",
				func(*data) pawl.Ask { return pawl.Ask{To: []string{"user:ann", "user:bob"}, Need: 2} },
				func(d *data, decision pawl.Decision) {
					d.Third = decision.Answers[0].User + " " + decision.Answers[1].User
				}),
			second),
		pawl.NewFlow("go-parent",
			pawl.Run("run", sleep, func(*data) data { return data{} }, func(d *data, child data) { d.Third = child.Second }).
				BizID(func(*data) string { return "child" }),
			second),
		pawl.NewFlow("go-saga", pawl.Saga(
			call("debit", drop).Undo(call("credit", drop)),
			call("reserve", drop).Undo(call("release", drop)),
			pawl.Fail[data]("declined", ""),
		).Catch("declined", second)),
		pawl.NewFlow("go-parallel", pawl.Parallel(first, pawl.Steps(pawl.Sleep[data](3*time.Hour), second), third)),
		pawl.NewFlow("go-background",
			pawl.Background(first).Every(2*time.Hour).Until(func(d *data) bool { return d.Second != "" }),
			pawl.Sleep[data](5*time.Hour), second),
		pawl.NewFlow("go-foreach", pawl.Collect(func(d *data) []data { return d.Items }, func(d *data, items []data) { d.Items = items }, first)),
		pawl.NewFlow("go-grow", first, appendItem, third, prependItem, pawl.Sleep[data](3*time.Hour), appendItem, second),
		pawl.NewFlow("go-indexed", first, pawl.Sleep[data](3*time.Hour), second).Index("item", "item"),
		pawl.NewFlow("go-job",
			pawl.Work("first", workerNode, func(*data) request { return request{} }, func(d *data, hour string) { d.First = hour }).Timeout(24*time.Hour),
			second),
	)
}
