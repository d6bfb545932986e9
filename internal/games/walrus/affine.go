package walrus

import (
	"math"

	"playproof/internal/format/tiled"
)

// affine takes x, y to ax + cy + e, bx + dy + f. Its order, a to f, is a canvas's.
type affine [6]float64

func shift(x, y float64) affine { return affine{1, 0, 0, 1, x, y} }
func scale(x, y float64) affine { return affine{x, 0, 0, y, 0, 0} }

func rotation(degrees float64) affine {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return affine{cos, sin, -sin, cos, 0, 0}
}

// flip turns the unit square over as a tile's flags say.
func flip(gid tiled.GID) affine {
	a, b := gid.Turn(1, 0)
	c, d := gid.Turn(0, 1)
	return shift(-0.5, -0.5).then(affine{float64(a), float64(b), float64(c), float64(d), 0.5, 0.5})
}

func (m affine) apply(x, y float64) (float64, float64) {
	return m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]
}

// then follows this transform with others, in order.
func (m affine) then(others ...affine) affine {
	for _, next := range others {
		linear := affine{next[0], next[1], next[2], next[3], 0, 0}
		m[0], m[1] = linear.apply(m[0], m[1])
		m[2], m[3] = linear.apply(m[2], m[3])
		m[4], m[5] = next.apply(m[4], m[5])
	}
	return m
}
