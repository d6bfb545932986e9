package mend

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"playproof/internal/author/check"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/parallel"
	"playproof/internal/prove/referee"
)

const (
	// Once there is a mend, as many states again go to finding a better one, within
	// these bounds, and as many more for each rank that it has.
	leastAllowance, mostAllowance = 100_000, 500_000
	// setUpStates is what a candidate costs before its search begins.
	setUpStates = 200
	// explainingStates is the budget for learning what is still wrong after an edit.
	explainingStates = 16_000
	// mostCandidates bounds the memory that they take, and mostStates the budget of each.
	mostCandidates, mostStates = 2_000_000, 1 << 40
)

// search goes by counts of states, so that it finds the same mend on any computer.
type search struct {
	ctx     context.Context
	subject check.Subject
	options check.Options
	text    string
	// seen holds the hashes of the levels met, since edits can be made in any order.
	seen map[string]bool

	best *candidate
	// states counts those spent, and enough is the count at which the best will do.
	states, enough int64
	// stop is why the search ended early, and doubt why some candidate was given up.
	stop, doubt game.Stop
	// unwritable is set if a mend could not be made in the file's text.
	unwritable bool
}

// run tries one edit, then two, and so on.
func (s *search) run(level *candidate, mostEdits int) *candidate {
	parents := []*candidate{level}
	for edits := 1; edits <= mostEdits && !s.isOver(); edits++ {
		failed := s.sift(s.childrenOf(parents), edits < mostEdits)
		if s.best != nil {
			break
		}
		for batch := range slices.Chunk(failed, largestBatch) {
			if !s.isOver() {
				s.states += s.checkEach(batch, s.explain)
			}
		}
		slices.SortFunc(failed, compareHalves)
		parents = failed
	}
	return s.best
}

func (s *search) isOver() bool {
	s.stop = cmp.Or(s.stop, s.options.Budget.Spent(s.ctx, s.states, 0))
	if len(s.seen) > mostCandidates {
		s.stop = game.OutOfStates
	}
	return s.stop != "" || s.best != nil && s.states > s.enough
}

// mayBeBest is false of a candidate that changes more than a mend in hand does, unless that one
// leaves the author's solution without a win.
func (s *search) mayBeBest(c *candidate) bool {
	return s.best == nil || c.rank <= s.best.rank || s.best.staleSolution != nil
}

// levelOf is nil if the edits leave no valid level.
func (s *search) levelOf(c *candidate) game.Mendable {
	if c.parent == nil {
		return s.subject.Level.(game.Mendable)
	}
	return c.edit.Apply()
}

func (s *search) childrenOf(parents []*candidate) iter.Seq[*candidate] {
	return func(yield func(*candidate) bool) {
		for _, parent := range parents {
			for edit := range s.levelOf(parent).Edits(parent.result.Report) {
				c := &candidate{parent: parent, edit: edit, rank: parent.rank + edit.Rank, number: len(s.seen), states: firstStates}
				if s.isOver() || s.mayBeBest(c) && s.meet(c) && !yield(c) {
					return
				}
			}
		}
	}
}

// meet notes a candidate as seen, and reports whether it is a valid level that was not yet.
func (s *search) meet(c *candidate) bool {
	level := s.levelOf(c)
	if level == nil {
		return false
	}
	hash := level.Info().Hash
	isNew := !s.seen[hash]
	s.seen[hash] = true
	return isNew
}

// sift checks candidates with growing budgets, until all are decided or the search
// is over. It returns those that fail, if they are to be kept.
func (s *search) sift(candidates iter.Seq[*candidate], keep bool) (failed []*candidate) {
	queue, stop := newQueue(candidates)
	defer stop()
	for !s.isOver() {
		tier, batch := queue.take(s.mayBeBest)
		if batch == nil {
			break
		}
		spent := s.checkEach(batch, s.decide)
		s.states, tier.spent = s.states+spent, tier.spent+spent
		for _, c := range batch {
			switch standing := c.result.Standing(); {
			case standing == check.Passed:
				s.consider(c)
			case standing == check.Undecided && c.result.Stop == game.OutOfStates && c.states < mostStates:
				c.result, c.states = check.Result{}, c.states*growth
				tier.waiting = append(tier.waiting, c)
			case standing == check.Undecided:
				s.doubt = cmp.Or(c.result.Stop, game.OutOfStates)
			case keep:
				failed = append(failed, c)
			}
		}
	}
	return failed
}

