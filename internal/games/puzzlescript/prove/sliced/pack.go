package sliced

import (
	"math/bits"

	"playproof/internal/games/puzzlescript/world"
)

// Load puts up to LaneCount packed positions in the lanes, and returns those that
// have moves. The positions must not change before the next Load.
func (m *Machine) Load(states [][]uint64) (lanes Lanes) {
	m.states = states
	m.work += len(m.columns) * 2 * LaneCount
	for word := range m.columns {
		column := columnOf(states, word)
		if word == 0 {
			lanes, m.looping = ^Lanes(0)>>(LaneCount-len(states)), column[0]
			if m.From.Status == world.Looping {
				m.looping = ^m.looping
			}
			if !m.Game.RestartKey {
				lanes &^= m.looping
			}
		}
		old := &m.columns[word]
		var changed uint64
		for bit := range column {
			differ := column[bit] ^ old[bit]
			changed |= (differ | -differ) >> 63 << bit
		}
		*old = column
		for changed != 0 {
			at := &m.fieldAt[word*64+bits.TrailingZeros64(changed)]
			changed &= (changed - 1) &^ at.mask
			if at.field >= 0 {
				field := &m.Fields[at.field]
				m.loadField(field, old[at.shift:][:field.width])
			}
		}
	}
	return lanes
}

// columnOf gives, for each bit of one word of the positions, the lanes that have
// it. Spare lanes copy the first, so that they put no more slots in use.
func columnOf(states [][]uint64, word int) (column [LaneCount]Lanes) {
	first := states[0][word]
	var differ uint64
	for lane, state := range states {
		column[lane&63] = state[word] ^ first
		differ |= state[word] ^ first
	}
	if differ != 0 {
		transpose(&column)
	}
	for ; first != 0; first &= first - 1 {
		column[bits.TrailingZeros64(first)&63] ^= ^Lanes(0)
	}
	return column
}

// transpose mirrors a square of bits in its diagonal, by swapping ever smaller blocks.
func transpose(square *[LaneCount]uint64) {
	mask := uint64(1)<<32 - 1
	for size := 32; size > 0; size, mask = size>>1, mask^mask<<(size>>1) {
		for row := 0; row < LaneCount; row = (row + size + 1) &^ size {
			low, high := &square[row&63], &square[(row+size)&63]
			swapped := (*low>>(size&63) ^ *high) & mask
			*low ^= swapped << (size & 63)
			*high ^= swapped
		}
	}
}

func (m *Machine) loadField(field *Field, digits []Lanes) {
	for value, slot := range field.slots {
		if slot == noSlot {
			continue
		}
		lanes := ^Lanes(0)
		for i, digit := range digits {
			lanes &= digit ^ (Lanes(value>>i&1) - 1)
		}
		if lanes != m.now[slot] {
			m.reset(slot, lanes)
		}
	}
}

// store packs what a move has left in some lanes, each at its place in next, and
// takes the move back. It returns the lanes that are not as they were loaded.
func (m *Machine) store(lanes Lanes, next []uint64) (changed Lanes) {
	width := m.StateWords
	for slot := range m.moved.all {
		differ := m.now[slot] ^ m.loaded[slot]
		if differ == 0 {
			continue
		}
		c := m.codes[slot]
		if c.doomed {
			m.outcome.Doomed |= m.now[slot]
		}
		m.reset(slot, m.loaded[slot])
		differ &= lanes
		if !c.known {
			if slot >= m.staleEnd {
				m.outcome.Doubtful |= differ
			}
			continue
		}
		for fresh := differ &^ changed; fresh != 0; fresh &= fresh - 1 {
			lane := bits.TrailingZeros64(fresh)
			if next[lane*width] = m.states[lane][0]; width > 1 { // copy is slower for one word
				copy(next[lane*width:][:width], m.states[lane])
			}
		}
		changed |= differ
		word, flipped := int(c.at>>6), uint64(c.value)<<(c.at&63)
		for ; differ != 0; differ &= differ - 1 {
			next[bits.TrailingZeros64(differ)*width+word] ^= flipped
		}
	}
	m.moved.clear()
	return changed
}

// flipLooping changes whether some lanes follow a move without an end. Those of stored are in next already.
func (m *Machine) flipLooping(lanes, stored Lanes, next []uint64) {
	for lane := range eachLane(lanes) {
		if stored>>lane&1 == 0 {
			copy(next[lane*m.StateWords:], m.states[lane])
		}
		next[lane*m.StateWords] ^= endlessBit
	}
}
