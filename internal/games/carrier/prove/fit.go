package prove

import "playproof/internal/games/carrier/world"

// fitter finishes a track: it runs the track's code, and decides a slot's pluses
// or minuses and a split's gem only when a gem reaches it.
type fitter struct {
	code
	*problem
	worker *worker
	// taken lists the instructions that have run, when none may run twice.
	taken   []int32
	isTaken []bool
}

// partialRun is a run of code so far. It is passed by value, so it needs no undoing.
type partialRun struct {
	next int32
	// gem holds one gem or none.
	gem    GemSet
	origin uint8
	// owed are the kinds that every win holds and this one does not yet.
	owed kindSet
	// spare counts the pluses and minuses that may yet be placed.
	spare     int32
	delivered int32
	// spent counts the gems delivered from each spawner, in four bits each.
	spent uint64
	watch cycleWatch
}

// cycleWatch finds an endless run in constant space, by Brent's method.
type cycleWatch struct{ mark, jumps uint32 }

func (w *cycleWatch) repeats(target int32, gem GemSet) bool {
	state := uint32(target+1)<<5 | uint32(gem.first())
	if state == w.mark {
		return true
	}
	w.jumps++
	if w.jumps&(w.jumps-1) == 0 {
		w.mark = state
	}
	return false
}

// fit looks for a win on the search's track with the spare pluses and minuses.
func (f *fitter) fit(l *trackSearch, spare int) world.Program {
	f.problem, f.worker = l.problem, l.worker
	f.compile(l)
	if f.noLoop {
		f.isTaken = append(f.isTaken[:0], make([]bool, len(f.steps))...)
	}
	if !f.wins(partialRun{owed: f.resizers.kinds, spare: int32(spare)}) {
		return nil
	}
	return f.program(l)
}

// wins reports whether a partial run can go on to win, and if so leaves the slots and
// splits as it decided them.
func (f *fitter) wins(t partialRun) bool {
	if f.worker.over {
		return false
	}
	taken := len(f.taken)
	won, steps := f.run(t)
	f.worker.spend(steps)
	for _, undone := range f.taken[taken:] {
		f.isTaken[undone] = false
	}
	f.taken = f.taken[:taken]
	return won
}

// run goes on as far as the next decision, which it makes in every way.
func (f *fitter) run(t partialRun) (won bool, steps int) {
	for {
		steps++
		if f.noLoop && !f.takeOnce(t.next) {
			return false, steps
		}
		step := &f.steps[t.next]
		t.next++
		loaded := t.gem != 0
		switch step.Kind {
		case world.Empty:
			if slot := &f.slots[step.number]; slot.decided {
				t.gem = t.gem.resized(slot.resize)
			} else if loaded && t.spare > 0 {
				return f.decideSlot(slot, t), steps
			} else if loaded {
				f.worker.cutOff = true
			}
		case world.Plus:
			t.gem = t.gem.grown()
		case world.Minus:
			t.gem = t.gem.shrunk()
		case world.Recolour:
			if painted := t.gem.repainted(step.from, step.to); painted != 0 {
				t.gem = painted
			}
		case world.Spawner:
			if !loaded {
				t.gem, t.origin = f.shown(int(step.spawner), t.spent), step.spawner
			}
		case world.Goal:
			if t.gem&step.gems != 0 {
				t.delivered++
				if int(t.delivered) == f.Need {
					return true, steps
				}
				t.spent += 1 << (4 * t.origin)
				t.gem, t.watch, loaded = 0, cycleWatch{}, false
			}
		case world.Split:
			split := &f.splits[step.number]
			if t.gem&*split == 0 {
				break
			} else if t.gem != *split {
				return f.decideSplit(split, step.target, t), steps
			}
			fallthrough
		case world.Arrow:
			t.next = step.target
			if t.watch.repeats(t.next, t.gem) {
				return false, steps
			}
		default:
			return false, steps
		}
		if loaded && t.gem == 0 {
			return false, steps
		}
	}
}

func (f *fitter) takeOnce(address int32) bool {
	if f.isTaken[address] {
		return false
	}
	f.isTaken[address], f.taken = true, append(f.taken, address)
	return true
}

// resized changes the size of a gem by some steps, or loses it.
func (s GemSet) resized(by int) GemSet {
	for ; by > 0; by-- {
		s = s.grown()
	}
	for ; by < 0; by++ {
		s = s.shrunk()
	}
	return s
}

// decideSlot tries nothing, some pluses and some minuses. Both at once would
// cancel, which no smallest program does.
func (f *fitter) decideSlot(slot *slot, t partialRun) bool {
	slot.decided, slot.resize = true, 0
	if f.wins(t) || f.fillSlot(slot, world.Plus, 1, t) || f.fillSlot(slot, world.Minus, -1, t) {
		return true
	}
	slot.decided, slot.resize = false, 0
	return false
}

func (f *fitter) fillSlot(slot *slot, kind world.Kind, each int, t partialRun) bool {
	if !f.Allow.has(kind) {
		return false
	}
	t.owed &^= 1 << kind
	for count := 1; count <= slot.room; count++ {
		t.gem = t.gem.resized(each)
		if t.gem == 0 {
			break
		}
		t.spare--
		if t.spare < 0 || t.spare == 0 && t.owed != 0 {
			f.worker.cutOff = true
			break
		}
		slot.resize = count * each
		if f.wins(t) {
			return true
		}
	}
	return false
}

// decideSplit tries a split that is for the carried gem, and one that is not.
func (f *fitter) decideSplit(split *GemSet, down int32, t partialRun) bool {
	open, turned := *split, t
	*split, turned.next = t.gem, down
	if f.wins(turned) {
		return true
	}
	*split = open &^ t.gem
	if f.wins(t) {
		return true
	}
	*split = open
	return false
}

// program writes out the track and the decisions that won on it.
func (f *fitter) program(l *trackSearch) world.Program {
	program := world.Program{}
	for _, laid := range l.undoLog {
		at := laid.from()
		if _, written := program[l.point(at)]; written || l.squares[at].Kind != world.Empty {
			continue
		}
		if symbol := f.symbolAt(l.board[at], f.number[at]-1); symbol.Kind != world.Empty {
			program[l.point(at)] = symbol
		}
	}
	return program
}

// symbolAt uses up one of a slot's pluses or minuses each time that it is asked.
func (f *fitter) symbolAt(here Square, number int32) world.Cell {
	switch {
	case here.Kind == world.Arrow:
		return world.Cell{Kind: world.Arrow, Facing: here.Facing}
	case here.Kind == world.Split:
		return world.Cell{Kind: world.Split, Gems: []world.Gem{f.splits[number].first()}}
	case f.slots[number].resize > 0:
		f.slots[number].resize--
		return world.Cell{Kind: world.Plus}
	case f.slots[number].resize < 0:
		f.slots[number].resize++
		return world.Cell{Kind: world.Minus}
	}
	return world.Cell{}
}
