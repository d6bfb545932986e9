package prove

import (
	"slices"

	"playproof/internal/games/walrus/world"
)

// reachability is what the girl could ever change from a position on. It errs only
// towards more than she really can.
type reachability struct {
	level *world.Level
	// Fixed is the character of each block that can never move, or noBlock.
	Fixed []byte
	// loose are the other blocks.
	loose []world.Block
	// floor has the cells that the girl might enter, and walkable says by cell
	// whether it is one of them.
	floor    []int
	Walkable []bool
	// Beside gives each cell's neighbours: nowhere if solid or fixed.
	Beside [][world.Directions]int32
	// ahead gives each cell's neighbours for the walrus.
	ahead [][world.Directions]int32
}

// newReachability supposes every block fixed, floods the floor from the girl, and loosens
// each block that she could push, which may give her more floor and pushes.
func newReachability(p *world.Position) *reachability {
	l, cells := p.Level, len(p.Level.Locked)
	y := &reachability{
		level: l, Fixed: slices.Clone(l.Locked), Walkable: make([]bool, cells),
		Beside: make([][world.Directions]int32, cells), ahead: make([][world.Directions]int32, cells),
	}
	for _, b := range p.Blocks {
		y.Fixed[b.Cell] = b.Char
	}
	if p.Girl != world.Nowhere {
		y.floor, y.Walkable[p.Girl] = []int{p.Girl}, true
		y.flood(p.Blocks)
	}
	for cell := range cells {
		for d := range world.Directions {
			y.ahead[cell][d], y.Beside[cell][d] = int32(l.Ahead(cell, d, 1)), world.Nowhere
			if next := l.Beside(cell, d); y.vacant(next) {
				y.Beside[cell][d] = int32(next)
			}
		}
	}
	return y
}

func (y *reachability) flood(blocks []world.Block) {
	for done := 0; done < len(y.floor); {
		for ; done < len(y.floor); done++ {
			for d := range world.Directions {
				if next := y.level.Beside(y.floor[done], d); y.vacant(next) && !y.Walkable[next] {
					y.floor, y.Walkable[next] = append(y.floor, next), true
				}
			}
		}
		for _, b := range blocks {
			if !y.Walkable[b.Cell] && y.pushable(b.Cell) {
				y.loose, y.Fixed[b.Cell] = append(y.loose, b), world.NoBlock
				y.floor, y.Walkable[b.Cell] = append(y.floor, b.Cell), true
			}
		}
	}
}

func (y *reachability) pushable(cell int) bool {
	for d := range world.Directions {
		if behind := y.level.Beside(cell, d.Opposite()); behind != world.Nowhere && y.Walkable[behind] && y.vacant(y.level.Beside(cell, d)) {
			return !y.level.Solid(cell)
		}
	}
	return false
}

// vacant reports whether a loose block might be pushed onto a cell.
func (y *reachability) vacant(cell int) bool {
	return !y.level.Solid(cell) && y.Fixed[cell] == world.NoBlock
}

// PushesFrom gives by cell the fewest pushes that bring a block there from one of the
// starts, or never, if the girl could stand on any side of it.
func (y *reachability) PushesFrom(starts ...int) []uint16 {
	return y.spread(starts, func(cell int, d world.Direction) bool { return y.Beside[cell][d.Opposite()] != world.Nowhere })
}

// PushesTo is the reverse: from each cell to one of the targets.
func (y *reachability) PushesTo(targets ...int) []uint16 {
	return y.spread(targets, func(cell int, d world.Direction) bool { return y.Beside[y.Beside[cell][d]][d] != world.Nowhere })
}

// spread counts steps from some cells, by those that are allowed.
func (y *reachability) spread(from []int, allowed func(int, world.Direction) bool) []uint16 {
	steps, queue := slices.Repeat([]uint16{Never}, len(y.Fixed)), slices.Clone(from)
	for _, cell := range from {
		steps[cell] = 0
	}
	for i := 0; i < len(queue); i++ {
		for d, to := range y.Beside[queue[i]] {
			if to != world.Nowhere && steps[to] == Never && allowed(queue[i], world.Direction(d)) {
				queue, steps[to] = append(queue, int(to)), min(steps[queue[i]]+1, Never-1)
			}
		}
	}
	return steps
}

// Travel is Level.ahead, made quick for the usual distances.
func (y *reachability) Travel(cell int, d world.Direction, distance int) int {
	switch distance {
	case 0:
		return cell
	case 1:
		return int(y.ahead[cell][d%world.Directions])
	}
	return y.level.Ahead(cell, d, distance)
}
