package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// In some games the player builds something, and then presses a button to see it run. No step of the building brings
// a win any nearer by itself. So each position is judged by its run: by where that ends, and by where things get to on the way.

// longEvents watches the events that take many turns, to tell whether the level has such a button.
type longEvents struct {
	// first is the first of them. Here counts those that lead into its cell, and elsewhere the others.
	first           step
	cell            int
	here, elsewhere int
}

func (l *longEvents) note(event step, cell int) {
	if l.here == 0 {
		l.first, l.cell = event, cell
	}
	if cell == l.cell {
		l.here++
	} else {
		l.elsewhere++
	}
}

func (l *longEvents) showButton() bool {
	const fewestPresses = 4
	return l.here >= fewestPresses*(l.elsewhere+1)
}

// runs presses the button in each of some positions.
type runs struct {
	*walking
	button step
	series *sliced.TracedSeries
	// numbers has the move of the series that belongs to each position, by its hash.
	numbers map[uint64]int
}

func newRuns(w *walking, button step) *runs {
	return &runs{walking: w, button: button, series: w.machine.NewTracedSeries(), numbers: map[uint64]int{}}
}

func (r *runs) begin() {
	r.series.Begin()
	clear(r.numbers)
}

// add runs the position that an event has led to, if it has left the player at one of its ends.
func (r *runs) add(state []uint64, event step) {
	hash := search.Hash(state)
	if _, known := r.numbers[hash]; known || event.pose == alone {
		return
	}
	cell, to := r.endsOf(event)
	if !r.hasPlayer(state, cell) {
		cell = to
	}
	position := r.series.Position()
	copy(position, state)
	if r.hasPlayer(state, cell) && r.put(position, cell, r.Empty(r.layer)) && r.putPlayer(position, r.button.pose) {
		r.numbers[hash] = len(r.numbers)
		r.series.Add(r.inputs[r.button.input])
	}
}

func (r *runs) hasPlayer(state []uint64, cell int) bool {
	return cell < len(r.fieldAt) && r.fieldAt[cell] != nil && slices.Contains(r.faces, r.fieldAt[cell].Get(state))
}

// rate describes a position by its run, once the series has finished.
func (r *runs) rate(state []uint64, rating *search.Rating) {
	move, wasRun := r.numbers[search.Hash(state)]
	if !wasRun {
		r.Rate(state, rating)
		return
	}
	outcome, lane, end := r.series.End(move)
	if outcome.Changed&lane != 0 {
		state = end
	}
	if r.Rate(state, rating); outcome.Won&lane != 0 {
		rating.Goals, rating.Estimate, rating.Approach = 0, 0, 0
	}
	for _, slot := range r.series.Passed(move) {
		rating.Atoms = append(rating.Atoms, ^slot)
	}
	rating.Inherited = 0
}
