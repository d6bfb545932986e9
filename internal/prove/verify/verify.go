// Package verify is a second opinion on a report. It searches a level's plain rules by
// itself, and shares nothing with the provers, not even their search.
package verify

import (
	"context"
	"fmt"
	"math"

	"playproof/internal/games/game"
)

// A level is too large past this many steps, or bytes of keys. These are counts, so that the
// same levels are verified on every machine that has the time.
const mostSteps, mostBytes = 3_000_000, 64 << 20

const noWin = math.MaxInt

// Report proves a report's verdict, par or lower bound, and dead ends again. It says
// whether the level was small enough for that, and words the first disagreement.
func Report(ctx context.Context, level game.Provable, report game.Report) (verified bool, flaw string) {
	plain, searchable := level.(game.Plain)
	if !searchable || report.Verdict != game.Winnable && report.Verdict != game.Unwinnable {
		return false, ""
	}
	// The win has been replayed, so only what is said to be impossible is left to try.
	below := noWin
	if report.Verdict == game.Winnable {
		below = report.LowerBound
		if report.Optimal {
			below = report.Cost
		}
	}
	g := &graph{ids: map[string]int{}, cheapest: noWin, withRestarts: true}
	complete := g.list(ctx, plain.NodeAfter(""), below)
	if g.cheapest < below {
		return false, fmt.Sprintf("a plain search finds a win that costs %d, which the prover ruled out", g.cheapest)
	}
	if !complete || report.DeadEnds == nil || report.DeadEnds.Verdict == game.DeadEndsUnknown {
		return complete, ""
	}
	g = &graph{ids: map[string]int{}, cheapest: noWin}
	if !g.list(ctx, plain.NodeAfter(""), noWin) {
		return false, ""
	}
	flaw = g.flawOfDeadEnds(plain, report.DeadEnds)
	return flaw == "", flaw
}

// graph is the positions of a level in which the game runs.
type graph struct {
	ids map[string]int
	// into lists for each position the steps that lead to it.
	into     [][]arrival
	winners  []int
	cheapest int
	// withRestarts says that a restart key is among the steps.
	withRestarts bool
}

type arrival struct {
	from int
	doom bool
}

// list visits the positions in order of cost, as far as a win could cost less than below.
// It reports whether it got to the end.
func (g *graph) list(ctx context.Context, start game.Node, below int) bool {
	if start.Status == game.Won {
		g.cheapest = 0
	}
	steps, bytes, expanded := 0, 0, map[int]bool{}
	var now, later []game.Node
	if start.Status == game.Unfinished {
		now = append(now, start)
	}
	for cost := 0; cost < below && len(now) > 0; cost, now, later = cost+1, later, nil {
		for ; len(now) > 0; now = now[1:] {
			from, _ := g.idOf(now[0])
			if expanded[from] {
				continue
			}
			expanded[from] = true
			for step := range now[0].Steps {
				if step.Restarts && !g.withRestarts {
					continue
				}
				if steps++; now[0].Key == "" || step.To.Key == "" || steps > mostSteps || bytes > mostBytes || ctx.Err() != nil {
					return false
				}
				total := cost + 1
				if step.Free {
					total = cost
				}
				if step.To.Status == game.Won {
					g.winners, g.cheapest = append(g.winners, from), min(g.cheapest, total)
				}
				if step.To.Status != game.Unfinished || total >= below {
					continue
				}
				to, isNew := g.idOf(step.To)
				g.into[to] = append(g.into[to], arrival{from, step.Doom})
				if step.Free {
					now = append(now, step.To)
				} else if isNew {
					later, bytes = append(later, step.To), bytes+len(step.To.Key)+64
				}
			}
		}
	}
	return true
}

func (g *graph) idOf(node game.Node) (id int, isNew bool) {
	id, known := g.ids[node.Key]
	if !known {
		id, g.into = len(g.into), append(g.into, nil)
		g.ids[node.Key] = id
	}
	return id, !known
}

func (g *graph) flawOfDeadEnds(plain game.Plain, claimed *game.DeadEnds) string {
	alive := make([]bool, len(g.into))
	for queue := g.winners; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; !alive[at] {
			alive[at] = true
			for _, step := range g.into[at] {
				queue = append(queue, step.from)
			}
		}
	}
	if claimed.Verdict == game.DeadEndFound {
		for _, cause := range append([]game.DeadEndCause{{Path: claimed.Path}}, claimed.Causes...) {
			if id, met := g.ids[plain.NodeAfter(cause.Path).Key]; !met || alive[id] {
				return "a plain search finds a win after the prover's way into a dead end"
			}
		}
		return ""
	}
	for id, steps := range g.into {
		for _, step := range steps {
			if !alive[id] && alive[step.from] && !step.doom {
				return "a plain search finds a dead end, which the prover ruled out"
			}
		}
	}
	return ""
}
