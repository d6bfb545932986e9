package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"playproof/internal/author/insight"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/verify"
)

// mechanicsAsked lists those that the level is said to teach, or that are among some facts.
func (s Subject) mechanicsAsked(facts []string) []string {
	said := game.IntentOf(s.Level)
	return slices.DeleteFunc(said.Mechanics, func(name string) bool {
		claimed := slices.ContainsFunc(said.Teaches, func(claim diag.Word) bool { return claim.Text == name })
		return !claimed && !slices.Contains(facts, game.Needs(name))
	})
}

// settleMechanics proves, of a winnable level, whether every win uses each mechanic.
func (s Subject) settleMechanics(ctx context.Context, report *game.Report, mechanics []string, budget game.Budget) {
	for done, name := range mechanics {
		request := game.Request{Budget: budget, AnyWin: true, Known: s.Known()}
		request.Budget.Progress = budget.After(report.States).Progress
		var without game.Report
		insight.InShare(ctx, len(mechanics)-done, func(ctx context.Context) { without = insight.Avoiding(ctx, s.Level, name, *report, request) })
		report.States += without.States
		switch {
		case without.Bug:
			*report = without
			return
		case without.Verdict == game.Unwinnable:
			report.Settle(game.Needs(name), true)
			report.Notes = append(report.Notes, fmt.Sprintf("proved: no win does without %q", name))
		case without.Verdict == game.Winnable:
			report.SettleBy(game.Needs(name), false, without.Solution)
		default:
			report.LeaveUnsettled(game.Needs(name), cmp.Or(without.Stop, report.Stop))
			report.Reached = cmp.Or(report.Reached, fmt.Sprintf("no win without %q was found, but one may exist", name))
		}
	}
}

// verify gives a second opinion on a report, and on each mechanic that it says no win does without.
func (s Subject) verify(ctx context.Context, report game.Report) (verified bool, flaw string) {
	verified, flaw = verify.Report(ctx, s.Level, report)
	for _, name := range game.IntentOf(s.Level).Mechanics {
		if flaw == "" && report.Facts[game.Needs(name)] == true {
			var also bool
			also, flaw = verify.Report(ctx, s.Level.(game.Intended).Avoiding(name), game.Report{Verdict: game.Unwinnable})
			verified = verified && also
		}
	}
	return verified, flaw
}

// judgeClaims adds the claims that a proved level breaks to its result.
func (s Subject) judgeClaims(result *Result) {
	if result.Verdict != game.Winnable {
		return
	}
	said, unit := game.IntentOf(s.Level), s.Ref.Game.About().Unit
	for _, claim := range said.Teaches {
		if shortcut, found := result.Evidence[game.Needs(claim.Text)]; found {
			win, _ := s.Level.Replay(shortcut)
			broken := said.Source.Problem(diag.Error, claim.Span, "%s teaches %q, but this play of %s wins without it", s.name(), claim.Text, diag.Count(win.Cost, unit))
			result.Problems = append(result.Problems, broken.ShownBy(shortcut))
		}
	}
	if said.Par == nil {
		return
	}
	least := result.LowerBound
	if result.Optimal {
		least = result.Cost
	}
	switch {
	case result.Cost < said.Par.Least:
		broken := said.Source.Problem(diag.Error, said.Par.Span, "%s claims a par of %s, but this play of %s wins", s.name(), said.Par.Text, diag.Count(result.Cost, unit))
		result.Problems = append(result.Problems, broken.ShownBy(result.Solution))
	case least > said.Par.Most:
		broken := said.Source.Problem(diag.Error, said.Par.Span, "%s claims a par of %s, but no win takes under %s", s.name(), said.Par.Text, diag.Count(least, unit))
		result.Problems = append(result.Problems, broken)
	case (least < said.Par.Least || result.Cost > said.Par.Most) && !slices.Contains(result.Unsettled, game.Par):
		result.LeaveUnsettled(game.Par, result.Stop)
	}
}

// name is what a claim's message calls the level.
func (s Subject) name() string {
	if info := s.Level.Info(); info.Named {
		return info.Title
	}
	return "the level"
}

// BreaksClaimBy reports whether some solution text wins the level in a way that one of its claims rules out.
func (s Subject) BreaksClaimBy(solution string) bool {
	said := game.IntentOf(s.Level)
	if said.Par == nil && said.Teaches == nil {
		return false
	}
	play, _ := s.Level.Replay(solution)
	isSkipped := func(claim diag.Word) bool { return !slices.Contains(play.Concepts, claim.Text) }
	return play.Status == game.Won && (slices.ContainsFunc(said.Teaches, isSkipped) || said.Par != nil && play.Cost < said.Par.Least)
}
