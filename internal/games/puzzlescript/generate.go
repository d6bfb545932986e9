package puzzlescript

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"playproof/internal/author/generate"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// A model must be proved within modelStates, and is best proved within quickStates.
const modelStates, quickStates = 100_000, 10_000

// model is one of the author's levels, from which new ones are climbed to.
type model struct {
	redrawn
	par    int
	states int64
}

// Extend implements game.Extender. A new level has the things of one of the author's
// in new places, and walls of its own. Difficulty 0 asks for the author's lowest par,
// and 1 for the highest.
func (Game) Extend(ctx context.Context, levels []game.Level, order game.Order) (string, error) {
	if levels[0].(*level).program.HasGotos() {
		return "", errors.New(`this game's rules say "goto", so they could not be used without its own levels`)
	}
	models := modelsAmong(ctx, levels)
	if ctx.Err() != nil {
		return "", ctx.Err()
	} else if len(models) == 0 {
		return "", errors.New("new levels are made from those whose par is quickly proved, and this game has none: add a small one that check gives a par for")
	}
	par := parAt(order.Difficulty, models)
	slices.SortStableFunc(models, func(a, b model) int { return max(a.par-par, par-a.par) - max(b.par-par, par-b.par) })
	models = models[:(len(models)+2)/3]
	author := models[0].redrawer()
	const mostFailures = 40
	grids, err := generate.Distinct(ctx, order, mostFailures, func(ctx context.Context, random *rand.Rand) (grid, key string) {
		from := models[random.IntN(len(models))]
		climb := generate.Climb[redrawn]{
			Mutate: author.mutate, Finish: author.tidy, Par: par, Tolerance: 1 + par/8, Leeway: par / 2,
			LeastEdits: 25, MostProofs: 400, States: max(2*from.states, quickStates),
		}
		level, made := climb.From(ctx, from.redrawn, random)
		if !made {
			return "", ""
		}
		for _, row := range level.rows {
			grid += string(row) + "\n"
		}
		return grid, level.Info().Hash
	})
	if errors.Is(err, generate.ErrNone) {
		return "", fmt.Errorf("no rearrangement of this game's levels had a par near %d and needed all of its parts: "+
			`try a lower --difficulty, or add a small level in which "playproof explain" finds nothing unneeded`, par)
	}
	return models[0].withOnly(grids), err
}

// modelsAmong picks the levels whose par is proved quickly, or else the few that are quickest.
func modelsAmong(ctx context.Context, levels []game.Level) []model {
	const fewest = 3
	if quick := provedWithin(ctx, levels, quickStates); len(quick) >= fewest {
		return quick
	}
	models := provedWithin(ctx, levels, modelStates)
	return models[:min(len(models), fewest)]
}

// provedWithin gives the levels whose par is proved in the given states, the quickest first.
func provedWithin(ctx context.Context, levels []game.Level, states int64) (models []model) {
	for _, each := range levels {
		if ctx.Err() != nil {
			return nil
		}
		if report := provePar(ctx, each, states); report.Optimal && report.Cost > 0 {
			models = append(models, model{each.(*level).asDrawn(), report.Cost, report.States})
		}
	}
	slices.SortStableFunc(models, func(a, b model) int { return cmp.Compare(a.states, b.states) })
	return models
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

func provePar(ctx context.Context, level game.Level, states int64) game.Report {
	return referee.Prove(ctx, level, game.Request{Budget: game.Budget{States: states}, SolutionOnly: true, Facts: []string{game.Par}})
}

func hasPar(ctx context.Context, level game.Level, par int) bool {
	report := provePar(ctx, level, modelStates)
	return report.Optimal && report.Cost == par
}
