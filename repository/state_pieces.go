package repository

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
)

// The state of a wide loop holds every item that is under way, and a step changes only one of them. So a large
// state is stored in pieces, which are parts, and its column lists them. A change writes just the pieces that differ.
// Any cut would be correct, since the pieces are only put end to end again. These cuts stay where they are as items
// come and go.

const (
	// piecesList is the list of parts that holds the pieces.
	piecesList = -2
	// maxWholeState is the size up to which a state stays in its column.
	maxWholeState = 32 << 10
	// A piece holds the items whose indexes differ only in the last digit, and has at least minPieceBytes.
	minPieceBytes = 512
)

var (
	// itemMark comes before the index of each item in a state.
	itemMark = []byte(`[{"index":`)
	// piecesMark begins a column that lists pieces.
	piecesMark = []byte(`{"pieces":`)
)

// Piece is a stretch of an instance's state that is stored as a part.
type Piece struct{ Index, Bytes int }

type piecesColumn struct {
	Pieces []int `json:"pieces"`
}

// SetState replaces the state in the change's row, and adds the changes to its pieces.
func (c *Change) SetState(state []byte) {
	row := &c.Row
	if len(state) <= maxWholeState && row.Pieces == nil {
		row.State = state
		return
	}
	type storedPiece struct {
		Piece
		text []byte
	}
	stored := make(map[pieceHead]storedPiece, len(row.Pieces))
	old := row.State
	next := 0
	for _, piece := range row.Pieces {
		text := old[:piece.Bytes]
		stored[headOf(text)] = storedPiece{piece, text}
		old = old[piece.Bytes:]
		next = max(next, piece.Index+1)
	}
	texts := cutState(state, len(row.Pieces))
	pieces := slices.Grow([]Piece(nil), len(texts)) // It stays nil for a state that is stored whole.
	kept := make(map[int]bool, len(texts))
	for _, text := range texts {
		like := stored[headOf(text)]
		piece := like.Piece
		if !bytes.Equal(like.text, text) || kept[piece.Index] {
			piece = Piece{Index: next, Bytes: len(text)}
			next++
			c.AddParts = append(c.AddParts, Part{PartID: PartID{List: piecesList, Index: piece.Index}, Body: text})
		}
		kept[piece.Index] = true
		pieces = append(pieces, piece)
	}
	for _, piece := range row.Pieces {
		if !kept[piece.Index] {
			c.DropParts = append(c.DropParts, PartID{List: piecesList, Index: piece.Index})
		}
	}
	row.State = state
	row.Pieces = pieces
}

// pieceHead is the beginning of a piece. It has the index of the first item, and so tells most pieces apart.
type pieceHead [32]byte

func headOf(text []byte) (head pieceHead) {
	copy(head[:], text)
	return head
}

// cutState returns the pieces of a state, or none if it is better stored whole. There will be about as many as before.
func cutState(state []byte, before int) [][]byte {
	if len(state) <= maxWholeState {
		return nil
	}
	pieces := make([][]byte, 0, before+1)
	var tens []byte // of the last item's index
	for start, at := 0, 0; ; {
		n := bytes.Index(state[at:], itemMark)
		if n < 0 {
			if len(pieces) == 0 {
				return nil
			}
			return append(pieces, state[start:])
		}
		mark := at + n
		at = mark + len(itemMark)
		index, _, _ := bytes.Cut(state[at:], []byte{','})
		index = index[:max(0, len(index)-1)]
		if (tens == nil || !bytes.Equal(index, tens)) && mark-start >= minPieceBytes {
			pieces = append(pieces, state[start:mark])
			start = mark
		}
		tens = index
	}
}

// stateColumn returns what the column state holds.
func (r *Instance) stateColumn() []byte {
	if r.Pieces == nil {
		return r.State
	}
	var column piecesColumn
	for _, piece := range r.Pieces {
		column.Pieces = append(column.Pieces, piece.Index)
	}
	text, _ := json.Marshal(column) // Numbers always encode.
	return text
}

// joinPieces gives the whole state to each of the instances whose column lists pieces. It must read from the same
// snapshot as they were. A state with a piece missing is left as its column has it, and so can't be decoded.
func (q *session) joinPieces(ctx context.Context, instances []Instance) error {
	for i := range instances {
		row := &instances[i]
		var column piecesColumn
		if !bytes.HasPrefix(row.State, piecesMark) || json.Unmarshal(row.State, &column) != nil {
			continue
		}
		parts, err := selectPartsInList.among(ctx, q, []string{row.ID}, piecesList)
		if err != nil {
			return err
		}
		bodies := make(map[int][]byte, len(parts))
		for _, part := range parts {
			bodies[part.Index] = part.Body
		}
		if slices.ContainsFunc(column.Pieces, func(index int) bool { return bodies[index] == nil }) {
			continue
		}
		row.State = nil
		for _, index := range column.Pieces {
			row.State = append(row.State, bodies[index]...)
			row.Pieces = append(row.Pieces, Piece{Index: index, Bytes: len(bodies[index])})
		}
	}
	return nil
}
