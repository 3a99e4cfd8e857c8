package document_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pawlflow/pawl/internal/document"
)

func TestALongListThatGrowsIsWrittenAsAnyOther(t *testing.T) {
	object, err := document.Parse([]byte(`{"list":[` + strings.Repeat(`{"n":1},`, document.LargeField) + `"last"]}`))
	if err != nil {
		t.Fatal(err)
	}
	value, _ := object.Get("list")
	old, _ := value.([]any)
	for _, list := range [][]any{
		slices.Concat(old, []any{7, map[string]any{"b": nil, "a": []any{}}}),
		slices.Concat([]any{7, map[string]any{"b": nil}}, old),
		slices.Concat([]any{map[string]any{"n": 2}}, old[1:], []any{"more"}),
	} {
		grown, err := object.With(map[string]any{"list": list})
		if err != nil {
			t.Fatal(err)
		}
		wantText, _ := document.Encode(list)
		wantValue, _ := document.Decode(wantText)
		text, _ := grown.Raw("list")
		value, _ := grown.Get("list")
		if string(text) != string(wantText) || !reflect.DeepEqual(value, wantValue) {
			t.Errorf("the list ends in %s", text[len(text)-40:])
		}
	}
	_, err = object.With(map[string]any{"list": slices.Concat(old, []any{"\xff"})})
	if err == nil || !strings.Contains(err.Error(), `"list.2049"`) {
		t.Errorf("got %v", err)
	}
}

func TestVersionsOfAListThatShareMemoryKeepTheirOwnItems(t *testing.T) {
	start := `[` + strings.Repeat(`0,`, document.LargeField) + `0`
	appended := func(o *document.Object, item string) *document.Object {
		value, _ := o.Get("list")
		list, _ := value.([]any)
		longer, err := o.With(map[string]any{"list": document.Appended{List: list, Items: []any{item}}})
		if err != nil {
			t.Error(err)
		}
		return longer
	}
	want := func(o *document.Object, items string) {
		text, _ := o.Raw("list")
		value, _ := o.Get("list")
		encoded, _ := document.Encode(value)
		if string(text) != start+items+"]" || string(encoded) != string(text) || o.Size("list") != len(text) {
			t.Errorf("want %s after the zeros, and got %s as text and %s decoded", items, text[len(start):], encoded[len(start):])
		}
	}
	trunk := appended(parse(t, `{"list":`+start+`]}`), "a")
	branches := make([]*document.Object, 4)
	var group sync.WaitGroup
	for n := range branches {
		group.Go(func() { branches[n] = appended(appended(trunk, fmt.Sprint(n)), "z") })
	}
	group.Wait()
	want(trunk, `,"a"`)
	for n, branch := range branches {
		want(branch, fmt.Sprintf(`,"a","%d","z"`, n))
		if added := branch.TextAppended(trunk, "list"); added != nil && string(added) != fmt.Sprintf(`,"%d","z"`, n) {
			t.Errorf("branch %d gained %s", n, added)
		}
		other := branches[(n+1)%len(branches)]
		if changed, _ := document.Diff(other, branch); changed == nil || branch.Shares(other, "list") {
			t.Errorf("branch %d passes for another", n)
		}
	}
}
