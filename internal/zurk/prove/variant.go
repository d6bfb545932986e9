package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// variant is the game with some timers frozen. A greedy search wanders, which a
// deadline does not allow; but once its win is shortened, it is often a real one.
type variant struct {
	*prover
	frozen diagram.Levels
	// unladen has no limit on carrying either.
	limited, unladen easier
	// win and limitedWin, unless nil, win those two, and draft is made from the second.
	win, limitedWin Path
	draft           draft
	// refills, once it is needed, finds the way to refill a frozen timer.
	refills *planner.Seeker
}

// variants freezes more and more timers, and last the wanderers too: no win can be
// shortened while it depends on meeting one.
func (p *prover) variants() (variants []*variant) {
	for _, frozen := range p.longestTimers() {
		variants = append(variants, &variant{prover: p, frozen: frozen})
	}
	if p.wanderers.Any() {
		variants = append(variants, &variant{prover: p, frozen: p.timers.Or(p.wanderers)})
	}
	return variants
}

// prepare builds the variant's two games, the first time that it is called.
func (v *variant) prepare() {
	if v.limited.system != nil {
		return
	}
	limited := easier{v.relevant.Freezing(v.frozen), v.Task}
	limited.task.frozen = v.whole.Places(v.frozen)
	easiest := easier{unladen(limited.system), limited.task}
	if easiest.system != limited.system {
		easiest.task = limited.task.withFreeHands(limited.system)
	}
	v.limited, v.unladen = limited, easiest
}

// method gives the states of a win of a system, or nil.
type method func(*symbolic.System) []diagram.State

func (p *prover) bySearch(expansions int) method {
	return func(system *symbolic.System) []diagram.State {
		searcher := p.planner(system)
		for _, guidance := range []planner.Guidance{
			{Expansions: expansions / 2, HoldOn: true},
			{Expansions: 2 * expansions, HoldOn: true, Wary: true, Subgoals: searcher.Everything()},
			{Expansions: expansions / 2, Subgoals: searcher.Everything()},
		} {
			if outcome := searcher.AnyWin(system.Start, guidance); outcome.Decided() {
				return outcome.Trail
			}
		}
		return nil
	}
}

func (p *prover) byModel(system *symbolic.System) []diagram.State {
	return p.model(system).Way(system.Wins)
}

// winVariant wins the last variant's unladen game by some method. That win then guides
// searches of harder and harder games, until one gives a real win.
func (p *prover) winVariant(variants []*variant, win method, expansions int) {
	for _, v := range variants {
		v.prepare()
	}
	easiest := variants[len(variants)-1]
	if easiest.win == nil {
		easiest.win = p.shortWin(easiest.unladen, win(easiest.unladen.system))
	}
	if easiest.win == nil || p.takeIfReal(easiest.win) {
		return
	}
	for _, v := range slices.Backward(variants) {
		searcher := p.planner(v.limited.system)
		outcome := searcher.AnyWin(v.limited.system.Start, planner.Guidance{Expansions: expansions, Route: p.route(searcher, easiest.unladen.task, easiest.win)})
		if v.takeLimitedWin(outcome.Trail) {
			return
		}
	}
}

// winUnhurried keeps the limit on carrying, for a world whose unladen win is no guide.
func (v *variant) winUnhurried() {
	v.prepare()
	v.takeLimitedWin(v.byModel(v.limited.system))
}

func (v *variant) takeLimitedWin(trail []diagram.State) (isReal bool) {
	win := v.shortWin(v.limited, trail)
	if win != nil && (v.limitedWin == nil || len(win) < len(v.limitedWin)) {
		v.limitedWin, v.draft = win, draft{}
	}
	return v.takeIfReal(win)
}

func (p *prover) takeIfReal(path Path) bool {
	_, result := p.play(p.Start, path)
	if result == world.Won {
		p.offerWin(path)
	}
	return result == world.Won
}
