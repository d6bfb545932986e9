package sliced

import (
	"math/bits"
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Machine plays a Program. It belongs to one goroutine, and allocates nothing
// once its lists have grown to what the level needs.
type Machine struct {
	*Program
	// now has every slot. The lasting ones are also kept as they were when the
	// turn began, and when the positions were loaded.
	now, beforeTurn, loaded []Lanes
	// inUse has a bit for each slot with any lane set, and population counts those
	// of each plane, at the number of the plane's first word in inUse.
	inUse      []uint64
	population []int32
	firstWord  []int32
	// lacked has, for each rule, the place in population of a plane that it needs and once lacked, as it
	// mostly will again. Until then it has the last place, which is of no plane and never 0.
	lacked []int32
	// touched has the slots written in this turn, and moved those changed in this move.
	touched, moved slotSet

	// states are the positions that were loaded, and columns their bits, turned on their side.
	states  [][]uint64
	columns [][LaneCount]Lanes
	// looping has those of them that follow a move without an end.
	looping Lanes

	outcome  Outcome
	commands commands
	// changed has the lanes whose grid the last turn changed.
	changed Lanes
	// banned has the lanes in which each rigid group is left out of this turn.
	banned [world.MaxRigidGroups + 2]Lanes
	// landmark is for finding out that "again" goes round in a circle.
	landmark []Lanes
	// resaved has the lanes whose checkpoint has changed since the landmark.
	resaved Lanes

	// work counts the rules, cells and slots that were looked at, and interrupted is asked when it passes nextPoll.
	work, nextPoll int
	// reported is the work that TakeWork has told of.
	reported    int
	interrupted func() bool
	halted      bool

	// combinations counts those that a rule of several brackets has tried, and
	// rewritten has the lanes that they changed.
	combinations int
	rewritten    Lanes

	// patience is how many ticks may follow a move, and waited how many followed the last.
	patience, waited int
	// lasted has the lanes in which the last move took three turns or more.
	lasted Lanes
	// trace is nil unless a TracedSeries is being played.
	trace *trace

	dice dice
	// generators has the state of the level's own generator in each lane, if that is followed.
	generators *Generators
	// advanced has the lanes that have drawn from it in this turn.
	advanced Lanes
	// drawn is scratch space: the lanes that have picked each of the draws of an edit.
	drawn []Lanes
	// draws says that chance is played, and not only met. Drew has the lanes in which it was, in this pass.
	draws bool
	drew  Lanes
	// understudy plays the other ways that chance may take a move, into otherNext.
	understudy *Machine
	otherNext  []uint64

	matches [][]match
	chosen  []match
	// options has, for each rule of a random group, how many ways it matches in each lane.
	options          []laneCounts
	players, waiting []mover
	blocked          []blockage
	parked           []Lanes
}

// NewMachine prepares a machine. During a long move it asks interrupted, now and
// then, whether to give the move up as Overrun.
func (p *Program) NewMachine(interrupted func() bool) *Machine {
	words := p.slots / 64
	m := &Machine{
		Program: p, now: make([]Lanes, p.slots), beforeTurn: make([]Lanes, p.lastingEnd), loaded: make([]Lanes, p.lastingEnd),
		inUse: make([]uint64, words), population: append(make([]int32, words), 1), firstWord: make([]int32, words),
		touched: slotSet{bits: make([]uint64, words)}, moved: slotSet{bits: make([]uint64, words)},
		columns: make([][LaneCount]Lanes, p.StateWords), parked: make([]Lanes, max(len(p.early), len(p.late))+1),
		lacked: slices.Repeat([]int32{int32(words)}, p.ruleCount), interrupted: interrupted,
	}
	for word := range m.firstWord {
		m.firstWord[word] = int32(word - word%p.Words)
	}
	for lane := range m.dice.given {
		m.dice.given[lane].origin = lane
	}
	for _, slot := range p.startSlots {
		m.reset(slot, ^Lanes(0))
	}
	return m
}

// put sets a slot's lanes, and keeps the counts true.
func (m *Machine) put(slot int, lanes Lanes) {
	// These are 1 for lanes that are not zero. A branch here could not be predicted.
	old := m.now[slot]
	was, is := (old|-old)>>63, (lanes|-lanes)>>63
	m.now[slot] = lanes
	m.inUse[slot>>6] ^= (was ^ is) << (slot & 63)
	m.population[m.firstWord[slot>>6]] += int32(is) - int32(was)
}

// flipWork is what a change of a slot costs, with all that it takes to pack it and to take it back.
const flipWork = 5

// flip inverts some lanes of a slot, in the course of a turn.
func (m *Machine) flip(slot int, lanes Lanes) {
	m.put(slot, m.now[slot]^lanes)
	m.touched.add(slot>>6, 1<<(slot&63))
	m.work += flipWork
}

// reset sets a lasting slot between moves.
func (m *Machine) reset(slot int, lanes Lanes) {
	m.put(slot, lanes)
	m.beforeTurn[slot], m.loaded[slot] = lanes, lanes
}

// count is how many slots of some planes are in use.
func (m *Machine) count(planes []plane) (count int32) {
	for _, first := range planes {
		count += m.population[first>>6]
	}
	return count
}

// rest clears every motion and mark.
func (m *Machine) rest() {
	for _, word := range m.touched.words {
		if word<<6 < m.lastingEnd {
			continue
		}
		for rest := m.inUse[word]; rest != 0; rest &= rest - 1 {
			m.now[word<<6+bits.TrailingZeros64(rest)] = 0
		}
		m.inUse[word], m.population[m.firstWord[word]] = 0, 0
	}
}

// takeBack returns some lanes to where they were when the turn began.
func (m *Machine) takeBack(lanes Lanes) {
	for slot := range m.touched.all {
		if slot < m.lastingEnd {
			m.put(slot, m.now[slot]&^lanes|m.beforeTurn[slot]&lanes)
		}
	}
}

// commit ends a turn, and returns the lanes that it changed in more than what is stale.
func (m *Machine) commit() (changed Lanes) {
	if m.trace != nil {
		m.traceTurn()
	}
	for _, word := range m.touched.words {
		if word<<6 >= m.lastingEnd {
			continue
		}
		var differ Lanes
		for rest := m.touched.bits[word]; rest != 0; rest &= rest - 1 {
			slot := word<<6 + bits.TrailingZeros64(rest)
			differ |= m.now[slot] ^ m.beforeTurn[slot]
			m.beforeTurn[slot] = m.now[slot]
		}
		if word<<6 >= m.staleEnd {
			changed |= differ
		}
		m.moved.add(word, m.touched.bits[word])
	}
	m.touched.clear()
	return changed
}

// copyGrid copies some lanes of the grid to the checkpoint, or back.
func (m *Machine) copyGrid(to, from int, lanes Lanes) {
	for word := range m.gridEnd >> 6 {
		for rest := m.inUse[to>>6+word] | m.inUse[from>>6+word]; rest != 0; rest &= rest - 1 {
			slot := word<<6 + bits.TrailingZeros64(rest)
			if differ := (m.now[to+slot] ^ m.now[from+slot]) & lanes; differ != 0 {
				m.flip(to+slot, differ)
			}
		}
	}
}

// TakeWork is the work that has been done since it was last called, in the units of package search.
func (m *Machine) TakeWork() int {
	work := m.work - m.reported
	if m.reported = m.work; m.understudy != nil {
		work += m.understudy.TakeWork()
	}
	return work
}

// spend counts work, and reports whether the move may go on.
func (m *Machine) spend(work int) bool {
	const workBetweenPolls = 1 << 18
	m.work += work
	if m.work > m.nextPoll {
		m.nextPoll = m.work + workBetweenPolls
		m.halted = m.halted || m.interrupted()
	}
	return !m.halted
}
