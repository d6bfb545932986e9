package moves

import (
	"maps"
	"math"
	"slices"

	"playproof/internal/game"
)

// The facts of a Counted level.
const (
	// Positions is how many can be reached, won ones aside.
	Positions = "Positions"
	// ShortestSolutions is how many series of moves win at par.
	ShortestSolutions = "Shortest Solutions"
)

// links has where the moves from each position lead, by the positions' numbers.
type links map[uint64][]uint64

// won is where a winning move leads.
const won = math.MaxUint64

// settleCounts gives the facts of a winnable level, if the links are complete.
func (l links) settleCounts(report *game.Report, complete bool) {
	if !complete {
		report.LeaveUnsettled(Positions, report.Stop)
		report.LeaveUnsettled(ShortestSolutions, report.Stop)
		return
	}
	// No series of par moves can win by way of a detour, so none has to be left out.
	ways := map[uint64]float64{0: 1}
	for range report.Cost {
		next := map[uint64]float64{}
		for _, from := range slices.Sorted(maps.Keys(ways)) {
			for _, to := range l[from] {
				next[to] = min(next[to]+ways[from], math.MaxFloat64)
			}
		}
		ways = next
	}
	report.Settle(Positions, len(l))
	const largestExact = 1 << 53
	if ways[won] < largestExact {
		report.Settle(ShortestSolutions, int(ways[won]))
	} else {
		report.Settle(ShortestSolutions, ways[won])
	}
}
