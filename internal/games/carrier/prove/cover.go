package prove

import (
	"math/bits"
	"slices"

	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// cover is a lower bound for boards with more landmarks than the table of turns
// can hold. A ray is the track that follows a way with no symbol added. Each arrow
// or split opens one new ray, so a win needs at least as many of them as it takes
// rays to pass the landmarks that no open ray does.
type cover struct {
	all coverSet
	// on is the landmarks by square, and passed by the way that a ray starts with.
	on, passed []coverSet
	// fewest is the rays needed, by the set of landmarks.
	fewest []turns
}

// coverSet has one bit for each of a cover's landmarks.
type coverSet uint32

// maxCovered keeps the table of a cover to a megabyte.
const maxCovered = 20

// newCover returns nil if the table of turns already has every landmark that matters.
func newCover(g *grid, landmarks []landmark, meter *proof.Meter) *cover {
	// Passing a landmark is also passing any group that holds it.
	landmarks = slices.DeleteFunc(slices.Clone(landmarks), func(group landmark) bool {
		return slices.ContainsFunc(landmarks, func(part landmark) bool {
			return len(part.squares) < len(group.squares) && !slices.ContainsFunc(part.squares, func(at int) bool {
				return !slices.Contains(group.squares, at)
			})
		})
	})
	if len(landmarks) <= maxLandmarks {
		return nil
	}
	c := &cover{on: make([]coverSet, len(g.squares)), passed: make([]coverSet, 4*len(g.squares))}
	for i, needed := range landmarks[:min(len(landmarks), maxCovered)] {
		c.all |= 1 << i
		for _, at := range needed.squares {
			c.on[at] |= 1 << i
		}
	}
	meter.Spend(g.settle(func(at int, facing world.Direction) bool {
		passed := &c.passed[g.wayInto(at, facing)]
		before := *passed
		for exits := g.squares[at].exits(facing, 0); exits != 0; exits &= exits - 1 {
			*passed |= c.on[at] | c.passed[wayOut(at, world.Direction(bits.TrailingZeros8(exits)))]
		}
		return *passed != before
	}))
	c.countRays(g)
	meter.Spend(int64(len(c.fewest) / 4))
	return c
}

// countRays solves the set cover for every set of landmarks.
func (c *cover) countRays(g *grid) {
	var rays []coverSet
	for w, passed := range c.passed {
		if g.squares[way(w).from()].Kind == world.Empty {
			rays = append(rays, passed)
		}
	}
	rays = slices.Compact(slices.Sorted(slices.Values(rays)))
	var through [maxCovered][]coverSet
	for i, ray := range rays {
		if slices.ContainsFunc(rays[i+1:], func(longer coverSet) bool { return ray&^longer == 0 }) {
			continue
		}
		for rest := ray; rest != 0; rest &= rest - 1 {
			first := bits.TrailingZeros32(uint32(rest))
			through[first] = append(through[first], ray)
		}
	}
	c.fewest = make([]turns, c.all+1)
	for set := coverSet(1); set <= c.all; set++ {
		c.fewest[set] = Never
		for _, ray := range through[bits.TrailingZeros32(uint32(set))] {
			c.fewest[set] = min(c.fewest[set], c.fewest[set&^ray].plus(1))
		}
	}
}
