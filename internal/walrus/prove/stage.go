package prove

import (
	"bytes"

	"playproof/internal/walrus/world"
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

// stage is a position unpacked, on which many turns can be played quickly.
type stage struct {
	*model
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

func newStage(m *model) *stage {
	s := &stage{model: m, board: bytes.Clone(m.reachability.fixed), blocks: make([]world.Block, len(m.slots)), output: make([]byte, 0, world.LongestOutput)}
	s.walrus.stack = make([]byte, 0, len(m.stackFields)+2)
	m.unpackBlocks(m.pack(m.from), s.blocks)
	return s
}

// load sets the stage to a state.
func (s *stage) load(state []uint64) {
	s.clearBoard()
	s.unpackBlocks(state, s.blocks)
	for _, b := range s.blocks {
		s.board[b.Cell] = b.Char
	}
	s.girlAt, s.turns, s.won, s.over = s.girl.Get(state), 0, false, false
	s.walrus = runner{poseAt(s.pose.Get(state)), s.matched.Get(state), s.stack(state, s.walrus.stack[:0])}
}

func (s *stage) clearBoard() {
	for _, b := range s.blocks {
		s.board[b.Cell] = world.NoBlock
	}
}

// save writes the girl and the walrus into a state.
func (s *stage) save(state []uint64) {
	s.girl.Set(state, s.girlAt)
	s.pose.Set(state, indexOf(s.walrus.Pose))
	s.matched.Set(state, s.walrus.matched)
	s.setStack(state, s.walrus.stack)
}

// play plays a move that is not blocked, unless play is over. It leaves blocks to the caller.
func (s *stage) play(m world.Move) {
	if s.over {
		return
	}
	if s.record != nil {
		s.record(m)
	}
	if m != world.Wait {
		s.girlAt = int(s.reachability.beside[s.girlAt][m.Direction()])
		if char := s.board[s.girlAt]; char != world.NoBlock {
			s.board[s.girlAt], s.board[s.reachability.beside[s.girlAt][m.Direction()]] = world.NoBlock, char
		}
	}
	s.execute(s.board[s.walrus.Cell])
	s.won = s.atOpenExit() && s.board[s.walrus.Cell] == world.NoBlock
	s.over = s.over || s.won
}

// execute is the walrus's part of a turn. It reports whether the walrus moved on.
func (s *stage) execute(char byte) bool {
	w, distance := &s.walrus, 1
	s.turns++
	if char != world.NoBlock || w.Quoting {
		m := world.Machine{Pose: w.Pose, Stack: w.stack, Display: s.output}
		distance, _ = s.level.Act(&m, char)
		w.Pose, w.matched, w.stack = m.Pose, s.wanted.after(w.matched, m.Display), append(w.stack[:0], s.domain.simplify(m.Stack)...)
		s.over = len(w.stack) > len(s.stackFields)
	}
	w.Cell = s.reachability.travel(w.Cell, w.Facing, distance)
	return distance > 0
}

func (s *stage) atOpenExit() bool {
	return s.level.Exit[s.walrus.Cell] && s.walrus.matched == len(s.wanted.text) && s.level.AcceptsStack(s.walrus.stack)
}

// lap is the most turns that take the walrus across the map.
func (s *stage) lap() int { return max(s.level.Width, s.level.Height) }

// patience is the most turns for which the walrus is left to itself.
func (s *stage) patience() int { return 12 * s.lap() }

// waitOut waits until play is over, the walrus repeats itself or patience runs out.
// It calls each before every turn.
func (s *stage) waitOut(each func()) {
	s.watch()
	for end := s.turns + s.patience(); !s.over && s.turns < end; {
		each()
		s.play(world.Wait)
		if s.repeats() {
			return
		}
	}
}

// watch starts to look for a loop, by Brent's method from a first stride of one lap.
func (s *stage) watch() {
	s.kept.copyFrom(&s.walrus)
	s.keptAt, s.stride = s.turns, s.lap()
}

// repeats must be asked after each turn.
func (s *stage) repeats() bool {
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
func (s *stage) node() int {
	return s.distances.abstractOf(s.walrus.Pose, s.walrus.stack, s.walrus.matched)*s.distances.cells + s.walrus.Cell
}

// hopeless reports whether the distance table sees no win.
func (s *stage) hopeless() bool { return s.distances.turns[s.node()] == never }
