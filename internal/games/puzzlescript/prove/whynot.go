package prove

import (
	"fmt"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// whyNot says of a level with no win which conditions can never hold or, if each
// might, how near a short search comes.
func (p *prover) whyNot(program *sliced.Program) string {
	if len(p.Level.Conditions) == 0 {
		return `the game has no win conditions, and no play makes a rule say "win"`
	}
	var reasons []string
	for _, condition := range p.Level.Conditions {
		if program.NeverHolds(condition) {
			reasons = append(reasons, fmt.Sprintf("the win condition on line %d can never hold", condition.Line))
		}
	}
	if reasons != nil {
		return strings.Join(reasons, "; ")
	}
	if len(program.Stale) > 0 {
		return "" // The positions lack what a condition may ask for.
	}
	for i, unmet := range p.nearestMiss(program) {
		condition := p.Level.Conditions[i]
		if unmet > 0 && condition.Quantifier == world.Some {
			reasons = append(reasons, fmt.Sprintf("the win condition on line %d", condition.Line))
		} else if unmet > 0 {
			reasons = append(reasons, fmt.Sprintf("the win condition on line %d in %s", condition.Line, diag.Count(unmet, "cell")))
		}
	}
	if reasons == nil {
		return ""
	}
	return "the nearest position found still fails " + diag.List(reasons, "and")
}

// nearestMiss is how many cells fail each condition, in the best position of a short search.
func (p *prover) nearestMiss(program *sliced.Program) (unmet []int) {
	// It is only a comment on the verdict, so it may take little longer than that did.
	const fewestStates, mostStates = 2000, 50_000
	budget := p.budget(program).AtMost(min(max(p.report.States, fewestStates), mostStates))
	budget.Progress = nil
	rater, fewest := p.NewRater(program), 0
	search.AnyWin(p.ctx, p.space(program, everything), func(state []uint64, rating *search.Rating) {
		rater.Rate(state, rating)
		if rating.Goals > 0 && (unmet == nil || rating.Goals < fewest) {
			unmet, fewest = rater.Unmet(), rating.Goals
		}
	}, budget, search.ByEstimate, search.ByLength)
	return unmet
}
