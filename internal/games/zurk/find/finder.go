// Package find looks for wins of a world by way of easier games, shortens paths, and
// looks for dead ends near a win. No proof rests on it.
package find

import (
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/prove/proof"
)

// Finders implements prove.Finders.
type Finders struct {
	*model.Systems
	wins  proof.Wins[model.Path]
	judge model.Judge
}

// New makes the finders of one proof.
func New(systems *model.Systems, wins proof.Wins[model.Path], judge model.Judge) *Finders {
	return &Finders{systems, wins, judge}
}

// Wins takes its methods in rounds, with four times the effort in each.
func (p *Finders) Wins(meter *proof.Meter) proof.Finder {
	easings, scale := p.easings(), 1
	searches, dear := p.round(easings, model.FirstExpansions)
	return func() (next int64) {
		work := int64(scale) * model.MethodWork / 2
		if len(searches) > 0 {
			p.AttemptOn(meter, work, searches[0])
			searches = searches[1:]
		} else {
			p.AttemptOn(meter, work, dear[0])
			dear = dear[1:]
		}
		if len(searches) > 0 {
			return 0 // a search is soon over
		} else if len(dear) == 0 {
			scale *= 4
			searches, dear = p.round(easings, scale*model.FirstExpansions)
		}
		return work / model.WorkPerState
	}
}

// round lists the searches, and then the dear methods that use decision diagrams.
func (p *Finders) round(easings []*easing, expansions int) (searches, dear []func()) {
	refill := func() { p.winByRefilling(easings, expansions) }
	for _, i := range outermostFirst(len(easings)) {
		searches = append(searches, func() { p.winEasing(easings[:i+1], p.bySearch(expansions), expansions) }, refill)
	}
	for i := range easings {
		dear = append(dear, func() { p.winEasing(easings[:i+1], p.byModel, expansions) })
	}
	for _, v := range easings[1:] {
		dear = append(dear, v.winUnhurried, refill)
	}
	return searches, dear
}

// outermostFirst lists the first and the last of some indexes, and then the rest downward.
func outermostFirst(count int) []int {
	indexes := []int{0}
	for i := count - 1; i > 0; i-- {
		indexes = append(indexes, i)
	}
	return indexes
}
