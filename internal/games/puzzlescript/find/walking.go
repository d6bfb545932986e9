package find

import (
	"slices"

	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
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
	// beside has each cell's neighbours. Beyond the edge is one more cell.
	beside [][len(analysis.Directions)]int
	// scenery has a hash of what never changes in each cell.
	scenery []uint64
	// decisive has the cells in which the player may meet a win condition.
	decisive analysis.Cells
	// acts says that some rule looks for the action key.
	acts bool
	// results has what came of a move, by a hash of it and its surroundings.
	results map[uint64]result

	// These are of the position that was last entered: it without the player, and a hash of what
	// each cell then holds. Those of the first position are in firstContents.
	rest                    []uint64
	contents, firstContents []uint64
	// poses lists those that the player can walk to, and cameBy has the step to each.
	poses  []int32
	cameBy []step
	// events has the other moves that can be made from them.
	events []step
	// trial and next are for playing one move alone.
	trial, next []uint64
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
		Rater: r, machine: program.NewMachine(interrupted), layer: r.LayerOf(kind.Contents[0]), results: map[uint64]result{},
		inputs:  slices.DeleteFunc(r.Game.Inputs(), func(input world.Motion) bool { return input == world.Restart }),
		fieldAt: make([]*sliced.Field, cells), scenery: make([]uint64, cells+1), decisive: r.NewCells(), firstContents: make([]uint64, cells+1),
		rest: make([]uint64, r.StateWords), trial: make([]uint64, r.StateWords), next: make([]uint64, r.StateWords),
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
	w.survey()
	return w
}

func (w *walking) survey() {
	cells := w.Width * w.Height
	for i := range w.Fields {
		if field := &w.Fields[i]; !field.Checkpoint {
			w.scenery[field.Cell] ^= w.hashOf(field.Classes[0])
			if field.Layer == w.layer {
				w.fieldAt[field.Cell] = field
			}
		}
	}
	w.beside = slices.Repeat([][4]int{{cells, cells, cells, cells}}, cells+1)
	for cell := range cells {
		for i, direction := range analysis.Directions {
			if w.Inner[i].Has(cell) {
				w.beside[cell][i] = cell + w.Stride(direction)
			}
		}
		for layer := range w.Game.Layers {
			w.firstContents[cell] ^= w.hashOf(w.Class[w.ContentAt(w.From.Grid, cell, layer)])
		}
		w.scenery[cell] ^= w.firstContents[cell]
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

// hashOf is 0 for nothing and for the player.
func (w *walking) hashOf(class analysis.Content) uint64 {
	if w.IsEmpty(class) || slices.Contains(w.faces, class) {
		return 0
	}
	return search.Mix(uint64(class) + 1)
}

// put changes the player's layer of a cell, and reports whether it can hold that class.
func (w *walking) put(state []uint64, cell int, class analysis.Content) bool {
	return cell < len(w.fieldAt) && w.fieldAt[cell] != nil && w.fieldAt[cell].Put(state, class)
}

// pose fills in the position that was entered, with the player in a pose.
func (w *walking) pose(state []uint64, pose int32) bool {
	copy(state, w.rest)
	return pose == alone || w.put(state, int(pose)/len(w.faces), w.faces[int(pose)%len(w.faces)])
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
	w.contents = append(w.contents[:0], w.firstContents...)
	for _, change := range w.changes {
		if field := &w.Fields[change.Field]; !field.Checkpoint {
			w.contents[field.Cell] ^= w.hashOf(field.Classes[0]) ^ w.hashOf(field.Classes[change.Class])
		}
	}
	start := int32(w.players[0]*len(w.faces) + face)
	w.poses, w.cameBy[start] = append(w.poses, start), step{start, 0}
	for i := 0; i < len(w.poses); i++ {
		w.leave(w.poses[i])
	}
}

// leave follows each input from a pose.
func (w *walking) leave(pose int32) {
	cell := int(pose) / len(w.faces)
	for input := range w.inputs {
		s, to := step{pose, int32(input)}, w.ahead(cell, input)
		key := w.keyOf(s)
		r, known := w.results[key]
		if !known {
			r = w.try(s, cell, to)
			w.results[key] = r
		}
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

// keyOf hashes a step with the cells at and around both its ends.
func (w *walking) keyOf(s step) uint64 {
	cell := int(s.pose) / len(w.faces)
	to := w.ahead(cell, int(s.input))
	key := uint64(int(s.pose)-cell*len(w.faces))<<8 | uint64(s.input)<<1
	if to == len(w.fieldAt) {
		key++
	}
	for _, at := range [...]int{cell, to} {
		n, c := &w.beside[at], w.contents
		key = (key + c[at] + 3*c[n[0]] + 5*c[n[1]] + 7*c[n[2]] + 11*c[n[3]]) * 0x9e3779b97f4a7c15
	}
	return key
}

// try plays a step by the rules.
func (w *walking) try(s step, cell, to int) result {
	if !w.pose(w.trial, s.pose) {
		return result{isEvent: true}
	}
	outcome := w.machine.Guess(sliced.Pressing(w.inputs[s.input]), w.machine.Load([][]uint64{w.trial}), w.next)
	if outcome == (sliced.Outcome{}) {
		return result{face: uint8(int(s.pose) % len(w.faces))}
	}
	for _, at := range [...]int{to, cell} {
		for face := range w.faces {
			if outcome.Changed != 0 && w.pose(w.trial, int32(at*len(w.faces)+face)) && slices.Equal(w.trial, w.next) && w.IsEmpty(w.fieldAt[at].Get(w.rest)) {
				return result{steps: at != cell, face: uint8(face)}
			}
		}
	}
	return result{isEvent: true}
}

// wayTo lists the steps of a shortest walk to a pose.
func (w *walking) wayTo(pose int32) (steps []step) {
	for ; pose != alone && pose != w.poses[0]; pose = w.cameBy[pose].pose {
		steps = append(steps, w.cameBy[pose])
	}
	slices.Reverse(steps)
	return steps
}
