package walrus

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/author/generate"
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
)

// The pars at difficulty 0 and 1.
const easiestPar, hardestPar = 12, 40

// Generate implements game.Generator. It lays a small program out in the walrus's
// way, and then moves blocks and water until putting it back takes the par ordered.
func (Game) Generate(ctx context.Context, order game.Order) ([]string, error) {
	const states = 60_000
	climb := generate.Climb[playable]{
		Mutate: mutate, Tolerance: 4, LeastEdits: 6, MostProofs: 120, States: states,
		Finish: func(ctx context.Context, l playable, report game.Report, _ bool) (playable, bool) {
			l, approved := approve(ctx, l, report)
			return l, approved && generate.NeedsAll(ctx, l, report, states)
		},
		Par: easiestPar + int(math.Round(order.Difficulty*(hardestPar-easiestPar))),
	}
	const mostFailures = 200
	return generate.Distinct(ctx, order, mostFailures, func(ctx context.Context, random *rand.Rand) (text, key string) {
		level, made := climb.From(ctx, newPlayable(layOut(random, chooseTask(random, order.Difficulty))), random)
		if !made {
			return "", ""
		}
		// Levels that differ only in their coasts would feel the same.
		return writeMap(level.drawnLevel, random), fmt.Sprint(level.Width, string(level.Locked), level.Movable, level.Exit)
	})
}

// mutate moves a movable block, or changes the coast by one cell, outside the walrus's row.
func mutate(l playable, random *rand.Rand) (playable, bool) {
	cell := random.IntN(len(l.Collide))
	if cell == l.Girl || cell == l.Spawn.Cell || l.Exit[cell] || l.drawnLevel.Start().CharAt(cell) != world.NoBlock {
		return l, false
	}
	if random.IntN(3) == 0 {
		edited := l.toggleCollide(cell).Apply().(playable)
		return edited, l.Point(cell).Y != l.Point(l.Spawn.Cell).Y && isOneIsland(edited.drawnLevel.Level)
	}
	old := placed{Block: l.Movable[random.IntN(len(l.Movable))]}
	return l.changed(l.remove(old), l.put(placed{Block: world.Block{Cell: cell, Char: old.Char}})), !l.Collide[cell]
}

// isOneIsland reports whether the girl's ground is all of a piece, with no spit of one cell.
func isOneIsland(l *world.Level) bool {
	island := []int{l.Girl}
	for i := 0; i < len(island); i++ {
		neighbours := 0
		for d := range world.Directions {
			if next := l.Beside(island[i], d); next != world.Nowhere && !l.Collide[next] {
				neighbours++
				if !slices.Contains(island, next) {
					island = append(island, next)
				}
			}
		}
		if neighbours < 2 && island[i] != l.Spawn.Cell && !l.Exit[island[i]] {
			return false
		}
	}
	land := slices.DeleteFunc(slices.Clone(l.Collide), func(water bool) bool { return water })
	return len(island) == len(land)
}

// approve takes a level whose best solution has work to do with each movable block, and
// never sends the walrus through water or a tree.
func approve(_ context.Context, l playable, report game.Report) (playable, bool) {
	position := l.Start()
	for _, letter := range l.Split(report.Solution) {
		_ = position.Turn(world.Move(strings.Index(world.MoveLetters, letter))) // it wins, so it is not blocked
		if l.Collide[position.Walrus.Cell] {
			return l, false
		}
	}
	return l, !slices.ContainsFunc(position.Blocks, func(end world.Block) bool { return slices.Contains(l.Movable, end) })
}
