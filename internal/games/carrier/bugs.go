package carrier

import (
	"context"
	"maps"
	"math/rand/v2"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

// withBugs spoils a winning program so that it is proved to need just that many changes, or gives nil.
func withBugs(ctx context.Context, level *world.Level, win world.Program, bugs int, random *rand.Rand) world.Program {
	const tries = 4
	for range tries {
		spoilt, points := maps.Clone(win), win.Points()
		for _, i := range random.Perm(len(points))[:bugs] {
			spoil(level, spoilt, points[i], random)
		}
		// The win is that many changes away, so it is enough that no fewer will do.
		meter := proof.NewMeter(ctx, game.Budget{Memory: game.DefaultMemory})
		if levelOf(level).NeedsChanges(spoilt, bugs, meter) {
			return spoilt
		}
	}
	return nil
}

// spoil makes one of the mistakes that pupils make: the wrong way, sign or gem, or one cell out.
func spoil(level *world.Level, program world.Program, at world.Point, random *rand.Rand) {
	symbol, beside := program[at], at.Next(world.Direction(random.IntN(4)))
	_, taken := program[beside]
	if random.IntN(3) == 0 && !taken && level.Contains(beside) && level.CellAt(beside).Kind == world.Empty {
		program[beside] = symbol
		delete(program, at)
		return
	}
	switch symbol.Kind {
	case world.Arrow:
		symbol.Facing = (symbol.Facing + world.Direction(1+random.IntN(3))) % 4
	case world.Split:
		symbol.Gems = []world.Gem{world.GemOf(symbol.Gems[0].Colour(), (symbol.Gems[0].Size()+1)%world.SizeCount)}
	default:
		symbol.Kind = world.Plus + world.Minus - symbol.Kind
	}
	delete(program, at)
	// A symbol that may not be placed is simply missing.
	_ = level.Place(program, at, symbol)
}
