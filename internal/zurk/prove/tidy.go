package prove

import (
	"slices"

	"playproof/internal/zurk/world"
)

// goal reports whether the command just played did what a path is for.
type goal func(*world.Machine, world.Result) bool

// tidier shortens a path by trial: it keeps a change only if the plain rules still
// play the path to its goal. So the path is good whenever the budget ends the work.
type tidier struct {
	Task
	path    *Path
	arrived goal
	work    func(steps int)
	machine *world.Machine
	// before holds the state before each command of the path.
	before []world.State
	played Path
	steps  int
}

// mostSteps bounds the work, which grows as the square of a path's length. It is
// enough for some thousands of commands.
const mostSteps = 1 << 25

// tidy shortens a path, whose last command and no other arrives, until no command
// can be left out.
func tidy(task Task, path *Path, arrived goal, work func(steps int)) {
	t := &tidier{Task: task, path: path, arrived: arrived, work: work, machine: task.World.NewMachine()}
	t.machine.Quiet, t.before = true, []world.State{task.Start}
	t.adopt(0, *path)
	t.leaveOut()
	for length := len(*path) + 1; len(*path) < length; {
		length = len(*path)
		for _, regroup := range []func(){t.bringForward, t.putOff} {
			regroup()
			t.straighten()
			t.leaveOut()
		}
	}
}

// leaveOut tries the path without each command. What depended on that command is
// then refused and goes too, as does the rest of an outing without its first move.
func (t *tidier) leaveOut() {
	for length := len(*t.path) + 1; len(*t.path) < length; {
		length = len(*t.path)
		for i := 0; i < len(*t.path); {
			if rest := (*t.path)[i+1:]; !t.try(i, t.asMeant, rest) && !t.try(i, t.asTyped, rest) {
				i++
			}
		}
	}
}

// bringForward does each errand on the first visit to its room that will do, which
// often leaves a later visit with no purpose.
func (t *tidier) bringForward() {
	for j := 1; j < len(*t.path)-1; j++ {
		path, room := *t.path, t.before[j].Room()
		for i := 0; i < j && !t.walks(j) && t.step(); i++ {
			if t.before[i].Room() == room && t.walks(i) && t.try(i, t.asMeant, path[j:j+1], path[i:j], path[j+1:]) {
				break
			}
		}
	}
}

// putOff does each errand on the last visit to its room that will do.
func (t *tidier) putOff() {
	for j := len(*t.path) - 2; j >= 0; j = min(j, len(*t.path)-1) - 1 {
		path := *t.path
		for i := len(path) - 1; i > j+1 && !t.walks(j) && t.step(); i-- {
			if t.before[i].Room() == t.before[j].Room() && t.walks(i-1) && t.try(j, t.asMeant, path[j+1:i], path[j:j+1], path[i:]) {
				break
			}
		}
	}
}

// straighten replaces each walk by a shorter one to the same room.
func (t *tidier) straighten() {
	for from := 0; from < len(*t.path); from++ {
		end := from
		for t.walks(end) && t.step() {
			end++
		}
		if way, found := t.wayTo(t.before[end].Room(), t.before[from], end-from-1); !found || !t.try(from, t.asMeant, way, (*t.path)[end:]) {
			from = end
		}
	}
}

// walks reports whether a command, other than the last, leads to another room.
func (t *tidier) walks(i int) bool {
	return i+1 < len(*t.path) && t.before[i].Room() != t.before[i+1].Room()
}

// wayTo looks for a way to a room by so many moves at most.
func (t *tidier) wayTo(room int, from world.State, most int) (way Path, found bool) {
	type visit struct {
		state world.State
		way   Path
	}
	visited := map[int]bool{from.Room(): true}
	for queue := []visit{{state: from}}; len(queue) > 0 && len(queue[0].way) <= most; queue = queue[1:] {
		at := queue[0]
		if at.state.Room() == room {
			return at.way, true
		}
		for _, move := range t.World.Rooms[at.state.Room()].Moves {
			copy(t.machine.State, at.state)
			if command := (world.Command{Verb: move}); t.do(command) == world.Done && !visited[t.machine.State.Room()] {
				visited[t.machine.State.Room()] = true
				queue = append(queue, visit{slices.Clone(t.machine.State), append(slices.Clip(at.way), command)})
			}
		}
	}
	return nil, false
}

// reading gives the verb that stands for another in a room, or nil.
type reading func(verb *world.Verb, room int) *world.Verb

func (t *tidier) asMeant(verb *world.Verb, room int) *world.Verb {
	if verb.Room == room || verb.Room == world.None && t.spells(verb, room) {
		return verb
	}
	return nil
}

func (t *tidier) spells(action *world.Verb, room int) bool {
	return t.World.Spelling(action, room) != ""
}

// asTyped takes "north" for whichever room's move has that name.
func (t *tidier) asTyped(verb *world.Verb, room int) *world.Verb {
	if verb.Room == room || verb.Arity > 0 {
		return verb
	} else if move := t.World.Rooms[room].Move(verb.Name); move != nil && (verb.Room != world.None || !t.spells(verb, room)) {
		return move
	}
	return t.asMeant(verb, room)
}

// try plays other commands after the path's first so many, leaving out those that
// do nothing, and adopts them if they arrive.
func (t *tidier) try(kept int, read reading, parts ...Path) bool {
	copy(t.machine.State, t.before[kept])
	t.played = t.played[:0]
	for _, part := range parts {
		for _, command := range part {
			if !t.step() {
				return false
			}
			command.Verb = read(command.Verb, t.machine.State.Room())
			if command.Verb == nil {
				continue
			}
			switch result := t.do(command); {
			case result == world.Refused || result == world.Done && len(t.machine.Changes) == 0:
			case t.arrived(t.machine, result):
				t.adopt(kept, append(t.played, command))
				return true
			case result != world.Done:
				return false
			default:
				t.played = append(t.played, command)
			}
		}
	}
	return false
}

// step counts a step of work, and reports whether there may be more.
func (t *tidier) step() bool {
	t.work(1)
	t.steps++
	return t.steps < mostSteps
}

func (t *tidier) do(command world.Command) world.Result {
	t.work(1)
	return t.machine.Do(command)
}

func (t *tidier) adopt(kept int, rest Path) {
	*t.path, t.before = slices.Concat((*t.path)[:kept], rest), t.before[:kept+1]
	copy(t.machine.State, t.before[kept])
	for _, command := range rest {
		t.do(command)
		t.before = append(t.before, slices.Clone(t.machine.State))
	}
}
