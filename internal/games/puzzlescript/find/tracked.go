package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// tracked follows where a selector's objects are in the position being rated.
type tracked struct {
	selector world.Selector
	kind     *analysis.Kind
	// self has just this one.
	self trackedSet
	// parts has one for each layer that the objects are on.
	parts []*part
	cells analysis.Cells
	// toward has, for each cell asked of, the steps that it takes one of the objects to get there from every other.
	toward [][]uint16
	// leaves has the cells from which a step may be taken in each direction.
	leaves [len(analysis.Directions)]analysis.Cells
	mobile bool
}

// trackedSet has a bit for each of a Rater's tracked objects. If they are many, some share a bit.
type trackedSet uint64

type part struct {
	cells analysis.Cells
	owner trackedSet
}

// track must be called before any position is located.
func (r *Rater) track(selector world.Selector) *tracked {
	for _, t := range r.tracked {
		if t.selector.All == selector.All && slices.Equal(t.selector.Objects, selector.Objects) {
			return t
		}
	}
	t := &tracked{selector: selector, kind: r.KindOf(selector.Objects), cells: r.NewCells(), self: 1 << (len(r.tracked) % 64)}
	byLayer := map[int]*part{}
	for _, content := range t.kind.Contents {
		layer, class := r.LayerOf(content), r.Class[content]
		if byLayer[layer] == nil {
			byLayer[layer] = &part{r.NewCells(), t.self}
			t.parts = append(t.parts, byLayer[layer])
		}
		if !r.IsEmpty(class) && !slices.Contains(r.partsOf[class], byLayer[layer]) {
			r.partsOf[class] = append(r.partsOf[class], byLayer[layer])
		}
	}
	for cell := range t.kind.Where.All() {
		for layer, p := range byLayer {
			if slices.Contains(r.partsOf[r.Class[r.ContentAt(r.From.Grid, cell, layer)]], p) {
				p.cells.Add(cell)
			}
		}
	}
	r.findSteps(t)
	if len(t.parts) == 1 {
		t.cells = t.parts[0].cells
	}
	r.tracked = append(r.tracked, t)
	r.joinParts(t.self)
	return t
}

// findSteps takes objects that rules both make and unmake to be moved by them, to any neighbouring cell that they can be in.
func (r *Rater) findSteps(t *tracked) {
	t.leaves, t.mobile = t.kind.Leaves, t.kind.Travels() || t.kind.Made
	if !t.kind.Made {
		return
	}
	for i, direction := range analysis.Directions {
		t.leaves[i] = r.NewCells()
		r.Step(t.leaves[i], t.kind.Where, analysis.Opposite(direction))
		t.leaves[i].Keep(t.kind.Where)
	}
}

// replaceTracked follows a change of class in a cell, and returns the tracked objects that it may have moved.
func (r *Rater) replaceTracked(cell int, before, after analysis.Content) (moved trackedSet) {
	for _, class := range [...]analysis.Content{before, after} {
		for _, p := range r.partsOf[class] {
			p.cells[cell>>6] ^= 1 << (cell & 63)
			moved |= p.owner
		}
	}
	return moved
}

// joinParts finds the cells of some tracked objects from their parts. Those with one part share its cells.
func (r *Rater) joinParts(moved trackedSet) {
	for _, t := range r.tracked {
		if len(t.parts) < 2 || moved&t.self == 0 {
			continue
		}
		copy(t.cells, t.parts[0].cells)
		for _, p := range t.parts[1:] {
			if t.selector.All {
				t.cells.Keep(p.cells)
			} else {
				t.cells.Join(p.cells)
			}
		}
		r.work += r.Words * len(t.parts)
	}
}

const (
	unreachable = 1<<16 - 1
	// mostTabled bounds the entries in all tables of steps. Beyond it, steps are guessed.
	mostTabled = 1 << 22
)

// steps is about how many it takes one of some objects to get from a cell to another.
func (r *Rater) steps(t *tracked, from, to int) int {
	r.work += 2
	if t.toward == nil {
		t.toward = make([][]uint16, r.Width*r.Height)
	}
	if t.toward[to] == nil && r.tabled < mostTabled {
		t.toward[to] = r.tabulate(t, to)
	}
	if table := t.toward[to]; table != nil {
		return int(table[from])
	}
	return r.straight(from, to)
}

func (r *Rater) straight(from, to int) int {
	dx, dy := from/r.Height-to/r.Height, from%r.Height-to%r.Height
	return max(dx, -dx) + max(dy, -dy)
}

// tabulate searches backward from a cell. The last step is always allowed, since
// to be beside something is often enough.
func (r *Rater) tabulate(t *tracked, to int) []uint16 {
	table := slices.Repeat([]uint16{unreachable}, r.Width*r.Height)
	r.tabled += len(table)
	table[to] = 0
	queue := []int{to}
	for next := 0; next < len(queue); next++ {
		cell := queue[next]
		for i, direction := range analysis.Directions {
			from := cell - r.Stride(direction)
			if r.Inner[i^1].Has(cell) && table[from] == unreachable && (t.leaves[i].Has(from) || cell == to && !t.kind.Where.Has(to)) {
				table[from], queue = table[cell]+1, append(queue, from)
			}
		}
	}
	for cell := range table {
		if table[cell] == unreachable {
			table[cell] = uint16(r.straight(cell, to) + r.far)
		}
	}
	return table
}

// apart is about how many steps it takes to bring together two things in two cells.
func (r *Rater) apart(a *tracked, at int, b *tracked, other int) int {
	switch {
	case a.mobile && b.mobile:
		return min(r.steps(a, at, other), r.steps(b, other, at))
	case a.mobile:
		return r.steps(a, at, other)
	case b.mobile:
		return r.steps(b, other, at)
	}
	return r.straight(at, other)
}
