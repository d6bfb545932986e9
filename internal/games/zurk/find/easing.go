package find

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/prove/diagram"
)

// easing is the game with some timers frozen. A greedy search wanders, which a
// deadline does not allow; but once its win is shortened, it is often a real one.
type easing struct {
	*Finders
	frozen diagram.Variables
	// freeHanded has no limit on carrying either.
	limited, freeHanded model.Easier
	// win and limitedWin, unless nil, win those two, and partialWin is made from the second.
	win, limitedWin model.Path
	partialWin      partialWin
	// refills, once it is needed, finds the way to refill a frozen timer.
	refills *planner.Seeker
}

// easings freezes more and more timers, and last the wanderers too: no win can be
// shortened while it depends on meeting one.
func (p *Finders) easings() (easings []*easing) {
	for _, frozen := range p.LongestTimers() {
		easings = append(easings, &easing{Finders: p, frozen: frozen})
	}
	if p.Wanderers.Any() {
		easings = append(easings, &easing{Finders: p, frozen: p.Timers.Or(p.Wanderers)})
	}
	return easings
}

// prepare builds the easing's two games, the first time that it is called.
func (v *easing) prepare() {
	if v.limited.System != nil {
		return
	}
	limited := model.Easier{System: v.Relevant.Freezing(v.frozen), Task: v.Task}
	limited.Task.Frozen = v.Whole.Places(v.frozen)
	easiest := model.Easier{System: model.WithoutCarryLimit(limited.System), Task: limited.Task}
	if easiest.System != limited.System {
		easiest.Task = limited.Task.WithFreeHands(limited.System)
	}
	v.limited, v.freeHanded = limited, easiest
}

// method gives the states of a win of a system, or nil.
type method func(*symbolic.System) []diagram.State

func (p *Finders) bySearch(expansions int) method {
	return func(system *symbolic.System) []diagram.State {
		searcher := p.Planner(system)
		for _, guidance := range []planner.Guidance{
			{Expansions: expansions / 2, HoldOn: true},
			{Expansions: 2 * expansions, HoldOn: true, Wary: true, Subgoals: searcher.Everything()},
			{Expansions: expansions / 2, Subgoals: searcher.Everything()},
		} {
			if outcome := searcher.AnyWin(system.Start, guidance); outcome.Decided() {
				return outcome.Trace
			}
		}
		return nil
	}
}

func (p *Finders) byModel(system *symbolic.System) []diagram.State {
	return p.Model(system).Way(system.Wins)
}

// winEasing wins the last easing's freeHanded game by some method. That win then guides
// searches of harder and harder games, until one gives a real win.
func (p *Finders) winEasing(easings []*easing, win method, expansions int) {
	for _, v := range easings {
		v.prepare()
	}
	easiest := easings[len(easings)-1]
	if easiest.win == nil {
		easiest.win = p.shortWin(easiest.freeHanded, win(easiest.freeHanded.System))
	}
	if easiest.win == nil || p.OfferIfReal(p.wins, easiest.win) {
		return
	}
	for _, v := range slices.Backward(easings) {
		searcher := p.Planner(v.limited.System)
		outcome := searcher.AnyWin(v.limited.System.Start, planner.Guidance{Expansions: expansions, Route: p.Route(searcher, easiest.freeHanded.Task, easiest.win)})
		if v.takeLimitedWin(outcome.Trace) {
			return
		}
	}
}

// winUnhurried keeps the limit on carrying, for a world whose freeHanded win is no guide.
func (v *easing) winUnhurried() {
	v.prepare()
	v.takeLimitedWin(v.byModel(v.limited.System))
}

func (v *easing) takeLimitedWin(trace []diagram.State) (isReal bool) {
	win := v.shortWin(v.limited, trace)
	if win != nil && (v.limitedWin == nil || len(win) < len(v.limitedWin)) {
		v.limitedWin, v.partialWin = win, partialWin{}
	}
	return v.OfferIfReal(v.wins, win)
}

func (p *Finders) shortWin(game model.Easier, trace []diagram.State) model.Path {
	path, found := p.PathAlong(game.Task, game.System, trace, model.IsWin)
	if found {
		p.ShortenWin(game.Task, &path)
	}
	return path
}
