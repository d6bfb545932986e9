// Package find looks for wins of a carrier level by beam search. No proof rests on it.
package find

import (
	"cmp"
	"slices"

	"playproof/internal/games/carrier/prove"
	"playproof/internal/games/carrier/world"
	"playproof/internal/prove/proof"
)

// beams runs ever wider beams. Of each size of program, a beam keeps those that seem
// nearest to a win.
type beams struct {
	*prove.Router
	task prove.Task
	wins proof.Wins[world.Program]
	// count is how many have run.
	count int
	// gemWeight is how many symbols each gem after the next is guessed to take.
	gemWeight int
}

// candidate is a program in a beam.
type candidate struct {
	prove.PartialProgram
	// since is the step in which its last symbol first acts.
	since int
	// distance guesses the symbols still needed, from the best place to add one.
	distance int
	// progress is what has been delivered, and is carried, at that place.
	progress uint64
	// order breaks ties at random, but alike on every run.
	order uint64
}

const (
	unreachable = 1 << 20
	// widest keeps a beam to some tens of megabytes.
	widest = 1 << 14
)

// New is a prove.NewFinder. Each step is one beam.
func New(task prove.Task, wins proof.Wins[world.Program], meter *proof.Meter) proof.Finder {
	r := &beams{task: task, wins: wins}
	return func() int64 {
		before := meter.States()
		if r.Router == nil {
			r.Router = prove.NewRouter(task.Problem, meter)
		}
		r.next()
		// No beam is more than twice as wide as the last.
		return 2 * (meter.States() - before)
	}
}

func (r *beams) next() {
	const bytesPerWidth, leastStates = 2048, 1 << 14
	atMost := r.task.AtMost
	if r.wins.Won() {
		atMost = r.wins.Cost() - 1
	}
	// Greedy beams find wins, and frugal ones cheap wins, so they take turns.
	weights := [...]int{4, 2, 1}
	r.gemWeight = weights[r.count%len(weights)]
	width := int(min(4<<min(r.count/2, 20), widest, r.Meter.Memory()/bytesPerWidth+1))
	r.count++
	r.Meter.Spend(leastStates)
	if program := r.search(width, atMost, scramble(uint64(r.count))); program != nil && r.task.Accepts(program) {
		r.trim(program)
		r.wins.Offer(program, len(program))
	}
}

// trim drops each symbol that a win can do without.
func (r *beams) trim(program world.Program) {
	for _, at := range program.Points() {
		symbol := program[at]
		delete(program, at)
		if !r.task.Accepts(program) {
			program[at] = symbol
		}
	}
}

// search runs one beam of some width, and returns a win of atMost symbols or
// fewer, or nil.
func (r *beams) search(width, atMost int, seed uint64) world.Program {
	// A beam that comes no nearer for mostStalled symbols has walled itself in.
	const mostStalled = 10
	beam, nearest, stalled := []*candidate{{order: seed}}, unreachable, 0
	for size := 1; size <= atMost && len(beam) > 0 && stalled < mostStalled; size++ {
		var longer []candidate
		for _, program := range beam {
			longer = r.extend(program, longer)
			if last := len(longer) - 1; last >= 0 && longer[last].distance == 0 {
				return r.ProgramOf(&longer[last].PartialProgram)
			} else if r.Meter.Stopped() != "" {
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
func mostPromising(programs []candidate, width int) []candidate {
	slices.SortFunc(programs, func(a, b candidate) int { return cmp.Or(a.distance-b.distance, cmp.Compare(a.order, b.order)) })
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
func (r *beams) extend(program *candidate, longer []candidate) []candidate {
	for each := &program.PartialProgram; each.Rest != nil; each = each.Rest {
		r.Board[each.At] = each.Symbol
	}
	start := r.Launched()
	r.Run(&start)
	var buffer [prove.MostSymbols]prove.Square
	// Going back along the run leaves at each step the footprints of those before it.
	for won := false; len(r.UndoLog) > 0; {
		last := r.UndoLog[len(r.UndoLog)-1]
		r.Undo(len(r.UndoLog) - 1)
		if last.Steps <= program.since || won {
			continue
		}
		for _, symbol := range last.Found.Symbols(last.Facing, last.Gem, r.Allow, buffer[:0]) {
			added := candidate{PartialProgram: prove.PartialProgram{Rest: &program.PartialProgram, Symbol: symbol, At: last.At}, since: last.Steps}
			added.order = scramble(program.order + uint64(last.At)<<8 + uint64(symbol.Kind)<<2 + uint64(symbol.Facing))
			r.judge(&added, last.Carrier)
			if added.distance < unreachable && !won {
				longer, won = append(longer, added), added.distance == 0
			}
		}
	}
	for each := &program.PartialProgram; each.Rest != nil; each = each.Rest {
		r.Board[each.At] = prove.Square{}
	}
	return longer
}

func scramble(bits uint64) uint64 {
	bits = (bits ^ bits>>32) * 0xd6e8feb86659fd93
	return bits ^ bits>>29
}

// judge runs on from a program's last symbol, and sets its distance and progress.
func (r *beams) judge(program *candidate, c prove.Carrier) {
	program.distance = unreachable
	c.Facing, c.Gem = program.Symbol.Act(c.Facing, c.Gem)
	if r.Estimates.ToDelivery(&c) == prove.Never {
		return
	}
	before := len(r.UndoLog)
	r.Board[program.At] = program.Symbol
	if r.Run(&c) {
		program.distance = 0
	}
	var buffer [prove.MostSymbols]prove.Square
	for _, last := range slices.Backward(r.UndoLog[before:]) {
		later := 1 + r.gemWeight*(r.Need-last.Delivered-1)
		if later >= program.distance {
			break
		}
		for _, symbol := range last.Found.Symbols(last.Facing, last.Gem, r.Allow, buffer[:0]) {
			next := last.Carrier
			next.Facing, next.Gem = symbol.Act(next.Facing, next.Gem)
			if estimate := r.Estimates.ToDelivery(&next); estimate != prove.Never && later+int(estimate) < program.distance {
				program.distance, program.progress = later+int(estimate), scramble(last.Spent)+uint64(last.Gem)
			}
		}
	}
	r.Board[program.At] = prove.Square{}
	r.Undo(before)
}
