package world

import (
	"encoding/binary"
	"slices"

	"playproof/internal/games/python/syntax"
)

// states numbers the states in which a program waits for a gem, and works out what it
// does from each, when that is first asked.
type states struct {
	kinds []Gem
	work  *work
	live  []variableSet
	all   []*state
	// numbers finds a state by its key.
	numbers map[string]int
	used    syntax.Features
	scratch Machine
	key     []byte
}

type state struct {
	machine Machine
	// moves are by the kind of gem that comes next, and last for the end of the queue.
	moves []move
}

// move is what a program does until it next waits, or ends.
type move struct {
	Edge
	steps int
	fault *Fault
	known bool
}

// The sizes of what is kept, rounded up, with the share of a map or a list that each takes.
const stateBytes, moveBytes, valueBytes, pairBytes, lineBytes = 320, 64, 32, 240, 200

// explore runs a program until it first waits.
func explore(program *Program, kinds []Gem, goals int) (*states, move) {
	s := &states{kinds: kinds, work: newWork(), live: liveVariables(program.Program), numbers: map[string]int{}}
	s.scratch = *newMachine(program, goals, s.work)
	return s, s.settle(true)
}

// after is what the program does from a state, when it is given a kind of gem.
func (s *states) after(from, kind int) move {
	origin := s.all[from]
	if !origin.moves[kind].known {
		s.scratch.become(&origin.machine)
		s.scratch.idle = 0
		isGem := kind < len(s.kinds)
		if s.scratch.status == waiting && isGem {
			s.scratch.give(s.kinds[kind])
		} else if s.scratch.status == waiting {
			s.scratch.empty()
		}
		origin.moves[kind] = s.settle(isGem)
	}
	return origin.moves[kind]
}

// ending is what the program does from a state, when no gem is left.
func (s *states) ending(from int) move { return s.after(from, len(s.kinds)) }

// settle runs the scratch machine, and numbers the state that it reaches if that is wanted.
func (s *states) settle(numbered bool) move {
	m := &s.scratch
	m.run()
	s.work.spend(lookUpWork)
	s.used |= m.used
	made := move{Edge: Edge{Output: m.collect()}, steps: m.idle, fault: m.Fault, known: true}
	if m.Fault != nil || !numbered {
		return made
	}
	s.forgetDead(m)
	s.key = m.appendKey(s.key[:0])
	s.work.spend(len(s.key) / 4)
	number, seen := s.numbers[string(s.key)]
	if !seen {
		number = len(s.all)
		found := &state{moves: make([]move, len(s.kinds)+1)}
		found.machine.become(m)
		s.numbers[string(s.key)], s.all = number, append(s.all, found)
		s.work.hold(stateBytes + len(s.key) + moveBytes*len(found.moves) + valueBytes*(len(m.values)+len(m.calls)))
	}
	made.To = number
	return made
}

// forgetDead unsets the variables that will be set again before they are read. Above all
// that is the last gem, which would otherwise multiply the states by the kinds of gem.
func (s *states) forgetDead(m *Machine) {
	if m.status == ended {
		m.values, m.calls, m.next = m.values[:0], m.calls[:0], 0
		return
	}
	next := m.next
	for _, each := range slices.Backward(m.calls) {
		s.live[next].unsetOthers(m.values[each.base:][:len(m.program.Functions[each.function].Locals)])
		next = each.back
	}
	s.live[next].unsetOthers(m.values[:len(m.program.Globals)])
}

// appendKey writes all that the future of a waiting machine depends on. A program can
// tell whether two variables hold one gem, but not where in the queue that gem stood, so
// gems are numbered as they are met.
func (m *Machine) appendKey(key []byte) []byte {
	key = binary.AppendUvarint(append(key, byte(m.status)), uint64(m.next))
	key = binary.AppendUvarint(key, uint64(len(m.calls)))
	for _, each := range m.calls {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(each.base)), uint64(each.back))
	}
	var numbers [MaxQueue]byte
	met := byte(0)
	for _, each := range m.values {
		key = append(key, byte(each.kind))
		if each.kind != gemValue {
			key = append(binary.AppendUvarint(binary.AppendVarint(key, each.n), uint64(len(each.s))), each.s...)
			continue
		}
		if numbers[each.n] == 0 {
			met++
			numbers[each.n] = met
		}
		key = append(key, numbers[each.n], byte(m.gems[each.n].Gem), min(m.gems[each.n].Goal, 1))
	}
	return key
}

// exhausted is the fault of a program whose states have used up the work. It names the
// variable with the most different values among the latest of them.
func (s *states) exhausted() *Fault {
	const sample, fewValues = 2000, MaxQueue + 1
	held, name := map[string]map[value]bool{}, ""
	note := func(names []string, values []value) {
		for i, each := range names[:min(len(names), len(values))] {
			if held[each] == nil {
				held[each] = map[value]bool{}
			}
			if held[each][values[i]] = true; len(held[each]) > len(held[name]) {
				name = each
			}
		}
	}
	for _, each := range s.all[max(len(s.all)-sample, 0):] {
		m := &each.machine
		note(m.program.Globals, m.values)
		for _, called := range m.calls {
			note(m.program.Functions[called.function].Locals, m.values[called.base:])
		}
	}
	switch {
	case len(held[name]) > fewValues:
		return &Fault{Reason: Unproved, Why: keepsGrowing(name)}
	case len(s.all) > sample:
		return &Fault{Reason: Unproved, Why: tooManyVariables(name)}
	}
	return &Fault{Reason: Unproved, Why: tooMuchWork}
}
