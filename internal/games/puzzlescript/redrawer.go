package puzzlescript

import (
	"image"
	"math/rand/v2"
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// redrawer changes levels in their author's style. Its characters are folded.
type redrawer struct {
	style
	// floor is the commonest character with fewest objects. Wall is the commonest other,
	// or floor again if that is not mere scenery.
	floor, wall rune
	// kinds gives the objects in play that each character has and floor and wall have not.
	// A character with some is a thing, and any other is decoration.
	kinds map[rune][]world.Object
	// glyphs are all that the author's levels use, and isPlayer has those that hold the player.
	glyphs   []rune
	isPlayer map[rune]bool
}

func (l *level) redrawer() redrawer {
	glyphs, ranks := l.glyphsInUse(), editRanks(l.program.Game)
	objectsOf := func(glyph rune) world.Grid {
		return slices.DeleteFunc(l.objectsOf(glyph), func(object world.Object) bool { return object == world.None })
	}
	floor := slices.MinFunc(glyphs, func(a, b rune) int { return len(objectsOf(a)) - len(objectsOf(b)) })
	wall := floor
	for _, glyph := range slices.Backward(glyphs[:min(len(glyphs), 3)]) {
		if glyph != floor && !slices.ContainsFunc(objectsOf(glyph), func(object world.Object) bool { return ranks[object] > 0 }) {
			wall = glyph
		}
	}
	kinds, plain := map[rune][]world.Object{}, slices.Concat(objectsOf(floor), objectsOf(wall))
	isPlayer := map[rune]bool{}
	for _, glyph := range glyphs {
		isPlayer[l.program.Fold(glyph)] = slices.ContainsFunc(objectsOf(glyph), l.program.Game.Player.Objects.Has)
		kinds[l.program.Fold(glyph)] = slices.DeleteFunc(objectsOf(glyph), func(object world.Object) bool {
			return slices.Contains(plain, object) || ranks[object] == 0 && !isMatched(l.program.Game, object)
		})
	}
	return redrawer{l.style(), l.program.Fold(floor), l.program.Fold(wall), kinds, glyphs, isPlayer}
}

// isMatched reports whether some rule looks for an object.
func isMatched(g *world.Game, object world.Object) bool {
	for cell := range ruleCells(g) {
		if slices.ContainsFunc(cell.Needs, func(need world.Need) bool { return need.Objects.Has(object) }) {
			return true
		}
	}
	return false
}

func (m redrawer) isThing(glyph rune) bool { return len(m.kinds[m.fold(glyph)]) > 0 }

func (m redrawer) isPlain(glyph rune) bool {
	return m.fold(glyph) == m.floor || m.fold(glyph) == m.wall
}

// mutate moves a thing or a piece, or exchanges wall and floor in one cell. The less that the result
// is like the author's levels, the less often it is fit (Metropolis's rule), and never if it
// seals some floor off or opens the outer wall.
func (m redrawer) mutate(r redrawn, random *rand.Rand) (redrawn, bool) {
	pick := func() (x, y int) { return random.IntN(len(r.rows[0])), random.IntN(len(r.rows)) }
	edited, odds := r, 1.0
	paint := func(x, y int, glyph rune) {
		odds *= m.likelihood(glyph, edited.rows, x, y) / m.likelihood(edited.rows[y][x], edited.rows, x, y)
		edited = edited.painted(x, y, glyph)
	}
	x, y := pick()
	// In a roomy level, a cell picked at random would seldom hold a thing.
	if random.IntN(3) == 0 {
		if things := m.things(r); len(things) > 0 {
			at := things[random.IntN(len(things))]
			if x, y = at.X, at.Y; random.IntN(5) == 0 {
				return m.shifted(r, at, random)
			}
		}
	}
	otherX, otherY := pick()
	// A short move more often leaves the level winnable.
	if random.IntN(2) == 0 {
		otherX, otherY = min(max(x+random.IntN(3)-1, 0), len(r.rows[0])-1), min(max(y+random.IntN(3)-1, 0), len(r.rows)-1)
	}
	here, there := r.rows[y][x], r.rows[otherY][otherX]
	switch {
	case m.isThing(here) && here != there:
		paint(x, y, there)
		paint(otherX, otherY, here)
	case !m.isPlain(here) || m.wall == m.floor || random.IntN(4) > 0:
		return r, false
	default:
		paint(x, y, m.wall+m.floor-m.fold(here))
	}
	return edited, random.Float64() < odds && m.outlineOf(edited.rows) == m.outlineOf(r.rows)
}

// outline is what must stay of a level's shape.
type outline struct {
	// outside counts the floor that walls part from every thing, and rooms the regions that hold things.
	outside, rooms int
	// isOpen says that one of those reaches the edge.
	isOpen bool
}

func (m redrawer) outlineOf(rows [][]rune) (found outline) {
	width, height := len(rows[0]), len(rows)
	seen := make([]bool, width*height)
	var cells int
	var hasThing, atEdge bool
	var spread func(x, y int)
	spread = func(x, y int) {
		if x < 0 || y < 0 || x == width || y == height {
			atEdge = true
		} else if !seen[y*width+x] && (m.wall == m.floor || m.fold(rows[y][x]) != m.wall) {
			seen[y*width+x], cells, hasThing = true, cells+1, hasThing || m.isThing(rows[y][x])
			spread(x-1, y)
			spread(x+1, y)
			spread(x, y-1)
			spread(x, y+1)
		}
	}
	for cell := range seen {
		cells, hasThing, atEdge = 0, false, false
		spread(cell%width, cell/width)
		if hasThing {
			found.rooms, found.isOpen = found.rooms+1, found.isOpen || atEdge
		} else {
			found.outside += cells
		}
	}
	return found
}

// isRearranged reports whether half of the things, or enough of very many, are no longer
// where the author put them. Late in a climb a quarter will do, and walls count too.
func (m redrawer) isRearranged(original, rows [][]rune, late bool) bool {
	const enough = 8
	things, moved, changed := 0, 0, 0
	for y, row := range original {
		for x, glyph := range row {
			if m.isThing(glyph) {
				things++
			}
			if glyph != rows[y][x] && m.isThing(glyph) {
				moved++
			} else if glyph != rows[y][x] {
				changed++
			}
		}
	}
	if late {
		return moved >= min((things+3)/4, enough/2) && moved+changed >= enough/2
	}
	return moved >= min((things+1)/2, enough)
}

// things finds them all. One that is still where the author put it is listed twice.
func (m redrawer) things(r redrawn) (cells []image.Point) {
	written := r.program.File.Levels[r.index].Rows
	for y, row := range r.rows {
		var original []rune
		if len(written) == len(r.rows) {
			original = []rune(written[y].Text)
		}
		for x, glyph := range row {
			if m.isThing(glyph) {
				cells = append(cells, image.Pt(x, y))
			}
			if m.isThing(glyph) && x < len(original) && original[x] == glyph {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

func (m redrawer) kindsOf(r redrawn) int {
	kinds := map[world.Object]bool{}
	for _, glyph := range slices.Concat(r.rows...) {
		for _, object := range m.kinds[m.fold(glyph)] {
			kinds[object] = true
		}
	}
	return len(kinds)
}
