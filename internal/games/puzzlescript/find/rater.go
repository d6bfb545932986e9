package find

import (
	"math/bits"
	"slices"

	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// Rater rates the positions of one program, for one goroutine.
type Rater struct {
	*sliced.Program
	goals []goal
	// commanded has only meetings, which are those that give "win".
	commanded goal

	tracked []*tracked
	player  *tracked
	// moved has those that may be elsewhere than in the position last rated.
	moved trackedSet
	// partsOf lists, for each class, the parts that follow it.
	partsOf [][]*part
	// far is the steps that are guessed where no way is known.
	far, tabled int
	// work is what has been done since the last rating.
	work int

	position
	features

	// chores are those of the goal that is being measured.
	chores, left, right, players []int
	// nearby has the cells of each companion of a meeting.
	nearby [mostCompanions][]int
}

// mostPairs bounds the pairs of cells whose distance one goal may look up.
const mostPairs = 512

// New makes a rater. It does no work until it is first used.
func New(program *sliced.Program) *Rater { return &Rater{Program: program} }

// Unmet implements prove.Rater.
func (r *Rater) Unmet() [][]int {
	cells := make([][]int, len(r.goals))
	for i, g := range r.goals {
		switch {
		case g.unmet == 0:
		case g.quantifier == world.No:
			cells[i] = appendCells(nil, g.subject, g.on, 0)
		case g.quantifier == world.All:
			cells[i] = appendCells(nil, g.subject, g.on, ^uint64(0))
		default:
			cells[i] = []int{}
		}
	}
	return cells
}

func (r *Rater) prepare() {
	if r.player == nil {
		r.partsOf, r.far = make([][]*part, len(r.Class)), (r.Width+r.Height)/2
		r.player = r.track(r.Game.Player)
		r.findGoals()
		r.preparePosition()
		r.prepareFeatures()
		r.moved = ^trackedSet(0)
	}
}

// Rate is a search.Rater.
func (r *Rater) Rate(state []uint64, rating *search.Rating) {
	r.prepare()
	r.locate(state)
	r.measureGoals()
	steps := r.commanded.steps
	for i := range r.goals {
		g := &r.goals[i]
		rating.Goals, rating.Scatter, steps = rating.Goals+g.unmet, rating.Scatter+g.scatter, steps+g.steps
	}
	rating.Approach = r.nearestChore()
	rating.Estimate = 2*steps + rating.Approach
	rating.Places = append(rating.Places, r.players...)
	r.fresh = r.AppendDifferences(r.fresh[:0], rating.Parent, state)
	r.listAtoms(state, rating)
	r.listPatterns(rating)
	rating.Counts = r.census.appendCounts(rating.Counts)
	rating.Work, r.work = r.work+3*len(r.changes)+len(r.tracked), 0
}

// measureGoals measures again those whose objects have moved.
func (r *Rater) measureGoals() {
	for i := range r.goals {
		if g := &r.goals[i]; g.reads&r.moved != 0 {
			r.chores = g.chores[:0]
			g.unmet, g.steps = r.measureSteps(g)
			g.chores, g.scatter = r.chores, r.scatterOf(g)
		}
	}
	if g := &r.commanded; g.reads&r.moved != 0 {
		r.chores = g.chores[:0]
		g.steps = r.nearestMeeting(g.meetings)
		g.chores = r.chores
	}
	r.moved = 0
}

// measureSteps counts what a goal still lacks, and guesses the steps that it needs.
func (r *Rater) measureSteps(g *goal) (unmet, steps int) {
	switch {
	case g.quantifier == world.No:
		r.chores = appendCells(r.chores, g.subject, g.on, 0)
		unmet = len(r.chores)
		if unmet == 0 || len(g.meetings) == 0 {
			return unmet, unmet * r.far / 2
		}
		steps = r.nearestMeeting(g.meetings)
		if len(r.chores) > unmet { // There is something to bring, so it is no use going to the subjects.
			r.chores = slices.Delete(r.chores, 0, unmet)
		}
		return unmet, unmet*r.far/2 + steps
	case g.quantifier == world.All && g.on != nil:
		return r.measureAll(g)
	case g.quantifier == world.All, g.subject.cells.Any() && (g.on == nil || g.subject.cells.Meets(g.on.cells)):
		return 0, 0
	case g.on != nil && g.subject.cells.Any() && g.on.cells.Any():
		return 1, r.nearestMeeting(g.together)
	}
	return 1, 2*r.far + r.nearestMeeting(g.meetings)
}

// measureAll gives each subject that is off its place the nearest place that is still free.
func (r *Rater) measureAll(g *goal) (unmet, steps int) {
	r.left, r.right = appendCells(r.left[:0], g.subject, g.on, ^uint64(0)), appendCells(r.right[:0], g.on, g.subject, ^uint64(0))
	unmet = len(r.left)
	if unmet*len(r.right) > mostPairs {
		return unmet, unmet * r.far
	}
	if unmet > 0 && len(r.right) == 0 && len(g.meetings) > 0 {
		steps = r.nearestMeeting(g.meetings)
	}
	for _, cell := range r.left {
		best, fewest := -1, r.far
		for i, other := range r.right {
			if apart := r.apart(g.subject, cell, g.on, other); best < 0 || apart < fewest {
				best, fewest = i, apart
			}
		}
		steps += fewest + 1
		if best < 0 {
			r.chores = append(r.chores, cell)
			continue
		}
		r.noteChore(g.subject, cell, g.on, r.right[best])
		r.right = slices.Delete(r.right, best, best+1)
	}
	return unmet, steps
}

// noteChore sends the player to whichever of two things can be brought to the other.
func (r *Rater) noteChore(a *tracked, at int, b *tracked, other int) {
	if a == r.player || b == r.player {
		return
	}
	if b.kind.Travels() && !a.kind.Travels() || b.mobile && !a.mobile && b.kind.Unmade {
		at = other
	}
	r.chores = append(r.chores, at)
}

func (r *Rater) nearestChore() int {
	r.players = appendCells(r.players[:0], r.player, nil, 0)
	r.left = append(r.left[:0], r.commanded.chores...)
	for i := range r.goals {
		r.left = append(r.left, r.goals[i].chores...)
	}
	if len(r.left) == 0 || len(r.left)*len(r.players) > mostPairs {
		return 0
	}
	fewest := 4 * r.far
	for _, chore := range r.left {
		for _, player := range r.players {
			fewest = min(fewest, r.steps(r.player, player, chore))
		}
	}
	return fewest
}

// appendCells lists the cells of some objects that hold others too or, if inverse
// is all ones, that do not. The others may be nil, for every cell.
func appendCells(cells []int, t, others *tracked, inverse uint64) []int {
	for i, word := range t.cells {
		if others != nil {
			word &= others.cells[i] ^ inverse
		}
		for ; word != 0; word &= word - 1 {
			cells = append(cells, i<<6+bits.TrailingZeros64(word))
		}
	}
	return cells
}
