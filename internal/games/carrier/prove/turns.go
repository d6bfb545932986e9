package prove

import (
	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// turns is a lower bound on a number of arrows and splits.
type turns uint8

const (
	// manyTurns is where counting stops, so that a sum of two still fits.
	manyTurns turns = 120
	// Never is the count of a way that does not exist.
	Never turns = 255
)

func (a turns) plus(b turns) turns {
	if a == Never || b == Never {
		return Never
	}
	return min(a+b, manyTurns)
}

// turnsTo holds, for each set of landmarks, the fewest turns that pass them all.
type turnsTo [1 << maxLandmarks]turns

// shared is the fewest turns with which two branches pass the landmarks between them.
func (a *turnsTo) shared(b *turnsTo, landmarks landmarkSet) turns {
	best := b[landmarks].plus(a[0])
	for mine := landmarks; mine != 0; mine = (mine - 1) & landmarks {
		best = min(best, a[mine].plus(b[landmarks^mine]))
	}
	return best
}

// countTurns finds, for each way, the cheapest tree of track that starts with it
// and passes the landmarks: a Steiner tree, by the method of Dreyfus and Wagner.
func countTurns(g *grid, allLandmarks landmarkSet, allow kindSet, meter *proof.Meter) []turnsTo {
	table := make([]turnsTo, 4*len(g.squares))
	for landmarks := landmarkSet(1); landmarks <= allLandmarks && meter.Stopped() == ""; landmarks++ {
		for i := range table {
			table[i][landmarks] = Never
		}
		meter.Spend(g.settle(func(at int, facing world.Direction) bool {
			known := &table[g.wayInto(at, facing)][landmarks]
			before := *known
			*known = g.squares[at].turnsBefore(facing, table[wayOut(at, 0):][:4], landmarks, allow)
			return *known != before
		}))
	}
	return table
}

// turnsBefore works out the turns needed on arriving at a square from those
// needed on leaving it in each direction.
func (s Square) turnsBefore(facing world.Direction, after []turnsTo, landmarks landmarkSet, allow kindSet) turns {
	landmarks &^= s.landmarks
	best := after[facing][landmarks]
	switch s.Kind {
	case world.Arrow:
		best = after[s.Facing][landmarks]
	case world.Split:
		best = after[facing].shared(&after[world.Down], landmarks)
	case world.Empty:
		if allow.has(world.Arrow) {
			best = min(best, min(after[world.Right][landmarks], after[world.Down][landmarks], after[world.Left][landmarks], after[world.Up][landmarks]).plus(1))
		}
		if allow.has(world.Split) && facing != world.Down && best > 1 {
			best = min(best, after[facing].shared(&after[world.Down], landmarks).plus(1))
		}
	}
	return best
}
