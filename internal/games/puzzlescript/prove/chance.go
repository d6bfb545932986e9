package prove

import (
	"cmp"
	"encoding/binary"
	"fmt"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// luck is a level in which the player also chooses every draw.
//
// Any real play is a play of it. So if it has no win, the level has none whatever is drawn, and
// if its shortest win has 9 moves, no luck wins in 8. But its wins are no wins of the level, unless
// the same moves win with the draws of the level's own generator.
type luck struct {
	*prover
	program *sliced.Program
	// opens says that the first step of each path is the opening turn, and no move.
	opens bool
}

// space has a word more than the program's states, which is 1 before the opening turn.
func (l *luck) space() search.Space {
	width := l.program.StateWords
	start := make([]uint64, width+1)
	if l.opens {
		start[width] = 1
	}
	return WithBounds(search.Space{Start: start, Events: eventCount, Halting: endless, NewRunExpander: l.newExpander}, l.program)
}

// luckExpander gathers the ends of all moves, since a search must be told of one position after another.
type luckExpander struct {
	*luck
	machine   *sliced.Machine
	retracing bool
	ends      [sliced.LaneCount][]moveEnd
	// words has the positions of the ends, and seen the keys of those of one move but the first of each lane.
	words []uint64
	seen  map[string]bool
}

type moveEnd struct {
	sliced.Outcome
	move, at int
}

func (l *luck) newExpander() search.RunExpander {
	e := &luckExpander{luck: l, seen: map[string]bool{}}
	e.machine = l.program.NewMachine(func() bool { return !e.retracing && l.interrupted() })
	return e.expand
}

func (e *luckExpander) expand(states [][]uint64, next *search.Successors) {
	e.retracing, e.words = next.Retracing(), e.words[:0]
	for origin := range states {
		e.ends[origin] = e.ends[origin][:0]
	}
	width := e.program.StateWords
	inputs, opens := e.Level.Inputs(), states[0][width] != 0
	if opens {
		inputs = []world.Motion{world.Still}
	}
	for move, input := range inputs {
		clear(e.seen)
		for end := range e.machine.EveryWay(input, opens, states) {
			if next.Spend(e.machine.TakeWork()); next.PutsOff() {
				return
			}
			if opens && end.Outcome == (sliced.Outcome{}) {
				end.Changed, end.State = 1, states[0][:width]
			}
			e.gather(move, end)
		}
	}
	next.Spend(e.machine.TakeWork())
	for origin := range states {
		next.From(origin)
		for _, end := range e.ends[origin] {
			if end.Changed != 0 {
				next.Add(end.move, e.words[end.at:][:width+1])
			} else {
				tellUnusual(end.move, &end.Outcome, 1, next)
			}
		}
	}
}

func (e *luckExpander) gather(move int, end sliced.End) {
	if end.Doomed != 0 || end.Outcome == (sliced.Outcome{}) {
		return
	}
	// The ends are held here before the search can count their memory, so too many are not followed.
	const bytesPerWord, partOfMemory = 8, 64
	if int64(len(e.words))*bytesPerWord > e.request.Budget.Memory/partOfMemory && end.Changed != 0 {
		end.Outcome = sliced.Outcome{Chance: 1}
	}
	if end.Changed == 0 {
		end.State = nil
	}
	ends := e.ends[end.Origin]
	if len(ends) > 0 && ends[len(ends)-1].move == move { // Most moves go one way, and need no key.
		key := keyOf(end)
		if e.seen[key] {
			return
		}
		e.seen[key] = true
	}
	e.ends[end.Origin] = append(ends, moveEnd{end.Outcome, move, len(e.words)})
	e.words = append(append(e.words, end.State...), 0)
}

// keyOf is the same for two ends just if they are.
func keyOf(end sliced.End) string {
	key := []byte{byte(end.Origin), byte(end.Won | end.Endless<<1 | end.Overrun<<2 | end.Chance<<3 | end.Doubtful<<4)}
	for _, word := range end.State {
		key = binary.LittleEndian.AppendUint64(key, word)
	}
	return string(key)
}

// tell passes on what a breadth-first search of the space has proved. It returns a win by luck, or nil.
func (l *luck) tell(result search.Result, known *proof.Proof[search.Path]) search.Path {
	opening := 0
	if l.opens {
		opening = 1
	}
	switch {
	case result.Win != nil:
		known.RuleOutBelow(len(result.Win) - opening)
		return result.Win[opening:]
	case result.Listed:
		known.Exhaust()
	default:
		known.RuleOutBelow(boundOf(result) - opening)
	}
	return nil
}

// boundOf is the length below which a breadth-first search with no win has ruled one out. A move
// that could not be followed might itself have won.
func boundOf(result search.Result) int {
	bound := result.LowerBound
	for _, event := range []int{doubtful, chance, overrun} {
		if result.Reached(event) {
			bound = min(bound, len(result.PathTo(event)))
		}
	}
	return bound
}

// playPlainly gives the moves up to the win, if some moves win from a position by the plain rules.
// It takes no notice of the clock, or a win that was found in time would be lost when the time is up.
func (p *prover) playPlainly(from *world.Position, path search.Path) search.Path {
	position, inputs, level := from.Clone(), p.Level.Inputs(), *p.Level
	level.Interrupted = nil
	for i := 0; position.Status != world.Won; i++ {
		if i == len(path) || path[i] >= len(inputs) || position.Status != world.Playing && (inputs[path[i]] != world.Restart || position.Status == world.Barred) {
			return nil
		}
		if level.Step(position, inputs[path[i]], nil); position.Status == world.Won {
			return path[:i+1]
		}
	}
	return search.Path{}
}

// proveOpening proves a level whose opening turn has met chance. It reports false if that
// changed nothing that matters, so that the level can be proved from its first position.
//
// Otherwise that position is only one of those that might have been. A proof from it gives the
// win, and nothing else is believed of it. The rest comes from the luck of the level as it is written.
func (p *prover) proveOpening(from *world.Position) bool {
	reach := analysis.NewReach(p.Level, &world.Position{Grid: p.Level.Grid, Checkpoint: p.Level.Grid}, p.allows)
	if reach == nil || p.warnOfCrowding(reach) {
		return true
	}
	reach.Opens = true
	program := p.compile(analysis.Essential(reach))
	if program == nil {
		return true
	}
	machine, start := program.NewMachine(p.interrupted), make([]uint64, program.StateWords)
	outcome := machine.Open(machine.Load([][]uint64{start}), make([]uint64, len(start)))
	if outcome.Chance|outcome.Doubtful == 0 {
		return !p.allows(0)
	}
	if reach.NeverWon() {
		p.report = proof.Over(false)
		p.explain(program)
		return true
	}
	drawn := &prover{Subject: p.Subject, ctx: p.ctx, request: p.request, report: game.Report{Verdict: game.Unknown}}
	drawn.request.SolutionOnly = true
	drawn.proveFrom(from)
	if p.report = drawn.report; p.report.Bug {
		return true
	}
	known := proof.New(func(win search.Path) string { return p.Notation.Spell(win) }, nil)
	if win := p.playPlainly(from, p.pathOf(drawn.report.Solution)); win != nil {
		known.Offer(win, len(win))
	}
	var result search.Result
	var lucky search.Path
	l := &luck{prover: p, program: program, opens: true}
	if !known.Won() || !p.request.AnyWin {
		result, lucky = l.search(known)
	}
	p.report = known.Report(cmp.Or(result.Stop, drawn.report.Stop))
	p.report.States, p.report.Problems = drawn.report.States+result.States, append(p.report.Problems, drawn.report.Problems...)
	line := cmp.Or(outcome.ChanceLine, from.ChanceLine)
	switch {
	case p.report.Verdict == game.Unknown:
		p.warnOfLuck(line, nil, lucky)
	case p.report.Verdict == game.Winnable && !p.request.SolutionOnly:
		p.settleChance(l, from, known.Best())
		p.leaveCountsUnsettled(line)
	}
	return true
}

// search looks for the shortest win by luck, on the whole program if this one leaves out too much.
func (l *luck) search(known *proof.Proof[search.Path]) (result search.Result, win search.Path) {
	shortest := search.BreadthFirst(l.ctx, l.space())
	if known.Won() {
		shortest.Beat(known.Cost() + 1)
	}
	result = shortest.Continue(l.budget(l.program))
	if result.Win == nil && result.Reached(doubtful) && l.program.Lossy {
		if whole := l.compile(analysis.Whole(l.program.Reach)); whole != nil {
			l.program = whole
			return l.search(known)
		}
	}
	return result, l.tell(result, known)
}

func (p *prover) leaveCountsUnsettled(line int) {
	for _, fact := range []string{game.HasDeadEnds, game.Positions, game.LostPositions, game.ShortestSolutions} {
		if !p.request.Wants(fact) {
			continue
		}
		p.warnOfChance(line, nil)
		if fact == game.HasDeadEnds {
			p.report.DeadEnds = &game.DeadEnds{Verdict: game.DeadEndsUnknown}
		} else {
			p.report.LeaveUnsettled(fact, p.report.Stop)
		}
	}
}

// warnOfLuck says why a level with chance has no verdict. Lucky is its shortest win by luck, if that is known.
func (p *prover) warnOfLuck(line int, path, lucky search.Path) {
	if lucky == nil {
		p.warnOfChance(line, path)
		return
	}
	p.warn(line, fmt.Sprintf("the rule on line %d leaves the game to chance: luck could win it in %s, but no moves were found that win with Playproof's own draws",
		line, diag.Count(len(lucky), p.Notation.Unit)), path)
}
