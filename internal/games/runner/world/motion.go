package world

import "fmt"

// Physics is how the body moves.
type Physics struct {
	Speed                 Decimal
	BodyWidth, BodyHeight Decimal
	RiseSpeed, FallSpeed  Decimal
	MaxHeight, MaxRetain  Decimal
}

// Jump is one line of a solution: a time of take-off, then ticks of rising and
// of retaining.
type Jump struct{ At, Rise, Retain int }

func (j Jump) String() string { return fmt.Sprintf("at %d rise %d retain %d", j.At, j.Rise, j.Retain) }

// Release is the time at which the fall begins.
func (j Jump) Release() int { return j.At + j.Rise + j.Retain }

// Position is where the body's left edge is at a time.
func (p *Physics) Position(time int) int64 { return int64(time) * p.Speed.PerTick() }

// LongestRise is the ticks that it takes to reach the greatest height.
func (p *Physics) LongestRise() int { return int(ceilDiv(p.MaxHeight.Grains(), p.RiseSpeed.PerTick())) }

// LongestRetain is the most ticks that a jump may stay at its top.
func (p *Physics) LongestRetain() int { return int(p.MaxRetain * TicksPerSecond / One) }

// LongestJump is the ticks that the fullest jump takes.
func (p *Physics) LongestJump() int {
	return p.Landing(Jump{Rise: p.LongestRise(), Retain: p.LongestRetain()})
}

// Top is the height after the given ticks of rising.
func (p *Physics) Top(rise int) int64 {
	return min(int64(rise)*p.RiseSpeed.PerTick(), p.MaxHeight.Grains())
}

// FallTicks is how long the fall takes after the given ticks of rising.
func (p *Physics) FallTicks(rise int) int { return int(ceilDiv(p.Top(rise), p.FallSpeed.PerTick())) }

// Landing is the time at which a jump ends.
func (p *Physics) Landing(j Jump) int { return j.Release() + p.FallTicks(j.Rise) }

// Height is how high a jump has the body at a time.
func (p *Physics) Height(j Jump, time int) int64 {
	switch {
	case time <= j.At || time >= p.Landing(j):
		return 0
	case time <= j.Release():
		return p.Top(min(time-j.At, j.Rise))
	}
	return p.Top(j.Rise) - int64(time-j.Release())*p.FallSpeed.PerTick()
}

// Stroke is motion in one straight line: from a height, by a step in each of
// the given ticks.
type Stroke struct {
	From, step int64
	Ticks      int
}

// tickOf is the stroke of a jump from a time to the next.
func (p *Physics) tickOf(j Jump, time int) Stroke {
	from := p.Height(j, time)
	return Stroke{from, p.Height(j, time+1) - from, 1}
}

// Strokes divides a rise or a fall into its full ticks and the short one that
// may end it. Either may have no ticks.
func Strokes(from, to, step int64) [2]Stroke {
	full := (to - from) / step
	bend := from + full*step
	last := Stroke{From: bend, step: to - bend}
	if bend != to {
		last.Ticks = 1
	}
	return [2]Stroke{{from, step, int(full)}, last}
}

// Travel is how far the body goes in the given ticks.
func (p *Physics) Travel(ticks int) Decimal { return p.Speed * Decimal(ticks) / TicksPerSecond }
