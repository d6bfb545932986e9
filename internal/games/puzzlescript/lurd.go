package puzzlescript

import (
	"context"
	"slices"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/world"
)

// proveSokoban proves a level of a collection, and words the report as Sokoban's players would.
func (l *level) proveSokoban(ctx context.Context, from *world.Position, request game.Request) game.Report {
	start := from.Clone()
	if found := request.Found; found != nil {
		request.Found = func(solution string, cost int) { found(l.inLURD(start, solution), cost) }
	}
	report := l.prove(ctx, from, request)
	report.Solution = l.inLURD(start, report.Solution)
	if report.DeadEnds != nil {
		report.DeadEnds.Path = l.inLURD(start, report.DeadEnds.Path)
	}
	if report.WhyNot != "" { // It gives lines of rules that the file does not have.
		report.WhyNot = "no play puts every box on a goal"
	}
	return report
}

// inLURD writes the moves that push a box in capitals.
func (l *level) inLURD(from *world.Position, moves string) string {
	box := world.Object(slices.IndexFunc(l.program.Game.Objects, func(kind world.Kind) bool { return kind.Name == "box" }))
	position, letters := from.Clone(), []byte(strings.ToLower(moves))
	for i, letter := range letters {
		if move := strings.IndexByte("udlr", letter); move >= 0 && position.Status == world.Playing {
			before := slices.Clone(position.Grid)
			_ = plainRules{l}.Step(position, move) // Sokoban refuses no move.
			if !slices.EqualFunc(before, position.Grid, func(a, b world.Object) bool { return (a == box) == (b == box) }) {
				letters[i] = "UDLR"[move]
			}
		}
	}
	return string(letters)
}
