package prove

import "playproof/internal/games/carrier/world"

// Carrier is a run in progress on a grid, as the router plays it.
type Carrier struct {
	At     int
	Facing world.Direction
	// Gem holds one gem or none, and origin is the spawner that it came from.
	Gem    GemSet
	origin uint8
	// Spent counts the gems delivered from each spawner, in four bits each.
	Spent            uint64
	Delivered, Steps int
}

func (g *grid) Launched() Carrier { return Carrier{At: g.launch.from(), Facing: g.launch.facing()} }

// shown is the gem that a spawner has on offer, if any.
func (g *grid) shown(spawner int, spent uint64) GemSet {
	queue, next := g.spawners[spawner].queue, int(spent>>(4*spawner)&15)
	if next == len(queue) {
		return 0
	}
	return 1 << queue[next]
}

// advance takes one step over a board, and reports whether the run goes on.
func (g *grid) advance(c *Carrier, board []Square) bool {
	c.At += g.stride[c.Facing&3]
	c.Steps++
	switch here := &board[c.At]; here.Kind {
	case world.Empty:
	case world.Wall:
		return false
	case world.Spawner:
		if c.Gem == 0 {
			c.Gem, c.origin = g.shown(int(here.spawner), c.Spent), here.spawner
		}
	case world.Goal:
		if c.Gem&here.gems != 0 {
			c.Gem, c.Spent, c.Delivered = 0, c.Spent+1<<(4*c.origin), c.Delivered+1
		}
		return c.Delivered < g.Need
	default:
		loaded := c.Gem != 0
		c.Facing, c.Gem = here.Act(c.Facing, c.Gem)
		return !loaded || c.Gem != 0
	}
	return true
}

// Act is what a symbol or a recolour does to the carrier. A gem that is resized
// too far is gone.
func (s Square) Act(facing world.Direction, gem GemSet) (world.Direction, GemSet) {
	switch s.Kind {
	case world.Arrow:
		facing = s.Facing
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
	carried, turnable GemSet
}

func (f *footprint) add(facing world.Direction, gem GemSet) {
	f.facings |= 1 << facing
	f.carried |= gem
	if facing != world.Down {
		f.turnable |= gem
	}
}

// MostSymbols is three arrows, a plus, a minus and a split.
const MostSymbols = 6

// Symbols appends those that would act on the carrier now without losing its gem,
// and would not have acted on any earlier pass.
func (f footprint) Symbols(facing world.Direction, gem GemSet, allow kindSet, symbols []Square) []Square {
	for turn := range world.Up + 1 {
		if allow.has(world.Arrow) && turn != facing && f.facings&^(1<<turn) == 0 {
			symbols = append(symbols, Square{Kind: world.Arrow, Facing: turn})
		}
	}
	if allow.has(world.Plus) && f.carried == 0 && gem.grown() != 0 {
		symbols = append(symbols, Square{Kind: world.Plus})
	}
	if allow.has(world.Minus) && f.carried == 0 && gem.shrunk() != 0 {
		symbols = append(symbols, Square{Kind: world.Minus})
	}
	if allow.has(world.Split) && facing != world.Down && gem&^f.turnable != 0 {
		symbols = append(symbols, Square{Kind: world.Split, gems: gem})
	}
	return symbols
}
