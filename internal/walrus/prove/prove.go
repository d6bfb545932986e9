// Package prove finds the shortest win of a walrus level, and its dead ends;
// docs/making/walrus.md gives the argument.
package prove

import (
	"context"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/search"
	"playproof/internal/walrus/world"
)

// Position decides whether a position can be won. It may use the position up.
func Position(ctx context.Context, from *world.Position, request game.Request) game.Report {
	p := &prover{ctx: ctx, budget: request.Budget}
	best, m := p.solve(from)
	report := game.Report{Verdict: game.Unwinnable, Stop: best.Stop}
	switch {
	case best.Win != nil:
		report = game.Report{Verdict: game.Winnable, Solution: spell(best.Win), Cost: len(best.Win), Optimal: true}
		if request.Wants(game.HasDeadEnds) && !request.SolutionOnly {
			report.DeadEnds, report.Stop = p.deadEnds(m)
		}
	case best.Stop != "":
		report.Verdict, report.Reached = game.Unknown, "a win needs at least "+diag.Count(best.Depth+1, "turn")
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

// prover spends one budget on a series of searches.
type prover struct {
	ctx    context.Context
	budget game.Budget
	states int64
}

// left is the budget for a search of at most so many states; 0 is no limit.
func (p *prover) left(states int64) game.Budget {
	budget, before := p.budget, p.states
	budget.States = states
	if p.budget.States > 0 && (states == 0 || states > p.budget.States-before) {
		budget.States = max(p.budget.States-before, 1)
	}
	if budget.Progress != nil {
		budget.Progress = func(states int64) { p.budget.Progress(before + states) }
	}
	return budget
}

func (p *prover) spent() game.Stop { return p.budget.Spent(p.ctx, p.states, 0) }
func (p *prover) mustStop() bool   { return p.spent() != "" }

func (p *prover) search(m *model, run strategy, limit int, states int64) (search.Result, cuts) {
	budget := p.left(states)
	budget.Memory -= m.bytes()
	result, cut := m.search(p.ctx, run, limit, budget)
	p.states += result.States
	return result, cut
}

// solve finds a shortest win. The model is nil if the girl has no say in it.
func (p *prover) solve(from *world.Position) (search.Result, *model) {
	if from.Won {
		return search.Result{Win: search.Path{}}, nil
	}
	y := newReachability(from)
	if len(y.loose) == 0 {
		result := runAlone(p.ctx, from, p.left(0))
		p.states += result.States
		return result, nil
	}
	m := newModel(from, y, p.mustStop)
	if !p.affordsPushTimes(m) {
		result, _ := p.search(m, search.Shortest, noLimit, 0)
		return result, m
	}
	// An easy level is solved sooner than its table of push times could be made.
	result, _ := p.search(m, search.Shortest, noLimit, pushTimesSize(y)/entriesPerState+1)
	if result.Stop != game.OutOfStates {
		return result, m
	}
	if !p.makePushTimes(m) {
		result.Stop = p.spent()
		return result, m
	}
	return p.deepen(m, result.Depth), m
}

func (p *prover) affordsPushTimes(m *model) bool {
	return pushTimesSize(m.reachability) <= min(mostEntries, p.budget.Memory/4)
}

// makePushTimes fails only if the budget is spent.
func (p *prover) makePushTimes(m *model) bool {
	if m.pushTimes == nil {
		m.pushTimes = newPushTimes(m.reachability, p.mustStop)
	}
	return m.pushTimes != nil
}

const (
	// mostEntries allows a table of push times for a floor of about 400 cells.
	mostEntries = 1 << 26
	// entriesPerState is about how many entries are made in the time of a state.
	entriesPerState = 64
)

// deepen searches with a limit on the turns, which lets the lookahead rule out most
// states, and raises it until there is a win or the limit no longer pays.
// No win takes as few turns as tooFew.
func (p *prover) deepen(m *model, tooFew int) search.Result {
	const (
		// A round this small costs less than overshooting the par would.
		fewStates = 1000
		// The lookahead pays its way while it rules out one state in so many.
		worthwhile = 5
		// Past this limit the stride grows even after small rounds.
		longGame = 100
	)
	stride, previous := 4, int64(0)
	for limit := tooFew + stride; ; {
		result, cut := p.search(m, search.Shortest, limit, 0)
		if result.Win != nil || result.Stop != "" || cut.late == 0 {
			result.Depth = max(result.Depth, tooFew)
			return result
		}
		// Each round should cost as much as all before it together.
		if result.States < 2*previous && (result.States > fewStates || limit > longGame) {
			stride += stride / 2
		}
		tooFew, previous, limit = limit, result.States, limit+stride
		if (cut.late+cut.lost)*worthwhile < result.States || limit > 10*longGame {
			limit = noLimit
		}
	}
}
