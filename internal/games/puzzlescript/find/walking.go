package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
)

// walking learns which moves change nothing but the player, by trying each once in each
// kind of surroundings. From then on it finds where the player can walk without the rules.
// Something further away may make that wrong, so what is built on it must be replayed.
type walking struct {
	*Rater
	machine *sliced.Machine
	inputs  []world.Motion
	// faces has the player's classes. A pose is a cell times their number, plus one of them.
	faces []analysis.Content
	layer int
	// fieldAt has the field of the player's layer at each cell, or nil.
	fieldAt []*sliced.Field
	// decisive has the cells in which the player may meet a win condition.
	decisive analysis.Cells
	// acts says that some rule looks for the action key.
	acts bool
	// results has what came of a move, by a hash of it and its surroundings. Recent has some of those by the top bits of the hash, and is quicker.
	results map[uint64]result
	recent  [1 << recentBits]keyedResult

	// rest is the position that was last entered, without the player.
	rest []uint64
	// poses lists those that the player can walk to, and cameBy has the step to each.
	poses  []int32
	cameBy []step
	// events has the other moves that can be made from them.
	events []step

	// untried has the steps whose results are not known yet, and tried those of them that trials plays.
	untried, tried []step
	trials         *sliced.Series
	expected       []uint64
}

// step is an input in a pose.
type step struct{ pose, input int32 }

// unreached is how the player came by a pose that they cannot walk to.
var unreached = step{-1, -1}

// result is what a move does in some surroundings. Unless it is an event, it leaves the player with a face.
type result struct {
	isEvent, steps bool
	face           uint8
}

const recentBits = 12

type keyedResult struct {
	key uint64
	result
}

// learnWalking gives nil unless there is one player, who can walk somewhere.
func learnWalking(program *sliced.Program, interrupted func() bool) *walking {
	const mostFaces = 16
	r := New(program)
	r.prepare()
	kind, cells := r.player.kind, r.Width*r.Height
	if kind.Count == 0 || !r.OnOneLayer(kind) || r.From.Status != world.Playing {
		return nil
	}
	w := &walking{
		Rater: r, machine: program.NewPatientMachine(interrupted), layer: r.LayerOf(kind.Contents[0]), results: map[uint64]result{},
		inputs:  slices.DeleteFunc(r.Game.Inputs(), func(input world.Motion) bool { return input == world.Restart || input == world.Still }),
		fieldAt: make([]*sliced.Field, cells), decisive: r.NewCells(), rest: make([]uint64, r.StateWords), expected: make([]uint64, r.StateWords),
	}
	for _, content := range kind.Contents {
		if !slices.Contains(w.faces, r.Class[content]) {
			w.faces = append(w.faces, r.Class[content])
		}
	}
	if len(w.faces) > mostFaces {
		return nil
	}
	w.cameBy = slices.Repeat([]step{unreached}, cells*len(w.faces))
	w.trials = w.machine.NewSeries(w.machine.Guess)
	w.survey()
	return w
}

func (w *walking) survey() {
	for i := range w.Fields {
		if field := &w.Fields[i]; !field.Checkpoint && field.Layer == w.layer {
			w.fieldAt[field.Cell] = field
		}
	}
	for rule := range w.Matters {
		for _, site := range slices.Concat(rule.Sites...) {
			w.acts = w.acts || slices.ContainsFunc(site.Tests, func(test analysis.Test) bool { return test.Motion == world.Action })
		}
	}
	for _, g := range w.goals {
		if g.on != nil && g.subject.selector.Objects.Meets(w.Game.Player.Objects) {
			w.decisive.Join(g.on.kind.Start)
		} else if g.on != nil && g.on.selector.Objects.Meets(w.Game.Player.Objects) {
			w.decisive.Join(g.subject.kind.Start)
		}
	}
}

// put changes the player's layer of a cell, and reports whether it can hold that class.
func (w *walking) put(state []uint64, cell int, class analysis.Content) bool {
	return cell < len(w.fieldAt) && w.fieldAt[cell] != nil && w.fieldAt[cell].Put(state, class)
}

// pose fills in the position that was entered, with the player in a pose.
func (w *walking) pose(state []uint64, pose int32) bool {
	copy(state, w.rest)
	return pose == alone || w.putPlayer(state, pose)
}

func (w *walking) putPlayer(state []uint64, pose int32) bool {
	return w.put(state, int(pose)/len(w.faces), w.faces[int(pose)%len(w.faces)])
}

// alone is the one pose of a position that has not just one player.
const alone = -2

// enter finds all the poses and the events of a position.
func (w *walking) enter(state []uint64) {
	for _, pose := range w.poses {
		w.cameBy[pose] = unreached
	}
	w.poses, w.events = w.poses[:0], w.events[:0]
	copy(w.rest, state)
	w.locate(state)
	w.players = w.player.cells.AppendTo(w.players[:0])
	var face int
	if len(w.players) == 1 && w.fieldAt[w.players[0]] != nil {
		face = slices.Index(w.faces, w.fieldAt[w.players[0]].Get(state))
	}
	if len(w.players) != 1 || face < 0 || !w.put(w.rest, w.players[0], w.Empty(w.layer)) {
		for input := range w.inputs {
			w.events = append(w.events, step{alone, int32(input)})
		}
		return
	}
	w.locate(w.rest)
	start := int32(w.players[0]*len(w.faces) + face)
	w.poses, w.cameBy[start] = append(w.poses, start), step{start, 0}
	for i := 0; i < len(w.poses); i++ {
		if w.leave(w.poses[i]); i+1 == len(w.poses) && len(w.untried) > 0 {
			w.tryAll()
		}
	}
}

