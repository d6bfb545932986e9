package mend

import (
	"cmp"
	"context"
	"io/fs"
	"iter"
	"slices"
	"testing/fstest"

	"playproof/internal/check"
	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/parallel"
)

const (
	// firstStates is each candidate's first budget. Those that it leaves undecided
	// are asked again with growth times as much, and so on.
	firstStates, growth = 2000, 8
	// leastAllowance is the states that are spent on finding a better mend, once there is one.
	leastAllowance = 250_000
	// setUpStates is what a candidate costs before its search begins.
	setUpStates = 200
	batchSize   = 64
	// mostCandidates bounds the memory that they take.
	mostCandidates = 2_000_000
)

// candidate is the level after some edits. With no parent, it is the level as it is.
type candidate struct {
	parent *candidate
	edit   game.Edit
	result check.Result
	text   string
}

func (c *candidate) edits() []game.Edit {
	if c.parent == nil {
		return nil
	}
	return append(c.parent.edits(), c.edit)
}

func (c *candidate) rank() int {
	if c.parent == nil {
		return 0
	}
	return c.parent.rank() + c.edit.Rank
}

// compareMends puts first the edits that change least of what the level is about,
// then those that leave fewest warnings, then those that keep par highest.
func compareMends(a, b *candidate) int {
	return cmp.Or(a.rank()-b.rank(), len(a.result.Problems)-len(b.result.Problems), b.result.Cost-a.result.Cost)
}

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
		for batch := range slices.Chunk(failed, batchSize) {
			if !s.isOver() {
				s.check(batch, firstStates*growth, true)
			}
		}
		// An edit that changes what is wrong is the likeliest to be half of a mend.
		slices.SortStableFunc(failed, func(a, b *candidate) int { return sameFault(a) - sameFault(b) })
		parents = failed
	}
	return s.best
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

func (s *search) isOver() bool {
	s.stop = cmp.Or(s.stop, s.options.Budget.Spent(s.ctx, s.states, 0))
	if len(s.seen) > mostCandidates {
		s.stop = game.OutOfStates
	}
	return s.stop != "" || s.best != nil && s.states > s.enough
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
				level := edit.Apply()
				if level == nil || s.seen[level.Info().Hash] {
					continue
				}
				s.seen[level.Info().Hash] = true
				if !yield(&candidate{parent: parent, edit: edit}) {
					return
				}
			}
		}
	}
}

// sift checks candidates with growing budgets, until all are decided or the search
// is over. It returns those that fail, if they are to be kept.
func (s *search) sift(candidates iter.Seq[*candidate], keep bool) (failed []*candidate) {
	for states := int64(firstStates); !s.isOver(); states *= growth {
		var undecided []*candidate
		for batch := range batches(candidates) {
			s.check(batch, states, false)
			for _, c := range batch {
				switch standing := c.result.Standing(); {
				case standing == check.Passed:
					s.consider(c)
				case standing == check.Undecided && c.result.Stop == game.OutOfStates && states < 1<<40:
					undecided, c.result = append(undecided, c), check.Result{}
				case standing == check.Undecided:
					s.doubt = cmp.Or(c.result.Stop, game.OutOfStates)
				case keep:
					failed = append(failed, c)
				}
			}
			if s.isOver() {
				return failed
			}
		}
		if len(undecided) == 0 {
			break
		}
		candidates = slices.Values(undecided)
	}
	return failed
}

func batches(candidates iter.Seq[*candidate]) iter.Seq[[]*candidate] {
	return func(yield func([]*candidate) bool) {
		var batch []*candidate
		for c := range candidates {
			batch = append(batch, c)
			if len(batch) == batchSize {
				if !yield(batch) {
					return
				}
				batch = nil
			}
		}
		yield(batch)
	}
}

// check sets the candidates' results. Only if explained do those of unwinnable ones say why.
func (s *search) check(batch []*candidate, states int64, explained bool) {
	options := s.options
	options.Budget = parallel.Share(options.Budget).AtMost(states)
	parallel.Each(s.options.Budget.Jobs, len(batch), func(i int) {
		subject, c := s.subject, batch[i]
		subject.Level = s.levelOf(c)
		// Most cannot be won, and that is quicker to prove than to explain.
		c.result = check.Result{}
		if !explained {
			c.result.Report = game.Prove(s.ctx, subject.Level, game.Request{Budget: options.Budget, SolutionOnly: true, AnyWin: true, Known: subject.Known()})
		}
		if explained || c.result.Verdict == game.Winnable {
			c.result = subject.Check(s.ctx, options)
		}
	})
	for _, c := range batch {
		s.states += c.result.States + setUpStates
	}
}

// consider keeps a candidate that passes, if it is the best yet and can be written.
func (s *search) consider(c *candidate) {
	if s.best != nil && compareMends(c, s.best) >= 0 {
		return
	}
	if !s.write(c) {
		s.unwritable = true
		return
	}
	if s.best == nil || c.rank() < s.best.rank() {
		s.enough = s.states + max(s.states, leastAllowance)*int64(1+growth*c.rank())
	}
	s.best = c
}

// write makes a candidate's edits in the file's text, and reports whether that
// text then loads as the level that was proved.
func (s *search) write(c *candidate) bool {
	ref := s.subject.Ref
	c.text = s.text
	for _, edit := range c.edits() {
		var err error
		if c.text, err = ref.Game.(game.Rewriter).Edit(c.text, edit.Change); err != nil {
			return false
		}
	}
	ref.FS = overlay{fstest.MapFS{ref.Path: {Data: []byte(c.text)}}, ref.FS}
	written, _ := ref.Load()
	return written != nil && written.Info().Hash == s.levelOf(c).Info().Hash
}

// overlay shows some files in place of those of another file system.
type overlay struct {
	changed fstest.MapFS
	rest    fs.FS
}

// Open implements fs.FS.
func (o overlay) Open(name string) (fs.File, error) {
	if o.changed[name] != nil {
		return o.changed.Open(name)
	}
	return o.rest.Open(name)
}
