package search

import "math/bits"

// novelty remembers which atoms, and pairs of atoms, have been seen among states
// that are equally far on. It is the measure of Lipovetzky and Geffner's
// best-first width search. It keeps only hashes, as Singh and others do: a clash
// makes a state wait longer, and changes no verdict.
type novelty struct {
	seen []uint64
	// marked counts the bits that are set.
	marked int
}

const (
	noveltyBits = 23
	// mostPaired is the most atoms that a state may have for its pairs to be tried.
	mostPaired = 24
)

func (n *novelty) init(m *meter) bool {
	if !m.take(1 << noveltyBits / 8) {
		return false
	}
	n.seen = make([]uint64, 1<<noveltyBits/64)
	return true
}

// of records a state's atoms. It is 0 if one is new, 1 if a pair is, and else 2.
func (n *novelty) of(progress uint32, atoms []uint32) uint32 {
	if n.marked > 1<<noveltyBits/2 { // so full that little would seem new
		clear(n.seen)
		n.marked = 0
	}
	before := n.marked
	for _, atom := range atoms {
		n.mark(mix(uint64(progress)<<32 | uint64(atom)))
	}
	singles := n.marked
	if len(atoms) <= mostPaired {
		for i, atom := range atoms {
			first := mix(uint64(progress)<<32 | uint64(atom))
			for _, other := range atoms[:i] {
				n.mark((first ^ uint64(other)) * 0x9e3779b97f4a7c15)
			}
		}
	}
	switch {
	case singles > before:
		return 0
	case n.marked > singles:
		return 1
	}
	return 2
}

func (n *novelty) mark(hash uint64) {
	bit := hash >> (64 - noveltyBits)
	word := &n.seen[bit/64]
	n.marked += int(^*word >> (bit % 64) & 1)
	*word |= 1 << (bit % 64)
}

// appendNewBits makes an atom of each bit that is set in a state, but not in its parent.
func appendNewBits(atoms []uint32, state, parent []uint64) []uint32 {
	for i, word := range state {
		for word &^= parent[i]; word != 0; word &= word - 1 {
			atoms = append(atoms, uint32(i*64+bits.TrailingZeros64(word)))
		}
	}
	return atoms
}
