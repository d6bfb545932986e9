package main

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
)

// shape gives a point's distance from an outline, negative inside it. Distances
// make smooth edges, borders and rounded corners a matter of subtraction.
type shape func(x, y float64) float64

func (s shape) grown(by float64) shape { return func(x, y float64) float64 { return s(x, y) - by } }

func (s shape) moved(dx, dy float64) shape {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

func (s shape) scaled(by float64) shape {
	return func(x, y float64) float64 { return s(x/by, y/by) * by }
}

func (s shape) and(other shape) shape {
	return func(x, y float64) float64 { return min(s(x, y), other(x, y)) }
}

func (s shape) within(other shape) shape {
	return func(x, y float64) float64 { return max(s(x, y), other(x, y)) }
}

// paired adds the shape's mirror image across the middle of the tile.
func (s shape) paired() shape {
	return s.and(func(x, y float64) float64 { return s(tileSize-x, y) })
}

func disc(cx, cy, radius float64) shape {
	return func(x, y float64) float64 { return math.Hypot(x-cx, y-cy) - radius }
}

// oval's distance is an estimate, good near the outline.
func oval(cx, cy, rx, ry float64) shape {
	return func(x, y float64) float64 {
		u, v := (x-cx)/rx, (y-cy)/ry
		if reach := math.Hypot(u, v); reach > 0 {
			return reach * (reach - 1) / math.Hypot(u/rx, v/ry)
		}
		return -min(rx, ry)
	}
}

func box(left, top, right, bottom, radius float64) shape {
	return func(x, y float64) float64 {
		dx, dy := max(left-x, x-right)+radius, max(top-y, y-bottom)+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

// line is a path drawn with a round pen.
func line(width float64, path string) shape {
	segments := flatten(path)
	return func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, s := range segments {
			nearest = min(nearest, s.squaredDistance(complex(x, y)))
		}
		return math.Sqrt(nearest) - width/2
	}
}

// region is the inside of a path that ends where it starts.
func region(path string) shape {
	segments, outline := flatten(path), line(0, path)
	return func(x, y float64) float64 {
		distance := outline(x, y)
		for _, s := range segments {
			step := s.to - s.from
			if (imag(s.from) > y) != (imag(s.to) > y) && x < real(s.from)+(y-imag(s.from))*real(step)/imag(step) {
				distance = -distance
			}
		}
		return distance
	}
}

// segment is a straight piece of a path. Points are complex numbers, x + yi.
type segment struct{ from, to complex128 }

func (s segment) squaredDistance(point complex128) float64 {
	dot := func(a, b complex128) float64 { return real(a)*real(b) + imag(a)*imag(b) }
	step, away := s.to-s.from, point-s.from
	if length := dot(step, step); length > 0 {
		away -= step * complex(min(max(dot(away, step)/length, 0), 1), 0)
	}
	return dot(away, away)
}

// flatten reads a path such as "0,0 8,0 ~8,4 4,4; 2,9". Points are joined by
// straight lines, or by a curve that bends towards a point marked "~". A
// semicolon lifts the pen, and a point alone is a dot.
func flatten(path string) []segment {
	const piecesPerCurve = 6
	var segments []segment
	for stroke := range strings.SplitSeq(path, ";") {
		words := strings.Fields(stroke)
		pen := point(words[0])
		reach := func(to complex128) { segments, pen = append(segments, segment{pen, to}), to }
		for i := 0; i < len(words); i++ {
			if bend, curved := strings.CutPrefix(words[i], "~"); curved {
				i++
				from, towards, to := pen, point(bend), point(words[i])
				for piece := 1.0; piece <= piecesPerCurve; piece++ {
					t := complex(piece/piecesPerCurve, 0)
					reach((1-t)*(1-t)*from + 2*t*(1-t)*towards + t*t*to)
				}
			} else {
				reach(point(words[i]))
			}
		}
	}
	return segments
}

func point(word string) complex128 {
	var x, y float64
	if _, err := fmt.Sscanf(word, "%g,%g", &x, &y); err != nil {
		panic(fmt.Sprintf("bad point %q: %v", word, err))
	}
	return complex(x, y)
}

// paint is a colour as 0xRRGGBB, and above that how far it is see-through.
type paint uint32

func (p paint) faded(opacity float64) paint { return p | paint(255*(1-opacity))<<24 }

const (
	ink   paint = 0x22304a
	white paint = 0xffffff
)

// tile is one square of the sheet.
type tile struct {
	sheet  *image.RGBA
	corner image.Point
}

// shades is how many an edge has. They are few, which keeps the file small.
const shades = 4

func (t tile) fill(p paint, s shape) {
	s = s.scaled(float64(tilePixels) / tileSize)
	opacity := 1 - float64(p>>24)/255
	for y := range tilePixels {
		for x := range tilePixels {
			cover := math.Round(min(0.5-s(float64(x)+0.5, float64(y)+0.5), 1)*shades) / shades * opacity
			if cover <= 0 {
				continue
			}
			mix := func(over, under uint8) uint8 { return uint8(float64(over)*cover + float64(under)*(1-cover) + 0.5) }
			at := t.corner.Add(image.Pt(x, y))
			old := t.sheet.RGBAAt(at.X, at.Y)
			t.sheet.SetRGBA(at.X, at.Y, color.RGBA{mix(uint8(p>>16), old.R), mix(uint8(p>>8), old.G), mix(uint8(p), old.B), mix(255, old.A)})
		}
	}
}

// solid fills a shape and inks its border.
func (t tile) solid(p paint, s shape) {
	t.fill(ink, s.grown(1.5))
	t.fill(p, s)
}

// shadow is what a thing of some half-width casts on the ground.
func (t tile) shadow(radius float64) { t.fill(ink.faded(0.18), oval(32, 58, radius, 4.5)) }
