package prove

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// need is an analysis.Need, with what it takes to hold a packed position to it.
type need struct {
	analysis.Need
	steps []uint16
	pace  analysis.Pace
	// flips has, for each field and each of its classes, whether that differs from its first class in being of the kind.
	flips [][]bool
	// freezes says that the objects may freeze each other, by their clearances.
	freezes    bool
	clearances [len(analysis.Directions)][]int
}

// WithBounds gives a space the lower bounds of a program's positions, if the rules give any.
//
// A need wants some objects on goals. Each is at least its steps from one, and never gets there if
// it is frozen elsewhere. The bound is the steps of the nearest objects that would do: their sum if
// they move one at a time, and else the largest. With "again" only "no win" can be told.
func WithBounds(space search.Space, program *sliced.Program) search.Space {
	const needWork, objectWork, freezingWork = 16, 4, 12
	var needs []*need
	for _, given := range program.Needs() {
		isStale := func(content analysis.Content) bool { return program.Stale[program.Class[content]] }
		if !given.Travels() || !program.OnOneLayer(given.Kind) || slices.ContainsFunc(given.Contents, isStale) {
			continue
		}
		n := &need{Need: given, steps: program.StepsTo(given.Kind, given.Goals), pace: program.PaceOf(given.Kind)}
		if n.freezes = !given.Unmade && given.Count > 1; n.freezes {
			n.clearances = program.Clearances(given.Kind)
		}
		isOfKind := func(class analysis.Content) bool {
			return slices.ContainsFunc(given.Contents, func(content analysis.Content) bool { return program.Class[content] == class })
		}
		for _, field := range program.Fields {
			var flips []bool
			for _, class := range field.Classes {
				flips = append(flips, !field.Checkpoint && isOfKind(class) != isOfKind(field.Classes[0]))
			}
			n.flips = append(n.flips, flips)
		}
		// If it may as well be anywhere, there is nothing to learn.
		if slices.ContainsFunc(slices.Collect(given.Where.All()), func(cell int) bool { return n.steps[cell] > 0 }) {
			needs, space.BoundWork = append(needs, n), space.BoundWork+needWork+n.Count*objectWork
			if n.freezes {
				space.BoundWork += n.Count * freezingWork
			}
		}
	}
	if needs != nil {
		space.NewBound = func() search.Bound {
			return (&bounder{Program: program, needs: needs, cells: program.NewCells()}).bound
		}
	}
	return space
}

// bounder is one goroutine's scratch space.
type bounder struct {
	*sliced.Program
	needs          []*need
	changes        []sliced.Change
	cells          analysis.Cells
	objects, steps []int
}

func (b *bounder) bound(state []uint64) (moves int) {
	b.changes = b.AppendChanges(b.changes[:0], state[:b.StateWords])
	for _, n := range b.needs {
		copy(b.cells, n.Start)
		for _, change := range b.changes {
			if n.flips[change.Field][change.Class] {
				cell := b.Fields[change.Field].Cell
				b.cells[cell>>6] ^= 1 << (cell & 63)
			}
		}
		moves = max(moves, b.movesFor(n))
	}
	return moves
}

// movesFor bounds the moves that a need takes, for the objects in cells.
func (b *bounder) movesFor(n *need) (moves int) {
	b.objects = b.cells.AppendTo(b.objects[:0])
	if n.freezes {
		b.keepFrozen(n)
	}
	b.steps = b.steps[:0]
	for _, cell := range b.objects {
		if steps := n.steps[cell]; steps == 0 || steps != analysis.Unreachable && (!n.freezes || !b.cells.Has(cell)) {
			b.steps = append(b.steps, int(steps))
		}
	}
	wanted := n.Wanted
	if wanted == analysis.EveryOne {
		wanted = len(b.objects)
	}
	if len(b.steps) < wanted {
		return search.NoWin
	} else if len(b.steps) > wanted {
		slices.Sort(b.steps)
	}
	for _, steps := range b.steps[:wanted] {
		switch n.pace {
		case analysis.OneStepInAll:
			moves += steps
		case analysis.EachOneStep:
			moves = max(moves, steps)
		case analysis.AnyPace:
		}
	}
	return moves
}

// keepFrozen takes out of cells each object that might move if only those still in it stood fast.
func (b *bounder) keepFrozen(n *need) {
	for freed, held := true, true; freed && held; {
		freed, held = false, false
		for _, cell := range b.objects {
			switch {
			case !b.cells.Has(cell):
			case b.mayMove(n, cell):
				b.cells[cell>>6] ^= 1 << (cell & 63)
				freed = true
			default:
				held = true
			}
		}
	}
}

func (b *bounder) mayMove(n *need, cell int) bool {
	for i := range n.clearances {
		// A rule has matched here, so its cells are on the board, unless the motion was handed on.
		free := n.Leaves[i].Has(cell)
		for _, offset := range n.clearances[i] {
			free = free && (uint(cell+offset) >= uint(len(n.steps)) || !b.cells.Has(cell+offset))
		}
		if free {
			return true
		}
	}
	return false
}
