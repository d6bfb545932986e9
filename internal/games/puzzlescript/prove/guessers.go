package prove

import (
	"cmp"
	"context"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// finderStart is the work after which a level is large enough for a finder.
const finderStart = 32 * millisecond

// Orders are those of the guided search and of the finders. The list is one that won many levels in trials.
var Orders = []search.Order{search.ByRarity, search.ByBeam, search.ByStage, search.ByTidiness, search.ByCount, search.ByBeam, search.ByStage}

// guessers are the methods that look for any win: the guided search, and the finders. They
// share their work by their weights.
type guessers struct {
	ctx     context.Context
	stop    context.CancelFunc
	finders Finders
	program *sliced.Program

	// guided is the last result of the guided search that has been kept, and latest one that has not.
	guided search.Result
	latest *search.Result

	guiding, finding, drawing guesser
	// sure says that the guided search waits for the finder.
	sure bool
}

type guesser struct {
	// find is nil until it has begun, and once it has ended.
	find  Finder
	begun bool
	// allowance is the work that it may have done by now.
	allowance, states int64
	// share is that of its last Finding.
	share int64
}

func (g *guesser) weight() int64 { return cmp.Or(g.share, FullShare) }

// guesses is what the guessers have found in a round.
type guesses struct {
	states int64
	// isGaining says that one of them has not stalled.
	isGaining bool
	// guided is nil unless that search had a turn, and win unless a finder has one.
	guided *search.Result
	win    search.Path
}

// guide begins the guided search.
func (g *guessers) guide(space search.Space) {
	guided := search.BestFirst(g.ctx, space, g.finders.NewRater(g.program).Rate, Orders...)
	g.guiding.find = func(budget game.Budget, work int64, _ int) Finding {
		g.latest = new(guided.ContinueFor(budget, work))
		return Finding{States: g.latest.States, Stalled: g.latest.Stalled, More: g.latest.Stop == game.OutOfStates}
	}
}

// enlist begins and ends guessers, before a round that brings the race's work to some total.
func (g *guessers) enlist(work int64, won, byLuck bool) {
	if won { // Their memory is free for the search for par.
		g.guiding.find, g.finding = nil, guesser{begun: true}
		if !byLuck {
			g.drawing.find = nil
		}
	}
	if !g.finding.begun && (work > finderStart || g.guiding.find == nil) {
		g.finding.begun = true
		g.finding.find, g.sure = g.finders.NewFinder(g.ctx, g.program)
	}
	// A move that goes in many ways is played in just one by the level's own draws.
	meetsChance := g.guided.Reached(chance) || g.program.HasWays() && work > finderStart
	if !g.drawing.begun && (byLuck || meetsChance && !won) {
		g.drawing = guesser{find: g.finders.NewDrawingFinder(g.ctx, g.program), begun: true}
	}
}

func (g *guessers) isSure() bool { return g.sure && g.finding.find != nil }

func (g *guessers) count() (count int) {
	for _, each := range []*guesser{&g.guiding, &g.finding, &g.drawing} {
		if each.find != nil {
			count++
		}
	}
	return count
}

// memoryOf is the part of the race's memory that is kept for them: a quarter each, and at least half.
func (g *guessers) memoryOf(memory int64) int64 {
	if g.count() == 0 {
		return 0
	}
	return memory / 4 * int64(max(g.count(), 2))
}

// advance gives each guesser a turn, until one has a win. It touches nothing but the guessers.
func (g *guessers) advance(budget game.Budget, work int64, best int) (found guesses) {
	var due []*guesser
	var weights int64
	for _, each := range []*guesser{&g.guiding, &g.finding, &g.drawing} {
		if each.find != nil && (each != &g.guiding || !g.isSure()) {
			due, weights = append(due, each), weights+each.weight()
		}
	}
	budget.Memory, g.latest = budget.Memory/int64(max(g.count(), 1)), nil
	for _, each := range due {
		each.allowance += work * each.weight() / weights
		finding := each.find(budget.After(found.states).After(-each.states), each.allowance, best)
		found.isGaining = found.isGaining || !finding.Stalled
		found.states += finding.States - each.states
		if each.states, each.share = finding.States, finding.Share; !finding.More {
			each.find = nil
		}
		if found.win = finding.Win; found.win != nil || g.latest != nil && g.latest.Win != nil {
			break
		}
	}
	found.guided = g.latest
	return found
}
