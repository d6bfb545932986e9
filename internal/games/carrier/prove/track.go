package prove

import (
	"math"
	"math/bits"
	"slices"

	"playproof/internal/games/carrier/world"
)

// trackSearch lays every track that a smallest program could have: its arrows and
// splits, with no thought for gems. Each whole track goes to a fitter. Why no
// track is missed is argued in docs/internals/carrier-prover.md.
type trackSearch struct {
	*problem
	worker *worker
	fitter fitter
	// board is the grid's squares with the symbols laid so far.
	board []Square
	// left has, for each square, a bit for each direction that track leaves in.
	left []uint8
	// undoLog is the ways of the track as laid, and order is each one's place in it.
	undoLog []way
	order   []uint16
	// branches holds stacks of branches yet to be laid. The first is the empty stack.
	branches []branch

	_ [cacheLine]byte
}

// ending says how a branch may end, other than by joining track.
type ending uint8

const (
	// mustJoin is for a branch that the carrier surely takes.
	mustJoin ending = iota
	// mayFinish is for one that has passed a goal, where the run may have been won.
	mayFinish
	// mayCrash is for one that the carrier may never take.
	mayCrash
)

// branch is the downward side of a split, waiting on a stack.
type branch struct {
	start  way
	ending ending
	below  int32
	// turns is for this branch and those below it together.
	turns turnsTo
	// passes is what their rays pass of the cover's landmarks.
	passes coverSet
}

// partialTrack is how far a track has got. It is passed by value, so it needs no undoing.
type partialTrack struct {
	// spare counts the arrows and splits that may yet be placed.
	spare int32
	// waiting is the top of the stack of branches.
	waiting int32
	// firstJoin is the earliest place in the undoLog that a branch has joined.
	firstJoin uint16
	missing   landmarkSet
	uncovered coverSet
	ending    ending
	// finished is set once a branch has ended as the one on which the run is won.
	finished bool
}

const noJoin = math.MaxUint16

func newTrackSearch(p *problem, w *worker) *trackSearch {
	return &trackSearch{
		problem: p, worker: w, board: slices.Clone(p.squares), left: make([]uint8, len(p.squares), len(p.squares)+cacheLine),
		order: make([]uint16, 4*len(p.squares)), branches: make([]branch, 1),
	}
}

// lay tries every way to finish the track from next. It reports whether to stop:
// there is a win, or the worker is to stop. It leaves the track as it found it.
func (l *trackSearch) lay(next way, so partialTrack) bool {
	laid, stacked := len(l.undoLog), len(l.branches)
	over := l.extend(next, so)
	for _, undone := range l.undoLog[laid:] {
		l.left[undone.from()] &^= 1 << undone.facing()
	}
	over = l.worker.spend(len(l.undoLog)-laid) || over
	l.undoLog, l.branches = l.undoLog[:laid], l.branches[:stacked]
	return over
}

// extend lays the rest of the track with no more symbols, and at each square on
// the way tries those that could go there.
func (l *trackSearch) extend(next way, so partialTrack) bool {
	at, facing := next.from(), next.facing()
	for {
		if l.has(wayOut(at, facing)) {
			so.firstJoin = min(so.firstJoin, l.order[wayOut(at, facing)])
		} else if next := l.leave(at, facing); l.board[next].Kind != world.Wall {
			at = next
			here := &l.board[at]
			switch here.Kind {
			case world.Empty:
				if so.spare == 0 {
					l.worker.cutOff = true
				} else if l.trySymbols(at, facing, so) {
					return true
				}
			case world.Arrow:
				if here.Facing == world.Down && facing != world.Down && l.tryCrossing(at, facing, so) {
					return true
				}
				facing = here.Facing
			case world.Split:
				if facing != world.Down {
					so = l.fork(at, mayCrash, so)
					so.ending = mayCrash
				}
			case world.Goal:
				so.ending = max(so.ending, mayFinish)
			}
			so.missing &^= here.landmarks
			if so.uncovered != 0 {
				so.uncovered &^= l.cover.on[at]
			}
			continue
		} else if so.ending == mustJoin || so.ending == mayFinish && so.finished {
			return false
		} else if so.ending == mayFinish {
			so.finished = true
		}
		if so.waiting == 0 {
			return so.missing == 0 && so.uncovered == 0 && l.passesOften(so.firstJoin) && l.worker.fit(l, int(so.spare))
		}
		top := &l.branches[so.waiting]
		at, facing, so.ending, so.waiting = top.start.from(), world.Down, top.ending, top.below
	}
}

func (l *trackSearch) has(w way) bool { return l.left[w.from()]>>w.facing()&1 != 0 }

