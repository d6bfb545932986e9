// Package prove finds the fewest jumps that win a course, and the take-offs from
// which each obstacle is passed; docs/internals/runner-prover.md gives the argument.
package prove

import (
	"cmp"
	"context"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
	"playproof/internal/prove/proof"
)

// Prover searches the graph of islands. On an island an earlier time can do all
// that a later one can, so a few times on each stand for every run.
type Prover struct {
	terrain
	meter *proof.Meter
	Stop  game.Stop
	// exits holds each island's ways to win, by rising jumps and deadline.
	exits [][]exit
}

// exit says that a body on an island by the deadline wins with that number of further jumps.
type exit struct{ jumps, deadline int }

// New prepares to answer questions about a course, all within one budget.
func New(ctx context.Context, c *world.Course, budget game.Budget) *Prover {
	budget.Memory = cmp.Or(budget.Memory, game.DefaultMemory)
	return &Prover{terrain: terrain{Course: c, Islands: islandsOf(c), retain: c.LongestRetain()}, meter: proof.NewMeter(ctx, budget)}
}

// spent reports whether the budget has run out. Results are then incomplete.
func (p *Prover) spent() bool {
	const interval, bytesPerIsland, bytesPerLeap = 2000, 160, 48
	if counted := p.meter.States(); p.Stop == "" && (counted == 0 || p.Work >= counted+interval) {
		p.meter.Spend(max(p.Work, 1) - counted)
		p.meter.Allows(int64(len(p.Islands)*bytesPerIsland + cap(p.leaps)*bytesPerLeap))
		p.Stop = p.meter.Stopped()
	}
	return p.Stop != ""
}

// leapsFrom returns every safe jump from an island to a later one.
func (p *Prover) leapsFrom(island int) []leap {
	takeOff := p.lookFrom(island)
	p.leaps = p.leaps[:0]
	for rise := 1; rise <= p.LongestRise() && !p.spent(); rise++ {
		if !p.addLeaps(island, takeOff, rise) {
			break
		}
	}
	return p.leaps
}

// Winnable works back from the finish, and reports whether a body that is safe
// on the ground at a time can win.
func (p *Prover) Winnable(time int) bool {
	start, last := p.islandFrom(time), len(p.Islands)-1
	p.exits = make([][]exit, len(p.Islands))
	p.exits[last] = []exit{{0, world.Forever}}
	for island := last - 1; island >= start; island-- {
		if p.spent() {
			return false
		}
		for _, l := range p.leapsFrom(island) {
			for _, onward := range p.exits[l.to] {
				if inTime, ok := p.between(l, 0, onward.deadline); ok {
					p.exits[island] = withExit(p.exits[island], exit{onward.jumps + 1, inTime.takeOff.Last})
				}
			}
		}
	}
	return p.Stop == "" && time <= p.deadline(start)
}

// withExit adds an exit unless another is as good, and drops those that it betters.
func withExit(exits []exit, e exit) []exit {
	if slices.ContainsFunc(exits, func(old exit) bool { return old.jumps <= e.jumps && old.deadline >= e.deadline }) {
		return exits
	}
	exits = slices.DeleteFunc(exits, func(old exit) bool { return e.jumps <= old.jumps && e.deadline >= old.deadline })
	place, _ := slices.BinarySearchFunc(exits, e, func(a, b exit) int { return a.jumps - b.jumps })
	return slices.Insert(exits, place, e)
}

// deadline is the last time on an island from which the course can be won.
func (p *Prover) deadline(island int) int {
	if exits := p.exits[island]; len(exits) > 0 {
		return exits[len(exits)-1].deadline
	}
	return -1
}

// between narrows a leap to the jumps that take off and land within two times.
func (p *Prover) between(l leap, earliest, latest int) (leap, bool) {
	return l.within(world.Span{First: earliest, Last: world.Forever}, world.Span{First: 0, Last: latest - p.FallTicks(l.rise)}, p.retain)
}

// FewestJumps returns a best solution from a time that is winnable.
func (p *Prover) FewestJumps(time int) []world.Jump {
	var jumps []world.Jump
	for island := p.islandFrom(time); island < len(p.Islands)-1 && !p.spent(); {
		l := p.roomiestLeap(island, time)
		// Hints show these jumps, so take the middle, which forgives most.
		j := world.Jump{At: l.takeOff.Middle(), Rise: l.rise}
		l, _ = l.within(world.Span{First: j.At, Last: j.At}, world.Always, p.retain)
		if shortest := l.releases.First - j.At - j.Rise; shortest > 0 {
			j.Retain = l.releases.Middle() - j.At - j.Rise
		}
		jumps, island, time = append(jumps, j), l.to, p.Landing(j)
	}
	return jumps
}

// roomiestLeap is the leap with the most take-offs that begins a best solution.
func (p *Prover) roomiestLeap(island, time int) leap {
	best := p.exits[island][slices.IndexFunc(p.exits[island], func(e exit) bool { return e.deadline >= time })]
	roomiest := leap{takeOff: world.Never}
	for _, l := range p.leapsFrom(island) {
		for _, onward := range p.exits[l.to] {
			inTime, ok := p.between(l, time, onward.deadline)
			if ok && onward.jumps == best.jumps-1 && inTime.takeOff.Size() >= roomiest.takeOff.Size() {
				roomiest = inTime
			}
		}
	}
	return roomiest
}

// explore works forwards from a time. It calls visit with each island that a
// run reaches and the leaps that are open from there, and returns the earliest
// arrival on each island, or forever.
func (p *Prover) explore(time int, visit func(island int, leaps []leap)) []int {
	arrivals := slices.Repeat([]int{world.Forever}, len(p.Islands))
	arrivals[p.islandFrom(time)] = time
	for island := 0; island < len(p.Islands)-1 && !p.spent(); island++ {
		if arrivals[island] == world.Forever {
			continue
		}
		leaps := p.leapsFrom(island)
		open := leaps[:0]
		for _, l := range leaps {
			if l, ok := p.between(l, arrivals[island], world.Forever); ok {
				arrivals[l.to] = min(arrivals[l.to], l.releases.First+p.FallTicks(l.rise))
				open = append(open, l)
			}
		}
		visit(island, open)
	}
	return arrivals
}
