package transition

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
	"github.com/pawlflow/pawl/statemachine"
)

func TestDataSurvivesAnySeriesOfWrites(t *testing.T) {
	names := rapid.SampledFrom([]string{"a", "b", `"quoted"`, "金额"})
	values := rapid.SampledFrom([]string{"", "small", strings.Repeat("x", document.LargeField), strings.Repeat("y", document.LargeField)})
	rapid.Check(t, func(t *rapid.T) {
		var data storedData
		var inline []byte
		bodies := map[repository.PartID][]byte{}
		for _, fields := range rapid.SliceOf(rapid.MapOf(names, values)).Draw(t, "objects") {
			object, c := objectWith(t, fields), &repository.Change{}
			var err error
			if data, err = data.write(object, c); err != nil {
				t.Fatal(err)
			}
			if c.Row.Data != nil {
				inline = c.Row.Data
			}
			parts := applyParts(t, bodies, c)
			loaded, err := readData(inline, parts)
			if err != nil {
				t.Fatal(err)
			}
			if changed, _ := document.Diff(object, loaded.object); len(changed) > 0 || len(parts) != len(loaded.large) {
				t.Fatalf("%d fields differ, and %d parts hold %d fields", len(changed), len(parts), len(loaded.large))
			}
			if rapid.Bool().Draw(t, "reload") {
				data = loaded
			}
		}
	})
}

func TestFieldsInPiecesSurviveAnySeriesOfWrites(t *testing.T) {
	stretches := rapid.Custom(func(t *rapid.T) string {
		unit := rapid.SampledFrom([]string{"x", "金额", "💳", "aes1:", continuedMark, linkMark + "1+", `{"`}).Draw(t, "unit")
		times := rapid.IntRange(0, pieceBytes).Draw(t, "times")
		if rapid.Bool().Draw(t, "uniform") {
			return strings.Repeat(unit, times)
		}
		return numbered(unit, times)
	})
	rapid.Check(t, func(t *rapid.T) {
		// They begin as format 1 left them: whole, and side by side.
		long := strings.Repeat("x", 2*pieceBytes)
		fields := map[string]string{"a": long, "b": long}
		bodies := map[repository.PartID][]byte{{Index: 0}: []byte(`{"a":"` + long + `"}`), {Index: 1}: []byte(`{"b":"` + long + `"}`)}
		inline := []byte("{}")
		data, err := readData(inline, storeParts(t, bodies, &repository.Change{}))
		if err != nil {
			t.Fatal(err)
		}
		for range 10 {
			name := rapid.SampledFrom([]string{"a", "b", "c"}).Draw(t, "name")
			for range rapid.IntRange(1, 3).Draw(t, "edits") {
				old := []rune(fields[name])
				end := len(old) - rapid.IntRange(0, len(old)).Draw(t, "kept at the end")
				start := end - rapid.IntRange(0, end).Draw(t, "removed")
				fields[name] = string(old[:start]) + stretches.Draw(t, "added") + string(old[end:])
			}
			object := objectWith(t, fields)
			c := &repository.Change{}
			data, err = data.write(object, c)
			if err != nil {
				t.Fatal(err)
			}
			if c.Row.Data != nil {
				inline = c.Row.Data
			}
			parts := storeParts(t, bodies, c)
			loaded, err := readData(inline, parts)
			if err != nil {
				t.Fatal(err)
			}
			if changed, _ := document.Diff(object, loaded.object); len(changed) > 0 || !reflect.DeepEqual(loaded.large, data.large) {
				t.Fatalf("%d fields differ, or their places do", len(changed))
			}
			for _, field := range data.large {
				if field.Continued*minPieceBytes > len(field.text()) {
					t.Fatalf("%d bytes are in %d pieces", field.Bytes, 1+field.Continued)
				}
			}
			if rapid.Bool().Draw(t, "reload") {
				data = loaded
			}
		}
	})
}

func TestAListSurvivesAnySeriesOfAppends(t *testing.T) {
	items := rapid.Custom(func(t *rapid.T) any { return numbered("金", rapid.IntRange(0, pieceBytes/2).Draw(t, "numbers")) })
	rapid.Check(t, func(t *rapid.T) {
		var data storedData
		bodies := map[repository.PartID][]byte{}
		want := []any{strings.Repeat("x", 3*pieceBytes)}
		object, _ := document.Of(document.JSON{V: map[string]any{"a": want}})
		with := func(value any) *document.Object {
			changed, err := object.With(map[string]any{"a": value})
			if err != nil {
				t.Fatal(err)
			}
			return changed
		}
		appended := func(more []any) *document.Object {
			value, _ := object.Get("a")
			list, _ := value.([]any)
			return with(document.Appended{List: list, Items: more})
		}
		for range 30 {
			more := rapid.SliceOfN(items, 0, 2).Draw(t, "items")
			switch rapid.IntRange(0, 9).Draw(t, "action") {
			case 0: // The change is thrown away, as when a part is missing.
				if _, err := data.write(appended(more), &repository.Change{}); err != nil {
					t.Fatal(err)
				}
			case 1:
				want = slices.Concat(more, want)
				object = with(want)
			default:
				want = slices.Concat(want, more)
				object = appended(more)
			}
			if rapid.IntRange(0, 3).Draw(t, "shares the next change") == 0 {
				continue
			}
			var c repository.Change
			var err error
			data, err = data.write(object, &c)
			if err != nil {
				t.Fatal(err)
			}
			loaded, err := readData(nil, storeParts(t, bodies, &c))
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := loaded.object.Get("a"); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(loaded.large, data.large) {
				t.Fatal("the list differs, or its place does")
			}
			if rapid.IntRange(0, 9).Draw(t, "reload") == 0 {
				data = loaded
				object = loaded.object
			}
		}
	})
}

