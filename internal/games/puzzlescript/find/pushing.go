package find

import (
	"context"
	"maps"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/find/push"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

// pushing is a guess at how a level plays: the player walks about a floor, and pushes
// what the win conditions want moved. It is tried before it is used.
type pushing struct {
	*Rater
	puzzle push.Puzzle
	boxes  *tracked
	// placeOf has the puzzle's place for each cell.
	placeOf []uint16
}

// mostPairsOfBoxAndPlace keeps the solver's longest step to a fraction of a second.
const mostPairsOfBoxAndPlace = 1 << 19

// learnPushing gives the model, if the level has the parts for it and plays as it says.
func learnPushing(program *sliced.Program) *pushing {
	r := New(program)
	r.prepare()
	if r.player.kind.Count != 1 || r.player.kind.Where.Count() >= push.MostPlaces {
		return nil
	}
	var moved world.Set
	goals := r.NewCells()
	for _, g := range r.goals {
		if g.quantifier != world.All || g.on == nil {
			continue
		}
		if g.subject.kind.Fixed() {
			g.subject, g.on = g.on, g.subject
		}
		moved = moved.Union(g.subject.selector.Objects)
		goals.Join(g.on.kind.Start)
	}
	p := &pushing{Rater: r, boxes: r.track(world.Selector{Objects: r.formsOf(moved)})}
	// The floor is some of the cells in which the player may be, so many levels are ruled out before it is walked.
	if !p.placeAmong(r.player.kind.Where.AppendTo(nil), goals) || !p.layOut(p.walkFloor(), goals) || !p.agrees() {
		return nil
	}
	return p
}

// formsOf adds to some objects those that rules turn into them and back, such as a crate that lights up on a target.
func (r *Rater) formsOf(objects world.Set) world.Set {
	var before, after []world.Object
	for _, rule := range r.Rules {
		for _, rewrite := range rule.Rewrites {
			for _, content := range rewrite.From {
				switch {
				case r.IsEmpty(content):
				case objects.Has(rewrite.Put):
					before = append(before, world.Object(content))
				case objects.Has(world.Object(content)):
					after = append(after, rewrite.Put)
				}
			}
		}
	}
	forms := slices.DeleteFunc(before, func(object world.Object) bool {
		return !slices.Contains(after, object) || r.Game.Player.Objects.Has(object)
	})
	return objects.Union(world.SetOf(forms...))
}

// placeAmong makes some cells the puzzle's places, and reports whether the solver can then take it on.
func (p *pushing) placeAmong(cells []int, goals analysis.Cells) bool {
	p.placeOf = make([]uint16, p.Width*p.Height)
	for i, cell := range cells {
		p.placeOf[cell] = uint16(i + 1)
	}
	p.puzzle.Boxes, p.puzzle.Goals = p.placesOf(p.boxes.kind.Start), p.placesOf(goals)
	count := max(len(p.puzzle.Boxes), len(p.puzzle.Goals))
	return min(len(p.puzzle.Boxes), len(p.puzzle.Goals)) > 0 && count <= push.MostBoxes && count*len(cells) <= mostPairsOfBoxAndPlace
}

// layOut makes the puzzle, and reports whether the solver can take it on.
func (p *pushing) layOut(f floor, goals analysis.Cells) bool {
	if !p.placeAmong(slices.Sorted(maps.Keys(f)), goals) {
		return false
	}
	p.puzzle.Player, p.puzzle.Next = p.placesOf(p.player.kind.Start)[0], make([][4]uint16, len(f)+1)
	for cell, ways := range f {
		for direction, to := range ways {
			if to != cell {
				p.puzzle.Next[p.placeOf[cell]][direction] = p.placeOf[to]
			}
		}
	}
	return true
}

// placesOf leaves out the cells that the player can never be in.
func (p *pushing) placesOf(cells analysis.Cells) (places []uint16) {
	for cell := range cells.All() {
		if p.placeOf[cell] != 0 {
			places = append(places, p.placeOf[cell])
		}
	}
	return places
}

// spell turns the solver's directions into the player's moves.
func (p *pushing) spell(ctx context.Context, directions []int) (win search.Path) {
	machine, state := p.NewPatientMachine(func() bool { return ctx.Err() != nil }), make([]uint64, p.StateWords)
	for _, direction := range directions {
		win, _ = machine.Step(state, analysis.Directions[direction], win)
	}
	return win
}

// isExact reports whether the solver's puzzle has every win of the model. It lacks some if a box or a goal is spare.
func (p *pushing) isExact() bool { return len(p.puzzle.Boxes) == len(p.puzzle.Goals) }

// finder runs the solver of the puzzle.
func (p *pushing) finder(ctx context.Context) prove.Finder {
	// The solver counts its own steps. It takes about stepsPerState for each position that it weighs in full.
	const stepsPerState, stepsBetweenChecks, workPerStep = 64, 1 << 16, 4
	solver := push.New(p.puzzle.Evened())
	return func(budget game.Budget, work int64, _ int) prove.Finding {
		found := prove.Finding{States: solver.Work() / stepsPerState, More: true}
		for found.More && solver.Work()*workPerStep < work {
			if stop := budget.Spent(ctx, found.States, solver.Bytes()); stop != "" {
				found.More = stop == game.OutOfStates
				break
			}
			directions, more := solver.Continue(stepsBetweenChecks)
			if found.States, found.More = solver.Work()/stepsPerState, more; directions != nil {
				found.Win = p.spell(ctx, directions)
			}
		}
		return found
	}
}
