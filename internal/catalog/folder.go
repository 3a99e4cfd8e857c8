package catalog

import (
	"os"

	"github.com/pawlflow/pawl/internal/flowfile"
)

func (f File) flow() string { return flowfile.FlowName(f.Name, f.Text) }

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
