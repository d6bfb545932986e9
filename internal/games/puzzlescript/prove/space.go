package prove

import (
	"slices"

	"playproof/internal/games/moves"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// The events of a search. Those before endless may halt it.
const (
	doubtful = iota
	chance
	overrun
	endless
	eventCount
)

// extent says which positions a search is told of.
type extent int

const (
	// hopeful leaves out those that are seen to have no win left.
	hopeful extent = iota
	everything
)

// space is a program as a search sees it.
func (p *prover) space(program *sliced.Program, wanted extent) search.Space {
	return search.Space{
		Start: make([]uint64, program.StateWords), Events: eventCount, Halting: endless, ShortRun: program.ShortRun(),
		NewRunExpander: func() search.RunExpander {
			e := &expander{wanted: wanted, endless: program.Endless()}
			e.Fan = program.NewFan(func() bool { return !e.retracing && p.interrupted() })
			return e.expand
		},
	}
}

type expander struct {
	*sliced.Fan
	wanted    extent
	endless   []uint64
	retracing bool
}

func (e *expander) expand(states [][]uint64, next *search.Successors) {
	e.retracing = next.Retracing()
	e.PlayAll(states, nil)
	next.Spend(e.TakeWork())
	var unusual sliced.Lanes
	for i := range e.Moves {
		move := &e.Moves[i]
		if e.wanted == hopeful {
			move.Changed &^= move.Doomed
		}
		unusual |= move.Won | move.Endless | move.Overrun | move.Chance | move.Doubtful
	}
	moves, width := e.Moves, e.StateWords
	for lane := range states {
		next.From(lane)
		for i := range moves {
			if move, bit := &moves[i], sliced.Lanes(1)<<lane; move.Changed&bit != 0 {
				next.Add(i, move.Next[lane*width:][:width])
			} else if unusual&bit != 0 {
				tellUnusual(i, &move.Outcome, bit, next)
				if move.Endless&bit != 0 && e.wanted == everything {
					next.Add(i, e.endless)
				}
			}
		}
	}
}

// tellUnusual tells of a move that leads to no position, in one lane.
func tellUnusual(i int, move *sliced.Outcome, bit sliced.Lanes, next *search.Successors) {
	switch {
	case move.Won&bit != 0:
		next.Win(i)
	case move.Doubtful&bit != 0:
		next.Note(i, doubtful)
	case move.Chance&bit != 0:
		next.Note(i, chance)
	case move.Overrun&bit != 0:
		next.Note(i, overrun)
	case move.Endless&bit != 0:
		next.Note(i, endless)
	}
}

// follow plays some moves for as long as play goes on. It returns those that did
// anything, and what came of the last.
func (p *prover) follow(program *sliced.Program, path search.Path) (played search.Path, last sliced.Outcome) {
	machine, inputs := program.NewMachine(p.interrupted), p.Level.Inputs()
	state := make([]uint64, program.StateWords)
	for _, move := range path {
		next := slices.Clone(state)
		last = machine.Play(sliced.Pressing(inputs[move]), machine.Load([][]uint64{state}), next)
		if last == (sliced.Outcome{}) {
			continue
		}
		state, played = next, append(played, move)
		if last.Changed == 0 {
			break
		}
	}
	return played, last
}

// pathOf reads a solution.
func (p *prover) pathOf(solution string) (path search.Path) {
	for _, letter := range p.Notation.Split(solution) {
		path = append(path, slices.IndexFunc(p.Notation.Moves, func(move moves.Move) bool { return string(move.Letter) == letter }))
	}
	return path
}

// knownWin is the author's solution, if there is one, without the moves that do nothing.
func (p *prover) knownWin(program *sliced.Program) search.Path {
	if p.request.Known == nil {
		return nil
	}
	path := p.pathOf(*p.request.Known)
	if slices.Contains(path, len(p.Level.Inputs())) { // the restart key, where that is left out
		return nil
	}
	if played, last := p.follow(program, path); last.Won != 0 && !program.HasChance() {
		return played
	}
	return p.playPlainly(program.From, path)
}
