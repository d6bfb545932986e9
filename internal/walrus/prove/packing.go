package prove

import (
	"slices"

	"playproof/internal/search"
	"playproof/internal/walrus/world"
)

// packing says where each part of a position lies in a packed state.
type packing struct {
	reachability *reachability
	domain       *domain
	layout       search.Layout

	girl, pose, matched, length search.Field
	// stackFields hold its values, oldest first, and 0 beyond its length. They may be
	// fewer than the stack holds, since most of a large one is never used.
	stackFields []search.Field
	slots       []slot
	// lost stands for every state from which no win is left.
	lost []uint64
}

// slot holds a loose block. Blocks of one kind are interchangeable, so
// they share a range of slots and lie there in order of cell.
type slot struct {
	search.Field
	char       byte
	first, end int
	// cells are those that the blocks can reach, in order, and the field holds
	// an index of them. codes gives that index by cell.
	cells []int
	codes []uint16
}

// poses is how many a cell has: four directions, in string mode or not.
const poses = 8

func indexOf(p world.Pose) int {
	index := p.Cell*poses + int(p.Facing)
	if p.Quoting {
		index += poses / 2
	}
	return index
}

func poseAt(index int) world.Pose {
	return world.Pose{Cell: int(uint(index) / poses), Facing: world.Direction(index) % world.Directions, Quoting: uint(index)%poses >= poses/2}
}

// newPacking makes room for so many values of the stack.
func newPacking(y *reachability, domain *domain, room int) *packing {
	k, cells := &packing{reachability: y, domain: domain}, len(y.fixed)
	room = min(room, y.level.StackSize)
	if domain.ignoresStack {
		room = 0
	}
	k.girl, k.pose = k.layout.Add(cells+1), k.layout.Add(cells*poses)
	k.matched, k.length = k.layout.Add(len(y.level.WinDisplay)+1), k.layout.Add(room+1)
	for _, b := range y.loose {
		if k.firstSlot(b.Char) < 0 {
			k.addSlots(domain.kind(b.Char))
		}
	}
	for range room {
		k.stackFields = append(k.stackFields, k.layout.Add(256))
	}
	k.lost = k.layout.NewState()
	k.girl.Set(k.lost, cells)
	return k
}

func (k *packing) isLost(state []uint64) bool { return k.girl.Get(state) == len(k.reachability.fixed) }

func (k *packing) firstSlot(char byte) int {
	return slices.IndexFunc(k.slots, func(s slot) bool { return s.char == k.domain.kind(char) })
}

func (k *packing) addSlots(char byte) {
	var starts []int
	for _, b := range k.reachability.loose {
		if k.domain.kind(b.Char) == char {
			starts = append(starts, b.Cell)
		}
	}
	s := slot{char: char, first: len(k.slots), end: len(k.slots) + len(starts), codes: make([]uint16, len(k.reachability.fixed))}
	for cell, pushes := range k.reachability.pushesFrom(starts...) {
		if pushes != never {
			s.cells, s.codes[cell] = append(s.cells, cell), uint16(len(s.cells))
		}
	}
	for range starts {
		s.Field = k.layout.Add(len(s.cells))
		k.slots = append(k.slots, s)
	}
}

// pack packs a position that play can reach from the reachability's own.
func (k *packing) pack(p *world.Position) []uint64 {
	state := k.layout.NewState()
	k.girl.Set(state, p.Girl)
	k.pose.Set(state, indexOf(p.Walrus.Pose))
	k.matched.Set(state, newMatcher(p.Level.WinDisplay).after(0, p.Walrus.Display))
	k.setStack(state, k.domain.simplify(slices.Clone(p.Walrus.Stack)))
	next := make([]int, len(k.slots))
	for _, b := range slices.SortedFunc(slices.Values(p.Blocks), world.ByCell) {
		if k.reachability.fixed[b.Cell] == world.NoBlock {
			first := k.firstSlot(b.Char)
			s := k.slots[first+next[first]]
			s.Set(state, int(s.codes[b.Cell]))
			next[first]++
		}
	}
	return state
}

// unpackBlocks lists a state's loose blocks by slot.
func (k *packing) unpackBlocks(state []uint64, blocks []world.Block) {
	for i := range k.slots {
		s := &k.slots[i]
		blocks[i] = world.Block{Cell: s.cells[s.Get(state)], Char: s.char}
	}
}

// stack appends a state's stack to a buffer.
func (k *packing) stack(state []uint64, buffer []byte) []byte {
	for _, value := range k.stackFields[:k.length.Get(state)] {
		buffer = append(buffer, byte(value.Get(state)))
	}
	return buffer
}

func (k *packing) setStack(state []uint64, stack []byte) {
	for i := len(stack); i < k.length.Get(state); i++ {
		k.stackFields[i].Set(state, 0)
	}
	for i, value := range stack {
		k.stackFields[i].Set(state, int(value))
	}
	k.length.Set(state, len(stack))
}

// moveBlock puts a slot's block on a cell, and restores the order of its kind.
func (k *packing) moveBlock(state []uint64, i, cell int) {
	s := &k.slots[i]
	code := int(s.codes[cell])
	for ; i > s.first && k.slots[i-1].Get(state) > code; i-- {
		k.slots[i].Set(state, k.slots[i-1].Get(state))
	}
	for ; i+1 < s.end && k.slots[i+1].Get(state) < code; i++ {
		k.slots[i].Set(state, k.slots[i+1].Get(state))
	}
	k.slots[i].Set(state, code)
}
