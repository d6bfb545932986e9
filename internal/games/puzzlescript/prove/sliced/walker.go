package sliced

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
)

// Walker finds where the player can walk in each lane, and every other move that they can make from
// there. See analysis.Walks for why it need not play the walks.
type Walker struct {
	*Machine
	walks    *analysis.Walks
	inputs   []world.Motion
	triggers []trigger
	// fieldAt has the player's field at each cell that can hold both them and nothing, or nil.
	fieldAt []*Field

	// Events has each lane's events, the nearest first.
	Events [LaneCount][]Event
	// origins are the positions that were surveyed, and rests the same without their players.
	origins, rests [][]uint64

	cells []cellSurvey
	// front and ahead list the cells that have just been reached, and those that are next.
	front, ahead []mover
}

// Event is a move that may be more than a walk: an index of the game's inputs, in a cell that is some steps away.
type Event struct{ Cell, Steps, Input int32 }

// InPlace is the Cell of an event that is made in the position as it stands.
const InPlace = -1

const mostInputs = analysis.MotionCount + 1

// cellSurvey is what is known of a cell in each lane.
type cellSurvey struct {
	// acts has, for each input, the lanes in which a rule may act on it here. Stops has those
	// in which one may act, or the level be won, when the player ends a move here.
	acts  [mostInputs]Lanes
	stops Lanes
	// reached has the lanes in which the player can walk here, and arriving those that are next to do so.
	reached, arriving Lanes
	// cameBy is the input that led here in the first lane.
	cameBy int
}

type trigger struct {
	*analysis.Trigger
	rule rule
	// The player's cell is offset from the beginning of a segment of the bracket.
	segment, offset int
}

// NewWalker prepares a walker, with a machine of its own.
func (p *Program) NewWalker(walks *analysis.Walks, interrupted func() bool) *Walker {
	cells := p.Width * p.Height
	w := &Walker{Machine: p.NewMachine(interrupted), walks: walks, inputs: p.Game.Inputs(), fieldAt: make([]*Field, cells), cells: make([]cellSurvey, cells)}
	for i := range p.Fields {
		field := &p.Fields[i]
		if field.Layer == walks.Layer && !field.Checkpoint && slices.Contains(field.Classes, walks.Class) && slices.Contains(field.Classes, p.Empty(walks.Layer)) {
			w.fieldAt[field.Cell] = field
		}
	}
	for i := range walks.Triggers {
		t := trigger{Trigger: &walks.Triggers[i], rule: p.compileRule(walks.Triggers[i].Pattern)}
		for _, site := range t.Pattern.Sites[t.Bracket][:t.Site] {
			if t.offset += t.rule.stride; site.Ellipsis {
				t.segment, t.offset = t.segment+1, 0
			}
		}
		w.triggers = append(w.triggers, t)
	}
	for range LaneCount {
		w.rests = append(w.rests, make([]uint64, p.StateWords))
	}
	return w
}

// Survey fills in the Events of up to LaneCount positions, which must not change before the next survey.
// Where it cannot tell that any move is a walk, every input is an event InPlace.
func (w *Walker) Survey(states [][]uint64) {
	w.origins = states
	calm := w.liftPlayers(w.Load(states))
	if calm != 0 {
		w.Load(w.rests[:len(states)])
		calm &^= w.stirredLanes(calm)
		w.markTriggers(calm)
	}
	if w.halted { // Matches may have been missed.
		calm, w.halted, w.nextPoll = 0, false, 0
	}
	for _, player := range w.front {
		calm &^= player.lanes & w.cells[player.cell].stops
	}
	for lane := range states {
		w.Events[lane] = w.Events[lane][:0]
		for input := 0; input < len(w.inputs) && calm>>lane&1 == 0; input++ {
			w.Events[lane] = append(w.Events[lane], Event{InPlace, 0, int32(input)})
		}
	}
	w.flood(calm)
}

// liftPlayers fills in the rests, and puts the players in front. It returns the lanes that have
// just one, who may walk, and in which the win conditions do not hold already.
func (w *Walker) liftPlayers(lanes Lanes) (alone Lanes) {
	w.findPlayers(lanes)
	w.front = append(w.front[:0], w.players...)
	var refused Lanes
	for _, player := range w.front {
		if refused |= alone & player.lanes; w.fieldAt[player.cell] == nil {
			refused |= player.lanes
		}
		alone |= player.lanes
	}
	alone &^= refused | w.conditionsHold(lanes)
	for lane, state := range w.origins {
		copy(w.rests[lane], state)
	}
	for _, player := range w.front {
		for lane := range eachLane(player.lanes & alone) {
			w.fieldAt[player.cell].Put(w.rests[lane], w.Empty(w.walks.Layer))
		}
	}
	return alone
}

