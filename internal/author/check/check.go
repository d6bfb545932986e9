// Package check loads and proves levels, one at a time so that each has the
// whole budget and no verdict depends on its neighbours.
package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"playproof/internal/author/insight"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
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
	// Mechanics are those of other games that the Rules may speak of.
	Mechanics []string
	// Memory, unless nil, spares Level and Open the proofs that have been made before.
	Memory Memory
	// Found, unless nil, is told of each cheaper win while the proof goes on.
	Found func(Result)
}

// Result is all that is known of one level.
type Result struct {
	Level lookup.Ref
	// Line is where a valid level begins in its file, and Hash is that of its Info. Title is set
	// only if its author gave it one for messages to use.
	Line        int
	Hash, Title string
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

	// hurried says that some step of the proof used up its share of the time.
	hurried bool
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
	if i := slices.IndexFunc(subject.Faults, func(fault diag.Problem) bool { return fault.OutOfMemory }); i >= 0 {
		return subject, Result{Level: ref, Report: game.Report{Verdict: game.Unknown, Stop: game.OutOfMemory, Reached: subject.Faults[i].Message}}
	}
	result := subject.check(ctx, options, subject.proveOrRecall)
	result.Describe(subject.Level)
	result.StaleSolution = subject.JudgeSolution(ctx, options.Budget)
	result.Problems = append(result.Problems, result.StaleSolution...)
	return subject, result
}

// Check proves the level afresh and holds it to its rules, with no time limit of its own.
func (s Subject) Check(ctx context.Context, options Options) Result {
	return s.check(ctx, options, s.prove)
}

func (s Subject) check(ctx context.Context, options Options, prove func(context.Context, Options, []string) Result) Result {
	if s.Level == nil {
		return Result{Level: s.Ref, Faults: slices.Clone(s.Faults), Report: game.Report{Verdict: game.Invalid}}
	}
	facts := s.intent.facts()
	if options.DeadEnds {
		facts = append(facts, game.HasDeadEnds)
	}
	result := prove(ctx, options, facts)
	result.Level, result.Faults = s.Ref, slices.Clone(s.Faults)
	if result.Verdict == game.Ending {
		return result
	}
	if options.Verify {
		verified, flaw := s.verify(ctx, result.Report)
		if result.Verified = &verified; flaw != "" {
			result.Report = game.BugReport(flaw)
		}
	}
	s.judgeClaims(&result)
	s.intent.judge(&result, s.Level)
	return result
}

// prove settles the verdict, the level's claims and some facts.
func (s Subject) prove(ctx context.Context, options Options, facts []string) (result Result) {
	request := game.Request{Budget: options.Budget, Known: s.Known(), Found: options.Announcer(Result{Level: s.Ref})}
	request.Facts = slices.DeleteFunc(slices.Clone(facts), func(fact string) bool {
		return fact == game.UnneededParts || !slices.Contains(factsOf(s.Ref.Game), fact)
	})
	// A search for par may take all the time that it is given, so the mechanics keep a share.
	mechanics := s.mechanicsAsked(facts)
	insight.InShare(ctx, 1+min(len(mechanics), 1), func(ctx context.Context) {
		result.Report = referee.Prove(ctx, s.Level, request)
		result.hurried = game.Budget{}.Spent(ctx, 0, 0) != ""
	})
	if result.Verdict == game.Winnable {
		s.settleMechanics(ctx, &result.Report, mechanics, options.Budget)
	}
	if result.Verdict == game.Winnable && slices.Contains(facts, game.UnneededParts) {
		result.Parts = insight.Parts(ctx, s.Level, &result.Report, options.Budget)
	}
	return result
}

// Describe notes where the result's level is and what it is called, unless that is nil.
func (r *Result) Describe(level game.Level) {
	if level == nil {
		return
	}
	info := level.Info()
	if r.Line, r.Hash = cmp.Or(info.Line, 1), info.Hash; info.Named {
		r.Title = info.Title
	}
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
