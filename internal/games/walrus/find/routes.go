package find

import (
	"slices"

	"playproof/internal/games/walrus/world"
)

// routes finds the girl's ways to push one block about, with the others left where
// they are. Between pushes she only steps round the block's corner; a longer way
// round is a second route.
type routes struct {
	beside [][world.Directions]int32
	board  []byte
	// walk gives by cell 1 more than her fewest steps to it, or 0.
	walk []int32
	// arrivals is by cell and direction of the last push.
	arrivals []arrival
	// walked and reached list the entries in use.
	walked, reached []int32
	block           int
	moves           []world.Move
}

// arrival is a block pushed onto a cell: after how many turns, or 0 if never, and
// the direction of the push before, or firstPush.
type arrival struct {
	turns  int32
	before world.Direction
}

const (
	firstPush = world.Directions
	sides     = int32(world.Directions)
)

func newRoutes(s *simulation) *routes {
	cells := len(s.board)
	return &routes{beside: s.Reachability.Beside, board: s.board, walk: make([]int32, cells), arrivals: make([]arrival, cells*int(sides))}
}

func (r *routes) free(cell int32) bool {
	return cell != world.Nowhere && (r.board[cell] == world.NoBlock || int(cell) == r.block)
}

// walkFrom finds where the girl can walk.
func (r *routes) walkFrom(girl int) {
	for _, cell := range r.walked {
		r.walk[cell] = 0
	}
	r.block, r.walked, r.walk[girl] = world.Nowhere, append(r.walked[:0], int32(girl)), 1
	for i := 0; i < len(r.walked); i++ {
		for _, to := range r.beside[r.walked[i]] {
			if r.free(to) && r.walk[to] == 0 {
				r.walked, r.walk[to] = append(r.walked, to), r.walk[r.walked[i]]+1
			}
		}
	}
}

// pushFrom finds where she can then push a block.
func (r *routes) pushFrom(block int) {
	for _, i := range r.reached {
		r.arrivals[i].turns = 0
	}
	r.block, r.reached = block, r.reached[:0]
	for d := range world.Directions {
		if behind := r.beside[block][d.Opposite()]; behind != world.Nowhere && r.walk[behind] > 0 {
			r.slide(int32(block), d, arrival{r.walk[behind], firstPush})
		}
	}
	for i := 0; i < len(r.reached); i++ {
		cell, last := r.reached[i]/sides, world.Direction(r.reached[i]%sides)
		girl := r.beside[cell][last.Opposite()]
		for _, d := range [2]world.Direction{last ^ 1, last ^ 3} {
			if r.free(r.beside[girl][d.Opposite()]) && r.free(r.beside[cell][d.Opposite()]) {
				r.slide(cell, d, arrival{r.arrivals[r.reached[i]].turns + 3, last})
			}
		}
	}
}

// slide pushes the block on in a line, for as long as that is the quickest way.
func (r *routes) slide(cell int32, d world.Direction, next arrival) {
	for cell = r.beside[cell][d]; r.free(cell); cell = r.beside[cell][d] {
		i := cell*sides + int32(d)
		if known := r.arrivals[i].turns; known != 0 && known <= next.turns {
			return
		}
		r.reached, r.arrivals[i], next = append(r.reached, i), next, arrival{next.turns + 1, d}
	}
}

// movesTo is the quickest route to a cell, or is empty. The next call overwrites it.
func (r *routes) movesTo(target int) []world.Move {
	cell, d, best := int32(target), firstPush, int32(0)
	for last, a := range r.arrivals[cell*sides:][:sides] {
		if a.turns != 0 && (best == 0 || a.turns < best) {
			d, best = world.Direction(last), a.turns
		}
	}
	r.moves = r.moves[:0]
	for d != firstPush {
		before := r.arrivals[cell*sides+int32(d)].before
		r.moves, cell = append(r.moves, world.StepTo(d)), r.beside[cell][d.Opposite()]
		if before == firstPush {
			r.walkBack(r.beside[cell][d.Opposite()])
		} else if before != d {
			r.moves = append(r.moves, world.StepTo(before), world.StepTo(d.Opposite()))
		}
		d = before
	}
	slices.Reverse(r.moves)
	return r.moves
}

// walkBack adds her steps to a cell, the last first.
func (r *routes) walkBack(cell int32) {
	for r.walk[cell] > 1 {
		for d, from := range r.beside[cell] {
			if from != world.Nowhere && r.walk[from] == r.walk[cell]-1 {
				r.moves, cell = append(r.moves, world.StepTo(world.Direction(d).Opposite())), from
				break
			}
		}
	}
}
