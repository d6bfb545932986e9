package push

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/testkit/seeded"
)

func TestBlocksTellWhichSidesOfAMovedBoxAreJoined(t *testing.T) {
	const side = 6
	next := make([][4]cell, side*side+1)
	for i := range side * side {
		for d, step := range [4][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			if x, y := i%side+step[0], i/side+step[1]; min(x, y) >= 0 && max(x, y) < side {
				next[i+1][d] = cell(y*side + x + 1)
			}
		}
	}
	seeded.Check(t, 200, func(t *rapid.T) {
		random, quick, plain := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), newBoard(next), newBoard(next)
		var boxes []cell
		for _, i := range random.Perm(side * side)[:1+random.IntN(side*side/2)] {
			boxes = append(boxes, cell(i+1))
		}
		quick.place(boxes)
		quick.numberRegions()
		quick.findBlocks()
		quick.carry(boxes[0], false, make([]bool, len(next)))
		for to := range next {
			if quick.full[to] {
				continue
			}
			plain.place(append(boxes[1:len(boxes):len(boxes)], cell(to)))
			clear(plain.region)
			plain.numberRegions()
			blocks, count := quick.blocksBeside(cell(to))
			for a, first := range next[to] {
				for b, second := range next[to] {
					if (blocks[a] == blocks[b]) != (plain.region[first] == plain.region[second]) || count != plain.regionsBeside(cell(to)) {
						t.Fatalf("with the first of %v moved to %d, the blocks are %v", boxes, to, blocks)
					}
				}
			}
		}
	})
}
