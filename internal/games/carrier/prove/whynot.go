package prove

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
	"playproof/internal/prove/proof"
)

// whyNot says of an unwinnable level what can never be delivered, and how many gems can.
func (l Prover) whyNot(spent *proof.Meter) (text string, cells [][2]int) {
	// It is only a comment on the verdict, so it may take no longer than that did.
	meter := proof.NewMeter(spent.Context(), spent.Left().AtMost(max(spent.States(), headStart)))
	grid, allow := newGrid(l.Level, nil), kindsOf(l.Allow...)
	relaxed := relaxation{grid, allow, grid.reachable(allow), meter}
	var reasons []string
	good := relaxed.goodGems(terms{})
	for _, spawner := range grid.spawners {
		out := wayOut(spawner.at, 0)
		leaving := relaxed.goodOnLeaving(spawner.at, good)
		stuck := slices.IndexFunc(spawner.queue, func(gem world.Gem) bool { return leaving&setOf(gem) == 0 })
		if !slices.Contains(relaxed.reached[out:out+4], true) {
			reasons = append(reasons, fmt.Sprintf("the carrier can never reach the spawner at %v", grid.point(spawner.at)))
		} else if stuck >= 0 {
			reasons = append(reasons, fmt.Sprintf("the %v from %v can never reach a goal that takes it", spawner.queue[stuck], grid.point(spawner.at)))
		}
		if at := grid.point(spawner.at); len(cells) < len(reasons) {
			cells = append(cells, [2]int{at.X, at.Y})
		}
	}
	reasons = append(reasons[:min(len(reasons), 3)], l.nearestMiss(meter)...)
	if l.Limit != world.NoLimit {
		if larger := l.cheapest(question{atLeast: l.Limit + 1, atMost: world.NoLimit, anyWin: true}, meter); larger.Won() {
			reasons = append(reasons, fmt.Sprintf("%s would win, but the limit is %d", diag.Count(larger.Cost(), "symbol"), l.Limit))
		}
	}
	return strings.Join(reasons, "; "), cells
}

// nearestMiss words the most gems that can be delivered, as far as that is found.
func (l Prover) nearestMiss(meter *proof.Meter) []string {
	fewer, most := *l.Level, 0
	for fewer.Need = 1; fewer.Need < l.Need; fewer.Need++ {
		verdict := Prover{&fewer, l.NewFinder}.cheapest(question{atMost: l.Limit, anyWin: true}, meter).Verdict()
		if verdict == game.Unknown {
			return nil
		} else if verdict == game.Unwinnable {
			break
		}
		most++
	}
	return []string{fmt.Sprintf("at best %d of %s can be delivered", most, diag.Count(l.Need, "gem"))}
}
