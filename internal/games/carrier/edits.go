package carrier

import (
	"fmt"
	"iter"
	"slices"

	"playproof/internal/games/carrier/world"
	"playproof/internal/games/game"
)

// The ranks of edits. A fixed symbol gives part of the answer away, and the limit
// is the author's own idea of how hard the level is.
const (
	wallRank = iota
	symbolRank
	limitRank
)

// changed is a copy of the level with a change made to it.
func (l Level) changed(change func(*world.Level)) Level {
	level := *l.Level
	level.Cells = slices.Clone(level.Cells)
	change(&level)
	return levelOf(&level)
}

func (l Level) with(at world.Point, cell world.Cell) Level {
	return l.changed(func(level *world.Level) { level.Cells[level.Index(at)] = cell })
}

// Parts implements game.Divisible: each fixed symbol, and each kind in "allow".
func (l Level) Parts() []game.Part {
	var parts []game.Part
	for i, cell := range l.Cells {
		if at := l.Point(i); slices.Contains(world.Placeable, cell.Kind) {
			without := func() game.Provable { return l.with(at, world.Cell{}) }
			parts = append(parts, game.Part{Name: fmt.Sprintf("the fixed %v at %v", cell, at), Cell: &[2]int{at.X, at.Y}, Without: without})
		}
	}
	for i, kind := range l.Allow {
		without := func() game.Provable {
			return l.changed(func(level *world.Level) { level.Allow = slices.Delete(slices.Clone(l.Allow), i, i+1) })
		}
		parts = append(parts, game.Part{Name: fmt.Sprintf("the %v in \"allow\"", kind), Line: l.AllowSpan.Line, Without: without})
	}
	return parts
}

// Edits implements game.Mendable: walls, then fixed symbols, then the limit.
func (l Level) Edits(game.Report) iter.Seq[game.Edit] {
	return func(yield func(game.Edit) bool) {
		for i, cell := range l.Cells {
			removable := cell.Kind == world.Wall || slices.Contains(world.Placeable, cell.Kind)
			if removable && !yield(l.put(l.Point(i), world.Cell{})) {
				return
			}
		}
		for _, cell := range l.fixable() {
			for i, old := range l.Cells {
				_, started := l.Start[l.Point(i)]
				if old.Kind == world.Empty && !started && !yield(l.put(l.Point(i), cell)) {
					return
				}
			}
		}
		for _, limit := range l.otherLimits() {
			if !yield(l.setLimit(limit)) {
				return
			}
		}
	}
}

// fixable lists what may be put on an empty cell. A split is only for a colour that
// some gem could have.
func (l Level) fixable() []world.Cell {
	colours := map[int]bool{}
	for _, cell := range l.Cells {
		for _, gem := range cell.Gems {
			colours[gem.Colour()] = true
		}
		colours[cell.To] = colours[cell.To] || cell.Kind == world.Recolour
	}
	symbols := (&world.Level{Allow: world.Placeable}).Symbols()
	return append([]world.Cell{{Kind: world.Wall}}, slices.DeleteFunc(symbols, func(symbol world.Cell) bool {
		return symbol.Kind == world.Split && !colours[symbol.Gems[0].Colour()]
	})...)
}

func (l Level) put(at world.Point, cell world.Cell) game.Edit {
	verb, subject := "add a", cell
	if cell.Kind == world.Empty {
		verb, subject = "remove the", l.CellAt(at)
	}
	edit := game.Edit{
		Text: fmt.Sprintf("%s fixed %v at %v", verb, subject, at), Change: fmt.Sprintf("put %v %v", at, cell),
		Cell: &[2]int{at.X, at.Y}, Rank: symbolRank, Apply: func() game.Mendable { return l.with(at, cell) },
	}
	if subject.Kind == world.Wall {
		edit.Text, edit.Rank = fmt.Sprintf("%s wall at %v", verb, at), wallRank
	}
	return edit
}

// otherLimits lists the nearest first.
func (l Level) otherLimits() []int {
	const furthest = 12
	from := l.Limit
	if from == world.NoLimit {
		from = 2*furthest + 1
	}
	var limits []int
	for by := 1; by <= 2*furthest; by++ {
		if from-by >= len(l.Start) {
			limits = append(limits, from-by)
		}
		if l.Limit != world.NoLimit && by <= furthest {
			limits = append(limits, from+by)
		}
	}
	return limits
}

func (l Level) setLimit(limit int) game.Edit {
	apply := func() game.Mendable { return l.changed(func(level *world.Level) { level.Limit = limit }) }
	return game.Edit{Text: fmt.Sprintf("set the limit to %d", limit), Change: fmt.Sprintf("set limit %d", limit), Rank: limitRank, Apply: apply}
}
