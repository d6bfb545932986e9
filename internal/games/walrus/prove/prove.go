// Package prove finds a win of a walrus level, the shortest, and its dead ends;
// docs/internals/walrus-prover.md gives the argument.
package prove

import (
	"context"
	"slices"
	"strings"
	"sync"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// NewFinder prepares a search for wins. It may borrow the model's tables, and change nothing.
type NewFinder func(m *Model, wins proof.Wins[search.Path], meter *proof.Meter) proof.Finder

// Prover decides positions, with a finder's help unless that is nil.
type Prover struct{ NewFinder NewFinder }

// Position decides whether a position can be won.
func (with Prover) Position(ctx context.Context, from *world.Position, request game.Request) game.Report {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	wantsDeadEnds := request.Wants(game.HasDeadEnds) && !request.SolutionOnly
	p := &prover{Prover: with, Proof: proof.New(spell, request.Found), meter: proof.NewMeter(ctx, request.Budget)}
	p.anyWin = request.AnyWin || wantsDeadEnds
	if request.Known != nil {
		win := winOf(from.Clone(), *request.Known)
		p.Offer(win, len(win))
	}
	start := p.startAt(from)
	stop := p.solve(start)
	// A dead end is often quick to find, so it does not wait for a par that may take the whole budget.
	var look search.Result
	if wantsDeadEnds && p.Won() {
		look, p.anyWin = p.firstLook(start.model()), request.AnyWin
		if stop != "" && !p.anyWin {
			stop = p.solve(start)
		}
	}
	report := p.Report(stop)
	switch {
	case report.Bug:
	case p.Won():
		if slices.ContainsFunc(counted, request.Wants) {
			p.count(start.model(), request, &report)
		}
		if wantsDeadEnds {
			p.deadEnds(start.model(), look, &report)
		}
	case !p.Unwinnable():
		report.Reached = "a win needs at least " + diag.Count(p.LowerBound(), "turn")
	case !request.SolutionOnly:
		report.WhyNot, report.WhyNotAt = p.whyNot(start.model())
	}
	report.States = p.meter.States()
	return report
}

// spell writes a path as solution text.
func spell(path search.Path) string {
	letters := make([]byte, len(path))
	for i, m := range path {
		letters[i] = world.MoveLetters[m]
	}
	return string(letters) + "\n"
}

// winOf reads winning solution text as a path. It uses up the position.
func winOf(p *world.Position, solution string) (path search.Path) {
	for _, letter := range strings.ToUpper(solution) {
		if m := strings.IndexRune(world.MoveLetters, letter); m >= 0 && !p.Won {
			path = append(path, m)
			_ = p.Turn(world.Move(m)) // it wins, so it is not blocked
		}
	}
	return path
}

// prover spends one budget on a series of searches.
type prover struct {
	Prover
	*proof.Proof[search.Path]
	meter *proof.Meter
	// anyWin lets it stop soon after its first win.
	anyWin bool
}

func (p *prover) mustStop() bool { return p.meter.Spend(0) != "" }

// start is a position with its model, which is made only if it is needed.
type start struct {
	*world.Position
	reachability *reachability
	model        func() *Model
}

func (p *prover) startAt(from *world.Position) start {
	y := newReachability(from)
	return start{from, y, sync.OnceValue(func() *Model { return newModel(from, y, p.mustStop) })}
}

// solve looks for the best win, and says why it stopped short, if it did.
func (p *prover) solve(from start) game.Stop {
	if from.Won {
		p.OfferCheapest(search.Path{}, 0)
		return ""
	}
	if len(from.reachability.loose) > 0 {
		return p.takeTurns(from.model())
	}
	result := runAlone(p.meter.Context(), from.Clone(), p.meter.Left())
	p.meter.Spend(result.States)
	result.Tell(p.Proof)
	return result.Stop
}
