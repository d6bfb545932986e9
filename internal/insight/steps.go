package insight

import (
	"context"
	"slices"

	"playproof/internal/game"
	"playproof/internal/parallel"
)

// Step is one move of the best solution, with what else could be done in its place.
type Step struct {
	// Number counts from 1.
	Number int    `json:"step"`
	Move   string `json:"move"`
	// AsGood are the other moves that still win at par, Fatal those that leave no
	// win, and Unknown those that the budget left open.
	AsGood  []string `json:"asGood,omitempty"`
	Fatal   []string `json:"fatal,omitempty"`
	Unknown []string `json:"unknown,omitempty"`
	// FatalCells are those that the fatal moves step into, in a game that has cells.
	FatalCells [][2]int `json:"fatalCells,omitempty"`
}

// slip is another move at one step.
type slip struct {
	step int
	move string
	cell *[2]int
	// after is the play up to and including it, and report is of what follows.
	after  string
	report game.Report
}

// Steps tries every other move at each step of a turn-based level's solution. It
// returns the steps at which one is as good, fatal or unknown.
func Steps(ctx context.Context, level game.Level, whole game.Report, budget game.Budget) []Step {
	notation, sequential := level.(game.Sequential)
	if !sequential {
		return nil
	}
	best := notation.Split(whole.Solution)
	var slips []slip
	session, _ := level.Open("")
	for i, move := range best {
		for _, other := range session.Moves() {
			if other != move {
				slips = append(slips, slip{step: i, move: other, cell: aim(level, session, other), after: notation.Join(append(slices.Clone(best[:i]), other))})
			}
		}
		_ = session.Do(move) // the solution was replayed, so none is refused
	}
	parallel.Each(budget.Jobs, len(slips), func(i int) {
		request := game.Request{Budget: parallel.Share(budget), After: slips[i].after, SolutionOnly: true, AnyWin: true}
		// Many slips only waste a move, and that needs no search to show.
		request.Known = new(notation.Join(best[slips[i].step:]))
		slips[i].report.Verdict = game.Unknown
		if request.Budget.Spent(ctx, 0, 0) == "" {
			slips[i].report = game.Prove(ctx, level, request)
		}
	})
	return stepsOf(best, slips, whole.Optimal)
}

func aim(level game.Level, from game.Session, move string) *[2]int {
	if walked, hasCells := level.(game.Walked); hasCells {
		return walked.Aim(from, move)
	}
	return nil
}

func stepsOf(best []string, slips []slip, isPar bool) []Step {
	steps := make([]Step, len(best))
	for _, each := range slips {
		step, report := &steps[each.step], each.report
		step.Number, step.Move = each.step+1, best[each.step]
		switch {
		case report.Verdict == game.Unwinnable:
			step.Fatal = append(step.Fatal, each.move)
			if each.cell != nil {
				step.FatalCells = append(step.FatalCells, *each.cell)
			}
		case report.Verdict != game.Winnable:
			step.Unknown = append(step.Unknown, each.move)
		case isPar && step.Number+report.Cost == len(best):
			step.AsGood = append(step.AsGood, each.move)
		}
	}
	return slices.DeleteFunc(steps, func(step Step) bool { return len(step.AsGood)+len(step.Fatal)+len(step.Unknown) == 0 })
}
