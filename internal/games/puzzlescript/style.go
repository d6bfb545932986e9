package puzzlescript

import (
	"iter"
)

// offGrid stands for the neighbour of a cell at the edge.
const offGrid = 0

// style is how an author draws: how often each character is used in a file's levels,
// and how often beside each other. Its keys are folded.
type style struct {
	uses   map[rune]int
	beside map[[2]rune]int
	// fold gives a character as the game compares it.
	fold func(rune) rune
}

func (l *level) style() style {
	s := style{map[rune]int{}, map[[2]rune]int{}, l.program.Fold}
	for index := range l.program.File.Levels {
		rows := l.program.Rows(index)
		for y, row := range rows {
			for x, glyph := range row {
				s.uses[s.fold(glyph)]++
				for neighbour := range s.neighbours(rows, x, y) {
					s.beside[[2]rune{s.fold(glyph), neighbour}]++
				}
			}
		}
	}
	return s
}

// likelihood is greater, the likelier the author is to draw a character in a cell with
// those neighbours, by naive Bayes. It only multiplies and divides, which every platform does alike.
func (s style) likelihood(glyph rune, rows [][]rune, x, y int) float64 {
	glyph = s.fold(glyph)
	likelihood := float64(s.uses[glyph] + 1)
	for neighbour := range s.neighbours(rows, x, y) {
		likelihood *= float64(s.beside[[2]rune{glyph, neighbour}]+1) / float64(4*s.uses[glyph]+len(s.uses))
	}
	return likelihood
}

// neighbours yields the four characters around a cell, folded.
func (s style) neighbours(rows [][]rune, x, y int) iter.Seq[rune] {
	return func(yield func(rune) bool) {
		for _, at := range [][2]int{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
			glyph := rune(offGrid)
			if at[1] >= 0 && at[1] < len(rows) && at[0] >= 0 && at[0] < len(rows[0]) {
				glyph = s.fold(rows[at[1]][at[0]])
			}
			if !yield(glyph) {
				return
			}
		}
	}
}
