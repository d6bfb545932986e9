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
	// parts has one for each layer that the objects are on.
	parts []*part
	cells analysis.Cells
	// toward has, for each cell asked of, the steps that it takes one of the objects to get there from every other.
	toward [][]uint16
	// leaves has the cells from which a step may be taken in each direction.
	leaves [len(analysis.Directions)]analysis.Cells
	mobile bool
}

type part struct{ start, now analysis.Cells }

func (r *Rater) track(selector world.Selector) *tracked {
	for _, t := range r.tracked {
		if t.selector.All == selector.All && slices.Equal(t.selector.Objects, selector.Objects) {
			return t
		}
	}
	t := &tracked{selector: selector, kind: r.KindOf(selector.Objects), cells: r.NewCells()}
	byLayer := map[int]*part{}
	for _, content := range t.kind.Contents {
		layer, class := r.LayerOf(content), r.Class[content]
		if byLayer[layer] == nil {
			byLayer[layer] = &part{r.NewCells(), r.NewCells()}
			t.parts = append(t.parts, byLayer[layer])
		}
		if !r.IsEmpty(class) && !slices.Contains(r.partsOf[class], byLayer[layer]) {
			r.partsOf[class] = append(r.partsOf[class], byLayer[layer])
		}
	}
	for cell := range t.kind.Where.All() {
		for layer, p := range byLayer {
			if slices.Contains(r.partsOf[r.Class[r.ContentAt(r.From.Grid, cell, layer)]], p) {
				p.start.Add(cell)
			}
		}
	}
	r.findSteps(t)
	r.tracked = append(r.tracked, t)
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

// locate finds the tracked objects in a packed position.
func (r *Rater) locate(state []uint64) {
	for _, t := range r.tracked {
		for _, p := range t.parts {
			copy(p.now, p.start)
		}
	}
	r.changes = r.AppendChanges(r.changes[:0], state)
	for _, change := range r.changes {
		field := &r.Fields[change.Field]
		if field.Checkpoint {
			continue
		}
		for _, class := range [...]analysis.Content{field.Classes[0], field.Classes[change.Class]} {
			for _, p := range r.partsOf[class] {
				p.now[field.Cell>>6] ^= 1 << (field.Cell & 63)
			}
		}
	}
	for _, t := range r.tracked {
		for i, p := range t.parts {
			switch {
			case i == 0:
				t.cells = p.now
			case t.selector.All:
				t.cells.Keep(p.now)
			default:
				t.cells.Join(p.now)
			}
		}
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
