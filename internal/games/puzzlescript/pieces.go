package puzzlescript

import (
	"image"
	"math/rand/v2"
	"slices"

	"playproof/internal/games/puzzlescript/world"
)

// Edits of more than a cell, for levels that are built of pieces, or are too large.

var steps = []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}

// withRows is the level with another grid, of any size.
func (r redrawn) withRows(rows [][]rune) redrawn {
	return redrawn{r.withGrid(func() (*world.Level, string) { return r.program.LevelAt(r.index, rows) }), rows}
}

func cloneRows(rows [][]rune) [][]rune {
	rows = slices.Clone(rows)
	for y := range rows {
		rows[y] = slices.Clone(rows[y])
	}
	return rows
}

// shifted moves a piece by one cell: a thing with all that are joined to it, such as a snake or a tower.
// Half the time only those of its own character count as joined. What was in the way fills the gap.
func (m redrawer) shifted(r redrawn, from image.Point, random *rand.Rand) (redrawn, bool) {
	const largestPiece = 12
	bounds, alike := image.Rect(0, 0, len(r.rows[0]), len(r.rows)), random.IntN(2) == 0
	at := func(cell image.Point) rune { return r.rows[cell.Y][cell.X] }
	piece := []image.Point{from}
	for i := 0; i < len(piece) && len(piece) <= largestPiece; i++ {
		for _, step := range steps {
			if next := piece[i].Add(step); next.In(bounds) && m.isThing(at(next)) && (!alike || at(next) == at(from)) && !slices.Contains(piece, next) {
				piece = append(piece, next)
			}
		}
	}
	if len(piece) < 2 || len(piece) > largestPiece {
		return r, false
	}
	step, rows := steps[random.IntN(len(steps))], cloneRows(r.rows)
	for _, cell := range piece {
		to := cell.Add(step)
		if !to.In(bounds) {
			return r, false
		}
		if rows[to.Y][to.X] = at(cell); slices.Contains(piece, to) {
			continue
		} else if m.isThing(at(to)) || m.fold(at(to)) == m.wall && m.wall != m.floor {
			return r, false
		}
		for slices.Contains(piece, cell.Sub(step)) {
			cell = cell.Sub(step)
		}
		rows[cell.Y][cell.X] = at(to)
	}
	return r.withRows(rows), m.outlineOf(rows) == m.outlineOf(r.rows)
}

// cutDown takes inner rows and columns out of a level at random, until it is small. It never
// takes the last of a character.
func (m redrawer) cutDown(r redrawn, random *rand.Rand) redrawn {
	side, rows := 6+random.IntN(3), r.rows
	kinds := func(rows [][]rune) int {
		glyphs := slices.DeleteFunc(slices.Concat(rows...), func(glyph rune) bool { return !m.isThing(glyph) })
		slices.Sort(glyphs)
		return len(slices.Compact(glyphs))
	}
	for range 10 * (len(rows) + len(rows[0])) {
		less := cloneRows(rows)
		if across := random.IntN(2) == 0; across && len(rows) > side {
			y := 1 + random.IntN(len(rows)-2)
			less = slices.Delete(less, y, y+1)
		} else if !across && len(rows[0]) > side {
			x := 1 + random.IntN(len(rows[0])-2)
			for y := range less {
				less[y] = slices.Delete(less[y], x, x+1)
			}
		}
		if kinds(less) == kinds(rows) {
			rows = less
		}
	}
	return r.withRows(rows)
}

// mutateOrAdd sometimes puts a thing from any of the author's levels on the floor, since a mechanic may need one that the level lacks.
func (m redrawer) mutateOrAdd(r redrawn, random *rand.Rand) (redrawn, bool) {
	if random.IntN(40) > 0 {
		return m.mutate(r, random)
	}
	x, y, glyph := random.IntN(len(r.rows[0])), random.IntN(len(r.rows)), m.glyphs[random.IntN(len(m.glyphs))]
	added := r.painted(x, y, glyph)
	return added, m.fold(r.rows[y][x]) == m.floor && m.isThing(glyph) && !m.isPlayer[m.fold(glyph)] && m.outlineOf(added.rows) == m.outlineOf(r.rows)
}
