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

// The searches go in rounds, by counts of states, so that the clock chooses nothing.
const (
	firstRound = 1 << 12
	// hintStates is how long a request for any win still hopes for a shortest.
	hintStates = 12_000
	// firstShortening is the states from which a win is worth shortening in a full proof, and
	// shorteningPrice how many of those pay for one of that search.
	firstShortening, shorteningPrice = 1 << 18, 4
)

// race is a breadth-first search for a shortest win beside a guided one for any, with
// finders in their pauses.
//
// Both searches are provers, since both expand every state that may have a win. If the breadth-first
// search has finished depth d, no win has fewer than d+1 moves. The guided search has no such
// bound, but the rater only orders its states, so when it runs out there is no win. Either
// claim fails once a search has met chance, or a move too long to play, because what lies beyond
// was not searched; isBlocked tests for that. After chance the breadth-first search begins
// again, on the level's luck.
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
	// A runner's search is nil once it has ended.
	breadth, guided runner
	stopGuided      context.CancelFunc
	// finders counts those that hold memory.
	finders int

	// luck is nil until the breadth-first search has met chance, with the result that is
	// in beforeLuck. Lucky is a shortest win by luck, once that is known.
	luck       *luck
	beforeLuck search.Result
	lucky      search.Path
}

type runner struct {
	search *search.Search
	result search.Result
	// progress is its count of states while it runs.
	progress atomic.Int64
}

