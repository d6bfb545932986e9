package find

import (
	"context"
	"math/rand/v2"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/find/push"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
)

// pushing is a guess at how a level plays: the player walks wherever the analysis lets
// them be, and pushes what the win conditions want moved. It is tried before it is used.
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
	p := &pushing{Rater: r, boxes: r.track(world.Selector{Objects: moved})}
	if !p.layOut(goals) || !p.agrees() {
		return nil
	}
	return p
}

// layOut makes the puzzle, and reports whether it has a goal for each box.
func (p *pushing) layOut(goals analysis.Cells) bool {
	floor := p.player.kind.Where.AppendTo(nil)
	p.placeOf = make([]uint16, p.Width*p.Height)
	for i, cell := range floor {
		p.placeOf[cell] = uint16(i + 1)
	}
	p.puzzle.Next = make([][4]uint16, len(floor)+1)
	for _, cell := range floor {
		for i, direction := range analysis.Directions {
			if p.Inner[i].Has(cell) {
				p.puzzle.Next[p.placeOf[cell]][i] = p.placeOf[cell+p.Stride(direction)]
			}
		}
	}
	p.puzzle.Player, p.puzzle.Boxes, p.puzzle.Goals = p.placesOf(p.player.kind.Start)[0], p.placesOf(p.boxes.kind.Start), p.placesOf(goals)
	count := len(p.puzzle.Boxes)
	return count == len(p.puzzle.Goals) && count > 0 && count <= push.MostBoxes && count*len(floor) <= mostPairsOfBoxAndPlace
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

// agrees plays at random, both by the model and by the rules, and reports whether they came out alike.
func (p *pushing) agrees() bool {
	const walks, steps = 16, 100
	random, machine := rand.New(rand.NewPCG(1, 1)), p.NewMachine(givingUp())
	next := make([]uint64, p.StateWords)
	for range walks {
		state, player, boxes := make([]uint64, p.StateWords), p.puzzle.Player, slices.Clone(p.puzzle.Boxes)
		direction := 0
		for range steps {
			if random.IntN(2) == 0 { // Straight runs get further.
				direction = random.IntN(len(analysis.Directions))
			}
			outcome := machine.Guess(sliced.Pressing(analysis.Directions[direction]), machine.Load([][]uint64{state}), next)
			if outcome.Won != 0 {
				break
			} else if outcome.Changed != 0 {
				copy(state, next)
			}
			player = p.puzzle.Step(player, boxes, direction)
			slices.Sort(boxes)
			if p.locate(state); !slices.Equal(p.placesOf(p.player.cells), []uint16{player}) || !slices.Equal(p.placesOf(p.boxes.cells), boxes) {
				return false
			}
		}
	}
	return true
}

// givingUp has a machine give up each move once it has done far more than a trial should take.
func givingUp() func() bool {
	const mostPolls = 64
	polls := 0
	return func() bool {
		polls++
		return polls > mostPolls
	}
}

// finder runs the solver of the puzzle. Its directions are the first four moves.
func (p *pushing) finder(ctx context.Context) prove.Finder {
	// The solver counts its own steps. It takes about stepsPerState for each position that it weighs in full.
	const stepsPerState, stepsBetweenChecks, workPerStep = 64, 1 << 16, 4
	solver := push.New(p.puzzle)
	return func(budget game.Budget, work int64, _ int) prove.Finding {
		found := prove.Finding{States: solver.Work() / stepsPerState, More: true}
		for found.More && solver.Work()*workPerStep < work {
			if stop := budget.Spent(ctx, found.States, solver.Bytes()); stop != "" {
				found.More = stop == game.OutOfStates
				break
			}
			found.Win, found.More = solver.Continue(stepsBetweenChecks)
			found.States = solver.Work() / stepsPerState
		}
		return found
	}
}
