package prove

import (
	"math/bits"

	"playproof/internal/games/carrier/world"
)

// GemSet has one bit for each gem, and one for noGem.
type GemSet uint16

const (
	anyGem    GemSet = 1<<world.GemCount - 1
	oneColour GemSet = 1<<world.SizeCount - 1
	triangles GemSet = 1 | 1<<world.SizeCount | 1<<(2*world.SizeCount)
	circles   GemSet = triangles << (world.SizeCount - 1)
)

func setOf(gems ...world.Gem) GemSet {
	var set GemSet
	for _, gem := range gems {
		set |= 1 << gem
	}
	return set
}

func (s GemSet) first() world.Gem { return world.Gem(bits.TrailingZeros16(uint16(s))) }

// grown and shrunk resize each gem, dropping those that would not survive.
func (s GemSet) grown() GemSet  { return s & anyGem &^ circles << 1 }
func (s GemSet) shrunk() GemSet { return s & anyGem &^ triangles >> 1 }

// repainted gives the set's gems of one colour another, and drops the rest.
func (s GemSet) repainted(from, to uint8) GemSet {
	return s >> (from * world.SizeCount) & oneColour << (to * world.SizeCount)
}

// kindSet has one bit for each Kind.
type kindSet uint16

func kindsOf(kinds ...world.Kind) kindSet {
	var set kindSet
	for _, kind := range kinds {
		set |= 1 << kind
	}
	return set
}

func (s kindSet) has(kind world.Kind) bool { return s>>kind&1 != 0 }

// Square is a Cell in a few bytes and no pointers.
type Square struct {
	Kind     world.Kind
	Facing   world.Direction
	from, to uint8
	spawner  uint8
	// landmarks are the landmarks that passing this square makes.
	landmarks landmarkSet
	// gems are a goal's wants or a split's gem.
	gems GemSet
}

// way is the carrier's leaving of one square in one direction.
type way int32

func wayOut(at int, facing world.Direction) way { return way(at<<2) | way(facing) }

func (w way) from() int               { return int(w >> 2) }
func (w way) facing() world.Direction { return world.Direction(w & 3) }

// grid is a board as the prover sees it. A ring of wall stands for the edge, so
// no step needs a bounds check of its own.
type grid struct {
	squares []Square
	// stride is how far apart in squares two cells are, for each direction.
	stride   [4]int
	launch   way
	spawners []source
	Need     int
}

// source is a spawner's place and queue.
type source struct {
	at    int
	queue []world.Gem
}

// newGrid packs the level, with the symbols of locked as if they were its own.
func newGrid(l *world.Level, locked world.Program) *grid {
	row := l.Width + 2
	g := &grid{squares: make([]Square, row*(l.Height+2)), stride: [4]int{1, row, -1, -row}, Need: l.Need}
	for at := range g.squares {
		g.squares[at].Kind = world.Wall
		if p := g.point(at); l.Contains(p) {
			cell := l.CellWith(locked, p)
			g.squares[at] = Square{
				Kind: cell.Kind, Facing: cell.Facing, from: uint8(cell.From), to: uint8(cell.To), spawner: uint8(cell.Spawner),
			}
			switch cell.Kind {
			case world.Launcher:
				g.launch = wayOut(at, cell.Facing)
			case world.Spawner:
				g.spawners = append(g.spawners, source{at, cell.Gems})
			default:
				g.squares[at].gems = setOf(cell.Gems...)
			}
		}
	}
	return g
}

func (g *grid) point(at int) world.Point {
	return world.Point{X: at%g.stride[world.Down] - 1, Y: at/g.stride[world.Down] - 1}
}

// wayInto is the way that arrives at a square, facing so.
func (g *grid) wayInto(at int, facing world.Direction) way {
	return wayOut(at-g.stride[facing], facing)
}

// exits has a bit for each direction in which a carrier that arrives facing so
// could leave, whatever it carries and whatever is placed.
func (s Square) exits(facing world.Direction, allow kindSet) uint8 {
	switch {
	case s.Kind == world.Wall:
		return 0
	case s.Kind == world.Arrow:
		return 1 << s.Facing
	case s.Kind == world.Empty && allow.has(world.Arrow):
		return 1<<4 - 1
	case s.Kind == world.Split, s.Kind == world.Empty && allow.has(world.Split):
		return 1<<facing | 1<<world.Down
	}
	return 1 << facing
}

// reachable marks the ways that some program could take.
func (g *grid) reachable(allow kindSet) []bool {
	reached := make([]bool, 4*len(g.squares))
	reached[g.launch] = true
	for todo := []way{g.launch}; len(todo) > 0; todo = todo[1:] {
		facing := todo[0].facing()
		at := todo[0].from() + g.stride[facing]
		for exits := g.squares[at].exits(facing, allow); exits != 0; exits &= exits - 1 {
			if next := wayOut(at, world.Direction(bits.TrailingZeros8(exits))); !reached[next] {
				reached[next] = true
				todo = append(todo, next)
			}
		}
	}
	return reached
}

// settle works a table over the ways backwards to its fixed point. update
// recomputes the entry of the way into a square, and reports a change. The
// result is how many squares were looked at.
func (g *grid) settle(update func(at int, facing world.Direction) bool) (visits int64) {
	waiting := make([]bool, len(g.squares))
	todo := make([]int32, 0, len(g.squares))
	enqueue := func(at int) {
		if !waiting[at] && g.squares[at].Kind != world.Wall {
			waiting[at], todo = true, append(todo, int32(at))
		}
	}
	for at := range g.squares {
		enqueue(at)
	}
	var round []int32
	for len(todo) > 0 {
		round, todo = todo, round[:0]
		visits += int64(len(round))
		for _, at := range round {
			waiting[at] = false
			for facing := range world.Up + 1 {
				if update(int(at), facing) {
					enqueue(int(at) - g.stride[facing])
				}
			}
		}
	}
	return visits
}
