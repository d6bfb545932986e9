package prove

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// explain adds to the report of a level with no win which conditions can never hold and
// why or, if each might, how near a short search comes.
func (p *prover) explain(program *sliced.Program) {
	why := &reasons{Reach: program.Reach}
	switch line := p.winLostToMessage(program); {
	case line != 0:
		why.texts = []string{fmt.Sprintf(`the "win" on line %d is lost, as in PuzzleScript, because a message is shown in the same turn`, line)}
	case len(p.Level.Conditions) == 0:
		why.texts = []string{`the game has no win conditions, and no play makes a rule say "win"`}
	case !program.HasPlayer():
		why.texts = []string{"there is no player in this level"}
	default:
		for _, condition := range p.Level.Conditions {
			why.addPlain(condition)
		}
	}
	// Stale positions lack what a condition may ask for.
	if why.texts == nil && len(program.Stale) == 0 {
		for i, cells := range p.nearestMiss(program) {
			if cells != nil {
				why.texts = append(why.texts, why.wordMiss(p.Level.Conditions[i], cells))
			}
		}
	}
	p.report.WhyNot, p.report.WhyNotAt = strings.Join(why.texts, "; "), why.cells
}

// nearestMiss is the cells that fail each condition, in the best position of a short search.
func (p *prover) nearestMiss(program *sliced.Program) (unmet [][]int) {
	rater, fewest := p.Finders.NewRater(program), 0
	search.AnyWin(p.ctx, p.space(program, everything), func(state []uint64, rating *search.Rating) {
		rater.Rate(state, rating)
		if rating.Goals > 0 && (unmet == nil || rating.Goals < fewest) {
			unmet, fewest = rater.Unmet(), rating.Goals
		}
	}, p.commentBudget(program), search.ByEstimate, search.ByLength)
	return unmet
}

// commentBudget is for a comment on the verdict, which may take little longer than that did.
func (p *prover) commentBudget(program *sliced.Program) game.Budget {
	const fewestStates, mostStates = 2000, 50_000
	budget := p.budget(program).AtMost(min(max(p.report.States, fewestStates), mostStates))
	budget.Progress = nil
	return budget
}

// winLostToMessage is the line of a rule with "win", if the level could be won were there no messages. If not, it is 0.
func (p *prover) winLostToMessage(program *sliced.Program) int {
	winner := slices.IndexFunc(program.Rules, func(rule *analysis.Rule) bool { return rule.Commands.Win })
	if winner < 0 || !program.Gives(func(given world.Commands) bool { return given.Message != "" }) {
		return 0
	}
	silent := p.with(func(rules *world.Game) {
		rules.Early, rules.Late = withoutMessages(rules.Early), withoutMessages(rules.Late)
	})
	request := game.Request{Budget: p.commentBudget(program), AnyWin: true, SolutionOnly: true}
	if byInputs(p.ctx, silent, program.From, request).Verdict != game.Winnable {
		return 0
	}
	return program.Rules[winner].Line
}

func withoutMessages(groups []world.Group) []world.Group {
	groups = slices.Clone(groups)
	for i := range groups {
		groups[i].Rules = slices.Clone(groups[i].Rules)
		for j := range groups[i].Rules {
			groups[i].Rules[j].Commands.Message = ""
		}
	}
	return groups
}
