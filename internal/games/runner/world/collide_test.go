package world

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/testkit/seeded"
)

type point struct{ x, y *big.Rat }

func at(x, y int64) point { return point{big.NewRat(x, 1), big.NewRat(y, 1)} }

func sub(a, b *big.Rat) *big.Rat { return new(big.Rat).Sub(a, b) }
func mul(a, b *big.Rat) *big.Rat { return new(big.Rat).Mul(a, b) }

// turn is positive if p is to the left of the line from a to b.
func turn(a, b, p point) *big.Rat {
	return sub(mul(sub(b.x, a.x), sub(p.y, a.y)), mul(sub(b.y, a.y), sub(p.x, a.x)))
}

// overlap clips one anticlockwise polygon by another, and sees if any area is left.
func overlap(subject, clip []point) bool {
	for i, a := range clip {
		b := clip[(i+1)%len(clip)]
		var kept []point
		for j, p := range subject {
			q := subject[(j+1)%len(subject)]
			here, there := turn(a, b, p), turn(a, b, q)
			if here.Sign() >= 0 {
				kept = append(kept, p)
			}
			if here.Sign()*there.Sign() < 0 {
				share := new(big.Rat).Quo(here, sub(here, there))
				kept = append(kept, point{sub(p.x, mul(share, sub(p.x, q.x))), sub(p.y, mul(share, sub(p.y, q.y)))})
			}
		}
		subject = kept
	}
	for i := 2; i < len(subject); i++ {
		if turn(subject[0], subject[i-1], subject[i]).Sign() != 0 {
			return true
		}
	}
	return false
}

// sweptInto is collision by another method, in numbers of any size.
func sweptInto(p *Physics, o *Obstacle, s Stroke, time int) bool {
	x0, x1, y0, y1 := p.Position(time), p.Position(time+s.Ticks), s.From, s.From+s.step*int64(s.Ticks)
	w, h := p.BodyWidth.Grains(), p.BodyHeight.Grains()
	left, right, top := o.At.Grains(), (o.At + o.Width).Grains(), o.Height.Grains()
	swept := []point{at(x0, y0), at(x0+w, y0), at(x1+w, y1), at(x1+w, y1+h), at(x1, y1+h), at(x0, y0+h)}
	if y1 < y0 {
		swept = []point{at(x0, y0), at(x1, y1), at(x1+w, y1), at(x1+w, y1+h), at(x0+w, y0+h), at(x0, y0+h)}
	}
	if o.Kind == Wall {
		return overlap(swept, []point{at(left, 0), at(right, 0), at(right, top), at(left, top)})
	}
	return overlap(swept, []point{at(left, 0), at(right, 0), at(left+o.Peak.Grains(), top)})
}

func TestCollisionAgreesWithPolygonClipping(t *testing.T) {
	seeded.Check(t, 1500, func(t *rapid.T) {
		// Coarse numbers make edges touch, and the largest try the arithmetic's range.
		scale := rapid.SampledFrom([]Decimal{1, 5 * One, maxSize / 10}).Draw(t, "scale")
		length := func(name string, low int) Decimal { return scale * Decimal(rapid.IntRange(low, 10).Draw(t, name)) }
		p := Physics{Speed: min(length("speed", 1)*120, maxSpeed), BodyWidth: length("body width", 1), BodyHeight: length("body height", 1)}
		o := Obstacle{Kind: Hill, At: scale * Decimal(rapid.IntRange(1, 9000).Draw(t, "at")), Width: length("width", 1), Peak: length("peak", -10), Height: length("height", 1)}
		if rapid.Bool().Draw(t, "wall") {
			o.Kind, o.Peak = Wall, 0
		}
		from, ticks := length("from", 0).Grains(), rapid.SampledFrom([]int{1, 2, 5, 600}).Draw(t, "ticks")
		s := Stroke{from, (length("to", 0).Grains() - from) / int64(ticks), ticks}
		fatal, arrival := p.Fatal(&o, s), int(o.At.Grains()/p.Speed.PerTick())
		for _, time := range []int{fatal.First - 1, fatal.First, fatal.Last, fatal.Last + 1, arrival - ticks, arrival} {
			if want := sweptInto(&p, &o, s, time); fatal.Holds(time) != want {
				t.Fatalf("%+v is fatal at %v, but clipping says %v at %d", s, fatal, want, time)
			}
		}
	})
}
