// Package check loads and proves levels, one at a time so that each has the
// whole budget and no verdict depends on its neighbours.
package check

import (
	"context"
	"slices"
	"time"

	"playproof/internal/diag"
	"playproof/internal/game"
)

// Options say what to prove of each level, and with how much.
type Options struct {
	// Games give the facts that rules may speak of.
	Games  game.List
	Budget game.Budget
	// Timeout is for each level; 0 means none.
	Timeout  time.Duration
	DeadEnds bool
	// Rules are files of design intent for every level, besides its own.
	Rules []game.File
}

// Result is all that is known of one level.
type Result struct {
	Level game.Ref
	// Faults are those of the level's files, its rules among them. The report's
	// problems were found in proving.
	Faults []diag.Problem
	game.Report
}

// Level loads and proves one level, and holds it to its rules.
func Level(ctx context.Context, ref game.Ref, options Options) Result {
	level, faults := ref.Load()
	result := Result{Level: ref, Faults: faults}
	if level == nil {
		result.Verdict = game.Invalid
		return result
	}
	intent, faults := ReadIntent(options.Games, ref, options.Rules...)
	result.Faults = append(result.Faults, faults...)
	request := game.Request{Budget: options.Budget, Facts: intent.facts()}
	if options.DeadEnds {
		request.Facts = append(request.Facts, game.HasDeadEnds)
	}
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	result.Report = game.Prove(ctx, level, request)
	intent.judge(&result)
	return result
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
	case r.Verdict == game.Invalid || diag.HasErrors(r.Faults):
		return Unreadable
	case r.Verdict == game.Unwinnable || diag.HasErrors(r.Problems):
		return Failed
	case r.Verdict == game.Unknown || len(r.Unsettled) > 0:
		return Undecided
	}
	return Passed
}
