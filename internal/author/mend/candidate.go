package mend

import (
	"cmp"
	"slices"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// candidate is the level after some edits. With no parent, it is the level as it is.
type candidate struct {
	parent *candidate
	edit   game.Edit
	// rank is the sum of its edits' ranks, and number its place among all candidates.
	rank, number int
	// states is the budget of its next check.
	states int64
	result check.Result
	text   string
	// places has where in the text each edit is made.
	places []diag.Span
	// staleSolution is set for a mend that the author's solution does not win.
	staleSolution []diag.Problem
}

func (c *candidate) edits() []game.Edit {
	if c.parent == nil {
		return nil
	}
	return append(c.parent.edits(), c.edit)
}

// compareMends puts first the edits after which the author's solution wins, then those that
// change least of what the level is about, then those that leave fewest warnings, then
// those that keep par highest.
func compareMends(a, b *candidate) int {
	return cmp.Or(min(len(a.staleSolution), 1)-min(len(b.staleSolution), 1), a.rank-b.rank, len(a.result.Problems)-len(b.result.Problems), b.result.Cost-a.result.Cost, a.number-b.number)
}

// compareHalves puts first the failed edits that change what is wrong, since they are
// the likeliest to be half of a mend.
func compareHalves(a, b *candidate) int {
	return cmp.Or(sameFault(a)-sameFault(b), a.number-b.number)
}

func sameFault(c *candidate) int {
	before, after := c.parent.result, c.result
	// The message may name what was edited, so only its place is compared.
	samePlace := func(a, b diag.Problem) bool { return a.Span == b.Span }
	if before.Verdict == after.Verdict && before.WhyNot == after.WhyNot && slices.EqualFunc(before.Problems, after.Problems, samePlace) {
		return 1
	}
	return 0
}
