package find

import (
	"context"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/prove/search"
)

// drawing searches with the draws of the level's own generator.
//
// Positions that look alike still differ in the state of that generator, so there may be no end
// of them. It therefore keeps only a few copies of each, and more whenever it runs out.
type drawing struct {
	// proved is the program that the proof searches. The rater's keeps every draw too.
	proved *sliced.Program
	*Rater
	fan *sliced.Fan
	ctx context.Context
	// essential has the bits of a packed position that a win depends on.
	essential []uint64
	copies    uint64
	// merged says that some position was taken for another with a different generator.
	merged bool
	// doubted says that a move turned on something that the program leaves out.
	doubted bool
	// hasWon says that it has given a win. If no win is known after that, the plain rules have refused it.
	hasWon bool

	attempts
	// shortening says that the search is breadth first, for a win shorter than a known one.
	shortening, retracing bool

	// A state of the search is the number of a position in kept, which has its words and then its dice.
	kept    [][]uint64
	numbers map[uint64]uint64
	spare   []uint64
	// rated and parent are positions without their decoration.
	rated, parent []uint64
}

const (
	mostCopies = 1 << 9
	// mostShortening bounds the states of the search for a shorter win.
	mostShortening = 1 << 17
)

// NewDrawingFinder implements prove.Finders.
func (Finders) NewDrawingFinder(ctx context.Context, program *sliced.Program) prove.Finder {
	return (&drawing{ctx: ctx, proved: program, copies: 1}).find
}

func (d *drawing) find(budget game.Budget, work int64, best int) prove.Finding {
	switch {
	case d.Rater == nil && !d.compile(analysis.Drawn(d.proved.Reach), budget):
		return d.finding(nil, false)
	case d.hasWon && best == 0:
		return d.finding(nil, d.Lossy && d.compileWhole(budget))
	}
	for {
		if d.search == nil || best > 0 && !d.shortening {
			d.begin(best > 0)
		}
		result := d.continueFor(budget, work)
		const bytesPerEntry = 64
		more := result.Stop == game.OutOfStates && int64(len(d.kept)*(bytesPerEntry+8*d.StateWords)) < budget.Memory/2
		switch {
		case d.doubted && d.Lossy && result.Win == nil:
			return d.finding(nil, d.compileWhole(budget))
		case d.shortening:
			return d.finding(result.Win, more && result.States < mostShortening && result.LowerBound < best)
		case result.Win != nil:
			d.hasWon = true
			d.beginAgain(nil)
			return d.finding(result.Win, true)
		case !result.Listed || !d.merged || d.copies >= mostCopies:
			return d.finding(nil, more)
		}
		d.copies *= 8
		d.beginAgain(nil)
	}
}

// compile makes the program, and reports whether the budget allowed it.
func (d *drawing) compile(kept *analysis.Relevance, budget game.Budget) bool {
	program := sliced.Compile(kept, func(bytes int64) bool { return game.Budget{Memory: budget.Memory}.Spent(d.ctx, 0, bytes) == "" })
	if program == nil {
		return false
	}
	d.Rater = New(program)
	d.prepare()
	d.beginAgain(nil)
	d.fan = program.NewFan(func() bool { return !d.retracing && d.ctx.Err() != nil })
	d.essential, d.rated, d.parent = program.BitsAlsoIn(d.proved), make([]uint64, d.StateWords), make([]uint64, d.StateWords)
	return true
}

func (d *drawing) compileWhole(budget game.Budget) bool {
	whole := analysis.Whole(d.Reach)
	whole.KeepsDraws, d.hasWon = true, false
	return d.compile(whole, budget)
}

func (d *drawing) begin(shortening bool) {
	d.kept, d.numbers, d.merged, d.shortening = nil, map[uint64]uint64{}, false, shortening
	if shortening {
		d.copies = mostCopies
	}
	start := d.numberOf(make([]uint64, d.StateWords), d.From.Dice)
	space := search.Space{Start: []uint64{start}, ShortRun: d.ShortRun(), NewRunExpander: func() search.RunExpander { return d.expand }}
	if shortening {
		d.beginAgain(search.BreadthFirst(d.ctx, space))
	} else {
		d.beginAgain(search.BestFirst(d.ctx, space, d.rate, prove.Orders...))
	}
}

func (d *drawing) rate(state []uint64, rating *search.Rating) {
	d.keepEssentials(d.rated, d.kept[state[0]])
	d.keepEssentials(d.parent, d.kept[rating.Parent[0]])
	rating.Parent = d.parent
	d.Rate(d.rated, rating)
}

func (d *drawing) expand(states [][]uint64, next *search.Successors) {
	d.retracing = next.Retracing()
	width := d.StateWords
	var positions [sliced.LaneCount][]uint64
	var generators sliced.Generators
	for lane, state := range states {
		positions[lane], generators[lane] = d.kept[state[0]][:width], d.kept[state[0]][width]
	}
	d.fan.PlayAll(positions[:len(states)], generators[:len(states)])
	for i := range d.fan.Moves {
		d.doubted = d.doubted || d.fan.Moves[i].Doubtful != 0
	}
	const numberingWork = 24
	next.Spend(d.fan.TakeWork() + len(states)*len(d.fan.Moves)*(numberingWork+width))
	for lane := range states {
		next.From(lane)
		for i := range d.fan.Moves {
			move := &d.fan.Moves[i]
			switch outcome, dice := move.InLane(lane), move.Dice[lane]; {
			case outcome.Won != 0:
				next.Win(i)
			case outcome.Changed&^outcome.Doomed != 0:
				next.Add(i, []uint64{d.numberOf(move.Next[lane*width:][:width], dice)})
			case outcome == sliced.Outcome{} && dice != generators[lane]: // A move that changes nothing else may be a way to wait for better luck.
				next.Add(i, []uint64{d.numberOf(positions[lane], dice)})
			}
		}
	}
}

// keepEssentials copies a position without its decoration.
func (d *drawing) keepEssentials(into, position []uint64) {
	for i, mask := range d.essential {
		into[i] = position[i] & mask
	}
}

// likenessOf is the same for positions that differ only in decoration, or in where the same wanderers are.
func (d *drawing) likenessOf(position []uint64) (hash uint64) {
	if d.keepEssentials(d.rated, position); d.wanders == nil || d.shortening {
		return search.Hash(d.rated)
	}
	d.changes = d.AppendChanges(d.changes[:0], d.rated)
	d.work += 3 * len(d.changes)
	for _, change := range d.changes {
		if classes := d.Fields[change.Field].Classes; d.isWandering(change) {
			hash += search.Mix(uint64(classes[change.Class])+1<<32) - search.Mix(uint64(classes[0])+1<<32)
		} else {
			hash += search.Mix(uint64(atomOf(change)) + 1)
		}
	}
	return search.Mix(hash)
}

// numberOf keeps a position, unless one that is taken for it has been kept.
func (d *drawing) numberOf(position []uint64, dice uint64) uint64 {
	hash, width := d.likenessOf(position)+search.Mix(dice)%d.copies, len(position)
	if number, known := d.numbers[hash]; known {
		d.merged = d.merged || d.kept[number][width] != dice
		return number
	}
	const positionsPerBlock = 256
	if len(d.spare) <= width {
		d.spare = make([]uint64, positionsPerBlock*(width+1))
	}
	copy(d.spare, position)
	d.spare[width], d.numbers[hash] = dice, uint64(len(d.kept))
	d.kept, d.spare = append(d.kept, d.spare[:width+1]), d.spare[width+1:]
	return uint64(len(d.kept) - 1)
}
