package prove

import (
	"cmp"
	"context"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

const needsRestartNote = "It needs the restart key (c), so it has no dead ends or positions to count."

// factsWithoutRestart are worked out as if there were no restart key.
var factsWithoutRestart = []string{game.HasDeadEnds, game.Positions, game.LostPositions}

// Level proves a level from a position on. If that has a ChanceLine, it must be
// the level's first position.
//
// The restart key makes the checkpoint a part of every position, which is dear. So the level
// is proved without that key first, and with it only if it may lead somewhere new.
func Level(ctx context.Context, subject Subject, from *world.Position, request game.Request) game.Report {
	if !subject.Level.RestartKey {
		return byInputs(ctx, subject, from, request)
	}
	keyless := subject.with(func(rules *world.Game) { rules.RestartKey = false })
	if !keyless.restartMayHelp(ctx, from, request) {
		return byInputs(ctx, keyless, from, request)
	}
	asked := request.Facts
	var states int64
	var problems []diag.Problem
	prove := func(subject Subject, facts []string) game.Report {
		request.Facts = facts
		report := byInputs(ctx, subject, from, request)
		request.Budget, states = request.Budget.After(report.States), states+report.States
		for _, problem := range report.Problems {
			if !slices.ContainsFunc(problems, func(known diag.Problem) bool { return known.Message == problem.Message }) {
				problems = append(problems, problem)
			}
		}
		return report
	}

	without := prove(keyless, nil)
	if without.Bug {
		return without
	}
	// Without the key, only a win is known. It stands if there is no time for more.
	report := game.Report{Verdict: game.Unknown, Stop: cmp.Or(without.Stop, game.OutOfStates)}
	won := without.Verdict == game.Winnable
	if won {
		request.Known = &without.Solution
	}
	if !won || !request.AnyWin {
		report = prove(subject, factsWithRestart(asked))
	}
	if won && report.Verdict == game.Unknown && !report.Bug {
		report.Verdict, report.Solution, report.Cost = game.Winnable, without.Solution, without.Cost
	}

	apart := slices.DeleteFunc(slices.Clone(asked), func(fact string) bool { return !slices.Contains(factsWithoutRestart, fact) })
	switch {
	case report.Verdict == game.Unwinnable:
		if report.WhyNot == "" {
			report.WhyNot, report.WhyNotAt = without.WhyNot, without.WhyNotAt
		}
	case report.Verdict != game.Winnable || request.SolutionOnly:
	case without.Verdict == game.Unwinnable:
		report.Notes = append(report.Notes, needsRestartNote)
	case len(apart) > 0:
		takeFacts(&report, prove(keyless, apart), apart)
	}
	report.States, report.Problems = states, problems
	return report
}

// with is the same grid in a changed copy of the game.
func (s Subject) with(change func(*world.Game)) Subject {
	level, rules := *s.Level, *s.Level.Game
	change(&rules)
	level.Game, s.Level = &rules, &level
	return s
}

// restartMayHelp reports whether the restart key may reach a position that play has not been in.
//
// With no checkpoint it leads to the start. Otherwise it leads to the grid that the last
// "checkpoint" turn left. Unless the opening turn is then taken, or "again" went on from that
// grid, it is where that move ended. To go back there is no more than to undo, which shortens
// no win, and makes none.
func (s *Subject) restartMayHelp(ctx context.Context, from *world.Position, request game.Request) bool {
	level := s.Level
	if !level.RunRulesOnStart && !level.Repeats() {
		return false
	}
	p := &prover{Subject: *s, ctx: ctx, request: request}
	s.reach = analysis.NewReach(level, from, p.allows)
	return s.reach == nil || s.reach.Commands.Checkpoint || !slices.Equal(from.Checkpoint, level.Grid)
}

// factsWithRestart are those of some facts that the restart key counts towards.
func factsWithRestart(asked []string) (facts []string) {
	for _, fact := range asked {
		if fact == game.HasDeadEnds {
			fact = game.ShortestSolutions // Whoever asks for dead ends is told of these too.
		}
		if !slices.Contains(factsWithoutRestart, fact) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// takeFacts adds to a report the facts that were asked of a proof without the restart key.
func takeFacts(report *game.Report, keyless game.Report, asked []string) {
	report.DeadEnds = keyless.DeadEnds
	for _, fact := range factsWithoutRestart {
		if value, settled := keyless.Facts[fact]; settled {
			report.Settle(fact, value)
		} else if slices.Contains(keyless.Unsettled, fact) || keyless.Verdict != game.Winnable && slices.Contains(asked, fact) {
			report.LeaveUnsettled(fact, keyless.Stop)
		}
	}
	if report.DeadEnds != nil && report.DeadEnds.Verdict == game.DeadEndsUnknown {
		report.Stop = cmp.Or(report.Stop, keyless.Stop)
	}
}
