package world

import (
	"fmt"
	"maps"

	"playproof/internal/games/game"
)

// NodeAfter implements game.Plain. A position is a program, and a step adds a symbol on a cell
// that its run crosses. That reaches every smallest win: add its symbols in the order in
// which they first act, and each lies on the run of those before it.
func (l *Level) NodeAfter(solution string) game.Node {
	program, _ := l.ParseProgram(solution)
	return l.nodeOf(program)
}

func (l *Level) nodeOf(program Program) game.Node {
	node := game.Node{Key: "program " + program.String(), Status: game.Unfinished}
	if l.Finish(program).Status == game.Won {
		node.Status = game.Won
	}
	node.Steps = func(yield func(game.Step) bool) {
		if len(program) == l.Limit {
			return
		}
		tried := map[string]bool{}
		for run := l.NewRun(program); run.Status == game.Unfinished; {
			before := run.State
			run.Step()
			for _, symbol := range acting(before) {
				longer, name := maps.Clone(program), fmt.Sprint(run.At, symbol)
				if _, taken := program[run.At]; taken || tried[name] || l.Place(longer, run.At, symbol) != nil {
					continue
				}
				if tried[name] = true; !yield(game.Step{To: l.nodeOf(longer)}) {
					return
				}
			}
		}
	}
	return node
}

// acting lists the symbols that would do anything to a carrier.
func acting(carrier State) (symbols []Cell) {
	for facing := range Up + 1 {
		if facing != carrier.Facing {
			symbols = append(symbols, Cell{Kind: Arrow, Facing: facing})
		}
	}
	if carrier.Gem != NoGem {
		symbols = append(symbols, Cell{Kind: Plus}, Cell{Kind: Minus}, Cell{Kind: Split, Gems: []Gem{carrier.Gem}})
	}
	return symbols
}
