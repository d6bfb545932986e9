package prove

import (
	"slices"

	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// estimates say how many more symbols the next delivery would take if the board
// held none yet. They guide the router, and prove nothing.
type estimates struct {
	*grid
	// toGoal is by way and by the gem carried, and toSpawner by way and spawner.
	toGoal    [][world.GemCount]turns
	toSpawner [][world.MaxSpawners]turns
	// fromSpawner is by spawner and gem: the least toGoal of the ways out of it.
	fromSpawner [][world.GemCount]turns
}

func newEstimates(g *grid, allow kindSet, meter *proof.Meter) *estimates {
	ways := 4 * len(g.squares)
	e := &estimates{grid: g, toGoal: make([][world.GemCount]turns, ways), toSpawner: make([][world.MaxSpawners]turns, ways)}
	unreached := slices.Repeat([]turns{Never}, max(world.GemCount, world.MaxSpawners))
	for w := range ways {
		copy(e.toGoal[w][:], unreached)
		copy(e.toSpawner[w][:], unreached)
	}
	meter.Spend(world.GemCount * g.settle(func(at int, facing world.Direction) bool {
		in := g.wayInto(at, facing)
		toGoal, toSpawner := e.toGoal[in], e.toSpawner[in]
		for gem := range world.NoGem {
			e.toGoal[in][gem] = e.goalFrom(at, facing, gem, allow)
		}
		for spawner := range g.spawners {
			e.toSpawner[in][spawner] = e.spawnerFrom(at, facing, spawner, allow)
		}
		return toGoal != e.toGoal[in] || toSpawner != e.toSpawner[in]
	}))
	for _, spawner := range g.spawners {
		var least [world.GemCount]turns
		for gem := range least {
			out := e.toGoal[wayOut(spawner.at, 0):]
			least[gem] = min(out[0][gem], out[1][gem], out[2][gem], out[3][gem])
		}
		e.fromSpawner = append(e.fromSpawner, least)
	}
	return e
}

// goalFrom works out an entry of toGoal for a gem that arrives at a square.
func (e *estimates) goalFrom(at int, facing world.Direction, gem world.Gem, allow kindSet) turns {
	after := func(symbol Square) turns {
		facing, carried := symbol.Act(facing, setOf(gem))
		if carried == 0 {
			return Never
		}
		return e.toGoal[wayOut(at, facing)][carried.first()]
	}
	here := e.squares[at]
	if here.Kind == world.Goal && here.gems&setOf(gem) != 0 {
		return 0
	}
	best := after(here)
	if here.Kind == world.Empty {
		var buffer [MostSymbols]Square
		for _, symbol := range (footprint{}).Symbols(facing, setOf(gem), allow, buffer[:0]) {
			best = min(best, after(symbol).plus(1))
		}
	}
	return best
}

// spawnerFrom works out an entry of toSpawner for an empty carrier that arrives at a square.
func (e *estimates) spawnerFrom(at int, facing world.Direction, spawner int, allow kindSet) turns {
	if at == e.spawners[spawner].at {
		return 0
	}
	here, out := e.squares[at], e.toSpawner[wayOut(at, 0):]
	facing, _ = here.Act(facing, 0)
	best := out[facing][spawner]
	if here.Kind == world.Empty && allow.has(world.Arrow) {
		best = min(best, min(out[0][spawner], out[1][spawner], out[2][spawner], out[3][spawner]).plus(1))
	}
	return best
}

// ToDelivery is the estimate for a carrier that is about to leave its square.
func (e *estimates) ToDelivery(c *Carrier) turns {
	out := wayOut(c.At, c.Facing)
	if c.Gem != 0 {
		return e.toGoal[out][c.Gem.first()]
	}
	best := Never
	for i := range e.spawners {
		if gem := e.shown(i, c.Spent); gem != 0 {
			best = min(best, e.toSpawner[out][i].plus(e.fromSpawner[i][gem.first()]))
		}
	}
	return best
}