// checkEach sets the candidates' results, and returns the states that it took.
func (s *search) checkEach(batch []*candidate, resultOf func(*candidate) check.Result) (states int64) {
	parallel.Each(s.options.Budget.Jobs, len(batch), func(i int) { batch[i].result = resultOf(batch[i]) })
	for _, c := range batch {
		states += c.result.States + setUpStates
	}
	return states
}

// decide checks a candidate, but does not say why one cannot be won. Most cannot,
// and that is quicker to prove than to explain.
func (s *search) decide(c *candidate) check.Result {
	subject, options := s.subjectOf(c, c.states)
	// Most edits leave the way round a claim as it was, and a replay shows that.
	for _, problem := range c.parent.result.Problems {
		if problem.Severity == diag.Error && problem.Witness != nil && subject.BreaksClaimBy(*problem.Witness) {
			return check.Result{Report: game.Report{Verdict: game.Winnable, Problems: []diag.Problem{problem}}}
		}
	}
	first := referee.Prove(s.ctx, subject.Level, game.Request{Budget: options.Budget, SolutionOnly: true, AnyWin: true, Known: subject.Known()})
	if first.Verdict != game.Winnable {
		return check.Result{Report: first}
	}
	result := subject.Check(s.ctx, options)
	result.States += first.States
	return result
}

func (s *search) explain(c *candidate) check.Result {
	subject, options := s.subjectOf(c, explainingStates)
	return subject.Check(s.ctx, options)
}

func (s *search) subjectOf(c *candidate, states int64) (check.Subject, check.Options) {
	subject, options := s.subject, s.options
	subject.Level, options.Budget = s.levelOf(c), parallel.Share(options.Budget).AtMost(states)
	return subject, options
}

// consider keeps a candidate that passes, if it is the best yet and can be written.
func (s *search) consider(c *candidate) {
	subject, options := s.subjectOf(c, firstStates)
	c.staleSolution = subject.JudgeSolution(s.ctx, options.Budget)
	if s.best != nil && compareMends(c, s.best) >= 0 {
		return
	}
	if !s.write(c) {
		s.unwritable = true
		return
	}
	if s.best == nil || c.rank < s.best.rank {
		s.enough = s.states + min(max(s.states, leastAllowance), mostAllowance)*int64(1+c.rank)
	}
	s.best = c
}

// write makes a candidate's edits in the file's text, and reports whether that
// text then loads as the level that was proved.
func (s *search) write(c *candidate) bool {
	ref := s.subject.Ref
	editor := ref.Game.(game.Editor)
	c.text, c.places = s.text, nil
	for _, edit := range c.edits() {
		edited, err := editor.Edit(c.text, edit.Change)
		if err != nil {
			return false
		}
		// An earlier edit may have moved lines that the author has not yet seen move.
		place := firstDifference(c.text, edited)
		if alone, err := editor.Edit(s.text, edit.Change); err == nil && alone != s.text {
			place = firstDifference(s.text, alone)
		}
		c.text, c.places = edited, append(c.places, place)
	}
	written, _ := ref.WithText(c.text).Load()
	return written != nil && written.Info().Hash == s.levelOf(c).Info().Hash
}

// firstDifference is the place in a text at which another first differs from it.
func firstDifference(text, other string) diag.Span {
	at := diag.Span{Line: 1, Column: 1}
	for i, char := range text {
		if !strings.HasPrefix(other[i:], string(char)) {
			break
		}
		if at.Column++; char == '\n' {
			at.Line, at.Column = at.Line+1, 1
		}
	}
	return at
}
