package manual

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Root is the repository's folder, as seen from a test of a package that is two levels down.
const Root = "../.."

// Page is a Markdown file, split into its code and the rest.
type Page struct {
	Path   string
	Blocks []Piece
	// Prose holds each line that is in no block.
	Prose []Piece
}

// Name returns the page's path within the repository.
func (p Page) Name() string { return strings.TrimPrefix(p.Path, Root+"/") }

// Piece is some text of a page.
type Piece struct {
	Path string
	Line int
	// Language is that of a fenced block. Indented code has none.
	Language string
	Text     string
}

// String returns the piece's place.
func (p Piece) String() string { return fmt.Sprintf("%s:%d", p.Path, p.Line) }

// Pages returns the README, and then the docs.
func Pages(t *testing.T) []Page {
	t.Helper()
	paths, _ := filepath.Glob(Root + "/docs/*.md") // The patterns are well formed.
	nested, _ := filepath.Glob(Root + "/docs/*/*.md")
	paths = append(paths, nested...)
	pages := []Page{Read(t, Root+"/README.md")}
	for _, path := range paths {
		pages = append(pages, Read(t, path))
	}
	return pages
}

// Blocks returns the blocks of all pages that are in that language, of which there must be some.
func Blocks(t *testing.T, language string) (blocks []Piece) {
	t.Helper()
	for _, page := range Pages(t) {
		for _, block := range page.Blocks {
			if block.Language == language {
				blocks = append(blocks, block)
			}
		}
	}
	if len(blocks) == 0 {
		t.Fatalf("no page has a block in %q", language)
	}
	return blocks
}

var shellCommand = regexp.MustCompile(`^(\w+=\S+ )*(pawl|go|\(cd) `)

// IsShell reports whether the block holds commands, and none of their output.
func (p Piece) IsShell() bool {
	return p.Language == "sh" || (p.Language == "" && shellCommand.MatchString(p.Text))
}

var fence = regexp.MustCompile("^( *)```(\\w*)")

// Read reads one page.
func Read(t *testing.T, path string) Page {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page, indent := Page{Path: path}, ""
	var open *Piece
	for i, line := range strings.Split(string(text), "\n") {
		switch mark := fence.FindStringSubmatch(line); {
		case mark != nil && open == nil:
			open, indent = &Piece{Path: path, Line: i + 2, Language: mark[2]}, mark[1]
		case mark != nil:
			page.Blocks, open = append(page.Blocks, *open), nil
		case open != nil:
			open.Text += strings.TrimPrefix(line, indent) + "\n"
		case strings.HasPrefix(line, "    "):
			page.addIndented(i+1, line[4:]+"\n")
		default:
			page.Prose = append(page.Prose, Piece{Path: path, Line: i + 1, Text: line})
		}
	}
	if open != nil {
		t.Fatalf("%s: the block is never closed", open)
	}
	return page
}

// addIndented adds a line of indented code to the block that ends just above it, or else begins a block.
func (p *Page) addIndented(number int, line string) {
	if len(p.Blocks) > 0 {
		last := &p.Blocks[len(p.Blocks)-1]
		if last.Line+strings.Count(last.Text, "\n") == number {
			last.Text += line
			return
		}
	}
	p.Blocks = append(p.Blocks, Piece{Path: p.Path, Line: number, Text: line})
}
