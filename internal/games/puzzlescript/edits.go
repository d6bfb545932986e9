package puzzlescript

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/sokoban"
	"playproof/internal/games/puzzlescript/world"
)

// Edits implements game.Mendable.
func (l *level) Edits(report game.Report) iter.Seq[game.Edit] { return l.asDrawn().Edits(report) }

// stroke is a change of one cell to a character.
type stroke struct {
	x, y  int
	glyph rune
	rank  int
	// gain is how many times likelier the author is to draw the cell so than as it is.
	gain float64
}

// Edits implements game.Mendable: changing any cell to a character that the game's levels
// use. A mistake tends to look out of place, so those come first that best restore the author's style.
func (r redrawn) Edits(game.Report) iter.Seq[game.Edit] {
	return func(yield func(game.Edit) bool) {
		strokes := r.strokes()
		slices.SortStableFunc(strokes, func(a, b stroke) int { return cmp.Compare(b.gain, a.gain) })
		for _, each := range strokes {
			if !yield(r.paint(each)) {
				return
			}
		}
	}
}

func (r redrawn) strokes() (strokes []stroke) {
	glyphs, style := r.glyphsInUse(), r.style()
	keepsCounts := func(_, _ rune) bool { return true }
	if r.collection != nil {
		keepsCounts = sokoban.KeepsCounts(r.rows)
	}
	objects, ranks := map[rune]world.Grid{}, map[rune]int{}
	objectRanks, lastGoals := editRanks(r.program.Game), r.lastGoals()
	for _, glyph := range glyphs {
		key := style.fold(glyph)
		objects[key] = r.objectsOf(glyph)
		for _, object := range objects[key] {
			ranks[key] = max(ranks[key], objectRanks[object])
		}
	}
	for y, row := range r.rows {
		for x, old := range row {
			from, asItIs := style.fold(old), style.likelihood(old, r.rows, x, y)
			for _, glyph := range glyphs {
				to := style.fold(glyph)
				isErased := func(goal world.Object) bool {
					return slices.Contains(objects[from], goal) && !slices.Contains(objects[to], goal)
				}
				if from != to && !slices.ContainsFunc(lastGoals, isErased) && keepsCounts(old, glyph) {
					strokes = append(strokes, stroke{x, y, glyph, max(ranks[from], ranks[to]), style.likelihood(glyph, r.rows, x, y) / asItIs})
				}
			}
		}
	}
	return strokes
}

// objectsOf gives what a character puts on each layer.
func (l *level) objectsOf(glyph rune) world.Grid {
	cell, _ := l.program.Level([][]rune{{glyph}})
	return cell.Grid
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

func (r redrawn) paint(s stroke) game.Edit {
	return game.Edit{
		Text:   fmt.Sprintf("change the %q at %d,%d to %q", string(r.rows[s.y][s.x]), s.x, s.y, string(s.glyph)),
		Change: fmt.Sprintf("paint %d %c %d,%d", r.index+1, s.glyph, s.x, s.y),
		Cell:   &[2]int{s.x, s.y}, Rank: s.rank, Apply: func() game.Mendable { return r.painted(s.x, s.y, s.glyph) },
	}
}

// glyphsInUse lists the characters of all the file's levels, the commonest first.
func (l *level) glyphsInUse() []rune {
	var glyphs []rune
	uses := map[rune]int{}
	for index := range l.program.File.Levels {
		for _, glyph := range slices.Concat(l.program.Rows(index)...) {
			if uses[l.program.Fold(glyph)] == 0 {
				glyphs = append(glyphs, glyph)
			}
			uses[l.program.Fold(glyph)]++
		}
	}
	slices.SortStableFunc(glyphs, func(a, b rune) int { return uses[l.program.Fold(b)] - uses[l.program.Fold(a)] })
	return glyphs
}
