// Package mend finds the fewest small edits after which a level passes its check.
package mend

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"playproof/internal/author/check"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// Outcome is how an attempt to mend ended.
type Outcome string

// The outcomes.
const (
	// Sound levels pass already.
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
	// Tried counts the edited levels that were put to the prover.
	Tried int
	// Stop is why the outcome is Unknown.
	Stop game.Stop
}

// UsualEdits is the most edits of a mend, unless the author asks for another number.
const UsualEdits = 2

// MaxTextBytes is that of the largest level file of any game.
const MaxTextBytes = 16 << 20

// Level mends a level by at most mostEdits edits.
func Level(ctx context.Context, ref lookup.Ref, options check.Options, mostEdits int) (Result, error) {
	ctx, cancel := options.Limit(ctx)
	defer cancel()
	subject := check.Load(ref, options)
	result := Result{Outcome: Unknown, Before: subject.Check(ctx, options)}
	switch result.Before.Standing() {
	case check.Passed:
		result.Outcome = Sound
		return result, nil
	case check.Undecided, check.Unreadable:
		result.Stop = result.Before.Stop
		return result, nil
	}
	level, mendable := subject.Level.(game.Mendable)
	if !mendable {
		return result, fmt.Errorf("%s has no small edits to try: check says what is wrong, and where", ref.Game.About().Name)
	}
	source, problems := ref.Source(MaxTextBytes)
	if source == nil {
		return result, game.Refusal(problems)
	}
	options.Budget.Progress = nil
	s := &search{ctx: ctx, subject: subject, options: options, text: source.Text, seen: map[string]bool{level.Info().Hash: true}}
	if best := s.run(&candidate{result: result.Before}, mostEdits); best != nil {
		result.Outcome, result.Edits, result.After, result.Text = Mended, best.edits(), best.result, best.text
	} else if cmp.Or(s.stop, s.doubt) == "" {
		result.Outcome = Impossible
	}
	result.Tried, result.Stop = len(s.seen)-1, cmp.Or(s.stop, s.doubt)
	if result.Outcome == Impossible && s.unwritable {
		return result, errors.New("an edit would mend this level, but cannot be made in the way that its file is written")
	}
	return result, nil
}
