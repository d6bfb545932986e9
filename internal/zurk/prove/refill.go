package prove

import (
	"slices"

	"playproof/internal/zurk/planner"
	"playproof/internal/zurk/world"
)

// draft is a path that is good in the real game, and a rest that wins after it while
// some timers are frozen. In the real game only so many commands of the rest can be played.
type draft struct {
	done, rest Path
	playable   int
}

func (d draft) missing() int { return len(d.rest) - d.playable }

// winByRefilling takes a win that fails because a timer runs out, and goes out of its
// way to eat or to fill the lamp, as often as that brings the failure nearer to the end.
func (p *prover) winByRefilling(variants []*variant, expansions int) {
	index := slices.IndexFunc(variants, func(v *variant) bool { return v.limitedWin != nil })
	if index < 0 {
		return
	}
	v := variants[index]
	if v.refills == nil {
		goal := p.relevant.Refills(v.frozen)
		if len(goal[0]) == 0 {
			return
		}
		v.refills = p.planner(p.relevant).Seeker(goal)
	}
	if v.draft.rest == nil {
		v.draft = p.draftOf(nil, v.limitedWin)
	}
	for improved := true; improved && !p.takeIfReal(slices.Concat(v.draft.done, v.draft.rest)); {
		improved = false
		for back := 4; back < 2*v.draft.playable && !improved; back += back / 2 {
			next, found := v.refillAt(max(v.draft.playable-back, 0), expansions)
			if found && next.missing() < v.draft.missing() {
				v.draft, improved = next, true
			}
		}
	}
}

func (p *prover) draftOf(done, rest Path) draft {
	d := draft{done: done, rest: rest}
	machine, result := p.play(p.Start, done)
	for result == world.Done && d.playable < len(rest) {
		machine, result = p.play(machine.State, rest[d.playable:][:1])
		if result == world.Done || result == world.Won {
			d.playable++
		}
	}
	return d
}

// refillAt leaves the variant's draft after so many commands of its rest, for the nearest refill.
func (v *variant) refillAt(at int, expansions int) (next draft, found bool) {
	done := slices.Concat(v.draft.done, v.draft.rest[:at])
	left, _ := v.play(v.Start, done)
	task, timers := v.Task, v.whole.Places(v.frozen)
	task.Start = left.State
	refilled := func(machine *world.Machine, result world.Result) bool {
		return result == world.Done && slices.ContainsFunc(machine.Changes, func(change world.Change) bool {
			by := machine.State[change.Place] - change.Was
			return slices.Contains(timers, change.Place) && max(by, -by) > 2
		})
	}
	trail := v.refills.AnyWay(v.whole.Encode(task.Start), expansions/8).Trail
	detour, found := v.pathAlong(task, v.relevant, trail, refilled)
	if !found {
		return next, false
	}
	v.shorten(task, &detour, refilled)
	game, searcher := v.limited, v.planner(v.limited.system)
	game.task.Start, game.task.AnyWin = left.State, true
	route := v.route(searcher, game.task, v.draft.rest[at:])
	back, _ := v.play(left.State, detour)
	game.task.Start = back.State
	rest := v.shortWin(game, searcher.AnyWin(v.whole.Encode(back.State), planner.Guidance{Expansions: expansions, Route: route}).Trail)
	return v.draftOf(slices.Concat(done, detour), rest), rest != nil
}
