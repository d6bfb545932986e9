package moves

import (
	"context"
	"errors"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/search"
)

var errFull = errors.New("the positions outgrew the budget")

// The events of a plain search.
const (
	doubted = iota
	flawed
	events
)

// ProvePlainly searches breadth first by the rules themselves. It is slow, and
// there is nothing in it to get wrong about any one game.
func (l *Level[P]) ProvePlainly(ctx context.Context, from P, request game.Request) game.Report {
	if doubt := ask(l.Doubt, from); doubt != nil {
		return game.Report{Verdict: game.Unknown, Problems: []diag.Problem{*doubt}}
	} else if l.Rules.Won(from) {
		return game.Report{Verdict: game.Winnable, Optimal: true}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	// The search sees only a position's number, so most of the memory is needed here.
	budget := request.Budget
	budget.Jobs, budget.Memory = 1, budget.Memory/4
	met := &numbering[P]{numbers: map[string]uint64{}, room: 3 * budget.Memory, full: func() { cancel(errFull) }}
	links := links{}
	space := search.Space{Start: []uint64{met.numberOf(from)}, Events: events, NewExpander: func() search.Expander { return l.expander(met, links) }}
	run, wantsDeadEnds := search.Shortest, request.Wants(game.HasDeadEnds) && !request.SolutionOnly
	if wantsDeadEnds {
		run = search.Explore
	}
	result := run(ctx, space, budget)
	if result.Stop != "" && errors.Is(context.Cause(ctx), errFull) {
		result.Stop = game.OutOfMemory
	}
	report := l.verdictOf(result, wantsDeadEnds)
	if result.Reached(doubted) && (report.Verdict == game.Unknown || wantsDeadEnds) {
		report.Problems = append(report.Problems, l.shown(l.Doubt, from, result.PathTo(doubted)))
	}
	if result.Reached(flawed) {
		report.Problems = append(report.Problems, l.shown(l.Flaw, from, result.PathTo(flawed)))
	} else if flaw := ask(l.Flaw, from); flaw != nil {
		report.Problems = append(report.Problems, flaw.ShownBy(""))
	}
	if l.Counted && wantsDeadEnds && report.Verdict == game.Winnable {
		links.settleCounts(&report, result.Listed && !result.Reached(doubted))
	}
	return report
}

func (l *Level[P]) verdictOf(result search.Result, wantsDeadEnds bool) game.Report {
	report := game.Report{Verdict: game.Unwinnable, States: result.States, Stop: result.Stop}
	isDoubted := result.Reached(doubted)
	switch {
	case isDoubted && (result.Win == nil || len(result.PathTo(doubted)) < len(result.Win)):
		report.Verdict = game.Unknown
	case result.Win != nil:
		report.Verdict, report.Solution, report.Cost, report.Optimal = game.Winnable, l.Spell(result.Win), len(result.Win), true
		if wantsDeadEnds && isDoubted {
			report.DeadEnds = &game.DeadEnds{Verdict: game.DeadEndsUnknown}
		} else if wantsDeadEnds {
			report.DeadEnds = result.DeadEnds(func(path search.Path) string { return l.Spell(path) })
		}
	case result.Stop != "":
		report.Verdict, report.Reached = game.Unknown, "a win needs at least "+diag.Count(result.Depth+1, l.Unit)
	}
	return report
}

// ask puts a question, which a level need not have, about a position.
func ask[P any](question func(P) *diag.Problem, position P) *diag.Problem {
	if question == nil {
		return nil
	}
	return question(position)
}

// shown is the answer to a question at the end of a path, with that path as its witness.
func (l *Level[P]) shown(question func(P) *diag.Problem, from P, path search.Path) diag.Problem {
	position := from.Clone()
	for _, move := range path {
		_ = l.Rules.Step(position, move) // The search has made these moves already.
	}
	return question(position).ShownBy(l.Spell(path))
}

func (l *Level[P]) expander(met *numbering[P], links links) search.Expander {
	return func(state []uint64, next *search.Successors) {
		var targets []uint64
		for move := range l.Moves {
			position := met.positions[state[0]].Clone()
			switch {
			case l.Rules.Step(position, move) != nil:
			case ask(l.Doubt, position) != nil:
				next.Note(move, doubted)
			case l.Rules.Won(position):
				next.Win(move)
				targets = append(targets, won)
			default:
				if ask(l.Flaw, position) != nil {
					next.Note(move, flawed)
				}
				targets = append(targets, met.numberOf(position))
				next.Add(move, targets[len(targets)-1:])
			}
		}
		if l.Counted {
			links[state[0]] = targets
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
