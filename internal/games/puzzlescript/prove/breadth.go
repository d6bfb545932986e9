package prove

import (
	"playproof/internal/games/game"
	"playproof/internal/prove/search"
)

// breadthFirst is the race's search for a shortest win. It begins key by key, and may go on
// walk by walk, or by the level's luck.
type breadthFirst struct {
	// search is nil once it has ended.
	search *search.Search
	result search.Result
	// allowance is the work that it may have done by now.
	allowance int64
	// walking is nil unless it goes walk by walk.
	walking *Walking
}

// advanceBreadth gives the search its turn in a round, and takes what it has found.
// It returns the work that it has done beyond its allowance.
func (r *race) advanceBreadth(budget game.Budget) (debt int64) {
	n := &r.breadth
	budget.Memory -= r.challenger.bytes()
	result := n.search.ContinueFor(budget.After(-n.result.States), n.allowance)
	r.searching.Spend(result.States - n.result.States)
	debt = max(result.Work-n.allowance, 0)
	switch {
	case n.walking != nil:
		r.keepWalking(result)
	case r.luck != nil:
		r.keepLuck(result)
	default:
		r.keepByKeys(result, debt)
		r.challenge(budget)
	}
	return debt
}

func (n *breadthFirst) note(result search.Result) {
	if n.result = result; result.Stop != game.OutOfStates {
		n.search = nil
	}
}

func (r *race) keepByKeys(result search.Result, debt int64) {
	n := &r.breadth
	n.note(result)
	r.offer(result.Win)
	switch {
	case r.neverWon && !result.Reached(overrun):
		r.known.Exhaust()
	case result.Win != nil || !isBlocked(result):
		result.Tell(r.known)
	default:
		r.known.RuleOutBelow(boundOf(result))
		if n.search == nil && result.Stop == "" && result.Reached(chance) && !result.Reached(doubtful) {
			r.luck, r.beforeLuck = &luck{prover: r.prover, program: r.program}, result
			*n = breadthFirst{search: search.BreadthFirst(r.ctx, r.luck.space()), allowance: -debt}
		}
	}
}

func (r *race) keepLuck(result search.Result) {
	r.breadth.note(result)
	if r.lucky = r.luck.tell(result, r.known); r.lucky != nil {
		r.offer(r.playPlainly(r.program.From, r.lucky))
	}
}

// keepWalking leaves any move that leads to no position to the search by keys, which says what follows from it.
func (r *race) keepWalking(result search.Result) {
	n := &r.breadth
	if hasEvent(result) {
		*n = breadthFirst{search: search.BreadthFirst(r.ctx, r.byKeys)}
		return
	}
	if result.Win != nil {
		result.Win = n.walking.Spell(result.Win)
	}
	n.note(result)
	result.Tell(r.known)
}

func hasEvent(result search.Result) bool {
	return result.Reached(doubtful) || isBlocked(result) || result.Reached(endless)
}
