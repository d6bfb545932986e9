package search

import (
	"math/bits"
	"slices"
	"sort"
	"sync/atomic"

	"playproof/internal/games/game"
)

// table is the set of states found. A state's id is its place in the order in
// which one goroutine alone would have found them, however many really did.
type table struct {
	meter   *meter
	count   uint32
	words   column[uint64]
	parents column[uint32]
	// slots is a hash table with linear probing. A slot is 0, or holds an id
	// plus one in the bits of idMask, and in the rest some bits of the state's
	// hash, which spare most comparisons of states that differ.
	slots  column[uint32]
	size   uint32
	idMask uint32
	// spread is how many slots there are to a state, just after they have grown.
	spread int64
}

func newTable(m *meter, width int) *table {
	return &table{meter: m, words: newColumn[uint64](width), parents: newColumn[uint32](1), slots: newColumn[uint32](1), spread: 3}
}

// hash gives two independent halves: one places a state, the other tags it.
func hash(state []uint64) (place, tag uint32) {
	sum := Hash(state)
	return uint32(sum >> 32), uint32(sum)
}

// Hash is a hash of one or more words. No product waits for another, so a long state is quick to hash.
func Hash(state []uint64) uint64 {
	sum, salt := state[0], uint64(0)
	for _, word := range state[1:] {
		salt += 0x9e3779b97f4a7c15
		high, low := bits.Mul64(word^salt, 0xd6e8feb86659fd93)
		sum += high ^ low
	}
	return Mix(sum)
}

// Mix scrambles a word, so that each bit of it sways all those of the result.
func Mix(word uint64) uint64 {
	word *= 0x9e3779b97f4a7c15
	word = (word ^ word>>32) * 0xd6e8feb86659fd93
	return word ^ word>>32
}

func (t *table) home(place uint32) uint32 { return uint32(uint64(place) * uint64(t.size) >> 32) }

func (t *table) after(slot uint32) uint32 {
	if slot+1 == t.size {
		return 0
	}
	return slot + 1
}

func (t *table) entry(tag, id uint32) uint32 { return tag&^t.idMask | (id + 1) }
func (t *table) idOf(entry uint32) uint32    { return entry&t.idMask - 1 }

// add puts a batch's new states in the table, and reports whether the budget
// allowed it. Each successor claims a slot under a provisional id that follows
// the batch's order, and of equal states the least id keeps it. So the outcome
// does not depend on which goroutine came first.
func (t *table) add(batch []*Successors) bool {
	claims := int64(t.count)
	for _, run := range batch {
		run.firstClaim = uint32(claims)
		claims += int64(len(run.steps))
	}
	if !t.makeRoom(claims) {
		return false
	}
	if t.meter.budget.Jobs == 1 || len(batch) == 1 {
		for _, run := range batch {
			t.insert(run)
		}
		return true
	}
	if !t.meter.share(len(batch), func(_, i int) { t.claim(batch[i]) }) {
		return false
	}
	for _, run := range batch {
		for _, id := range run.displaced {
			loser := batch[sort.Search(len(batch), func(i int) bool { return batch[i].firstClaim > id })-1]
			loser.fresh[id-loser.firstClaim] = false
			loser.newCount--
		}
	}
	count := t.count
	for _, run := range batch {
		run.firstID = count
		count += run.newCount
	}
	if !t.meter.share(len(batch), func(_, i int) { t.settle(batch[i]) }) {
		return false
	}
	t.count = count
	return true
}

// addAlone is add for a batch of one run, with nothing to allocate.
func (t *table) addAlone(run *Successors) bool {
	if !t.makeRoom(int64(t.count) + int64(len(run.steps))) {
		return false
	}
	t.insert(run)
	return true
}

// insert adds a run's new states where no other goroutine is adding, so that they can take their lasting ids at once.
func (t *table) insert(run *Successors) {
	t.findHomes(run)
	for i, step := range run.steps {
		if i%lookAhead == 0 {
			t.fetch(run.slots[i:])
		}
		state := run.state(i, int(t.words.width))
		run.slots[i] = t.slotFrom(run.slots[i], run.tags[i], state)
		slot := t.slots.at(run.slots[i])
		if run.fresh[i] = *slot == 0; run.fresh[i] {
			t.fill(slot, run.tags[i], state, step.from)
		}
	}
}

// fill gives a new state the next id, and an empty slot.
func (t *table) fill(slot *uint32, tag uint32, state []uint64, parent uint32) {
	t.store(t.count, state)
	*slot, *t.parents.at(t.count) = t.entry(tag, t.count), parent
	t.count++
}

// slotOf finds a state's slot, or the empty one that it would take, in a table to which
// no other goroutine is adding.
func (t *table) slotOf(state []uint64) (slot *uint32, tag uint32) {
	place, tag := hash(state)
	return t.slots.at(t.slotFrom(t.home(place), tag, state)), tag
}

