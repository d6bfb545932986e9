package prove

import (
	"cmp"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// attempt is a run that was lost: when, and on which obstacle.
type attempt struct{ time, struck int }

// Barrier finds the first obstacle that nothing gets past, for runs from a time
// that is not winnable: the one that ends the run that lasts longest.
func (p *Prover) Barrier(time int) int {
	arrivals := p.explore(time, func(int, []leap) {})
	last := len(arrivals) - 1
	for arrivals[last] == world.Forever {
		last--
	}
	end := p.Islands[last].Last
	best := attempt{end + 1, p.Struck(end, world.Stroke{Ticks: 1})}
	for island := last; island >= 0 && p.Islands[island].Last+p.LongestJump() >= best.time; island-- {
		takeOff := p.lookFrom(island).Meet(world.Span{First: arrivals[island], Last: world.Forever})
		for at := takeOff.First; at <= takeOff.Last && !p.spent(); at++ {
			p.try(&best, world.Jump{At: at, Rise: p.LongestRise(), Retain: p.retain}, at)
		}
		for rise := p.LongestRise(); rise > 0 && !p.spent(); rise-- {
			for _, l := range p.climb(takeOff, rise) {
				for release := l.releases.Last; release >= l.releases.First; release-- {
					at := min(l.takeOff.Last, release-rise)
					p.try(&best, world.Jump{At: at, Rise: rise, Retain: release - rise - at}, release)
				}
			}
		}
	}
	return best.struck
}

// try plays a jump from a time up to which it is safe, and keeps it if it is
// lost later than the best attempt, or as late on an obstacle further on.
func (p *Prover) try(best *attempt, j world.Jump, from int) {
	if p.Landing(j) < best.time || p.spent() {
		return
	}
	r := world.NewRun(p.Course)
	r.Time = from
	r.Advance(j, p.Landing(j))
	p.Work += int64((r.Time - from) * (1 + len(p.solids)))
	if r.Status == game.Lost && cmp.Or(r.Time-best.time, cmp.Compare(p.Obstacles[r.Struck].Left(), p.Obstacles[best.struck].Left())) > 0 {
		*best = attempt{r.Time, r.Struck}
	}
}
