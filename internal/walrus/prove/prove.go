// Package prove finds a win of a walrus level, the shortest, and its dead ends;
// docs/internals/walrus-prover.md gives the argument.
package prove

import (
	"context"
	"slices"
	"strings"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/search"
	"playproof/internal/walrus/world"
)

// Position decides whether a position can be won.
func Position(ctx context.Context, from *world.Position, request game.Request) game.Report {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	wantsDeadEnds := request.Wants(game.HasDeadEnds) && !request.SolutionOnly
	p := &prover{ctx: ctx, budget: request.Budget, anyWin: request.AnyWin || wantsDeadEnds}
	p.announce = func(win search.Path) { request.Announce(spell(win), len(win)) }
	if request.Known != nil {
		p.best = winOf(from.Clone(), *request.Known)
	}
	start := p.startAt(from)
	lowerBound, stop := p.solve(start)
	// A dead end is often quick to find, so it does not wait for a par that may take the whole budget.
	var look search.Result
	if wantsDeadEnds && p.best != nil {
		look, p.anyWin = p.firstLook(start.model()), request.AnyWin
		if stop != "" && !p.anyWin {
			earlier := lowerBound
			lowerBound, stop = p.solve(start)
			lowerBound = max(lowerBound, earlier)
		}
	}
	report := game.Report{Verdict: game.Unwinnable, Stop: stop}
	switch {
	case p.best != nil:
		report = game.Report{Verdict: game.Winnable, Solution: spell(p.best), Cost: len(p.best), Optimal: lowerBound >= len(p.best)}
		if !report.Optimal {
			report.LowerBound, report.Stop = lowerBound, stop
		}
		if slices.ContainsFunc(counted, request.Wants) {
			p.count(start.model(), request, &report)
		}
		if wantsDeadEnds {
			p.deadEnds(start.model(), look, &report)
		}
	case stop != "":
		report.Verdict, report.LowerBound, report.Reached = game.Unknown, lowerBound, "a win needs at least "+diag.Count(lowerBound, "turn")
	case !request.SolutionOnly:
		report.WhyNot = p.whyNot(start.model())
	}
	report.States = p.states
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
	ctx    context.Context
	budget game.Budget
	states int64
	// anyWin lets it stop soon after its first win.
	anyWin bool
	// best is the shortest win so far, and announce, unless nil, is told of each.
	best     search.Path
	announce func(search.Path)
}

// left is what remains of the budget.
func (p *prover) left() game.Budget { return p.budget.After(p.states) }

func (p *prover) reasonToStop() game.Stop { return p.budget.Spent(p.ctx, p.states, 0) }
func (p *prover) mustStop() bool          { return p.reasonToStop() != "" }

// adopt keeps a win that is no longer than the best so far.
func (p *prover) adopt(win search.Path) {
	if p.announce != nil && (p.best == nil || len(win) < len(p.best)) {
		p.announce(win)
	}
	p.best = win
}

// start is a position with its model, which is made only if it is needed.
type start struct {
	*world.Position
	reachability *reachability
	model        func() *model
}

func (p *prover) startAt(from *world.Position) start {
	y := newReachability(from)
	return start{from, y, sync.OnceValue(func() *model { return newModel(from, y, p.mustStop) })}
}

// solve looks for the best win, and returns the fewest turns that one might take.
func (p *prover) solve(from start) (lowerBound int, stop game.Stop) {
	if from.Won {
		p.best = search.Path{}
		return 0, ""
	}
	if len(from.reachability.loose) > 0 {
		return p.takeTurns(newDeepening(p, from.model()), newFinder(p, from.model()))
	}
	result := runAlone(p.ctx, from.Clone(), p.left())
	p.states += result.States
	if result.Win != nil {
		p.best = result.Win
	}
	return result.Depth + 1, result.Stop
}
