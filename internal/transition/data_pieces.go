package transition

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pawlflow/pawl/internal/document"
	"github.com/pawlflow/pawl/repository"
)

// A large field is stored as the JSON of an object that has only that field. At first that text is one part. Once a
// change leaves some of it in place, it is cut into pieces (data_cut.go), and each change writes just those that differ.
//
// The pieces are numbered from 0 without a gap, so nothing has to list their parts. The text begins with piece 0, and
// each other piece says which one it follows. So a new piece can go between two others, and the rest keep their numbers.

const (
	// slotSize is how many indexes are set aside for a field. It is more than the pieces of the largest data.
	slotSize = 2 * document.MaxBytes / pieceBytes

	// A mark begins the body of each piece but the first. It also keeps users' text from the beginning of a
	// column, where it could pass for the mark of an encrypted one.

	// continuedMark begins a piece that follows the one with the number before its own.
	continuedMark = "+"
	// linkMark begins any other. After it come the number of the piece that it follows, and continuedMark.
	linkMark = "@"
)

// largeField says where a field is stored. The instance's manifest lists them by name.
type largeField struct {
	Index int `json:"index"`
	Bytes int `json:"bytes"` // of its value
	// Continued is how many parts follow the first.
	Continued int `json:"continued,omitempty"`
	// leading and last are the pieces, in the order of their text. They are zero unless the field is loaded. The last is
	// kept apart so that an append can replace it without changing or copying leading.
	leading []piece
	last    piece
}

// inPieces returns a loaded field that has those pieces, and no place yet.
func inPieces(pieces []piece) largeField {
	n := len(pieces) - 1
	return largeField{Continued: n, leading: pieces[:n], last: pieces[n]}
}

func (f largeField) loaded() bool { return f.last.text != nil }

// pieces returns all the pieces in order, or none if the field isn't loaded.
func (f largeField) pieces() []piece {
	if !f.loaded() {
		return nil
	}
	return append(slices.Clip(f.leading), f.last)
}

// piece returns the nth piece.
func (f largeField) piece(n int) piece {
	if n == len(f.leading) {
		return f.last
	}
	return f.leading[n]
}

// piece is a stretch of a large field's text.
type piece struct {
	number int // its part's index, less that of the field
	text   []byte
}

// unnumbered is the number of a piece that has yet to be given a part.
const unnumbered = -1

func (f largeField) partID(number int) repository.PartID {
	return repository.PartID{List: DataList, Index: f.Index + number}
}

// partIDs returns the ids of the field's parts.
func (f largeField) partIDs() []repository.PartID {
	ids := make([]repository.PartID, 1+f.Continued)
	for n := range ids {
		ids[n] = f.partID(n)
	}
	return ids
}

// follows returns the number of the piece before the nth, or -1 for the first.
func (f largeField) follows(n int) int {
	if n == 0 {
		return -1
	}
	return f.leading[n-1].number
}

// part returns the part that holds the nth piece.
func (f largeField) part(n int) repository.Part {
	p := f.piece(n)
	part := repository.Part{PartID: f.partID(p.number), Body: p.text}
	if n == 0 {
		return part
	}
	mark := continuedMark
	if f.follows(n) != p.number-1 {
		mark = linkMark + strconv.Itoa(f.follows(n)) + continuedMark
	}
	part.Body = slices.Concat([]byte(mark), p.text)
	return part
}

// text returns the loaded pieces, end to end.
func (f largeField) text() []byte {
	if f.Continued == 0 {
		return f.last.text
	}
	texts := make([][]byte, 1+f.Continued)
	for n := range texts {
		texts[n] = f.piece(n).text
	}
	return slices.Concat(texts...)
}

// groupPieces returns the fields that the data's parts hold, in order and without their sizes.
func groupPieces(parts []repository.Part) ([]largeField, error) {
	parts = slices.DeleteFunc(slices.Clone(parts), func(p repository.Part) bool { return p.List != DataList })
	slices.SortFunc(parts, func(a, b repository.Part) int { return cmp.Compare(a.Index, b.Index) })
	var fields []largeField
	for len(parts) > 0 {
		count := 1
		for count < len(parts) && isMarked(parts[count].Body) {
			count++
		}
		field, err := linkPieces(parts[:count])
		if err != nil {
			return nil, err
		}
		fields = append(fields, field)
		parts = parts[count:]
	}
	return fields, nil
}

func isMarked(body []byte) bool {
	return bytes.HasPrefix(body, []byte(continuedMark)) || bytes.HasPrefix(body, []byte(linkMark))
}