// leave follows each input from a pose, or leaves it untried.
func (w *walking) leave(pose int32) {
	cell := int(pose) / len(w.faces)
	face := int(pose) - cell*len(w.faces)
	for input := range w.inputs {
		s, to := step{pose, int32(input)}, w.ahead(cell, input)
		key := w.keyAt(cell, to, face, input)
		recent := &w.recent[key>>(64-recentBits)]
		if recent.key != key {
			r, known := w.results[key]
			if !known {
				w.untried = append(w.untried, s)
				continue
			}
			*recent = keyedResult{key, r}
		}
		w.follow(s, recent.result, cell, to)
	}
}

func (w *walking) follow(s step, r result, cell, to int) {
	if r.isEvent || w.mayDoMore(r, cell, to) {
		w.events = append(w.events, s)
	}
	if !r.steps {
		to = cell
	}
	if after := int32(to*len(w.faces) + int(r.face)); !r.isEvent && w.cameBy[after] == unreached {
		w.poses, w.cameBy[after] = append(w.poses, after), s
	}
}

// mayDoMore reports whether a move that was no event is worth playing all the same. What stopped
// the player, or took no notice of the action key, may give way once something else has been done.
func (w *walking) mayDoMore(r result, cell, to int) bool {
	isBusy := func(at int) bool { return w.contents[at] != w.scenery[at] }
	switch {
	case r.steps:
		return w.decisive.Has(to)
	case to != cell:
		return isBusy(to) || to < len(w.fieldAt) && w.fieldAt[to] != nil
	}
	return w.acts && (isBusy(cell) || slices.ContainsFunc(w.beside[cell][:], isBusy))
}

func (w *walking) ahead(cell, input int) int {
	if input < len(analysis.Directions) {
		return w.beside[cell][input]
	}
	return cell
}

func (w *walking) endsOf(s step) (cell, to int) {
	cell = int(s.pose) / len(w.faces)
	return cell, w.ahead(cell, int(s.input))
}

// keyOf hashes a step with the cells at and around both its ends.
func (w *walking) keyOf(s step) uint64 {
	cell, to := w.endsOf(s)
	return w.keyAt(cell, to, int(s.pose)%len(w.faces), int(s.input))
}

func (w *walking) keyAt(cell, to, face, input int) uint64 {
	key := uint64(face<<8|input<<2) + 1
	if to == len(w.fieldAt) {
		key++
	}
	return (key+w.around[cell])*0x9e3779b97f4a7c15 + w.around[to]
}

// learnEvent takes a step in the position that was entered for an event, whatever it seemed to be.
func (w *walking) learnEvent(s step) {
	w.results[w.keyOf(s)] = result{isEvent: true}
	clear(w.recent[:])
}

// tryAll plays the untried steps by the rules, together, and follows them.
func (w *walking) tryAll() {
	w.trials.Begin()
	w.tried = w.tried[:0]
	for _, s := range w.untried {
		if _, known := w.results[w.keyOf(s)]; !known {
			w.results[w.keyOf(s)] = result{isEvent: true}
			if w.pose(w.trials.Position(), s.pose) {
				w.trials.Add(w.inputs[s.input])
				w.tried = append(w.tried, s)
			}
		}
	}
	w.trials.Finish()
	for i, s := range w.tried {
		w.results[w.keyOf(s)] = w.resultOf(s, i)
	}
	for _, s := range w.untried {
		cell, to := w.endsOf(s)
		w.follow(s, w.results[w.keyOf(s)], cell, to)
	}
	w.untried = w.untried[:0]
}

// resultOf reads what came of one of the trials.
func (w *walking) resultOf(s step, trial int) result {
	outcome, lane, next := w.trials.End(trial)
	if outcome.InLane(trial%sliced.LaneCount) == (sliced.Outcome{}) {
		return result{face: uint8(int(s.pose) % len(w.faces))}
	}
	cell, to := w.endsOf(s)
	for _, at := range [...]int{to, cell} {
		for face := range w.faces {
			if outcome.Changed&lane != 0 && w.pose(w.expected, int32(at*len(w.faces)+face)) && slices.Equal(w.expected, next) && w.IsEmpty(w.fieldAt[at].Get(w.rest)) {
				return result{steps: at != cell, face: uint8(face)}
			}
		}
	}
	return result{isEvent: true}
}

// wayTo lists the steps of a walk to a pose.
func (w *walking) wayTo(pose int32) (steps []step) {
	for ; pose != alone && pose != w.poses[0]; pose = w.cameBy[pose].pose {
		steps = append(steps, w.cameBy[pose])
	}
	slices.Reverse(steps)
	return steps
}
