package find

import (
	"slices"

	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/planner"
	"playproof/internal/games/zurk/world"
)

// partialWin is a path that is good in the real game, and a rest that wins after it while
// some timers are frozen. In the real game only the playable commands at the start of the rest can be played.
type partialWin struct {
	done, rest model.Path
	playable   int
}

func (d partialWin) missing() int { return len(d.rest) - d.playable }

// winByRefilling takes a win that fails because a timer runs out, and goes out of its
// way to eat or to fill the lamp, as often as that brings the failure nearer to the end.
func (p *Finders) winByRefilling(easings []*easing, expansions int) {
	index := slices.IndexFunc(easings, func(v *easing) bool { return v.limitedWin != nil })
	if index < 0 {
		return
	}
	v := easings[index]
	if v.refills == nil {
		goal := p.Relevant.Refills(v.frozen)
		if len(goal[0]) == 0 {
			return
		}
		v.refills = p.Planner(p.Relevant).Seeker(goal)
	}
	if v.partialWin.rest == nil {
		v.partialWin = p.partialWinOf(nil, v.limitedWin)
	}
	for improved := true; improved && !p.OfferIfReal(p.wins, slices.Concat(v.partialWin.done, v.partialWin.rest)); {
		improved = false
		for back := 4; back < 2*v.partialWin.playable && !improved; back += back / 2 {
			next, found := v.refillAt(max(v.partialWin.playable-back, 0), expansions)
			if found && next.missing() < v.partialWin.missing() {
				v.partialWin, improved = next, true
			}
		}
	}
}

func (p *Finders) partialWinOf(done, rest model.Path) partialWin {
	d := partialWin{done: done, rest: rest}
	machine, result := p.Play(p.Start, done)
	for result == world.Done && d.playable < len(rest) {
		machine, result = p.Play(machine.State, rest[d.playable:][:1])
		if result == world.Done || result == world.Won {
			d.playable++
		}
	}
	return d
}

// refillAt leaves the easing's partialWin at a command of its rest, for the nearest refill.
func (v *easing) refillAt(at int, expansions int) (next partialWin, found bool) {
	done := slices.Concat(v.partialWin.done, v.partialWin.rest[:at])
	left, _ := v.Play(v.Start, done)
	task, timers := v.Task, v.Whole.Places(v.frozen)
	task.Start = left.State
	refilled := func(machine *world.Machine, result world.Result) bool {
		return result == world.Done && slices.ContainsFunc(machine.Changes, func(change world.Change) bool {
			by := machine.State[change.Place] - change.Was
			return slices.Contains(timers, change.Place) && max(by, -by) > 2
		})
	}
	trace := v.refills.AnyWay(v.Whole.Encode(task.Start), expansions/8).Trace
	detour, found := v.PathAlong(task, v.Relevant, trace, refilled)
	if !found {
		return next, false
	}
	v.shorten(task, &detour, refilled)
	game, searcher := v.limited, v.Planner(v.limited.System)
	game.Task.Start, game.Task.AnyWin = left.State, true
	route := v.Route(searcher, game.Task, v.partialWin.rest[at:])
	back, _ := v.Play(left.State, detour)
	game.Task.Start = back.State
	rest := v.shortWin(game, searcher.AnyWin(v.Whole.Encode(back.State), planner.Guidance{Expansions: expansions, Route: route}).Trace)
	return v.partialWinOf(slices.Concat(done, detour), rest), rest != nil
}
