package insight

import (
	"context"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// Role is what a mechanic is to one level.
type Role string

// The roles.
const (
	// Required mechanics are used by every win.
	Required Role = "required"
	// Shortens is the role of one that par needs, though a longer win does not.
	Shortens Role = "shortens"
	// Unused is that of one which some shortest win does without.
	Unused Role = "unused"
	// Avoidable is known to be one of the last two, and Unsettled may be any.
	Avoidable Role = "avoidable"
	Unsettled Role = "unknown"
)

// Mechanic says what a level makes of one of its game's mechanics.
type Mechanic struct {
	Name string `json:"name"`
	Role Role   `json:"role"`
	// Claimed says that the level is said to teach it.
	Claimed bool `json:"claimed,omitempty"`
	// Solution is the best win known that does without it, and Cost is that win's.
	Solution *string `json:"solution,omitempty"`
	Cost     *int    `json:"cost,omitempty"`
}

// Mechanics asks about each mechanic of a level, given its report, which is Winnable.
func Mechanics(ctx context.Context, level game.Level, whole game.Report, budget game.Budget) (found []Mechanic) {
	intent := game.IntentOf(level)
	budget.Progress = nil
	for done, name := range intent.Mechanics {
		each := Mechanic{Name: name, Claimed: slices.ContainsFunc(intent.Teaches, func(claim diag.Word) bool { return claim.Text == name })}
		request := game.Request{Budget: budget, AnyWin: !whole.Optimal}
		if shortcut, known := whole.Evidence[game.Needs(name)]; known {
			request.Known = &shortcut
		}
		without := game.Report{Verdict: game.Unwinnable}
		if whole.Facts[game.Needs(name)] != true {
			InShare(ctx, len(intent.Mechanics)-done, func(ctx context.Context) { without = Avoiding(ctx, level, name, whole, request) })
		}
		if without.Verdict == game.Winnable {
			each.Solution, each.Cost = &without.Solution, &without.Cost
		}
		each.Role = roleOf(whole, without)
		found = append(found, each)
	}
	return found
}

func roleOf(whole, without game.Report) Role {
	switch {
	case without.Verdict == game.Unwinnable:
		return Required
	case without.Verdict != game.Winnable:
		return Unsettled
	case leastPar(without) > whole.Cost:
		return Shortens
	case without.Cost == leastPar(whole):
		return Unused
	}
	return Avoidable
}

// Avoiding reports on the wins of a game.Intended level that do without a mechanic. If the
// win in the level's own report is one of them, that needs no search.
func Avoiding(ctx context.Context, level game.Level, mechanic string, whole game.Report, request game.Request) game.Report {
	if win, _ := level.Replay(whole.Solution); !slices.Contains(win.Concepts, mechanic) {
		return game.Report{Verdict: game.Winnable, Solution: whole.Solution, Cost: whole.Cost, Optimal: whole.Optimal, LowerBound: whole.LowerBound}
	}
	request.SolutionOnly = true
	return referee.Prove(ctx, level.(game.Intended).Avoiding(mechanic), request)
}
