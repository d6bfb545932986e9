package puzzlescript

import (
	"cmp"
	"context"
	"math"
	"slices"

	"playproof/internal/author/generate"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/syntax"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
)

// model is one of the author's levels, from which new ones are climbed to.
type model struct {
	redrawn
	// solution, par and states are those of its proof. Par is only the best known unless it is optimal.
	solution string
	par      int
	optimal  bool
	states   int64
	// lack is as in a generate.Climb.
	lack int
	// isCut says that it is too large to prove quickly, so that a climb starts from a part of it.
	isCut bool
}

// weight is about how many times dearer a proof's step is than one of a small Sokoban's.
// It goes by the rules and the cells, and not by the clock, so that any computer makes the same levels.
func (r redrawn) weight() int {
	rules := 0
	for _, group := range slices.Concat(r.program.Game.Early, r.program.Game.Late) {
		rules += len(group.Rules)
	}
	// Of very many rules, most are expansions that no one level has the objects for.
	const mostRules = 2000
	return 1 + (min(rules, mostRules)+20)*len(r.rows)*len(r.rows[0])/8000
}

// effort is how many proofs one climb from the model may make.
func (m model) effort() int {
	const most, least = 400, 48
	dearness := m.weight() + int(m.states/4000)
	if !m.optimal { // Each move may have to be tried with many draws.
		dearness *= 4
	}
	return max(most/dearness, least)
}

// budget is the states for each of those proofs.
func (m model) budget() int64 {
	const leastStates, statesPerEffort = 600, 25
	switch {
	case !m.optimal:
		return max(m.states, leastStates)
	case m.isCut: // Most of its proofs find nothing.
		return 4 * leastStates
	}
	return max(2*m.states, statesPerEffort*int64(m.effort()))
}

func (m model) taught() (mechanics []string) {
	for _, claim := range m.claimed().Teaches {
		mechanics = append(mechanics, claim.Text)
	}
	return mechanics
}

// isWonBy reports whether the model's own win also wins another level, which is then no new puzzle.
func (m model) isWonBy(other redrawn) bool {
	return m.solution != "" && referee.Wins(other, m.solution)
}

// chooseModels picks the levels to climb from, the likeliest first, and the par to aim for.
func chooseModels(ctx context.Context, levels []game.Level, teaches []string, difficulty float64) (models []model, par int) {
	var all []model
	for _, each := range levels {
		if !each.(*level).claimed().Ending {
			all = append(all, model{redrawn: each.(*level).asDrawn()})
		}
	}
	slices.SortStableFunc(all, func(a, b model) int { return len(a.rows)*len(a.rows[0]) - len(b.rows)*len(b.rows[0]) })
	models, hard := quickAmong(ctx, all, teaches)
	if len(models) == 0 {
		const smallest, easiestPar, hardestPar = 3, 6, 18
		for _, each := range hard[:min(len(hard), smallest)] {
			each.isCut, each.lack, each.optimal = true, len(teaches), !each.hasChance()
			models = append(models, each)
		}
		return models, easiestPar + int(math.Round(difficulty*(hardestPar-easiestPar)))
	}
	// A level that is won in a step or two is a title screen or a choice, and no model if there is another.
	const shortestModel = 4
	if puzzles := slices.DeleteFunc(slices.Clone(models), func(each model) bool { return each.par < shortestModel }); len(puzzles) > 0 {
		models = puzzles
	}
	par = max(parAt(difficulty, models), shortestModel)
	slices.SortStableFunc(models, func(a, b model) int { return max(a.par-par, par-a.par) - max(b.par-par, par-b.par) })
	models = models[:min(len(models), max((len(models)+2)/3, 2))]
	slices.SortStableFunc(models, func(a, b model) int { return b.effort() - a.effort() })
	return models, par
}

// quickAmong proves levels with growing budgets, until it has a few or has spent enough. It keeps those
// that come nearest to needing some mechanics and, if any of them has a proved par, only those that have.
// It also returns the levels that it left undecided.
func quickAmong(ctx context.Context, unproved []model, teaches []string) (models, hard []model) {
	const enough, setUpStates = 3, 300
	// With a model in hand the search ends at littleWork, and with none at mostWork.
	const littleWork, mostWork = 250_000, 600_000
	work, states, dearness := int64(0), int64(2500), int64(1)
	if len(unproved) > 0 && unproved[0].hasChance() { // Each move may have to be tried with many draws.
		states, dearness = states/4, 16
	}
	isOver := func() bool {
		found := slices.ContainsFunc(models, func(each model) bool { return each.lack == 0 || len(teaches) == 0 })
		return ctx.Err() != nil || work > mostWork || found && work > littleWork
	}
	for ; states <= 40_000 && len(models) < enough || len(teaches) > 0 && states <= 10_000; states *= 4 {
		var harder []model
		for _, each := range unproved {
			if isOver() {
				harder = append(harder, each)
				continue
			}
			report := referee.Prove(ctx, each, game.Request{Budget: game.Budget{States: states}, SolutionOnly: true})
			if work += (report.States + setUpStates) * int64(each.weight()); !report.Optimal {
				work += (dearness - 1) * report.States * int64(each.weight())
			}
			if report.Cost == 0 || !report.Optimal && report.Stop != "" && !each.hasChance() {
				if report.Verdict != game.Unwinnable && !report.Optimal {
					harder = append(harder, each)
				}
				continue
			}
			each.solution, each.par, each.optimal, each.states = report.Solution, report.Cost, report.Optimal, report.States
			wanted := teaches
			if len(teaches) == 0 {
				wanted = each.taught()
			}
			each.lack = generate.LackOf(ctx, each, report, wanted, max(2*each.states, states))
			models = append(models, each)
		}
		unproved = harder
	}
	if len(models) == 0 {
		return nil, unproved
	}
	rank := func(each model) [2]int {
		return [2]int{min(len(teaches), 1) * each.lack, map[bool]int{false: 1}[each.optimal]}
	}
	best := rank(slices.MinFunc(models, func(a, b model) int { return cmp.Or(rank(a)[0]-rank(b)[0], rank(a)[1]-rank(b)[1]) }))
	return slices.DeleteFunc(models, func(each model) bool { return rank(each) != best }), unproved
}

// parAt goes from the models' lowest par through the middle one to the highest, so that
// one very long level does not make all others long.
func parAt(difficulty float64, models []model) int {
	var pars []int
	for _, each := range models {
		pars = append(pars, each.par)
	}
	slices.Sort(pars)
	middle := pars[len(pars)/2]
	// The author's pars may be too alike for difficulty to mean much.
	end := min(pars[0], (2*middle+2)/3)
	if difficulty > 0.5 {
		end = max(pars[len(pars)-1], (4*middle+2)/3)
	}
	return middle + int(math.Round(math.Abs(difficulty-0.5)*float64(2*(end-middle))))
}

// hasChance reports whether some rule leaves anything to chance.
func (c *compiled) hasChance() bool {
	for cell := range ruleCells(c.program.Game) {
		if len(cell.Spawn) > 1 || slices.ContainsFunc(cell.Effects, func(effect world.Effect) bool { return effect.RandomMove }) {
			return true
		}
	}
	return slices.ContainsFunc(c.program.File.Rules, func(rule syntax.Rule) bool { return rule.Random })
}
