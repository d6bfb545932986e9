package puzzlescript

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"sync"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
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
	return redrawn{r.withGrid(func() (*world.Level, string) { return r.program.LevelAt(r.index, rows) }), rows}
}

// Parts implements game.Divisible: each rule, and each object that can move or change.
func (l *level) Parts() []game.Part {
	if l.collection != nil {
		return nil // Sokoban's rules are not the author's, and a box cannot be left out without a goal.
	}
	var parts []game.Part
	for i, rule := range l.program.File.Rules {
		text := strings.TrimSpace(l.source.Lines[rule.Line-1])
		without := func() game.Provable { return l.withoutRule(i) }
		parts = append(parts, game.Part{Name: fmt.Sprintf("the rule %.80q", text), Kind: l.claims.MechanicAt(rule.Line), Line: rule.Line, IsRule: true, Without: without})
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
		parts = append(parts, game.Part{Name: fmt.Sprintf("the %s at %d,%d", whole.Objects[object].Name, x, y), Kind: whole.Objects[object].Name, Cell: &[2]int{x, y}, Without: without})
	}
	return parts
}

// changeableObjects marks those that some rule matches and then moves, removes or replaces.
func changeableObjects(g *world.Game) []bool {
	changeable := make([]bool, len(g.Objects))
	for cell := range ruleCells(g) {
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
	return changeable
}

// ruleCells yields every cell of every rule.
func ruleCells(g *world.Game) iter.Seq[world.Cell] {
	return func(yield func(world.Cell) bool) {
		for _, group := range slices.Concat(g.Early, g.Late) {
			for _, rule := range group.Rules {
				for _, cell := range slices.Concat(rule.Brackets...) {
					if !yield(cell) {
						return
					}
				}
			}
		}
	}
}

func (l *level) withoutRule(index int) *level {
	file := *l.program.File
	file.Rules = slices.Delete(slices.Clone(file.Rules), index, index+1)
	// Every rule compiles by itself, so the rest still do.
	fewer := &compiled{document: l.document, claims: l.claims, program: compile.File(&file, diag.NewLog(l.source))}
	whole, hash := l.built()
	same := *whole
	same.Game = fewer.program.Game
	return newLevel(fewer, l.index, l.fileName).withGrid(func() (*world.Level, string) { return &same, hash })
}
