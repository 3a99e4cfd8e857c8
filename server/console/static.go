package console

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"sync"
	"time"

	"github.com/pawlflow/pawl/internal/diagram"
)

//go:embed static templates
var files embed.FS

// staticFile is a file with the ETag that spares a browser from fetching it again.
type staticFile struct {
	body []byte
	etag string
}

var staticFiles = sync.OnceValue(func() map[string]staticFile {
	all := map[string]staticFile{}
	add := func(name string, body []byte) {
		all[name] = staticFile{body, fmt.Sprintf(`"%.8x"`, sha256.Sum256(body))}
	}
	add("static/diagram.css", []byte(diagram.Stylesheet))
	_ = fs.WalkDir(files, "static", func(name string, _ fs.DirEntry, _ error) error {
		if body, err := files.ReadFile(name); err == nil { // Only a folder can't be read.
			add(name, body)
		}
		return nil
	})
	return all
})

func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := "static/" + r.PathValue("file")
	file, ok := staticFiles()[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", file.etag)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.body))
}
