package search

import (
	"context"
	"slices"

	"playproof/internal/games/game"
)

// Shorten looks for a shorter win near a given one, and returns it or the given
// one in Win. It lists the states around the path, finds the shortest win that
// keeps to them, and starts again with twice as many if that is no better: the
// plan neighbourhood graph search of Nakhost and Müller.
//
// It goes on until the budget is spent, so give it a count of states. If Stop is
// empty it listed every state, and Win is a shortest. Better, unless nil, is told
// of each gain. The Expander must not go by Depth.
func Shorten(ctx context.Context, space Space, win Path, budget game.Budget, better func(Path)) Result {
	const firstStatesPerMove = 16
	result := Result{Win: win, eventPaths: eventPaths{ends: make([]uint32, space.Events)}}
	if len(win) == 0 {
		return result
	}
	for size := int64(len(win)) * firstStatesPerMove; ; {
		near := newWalk(ctx, space, budget.After(result.States))
		near.surround(result.Win, size)
		result.States += int64(near.states.count)
		result.Stop = near.meter.stopped()
		if result.Stop != "" {
			return result
		}
		rest := budget.After(result.States)
		rest.Memory = near.meter.spare()
		confined := newWalk(ctx, space, rest)
		confined.within = near.states
		confined.run(true)
		found := confined.result()
		result.States, result.Stop = result.States+found.States, found.Stop
		if found.Win != nil && len(found.Win) < len(result.Win) {
			result.Win = found.Win
			if better != nil {
				better(found.Win)
			}
		} else {
			size *= 2
		}
		if result.Stop != "" || near.expanded == near.states.count {
			return result
		}
	}
}

// surround lists the states on a path, and about the given number of those nearest to them.
func (w *walk) surround(path Path, states int64) {
	w.expanders = []*expander{newExpander(w.space)}
	along, next := w.start(), &Successors{known: w.ignoredEvents}
	width := len(w.space.Start)
	for depth, move := range path[:len(path)-1] {
		w.expanders[0].expandAlone(along.state(depth, width), depth, next)
		along.Add(0, next.state(slices.Index(next.steps, step{0, int32(move)}), width))
	}
	if !w.meter.take(along.bytes()) || !w.states.addAlone(along) {
		return
	}
	for w.expanded < w.states.count && int64(w.states.count) < states {
		batch := w.nextBatch(min(w.states.count, w.expanded+uint32(min(states/8+1, mostRows-1))))
		if !w.meter.count(w.states.count) || !w.expand(batch) || !w.states.add(batch) {
			return
		}
		w.advance(batch)
	}
}
