package prove

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// The searches go in rounds, by counts of work, so that the clock chooses nothing.
const (
	firstRound = 4 * millisecond
	// longestRound keeps a win from waiting long to be announced.
	longestRound = 250 * millisecond
	// hintWork is how long a request for any win still hopes for a shortest.
	hintWork = 16 * millisecond
	// firstShortening is the states from which a win is worth shortening in a full proof, and
	// shorteningPrice how many of those pay for one of that search.
	firstShortening, shorteningPrice = 1 << 18, 4
)

// race is a breadth-first search for a shortest win beside a guided one for any, which
// takes turns with the finders.
//
// Both searches are provers, since both expand every state that may have a win. If the breadth-first
// search has finished depth d, no win has fewer than d+1 moves. The guided search has no such
// bound, but the rater only orders its states, so when it runs out there is no win. Either
// claim fails once a search has met chance, or a move too long to play, because what lies beyond
// was not searched; isBlocked tests for that. After chance the breadth-first search begins
// again, on the level's luck. Where the player has far to walk, its challenger may take over from it.
//
// The program may leave out objects that seem not to matter. Where that guess is put in
// doubt, say by a rule that would start another turn only if one of them had changed, the
// race proves nothing, and is run again on the whole program.
//
// For example, if the guided search wins in 30 moves when the other has finished depth 11,
// par is from 12 to 30. Once depth 29 is finished, it is 30, with no need to search depth 30.
type race struct {
	*prover
	program *sliced.Program
	known   *proof.Proof[search.Path]
	// meter is the root, and searching the share of the two searches.
	meter, searching *proof.Meter
	// neverWon is believed only after one round, so that a small level gets its warnings.
	neverWon bool
	// byKeys is the space in which each key is a move.
	byKeys     search.Space
	challenger challenger
	breadth    breadthFirst
	shares     shares
	guessers   guessers

	// luck is nil until the breadth-first search has met chance, with the result that is
	// in beforeLuck. Lucky is a shortest win by luck, once that is known.
	luck       *luck
	beforeLuck search.Result
	lucky      search.Path
}

// decide finds the verdict, as far as the budget allows. It reports false if that
// turns on something that the program leaves out.
func (p *prover) decide(program *sliced.Program) bool {
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	r := &race{prover: p, program: program, meter: proof.NewMeter(p.ctx, p.budget(program)), neverWon: program.NeverWon()}
	r.shares.anyWin = p.request.AnyWin
	r.guessers = guessers{ctx: ctx, stop: cancel, finders: p.Finders, program: program}
	r.known, r.searching = proof.New(func(win search.Path) string { return p.Notation.Spell(win) }, p.request.Found), r.meter.Share(proof.Unlimited)
	space := p.space(program, hopeful)
	if !r.neverWon {
		space = WithBounds(space, program)
	}
	r.byKeys, r.breadth.search = space, search.BreadthFirst(p.ctx, space)
	space.Halting = chance // A win that steers clear of chance is a win.
	r.offer(p.knownWin(program))
	if !r.known.Won() {
		r.guessers.guide(space)
	}
	stop := r.run()
	p.report.States += r.meter.States()
	if r.isDoubtful() {
		return false
	}
	r.conclude(stop)
	return true
}

// run goes on until the verdict is known, or says what ran out.
func (r *race) run() game.Stop {
	shortening := proof.Schedule{Meter: r.meter.Share(proof.Unlimited), HeadStart: firstShortening, Price: func() int64 { return shorteningPrice }}
	shortening.Wanted = func() bool { return r.known.Won() && !r.isSettled() }
	shortening.Finder = func() int64 {
		states := max(3*shortening.Meter.States(), firstShortening/shorteningPrice)
		r.shorten(shortening.Meter, states)
		return 3 * states
	}
	for last, work := int64(0), int64(firstRound); !r.isSettled(); last, work = work, work+min(work/4, longestRound) {
		r.round(last, work)
		enough, ended := r.known.Won() && r.request.AnyWin && work >= hintWork, r.hasEnded()
		if (enough || ended) && shortening.Wanted() && r.meter.Spend(0) == "" {
			r.shorten(shortening.Meter, max(r.searching.States(), firstShortening/64)/shorteningPrice)
		}
		switch stop := r.meter.Spend(0); {
		case r.isSettled():
		case stop != "":
			return stop
		case ended:
			return cmp.Or(r.breadth.result.Stop, r.guessers.guided.Stop)
		case enough:
			return game.OutOfStates
		default:
			shortening.CatchUp(r.searching.States())
		}
	}
	return ""
}

func (r *race) hasEnded() bool { return r.breadth.search == nil && r.guessers.count() == 0 }

