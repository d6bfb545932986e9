package puzzlescript

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/game"
	"playproof/internal/generate"
)

// generatedStates is the budget of each proof of a level that is being generated.
const generatedStates = 100_000

// model is one of the author's levels, from which new ones are climbed to.
type model struct {
	redrawn
	par int
}

// Extend implements game.Extender. A new level has the things of one of the author's
// in new places, and walls of its own. Difficulty 0 asks for the author's lowest par,
// and 1 for the highest.
func (Game) Extend(ctx context.Context, levels []game.Level, order game.Order) (string, error) {
	models := modelsAmong(ctx, levels)
	if len(models) == 0 {
		return "", errors.New("none of this game's levels is small enough to make others from: add one whose par is proved at once")
	}
	// The author's pars may be too alike for difficulty to mean much.
	lowest, highest := models[0].par, models[len(models)-1].par
	if highest < 2*lowest {
		lowest, highest = (2*lowest+2)/3, 4*highest/3
	}
	par := lowest + int(math.Round(order.Difficulty*float64(highest-lowest)))
	slices.SortStableFunc(models, func(a, b model) int { return max(a.par-par, par-a.par) - max(b.par-par, par-b.par) })
	models = models[:(len(models)+2)/3]
	author := models[0].imitator()
	climb := generate.Climb[redrawn]{
		Mutate: author.mutate, Finish: author.tidy, Par: par, Tolerance: 1 + par/8, LeastEdits: 25, MostProofs: 400, States: generatedStates,
	}
	const mostFailures = 40
	grids, err := generate.Distinct(ctx, order, mostFailures, func(random *rand.Rand) (grid, key string) {
		level, made := climb.From(ctx, models[random.IntN(len(models))].redrawn, random)
		if !made {
			return "", ""
		}
		for _, row := range level.rows {
			grid += string(row) + "\n"
		}
		return grid, level.Info().Hash
	})
	return models[0].beforeLevels() + strings.Join(grids, "\n"), err
}

// modelsAmong picks the levels whose par is quickly proved, in order of par.
func modelsAmong(ctx context.Context, levels []game.Level) []model {
	var models []model
	for _, each := range levels {
		if par := parOf(ctx, each); par > 0 {
			models = append(models, model{each.(*level).asDrawn(), par})
		}
	}
	slices.SortStableFunc(models, func(a, b model) int { return a.par - b.par })
	return models
}

// parOf is 0 if a level's par is not quickly proved.
func parOf(ctx context.Context, level game.Level) int {
	report := game.Prove(ctx, level, game.Request{Budget: game.Budget{States: generatedStates}, SolutionOnly: true, Facts: []string{game.Par}})
	if !report.Optimal {
		return 0
	}
	return report.Cost
}

// beforeLevels is the file's text through the heading LEVELS and its underline.
func (l *level) beforeLevels() string {
	end := l.program.File.Headings["levels"]
	if end < len(l.source.Lines) && strings.HasPrefix(strings.TrimSpace(l.source.Lines[end]), "=") {
		end++
	}
	return strings.Join(l.source.Lines[:end], "\n") + "\n\n"
}
