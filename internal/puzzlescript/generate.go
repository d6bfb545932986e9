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
	lowest, highest := models[0].par, models[len(models)-1].par
	par := lowest + int(math.Round(order.Difficulty*float64(highest-lowest)))
	slices.SortStableFunc(models, func(a, b model) int { return max(a.par-par, par-a.par) - max(b.par-par, par-b.par) })
	models = models[:(len(models)+2)/3]
	climb := generate.Climb[redrawn]{Mutate: mutate, Par: par, Tolerance: 1 + par/8, LeastEdits: 25, MostProofs: 400, States: generatedStates}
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
		request := game.Request{Budget: game.Budget{States: generatedStates}, SolutionOnly: true, Facts: []string{game.Par}}
		if report := game.Prove(ctx, each, request); report.Optimal {
			models = append(models, model{each.(*level).asDrawn(), report.Cost})
		}
	}
	slices.SortStableFunc(models, func(a, b model) int { return a.par - b.par })
	return models
}

// beforeLevels is the file's text through the heading LEVELS and its underline.
func (l *level) beforeLevels() string {
	end := l.program.File.Headings["levels"]
	if end < len(l.source.Lines) && strings.HasPrefix(strings.TrimSpace(l.source.Lines[end]), "=") {
		end++
	}
	return strings.Join(l.source.Lines[:end], "\n") + "\n\n"
}

// mutate swaps two cells, or exchanges the two commonest characters in one: in most
// games those are wall and floor. A border that is all one character stays so.
func mutate(r redrawn, random *rand.Rand) (redrawn, bool) {
	width, height, margin := len(r.rows[0]), len(r.rows), 0
	if min(width, height) > 2 && hasBorder(r.rows) {
		margin = 1
	}
	pick := func() (x, y int) { return margin + random.IntN(width-2*margin), margin + random.IntN(height-2*margin) }
	x, y := pick()
	common := r.glyphsInUse()
	common = common[:min(len(common), 2)]
	if at := slices.Index(common, r.rows[y][x]); at >= 0 && random.IntN(4) == 0 {
		edited := r.painted(x, y, common[len(common)-1-at])
		return edited, !isSpeck(edited.rows, x, y) || random.IntN(4) == 0
	}
	otherX, otherY := pick()
	here, there := r.rows[y][x], r.rows[otherY][otherX]
	if here == there || slices.Contains(common, here) && slices.Contains(common, there) {
		return r, false
	}
	return r.painted(x, y, there).painted(otherX, otherY, here), true
}

func hasBorder(rows [][]rune) bool {
	edge := slices.Concat(rows[0], rows[len(rows)-1])
	for _, row := range rows {
		edge = append(edge, row[0], row[len(row)-1])
	}
	return len(slices.Compact(edge)) == 1
}

// isSpeck reports whether a cell is like none of its neighbours. Too many of those look like noise.
func isSpeck(rows [][]rune, x, y int) bool {
	return !slices.ContainsFunc([][2]int{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}, func(at [2]int) bool {
		return at[1] >= 0 && at[1] < len(rows) && at[0] >= 0 && at[0] < len(rows[0]) && rows[at[1]][at[0]] == rows[y][x]
	})
}
