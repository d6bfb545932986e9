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
	// hashes is scratch space.
	hashes []uint64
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
	added := setBit(n.seen, hashAtom(group, atom)>>(n.shift&63))
	n.marked += added
	return added > 0
}

// hashAtom is odd, so that no product of two loses bits.
func hashAtom(group, atom uint32) uint64 { return Mix(uint64(group+1)<<32|uint64(atom)) | 1 }

// of records a state's atoms. It is 0 if one is new, 1 if a pair is, and else 2. It tries only
// the pairs with one of the first few atoms, which are fresh, since the state's parent had all the others.
func (n *Novelty) of(c *candidate) uint32 {
	if n.marked > 64*len(n.seen)/2 { // so full that little would seem new
		clear(n.seen)
		n.marked = 0
	}
	before, fresh, unrecorded := n.marked, len(c.Atoms)-c.Inherited, c.Atoms
	if c.group == c.parent.group {
		unrecorded = c.Atoms[:fresh]
	}
	for _, atom := range unrecorded {
		n.IsNew(c.group, atom)
	}
	singles := n.marked
	if fresh*(len(c.Atoms)-fresh/2) <= mostPairs {
		n.markPairs(c.group, c.Atoms, fresh)
	}
	switch {
	case singles > before:
		return 0
	case n.marked > singles:
		return 1
	}
	return 2
}

// markPairs takes the product of two atoms' hashes for that of their pair.
func (n *Novelty) markPairs(group uint32, atoms []uint32, fresh int) {
	n.hashes = n.hashes[:0]
	for _, atom := range atoms {
		n.hashes = append(n.hashes, hashAtom(group, atom))
	}
	seen, shift, marked := n.seen, n.shift&63, n.marked
	for i, hash := range n.hashes[:fresh] {
		for _, other := range n.hashes[i+1:] {
			marked += setBit(seen, hash*other>>shift)
		}
	}
	n.marked = marked
}

// setBit is 1 if the bit was not set before.
func setBit(words []uint64, bit uint64) int {
	word := words[bit/64]
	words[bit/64] = word | 1<<(bit%64)
	return int(^word >> (bit % 64) & 1)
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
