package prove

import (
	"slices"

	"playproof/internal/walrus/world"
)

// reachability is what the girl could ever change from a position on. It errs only
// towards more than she really can.
type reachability struct {
	level *world.Level
	// fixed is the character of each block that can never move, or noBlock.
	fixed []byte
	// loose are the other blocks.
	loose []world.Block
	// floor has the cells that the girl might enter, and walkable says by cell
	// whether it is one of them.
	floor    []int
	walkable []bool
	// beside gives each cell's neighbours: nowhere if solid or fixed.
	beside [][world.Directions]int32
	// ahead gives each cell's neighbours for the walrus.
	ahead [][world.Directions]int32
}

// newReachability supposes every block fixed, floods the floor from the girl, and loosens
// each block that she could push, which may give her more floor and pushes.
func newReachability(p *world.Position) *reachability {
	l, cells := p.Level, len(p.Level.Locked)
	y := &reachability{
		level: l, fixed: slices.Clone(l.Locked), walkable: make([]bool, cells),
		beside: make([][world.Directions]int32, cells), ahead: make([][world.Directions]int32, cells),
	}
	for _, b := range p.Blocks {
		y.fixed[b.Cell] = b.Char
	}
	if p.Girl != world.Nowhere {
		y.floor, y.walkable[p.Girl] = []int{p.Girl}, true
		y.flood(p.Blocks)
	}
	for cell := range cells {
		for d := range world.Directions {
			y.ahead[cell][d], y.beside[cell][d] = int32(l.Ahead(cell, d, 1)), world.Nowhere
			if next := l.Beside(cell, d); y.vacant(next) {
				y.beside[cell][d] = int32(next)
			}
		}
	}
	return y
}

func (y *reachability) flood(blocks []world.Block) {
	for done := 0; done < len(y.floor); {
		for ; done < len(y.floor); done++ {
			for d := range world.Directions {
				if next := y.level.Beside(y.floor[done], d); y.vacant(next) && !y.walkable[next] {
					y.floor, y.walkable[next] = append(y.floor, next), true
				}
			}
		}
		for _, b := range blocks {
			if !y.walkable[b.Cell] && y.pushable(b.Cell) {
				y.loose, y.fixed[b.Cell] = append(y.loose, b), world.NoBlock
				y.floor, y.walkable[b.Cell] = append(y.floor, b.Cell), true
			}
		}
	}
}

func (y *reachability) pushable(cell int) bool {
	for d := range world.Directions {
		if behind := y.level.Beside(cell, d.Opposite()); behind != world.Nowhere && y.walkable[behind] && y.vacant(y.level.Beside(cell, d)) {
			return !y.level.Solid(cell)
		}
	}
	return false
}

// vacant reports whether a loose block might be pushed onto a cell.
func (y *reachability) vacant(cell int) bool {
	return !y.level.Solid(cell) && y.fixed[cell] == world.NoBlock
}

// reach lists in order the cells where blocks that start on some cells might be.
// They are all floor, since the girl could follow a block.
func (y *reachability) reach(from []int) []int {
	queue, seen := append(make([]int, 0, len(y.floor)), from...), make([]bool, len(y.fixed))
	for _, cell := range queue {
		seen[cell] = true
	}
	for i := 0; i < len(queue); i++ {
		around := y.beside[queue[i]]
		for d, to := range around {
			if to != world.Nowhere && around[world.Direction(d).Opposite()] != world.Nowhere && !seen[to] {
				queue, seen[to] = append(queue, int(to)), true
			}
		}
	}
	cells := queue[:0]
	for cell, reached := range seen {
		if reached {
			cells = append(cells, cell)
		}
	}
	return cells
}

// travel is Level.ahead, made quick for the usual distances.
func (y *reachability) travel(cell int, d world.Direction, distance int) int {
	switch distance {
	case 0:
		return cell
	case 1:
		return int(y.ahead[cell][d%world.Directions])
	}
	return y.level.Ahead(cell, d, distance)
}
