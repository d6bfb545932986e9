package gametest

import (
	"context"
	"fmt"
	"slices"

	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

// NoWin is the par of a level that cannot be won.
const NoWin = -1

// Tally holds explanations to brute force, and counts the kinds of case that they had.
type Tally map[string]int

// CheckParts holds each part of a winnable level to its par, and to the par without that
// part, by its index.
func (t Tally) CheckParts(ctx context.Context, level game.Level, par int, parWithout func(int, insight.Part) int) error {
	report := referee.Prove(ctx, level, game.Request{})
	if !report.Optimal || report.Cost != par {
		return fmt.Errorf("par is %d, but the report is %+v", par, report)
	}
	unneeded := 0
	for i, part := range insight.Parts(ctx, level, &report, game.Budget{}) {
		got, want := NoWin, parWithout(i, part)
		if part.Par != nil {
			got = *part.Par
		}
		if part.Needed == nil || *part.Needed != (want != par) || got != want {
			return fmt.Errorf("par is %d, and %d without %s, but got %d and %+v", par, want, part.Name, got, part)
		}
		switch want {
		case par:
			t["unneeded"]++
			unneeded++
		case NoWin:
			t["needed to win"]++
		default:
			t["needed for par"]++
		}
	}
	if report.Facts[game.UnneededParts] != unneeded {
		return fmt.Errorf("%d parts are unneeded, but the facts are %v", unneeded, report.Facts)
	}
	return nil
}

// CheckCounts holds some facts of a winnable level, and its slips, to a survey.
func (t Tally) CheckCounts(ctx context.Context, level game.Level, survey Survey, facts ...string) error {
	report, counts := referee.Prove(ctx, level, game.Request{Facts: facts}), survey.Counts()
	for _, fact := range facts {
		if fmt.Sprint(report.Facts[fact]) != fmt.Sprint(counts[fact]) {
			return fmt.Errorf("the counts are %v, but the facts are %v", counts, report.Facts)
		}
	}
	solution := level.(game.Sequential).Split(report.Solution)
	steps := make([]insight.Step, len(solution))
	for _, step := range insight.Steps(ctx, level, report, game.Budget{}) {
		steps[step.Number-1] = step
	}
	asGood, fatal := survey.slips(solution)
	for i, step := range steps {
		if !sameMoves(step.AsGood, asGood[i]) || !sameMoves(step.Fatal, fatal[i]) || step.Unknown != nil {
			return fmt.Errorf("at step %d of %q, %q are as good and %q fatal, but got %+v", i+1, solution, asGood[i], fatal[i], step)
		}
		t["as good"], t["fatal"] = t["as good"]+len(step.AsGood), t["fatal"]+len(step.Fatal)
	}
	return nil
}

func sameMoves(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// Lacks reports whether fewer than the given number of kinds of case were met, which is at most five.
func (t Tally) Lacks(kinds int) bool {
	for _, count := range t {
		kinds -= min(count, 1)
	}
	return kinds > 0
}
