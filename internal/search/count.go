package search

import (
	"context"
	"math"

	"playproof/internal/game"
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

// shortestWins counts the paths to the nearest wins, backward from them a depth
// at a time. It adds in the order of ids, so even a rounded count never varies.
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
		for i, count := range ways {
			for step := *g.latest.at(end + uint32(i)); step != 0 && count > 0; {
				link := *g.links.at(step)
				if from := uint32(link >> 32); from < end {
					earlier[from-first] = min(earlier[from-first]+count, math.MaxFloat64)
				}
				step = uint32(link)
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
	w.graph, w.stopAtPar = newGraph(w.meter), true
	w.run(false)
	result := w.result()
	if result.Win != nil && result.Stop == "" && !w.metHalting() {
		result.ShortestWins = w.graph.shortestWins()
	}
	return result
}
