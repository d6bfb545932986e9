// Package referee runs a level's prover, and believes only what replays by the plain rules.
package referee

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Prove runs a level's prover and replays all its evidence by the plain rules. A
// report with any that fails is never shown. That there is no win, or no cheaper
// one, cannot be replayed: that rests on each prover's property tests.
//
// It also settles the facts that follow from the rest, Par and HasDeadEnds.
func Prove(ctx context.Context, level game.Provable, request game.Request) game.Report {
	if request.Budget.Memory == 0 {
		request.Budget.Memory = game.DefaultMemory
	}
	request.Budget.Jobs = max(request.Budget.Jobs, 1)
	judge := referee{level, request.After}
	if found := request.Found; found != nil {
		cheapest := math.MaxInt
		request.Found = func(solution string, cost int) {
			if cost < cheapest && judge.flawOf(game.Report{Verdict: game.Winnable, Solution: solution, Cost: cost}) == "" {
				cheapest = cost
				found(solution, cost)
			}
		}
	}
	var known game.Outcome
	if request.Known != nil {
		known = judge.replay(*request.Known)
	}
	if known.Status == game.Won {
		request.Announce(*request.Known, known.Cost)
	} else {
		request.Known = nil
	}
	report := level.Prove(ctx, request)
	flaw := judge.flawOf(report)
	if flaw == "" && !report.Bug && request.Known != nil {
		flaw = adopt(&report, request, known.Cost)
	}
	if flaw != "" {
		bug := game.BugReport("when it is replayed, the prover's " + flaw)
		bug.States = report.States
		return bug
	}
	if report.Verdict == game.Winnable {
		settleImplied(&report, request)
	}
	return report
}

// adopt takes the author's solution if the prover has none as good. It words the
// flaw of a report that the solution refutes.
func adopt(r *game.Report, request game.Request, cost int) (flaw string) {
	switch {
	case r.Verdict == game.Winnable && r.Cost <= cost:
		return ""
	case r.Verdict == game.Unwinnable || r.Optimal || r.LowerBound > cost:
		return "claim that nothing wins so cheaply is refuted by the author's solution"
	case r.Verdict == game.Unknown:
		for _, fact := range request.Facts {
			if _, settled := r.Facts[fact]; !settled && fact != game.Par && !slices.Contains(r.Unsettled, fact) {
				r.LeaveUnsettled(fact, r.Stop)
			}
		}
	}
	r.Verdict, r.Solution, r.Cost, r.Optimal = game.Winnable, *request.Known, cost, r.LowerBound == cost
	return ""
}

func settleImplied(r *game.Report, request game.Request) {
	if r.Optimal {
		r.SettleBy(game.Par, r.Cost, r.Solution)
	} else if request.Wants(game.Par) {
		r.LeaveUnsettled(game.Par, r.Stop)
	}
	if r.DeadEnds == nil {
		return
	}
	switch r.DeadEnds.Verdict {
	case game.NoDeadEnds:
		r.Settle(game.HasDeadEnds, false)
	case game.DeadEndFound:
		r.SettleBy(game.HasDeadEnds, true, r.DeadEnds.Path)
	case game.DeadEndsUnknown:
		r.LeaveUnsettled(game.HasDeadEnds, r.Stop)
	}
}

// Wins reports whether solution text is valid and wins the level.
func Wins(level game.Provable, solution string) bool {
	outcome, problems := level.Replay(solution)
	return !diag.HasErrors(problems) && outcome.Status == game.Won
}

// Holds reports whether all the evidence of a report, which was made earlier, replays.
func Holds(level game.Provable, report game.Report) bool {
	return referee{level: level}.flawOf(report) == ""
}

// referee replays evidence from the position at which a proof began.
type referee struct {
	level game.Provable
	after string
}

// replay gives an outcome whose cost is that of the solution alone. Invalid
// text has no status.
func (r referee) replay(solution string) game.Outcome {
	var before game.Outcome
	if moves, sequential := r.level.(game.Sequential); sequential && r.after != "" {
		before, _ = r.level.Replay(r.after)
		solution = moves.Join(slices.Concat(moves.Split(r.after), moves.Split(solution)))
	}
	outcome, problems := r.level.Replay(solution)
	if diag.HasErrors(problems) {
		return game.Outcome{}
	}
	outcome.Cost -= before.Cost
	return outcome
}

// flawOf words the first evidence that does not hold, or is "".
func (r referee) flawOf(report game.Report) string {
	if report.Verdict == game.Winnable {
		win := r.replay(report.Solution)
		if win.Status != game.Won {
			return "solution does not win"
		} else if win.Cost != report.Cost {
			return fmt.Sprintf("solution costs %d, not %d", win.Cost, report.Cost)
		}
	}
	if deadEnd := report.DeadEnds; deadEnd != nil && deadEnd.Verdict == game.DeadEndFound {
		for _, claimed := range append([]game.DeadEndCause{{Steps: deadEnd.Steps, Path: deadEnd.Path}}, deadEnd.Causes...) {
			way := r.replay(claimed.Path)
			if way.Status != game.Unfinished {
				return "way into a dead end is not legal, or ends the game"
			} else if way.Cost != claimed.Steps {
				return fmt.Sprintf("way into a dead end takes %d steps, not %d", way.Cost, claimed.Steps)
			}
		}
	}
	return r.flawOfWitnesses(report)
}

// flawOfWitnesses checks the evidence of facts, and the plays that problems
// come with: a warning's must be legal, and an error's must show one of the facts.
func (r referee) flawOfWitnesses(report game.Report) string {
	var tests []func(game.Outcome) bool
	witnessed, hasTests := r.level.(game.Witnessed)
	for _, fact := range slices.Sorted(maps.Keys(report.Facts)) {
		if !hasTests {
			break
		}
		if test := witnessed.WitnessTest(fact, report.Facts[fact]); test != nil {
			if evidence, given := report.Evidence[fact]; !given || !test(r.replay(evidence)) {
				return fmt.Sprintf("evidence does not show that %q is %v", fact, report.Facts[fact])
			}
			tests = append(tests, test)
		}
	}
	for _, problem := range report.Problems {
		if problem.Witness == nil {
			continue
		}
		outcome := r.replay(*problem.Witness)
		shows := slices.ContainsFunc(tests, func(test func(game.Outcome) bool) bool { return test(outcome) })
		if outcome.Status == "" || problem.Severity == diag.Error && !shows {
			return fmt.Sprintf("play does not show that %s", problem.Message)
		}
	}
	return ""
}
