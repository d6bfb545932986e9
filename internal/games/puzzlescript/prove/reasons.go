package prove

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// reasons words why a level has no win, and gathers the cells that it blames.
type reasons struct {
	*analysis.Reach
	texts []string
	cells [][2]int
}

// addPlain says why a condition can never hold, if that is plain without a search.
func (r *reasons) addPlain(condition world.Condition) {
	var causes []string
	for _, blame := range r.Blame(condition) {
		causes = append(causes, r.wordBlame(blame))
	}
	text := fmt.Sprintf("the win condition on line %d can never hold", condition.Line)
	if causes != nil {
		r.texts = append(r.texts, text+": "+diag.List(causes, "and"))
	} else if r.NeverHolds(condition) {
		r.texts = append(r.texts, text)
	}
}

func (r *reasons) wordBlame(blame analysis.Blame) string {
	name, others := r.nameOf(blame.Objects), r.nameOf(blame.Others)
	at := r.wordCells(slices.Collect(blame.Cells.All()), blame.Objects)
	switch blame.Fault {
	case analysis.Absent:
		return fmt.Sprintf("there is no %s, and no rule makes one", name)
	case analysis.TooFew:
		return fmt.Sprintf("each %s needs its own %s, and the level has only %d for %d", others, name, r.KindOf(blame.Objects).Count, r.KindOf(blame.Others).Count)
	case analysis.Permanent:
		return fmt.Sprintf("nothing can take away the %s at %s", name, at)
	case analysis.Immovable:
		return fmt.Sprintf("the %s at %s can never be moved", name, at)
	case analysis.OutOfReach:
		return fmt.Sprintf("no %s can ever reach the %s at %s", others, name, at)
	}
	return fmt.Sprintf("the %s at %s can never reach any %s", name, at, others)
}

// wordMiss says how a position fails a condition in some cells.
func (r *reasons) wordMiss(condition world.Condition, cells []int) string {
	subject, on := r.nameOf(condition.Subject.Objects), r.nameOf(condition.On.Objects)
	at := r.wordCells(cells, condition.Subject.Objects)
	var how string
	switch anywhere := analysis.OnAnything(condition); {
	case condition.Quantifier == world.All:
		how = fmt.Sprintf("the %s at %s is on no %s", subject, at, on)
	case condition.Quantifier == world.No && anywhere:
		how = fmt.Sprintf("the %s at %s is left", subject, at)
	case condition.Quantifier == world.No:
		how = fmt.Sprintf("the %s at %s is on the %s", subject, at, on)
	case anywhere:
		how = "there is no " + subject
	default:
		how = fmt.Sprintf("no %s is on any %s", subject, on)
	}
	return fmt.Sprintf("the nearest position found still fails the win condition on line %d: %s", condition.Line, how)
}

// nameOf names those of some objects that the level can have, or all of them if it can have none.
func (r *reasons) nameOf(objects world.Set) string {
	const mostNamed = 3
	var possible, all []string
	for object := range objects.All() {
		all = append(all, r.Game.Objects[object].Name)
		if r.Exists(analysis.Content(object)) {
			possible = append(possible, r.Game.Objects[object].Name)
		}
	}
	if possible == nil {
		possible = all
	}
	if len(possible) > mostNamed {
		possible = append(possible[:mostNamed], "the like")
	}
	return diag.List(possible, "or")
}

// wordCells lists some cells. It marks those in which the level shows one of the objects, as it does not one that has been moved there.
func (r *reasons) wordCells(cells []int, objects world.Set) string {
	const mostNamed, mostMarked = 3, 50
	var names []string
	shown := r.KindOf(objects).Start
	for _, cell := range cells[:min(len(cells), mostMarked)] {
		at := [2]int{cell / r.Height, cell % r.Height}
		names = append(names, fmt.Sprintf("%d,%d", at[0], at[1]))
		if shown.Has(cell) && !slices.Contains(r.cells, at) {
			r.cells = append(r.cells, at)
		}
	}
	if len(cells) > mostNamed {
		names = append(names[:mostNamed], diag.Count(len(cells)-mostNamed, "more cell"))
	}
	return diag.List(names, "and")
}
