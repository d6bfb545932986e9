package search

// tally counts things by their hashes. A clash makes a state wait longer, and changes no verdict.
type tally []uint16

const (
	tallyBits   = 18
	mostTallied = 1<<16 - 1
)

func newTally(charge Charge) tally {
	charge(2 << tallyBits)
	return make(tally, 1<<tallyBits)
}

// addEach counts some atoms within a group, and returns the least of their counts.
func (t tally) addEach(group uint32, atoms []uint32) uint16 {
	least, seed := uint16(mostTallied), Mix(uint64(group)+1)
	for _, atom := range atoms {
		count := &t[(seed^uint64(atom))*0x9e3779b97f4a7c15>>(64-tallyBits)]
		if *count < mostTallied {
			*count++
		}
		least = min(least, *count)
	}
	return least
}
