package puzzlescript

import (
	"fmt"
	"iter"
	"slices"
	"unicode"

	"playproof/internal/game"
	"playproof/internal/puzzlescript/world"
)

// Edits implements game.Mendable.
func (l *level) Edits(report game.Report) iter.Seq[game.Edit] { return l.asDrawn().Edits(report) }

// Edits implements game.Mendable: changing any cell to a character that the game's levels use.
func (r redrawn) Edits(game.Report) iter.Seq[game.Edit] {
	return func(yield func(game.Edit) bool) {
		glyphs := r.glyphsInUse()
		objects, ranks := map[rune]world.Grid{}, map[rune]int{}
		objectRanks, lastGoals := editRanks(r.program.Game), r.lastGoals()
		for _, glyph := range glyphs {
			cell, _ := r.program.Level([][]rune{{glyph}})
			key := unicode.ToLower(glyph)
			objects[key] = cell.Grid
			for _, object := range cell.Grid {
				ranks[key] = max(ranks[key], objectRanks[object])
			}
		}
		for _, glyph := range glyphs {
			for y, row := range r.rows {
				for x, old := range row {
					from, to := unicode.ToLower(old), unicode.ToLower(glyph)
					before, after := objects[from], objects[to]
					isErased := func(goal world.Object) bool { return slices.Contains(before, goal) && !slices.Contains(after, goal) }
					if from == to || slices.ContainsFunc(lastGoals, isErased) {
						continue
					}
					if !yield(r.paint(x, y, glyph, max(ranks[from], ranks[to]))) {
						return
					}
				}
			}
		}
	}
}

// editRanks gives the game.Edit.Rank of painting each object in or out: lowest for
// scenery, higher for what the rules change or a win needs, and highest for a player.
func editRanks(g *world.Game) []int {
	ranks := make([]int, len(g.Objects))
	for i, changeable := range changeableObjects(g) {
		if object := world.Object(i); g.Player.Objects.Has(object) {
			ranks[object] = 2
		} else if changeable || isGoal(g, object) {
			ranks[object] = 1
		}
	}
	return ranks
}

// isGoal reports whether a win condition names an object.
func isGoal(g *world.Game, object world.Object) bool {
	return slices.ContainsFunc(g.Conditions, func(condition world.Condition) bool {
		isOnAnything := len(slices.Collect(condition.On.Objects.All())) == len(g.Objects)-1
		return condition.Subject.Objects.Has(object) || condition.On.Objects.Has(object) && !isOnAnything
	})
}

// lastGoals lists the goals that the level has only one of. Without that one, a
// condition such as "all Target on Crate" would hold with nothing to do.
func (r redrawn) lastGoals() []world.Object {
	whole, _ := r.built()
	counts := map[world.Object]int{}
	for _, object := range whole.Grid {
		counts[object]++
	}
	var goals []world.Object
	for object, count := range counts {
		if count == 1 && isGoal(whole.Game, object) {
			goals = append(goals, object)
		}
	}
	return goals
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
