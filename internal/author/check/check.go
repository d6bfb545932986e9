// Package check loads and proves levels, one at a time so that each has the
// whole budget and no verdict depends on its neighbours.
package check

import (
	"context"
	"slices"
	"time"

	"playproof/internal/author/insight"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/prove/verify"
)

// Options say what to prove of each level, and with how much.
type Options struct {
	// Games give the facts that rules may speak of.
	Games  lookup.Games
	Budget game.Budget
	// Timeout is for each level; 0 means none.
	Timeout  time.Duration
	DeadEnds bool
	// Verify asks for a second opinion, from a plain search.
	Verify bool
	// Rules are files of design intent for every level, besides its own.
	Rules []game.File
	// Found, unless nil, is told of each cheaper win while the proof goes on.
	Found func(Result)
}

// Result is all that is known of one level.
type Result struct {
	Level lookup.Ref
	// Faults are those of the level's files, its rules among them. The report's
	// problems were found in proving.
	Faults []diag.Problem
	game.Report
	// Parts is set if the fact UnneededParts was asked for.
	Parts []insight.Part
	// Verified, if a second opinion was asked for, says whether there is one.
	Verified *bool
	// StaleSolution has those of the report's problems which say that the author's solution does not win.
	StaleSolution []diag.Problem
}

// Level loads and proves one level, and holds it to its rules.
func Level(ctx context.Context, ref lookup.Ref, options Options) Result {
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	_, result := Open(ctx, ref, options)
	return result
}

// Open does what Level does, with no time limit of its own, and also gives the level for
// further questions. Every command that agrees with "check" starts here.
func Open(ctx context.Context, ref lookup.Ref, options Options) (Subject, Result) {
	subject, loaded := loadInTime(ctx, ref, options)
	if !loaded {
		stop := options.Budget.Spent(ctx, 0, 0)
		return subject, Result{Level: ref, Report: game.Report{Verdict: game.Unknown, Stop: stop, Reached: "the file was still being read"}}
	}
	result := subject.Check(ctx, options)
	result.StaleSolution = subject.JudgeSolution(ctx, options.Budget)
	result.Problems = append(result.Problems, result.StaleSolution...)
	return subject, result
}

// Check proves the level and holds it to its rules, with no time limit of its own.
// More facts may be asked for than the rules need.
func (s Subject) Check(ctx context.Context, options Options, more ...string) Result {
	result := Result{Level: s.Ref, Faults: slices.Clone(s.Faults)}
	if s.Level == nil {
		result.Verdict = game.Invalid
		return result
	}
	if options.DeadEnds {
		more = append(more, game.HasDeadEnds)
	}
	facts := slices.Concat(s.intent.facts(), more)
	request := game.Request{Budget: options.Budget, Known: s.Known()}
	request.Found = options.Announcer(result)
	request.Facts = slices.DeleteFunc(slices.Clone(facts), func(fact string) bool {
		return fact == game.UnneededParts || !slices.Contains(factsOf(s.Ref.Game), fact)
	})
	result.Report = referee.Prove(ctx, s.Level, request)
	if result.Verdict == game.Winnable && slices.Contains(facts, game.UnneededParts) {
		result.Parts = insight.Parts(ctx, s.Level, &result.Report, options.Budget)
	}
	if options.Verify {
		verified, flaw := verify.Report(ctx, s.Level, result.Report)
		if result.Verified = &verified; flaw != "" {
			result.Report = game.BugReport(flaw)
		}
	}
	s.intent.judge(&result)
	return result
}

// Announcer is the Found of a request: it puts each win into a copy of the result.
func (o Options) Announcer(result Result) func(solution string, cost int) {
	if o.Found == nil {
		return nil
	}
	return func(solution string, cost int) {
		result.Report = game.Report{Verdict: game.Winnable, Solution: solution, Cost: cost}
		o.Found(result)
	}
}

// Limit starts the clock for one level.
func (o Options) Limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, o.Timeout)
}

// AllProblems lists the faults of loading, then those of proving.
func (r Result) AllProblems() []diag.Problem { return slices.Concat(r.Faults, r.Problems) }

// ApartFromSolution is the result as it would be if the author had no solution that fails.
func (r Result) ApartFromSolution() Result {
	isStale := func(problem diag.Problem) bool { return slices.Contains(r.StaleSolution, problem) }
	r.Problems = slices.DeleteFunc(slices.Clone(r.Problems), isStale)
	r.StaleSolution = nil
	return r
}

// Standing is how a check went. Of several, the greatest is what counts.
type Standing int

// The standings, from best to worst.
const (
	Passed Standing = iota
	Undecided
	Failed
	Unreadable
)

// Standing sums the result up.
func (r Result) Standing() Standing {
	switch {
	case r.Verdict == game.Invalid || r.Bug || diag.HasErrors(r.Faults):
		return Unreadable
	case r.Verdict == game.Unwinnable || diag.HasErrors(r.Problems):
		return Failed
	case r.Verdict == game.Unknown || len(r.Unsettled) > 0:
		return Undecided
	}
	return Passed
}
