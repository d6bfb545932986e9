package insight

import (
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/prove/parallel"
	"playproof/internal/prove/referee"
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

// played is a level whose solutions are moves in order.
type played interface {
	game.Level
	game.Sequential
}

// slip is another way to go on at one step.
type slip struct {
	step int
	// moves all lead to the same position, and among is every move of that step.
	moves, among []string
	cell         *[2]int
	// play is the moves up to and including it, and report is of what follows.
	play   []string
	report game.Report
}

// mostProved is the most slips that are all put to the prover. Of more, only those
// are that cannot be repaired, so some that are as good may be missed.
const mostProved = 500

// Steps tries every other move at each step of a turn-based level's solution. It
// returns the steps at which one is as good, fatal or unknown.
func Steps(ctx context.Context, whole game.Level, report game.Report, budget game.Budget) []Step {
	level, sequential := whole.(played)
	if !sequential {
		return nil
	}
	best := level.Split(report.Solution)
	slips := slipsFrom(level, best)
	settle := func(ask func(slip) game.Report) {
		parallel.Each(budget.Jobs, len(slips), func(i int) {
			if slips[i].report.Verdict == game.Unknown && parallel.Share(budget).Spent(ctx, 0, 0) == "" {
				slips[i].report = ask(slips[i])
			}
		})
	}
	if len(slips) > mostProved {
		settle(func(each slip) game.Report { return repair(level, each, best) })
	}
	settle(func(each slip) game.Report {
		// Many slips only waste a move, and that needs no search to show.
		wasted := level.Join(best[each.step:])
		return referee.Prove(ctx, level, game.Request{Budget: parallel.Share(budget), After: level.Join(each.play), SolutionOnly: true, AnyWin: true, Known: &wasted})
	})
	return stepsOf(best, slips, report.Optimal)
}

func slipsFrom(level played, best []string) (slips []slip) {
	session, _ := level.Open("")
	for i, move := range best {
		all := branchesAt(level, session)
		among := slices.Concat(all...)
		for _, moves := range all {
			others := slices.DeleteFunc(moves, func(other string) bool { return other == move })
			if len(others) > 0 {
				slips = append(slips, slip{
					step: i, moves: others, among: among, cell: aim(level, session, others[0]),
					play: slices.Concat(best[:i], others[:1]), report: game.Report{Verdict: game.Unknown},
				})
			}
		}
		_ = session.Do(move) // the solution was replayed, so none is refused
	}
	return slips
}

// branchesAt groups a session's moves by where they lead, as far as its game tells.
func branchesAt(level played, session game.Session) [][]string {
	if branching, tells := level.(game.Branching); tells {
		return branching.Branches(session.Solution())
	}
	return slices.Collect(slices.Chunk(slices.Clone(session.Moves()), 1))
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
			step.Fatal = append(step.Fatal, each.moves...)
			if each.cell != nil {
				step.FatalCells = append(step.FatalCells, *each.cell)
			}
		case report.Verdict != game.Winnable:
			step.Unknown = append(step.Unknown, each.moves...)
		case isPar && step.Number+report.Cost == len(best):
			step.AsGood = append(step.AsGood, each.moves...)
		}
	}
	return slices.DeleteFunc(steps, func(step Step) bool { return len(step.AsGood)+len(step.Fatal)+len(step.Unknown) == 0 })
}