func (t *table) slotFrom(at, tag uint32, state []uint64) uint32 {
	for ; ; at = t.after(at) {
		if held := *t.slots.at(at); held == 0 || held^tag <= t.idMask && slices.Equal(t.words.row(t.idOf(held)), state) {
			return at
		}
	}
}

// lookAhead is how many slots are fetched from memory at a time.
const lookAhead = 64

// fetch reads slots that will soon be wanted. No read depends on another, so
// the processor waits for them all at once instead of for each in turn.
func (t *table) fetch(slots []uint32) {
	for _, slot := range slots[:min(len(slots), lookAhead)] {
		atomic.LoadUint32(t.slots.at(slot))
	}
}

// findHomes gives each successor its tag, and the first slot in which it might be.
func (t *table) findHomes(run *Successors) {
	n, width := len(run.steps), int(t.words.width)
	run.slots, run.tags, run.fresh = resized(run.slots, n), resized(run.tags, n), resized(run.fresh, n)
	for i := range n {
		place, tag := hash(run.state(i, width))
		run.slots[i], run.tags[i] = t.home(place), tag
	}
}

// claim finds each successor's slot, and marks as fresh those that took one.
func (t *table) claim(run *Successors) {
	t.findHomes(run)
	run.displaced, run.newCount = run.displaced[:0], 0
	width := int(t.words.width)
	for i := range run.steps {
		if i%lookAhead == 0 {
			t.fetch(run.slots[i:])
		}
		run.fresh[i] = t.probe(run, i, run.state(i, width))
		if run.fresh[i] {
			run.newCount++
		}
	}
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

// probe moves a successor on to the slot of its state, and reports whether it
// took that slot, either empty or from a later successor.
func (t *table) probe(run *Successors, i int, state []uint64) bool {
	id := run.firstClaim + uint32(i)
	mine := t.entry(run.tags[i], id)
	written := false
	for {
		slot := t.slots.at(run.slots[i])
		held := atomic.LoadUint32(slot)
		if held != 0 {
			if held^mine > t.idMask || !slices.Equal(t.words.row(t.idOf(held)), state) {
				run.slots[i] = t.after(run.slots[i])
				continue
			}
			if held < mine {
				return false
			}
		}
		if !written {
			t.store(id, state)
			written = true
		}
		if atomic.CompareAndSwapUint32(slot, held, mine) {
			if held != 0 {
				run.displaced = append(run.displaced, t.idOf(held))
			}
			return true
		}
	}
}

func (t *table) store(id uint32, state []uint64) {
	row := t.words.row(id)
	if row[0] = state[0]; len(state) > 1 { // copy is slower for one word
		copy(row, state)
	}
}

// settle gives the fresh successors their lasting ids.
func (t *table) settle(run *Successors) {
	id, width := run.firstID, int(t.words.width)
	for i, fresh := range run.fresh {
		if fresh {
			t.store(id, run.state(i, width))
			*t.parents.at(id) = run.steps[i].from
			*t.slots.at(run.slots[i]) = t.entry(run.tags[i], id)
			id++
		}
	}
}

// findIDs replaces the slot of each settled successor by the id of its state.
func (t *table) findIDs(run *Successors) {
	for i, slot := range run.slots {
		run.slots[i] = t.idOf(*t.slots.at(slot))
	}
}

// makeRoom prepares for the given states, with at most 3 slots in 4 filled.
func (t *table) makeRoom(states int64) bool {
	if !t.words.reserve(t.meter, states) || !t.parents.reserve(t.meter, states) {
		return false
	}
	if states*4 <= int64(t.size)*3 {
		return true
	}
	// Near the end of the budget, leave the rest of it to the states themselves.
	stateBytes := int64(t.words.width)*8 + 4
	affordable := (t.meter.spare() + int64(t.size)*4 + states*stateBytes) * 4 / (stateBytes*3 + 16)
	size := min(max(states*t.spread, 64), affordable, mostRows-1)
	if states*11 > size*8 {
		t.meter.halt(game.OutOfMemory)
		return false
	}
	return t.slots.reserve(t.meter, size) && t.rehash(uint32(size))
}

// rehash fills the slots afresh from the states, so that growing needs no
// second table.
func (t *table) rehash(size uint32) bool {
	t.size, t.idMask = size, 1<<bits.Len32(size)-1
	// Writing even the new pages first spares the system mapping each twice.
	return t.clearSlots() && t.meter.shareRange(t.count, t.index)
}

func (t *table) clearSlots() bool {
	return t.meter.share(len(t.slots.pages), func(_, page int) { clear(t.slots.pages[page]) })
}

func (t *table) index(from, end uint32) {
	var slots, entries [lookAhead]uint32
	for ; from < end; from += lookAhead {
		n := min(end-from, lookAhead)
		for i := range n {
			place, tag := hash(t.words.row(from + i))
			slots[i], entries[i] = t.home(place), t.entry(tag, from+i)
		}
		t.fetch(slots[:n])
		for i, slot := range slots[:n] {
			for !atomic.CompareAndSwapUint32(t.slots.at(slot), 0, entries[i]) {
				slot = t.after(slot)
			}
		}
	}
}
