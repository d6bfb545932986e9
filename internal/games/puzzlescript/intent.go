package puzzlescript

import (
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/claims"
	"playproof/internal/games/puzzlescript/world"
)

func (l *level) claimed() claims.Level { return l.claims.Levels[l.index] }

// Intent implements game.Intended.
func (l *level) Intent() game.Intent {
	said := l.claimed()
	return game.Intent{Source: l.source, Mechanics: l.claims.Names(), Teaches: said.Teaches, Par: said.Par, Solution: said.Solution}
}

// Avoiding implements game.Intended.
func (l *level) Avoiding(mechanics ...string) game.Provable {
	var lines []int
	for _, name := range mechanics {
		lines = append(lines, l.claims.Named(name).Lines...)
	}
	whole, hash := l.built()
	barred := *whole
	barred.Game = whole.Barring(lines)
	return l.withGrid(func() (*world.Level, string) { return &barred, hash })
}

// mechanicsUsed lists those that the play up to a position has used.
func (l *level) mechanicsUsed(p *world.Position) (names []string) {
	isUsed := func(line int) bool {
		_, used := slices.BinarySearch(p.Used, line)
		return used
	}
	for _, mechanic := range l.claims.Mechanics {
		if slices.ContainsFunc(mechanic.Lines, isUsed) {
			names = append(names, mechanic.Name.Text)
		}
	}
	return names
}

// Hint implements game.Level.
func (l *level) Hint(ctx context.Context, request game.HintRequest) game.Hint {
	if l.claimed().Ending {
		return game.EndingHint()
	}
	return l.Level.Hint(ctx, request)
}