// decide finds the verdict, as far as the budget allows. It reports false if that
// turns on something that the program leaves out.
func (p *prover) decide(program *sliced.Program) bool {
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	p.tally = tally{}
	r := &race{prover: p, program: program, meter: proof.NewMeter(p.ctx, p.budget(program)), neverWon: program.NeverWon(), stopGuided: cancel}
	r.known, r.searching = proof.New(func(win search.Path) string { return p.Notation.Spell(win) }, p.request.Found), r.meter.Share(proof.Unlimited)
	space := p.space(program, hopeful)
	if !r.neverWon {
		space.NewBound = NewBounds(program)
	}
	r.breadth.search = search.BreadthFirst(p.ctx, space)
	space.Halting = chance // A win that steers clear of chance is a win.
	r.offer(p.knownWin(program))
	if !r.known.Won() {
		r.guided.search = search.BestFirst(ctx, space, p.Finders.NewRater(program).Rate, search.ByNovelty, search.ByRarity, search.ByBeam, search.ByCount)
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
	drawing, finding := r.newDrawing(), r.newFinding()
	catchUp := func(effort int64) {
		drawing.CatchUp(effort)
		finding.CatchUp(effort)
		if r.known.Won() { // Their memory is free for the search for par.
			r.guided.search, finding.Finder, r.finders = nil, nil, 0
		}
	}
	var stop game.Stop
	shortening.TakeTurns(r.searching, firstRound, func(quota int64) bool {
		if !r.isSettled() {
			r.round(quota)
		}
		catchUp(r.effort())
		// With no search left, the finders share all that remains.
		for effort := r.effort(); r.hasEnded() && effort < mostEffort && (!r.known.Won() || !r.request.AnyWin); effort += effort / 2 {
			catchUp(effort)
		}
		enough, ended := r.known.Won() && r.request.AnyWin && quota >= hintStates, r.hasEnded()
		if (enough || ended) && shortening.Wanted() && r.meter.Spend(0) == "" {
			r.shorten(shortening.Meter, quota/shorteningPrice)
		}
		if ended {
			stop = cmp.Or(r.breadth.result.Stop, r.guided.result.Stop)
		} else if enough {
			stop = game.OutOfStates
		}
		return !enough && !ended && !r.isSettled()
	})
	if r.isSettled() {
		return ""
	}
	return cmp.Or(r.meter.Spend(0), stop)
}

func (r *race) hasEnded() bool { return r.breadth.search == nil && r.guided.search == nil }

// mostEffort is more than any finder can spend.
const mostEffort = 1 << 50

// effort is what the searches have done, which pays for the finders.
func (r *race) effort() int64 {
	ways := r.tally.ways.Load() - r.tally.moves.Load()
	if r.luck != nil {
		ways += r.luck.tally.ways.Load()
	}
	return max(r.searching.States(), firstRound) + ways/int64(len(r.Level.Inputs()))
}

// round takes each search up to its share of a quota of states. With two jobs they
// run side by side, but the guided one still counts only if the other settles nothing.
func (r *race) round(quota int64) {
	share := max(quota/r.tally.breadth(), 2)
	if r.program.HasWays() && quota == firstRound {
		share = sliced.LaneCount // It is not yet known what a state costs.
	}
	breadthQuota, guidedQuota := shares(share)
	if r.guided.search == nil {
		breadthQuota = share
	}
	if r.luck != nil {
		breadthQuota = max(quota/(luckPrice*r.luck.tally.breadth()), 1)
	}
	breadth, guided := r.budgetOf(&r.breadth, &r.guided, breadthQuota), r.budgetOf(&r.guided, &r.breadth, guidedQuota)
	var beside sync.WaitGroup
	var found search.Result
	guide := func() { found = r.guided.search.Continue(guided) }
	together := breadth.Jobs > 1 && r.guided.search != nil && r.breadth.search != nil && quota > firstRound
	if together {
		breadth.Jobs--
		beside.Go(guide)
	}
	if r.breadth.search != nil {
		if r.known.Won() && quota > firstRound { // A small level is searched in full, for its warnings.
			r.breadth.search.Beat(r.known.Cost())
		}
		r.keep(&r.breadth, r.breadth.search.Continue(breadth))
	}
	if r.isSettled() || r.guided.search == nil {
		r.stopGuided()
		beside.Wait()
		return
	}
	if !together {
		guide()
	}
	beside.Wait()
	r.keep(&r.guided, found)
}

const (
	shortSearch, longSearch = 1 << 15, 1 << 20
	// lesserShare is how many states the favoured search has for one of the other's.
	lesserShare = 4
)

// shares parts a quota of states between the two searches, for as long as there is no win. A
// guided state costs a few times as much. After a shortSearch par is far off, so guessing is favoured.
// After a longSearch there may well be no win, which the breadth-first search shows sooner.
func shares(states int64) (breadth, guided int64) {
	switch {
	case states <= shortSearch:
		return states, states / 2
	case states <= longSearch:
		return shortSearch + (states-shortSearch)/lesserShare, states / 2
	}
	return states, longSearch/2 + (states-longSearch)/lesserShare
}

// luckPrice is about how much dearer one way of a move is than a move without chance.
const luckPrice = 4

func (r *race) budgetOf(own, other *runner, quota int64) game.Budget {
	budget := r.meter.Left()
	if budget.States > 0 {
		budget.States = budget.States/2 + own.result.States + 1
	}
	// The finders' memory comes out of the guided search's half.
	if own == &r.guided && r.finders > 0 {
		budget.Memory /= findingShare
	} else if other.search != nil || r.finders > 0 {
		budget.Memory /= 2
	}
	if tell, before := budget.Progress, r.searching.States(); tell != nil {
		budget.Progress = func(states int64) {
			own.progress.Store(states)
			tell(states + other.progress.Load() - before)
		}
	}
	return budget.AtMost(quota)
}

// keep takes what a search has found in its round.
func (r *race) keep(n *runner, result search.Result) {
	r.searching.Spend(result.States - n.result.States)
	n.result = result
	if result.Stop != game.OutOfStates {
		n.search = nil
	}
	if n == &r.breadth && r.luck != nil {
		if r.lucky = r.luck.tell(result, r.known); r.lucky != nil {
			r.offer(r.playPlainly(r.program.From, r.lucky))
		}
		return
	}
	r.offer(result.Win)
	switch {
	case n == &r.guided:
		if result.Listed && !isBlocked(result) {
			r.known.Exhaust()
		}
	case r.neverWon && !result.Reached(overrun):
		r.known.Exhaust()
	case result.Win != nil || !isBlocked(result):
		result.Tell(r.known)
	default:
		r.known.RuleOutBelow(boundOf(result))
		if n.search == nil && result.Stop == "" && result.Reached(chance) && !result.Reached(doubtful) {
			r.luck, r.beforeLuck = &luck{prover: r.prover, program: r.program}, result
			n.search, n.result = search.BreadthFirst(r.ctx, r.luck.space()), search.Result{}
		}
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
	return r.breadth.result.Win == nil && r.breadth.result.Reached(doubtful) || !r.known.Won() && r.guided.result.Reached(doubtful)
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
		doubted = r.guided.result
	}
	r.warnOfDoubt(r.program, doubted, r.lucky)
}