// linkPieces returns the field that has those parts, which are sorted by index. It checks that they make one chain,
// since what is left of a list without one of its pieces may well be valid JSON.
func linkPieces(parts []repository.Part) (largeField, error) {
	first := parts[0]
	if isMarked(first.Body) {
		return largeField{}, fmt.Errorf("its part %d is gone", first.Index-1)
	}
	followers := make(map[int]piece, len(parts)-1)
	for number := 1; number < len(parts); number++ {
		part := parts[number]
		if part.Index != first.Index+number {
			return largeField{}, fmt.Errorf("its part %d is gone", part.Index-1)
		}
		link, text, marked := bytes.Cut(part.Body, []byte(continuedMark))
		follows := number - 1
		if len(link) > 0 {
			var err error
			follows, err = strconv.Atoi(string(link[len(linkMark):]))
			if err != nil || !marked {
				return largeField{}, fmt.Errorf("its part %d is damaged", part.Index)
			}
		}
		followers[follows] = piece{number, text}
	}
	pieces := make([]piece, len(parts))
	pieces[0].text = first.Body
	// Each piece follows only one, and the first follows none, so this can't come to a piece twice.
	for n := 1; n < len(parts); n++ {
		next, found := followers[pieces[n-1].number]
		if !found {
			return largeField{}, fmt.Errorf("the part that follows its part %d is gone", first.Index+pieces[n-1].number)
		}
		pieces[n] = next
	}
	field := inPieces(pieces)
	field.Index = first.Index
	return field, nil
}

// renumber gives the pieces the numbers from 0 without a gap, and 0 to the first. Each keeps its own if it can.
func renumber(pieces []piece) {
	taken := make([]bool, len(pieces))
	pieces[0].number = 0
	rest := pieces[1:]
	for n, p := range rest {
		if p.number > 0 && p.number < len(pieces) {
			taken[p.number] = true
		} else {
			rest[n].number = unnumbered
		}
	}
	free := 1
	for n, p := range rest {
		if p.number != unnumbered {
			continue
		}
		for taken[free] {
			free++
		}
		rest[n].number = free
		free++
	}
}

// writePieces adds to c the pieces of f that differ from those of old, which is stored in its place, and drops the rest of old.
func (f largeField) writePieces(old largeField, c *repository.Change) {
	oldPieces := old.pieces()
	placeInOld := make([]int, len(oldPieces)) // by number
	for n, p := range oldPieces {
		placeInOld[p.number] = n
	}
	for n, p := range f.pieces() {
		if p.number < len(oldPieces) {
			place := placeInOld[p.number]
			if old.follows(place) == f.follows(n) && bytes.Equal(oldPieces[place].text, p.text) {
				continue
			}
			c.DropParts = append(c.DropParts, f.partID(p.number))
		}
		c.AddParts = append(c.AddParts, f.part(n))
	}
	for number := 1 + f.Continued; number < len(oldPieces); number++ {
		c.DropParts = append(c.DropParts, f.partID(number))
	}
}

// listEnd ends the text of a field that is a list.
const listEnd = "]}"

// writeAppended adds to c what must be stored for the field's list to gain that text before its closing bracket, and
// returns the field as it then lies. Its cost doesn't grow with the list. It does nothing, and reports false, unless
// there is such text, the field is in pieces, and the last has the bracket.
func (f largeField) writeAppended(added []byte, c *repository.Change) (largeField, bool) {
	rest, hasEnd := bytes.CutSuffix(f.last.text, []byte(listEnd))
	if added == nil || f.Continued == 0 || !hasEnd {
		return f, false
	}
	tail := appendCut(nil, slices.Concat(rest, added, []byte(listEnd)), 0)
	for n := range tail {
		tail[n].number = f.Continued + n
	}
	tail[0].number = f.last.number
	longer := f
	longer.Bytes += len(added)
	longer.leading = append(longer.leading, tail[:len(tail)-1]...)
	longer.last = tail[len(tail)-1]
	longer.Continued = len(longer.leading)
	c.DropParts = append(c.DropParts, f.partID(f.last.number))
	for n := f.Continued; n <= longer.Continued; n++ {
		c.AddParts = append(c.AddParts, longer.part(n))
	}
	return longer, true
}

// slots hands out the slots that no stored field lies in.
type slots struct {
	stored map[string]largeField
	taken  map[int]bool // made when the first is asked for
	next   int
}

// take returns the first index of a free slot.
func (s *slots) take() int {
	if s.taken == nil {
		s.taken = map[int]bool{}
		for _, field := range s.stored {
			s.taken[field.Index/slotSize] = true
		}
	}
	for s.taken[s.next] {
		s.next++
	}
	s.taken[s.next] = true
	return s.next * slotSize
}
