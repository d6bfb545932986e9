package search

import "math/bits"

// Field is some bits of a packed state, all in one word.
type Field struct {
	word  int
	shift uint8
	mask  uint64
}

// Get reads the field of a state.
func (f Field) Get(state []uint64) int { return int(state[f.word] >> (f.shift & 63) & f.mask) }

// Set writes the field of a state.
func (f Field) Set(state []uint64, value int) {
	state[f.word] = state[f.word]&^(f.mask<<(f.shift&63)) | uint64(value)<<(f.shift&63)
}

// Layout packs fields into words, each in as few bits as it needs. The zero
// Layout is empty.
type Layout struct {
	// word is the one being filled, and used counts its bits.
	word, used int
}

// Add finds room for the numbers below count.
func (l *Layout) Add(count int) Field {
	width := bits.Len(uint(count - 1))
	if l.used+width > 64 {
		l.word, l.used = l.word+1, 0
	}
	field := Field{l.word, uint8(l.used), 1<<width - 1}
	l.used += width
	return field
}

// NewState returns a state with every field 0.
func (l *Layout) NewState() []uint64 { return make([]uint64, l.word+1) }