// round shares out the work between two totals. With two jobs the guessers run beside the
// breadth-first search, but what they find still counts only if that settles nothing.
func (r *race) round(last, work int64) {
	r.guessers.enlist(work, r.known.Won(), r.luck != nil)
	var guessing int64
	switch {
	case r.guessers.count() == 0:
	case r.breadth.search == nil:
		guessing = work - last
	default:
		guessing = r.shares.part(work-last, r.guessers.isSure())
	}
	r.breadth.allowance += work - last - guessing
	breadthBudget, guessingBudget := r.budgets()
	var beside sync.WaitGroup
	var guessed guesses
	best := r.known.Cost()
	guess := func() { guessed = r.guessers.advance(guessingBudget, guessing, best) }
	together := breadthBudget.Jobs > 1 && guessing > 0 && r.breadth.search != nil && last > 0
	if together {
		breadthBudget.Jobs--
		beside.Go(guess)
	}
	if r.breadth.search != nil {
		if r.known.Won() && last > 0 { // A small level is searched in full, for its warnings.
			r.breadth.search.Beat(r.known.Cost())
		}
		// If the first moves cost more than was due, they would cost the guided search as much.
		if debt := r.advanceBreadth(breadthBudget); last == 0 {
			r.guessers.guiding.allowance -= debt
		}
	}
	if r.isSettled() {
		r.guessers.stop()
		beside.Wait()
		return
	}
	if !together && guessing > 0 {
		guess()
	}
	beside.Wait()
	r.keepGuesses(guessed)
}

// budgets parts what is left, for one round. Each counts its states from the round's beginning.
func (r *race) budgets() (breadth, guessing game.Budget) {
	breadth = r.meter.Left()
	if breadth.States > 0 {
		breadth.States = breadth.States/2 + 1
	}
	guessing = breadth
	guessing.Jobs = 1 // A finder's expander has only one set of tables.
	if r.breadth.search != nil {
		guessing.Memory = r.guessers.memoryOf(breadth.Memory)
		breadth.Memory -= guessing.Memory
	}
	if tell := breadth.Progress; tell != nil {
		var byBreadth, byGuessing atomic.Int64
		breadth.Progress = func(states int64) {
			byBreadth.Store(states)
			tell(states + byGuessing.Load())
		}
		guessing.Progress = func(states int64) {
			byGuessing.Store(states)
			tell(states + byBreadth.Load())
		}
	}
	return breadth, guessing
}

func (r *race) keepGuesses(guessed guesses) {
	r.searching.Spend(guessed.states)
	r.shares.isGaining = guessed.isGaining
	if guided := guessed.guided; guided != nil {
		r.guessers.guided = *guided
		r.offer(guided.Win)
		if guided.Listed && !isBlocked(*guided) {
			r.known.Exhaust()
		}
	}
	if guessed.win != nil {
		r.offer(r.playPlainly(r.program.From, guessed.win))
	}
}

func (r *race) offer(win search.Path) {
	if win != nil {
		r.known.Offer(win, len(win))
	}
}

// shorten works on the best win, if that steers clear of chance.
func (r *race) shorten(meter *proof.Meter, states int64) {
	win, last := r.follow(r.program, r.known.Best())
	if last.Won == 0 {
		return
	}
	budget := meter.Left().AtMost(states)
	if r.breadth.search != nil {
		budget.Memory -= r.breadth.search.Bytes()
	}
	space := r.space(r.program, hopeful)
	space.Halting = 0
	meter.Spend(search.Shorten(r.ctx, space, win, budget, r.offer).States)
}

func (r *race) isDoubtful() bool {
	return r.breadth.result.Win == nil && r.breadth.result.Reached(doubtful) || !r.known.Won() && r.guessers.guided.Reached(doubtful)
}

// isBlocked reports whether a search has met a move that it cannot see past.
func isBlocked(result search.Result) bool { return result.Reached(chance) || result.Reached(overrun) }

// endsProof reports whether too long a move has ended the breadth-first search. A hint
// needs no proof, and may still find a way round.
func (r *race) endsProof() bool {
	return r.breadth.search == nil && r.luck == nil && r.breadth.result.Reached(overrun) && !r.request.AnyWin && !r.interrupted()
}

func (r *race) isSettled() bool { return r.known.Settled() || r.isDoubtful() || r.endsProof() }

func (r *race) conclude(stop game.Stop) {
	states, doubted := r.report.States, r.breadth.result
	r.report = r.known.Report(stop)
	r.report.States = states
	if r.luck != nil {
		doubted = r.beforeLuck
	}
	r.warnOfEndless(doubted)
	if r.report.Verdict != game.Unknown || r.report.Bug {
		return
	}
	if stop != "" && r.lucky == nil {
		r.report.Reached = "a win needs at least " + diag.Count(r.known.LowerBound(), r.Notation.Unit)
	}
	if !isBlocked(doubted) {
		doubted = r.guessers.guided
	}
	r.warnOfDoubt(r.program, doubted, r.lucky)
}
