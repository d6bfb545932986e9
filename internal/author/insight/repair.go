package insight

import (
	"iter"
	"slices"

	"playproof/internal/games/game"
)

// mostUndoings is how many moves are tried as the way to take a slip back.
const mostUndoings = 8

// repair looks for a win after a slip with no search, by replaying the rest of the
// best solution with small changes. The verdict is Unknown if none wins.
func repair(level played, slip slip, best []string) game.Report {
	for rest := range repairs(level, slip, best) {
		outcome, _ := level.Replay(level.Join(slices.Concat(slip.play, rest)))
		if outcome.Status == game.Won {
			return game.Report{Verdict: game.Winnable, Solution: level.Join(rest), Cost: outcome.Cost - len(slip.play)}
		}
	}
	return game.Report{Verdict: game.Unknown}
}

// repairs yields the cheapest first. The slip may do as well as the move that it stands
// for, or be a later move made early, or only waste a move, or be one that another takes back.
func repairs(level played, slip slip, best []string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		rest := best[slip.step:]
		if !yield(rest[1:]) {
			return
		}
		if later := slices.Index(rest, slip.moves[0]); later >= 0 && !yield(slices.Concat(rest[:later], rest[later+1:])) {
			return
		}
		if !yield(rest) {
			return
		}
		// What takes it back is most likely a move that it has only now made possible.
		var fresh, old []string
		session, _ := level.Open(level.Join(slip.play))
		for _, moves := range branchesAt(level, session) {
			if slices.Contains(slip.among, moves[0]) {
				old = append(old, moves[0])
			} else {
				fresh = append(fresh, moves[0])
			}
		}
		for i, undoing := range slices.Concat(fresh, old) {
			if i == mostUndoings || !yield(slices.Concat([]string{undoing}, rest)) {
				return
			}
		}
	}
}
