// Package mend finds the fewest small edits after which a level passes its check.
package mend

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"playproof/internal/author/check"
	"playproof/internal/author/insight"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Outcome is how an attempt to mend ended.
type Outcome string

// The outcomes.
const (
	// Sound levels pass already, though their author's solution may not win.
	Sound  Outcome = "sound"
	Mended Outcome = "mended"
	// Impossible means that every choice of so few edits was proved to fail.
	Impossible Outcome = "impossible"
	Unknown    Outcome = "unknown"
)

// Result is what an attempt found.
type Result struct {
	Outcome Outcome
	// Before is the check of the level as it is.
	Before check.Result
	// Edits, After and Text are set if it is Mended. Text is the whole mended file.
	Edits []game.Edit
	After check.Result
	Text  string
	// Places has where in the file each of the Edits is made.
	Places []diag.Span
	// StaleSolution says why the author's solution does not win the level as it is left.
	StaleSolution []diag.Problem
	// Tried counts the edited levels that were put to the prover.
	Tried int
	// Stop is why the outcome is Unknown.
	Stop game.Stop
}

// UsualEdits is the most edits of a mend, unless the author asks for another number.
const UsualEdits = 2

// MaxTextBytes is that of the largest level file of any game.
const MaxTextBytes = 16 << 20

// Levels mends each level that a name stands for. A Text holds all the mends so far.
func Levels(ctx context.Context, named lookup.Ref, options check.Options, mostEdits int) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		text := ""
		for ref := range lookup.InTurn(named.Each()) {
			result, err := levelIn(ctx, ref, text, options, mostEdits)
			text = cmp.Or(result.Text, text)
			if !yield(result, err) {
				return
			}
		}
	}
}

// Level mends a level by at most mostEdits edits.
func Level(ctx context.Context, ref lookup.Ref, options check.Options, mostEdits int) (Result, error) {
	return levelIn(ctx, ref, "", options, mostEdits)
}

// levelIn makes its edits in a text in which other levels are mended or, if that is "", in the file's own.
func levelIn(ctx context.Context, ref lookup.Ref, text string, options check.Options, mostEdits int) (Result, error) {
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	// The check gets two thirds of the time, so that a level which it leaves undecided can still be edited.
	result := Result{Outcome: Unknown}
	var subject check.Subject
	insight.InShare(ctx, 2, func(ctx context.Context) { subject, result.Before = check.Open(ctx, ref, options) })
	result.StaleSolution, result.Stop = result.Before.StaleSolution, result.Before.Stop
	before := result.Before.ApartFromSolution()
	level, mendable := subject.Level.(game.Mendable)
	undecided := before.Standing() == check.Undecided
	switch {
	case before.Standing() == check.Passed:
		result.Outcome = Sound
		return result, nil
	case before.Standing() == check.Unreadable || undecided && !mendable:
		return result, nil
	case !mendable:
		return result, fmt.Errorf("%s has no small edits to try: check says what is wrong, and where", ref.Game.About().Name)
	}
	source, problems := ref.Source(MaxTextBytes)
	if source == nil {
		return result, game.Refusal(problems)
	}
	options.Budget.Progress = nil
	s := &search{ctx: ctx, subject: subject, options: options, text: cmp.Or(text, source.Text), seen: map[string]bool{level.Info().Hash: true}}
	if best := s.run(&candidate{result: before}, mostEdits); best != nil {
		result.Outcome, result.Edits, result.After, result.Text = Mended, best.edits(), best.result, best.text
		result.StaleSolution, result.Places = best.staleSolution, best.places
	} else if cmp.Or(s.stop, s.doubt) == "" && !undecided {
		result.Outcome = Impossible
	}
	result.Tried, result.Stop = len(s.seen)-1, cmp.Or(s.stop, s.doubt, result.Stop)
	if result.Outcome == Impossible && s.unwritable {
		return result, errors.New("an edit would mend this level, but cannot be made in the way that its file is written")
	}
	return result, nil
}
