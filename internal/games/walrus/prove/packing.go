package prove

import (
	"slices"

	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/search"
)

// Packing says where each part of a position lies in a packed state.
type Packing struct {
	Reachability *reachability
	Domain       *domain
	Layout       search.Layout

	Girl, Pose, Matched, length search.Field
	// StackFields hold its values, oldest first, and 0 beyond its length. They may be
	// fewer than the stack holds, since most of a large one is never used.
	StackFields []search.Field
	Slots       []slot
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

// PoseIndex numbers a pose.
func PoseIndex(p world.Pose) int {
	index := p.Cell*poses + int(p.Facing)
	if p.Quoting {
		index += poses / 2
	}
	return index
}

// PoseAt is the pose that has an index.
func PoseAt(index int) world.Pose {
	return world.Pose{Cell: int(uint(index) / poses), Facing: world.Direction(index) % world.Directions, Quoting: uint(index)%poses >= poses/2}
}

// NewPacking makes room for the given number of values of the stack.
func NewPacking(y *reachability, domain *domain, room int) *Packing {
	k, cells := &Packing{Reachability: y, Domain: domain}, len(y.Fixed)
	room = min(room, y.level.StackSize)
	if domain.ignoresStack {
		room = 0
	}
	k.Girl, k.Pose = k.Layout.Add(cells+1), k.Layout.Add(cells*poses)
	k.Matched, k.length = k.Layout.Add(len(y.level.WinDisplay)+1), k.Layout.Add(room+1)
	for _, b := range y.loose {
		if k.firstSlot(b.Char) < 0 {
			k.addSlots(domain.kind(b.Char))
		}
	}
	for range room {
		k.StackFields = append(k.StackFields, k.Layout.Add(256))
	}
	k.lost = k.Layout.NewState()
	k.Girl.Set(k.lost, cells)
	return k
}

func (k *Packing) isLost(state []uint64) bool { return k.Girl.Get(state) == len(k.Reachability.Fixed) }

func (k *Packing) firstSlot(char byte) int {
	return slices.IndexFunc(k.Slots, func(s slot) bool { return s.char == k.Domain.kind(char) })
}

func (k *Packing) addSlots(char byte) {
	var starts []int
	for _, b := range k.Reachability.loose {
		if k.Domain.kind(b.Char) == char {
			starts = append(starts, b.Cell)
		}
	}
	s := slot{char: char, first: len(k.Slots), end: len(k.Slots) + len(starts), codes: make([]uint16, len(k.Reachability.Fixed))}
	for cell, pushes := range k.Reachability.PushesFrom(starts...) {
		if pushes != Never {
			s.cells, s.codes[cell] = append(s.cells, cell), uint16(len(s.cells))
		}
	}
	for range starts {
		s.Field = k.Layout.Add(len(s.cells))
		k.Slots = append(k.Slots, s)
	}
}

// Pack packs a position that play can reach from the reachability's own.
func (k *Packing) Pack(p *world.Position) []uint64 {
	state := k.Layout.NewState()
	k.Girl.Set(state, p.Girl)
	k.Pose.Set(state, PoseIndex(p.Walrus.Pose))
	k.Matched.Set(state, newMatcher(p.Level.WinDisplay).After(0, p.Walrus.Display))
	k.SetStack(state, k.Domain.Simplify(slices.Clone(p.Walrus.Stack)))
	next := make([]int, len(k.Slots))
	for _, b := range slices.SortedFunc(slices.Values(p.Blocks), world.ByCell) {
		if k.Reachability.Fixed[b.Cell] == world.NoBlock {
			first := k.firstSlot(b.Char)
			s := k.Slots[first+next[first]]
			s.Set(state, int(s.codes[b.Cell]))
			next[first]++
		}
	}
	return state
}

// UnpackBlocks lists a state's loose blocks by slot.
func (k *Packing) UnpackBlocks(state []uint64, blocks []world.Block) {
	for i := range k.Slots {
		s := &k.Slots[i]
		blocks[i] = world.Block{Cell: s.cells[s.Get(state)], Char: s.char}
	}
}

// Stack appends a state's stack to a buffer.
func (k *Packing) Stack(state []uint64, buffer []byte) []byte {
	for _, value := range k.StackFields[:k.length.Get(state)] {
		buffer = append(buffer, byte(value.Get(state)))
	}
	return buffer
}

// SetStack writes the stack into a state.
func (k *Packing) SetStack(state []uint64, stack []byte) {
	for i := len(stack); i < k.length.Get(state); i++ {
		k.StackFields[i].Set(state, 0)
	}
	for i, value := range stack {
		k.StackFields[i].Set(state, int(value))
	}
	k.length.Set(state, len(stack))
}

// MoveBlock puts a slot's block on a cell, and restores the order of its kind.
func (k *Packing) MoveBlock(state []uint64, i, cell int) {
	s := &k.Slots[i]
	code := int(s.codes[cell])
	for ; i > s.first && k.Slots[i-1].Get(state) > code; i-- {
		k.Slots[i].Set(state, k.Slots[i-1].Get(state))
	}
	for ; i+1 < s.end && k.Slots[i+1].Get(state) < code; i++ {
		k.Slots[i].Set(state, k.Slots[i+1].Get(state))
	}
	k.Slots[i].Set(state, code)
}
