package search

import "math/bits"

// Novelty remembers which atoms, and pairs of atoms, have been seen among states
// that are equally far on. It is the measure of Lipovetzky and Geffner's
// best-first width search. It keeps only hashes, as Singh and others do: a clash
// makes a state wait longer, and changes no verdict.
type Novelty struct {
	seen []uint64
	// shift leaves of a hash the number of its bit.
	shift int
	// marked counts the bits that are set.
	marked int
}

const (
	noveltyBits = 23
	// mostPairs bounds the pairs of atoms that are tried for a state.
	mostPairs = 288
)

// NewNovelty makes room for about the given number of atoms, up to a megabyte.
func NewNovelty(atoms int, charge Charge) *Novelty {
	width := min(bits.Len(uint(atoms))+6, noveltyBits)
	charge(1 << width / 8)
	return &Novelty{seen: make([]uint64, 1<<width/64), shift: 64 - width}
}

// IsNew records an atom of a state in some group, and reports whether it is the first there.
func (n *Novelty) IsNew(group, atom uint32) bool {
	before := n.marked
	n.mark(Mix(uint64(group)<<32 | uint64(atom)))
	return n.marked > before
}

// of records a state's atoms. It is 0 if one is new, 1 if a pair is, and else 2. It tries only
// the pairs with one of the first few atoms, which are fresh, since the state's parent had all the others.
func (n *Novelty) of(progress uint32, atoms []uint32, fresh int) uint32 {
	if n.marked > 64*len(n.seen)/2 { // so full that little would seem new
		clear(n.seen)
		n.marked = 0
	}
	before := n.marked
	for _, atom := range atoms {
		n.IsNew(progress, atom)
	}
	singles := n.marked
	if fresh*(len(atoms)-fresh/2) <= mostPairs {
		seed := Mix(uint64(progress) + 1)
		for i, atom := range atoms[:fresh] {
			for _, other := range atoms[i+1:] {
				n.mark((seed ^ (uint64(min(atom, other))<<32 | uint64(max(atom, other)))) * 0x9e3779b97f4a7c15)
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

func (n *Novelty) mark(hash uint64) {
	bit := hash >> (n.shift & 63)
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
