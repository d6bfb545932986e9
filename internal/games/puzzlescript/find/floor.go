package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
)

// floor has the exits of each cell that the player can walk to.
type floor map[int]exits

// exits has the cell that each direction leads to. That is the same cell if the way is shut.
type exits [len(analysis.Directions)]int

// walkFloor takes the boxes away and walks everywhere by the rules. So it makes no difference whether a wall
// is an object or a rule, or how many cells a step crosses. It gives nil if some step cannot be taken back.
func (p *pushing) walkFloor() floor {
	type visit struct {
		cell  int
		state []uint64
	}
	machine := p.WithoutConditions().NewPatientMachine(givingUp()) // With no boxes left, they might hold.
	series, start := machine.NewSeries(machine.Guess), p.player.kind.Start.AppendTo(nil)[0]
	f, frontier := floor{start: {}}, []visit{{start, p.withoutBoxes()}}
	for len(frontier) > 0 {
		series.Begin()
		for _, from := range frontier {
			for _, direction := range analysis.Directions {
				copy(series.Position(), from.state)
				series.Add(direction)
			}
		}
		series.Finish()
		var reached []visit
		for i, from := range frontier {
			var ways exits
			for direction := range ways {
				to, state := p.endOf(series, i*len(ways)+direction, from.cell)
				if _, known := f[to]; !known {
					f[to], reached = exits{}, append(reached, visit{to, slices.Clone(state)})
				}
				ways[direction] = to
			}
			f[from.cell] = ways
		}
		frontier = reached
	}
	if !f.goesBothWays() {
		return nil
	}
	return f
}

func (p *pushing) withoutBoxes() []uint64 {
	state := make([]uint64, p.StateWords)
	for i := range p.Fields {
		field := &p.Fields[i]
		if !field.Checkpoint && slices.Contains(p.boxes.kind.Contents, p.ContentAt(p.From.Grid, field.Cell, field.Layer)) {
			field.Put(state, p.Empty(field.Layer))
		}
	}
	return state
}

// endOf is where a move of a series takes the player from a cell. A step that is the end of the player counts as a shut way.
func (p *pushing) endOf(series *sliced.Series, move, from int) (to int, state []uint64) {
	outcome, lane, state := series.End(move)
	if outcome.Changed&lane == 0 {
		return from, nil
	}
	p.locate(state)
	if p.players = p.player.cells.AppendTo(p.players[:0]); len(p.players) != 1 {
		return from, nil
	}
	return p.players[0], state
}

func (f floor) goesBothWays() bool {
	for cell, ways := range f {
		for direction, to := range ways {
			if to != cell && f[to][direction^1] != cell {
				return false
			}
		}
	}
	return true
}
