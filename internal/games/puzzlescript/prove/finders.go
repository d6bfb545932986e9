package prove

import (
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// Finders makes all that only guesses. No verdict rests on any of it: a Rater orders a
// search, and a Finder's wins are played before they are believed.
type Finders interface {
	NewRater(program *sliced.Program) Rater
	// NewFinder gives a search that suits a level, or nil. If that is sure of its model of
	// the level, the guided search waits until it has ended.
	NewFinder(program *sliced.Program) (finder Finder, sure bool)
	// NewDrawingFinder gives a search that draws from the level's own generator.
	NewDrawingFinder(level *world.Level, program *sliced.Program) Finder
}

// Rater guesses how near a position is to a win.
type Rater interface {
	Rate(state []uint64, rating *search.Rating)
	// Unmet lists the cells that fail each win condition in the position last rated, or
	// nil if it holds. A "some" condition fails in no one cell, and has an empty list.
	Unmet() [][]int
}

// Finder spends about the given states on a meter, in a search for a win, and holds at most the
// meter's Memory. Best is the length of the best that is known, or 0. It reports whether it has more to try.
type Finder func(meter *proof.Meter, states int64, best int) (win search.Path, more bool)

const (
	// firstFinding is the states after which a level is large enough for a finder.
	firstFinding = 1 << 15
	// shortestTurn is the fewest states of a finder's turn.
	shortestTurn = 1 << 12
	// findingShare is the part of the memory that each finder may have.
	findingShare = 4
)

// schedule gives turns to a finder, which is made when its first turn comes, and may be nil.
func (r *race) schedule(wanted func() bool, newFinder func() Finder) *proof.Schedule {
	meter := proof.NewMeter(r.ctx, game.Budget{Memory: r.meter.Memory() / findingShare})
	s := &proof.Schedule{Meter: r.meter.Share(proof.Unlimited), Price: func() int64 { return 1 }, Wanted: func() bool { return wanted() && !r.isSettled() }}
	var finder Finder
	turn := func() int64 { return max(shortestTurn, meter.States()/8) }
	s.Finder = func() int64 {
		if finder == nil {
			if finder = newFinder(); finder == nil {
				return proof.Ended
			}
			r.finders++
		}
		before := meter.States()
		win, more := finder(meter, turn(), r.known.Cost())
		s.Meter.Spend(meter.States() - before)
		if win != nil {
			r.offer(r.playPlainly(r.program.From, win))
		}
		if !more || meter.Stopped() != "" {
			finder, r.finders = nil, r.finders-1
			return proof.Ended
		}
		return turn()
	}
	return s
}

func (r *race) newFinding() *proof.Schedule {
	var paused *search.Search
	s := r.schedule(func() bool { return !r.known.Won() }, func() Finder {
		finder, sure := r.Finders.NewFinder(r.program)
		if sure {
			paused, r.guided.search = r.guided.search, nil
		}
		return finder
	})
	s.Price = func() int64 {
		if r.guided.search != nil && r.breadth.result.States > longSearch {
			return lesserShare
		}
		return 1
	}
	step := s.Finder
	s.Finder = func() int64 {
		next := step()
		if next == proof.Ended && paused != nil { // The model may have been wrong after all.
			r.guided.search = paused
		}
		return next
	}
	s.HeadStart = firstFinding
	return s
}

func (r *race) newDrawing() *proof.Schedule {
	wanted := func() bool { return r.luck != nil || r.guided.result.Reached(chance) && !r.known.Won() }
	return r.schedule(wanted, func() Finder { return r.Finders.NewDrawingFinder(r.Level, r.program) })
}
