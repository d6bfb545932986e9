package runner

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
)

// mostSteps is the furthest that one edit changes a measure, in ticks of travel.
const mostSteps = 40

func (c Level) withObstacles(obstacles []world.Obstacle) Level {
	course := *c.Course
	course.Obstacles = obstacles
	return Level{course.Index()}
}

// Parts implements game.Divisible: each obstacle.
func (c Level) Parts() []game.Part {
	parts := make([]game.Part, len(c.Obstacles))
	for i, o := range c.Obstacles {
		without := func() game.Provable { return c.withObstacles(slices.Delete(slices.Clone(c.Obstacles), i, i+1)) }
		parts[i] = game.Part{Name: o.Name(), Line: o.Place.Line, Without: without}
	}
	return parts
}

// Edits implements game.Mendable: moving or resizing each obstacle, by the smallest
// amounts first.
func (c Level) Edits(report game.Report) iter.Seq[game.Edit] {
	return func(yield func(game.Edit) bool) {
		for _, number := range c.nearestFirst(report) {
			for steps := 1; steps <= mostSteps; steps++ {
				for measure := range c.Obstacles[number].Settings() {
					if by := c.Travel(1) * world.Decimal(steps); !yield(c.shift(number, measure, -by)) || !yield(c.shift(number, measure, by)) {
						return
					}
				}
			}
		}
	}
}

// nearestFirst orders the obstacles by their distance from the one that nothing gets
// past, or else from the one with the tightest window.
func (c Level) nearestFirst(report game.Report) []int {
	var trouble world.Decimal
	if details, _ := report.Details.(Details); details.Barrier != nil {
		trouble = c.Obstacles[details.Barrier.Index].At
	} else if len(details.Windows) > 0 {
		trouble = c.Obstacles[slices.Index(details.Windows, slices.Min(details.Windows))].At
	}
	distance := func(number int) world.Decimal {
		return max(c.Obstacles[number].At-trouble, trouble-c.Obstacles[number].At)
	}
	return slices.SortedStableFunc(slices.Values(c.Order), func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
}

// shift changes one of an obstacle's settings, by its index.
func (c Level) shift(number, measure int, by world.Decimal) game.Edit {
	o := c.Obstacles[number]
	name, setting := o.Name(), o.Settings()[measure]
	*setting.Value += by
	edit := game.Edit{Text: fmt.Sprintf("set the %s of %s to %v", setting.Key, name, *setting.Value), Change: fmt.Sprintf("change %d %s %v", number, setting.Key, *setting.Value)}
	if setting.Value == &o.At {
		edit.Text = fmt.Sprintf("move %s to %v", name, o.At)
	}
	edit.Apply = func() game.Mendable {
		if !setting.InRange() || o.Left() < c.BodyWidth || o.Right() > c.Length {
			return nil
		}
		obstacles := slices.Clone(c.Obstacles)
		obstacles[number] = o
		return c.withObstacles(obstacles)
	}
	return edit
}
