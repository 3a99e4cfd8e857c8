package catalog

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pawlflow/pawl/internal/yamldoc"
)

// flowKey finds the name of the flow in a file that doesn't parse.
var flowKey = regexp.MustCompile(`(?m)(?:^|[{,"\s])flow"?[ \t]*:[ \t]*["']?([\pL\w.-]+)`)

// flow returns the name of the file's flow. For a broken file it makes a guess, so that the mistake is
// told to whoever asks for that flow.
func (f File) flow() string {
	if doc, err := yamldoc.Read(f.Name, f.Text); err == nil {
		if name := doc.Root.Get("flow").Text(); name != "" {
			return name
		}
	} else if match := flowKey.FindSubmatch(f.Text); match != nil {
		return string(match[1])
	}
	return strings.TrimSuffix(filepath.Base(f.Name), filepath.Ext(f.Name))
}

// InFolder returns the names of the flows in the config's folder, loaded or not, sound or not. It serves
// hints, and so takes a folder that can't be read for an empty one.
func (s *Snapshot) InFolder() []string {
	if !s.hasFolder {
		return nil
	}
	files, _ := ReadFS(os.DirFS(s.Config.Flows), s.Config.Flows)
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = file.flow()
	}
	return names
}