func TestAFieldThatLacksAPieceIsNotRead(t *testing.T) {
	for _, bodies := range [][]string{
		{`{"a":[1`, `+,2`, `+,3`, `+]}`},
		{`{"a":[1`, `@3+,3`, `+]}`, `@0+,2`},
	} {
		var parts []repository.Part
		for index, body := range bodies {
			parts = append(parts, repository.Part{PartID: repository.PartID{Index: index}, Body: []byte(body)})
		}
		data, err := Data(nil, parts)
		if err != nil {
			t.Fatal(err)
		}
		if text, _ := data.Raw("a"); string(text) != "[1,2,3]" {
			t.Errorf("%q were read as %s", bodies, text)
		}
		for lost := range parts {
			if _, err := Data(nil, slices.Delete(slices.Clone(parts), lost, lost+1)); err == nil {
				t.Errorf("%q were read without piece %d", bodies, lost)
			}
		}
		for _, damaged := range []string{`@0`, `@+,2`, `@1+,2`, `@2+,2`, `@9+,2`} {
			parts[1].Body = []byte(damaged)
			if _, err := Data(nil, parts); err == nil {
				t.Errorf("%q were read with %q as piece 1", bodies, damaged)
			}
		}
	}
}

func TestAChangeWritesOnlyAroundWhatItChanged(t *testing.T) {
	const turns, item = 200, "warehouse-7/aisle-12/article-00000001"
	inMiddle := func(text string) string { return text[:len(text)/2] + item + text[len(text)/2:] }
	for name, edit := range map[string]func(text string) string{
		"at the end":    func(text string) string { return text + item },
		"at the start":  func(text string) string { return item + text },
		"in the middle": inMiddle,
		"at all three":  func(text string) string { return item + inMiddle(text) + item },
		"as a queue":    func(text string) string { return text[len(item):] + item },
	} {
		t.Run(name, func(t *testing.T) {
			var data storedData
			text := numbered("-", 50_000)
			written := 0
			for turn := range 2 + turns {
				text = edit(text)
				object, err := document.Of(document.JSON{V: map[string]any{"a": text}})
				if err != nil {
					t.Fatal(err)
				}
				var c repository.Change
				data, err = data.write(object, &c)
				if err != nil {
					t.Fatal(err)
				}
				if turn < 2 { // The first stores the field whole, and the second cuts it.
					continue
				}
				for _, part := range c.AddParts {
					written += len(part.Body)
				}
			}
			if written > turns*5*pieceBytes {
				t.Errorf("a turn wrote %d of the %d bytes", written/turns, len(text))
			}
		})
	}
}

// numbered returns a text that doesn't repeat itself: that many numbers, each followed by unit.
func numbered(unit string, times int) string {
	var text strings.Builder
	for n := range times {
		text.WriteString(strconv.Itoa(n) + unit)
	}
	return text.String()
}

func objectWith(t *rapid.T, fields map[string]string) *document.Object {
	values := map[string]any{}
	for name, value := range fields {
		values[name] = value
	}
	object, err := document.Of(document.JSON{V: values})
	if err != nil {
		t.Fatal(err)
	}
	return object
}

// applyParts is storeParts for a change that must not write what is stored already.
func applyParts(t *rapid.T, bodies map[repository.PartID][]byte, c *repository.Change) []repository.Part {
	for _, added := range c.AddParts {
		for _, body := range bodies {
			if string(body) == string(added.Body) {
				t.Fatalf("part %d rewrites a field that is stored already", added.Index)
			}
		}
	}
	return storeParts(t, bodies, c)
}

// storeParts changes the stored bodies as the database would, and returns them as parts.
func storeParts(t *rapid.T, bodies map[repository.PartID][]byte, c *repository.Change) (parts []repository.Part) {
	for _, id := range c.DropParts {
		delete(bodies, id)
	}
	for _, added := range c.AddParts {
		if bodies[added.PartID] != nil {
			t.Fatalf("part %d is taken", added.Index)
		}
		if !utf8.Valid(added.Body) || !strings.Contains("{"+continuedMark+linkMark, string(added.Body[:1])) {
			t.Fatalf("part %d isn't valid text, or begins with the user's", added.Index)
		}
		bodies[added.PartID] = added.Body
	}
	for id, body := range bodies {
		parts = append(parts, repository.Part{PartID: id, Body: body})
	}
	return parts
}

func TestHistoryNotesAChangeToALargeItemThatKeepsItsSize(t *testing.T) {
	large := func(letter string) statemachine.Value {
		return document.JSON{V: strings.Repeat(letter, MaxDetailBytes)}
	}
	detail, err := detailOf(&statemachine.Record{Item: statemachine.Change{Before: large("x"), After: large("y")}})
	if err != nil || detail == nil || string(detail.Item) != `"(16386 bytes, not kept)"` {
		t.Errorf("got %+v, %v", detail, err)
	}
}
