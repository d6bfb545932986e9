package prove

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/puzzlescript/prove/guide"
	"playproof/internal/puzzlescript/prove/sliced"
	"playproof/internal/search"
)

// The searches go in rounds, by counts of states, so that the clock chooses nothing.
const (
	firstRound = 1 << 12
	// A guided state costs a few times as much, so that search gets fewer.
	guidedShare = 2
	// hintStates is how long a request for any win still hopes for a shortest.
	hintStates = 12_000
	// firstShortening is the round from which a win is worth shortening in a full proof.
	firstShortening = 1 << 18
)

// race is a breadth-first search for a shortest win beside a guided one for any.
type race struct {
	*proof
	program *sliced.Program
	limits  game.Budget
	// neverWon is believed only after one round, so that a small level gets its warnings.
	neverWon bool
	// A runner's search is nil once it has ended.
	breadth, guided runner
	stopGuided      context.CancelFunc
	win             search.Path
	// shortening counts the states spent on that, and shortenAt is the next round to do so.
	shortening, shortenAt int64
}

type runner struct {
	search *search.Search
	result search.Result
	// progress is its count of states while it runs.
	progress atomic.Int64
}

// decide finds the verdict, as far as the budget allows. It reports false if that
// turns on something that the program leaves out.
func (p *proof) decide(program *sliced.Program) bool {
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	r := &race{proof: p, program: program, limits: p.budget(program), neverWon: program.NeverWon(), stopGuided: cancel, shortenAt: firstShortening}
	space := p.space(program, hopeful)
	r.breadth.search = search.BreadthFirst(p.ctx, space)
	space.Halting = chance // A win that steers clear of chance is a win.
	r.offer(p.knownWin(program))
	if r.win == nil {
		r.guided.search = search.BestFirst(ctx, space, guide.New(program).Rate, search.ByNovelty, search.ByRarity, search.ByVariety)
	}
	stop := r.run()
	p.report.States += r.states()
	if r.isDoubtful() {
		return false
	}
	r.conclude(stop)
	return true
}

func (r *race) states() int64 { return r.breadth.result.States + r.guided.result.States + r.shortening }

// run goes on until the verdict is known, or says what ran out.
func (r *race) run() game.Stop {
	for quota := int64(firstRound); ; quota += quota / 2 {
		r.round(quota)
		if r.isSettled() {
			return ""
		}
		stop := cmp.Or(r.timeUp(), r.limits.Spent(r.ctx, r.states(), 0))
		if stop == "" && r.win != nil {
			enough := r.request.AnyWin && quota >= hintStates
			if enough || r.breadth.search == nil || quota >= r.shortenAt {
				r.shorten(quota / 4)
			}
			if enough || r.isSettled() {
				return game.OutOfStates
			}
		}
		if stop != "" || r.breadth.search == nil && r.guided.search == nil {
			return cmp.Or(stop, r.breadth.result.Stop, r.guided.result.Stop)
		}
	}
}

// round takes each search up to its share of a quota of states. With two jobs they
// run side by side, but the guided one still counts only if the other settles nothing.
func (r *race) round(quota int64) {
	breadth, guided := r.budgetOf(&r.breadth, &r.guided, quota), r.budgetOf(&r.guided, &r.breadth, quota/guidedShare)
	var beside sync.WaitGroup
	var found search.Result
	guide := func() { found = r.guided.search.Continue(guided) }
	together := r.limits.Jobs > 1 && r.guided.search != nil && r.breadth.search != nil && quota > firstRound
	if together {
		breadth.Jobs--
		beside.Go(guide)
	}
	if r.breadth.search != nil {
		r.breadth.keep(r.breadth.search.Continue(breadth))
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
	r.guided.keep(found)
	r.offer(found.Win)
}

func (r *race) budgetOf(own, other *runner, quota int64) game.Budget {
	budget := r.limits
	if budget.States > 0 {
		budget.States = max(budget.States-r.states(), 0)/2 + own.result.States + 1
	}
	if other.search != nil {
		budget.Memory /= 2
	}
	if tell := budget.Progress; tell != nil {
		budget.Progress = func(states int64) {
			own.progress.Store(states)
			tell(states + other.progress.Load() + r.shortening)
		}
	}
	return budget.AtMost(quota)
}

func (n *runner) keep(result search.Result) {
	n.result = result
	if result.Stop != game.OutOfStates {
		n.search = nil
	}
}

// offer keeps a win, if it is the best so far.
func (r *race) offer(win search.Path) {
	if win != nil && (r.win == nil || len(win) < len(r.win)) {
		r.win = win
		r.request.Announce(r.Notation.Spell(win), len(win))
	}
}

func (r *race) shorten(states int64) {
	budget := r.limits.After(r.states()).AtMost(states)
	if r.breadth.search != nil {
		budget.Memory -= r.breadth.search.Bytes()
	}
	space := r.space(r.program, hopeful)
	space.Halting = 0
	r.shortening += search.Shorten(r.ctx, space, r.win, budget, r.offer).States
	r.shortenAt *= 4
}

func (r *race) isDoubtful() bool {
	return r.breadth.result.Win == nil && r.breadth.result.Reached(doubtful) || r.win == nil && r.guided.result.Reached(doubtful)
}

// isBlocked reports whether a search has met a move that no proof can see past.
func isBlocked(result search.Result) bool { return result.Reached(chance) || result.Reached(overrun) }

// lowerBound is the fewest moves that the breadth-first search has not ruled out.
func (r *race) lowerBound() int { return r.breadth.result.Depth + 1 }

func (r *race) isShortest() bool {
	return r.win != nil && len(r.win) == r.lowerBound() && !isBlocked(r.breadth.result)
}

func (r *race) isUnwinnable() bool {
	return r.breadth.result.Listed || r.guided.result.Listed && !isBlocked(r.guided.result) ||
		r.neverWon && !r.breadth.result.Reached(overrun)
}

// endsProof reports whether chance or too long a move has ended the breadth-first
// search. A hint needs no proof, and may still find a way round.
func (r *race) endsProof() bool {
	return r.breadth.search == nil && isBlocked(r.breadth.result) && !r.request.AnyWin && !r.interrupted()
}

func (r *race) isSettled() bool {
	return r.breadth.result.Win != nil || r.isDoubtful() || r.isShortest() || r.isUnwinnable() || r.endsProof()
}

func (r *race) conclude(stop game.Stop) {
	report, breadth := &r.report, r.breadth.result
	r.warnOfEndless(breadth)
	switch {
	case breadth.Win != nil:
		r.win = breadth.Win
		fallthrough
	case r.isShortest():
		report.Verdict, report.Optimal = game.Winnable, true
	case r.isUnwinnable():
		report.Verdict = game.Unwinnable
	case r.win != nil && !r.endsProof():
		report.Verdict, report.Stop = game.Winnable, stop
		if !isBlocked(breadth) {
			report.LowerBound = r.lowerBound()
		}
	default:
		report.Stop = stop
		if !isBlocked(breadth) {
			report.LowerBound = r.lowerBound()
			report.Reached = "a win needs at least " + diag.Count(r.lowerBound(), r.Notation.Unit)
			breadth = r.guided.result
		}
		r.warnOfDoubt(r.program, breadth)
	}
	if report.Verdict == game.Winnable {
		report.Solution, report.Cost = r.Notation.Spell(r.win), len(r.win)
	}
}
