package world

import "math"

// Fatal returns the times at which beginning a stroke ends the run on an
// obstacle. They are consecutive, since both shapes are convex. Play asks this
// of one tick, and the prover of a whole rise or fall.
func (p *Physics) Fatal(o *Obstacle, s Stroke) Span {
	var starts offsets
	switch {
	case s.Ticks == 0:
		return Never
	case o.Kind == Floor:
		starts = p.overFloor(o, s)
	default:
		starts = p.insideSolid(o, s)
	}
	if starts.low > starts.high {
		return Never
	}
	at, speed := o.At.Grains(), p.Speed.PerTick()
	return Span{int(ceilDiv(at+starts.low, speed)), int(floorDiv(at+starts.high, speed))}
}

// offsets is a range of places for the body's left edge at the start of a
// stroke, in grains from an obstacle's "at".
type offsets struct{ low, high int64 }

var nowhere = offsets{0, -1}

func (p *Physics) overFloor(o *Obstacle, s Stroke) offsets {
	if s.From+s.step*int64(s.Ticks) > 0 {
		return nowhere
	}
	travel := p.Position(s.Ticks)
	over := offsets{-p.BodyWidth.Grains() - travel + 1, o.Width.Grains() - 1}
	if s.From > 0 {
		// A fall touches the ground at its very end.
		over.high -= travel
	}
	return over
}

type vector struct{ x, y int64 }

func (v vector) dot(other vector) int64 { return v.x*other.x + v.y*other.y }

// insideSolid applies the separating axis theorem: the swept body and a wall or
// hill overlap exactly when their shadows do across every edge of either.
func (p *Physics) insideSolid(o *Obstacle, s Stroke) offsets {
	width, height := o.Width.Grains(), o.Height.Grains()
	travel := vector{p.Position(s.Ticks), s.step * int64(s.Ticks)}
	if min(s.From, s.From+travel.y) >= height {
		return nowhere
	}
	corners := [4]vector{{0, 0}, {width, 0}, {0, height}, {width, height}}
	if o.Kind == Hill {
		corners[2].x, corners[3].x = o.Peak.Grains(), o.Peak.Grains()
	}
	inside := offsets{math.MinInt64, math.MaxInt64}
	// across narrows the offsets by the shadows on an axis that points right.
	across := func(axis vector, swept int64) {
		near, far := int64(0), int64(0)
		for _, corner := range corners[1:] {
			near, far = min(near, axis.dot(corner)), max(far, axis.dot(corner))
		}
		base, upright := axis.y*s.From, axis.y*p.BodyHeight.Grains()
		back := base + min(upright, 0) + min(swept, 0)
		front := base + max(upright, 0) + max(swept, 0) + axis.x*p.BodyWidth.Grains()
		inside.low = max(inside.low, floorDiv(near-front, axis.x)+1)
		inside.high = min(inside.high, ceilDiv(far-back, axis.x)-1)
	}
	across(vector{1, 0}, travel.x)
	if s.step > 0 {
		across(vector{s.step, -p.Speed.PerTick()}, 0)
	} else if s.step < 0 {
		across(vector{-s.step, p.Speed.PerTick()}, 0)
	}
	if o.Kind == Hill {
		for _, run := range [2]Decimal{o.Peak, o.Peak - o.Width} {
			axis := vector{int64(o.Height), -int64(run)}
			across(axis, axis.dot(travel))
		}
	}
	return inside
}

// Struck returns the number of the first obstacle in the file that ends the run
// in the tick that begins at a time, or none.
func (c *Course) Struck(time int, s Stroke) int {
	first := None
	for number, o := range c.Near(Span{time, time + 1}) {
		if (first == None || number < first) && c.Fatal(o, s).Holds(time) {
			first = number
		}
	}
	return first
}

// None is the number of no obstacle.
const None = -1
