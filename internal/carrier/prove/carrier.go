package prove

import "playproof/internal/carrier/world"

// carrier is a run in progress on a grid, as the router plays it.
type carrier struct {
	at     int
	facing world.Direction
	// gem holds one gem or none, and origin is the spawner that it came from.
	gem    gemSet
	origin uint8
	// spent counts the gems delivered from each spawner, in four bits each.
	spent            uint64
	delivered, steps int
}

func (g *grid) launched() carrier { return carrier{at: g.launch.from(), facing: g.launch.facing()} }

// shown is the gem that a spawner has on offer, if any.
func (g *grid) shown(spawner int, spent uint64) gemSet {
	queue, next := g.spawners[spawner].queue, int(spent>>(4*spawner)&15)
	if next == len(queue) {
		return 0
	}
	return 1 << queue[next]
}

// advance takes one step over a board, and reports whether the run goes on.
func (g *grid) advance(c *carrier, board []square) bool {
	c.at += g.stride[c.facing&3]
	c.steps++
	switch here := &board[c.at]; here.kind {
	case world.Empty:
	case world.Wall:
		return false
	case world.Spawner:
		if c.gem == 0 {
			c.gem, c.origin = g.shown(int(here.spawner), c.spent), here.spawner
		}
	case world.Goal:
		if c.gem&here.gems != 0 {
			c.gem, c.spent, c.delivered = 0, c.spent+1<<(4*c.origin), c.delivered+1
		}
		return c.delivered < g.need
	default:
		loaded := c.gem != 0
		c.facing, c.gem = here.act(c.facing, c.gem)
		return !loaded || c.gem != 0
	}
	return true
}

// act is what a symbol or a recolour does to the carrier. A gem that is resized
// too far is gone.
func (s square) act(facing world.Direction, gem gemSet) (world.Direction, gemSet) {
	switch s.kind {
	case world.Arrow:
		facing = s.facing
	case world.Split:
		if gem&s.gems != 0 {
			facing = world.Down
		}
	case world.Plus:
		gem = gem.grown()
	case world.Minus:
		gem = gem.shrunk()
	case world.Recolour:
		if painted := gem.repainted(s.from, s.to); painted != 0 {
			gem = painted
		}
	}
	return facing, gem
}

// footprint is how a run has passed an empty square so far.
type footprint struct {
	// facings has a bit for each direction of passing.
	facings uint8
	// carried are the gems that passed, and turnable those that were not going down.
	carried, turnable gemSet
}

func (f *footprint) add(facing world.Direction, gem gemSet) {
	f.facings |= 1 << facing
	f.carried |= gem
	if facing != world.Down {
		f.turnable |= gem
	}
}

// mostSymbols is three arrows, a plus, a minus and a split.
const mostSymbols = 6

// symbols appends those that would act on the carrier now without losing its gem,
// and would not have acted on any earlier pass.
func (f footprint) symbols(facing world.Direction, gem gemSet, allow kindSet, symbols []square) []square {
	for turn := range world.Up + 1 {
		if allow.has(world.Arrow) && turn != facing && f.facings&^(1<<turn) == 0 {
			symbols = append(symbols, square{kind: world.Arrow, facing: turn})
		}
	}
	if allow.has(world.Plus) && f.carried == 0 && gem.grown() != 0 {
		symbols = append(symbols, square{kind: world.Plus})
	}
	if allow.has(world.Minus) && f.carried == 0 && gem.shrunk() != 0 {
		symbols = append(symbols, square{kind: world.Minus})
	}
	if allow.has(world.Split) && facing != world.Down && gem&^f.turnable != 0 {
		symbols = append(symbols, square{kind: world.Split, gems: gem})
	}
	return symbols
}
