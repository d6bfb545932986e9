package prove

import (
	"cmp"
	"slices"

	"playproof/internal/carrier/world"
)

// router looks for any win by beam search. It adds symbols to a program in the
// order in which they first act, so that each leaves the run before it as it was,
// and of each size it keeps the programs that seem nearest to a win.
type router struct {
	*problem
	estimates *estimates
	meter     *meter
	// board is the grid's squares with the symbols of the program in hand.
	board      []square
	footprints []footprint
	// trail has what to put back to undo the steps of the run in hand.
	trail []step
	// gemWeight is how many symbols each gem after the next is guessed to take.
	gemWeight int
	// unreported counts the states that the meter has yet to hear of.
	unreported int64
}

// partialProgram is a program with more symbols to come.
type partialProgram struct {
	rest *partialProgram
	// symbol was added last. It first acts on the square at, in step number since.
	symbol    square
	at, since int
	// distance guesses the symbols still needed, from the best place to add one.
	distance int
	// progress is what has been delivered, and is carried, at that place.
	progress uint64
	// order breaks ties at random, but alike on every run.
	order uint64
}

// step is the carrier's arrival at an empty square, and the footprint that it found.
type step struct {
	carrier
	found footprint
}

const unreachable = 1 << 20

func newRouter(p *problem, meter *meter) *router {
	return &router{
		problem: p, estimates: newEstimates(p.grid, p.allow, meter), meter: meter,
		board: slices.Clone(p.squares), footprints: make([]footprint, len(p.squares)),
	}
}

// search runs one beam of some width, and returns a win of at most so many
// symbols, or nil.
func (r *router) search(width, atMost int, seed uint64) world.Program {
	// A beam that comes no nearer for so many symbols has walled itself in.
	const mostStalled = 10
	beam, nearest, stalled := []*partialProgram{{order: seed}}, unreachable, 0
	for size := 1; size <= atMost && len(beam) > 0 && stalled < mostStalled; size++ {
		var longer []partialProgram
		for _, program := range beam {
			longer = r.extend(program, longer)
			if last := len(longer) - 1; last >= 0 && longer[last].distance == 0 {
				return r.programOf(&longer[last])
			} else if r.meter.stop != "" {
				return nil
			} else if len(longer) > 16*width+1024 {
				longer = mostPromising(longer, width)
			}
		}
		beam = beam[:0]
		for _, program := range mostPromising(longer, width) {
			beam = append(beam, &program)
		}
		stalled++
		if len(beam) > 0 && beam[0].distance < nearest {
			nearest, stalled = beam[0].distance, 0
		}
	}
	return nil
}

// mostPromising keeps the nearest programs, but few that have made the same
// progress: all of those may have shut the same gem in.
func mostPromising(programs []partialProgram, width int) []partialProgram {
	slices.SortFunc(programs, func(a, b partialProgram) int { return cmp.Or(a.distance-b.distance, cmp.Compare(a.order, b.order)) })
	kept, alike := programs[:0], map[uint64]int{}
	for _, program := range programs {
		if len(kept) < width && alike[program.progress] <= width/8 {
			alike[program.progress]++
			kept = append(kept, program)
		}
	}
	return kept
}

// extend appends each program that has one symbol more. It stops at one that wins.
func (r *router) extend(program *partialProgram, longer []partialProgram) []partialProgram {
	for each := program; each.rest != nil; each = each.rest {
		r.board[each.at] = each.symbol
	}
	start := r.launched()
	r.run(&start)
	var buffer [mostSymbols]square
	// Going back along the run leaves at each step the footprints of those before it.
	for won := false; len(r.trail) > 0; {
		last := r.trail[len(r.trail)-1]
		r.undo(len(r.trail) - 1)
		if last.steps <= program.since || won {
			continue
		}
		for _, symbol := range last.found.symbols(last.facing, last.gem, r.allow, buffer[:0]) {
			added := partialProgram{rest: program, symbol: symbol, at: last.at, since: last.steps}
			added.order = scramble(program.order + uint64(last.at)<<8 + uint64(symbol.kind)<<2 + uint64(symbol.facing))
			r.judge(&added, last.carrier)
			if added.distance < unreachable && !won {
				longer, won = append(longer, added), added.distance == 0
			}
		}
	}
	for each := program; each.rest != nil; each = each.rest {
		r.board[each.at] = square{}
	}
	return longer
}

func scramble(bits uint64) uint64 {
	bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
	return bits ^ bits>>29
}

// judge runs on from a program's last symbol, and sets its distance and progress.
func (r *router) judge(program *partialProgram, c carrier) {
	program.distance = unreachable
	c.facing, c.gem = program.symbol.act(c.facing, c.gem)
	if r.estimates.toDelivery(&c) == never {
		return
	}
	before := len(r.trail)
	r.board[program.at] = program.symbol
	if r.run(&c) {
		program.distance = 0
	}
	var buffer [mostSymbols]square
	for _, last := range slices.Backward(r.trail[before:]) {
		later := 1 + r.gemWeight*(r.need-last.delivered-1)
		if later >= program.distance {
			break
		}
		for _, symbol := range last.found.symbols(last.facing, last.gem, r.allow, buffer[:0]) {
			next := last.carrier
			next.facing, next.gem = symbol.act(next.facing, next.gem)
			if estimate := r.estimates.toDelivery(&next); estimate != never && later+int(estimate) < program.distance {
				program.distance, program.progress = later+int(estimate), scramble(last.spent)+uint64(last.gem)
			}
		}
	}
	r.board[program.at] = square{}
	r.undo(before)
}

// run goes on until the run ends, and reports whether it is won. It leaves
// footprints on the empty squares, and those steps on the trail.
func (r *router) run(c *carrier) (won bool) {
	// A step here takes about as long as this many states of the exact search.
	const statesPerStep = 3
	var watch cycleWatch
	before, delivered := c.steps, c.delivered
	for r.advance(c, r.board) && !watch.repeats(int32(wayOut(c.at, c.facing)), c.gem) {
		if c.delivered > delivered {
			watch, delivered = cycleWatch{}, c.delivered
		}
		if r.board[c.at].kind == world.Empty {
			r.trail = append(r.trail, step{*c, r.footprints[c.at]})
			r.footprints[c.at].add(c.facing, c.gem)
		}
	}
	r.unreported += statesPerStep * int64(1+c.steps-before)
	if r.unreported > reportEvery {
		r.meter.spend(r.unreported)
		r.unreported = 0
	}
	return c.delivered == r.need
}

// undo takes back steps until the trail has so many.
func (r *router) undo(length int) {
	for _, last := range slices.Backward(r.trail[length:]) {
		r.footprints[last.at] = last.found
	}
	r.trail = r.trail[:length]
}

func (r *router) programOf(partial *partialProgram) world.Program {
	program := world.Program{}
	for ; partial.rest != nil; partial = partial.rest {
		symbol := world.Cell{Kind: partial.symbol.kind, Facing: partial.symbol.facing}
		if symbol.Kind == world.Split {
			symbol.Gems = []world.Gem{partial.symbol.gems.first()}
		}
		program[r.point(partial.at)] = symbol
	}
	return program
}
