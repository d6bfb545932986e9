package moves

import (
	"context"
	"errors"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

var errFull = errors.New("the positions outgrew the budget")

// ProvePlainly searches breadth first by the rules themselves. It is slow, and
// there is nothing in it to get wrong about any one game.
func (l *Level[P]) ProvePlainly(ctx context.Context, from P, request game.Request) game.Report {
	if l.Rules.Won(from) {
		return proof.Over(true)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	// The search sees only a position's number, so most of the memory is needed here.
	budget := request.Budget
	budget.Jobs, budget.Memory = 1, budget.Memory/4
	met := &numbering[P]{numbers: map[string]uint64{}, room: 3 * budget.Memory, full: func() { cancel(errFull) }}
	space := search.Space{Start: []uint64{met.numberOf(from)}, NewExpander: func() search.Expander { return l.expander(met) }}
	run, wantsDeadEnds := search.Shortest, request.Wants(game.HasDeadEnds) && !request.SolutionOnly
	if wantsDeadEnds {
		run = search.Explore
	}
	result := run(ctx, space, budget)
	if result.Stop != "" && errors.Is(context.Cause(ctx), errFull) {
		result.Stop = game.OutOfMemory
	}
	spell := func(path search.Path) string { return l.Spell(path) }
	known := proof.New(spell, nil)
	result.Tell(known)
	report := known.Report(result.Stop)
	report.States, report.Stop = result.States, result.Stop
	if report.Verdict == game.Winnable && wantsDeadEnds {
		report.DeadEnds = result.DeadEnds(spell)
	} else if report.Verdict == game.Unknown {
		report.Reached = "a win needs at least " + diag.Count(known.LowerBound(), l.Unit)
	}
	return report
}

func (l *Level[P]) expander(met *numbering[P]) search.Expander {
	return func(state []uint64, next *search.Successors) {
		for move := range l.Moves {
			position := met.positions[state[0]].Clone()
			switch {
			case l.Rules.Step(position, move) != nil:
			case l.Rules.Won(position):
				next.Win(move)
			default:
				next.Add(move, []uint64{met.numberOf(position)})
			}
		}
	}
}

// numbering gives each different position a number, and calls full when they
// have taken up its room.
type numbering[P Position[P]] struct {
	positions []P
	numbers   map[string]uint64
	room      int64
	full      func()
}

func (n *numbering[P]) numberOf(position P) uint64 {
	// A position is taken to be a few times as large as its key.
	const bytesPerKeyByte, overhead = 4, 256
	key := position.Key()
	number, known := n.numbers[key]
	if !known {
		number = uint64(len(n.positions))
		n.positions, n.numbers[key] = append(n.positions, position), number
		n.room -= int64(bytesPerKeyByte*len(key) + overhead)
		if n.room < 0 {
			n.full()
		}
	}
	return number
}
