package prove

import (
	"iter"

	"playproof/internal/games/walrus/world"
)

// Model is the game from some position on, as the search sees it. Goroutines
// share it, and it changes only between rounds.
type Model struct {
	*Packing
	Level     *world.Level
	From      *world.Position
	Wanted    matcher
	Distances *distances
	// The other tables are nil until they are worth making.
	PushTimes *pushTimes
	Timetable *timetable
	Hauls     *hauls
	timed     bool
}

const (
	// firstRoom is how many more values the stack has room for at first.
	firstRoom = 8
	// mostEntries allows a table of push times for a floor of about 400 cells.
	mostEntries = 1 << 26
	// About entriesPerState push times, and nodesPerState nodes of a timetable, are made in the
	// time of a state.
	entriesPerState, nodesPerState = 64, 2
)

func newModel(from *world.Position, y *reachability, stop func() bool) *Model {
	m := &Model{Level: from.Level, From: from, Wanted: newMatcher(from.Level.WinDisplay)}
	m.Packing = NewPacking(y, newDomain(from), len(from.Walrus.Stack)+firstRoom)
	mostAbstract := min(mostTransitions, mostSteps/len(y.Fixed)) / len(m.Domain.chars)
	m.Distances = newDistances(y, newAbstraction(m.Domain, mostAbstract), m.Slots, stop)
	return m
}

// widenStack makes room for a stack that has outgrown the packing.
func (m *Model) widenStack() { m.Packing = NewPacking(m.Reachability, m.Domain, 2*len(m.StackFields)) }

// nodeOf is a state's place in the distance table. The buffer is for its stack.
func (m *Model) nodeOf(state []uint64, buffer []byte) int {
	walrus := PoseAt(m.Pose.Get(state))
	return m.Distances.AbstractOf(walrus, m.Stack(state, buffer), m.Matched.Get(state))*m.Distances.Cells + walrus.Cell
}

func (m *Model) startNode() int32 {
	walrus := m.From.Walrus
	return int32(m.Distances.AbstractOf(walrus.Pose, walrus.Stack, m.Wanted.After(0, walrus.Display))*m.Distances.Cells + walrus.Cell)
}

// abstractStep is a turn that the abstract walrus might take.
type abstractStep struct {
	char byte
	to   int32
	// ontoExit says that it moves onto an exit that might be bare.
	ontoExit bool
}

func (m *Model) stepsFrom(node int32) iter.Seq[abstractStep] {
	c := m.Distances
	abstract, cell := int(node)/c.Cells, int(node)%c.Cells
	return func(yield func(abstractStep) bool) {
		for _, char := range c.chars {
			if !c.may[cell].has(char) {
				continue
			}
			for _, t := range c.on(abstract, char) {
				to := m.Reachability.Travel(cell, PoseAt(int(t.abstract)).Facing, int(t.distance))
				ontoExit := t.distance > 0 && m.Level.Exit[to] && c.may[to].has(world.NoBlock)
				if !yield(abstractStep{char, t.abstract*int32(c.Cells) + int32(to), ontoExit}) {
					return
				}
			}
		}
	}
}

// Lack counts the wanted values and characters that a walrus has yet to come by.
func (m *Model) Lack(stack []byte, matched int) int {
	return len(m.Wanted.Text) - matched + len(m.Level.WinStack) - m.Domain.wantedStack.After(0, world.Newest(stack, len(m.Level.WinStack)))
}

// Gap is how far a walrus is from winning: 2 for each thing that it lacks, and 1 off an exit.
func (m *Model) Gap(cell int, stack []byte, matched int) int {
	if m.Level.Exit[cell] {
		return 2 * m.Lack(stack, matched)
	}
	return 2*m.Lack(stack, matched) + 1
}

func (m *Model) affordsPushTimes(memory int64) bool {
	return pushTimesSize(m.Reachability) <= min(mostEntries, memory/4)
}

// statesBeforeTables is about how many states take as long as the first table would.
func (m *Model) statesBeforeTables(memory int64) int64 {
	if m.affordsPushTimes(memory) {
		return pushTimesSize(m.Reachability)/entriesPerState + 1
	}
	return m.statesBeforeTimetable()
}

func (m *Model) statesBeforeTimetable() int64 { return int64(len(m.Distances.Turns))/nodesPerState + 1 }

// makeTables makes those that cost no more than the states spent so far.
func (m *Model) makeTables(spent, memory int64, stop func() bool) {
	if m.PushTimes == nil && m.affordsPushTimes(memory) && spent >= m.statesBeforeTables(memory) {
		m.PushTimes = newPushTimes(m.Reachability, stop)
	}
	const bytesToMake = 32 * mostLegs
	if !m.timed && spent >= m.statesBeforeTimetable() && bytesToMake < memory {
		m.Timetable, m.timed = newTimetable(m, stop), true
		if m.Timetable != nil {
			m.Hauls = newHauls(m)
		}
	}
}

// bytes is roughly the memory of the model's tables.
func (m *Model) bytes() int64 {
	size := int64(len(m.Distances.Turns)*2+cap(m.Distances.transitions)*8) + m.BytesByCell()
	if m.PushTimes != nil {
		size += int64(len(m.PushTimes.entries))
	}
	if m.Timetable != nil {
		size += int64(len(m.Timetable.needs)) * 8
	}
	return size
}

// BytesByCell is roughly that of the tables with an entry for each cell, a packing's among them.
func (m *Model) BytesByCell() int64 { return int64(len(m.Reachability.Fixed) * (64 + 14*len(m.Slots))) }
