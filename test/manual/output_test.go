package manual

import "testing"

func TestAPageMustShowWhatIsPrinted(t *testing.T) {
	const output = "Plan n77oelskhej8mltk\nCOUNT  SINCE\n1      2s ago\n"
	for page, want := range map[string]bool{
		"Plan drk134helm3a6irn\nCOUNT SINCE\n1 now\n": true,
		"Plan …\n…\n":                       true,
		"…\nCOUNT SINCE\n…\n":               true,
		"Plan …\n":                          false,
		"…\nCOUNT SINCE\n2 now\n":           false,
		"…\nCOUNT SINCE\n1 now\n1 now\n…\n": false,
		"":                                  false,
	} {
		if got := shows(page, output); got != want {
			t.Errorf("%q: got %v", page, got)
		}
	}
}
