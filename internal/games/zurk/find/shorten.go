package find

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// shortener shortens a path by trial: it keeps a change only if the plain rules still
// play the path to its goal. So the path is good whenever the budget ends the work.
type shortener struct {
	model.Task
	store   *diagram.Store
	path    *model.Path
	arrived model.Goal
	machine *world.Machine
	// before holds the state before each command of the path.
	before []world.State
	played model.Path
	steps  int
}

// mostSteps bounds the work, which grows as the square of a path's length. It is
// enough for some thousands of commands.
const mostSteps = 1 << 25

// Shorten shortens a path until no command can be left out.
func (p *Finders) Shorten(task model.Task, path *model.Path, arrived model.Goal) {
	p.shorten(task, path, arrived)
}

func (p *Finders) shorten(task model.Task, path *model.Path, arrived model.Goal) *shortener {
	s := &shortener{Task: task, store: p.Store, path: path, arrived: arrived, machine: task.MachineAt(task.Start)}
	s.before = []world.State{task.Start}
	s.adopt(0, *path)
	s.leaveOut()
	for length := len(*path) + 1; len(*path) < length; {
		length = len(*path)
		for _, regroup := range []func(){s.bringForward, s.putOff} {
			regroup()
			s.straighten()
			s.leaveOut()
		}
	}
	return s
}

// ShortenWin also reorders, which takes too long for a hint.
func (p *Finders) ShortenWin(task model.Task, path *model.Path) {
	const mostVisitSteps, longest = 1 << 21, 1000
	s := p.shorten(task, path, model.IsWin)
	if task.AnyWin || len(*path) > longest {
		return
	}
	s.steps = mostSteps - mostVisitSteps
	for s.reorder() {
		s.leaveOut()
	}
}

// leaveOut tries the path without each command. What depended on that command is
// then refused and goes too, as does the rest of a detour without its first move.
func (s *shortener) leaveOut() {
	for length := len(*s.path) + 1; len(*s.path) < length; {
		length = len(*s.path)
		for i := 0; i < len(*s.path); {
			if rest := (*s.path)[i+1:]; !s.try(i, s.asMeant, rest) && !s.try(i, s.asTyped, rest) {
				i++
			}
		}
	}
}

// bringForward does each action on the first visit to its room that will do, which
// often leaves a later visit with no purpose.
func (s *shortener) bringForward() {
	for j := 1; j < len(*s.path)-1; j++ {
		path, room := *s.path, s.before[j].Room()
		for i := 0; i < j && !s.walks(j) && s.step(); i++ {
			if s.before[i].Room() == room && s.walks(i) && s.try(i, s.asMeant, path[j:j+1], path[i:j], path[j+1:]) {
				break
			}
		}
	}
}

// putOff does each action on the last visit to its room that will do.
func (s *shortener) putOff() {
	for j := len(*s.path) - 2; j >= 0; j = min(j, len(*s.path)-1) - 1 {
		path := *s.path
		for i := len(path) - 1; i > j+1 && !s.walks(j) && s.step(); i-- {
			if s.before[i].Room() == s.before[j].Room() && s.walks(i-1) && s.try(j, s.asMeant, path[j+1:i], path[j:j+1], path[i:]) {
				break
			}
		}
	}
}

// straighten replaces each walk by a shorter one to the same room.
func (s *shortener) straighten() {
	for from := 0; from < len(*s.path); from++ {
		end := from
		for s.walks(end) && s.step() {
			end++
		}
		if way, found := s.wayTo(s.before[end].Room(), s.before[from], end-from-1); !found || !s.try(from, s.asMeant, way, (*s.path)[end:]) {
			from = end
		}
	}
}

// walks reports whether a command, other than the last, leads to another room.
func (s *shortener) walks(i int) bool {
	return i+1 < len(*s.path) && s.before[i].Room() != s.before[i+1].Room()
}

// wayTo looks for a way to a room that takes at most the given moves.
func (s *shortener) wayTo(room int, from world.State, most int) (way model.Path, found bool) {
	type node struct {
		state world.State
		way   model.Path
	}
	visited := map[int]bool{from.Room(): true}
	for queue := []node{{state: from}}; len(queue) > 0 && len(queue[0].way) <= most; queue = queue[1:] {
		at := queue[0]
		if at.state.Room() == room {
			return at.way, true
		}
		for _, move := range s.World.Rooms[at.state.Room()].Moves {
			copy(s.machine.State, at.state)
			if command := (world.Command{Verb: move}); s.do(command) == world.Done && !visited[s.machine.State.Room()] {
				visited[s.machine.State.Room()] = true
				queue = append(queue, node{slices.Clone(s.machine.State), append(slices.Clip(at.way), command)})
			}
		}
	}
	return nil, false
}

// reading gives the verb that stands for another in a room, or nil.
type reading func(verb *world.Verb, room int) *world.Verb

func (s *shortener) asMeant(verb *world.Verb, room int) *world.Verb {
	if verb.Room == room || verb.Room == world.None && s.spells(verb, room) {
		return verb
	}
	return nil
}

func (s *shortener) spells(action *world.Verb, room int) bool {
	return s.World.Spelling(action, room) != ""
}

// asTyped takes "north" for whichever room's move has that name.
func (s *shortener) asTyped(verb *world.Verb, room int) *world.Verb {
	if verb.Room == room || verb.Arity > 0 {
		return verb
	} else if move := s.World.Rooms[room].Move(verb.Name); move != nil && (verb.Room != world.None || !s.spells(verb, room)) {
		return move
	}
	return s.asMeant(verb, room)
}

// try plays other commands after the path's first kept, leaving out those that
// do nothing, and adopts them if they arrive.
func (s *shortener) try(kept int, read reading, parts ...model.Path) bool {
	copy(s.machine.State, s.before[kept])
	s.played = s.played[:0]
	for _, part := range parts {
		for _, command := range part {
			if !s.step() {
				return false
			}
			command.Verb = read(command.Verb, s.machine.State.Room())
			if command.Verb == nil {
				continue
			}
			switch result := s.do(command); {
			case result == world.Refused || result == world.Done && len(s.machine.Changes) == 0:
			case s.arrived(s.machine, result):
				s.adopt(kept, append(s.played, command))
				return true
			case result != world.Done:
				return false
			default:
				s.played = append(s.played, command)
			}
		}
	}
	return false
}

// step counts a step of work, and reports whether there may be more.
func (s *shortener) step() bool {
	s.store.Work(1)
	s.steps++
	return s.steps < mostSteps
}

func (s *shortener) do(command world.Command) world.Result {
	s.store.Work(model.CommandWork)
	s.steps++
	result := s.machine.Do(command)
	s.Freeze(s.machine)
	return result
}

func (s *shortener) adopt(kept int, rest model.Path) {
	*s.path, s.before = slices.Concat((*s.path)[:kept], rest), s.before[:kept+1]
	copy(s.machine.State, s.before[kept])
	for _, command := range rest {
		s.do(command)
		s.before = append(s.before, slices.Clone(s.machine.State))
	}
}
