package prove

import (
	"slices"

	"playproof/internal/zurk/diagram"
	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// easier is a game that is easier to win than the real one, as relations and as a
// task for the plain rules. Nothing is concluded from it.
type easier struct {
	system *symbolic.System
	task   Task
}

// variant is the game with some timers frozen. A greedy search wanders, which a
// deadline does not allow; but once its win is shortened, it is often a real one.
type variant struct {
	*prover
	timers diagram.Levels
	// unladen has no limit on carrying either.
	limited, unladen easier
	// win, unless nil, wins the unladen game.
	win Path
}

// variants freezes no timer, then the longest, and so on.
func (p *prover) variants() []*variant {
	variants, frozen := []*variant{{prover: p}}, make(diagram.Levels, len(p.timers))
	for !slices.Equal(frozen, p.timers) {
		longest := 0
		for level, isTimer := range p.timers {
			if isTimer && !frozen[level] {
				longest = max(longest, len(p.store.Values(level)))
			}
		}
		for level, isTimer := range p.timers {
			frozen[level] = isTimer && len(p.store.Values(level)) >= longest
		}
		variants = append(variants, &variant{prover: p, timers: slices.Clone(frozen)})
	}
	return variants
}

// prepare builds the variant's two games, the first time that it is called.
func (v *variant) prepare() {
	if v.limited.system != nil {
		return
	}
	limited := easier{v.relevant.Freezing(v.timers), v.Task}
	limited.task.frozen = v.whole.Places(v.timers)
	unlimited := *v.World
	unlimited.Carry = world.None
	easiest := easier{unladen(limited.system), limited.task}
	if easiest.system != limited.system {
		easiest.task.World, easiest.task.frozen = &unlimited, slices.Concat(limited.task.frozen, v.whole.Places(limited.system.Loads()))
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
		if p.takeIfReal(p.shortWin(v.limited, outcome.Trail)) {
			return
		}
	}
}

// winUnhurried keeps the limit on carrying, for a world whose unladen win is no guide.
func (v *variant) winUnhurried() {
	v.prepare()
	v.takeIfReal(v.shortWin(v.limited, v.byModel(v.limited.system)))
}

func (p *prover) takeIfReal(path Path) bool {
	_, result := p.play(p.Start, path)
	if result == world.Won {
		p.offerWin(path)
	}
	return result == world.Won
}

func (p *prover) shortWin(game easier, trail []diagram.State) Path {
	path, found := p.pathAlong(game.task, game.system, trail, isWin)
	if found {
		p.shortenWin(game.task, &path)
	}
	return path
}

// route gives the waypoints of a win. A thing is needed if the rest fails without it.
func (p *prover) route(searcher *planner.Planner, task Task, win Path) []planner.Waypoint {
	machine, trail := task.machineAt(task.Start), []diagram.State{p.whole.Encode(task.Start)}
	for _, command := range win[:len(win)-1] {
		machine.Do(command)
		task.freeze(machine)
		trail = append(trail, p.whole.Encode(machine.State))
	}
	return searcher.RouteOf(trail, func(step, level int) bool {
		p.store.Work(commandWork * len(win[step:]))
		without := slices.Clone(trail[step])
		without[level] = p.whole.Nowhere()
		_, result := task.play(p.whole.Decode(without), win[step:])
		return result != world.Won
	})
}
