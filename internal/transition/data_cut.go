package transition

import (
	"bytes"
	"unicode/utf8"
)

// A field's new text is cut where its old pieces turn up in it, and what lies between those becomes new pieces. So a
// change writes only around what it has changed, however far that has moved the rest. Any cut would be correct, since
// the pieces are only put end to end again.

const (
	pieceBytes = 2 << 10
	// minPieceBytes is the least that any piece but the last has. It keeps a field within its slot.
	minPieceBytes = pieceBytes * 5 / 8
	// searchBytes is how far from its expected place a piece is searched for. It bounds the work on text that is all new.
	searchBytes = 2 * pieceBytes
)

// piecesAfter returns the pieces in which to store text in place of was, which is zero for a new field. Text that has
// no piece in common with it stays whole, since more rows would save nothing.
func piecesAfter(was largeField, text []byte) []piece {
	old := was.pieces()
	if len(old) == 1 {
		old = appendCut(nil, old[0].text, 0)
	}
	remaining := 0 // the bytes of the old pieces, from the one in hand
	for _, p := range old {
		remaining += len(p.text)
	}
	pieces := make([]piece, 0, len(old)+1)
	done := 0     // the bytes of text that are in pieces
	expected := 0 // where the piece in hand is if those since the last that was found have kept their sizes
	for _, p := range old {
		start, found := findPiece(text[done:], p.text, expected-done, len(text)-remaining-done)
		remaining -= len(p.text)
		expected += len(p.text)
		if !found {
			continue
		}
		start += done
		pieces = appendCut(pieces, text[done:start], minPieceBytes)
		done = start + len(p.text)
		expected = done
		pieces = append(pieces, piece{p.number, text[start:done]})
	}
	if done == 0 {
		return []piece{{text: text}}
	}
	pieces = appendCut(pieces, text[done:], 0)
	renumber(pieces)
	return pieces
}

// findPiece returns a place where text has a piece, and where keeping it would make no piece too short. It looks at
// the places that the piece would have if nothing had moved it from the start, or from the end, and then near the former.
func findPiece(text, piece []byte, fromStart, fromEnd int) (start int, found bool) {
	if len(piece) < minPieceBytes {
		// It was the last. After a change just before it, keeping it would only part the closing brackets from their list.
		return 0, bytes.Equal(text, piece)
	}
	for _, start := range [...]int{fromStart, fromEnd} {
		if canKeep(text, piece, start) {
			return start, true
		}
	}
	low := max(fromStart-searchBytes, minPieceBytes)
	high := min(fromStart+len(piece)+searchBytes, len(text))
	if low >= high {
		return 0, false
	}
	offset := bytes.Index(text[low:high], piece)
	return low + offset, offset >= 0
}

// canKeep reports whether text has the piece at start, and either nothing before it or enough for another piece.
func canKeep(text, piece []byte, start int) bool {
	return (start == 0 || start >= minPieceBytes) && start < len(text) && bytes.HasPrefix(text[start:], piece)
}

// appendCut appends text as new pieces. It cuts after every pieceBytes, or before the character that lies across that
// place, for as long as more than minLast bytes remain.
func appendCut(pieces []piece, text []byte, minLast int) []piece {
	for len(text) > pieceBytes+minLast {
		end := pieceBytes
		for end > pieceBytes-utf8.UTFMax && !utf8.RuneStart(text[end]) {
			end--
		}
		pieces = append(pieces, piece{unnumbered, text[:end]})
		text = text[end:]
	}
	if len(text) == 0 {
		return pieces
	}
	return append(pieces, piece{unnumbered, text})
}
