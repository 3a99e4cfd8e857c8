package catalog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/pawlflow/pawl/internal/config"
	"github.com/pawlflow/pawl/internal/flowfile"
	"github.com/pawlflow/pawl/nodes"
	"github.com/pawlflow/pawl/statemachine"
)

// Sources says where a process's config and flows come from.
type Sources struct {
	// ConfigFile is the path of pawl.yaml. Without one, there is no folder of flows.
	ConfigFile string
	// ConfigOptional takes a missing file for an empty one.
	ConfigOptional bool
	// SkipFolder leaves the config's folder of flows unread.
	SkipFolder bool
	// Definitions are the flows written in Go.
	Definitions []*statemachine.Definition
	Files       []File
	Nodes       *nodes.Registry
	// Lenient is for a process that checks or starts flows and runs none: it needs neither their nodes
	// nor the environment variables that the config names.
	Lenient bool
}

// File is a flow file that has been read.
type File struct {
	Name string
	Text []byte
}

// ReadFS reads the flow files in a folder tree, and names each by its path under dir.
func ReadFS(fsys fs.FS, dir string) ([]File, error) {
	paths, err := flowfile.Files(fsys)
	if err != nil {
		return nil, fmt.Errorf("the flows in %s can't be listed: %w", filepath.Join(dir, "."), err)
	}
	files := make([]File, len(paths))
	for i, path := range paths {
		files[i].Name = filepath.Join(dir, filepath.FromSlash(path))
		if files[i].Text, err = fs.ReadFile(fsys, path); err != nil {
			return nil, fmt.Errorf("%s can't be read: %w", files[i].Name, err)
		}
	}
	return files, nil
}

// With returns the sources with more files, which replace any of the same name.
func (s Sources) With(files ...File) Sources {
	s.Files = slices.DeleteFunc(slices.Clone(s.Files), func(old File) bool {
		return slices.ContainsFunc(files, func(f File) bool { return f.Name == old.Name })
	})
	s.Files = append(s.Files, files...)
	return s
}

func (s Sources) config() (*config.Config, error) {
	if s.ConfigFile == "" {
		return config.Default("."), nil
	}
	if s.ConfigOptional && !exists(s.ConfigFile) {
		cfg := config.Default(filepath.Dir(s.ConfigFile))
		cfg.Files = []string{s.ConfigFile}
		return cfg, nil
	}
	if s.Lenient {
		return config.LoadLenient(s.ConfigFile)
	}
	return config.Load(s.ConfigFile)
}

// folder returns the folder of flows to read, or nothing.
func (s Sources) folder(cfg *config.Config) string {
	if s.ConfigFile == "" || s.SkipFolder {
		return ""
	}
	if !cfg.FlowsNamed && !exists(cfg.Flows) {
		return ""
	}
	return cfg.Flows
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

func (s Sources) files(cfg *config.Config) ([]File, error) {
	dir := s.folder(cfg)
	if dir == "" {
		return s.Files, nil
	}
	files, err := ReadFS(os.DirFS(dir), dir)
	return Sources{Files: files}.With(s.Files...).Files, err
}

// fingerprint changes whenever a file that a snapshot was built from does.
func (s Sources) fingerprint(cfg *config.Config) string {
	paths := slices.Clone(cfg.Files)
	if dir := s.folder(cfg); dir != "" {
		names, _ := flowfile.Files(os.DirFS(dir)) // A reload reports what is wrong.
		for _, name := range names {
			paths = append(paths, filepath.Join(dir, filepath.FromSlash(name)))
		}
	}
	var text []byte
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			// A swapped link may lead to a file of the same size and time.
			target, _ := filepath.EvalSymlinks(path)
			text = fmt.Appendln(text, path, target, info.Size(), info.ModTime().UnixNano())
		}
	}
	return string(text)
}
