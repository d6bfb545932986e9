package find

import (
	"context"
	"encoding/binary"
	"hash/fnv"
	"slices"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// drawing searches by the plain rules, and so with the draws of the level's own generator.
//
// Positions that look alike still differ in the state of that generator, so there may be no end
// of them. It therefore keeps only a few copies of each, and more whenever it runs out.
type drawing struct {
	*Rater
	level  *world.Level
	copies uint64
	// merged says that some position was taken for another with a different generator.
	merged bool

	search  *search.Search
	states  int64
	kept    []keptPosition
	numbers map[uint64]uint64
	bytes   int64
	// shortening says that the search is breadth first, for a win shorter than a known one.
	shortening bool
}

// keptPosition has its grid as the changes from the first one.
type keptPosition struct {
	world.Position
	changes []gridChange
	packed  []uint64
}

type gridChange struct {
	place  int32
	object world.Object
}

const (
	mostCopies = 1 << 9
	// plainPrice is how many states a position counts for, since the plain rules are slow.
	plainPrice = 8
	// mostShortening bounds the states of the search for a shorter win.
	mostShortening = 1 << 14
)

// NewDrawingFinder implements prove.Finders.
func (Finders) NewDrawingFinder(level *world.Level, program *sliced.Program) prove.Finder {
	return (&drawing{Rater: New(program), level: level, copies: 1}).find
}

func (d *drawing) find(meter *proof.Meter, states int64, best int) (win search.Path, more bool) {
	if d.search == nil || best > 0 && !d.shortening {
		d.begin(meter.Context(), best > 0)
	}
	result := d.search.Continue(game.Budget{States: d.states + states/plainPrice, Memory: meter.Memory() / 2})
	meter.Spend(plainPrice * (result.States - d.states))
	d.states = result.States
	switch {
	case d.shortening:
		return result.Win, result.Stop == game.OutOfStates && d.states < mostShortening && result.LowerBound < best
	case result.Listed:
		d.search, d.copies = nil, d.copies*8
		return nil, d.merged && d.copies <= mostCopies
	}
	return result.Win, result.Win != nil || result.Stop == game.OutOfStates && meter.Allows(2*d.bytes)
}

func (d *drawing) begin(ctx context.Context, shortening bool) {
	d.kept, d.numbers, d.states, d.bytes, d.merged, d.shortening = nil, map[uint64]uint64{}, 0, 0, false, shortening
	if shortening {
		d.copies = mostCopies
	}
	space := search.Space{Start: []uint64{d.numberOf(d.From)}, NewExpander: func() search.Expander { return d.expand }}
	if shortening {
		d.search = search.BreadthFirst(ctx, space)
		return
	}
	rate := func(state []uint64, rating *search.Rating) { d.Rate(d.kept[state[0]].packed, rating) }
	d.search = search.BestFirst(ctx, space, rate, orders...)
}

func (d *drawing) expand(state []uint64, next *search.Successors) {
	kept, level := d.kept[state[0]], *d.level
	if next.Retracing() {
		level.Interrupted = nil
	}
	kept.Grid = slices.Clone(d.From.Grid)
	for _, change := range kept.changes {
		kept.Grid[change.place] = change.object
	}
	for move, input := range level.Inputs() {
		if kept.Status != world.Playing && input != world.Restart {
			continue
		}
		position := kept.Clone()
		level.Step(position, input, nil)
		if position.Status == world.Won {
			next.Win(move)
			return
		}
		if position.Status == world.Playing {
			next.Add(move, []uint64{d.numberOf(position)})
		}
	}
}

// numberOf keeps a position, unless one that is taken for it has been kept.
func (d *drawing) numberOf(position *world.Position) uint64 {
	packed, hash := d.Pack(position), fnv.New64a()
	_ = binary.Write(hash, binary.LittleEndian, append(packed, position.Dice*0x9e3779b97f4a7c15>>40%d.copies)) // A hash takes any write.
	if number, known := d.numbers[hash.Sum64()]; known {
		d.merged = d.merged || d.kept[number].Dice != position.Dice
		return number
	}
	kept := keptPosition{Position: *position, packed: packed}
	kept.Grid = nil
	for place, object := range position.Grid {
		if object != d.From.Grid[place] {
			kept.changes = append(kept.changes, gridChange{int32(place), object})
		}
	}
	d.numbers[hash.Sum64()], d.kept = uint64(len(d.kept)), append(d.kept, kept)
	d.bytes += int64(300 + 8*cap(kept.changes) + 8*len(packed) + len(position.Drift))
	return uint64(len(d.kept) - 1)
}
