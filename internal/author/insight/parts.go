// Package insight explains a level by asking its prover about others like it: the
// level without each part, and the position after each slip.
package insight

import (
	"cmp"
	"context"
	"time"

	"playproof/internal/games/game"
	"playproof/internal/prove/parallel"
	"playproof/internal/prove/referee"
)

// Part says what a level would be without one of its parts.
type Part struct {
	Name   string  `json:"name"`
	Kind   string  `json:"kind,omitempty"`
	Line   int     `json:"line,omitempty"`
	Cell   *[2]int `json:"cell,omitempty"`
	Region string  `json:"-"`
	IsRule bool    `json:"rule,omitempty"`
	// Needed is false if the level without it is won at the same par, true if that
	// is proved false, and nil if the budget ran out.
	Needed *bool `json:"needed,omitempty"`
	// Required is true if the level without it has no win, false if it has one, and nil if that is not known.
	Required *bool `json:"required,omitempty"`
	// Verdict, Par and Solution are those of the level without it, as far as known.
	Verdict  game.Verdict `json:"verdict"`
	Par      *int         `json:"par,omitempty"`
	Solution *string      `json:"solution,omitempty"`
	// Cost is that of Solution.
	Cost int `json:"-"`

	// stop is what ran out, if anything did.
	stop game.Stop
}

const (
	// Each part is asked with firstStates, then quickStates, then the whole budget, so that a hard
	// one holds up no other, and the few that are hard have the time to share among them.
	firstStates, quickStates = 10_000, 1_000_000
	// A game that lacks a rule often runs wild, so a rule's second budget is its last: ruleEffort
	// times what the level itself took, and at least ruleStates.
	ruleEffort, ruleStates = 10, 50_000
)

// Parts asks about each part of a level, given its report, which is Winnable. There it
// settles the fact UnneededParts, if every part is settled.
func Parts(ctx context.Context, level game.Level, whole *game.Report, budget game.Budget) []Part {
	parts, unneeded := askEach(ctx, level, *whole, budget), 0
	for _, part := range parts {
		if part.Needed == nil {
			whole.LeaveUnsettled(game.UnneededParts, cmp.Or(whole.Stop, part.stop, game.OutOfStates))
			return parts
		} else if !*part.Needed {
			unneeded++
		}
	}
	whole.Settle(game.UnneededParts, unneeded)
	return parts
}

func askEach(ctx context.Context, level game.Level, whole game.Report, budget game.Budget) []Part {
	divisible, hasParts := level.(game.Divisible)
	if !hasParts {
		return []Part{}
	}
	parts := divisible.Parts()
	results := make([]Part, len(parts))
	budget.Progress = nil
	askAll := func(states func(part game.Part, known Part) int64) {
		var open []int
		for i := range parts {
			if states(parts[i], results[i]) > 0 {
				open = append(open, i)
			}
		}
		parallel.Each(budget.Jobs, len(open), func(done int) {
			i := open[done]
			share := parallel.Share(budget).AtMost(states(parts[i], results[i]))
			InShare(ctx, (len(open)-done)/max(budget.Jobs, 1), func(ctx context.Context) { results[i].improve(Ask(ctx, parts[i], whole, share)) })
		})
	}
	askAll(func(game.Part, Part) int64 { return firstStates })
	askAll(func(part game.Part, known Part) int64 {
		switch {
		case known.Verdict == game.Unwinnable || known.Par != nil || known.Needed != nil && part.IsRule || known.stop == "":
			return 0
		case part.IsRule:
			return max(ruleStates, ruleEffort*whole.States)
		}
		return quickStates
	})
	var open []int
	for i, result := range results {
		if result.Needed == nil && !result.IsRule && (budget.States == 0 || budget.States > quickStates) {
			open = append(open, i)
		}
	}
	for done, i := range open {
		InShare(ctx, len(open)-done, func(ctx context.Context) { results[i] = Ask(ctx, parts[i], whole, budget) })
	}
	return results
}

// improve takes a later answer, unless time ran out before that had settled as much.
func (p *Part) improve(later Part) {
	if p.Needed == nil || later.Needed != nil {
		*p = later
	}
}

// Ask proves the level without one part, given the report of the whole.
func Ask(ctx context.Context, part game.Part, whole game.Report, budget game.Budget) Part {
	result := Part{Name: part.Name, Kind: part.Kind, Line: part.Line, Cell: part.Cell, Region: part.Region, IsRule: part.IsRule, Verdict: game.Unknown}
	result.stop = budget.Spent(ctx, 0, 0)
	if result.stop != "" {
		return result
	}
	request := game.Request{Budget: budget, SolutionOnly: true, AnyWin: !whole.Optimal, Known: &whole.Solution}
	if whole.Optimal {
		request.Facts = []string{game.Par}
	}
	level := part.Without()
	without := game.Report{Verdict: game.Winnable, Solution: whole.Solution, Cost: whole.Cost, Optimal: true}
	if !part.OnlyAllows || !whole.Optimal || !winsAtPar(level, whole) {
		without = referee.Prove(ctx, level, request)
	}
	result.Verdict, result.stop = without.Verdict, without.Stop
	switch without.Verdict {
	case game.Winnable:
		result.Solution, result.Cost, result.Required = &without.Solution, without.Cost, new(false)
	case game.Unwinnable:
		result.Required = new(true)
	}
	if without.Optimal {
		result.Par = &without.Cost
	}
	switch {
	case without.Verdict == game.Unwinnable, leastPar(without) > whole.Cost, without.Verdict == game.Winnable && without.Cost < leastPar(whole):
		result.Needed = new(true)
	case without.Optimal && whole.Optimal:
		result.Needed = new(false)
	}
	return result
}

func winsAtPar(level game.Provable, whole game.Report) bool {
	outcome, _ := level.Replay(whole.Solution)
	return outcome.Status == game.Won && outcome.Cost == whole.Cost
}

func leastPar(report game.Report) int {
	if report.Optimal {
		return report.Cost
	}
	return report.LowerBound
}

// InShare asks the first of the questions that are left. It gets more than an equal share of
// the time that is left, since most need less.
func InShare(ctx context.Context, questions int, ask func(context.Context)) {
	if deadline, limited := ctx.Deadline(); limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, 2*time.Until(deadline)/time.Duration(questions+1))
		defer cancel()
	}
	ask(ctx)
}
