package prove

import (
	"iter"

	"playproof/internal/walrus/world"
)

// model is the game from some position on, as the search sees it. Goroutines
// share it, and it changes only between rounds.
type model struct {
	*packing
	level     *world.Level
	from      *world.Position
	wanted    matcher
	distances *distances
	// The other tables are nil until they are worth making.
	pushTimes *pushTimes
	timetable *timetable
	errands   *errands
	timed     bool
}

const (
	// firstRoom is how many more values the stack has room for at first.
	firstRoom = 8
	// mostEntries allows a table of push times for a floor of about 400 cells.
	mostEntries = 1 << 26
	// About so many push times, and so many nodes of a timetable, are made in the
	// time of a state.
	entriesPerState, nodesPerState = 64, 2
)

func newModel(from *world.Position, y *reachability, stop func() bool) *model {
	m := &model{level: from.Level, from: from, wanted: newMatcher(from.Level.WinDisplay)}
	m.packing = newPacking(y, newDomain(from), len(from.Walrus.Stack)+firstRoom)
	mostAbstract := min(mostTransitions, mostSteps/len(y.fixed)) / len(m.domain.chars)
	m.distances = newDistances(y, newAbstraction(m.domain, mostAbstract), m.slots, stop)
	return m
}

// widenStack makes room for a stack that has outgrown the packing.
func (m *model) widenStack() { m.packing = newPacking(m.reachability, m.domain, 2*len(m.stackFields)) }

// nodeOf is a state's place in the distance table. The buffer is for its stack.
func (m *model) nodeOf(state []uint64, buffer []byte) int {
	walrus := poseAt(m.pose.Get(state))
	return m.distances.abstractOf(walrus, m.stack(state, buffer), m.matched.Get(state))*m.distances.cells + walrus.Cell
}

func (m *model) startNode() int32 {
	walrus := m.from.Walrus
	return int32(m.distances.abstractOf(walrus.Pose, walrus.Stack, m.wanted.after(0, walrus.Display))*m.distances.cells + walrus.Cell)
}

// abstractStep is a turn that the abstract walrus might take.
type abstractStep struct {
	char byte
	to   int32
	// ontoExit says that it moves onto an exit that might be bare.
	ontoExit bool
}

func (m *model) stepsFrom(node int32) iter.Seq[abstractStep] {
	c := m.distances
	abstract, cell := int(node)/c.cells, int(node)%c.cells
	return func(yield func(abstractStep) bool) {
		for _, char := range c.chars {
			if !c.may[cell].has(char) {
				continue
			}
			for _, t := range c.on(abstract, char) {
				to := m.reachability.travel(cell, poseAt(int(t.abstract)).Facing, int(t.distance))
				ontoExit := t.distance > 0 && m.level.Exit[to] && c.may[to].has(world.NoBlock)
				if !yield(abstractStep{char, t.abstract*int32(c.cells) + int32(to), ontoExit}) {
					return
				}
			}
		}
	}
}

// lack counts the wanted values and characters that a walrus has yet to come by.
func (m *model) lack(stack []byte, matched int) int {
	return len(m.wanted.text) - matched + len(m.level.WinStack) - m.domain.wantedStack.after(0, world.Newest(stack, len(m.level.WinStack)))
}

// gap is how far a walrus is from winning: 2 for each thing that it lacks, and 1 off an exit.
func (m *model) gap(cell int, stack []byte, matched int) int {
	if m.level.Exit[cell] {
		return 2 * m.lack(stack, matched)
	}
	return 2*m.lack(stack, matched) + 1
}

func (m *model) affordsPushTimes(memory int64) bool {
	return pushTimesSize(m.reachability) <= min(mostEntries, memory/4)
}

// statesBeforeTables is about how many states take as long as the first table would.
func (m *model) statesBeforeTables(memory int64) int64 {
	if m.affordsPushTimes(memory) {
		return pushTimesSize(m.reachability)/entriesPerState + 1
	}
	return m.statesBeforeTimetable()
}

func (m *model) statesBeforeTimetable() int64 { return int64(len(m.distances.turns))/nodesPerState + 1 }

// makeTables makes those that cost no more than the states spent so far.
func (m *model) makeTables(spent, memory int64, stop func() bool) {
	if m.pushTimes == nil && m.affordsPushTimes(memory) && spent >= m.statesBeforeTables(memory) {
		m.pushTimes = newPushTimes(m.reachability, stop)
	}
	const bytesToMake = 32 * mostLegs
	if !m.timed && spent >= m.statesBeforeTimetable() && bytesToMake < memory {
		m.timetable, m.timed = newTimetable(m, stop), true
		if m.timetable != nil {
			m.errands = newErrands(m)
		}
	}
}

// bytes is roughly the memory of the model's tables.
func (m *model) bytes() int64 {
	size := int64(len(m.distances.turns)*2+cap(m.distances.transitions)*8) + m.bytesByCell()
	if m.pushTimes != nil {
		size += int64(len(m.pushTimes.entries))
	}
	if m.timetable != nil {
		size += int64(len(m.timetable.needs)) * 8
	}
	return size
}

// bytesByCell is roughly that of the tables with an entry for each cell, a packing's among them.
func (m *model) bytesByCell() int64 { return int64(len(m.reachability.fixed) * (64 + 14*len(m.slots))) }
