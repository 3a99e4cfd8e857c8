package flowfile

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pawlflow/pawl/internal/yamldoc"
)

// flowKey finds the name of the flow in a file that doesn't parse.
var flowKey = regexp.MustCompile(`(?m)(?:^|[{,"\s])flow"?[ \t]*:[ \t]*["']?([\pL\w.-]+)`)

// FlowName returns the name of a file's flow, without compiling it. For a broken file it makes a guess, so
// that the mistake is told to whoever asks for that flow.
func FlowName(file string, text []byte) string {
	if doc, err := yamldoc.Read(file, text); err == nil {
		if name := doc.Root.Get("flow").Text(); name != "" {
			return name
		}
	} else if match := flowKey.FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}
