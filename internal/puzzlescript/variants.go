package puzzlescript

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/puzzlescript/compile"
	"playproof/internal/puzzlescript/world"
)

// redrawn is a level with other rows than its file has.
type redrawn struct {
	*level
	rows [][]rune
}

func (l *level) asDrawn() redrawn { return redrawn{l, l.program.Rows(l.index)} }

// withGrid is the level in the same game with another grid.
func (l *level) withGrid(build func() (*world.Level, string)) *level {
	other := newLevel(l.compiled, l.index, l.fileName)
	other.built = sync.OnceValues(build)
	return other
}

// painted is the level with one cell changed.
func (r redrawn) painted(x, y int, glyph rune) redrawn {
	rows := slices.Clone(r.rows)
	rows[y] = slices.Clone(rows[y])
	rows[y][x] = glyph
	return redrawn{r.withGrid(func() (*world.Level, string) { return r.program.Level(rows) }), rows}
}

// Parts implements game.Divisible: each rule, and each object that can move or change.
func (l *level) Parts() []game.Part {
	var parts []game.Part
	for i, rule := range l.program.File.Rules {
		text := strings.TrimSpace(l.source.Lines[rule.Line-1])
		without := func() game.Provable { return l.withoutRule(i) }
		parts = append(parts, game.Part{Name: fmt.Sprintf("the rule %.80q", text), Line: rule.Line, IsRule: true, Without: without})
	}
	whole, hash := l.built()
	changeable := changeableObjects(whole.Game)
	for place, object := range whole.Grid {
		// The first layer is the floor, which a cell cannot be without.
		if !changeable[object] || place%whole.Layers == 0 || whole.Player.Objects.Has(object) {
			continue
		}
		without := func() game.Provable {
			emptier := *whole
			emptier.Grid = slices.Clone(whole.Grid)
			emptier.Grid[place] = world.None
			return l.withGrid(func() (*world.Level, string) { return &emptier, hash })
		}
		x, y := place/whole.Layers%whole.Width, place/whole.Layers/whole.Width
		parts = append(parts, game.Part{Name: fmt.Sprintf("the %s at %d,%d", whole.Objects[object].Name, x, y), Cell: &[2]int{x, y}, Without: without})
	}
	return parts
}

// changeableObjects marks those that some rule matches and then moves, removes or replaces.
func changeableObjects(g *world.Game) []bool {
	changeable := make([]bool, len(g.Objects))
	for _, group := range slices.Concat(g.Early, g.Late) {
		for _, rule := range group.Rules {
			for _, cell := range slices.Concat(rule.Brackets...) {
				for _, need := range cell.Needs {
					for object := range need.Objects.All() {
						changeable[object] = changeable[object] || slices.ContainsFunc(cell.Effects, func(effect world.Effect) bool {
							moves := effect.Move != world.Still || effect.RandomMove
							replaces := effect.Put != object && (effect.Put != world.None || effect.Remove.Has(object))
							return effect.Layer == need.Layer && (moves || replaces)
						})
					}
				}
			}
		}
	}
	return changeable
}

func (l *level) withoutRule(index int) *level {
	file := *l.program.File
	file.Rules = slices.Delete(slices.Clone(file.Rules), index, index+1)
	// Every rule compiles by itself, so the rest still do.
	fewer := &compiled{source: l.source, program: compile.File(&file, diag.NewLog(l.source))}
	whole, hash := l.built()
	same := *whole
	same.Game = fewer.program.Game
	return newLevel(fewer, l.index, l.fileName).withGrid(func() (*world.Level, string) { return &same, hash })
}

// Edits implements game.Mendable.
func (l *level) Edits(report game.Report) iter.Seq[game.Edit] { return l.asDrawn().Edits(report) }

// Edits implements game.Mendable: changing any cell to a character that the game's levels use.
func (r redrawn) Edits(game.Report) iter.Seq[game.Edit] {
	return func(yield func(game.Edit) bool) {
		glyphs := r.glyphsInUse()
		ranks := r.editRanks(glyphs)
		for _, glyph := range glyphs {
			for y, row := range r.rows {
				for x, old := range row {
					from, to := unicode.ToLower(old), unicode.ToLower(glyph)
					if from != to && !yield(r.paint(x, y, glyph, max(ranks[from], ranks[to]))) {
						return
					}
				}
			}
		}
	}
}

// editRanks gives the game.Edit.Rank of painting each character in or out: lowest for
// scenery, higher for what the rules change or a win needs, and highest for a player.
func (l *level) editRanks(glyphs []rune) map[rune]int {
	inPlay := changeableObjects(l.program.Game)
	for _, condition := range l.program.Game.Conditions {
		for object := range inPlay {
			inPlay[object] = inPlay[object] || condition.Subject.Objects.Has(world.Object(object)) || condition.On.Objects.Has(world.Object(object))
		}
	}
	ranks := map[rune]int{}
	for _, glyph := range glyphs {
		cell, _ := l.program.Level([][]rune{{glyph}})
		rank := 0
		for _, object := range cell.Grid {
			if cell.Player.Objects.Has(object) {
				rank = 2
			} else if inPlay[object] {
				rank = max(rank, 1)
			}
		}
		ranks[unicode.ToLower(glyph)] = rank
	}
	return ranks
}

func (r redrawn) paint(x, y int, glyph rune, rank int) game.Edit {
	return game.Edit{
		Text:   fmt.Sprintf("change the %q at %d,%d to %q", string(r.rows[y][x]), x, y, string(glyph)),
		Change: fmt.Sprintf("paint %d %c %d,%d", r.index+1, glyph, x, y),
		Cell:   &[2]int{x, y}, Rank: rank, Apply: func() game.Mendable { return r.painted(x, y, glyph) },
	}
}

// glyphsInUse lists the characters of all the file's levels, the commonest first.
func (l *level) glyphsInUse() []rune {
	var glyphs []rune
	uses := map[rune]int{}
	for index := range l.program.File.Levels {
		for _, glyph := range slices.Concat(l.program.Rows(index)...) {
			if uses[unicode.ToLower(glyph)] == 0 {
				glyphs = append(glyphs, glyph)
			}
			uses[unicode.ToLower(glyph)]++
		}
	}
	slices.SortStableFunc(glyphs, func(a, b rune) int { return uses[unicode.ToLower(b)] - uses[unicode.ToLower(a)] })
	return glyphs
}
