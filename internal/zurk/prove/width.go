package prove

import (
	"slices"

	"playproof/internal/zurk/wdl"
	"playproof/internal/zurk/world"
)

// widthSearch plays as a thorough player does: again and again, it takes the shortest
// way to something that has not happened yet. That wins most adventures at once,
// and proves nothing when it does not. Each search keeps only the states that show
// something new, as in Lipovetzky and Geffner's serialized iterated width.
type widthSearch struct {
	*catalogue
	machine *world.Machine
	work    func(steps int)
	tries   int
	// idle marks the values of each place that are of no use, and stale those that
	// are not worth seeking.
	idle, stale [][]bool
	// seen holds the atoms of the states of this search.
	seen map[atom]bool
}

// atom is a place's value with the player in a room. Idle values are all None.
type atom struct{ room, place, index int32 }

type visit struct {
	state  world.State
	parent int
	by     world.Command
}

// mostTries bounds the commands that a widthSearch tries, and mostHeld the values in
// the states of one search.
const (
	mostTries = 1 << 21
	mostHeld  = 1 << 18
)

// searchByWidth returns how far it got, and whether that wins.
func searchByWidth(task Task, commands *catalogue, idle [][]bool, work func(steps int)) (path Path, won bool) {
	f := &widthSearch{catalogue: commands, machine: task.World.NewMachine(), work: work, idle: idle, seen: map[atom]bool{}}
	f.machine.Quiet = true
	for _, values := range idle {
		f.stale = append(f.stale, slices.Clone(values))
	}
	for _, turn := range task.World.Turns {
		f.ignoreChangesBy(turn)
	}
	copy(f.machine.State, task.Start)
	for {
		for place, index := range f.machine.State {
			f.stale[place][index] = true
		}
		way, result := f.seek()
		path = append(path, way...)
		if result != world.Done {
			return path, result == world.Won
		}
	}
}

// ignoreChangesBy keeps a ticking clock from passing for progress.
func (f *widthSearch) ignoreChangesBy(turn world.Cond) {
	for _, clause := range turn {
		for _, statement := range clause.Body {
			f.ignoreChangesBy(statement.Cond)
			if statement.Kind != wdl.Assign {
				continue
			}
			if place := statement.Target.Term.Place; place != world.None && place != world.PlayerPlace {
				f.stale[place] = slices.Repeat([]bool{true}, len(f.stale[place]))
			}
		}
	}
}

// seek takes the machine to the nearest win or progress, or is Refused.
func (f *widthSearch) seek() (Path, world.Result) {
	m := f.machine
	clear(f.seen)
	f.isNovel()
	visits := []visit{{state: slices.Clone(m.State)}}
	for at := 0; at < len(visits) && f.tries < mostTries && len(visits)*len(m.State) < mostHeld; at++ {
		copy(m.State, visits[at].state)
		for _, verb := range m.World.Verbs(m.State.Room()) {
			for _, command := range f.needed[verb] {
				f.tries++
				f.work(1)
				result := m.Do(command)
				if result == world.Won || result == world.Done && slices.ContainsFunc(m.Changes, f.isProgress) {
					return append(wayTo(visits, at), command), result
				} else if result == world.Done && len(m.Changes) > 0 && f.isNovel() {
					visits = append(visits, visit{slices.Clone(m.State), at, command})
				}
				m.Undo(m.Changes)
			}
		}
	}
	return nil, world.Refused
}

func (f *widthSearch) isProgress(change world.Change) bool {
	return !f.stale[change.Place][f.machine.State[change.Place]]
}

// isNovel records the atoms of the machine's state, and reports if any is new.
func (f *widthSearch) isNovel() bool {
	before := len(f.seen)
	for place, index := range f.machine.State {
		if f.idle[place][index] {
			index = world.None
		}
		f.seen[atom{int32(f.machine.State.Room()), int32(place), index}] = true
	}
	f.work(len(f.machine.State))
	return len(f.seen) > before
}

func wayTo(visits []visit, at int) (way Path) {
	for ; at > 0; at = visits[at].parent {
		way = append(way, visits[at].by)
	}
	slices.Reverse(way)
	return way
}