// leave adds a way to the track and returns the square that it leads to.
func (l *trackSearch) leave(at int, facing world.Direction) int {
	l.left[at] |= 1 << facing
	l.order[wayOut(at, facing)] = uint16(len(l.undoLog))
	l.undoLog = append(l.undoLog, wayOut(at, facing))
	return at + l.stride[facing&3]
}

// trySymbols tries each arrow and split that would turn the carrier at an empty
// square. An arrow that changes nothing now is left to the branch that it turns.
func (l *trackSearch) trySymbols(at int, facing world.Direction, so partialTrack) bool {
	so.spare--
	so.ending = mustJoin
	var arrows uint8
	if passed := l.left[at]; l.Allow.has(world.Arrow) && passed == 0 {
		arrows = (1<<4 - 1) &^ (1 << facing)
	} else if l.Allow.has(world.Arrow) && passed&(passed-1) == 0 {
		arrows = passed &^ (1 << facing)
	}
	for rest := arrows; rest != 0; rest &= rest - 1 {
		turn := world.Direction(bits.TrailingZeros8(rest))
		if l.try(at, Square{Kind: world.Arrow, Facing: turn}, wayOut(at, turn), so) {
			return true
		}
	}
	if !l.Allow.has(world.Split) || facing == world.Down {
		return false
	}
	// Where an arrow can stand for a split that always turns, this one goes both ways.
	if arrows&(1<<world.Down) == 0 {
		so.ending = mayCrash
	}
	stacked := len(l.branches)
	over := l.try(at, Square{Kind: world.Split, gems: anyGem}, wayOut(at, facing), l.fork(at, mustJoin, so))
	l.branches = l.branches[:stacked]
	return over
}

// tryCrossing tries a split in the place of a down arrow laid earlier, so that
// this branch can go straight over it.
func (l *trackSearch) tryCrossing(at int, facing world.Direction, so partialTrack) bool {
	if l.squares[at].Kind != world.Empty || !l.Allow.has(world.Split) {
		return false
	}
	so.ending = mustJoin
	return l.try(at, Square{Kind: world.Split, gems: anyGem}, wayOut(at, facing), l.fork(at, mustJoin, so))
}

// try lays a symbol and the track after it, if the landmarks are still in reach.
func (l *trackSearch) try(at int, symbol Square, next way, so partialTrack) bool {
	needed := l.turnsNeeded(next, so)
	if needed == Never {
		return false
	} else if int32(needed) > so.spare {
		l.worker.cutOff = true
		return false
	}
	before := l.board[at]
	l.board[at] = symbol
	over := l.worker.lay(l, next, so)
	l.board[at] = before
	return over
}

// turnsNeeded is a lower bound on the arrows and splits that finish a track.
func (l *trackSearch) turnsNeeded(next way, so partialTrack) turns {
	var rays turns
	if so.uncovered != 0 {
		rays = l.cover.fewest[so.uncovered&^l.cover.passed[next]&^l.branches[so.waiting].passes]
	}
	switch {
	case int32(rays) > so.spare:
		return rays
	case so.waiting != 0:
		return l.turns[next].shared(&l.branches[so.waiting].turns, so.missing)
	}
	return l.turns[next][so.missing]
}

// fork stacks the downward branch of a split.
func (l *trackSearch) fork(at int, ending ending, so partialTrack) partialTrack {
	down := wayOut(at, world.Down)
	if l.has(down) {
		so.firstJoin = min(so.firstJoin, l.order[down])
		return so
	}
	added := branch{start: down, ending: ending, below: so.waiting, turns: l.turns[down]}
	if so.uncovered != 0 {
		added.passes = l.cover.passed[down] | l.branches[so.waiting].passes
	}
	for landmarks := so.missing; landmarks != 0 && so.waiting != 0; landmarks = (landmarks - 1) & so.missing {
		added.turns[landmarks] = l.turns[down].shared(&l.branches[so.waiting].turns, landmarks)
	}
	so.waiting, l.branches = int32(len(l.branches)), append(l.branches, added)
	return so
}

// passesOften reports whether each landmark could be passed often enough. A way can
// be taken twice only on a circuit, and none starts before the first join.
func (l *trackSearch) passesOften(firstJoin uint16) bool {
	if l.noLoop {
		firstJoin = noJoin
	}
	for _, needed := range l.landmarks {
		passes := 0
		for _, at := range needed.squares {
			for rest := l.left[at]; rest != 0; rest &= rest - 1 {
				passes++
				if l.order[wayOut(at, world.Direction(bits.TrailingZeros8(rest)))] >= firstJoin {
					passes = needed.passes
				}
			}
		}
		if passes < needed.passes {
			return false
		}
	}
	return true
}
