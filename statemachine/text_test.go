package statemachine

import (
	"strings"
	"testing"
	"time"
)

func TestDurations(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"0s": 0, "500ms": 500 * time.Millisecond, "5m": 5 * time.Minute, "3d": 72 * time.Hour, "1d12h": 36 * time.Hour, "1m1.5s": 61500 * time.Millisecond,
	} {
		if got, err := ParseDuration(text); got != want || err != nil || FormatDuration(want) != text {
			t.Errorf("%s is read as %v, %v, and written as %s", text, got, err, FormatDuration(want))
		}
	}
	for text, want := range map[string]string{
		"0": "", "1.5d": "", "1d 2h": "", "5 m": "",
		"30": "needs a unit, as in 30s", "": "isn't a duration", "1d5": "isn't a duration", "1w": "isn't a duration",
		"1 5m": "isn't a duration", "1d-1h": "isn't a duration", "-5s": "is negative", "999999d": "longer than the limit",
	} {
		_, err := ParseDuration(text)
		wantError(t, err, want)
	}
}

func TestClean(t *testing.T) {
	for _, test := range []struct {
		text  string
		limit int
		want  string
	}{
		{"ok 😀", 7, "ok 😀"},
		{"a\x00b\xffc", 20, "a\uFFFDb\uFFFDc"},
		{"abc😀" + strings.Repeat("x", 1<<20), 9, "abc…"},
		{"abc😀defg", 10, "abc😀…"},
		{"\x00\x00\x00\x00", 6, "\uFFFD…"},
		{"abcdef", 2, ""},
	} {
		if got := Clean(test.text, test.limit); got != test.want {
			t.Errorf("%.20q to %d bytes: got %q, want %q", test.text, test.limit, got, test.want)
		}
	}
}

func TestCheckKey(t *testing.T) {
	for key, want := range map[string]string{
		" a/b 😀 ": "", strings.Repeat("k", MaxKeyBytes): "",
		"": "the key is empty", strings.Repeat("k", MaxKeyBytes+1): "has 256 bytes", "\xff": "isn't valid UTF-8", "a\x00": "holds a NUL",
	} {
		wantError(t, CheckKey("key", key), want)
	}
}

func TestCheckName(t *testing.T) {
	for name, want := range map[string]string{
		"mark-paid.v2": "", "_1": "", "退款": "",
		"": "the id is empty", strings.Repeat("n", MaxNameBytes+1): "has 101 bytes",
		"-a": "can't hold '-'", "..": "can't hold '.'", "a/b": "can't hold '/'", "a:1": "can't hold ':'", "a\xff": "can't hold",
	} {
		wantError(t, CheckName("id", name), want)
	}
}
