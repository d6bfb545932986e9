package analysis

import (
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Need says that at a win some objects of a kind stand on some goals. They get there only by
// moving, so each is at least its steps from a win.
type Need struct {
	*Kind
	Goals Cells
	// Wanted is how many must, or EveryOne. If it is a number, no rule makes one.
	Wanted int
	// Apart says that no two of those may share a goal.
	Apart bool
}

// EveryOne is Wanted of a kind that no rule takes away.
const EveryOne = -1

// Needs reads the win conditions, unless a win may come without them or a restart may put things back.
//
// Take "all Target on Crate". If no rule takes a target away, each that there is now will be
// there at the win, in a cell that a crate can be in. And if no rule makes a crate, then as
// many of today's crates as there are targets will be in cells that a target can be in.
func (r *Reach) Needs() (needs []Need) {
	if r.Commands.Win || r.Commands.Restart {
		return nil
	}
	for _, condition := range r.Game.Conditions {
		if condition.Subject.All || condition.On.All {
			continue
		}
		subject, on := r.KindOf(condition.Subject.Objects), r.KindOf(condition.On.Objects)
		switch {
		case condition.Quantifier == world.No && OnAnything(condition) && !subject.Unmade:
			needs = append(needs, Need{Kind: subject, Goals: r.NewCells(), Wanted: EveryOne})
		case condition.Quantifier == world.No || OnAnything(condition):
		case condition.Quantifier == world.Some:
			if !subject.Made {
				needs = append(needs, Need{Kind: subject, Goals: on.Where, Wanted: 1})
			}
			if !on.Made {
				needs = append(needs, Need{Kind: on, Goals: subject.Where, Wanted: 1})
			}
		case !subject.Unmade:
			apart := r.OnOneLayer(subject)
			needs = append(needs, Need{subject, on.Where, EveryOne, apart})
			if !on.Made && (apart || subject.Fixed()) {
				needs = append(needs, Need{on, subject.Where, subject.Start.Count(), true})
			}
		}
	}
	return needs
}

// OnOneLayer reports whether no two of a kind can share a cell.
func (r *Reach) OnOneLayer(k *Kind) bool {
	return !slices.ContainsFunc(k.Contents, func(content Content) bool { return r.LayerOf(content) != r.LayerOf(k.Contents[0]) })
}

// Unreachable is the steps to a goal that cannot be reached.
const Unreachable = 1<<16 - 1

// StepsTo gives, for each cell, the fewest steps in which one of a kind can get to any of some goals.
func (r *Reach) StepsTo(k *Kind, goals Cells) []uint16 {
	steps := slices.Repeat([]uint16{Unreachable}, r.Width*r.Height)
	queue := slices.Collect(goals.All())
	for _, goal := range queue {
		steps[goal] = 0
	}
	for next := 0; next < len(queue); next++ {
		for i, direction := range Directions {
			cell := queue[next]
			if from := cell - r.Stride(direction); r.Inner[i^1].Has(cell) && steps[from] == Unreachable && k.Leaves[i].Has(from) {
				steps[from], queue = min(steps[cell]+1, Unreachable-1), append(queue, from)
			}
		}
	}
	return steps
}

// fallsShort reports whether too few of the objects can get to the goals of a need.
//
// Where each wants a goal of its own, that is a question of flow. An object sends one unit along
// the steps that its kind can take, and a goal takes one in. The steps may carry any amount, since
// objects can use one way at different times. Two crates against a wall that has one target are
// the usual case: each could get to it, but both cannot.
func (r *Reach) fallsShort(need Need) bool {
	wanted := need.Wanted
	if wanted == EveryOne {
		wanted = need.Count
	}
	if wanted > need.Count {
		return true
	}
	// Objects that share a cell are only counted, and taken to get there.
	wanted -= need.Count - need.Start.Count()
	f := flow{Reach: r, Need: need, taken: r.NewCells(), sent: map[[2]int]int{}}
	for cell := range need.Start.All() {
		if f.visits > mostVisits {
			return false
		} else if wanted > 0 && f.send(cell) {
			wanted--
		}
	}
	return wanted > 0
}

// mostVisits is the work after which a flow is taken to be enough.
const mostVisits = 1 << 18

// flow is Ford and Fulkerson's method on the cells.
type flow struct {
	*Reach
	Need
	taken  Cells
	visits int
	// sent has the units that go from a cell in a direction.
	sent map[[2]int]int
}

// send finds a way from a cell to a goal that is free, which may turn earlier units aside.
func (f *flow) send(start int) bool {
	cameBy := map[int]int{start: -1}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		f.visits++
		if f.Goals.Has(cell) && (!f.Apart || !f.taken.Has(cell)) {
			f.taken.Add(cell)
			for ; cell != start; cell -= f.Stride(Directions[cameBy[cell]]) {
				f.sent[[2]int{cell - f.Stride(Directions[cameBy[cell]]), cameBy[cell]}]++
				f.sent[[2]int{cell, cameBy[cell] ^ 1}]--
			}
			return true
		}
		for i, direction := range Directions {
			to := cell + f.Stride(direction)
			if _, seen := cameBy[to]; !seen && (f.Leaves[i].Has(cell) || f.sent[[2]int{cell, i}] < 0) {
				cameBy[to], queue = i, append(queue, to)
			}
		}
	}
	return false
}
