package puzzlescript

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"playproof/internal/author/generate"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/syntax"
)

// Extend implements game.Extender. A new level has the things of one of the author's
// in new places, and walls of its own. Difficulty 0 asks for the author's lowest par,
// and 1 for the highest.
func (Game) Extend(ctx context.Context, levels []game.Level, order game.Order) (string, error) {
	first := levels[0].(*level)
	teaches, err := first.mechanicsNamed(order.Teaches)
	if err != nil {
		return "", err
	}
	author := first.redrawer()
	models, par := chooseModels(ctx, levels, teaches, order.Difficulty)
	if ctx.Err() != nil {
		return "", ctx.Err()
	} else if len(models) == 0 {
		return "", errors.New("new levels are made from the game's own, and none of those can be won: add a small level that can")
	}
	const mostFailures = 40
	grids, err := generate.Distinct(ctx, order, mostFailures, func(ctx context.Context, random *rand.Rand) (grid, key string) {
		// The models are in the order of their promise, and the earlier are taken more often.
		from := models[min(random.IntN(len(models)), random.IntN(len(models)))]
		return newAttempt(author, from, par, teaches, random).make(ctx, random)
	})
	if errors.Is(err, generate.ErrNone) {
		wanted := fmt.Sprintf("had a par near %d", par)
		if len(teaches) > 0 {
			wanted += " and needed " + diag.List(teaches, "and")
		}
		return "", fmt.Errorf("no rearrangement of this game's levels %s: try another --difficulty, or add a small level like those that you want", wanted)
	}
	return first.withOnly(grids), err
}

// mechanicsNamed spells some names as the file does.
func (c *compiled) mechanicsNamed(names []string) (spelt []string, _ error) {
	for _, name := range names {
		if mechanic := c.claims.Named(name); mechanic != nil {
			spelt = append(spelt, mechanic.Name.Text)
			continue
		}
		log := diag.NewLog(diag.NewSource("", ""))
		log.Unknown(diag.Word{Text: name}, "mechanic", c.claims.Names())
		if len(c.claims.Mechanics) == 0 {
			log.Hintf("write %s above its rules", c.comment(syntax.MechanicWord+" "+name))
		}
		return nil, game.Refusal(log.Problems())
	}
	return spelt, nil
}

// attempt is one climb from a model.
type attempt struct {
	redrawer
	generate.Climb[redrawn]
	from    model
	teaches []string
	// win is that of the finished level.
	win game.Report
}

func newAttempt(author redrawer, from model, par int, teaches []string, random *rand.Rand) *attempt {
	a := &attempt{redrawer: author, from: from, teaches: teaches}
	if len(teaches) == 0 && from.lack == 0 { // A new level is for what its model is for.
		a.teaches = from.taught()
	}
	if from.isCut {
		a.from.redrawn = author.cutDown(from.redrawn, random)
	}
	effort := a.from.effort()
	a.Climb = generate.Climb[redrawn]{
		Mutate: a.mutate, Finish: a.finish, Lack: a.lack, Par: par, Tolerance: 1 + par/8, Leeway: 2 * par / 3,
		MostProofs: effort, LeastEdits: effort / 16, LateEdits: 2, FinishCost: 1, States: a.from.budget(),
		AnyWin: !from.optimal, Drifts: from.isCut,
	}
	if len(teaches) > 0 && from.lack > 0 {
		a.Mutate = a.mutateOrAdd
	}
	return a
}

// make returns the text of a new level with its claims, and its hash.
func (a *attempt) make(ctx context.Context, random *rand.Rand) (text, key string) {
	level, made := a.From(ctx, a.from.redrawn, random)
	if !made || slices.ContainsFunc(asText(level.rows), func(row string) bool { return level.collection == nil && !level.program.File.ReadsAsRow(row) }) {
		return "", ""
	}
	if len(a.teaches) > 0 {
		text += level.comment(syntax.TeachesWord+" "+strings.Join(a.teaches, ", ")) + "\n"
	}
	if !a.win.Optimal && level.collection == nil {
		text += level.comment(syntax.SolutionWord+" "+strings.TrimSpace(a.win.Solution)) + "\n"
	}
	return text + game.JoinLines(asText(level.rows)), level.Info().Hash
}

func (a *attempt) lack(ctx context.Context, r redrawn, report game.Report) int {
	return generate.LackOf(ctx, r, report, a.teaches, a.States)
}

// finish takes a level that is a puzzle of its own, and turns into floor or wall each thing that
// par is the same without. It fails if that leaves too few kinds of thing, and so of ideas.
func (a *attempt) finish(ctx context.Context, r redrawn, report game.Report, late bool) (redrawn, bool) {
	const shortestPuzzle = 3
	// With only a player and a goal, a level is a walk.
	kinds := a.kindsOf(r)
	least := max((2*kinds+2)/3, min(kinds, 3))
	if late || len(a.teaches) > 0 {
		least = min(least, (kinds+2)/3+1)
	}
	if report.Cost < min(a.Par, shortestPuzzle) || !a.from.isCut && !a.isRearranged(a.from.rows, r.rows, late) || a.from.isWonBy(r) {
		return r, false
	}
	for tidied := true; tidied; {
		tidied = false
		for cell := range len(r.rows) * len(r.rows[0]) {
			if plainer, same, found := a.plainer(ctx, r, report, cell%len(r.rows[0]), cell/len(r.rows[0])); found {
				r, report, tidied = plainer, same, !late
			}
			if a.kindsOf(r) < least || ctx.Err() != nil {
				return r, false
			}
		}
	}
	a.win = report
	return r, true
}

// plainer is the level with floor or wall in place of the thing in a cell, if that changes neither par nor what it teaches.
func (a *attempt) plainer(ctx context.Context, r redrawn, report game.Report, x, y int) (redrawn, game.Report, bool) {
	if !a.isThing(r.rows[y][x]) || a.isPlayer[a.fold(r.rows[y][x])] {
		return r, report, false
	}
	// A level that needs many more states than this one has not the same par.
	quick := a.Climb
	quick.States = min(a.States, 2*report.States+100)
	for _, plain := range slices.Compact([]rune{a.floor, a.wall}) {
		plainer := r.painted(x, y, plain)
		if a.outlineOf(plainer.rows) != a.outlineOf(r.rows) {
			continue
		}
		if win, _ := plainer.Replay(report.Solution); win.Status != game.Won && (plain != a.floor || len(a.kinds[a.fold(r.rows[y][x])]) > 1) {
			continue
		}
		if same, won := quick.Prove(ctx, plainer); won && same.Cost == report.Cost && same.Optimal == report.Optimal && a.lack(ctx, plainer, same) == 0 {
			return plainer, same, true
		}
	}
	return r, report, false
}
