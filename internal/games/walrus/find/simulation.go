package find

import (
	"bytes"

	"playproof/internal/games/walrus/prove"
	"playproof/internal/games/walrus/world"
)

// runner is the walrus unpacked. Its stack begins where its buffer does.
type runner struct {
	world.Pose
	matched int
	stack   []byte
}

func (r *runner) copyFrom(other *runner) {
	r.Pose, r.matched, r.stack = other.Pose, other.matched, append(r.stack[:0], other.stack...)
}

func (r *runner) equals(other *runner) bool {
	return r.Pose == other.Pose && r.matched == other.matched && bytes.Equal(r.stack, other.stack)
}

// memory is a hash of the stack and the display.
func (r *runner) memory() uint64 {
	sum := uint64(r.matched + 1)
	for _, value := range r.stack {
		sum = blend(sum, int(value))
	}
	return sum
}

// blend adds a number to a hash. These hashes only steer a search for any win.
func blend(sum uint64, number int) uint64 {
	sum = (sum ^ uint64(number)) * 0x9e3779b97f4a7c15
	return sum ^ sum>>29
}

// simulation is a position unpacked, on which many turns can be played quickly.
type simulation struct {
	*prove.Model
	// board has the character on each cell, fixed or loose.
	board  []byte
	blocks []world.Block
	girlAt int
	walrus runner
	// kept is an earlier walrus, by which a loop is seen.
	kept           runner
	keptAt, stride int
	// turns counts those played, and over says that the last one won, or overfilled
	// the packing's stack.
	turns     int
	won, over bool
	// record, unless nil, is told each move.
	record func(world.Move)
	output []byte
}

func newSimulation(m *prove.Model) *simulation {
	s := &simulation{Model: m, board: bytes.Clone(m.Reachability.Fixed), blocks: make([]world.Block, len(m.Slots)), output: make([]byte, 0, world.LongestOutput)}
	s.walrus.stack = make([]byte, 0, len(m.StackFields)+2)
	m.UnpackBlocks(m.Pack(m.From), s.blocks)
	return s
}

// load sets the simulation to a state.
func (s *simulation) load(state []uint64) {
	s.clearBoard()
	s.UnpackBlocks(state, s.blocks)
	for _, b := range s.blocks {
		s.board[b.Cell] = b.Char
	}
	s.girlAt, s.turns, s.won, s.over = s.Girl.Get(state), 0, false, false
	s.walrus = runner{prove.PoseAt(s.Pose.Get(state)), s.Matched.Get(state), s.Stack(state, s.walrus.stack[:0])}
}

func (s *simulation) clearBoard() {
	for _, b := range s.blocks {
		s.board[b.Cell] = world.NoBlock
	}
}

// save writes the girl and the walrus into a state.
func (s *simulation) save(state []uint64) {
	s.Girl.Set(state, s.girlAt)
	s.Pose.Set(state, prove.PoseIndex(s.walrus.Pose))
	s.Matched.Set(state, s.walrus.matched)
	s.SetStack(state, s.walrus.stack)
}

// play plays a move that is not blocked, unless play is over. It leaves blocks to the caller.
func (s *simulation) play(m world.Move) {
	if s.over {
		return
	}
	if s.record != nil {
		s.record(m)
	}
	if m != world.Wait {
		s.girlAt = int(s.Reachability.Beside[s.girlAt][m.Direction()])
		if char := s.board[s.girlAt]; char != world.NoBlock {
			s.board[s.girlAt], s.board[s.Reachability.Beside[s.girlAt][m.Direction()]] = world.NoBlock, char
		}
	}
	s.execute(s.board[s.walrus.Cell])
	s.won = s.atOpenExit() && s.board[s.walrus.Cell] == world.NoBlock
	s.over = s.over || s.won
}

// execute is the walrus's part of a turn. It reports whether the walrus moved on.
func (s *simulation) execute(char byte) bool {
	w, distance := &s.walrus, 1
	s.turns++
	if char != world.NoBlock || w.Quoting {
		m := world.Machine{Pose: w.Pose, Stack: w.stack, Display: s.output}
		distance, _ = s.Level.Act(&m, char)
		w.Pose, w.matched, w.stack = m.Pose, s.Wanted.After(w.matched, m.Display), append(w.stack[:0], s.Domain.Simplify(m.Stack)...)
		s.over = len(w.stack) > len(s.StackFields)
	}
	w.Cell = s.Reachability.Travel(w.Cell, w.Facing, distance)
	return distance > 0
}

func (s *simulation) atOpenExit() bool {
	return s.Level.Exit[s.walrus.Cell] && s.walrus.matched == len(s.Wanted.Text) && s.Level.AcceptsStack(s.walrus.stack)
}

// lap is the most turns that take the walrus across the map.
func (s *simulation) lap() int { return max(s.Level.Width, s.Level.Height) }

// longestWait is the most turns for which the walrus is left to itself.
func (s *simulation) longestWait() int { return 12 * s.lap() }

// waitOut waits until play is over, the walrus repeats itself or longestWait runs out.
// It calls each before every turn.
func (s *simulation) waitOut(each func()) {
	s.watch()
	for end := s.turns + s.longestWait(); !s.over && s.turns < end; {
		each()
		s.play(world.Wait)
		if s.repeats() {
			return
		}
	}
}

// watch starts to look for a loop, by Brent's method from a first stride of one lap.
func (s *simulation) watch() {
	s.kept.copyFrom(&s.walrus)
	s.keptAt, s.stride = s.turns, s.lap()
}

// repeats must be asked after each turn.
func (s *simulation) repeats() bool {
	if s.walrus.equals(&s.kept) {
		return true
	}
	if s.turns-s.keptAt == s.stride {
		s.kept.copyFrom(&s.walrus)
		s.keptAt, s.stride = s.turns, 2*s.stride
	}
	return false
}

// node is the walrus's place in the distance table.
func (s *simulation) node() int {
	return s.Distances.AbstractOf(s.walrus.Pose, s.walrus.stack, s.walrus.matched)*s.Distances.Cells + s.walrus.Cell
}

// hopeless reports whether the distance table sees no win.
func (s *simulation) hopeless() bool { return s.Distances.Turns[s.node()] == prove.Never }