// stirredLanes has those in which some rule changes anything, or gives a command. It leaves the grid as it was.
func (m *Machine) stirredLanes(lanes Lanes) (stirred Lanes) {
	m.outcome = Outcome{}
	for _, groups := range [...][]group{m.early, m.late} {
		for i := range groups {
			for j := range groups[i].rules {
				r := &groups[i].rules[j]
				if m.work++; !m.couldMatch(r) {
					continue
				}
				matched := m.matchRule(r, lanes&^stirred)
				if r.commands != (world.Commands{}) {
					stirred |= matched
				} else {
					stirred |= m.applyMatches(&groups[i], r, matched)
				}
			}
		}
	}
	m.rest()
	m.takeBack(^Lanes(0))
	m.commit()
	m.moved.clear()
	return stirred | m.outcome.Overrun
}

func (w *Walker) markTriggers(lanes Lanes) {
	clear(w.cells)
	w.work += len(w.cells)
	for cell := range w.walks.Decisive.All() {
		w.cells[cell].stops = lanes
	}
	for i := range w.triggers {
		t := &w.triggers[i]
		if !w.couldMatch(&t.rule) {
			continue
		}
		matched := w.matchRule(&t.rule, lanes)
		if matched == 0 {
			continue
		}
		for _, found := range w.matches[t.Bracket] {
			cell := &w.cells[int(found.cells[t.segment])+t.offset]
			if t.Late {
				cell.stops |= found.lanes & matched
				continue
			}
			for input, motion := range w.inputs {
				if t.IsSetOffBy(motion) {
					cell.acts[input] |= found.lanes & matched
				}
			}
		}
	}
}

// flood walks outward from the players of some lanes, a step at a time in them all.
func (w *Walker) flood(lanes Lanes) {
	for i := range w.front {
		w.front[i].lanes &= lanes
		w.cells[w.front[i].cell].reached |= w.front[i].lanes
	}
	for steps := int32(0); len(w.front) > 0; steps++ {
		w.ahead = w.ahead[:0]
		for _, at := range w.front {
			for input := range w.inputs {
				for lane := range eachLane(w.leave(at, input)) {
					w.Events[lane] = append(w.Events[lane], Event{int32(at.cell), steps, int32(input)})
				}
			}
		}
		w.work += 2 * len(w.inputs) * len(w.front)
		for i := range w.ahead {
			cell := &w.cells[w.ahead[i].cell]
			w.ahead[i].lanes, cell.arriving = cell.arriving, 0
		}
		w.front, w.ahead = w.ahead, w.front
	}
}

// leave follows one input from a cell, and returns the lanes in which that is an event. The first inputs are the directions.
func (w *Walker) leave(at mover, input int) (events Lanes) {
	events = at.lanes & w.cells[at.cell].acts[input]
	l := &w.layers[w.walks.Layer]
	if input >= len(analysis.Directions) || !w.Inner[input].Has(at.cell) || !l.open.Has(at.cell+w.strides[input]) {
		return events
	}
	to := at.cell + w.strides[input]
	cell, free := &w.cells[to], at.lanes&^w.anyAt(l.blockers, to)
	if events |= free & cell.stops; w.fieldAt[to] == nil {
		return events | free
	}
	if walking := free &^ (events | cell.reached); walking != 0 {
		if cell.arriving == 0 {
			w.ahead = append(w.ahead, mover{cell: to})
		}
		if cell.reached, cell.arriving = cell.reached|walking, cell.arriving|walking; walking&1 != 0 {
			cell.cameBy = input
		}
	}
	return events
}

// Pose fills in the position in which an event of a lane is made.
func (w *Walker) Pose(state []uint64, lane int, event Event) {
	if event.Cell == InPlace {
		copy(state, w.origins[lane])
		return
	}
	copy(state, w.rests[lane])
	w.fieldAt[event.Cell].Put(state, w.walks.Class)
}

// WayTo lists the inputs of the walk to an event of the first lane, and then its own.
func (w *Walker) WayTo(event Event) []int {
	inputs := make([]int, event.Steps+1)
	inputs[event.Steps] = int(event.Input)
	for i, cell := event.Steps-1, int(event.Cell); i >= 0; i-- {
		inputs[i] = w.cells[cell].cameBy
		cell -= w.strides[inputs[i]]
	}
	return inputs
}
