package prove

import (
	"math/bits"

	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// problem is a question with all that can be known before searching. It does not
// change during a round, so goroutines share it.
type problem struct {
	*grid
	Allow    kindSet
	noLoop   bool
	resizers resizers
	// landmarks are those of turns. Cover is nil if there are no others.
	landmarks    []landmark
	allLandmarks landmarkSet
	turns        []turnsTo
	cover        *cover
}

// newProblem returns nil if the question can be seen to have no answer.
func newProblem(l *world.Level, q question, meter *proof.Meter) *problem {
	return newCase(l, q, 0, relaxation.candidates, meter)
}

// casesOf divides a problem by whether a win has pluses, and whether minuses. Each
// case knows more: fewer goals can take a gem, or a symbol is spoken for.
func casesOf(l *world.Level, q question, whole *problem, meter *proof.Meter) []*problem {
	var cases []*problem
	resizing := whole.Allow & kindsOf(world.Plus, world.Minus)
	for _, used := range []kindSet{0, kindsOf(world.Plus), kindsOf(world.Minus), kindsOf(world.Plus, world.Minus)} {
		if used&^resizing != 0 {
			continue
		}
		if p := newCase(l, q, resizing&^used, relaxation.moreCandidates, meter); p != nil {
			p.resizers = resizers{used, bits.OnesCount16(uint16(used))}
			cases = append(cases, p)
		}
	}
	return cases
}

func newCase(l *world.Level, q question, banned kindSet, candidates func(relaxation) [][]int, meter *proof.Meter) *problem {
	p := &problem{grid: newGrid(l, q.locked), Allow: kindsOf(l.Allow...) &^ kindsOf(q.without.Symbol) &^ banned, noLoop: q.without == world.Loop}
	relaxed := relaxation{p.grid, p.Allow, p.reachable(p.Allow), meter}
	if !relaxed.feasible() {
		return nil
	}
	p.resizers = relaxed.resizers()
	landmarks := relaxed.landmarks(candidates(relaxed))
	if p.noLoop && relaxed.needsLoop(landmarks) {
		return nil
	}
	p.landmarks, p.cover = landmarks[:min(len(landmarks), maxLandmarks)], newCover(p.grid, landmarks, meter)
	for i, needed := range p.landmarks {
		p.allLandmarks |= 1 << i
		for _, at := range needed.squares {
			p.squares[at].landmarks |= 1 << i
		}
	}
	p.turns = countTurns(p.grid, p.allLandmarks, p.Allow, meter)
	if p.turns[p.launch][p.allLandmarks] == Never {
		return nil
	}
	return p
}

// leastSize is a lower bound on the symbols of a win.
func (p *problem) leastSize() int {
	least := p.turns[p.launch][p.allLandmarks]
	if p.cover != nil {
		least = max(least, p.cover.fewest[p.cover.all&^p.cover.passed[p.launch]])
	}
	return int(least) + p.resizers.count
}
