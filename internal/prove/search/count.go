package search

import (
	"context"
	"math"

	"playproof/internal/games/game"
)

// noteLayer keeps what counting needs of a batch that began at the state firstID.
func (g *graph) noteLayer(firstID uint32, batch []*Successors) {
	if batch[0].depth == len(g.layers) && len(g.winners) == 0 {
		g.layers = append(g.layers, firstID)
	}
	if batch[0].depth >= len(g.layers) {
		return
	}
	for _, run := range batch {
		for _, win := range run.wins {
			g.winners = append(g.winners, win.from)
		}
	}
}

// shortestWins counts the paths of a reversed graph to the nearest wins, backward
// from them a depth at a time. It adds in the order of ids, so even a rounded count
// never varies.
func (g *graph) shortestWins() float64 {
	depth := len(g.layers) - 1
	ways := make([]float64, g.winners[len(g.winners)-1]+1-g.layers[depth])
	for _, id := range g.winners {
		ways[id-g.layers[depth]]++
	}
	var earlier []float64
	for ; depth > 0; depth-- {
		first, end := g.layers[depth-1], g.layers[depth]
		earlier = resized(earlier, int(end-first))
		clear(earlier)
		credit := func(source uint32, count float64) {
			if source < end {
				earlier[source-first] = min(earlier[source-first]+count, math.MaxFloat64)
			}
		}
		for i, count := range ways {
			id := end + uint32(i)
			credit(*g.states.parents.at(id), count)
			for step := *g.latest(id); step != 0 && count > 0; step = *g.links.at(step) {
				credit(g.sourceOf(step), count)
			}
		}
		ways, earlier = earlier, ways
	}
	return ways[0]
}

// List finds every state, to count them. It takes less memory than Explore.
func List(ctx context.Context, space Space, budget game.Budget) Result {
	w := newWalk(ctx, space, budget)
	w.run(false)
	return w.result()
}

// CountShortest is like Shortest, but goes on until it has the ShortestWins.
func CountShortest(ctx context.Context, space Space, budget game.Budget) Result {
	w := newWalk(ctx, space, budget)
	w.graph, w.stopAtPar = newGraph(w.states), true
	w.run(false)
	result := w.result()
	if result.Win != nil && result.Stop == "" && !w.metHalting() && w.graph.reverse() {
		result.ShortestWins = w.graph.shortestWins()
	}
	result.Stop = w.meter.stopped()
	return result
}
