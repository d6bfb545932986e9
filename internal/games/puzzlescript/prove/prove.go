// Package prove is the fast prover of PuzzleScript levels. It searches the form in
// package sliced, which holds only what package analysis finds to matter.
// docs/internals/puzzlescript-prover.md says why its verdicts are true.
package prove

import (
	"context"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/moves"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/proof"
	"playproof/internal/prove/search"
)

// Subject is a level to prove.
type Subject struct {
	Level *world.Level
	// Notation spells its moves, whose indexes are those of Level.Inputs.
	Notation *moves.Level[*world.Position]
	// Source is its file, and Line where its grid begins.
	Source *diag.Source
	Line   int
	// NewRater makes what guides a search for any win. It only orders the states.
	NewRater func(*sliced.Program) Rater
}

// Rater guesses how near a position is to a win.
type Rater interface {
	Rate(state []uint64, rating *search.Rating)
	// Unmet counts the cells that fail each win condition in the position last rated.
	Unmet() []int
}

// prover does the work on one request.
type prover struct {
	Subject
	ctx     context.Context
	request game.Request
	report  game.Report
}

// byInputs proves a level with just the moves that its Inputs list.
func byInputs(ctx context.Context, subject Subject, from *world.Position, request game.Request) game.Report {
	p := &prover{Subject: subject, ctx: ctx, request: request, report: game.Report{Verdict: game.Unknown}}
	if from.ChanceLine == 0 || p.opensWithoutChance(from.ChanceLine) {
		p.proveFrom(from)
	}
	return p.report
}

func (p *prover) proveFrom(from *world.Position) {
	switch {
	case from.Status == world.Won:
		p.report = proof.Over(true)
	case from.Status == world.Barred:
		p.report = proof.Over(false)
	case from.Status == world.Overrun && p.interrupted():
		p.report.Stop = p.timeUp()
	case from.Status == world.Overrun:
		p.warn(p.Line, overrunWarning, nil)
	case from.Unshown:
		p.warn(p.Line, unshownWarning, nil)
	case from.Drift != nil && from.ChanceLine == 0: // Chance has left motions, which the fast form cannot start from.
	case from.Status == world.Looping && !p.Level.RestartKey:
		p.report = proof.Over(false)
		p.warn(p.Line, endlessWarning, nil)
	default:
		p.search(from)
	}
}

func (p *prover) search(from *world.Position) {
	reach := analysis.NewReach(p.Level, from, p.allows)
	if reach == nil || p.warnOfCrowding(reach) {
		return
	}
	program := p.compile(analysis.Essential(reach))
	if program != nil && !p.decide(program) {
		program = p.compile(analysis.Whole(reach))
		if program != nil {
			p.decide(program)
		}
	}
	switch {
	case p.request.SolutionOnly:
	case p.report.Verdict == game.Winnable:
		p.settleFacts(program)
	case p.report.Verdict == game.Unwinnable:
		p.report.WhyNot = p.whyNot(program)
	}
}

func (p *prover) compile(kept *analysis.Relevance) *sliced.Program {
	return sliced.Compile(kept, p.allows)
}

// allows reports whether work that is not a search may go on with tables of the given size.
func (p *prover) allows(bytes int64) bool {
	meter := proof.NewMeter(p.ctx, game.Budget{Memory: p.request.Budget.Memory})
	if !meter.Allows(bytes) {
		p.report.Stop = meter.Stopped()
	}
	return meter.Stopped() == ""
}

// timeUp says whether the context has ended the proof. Any goroutine may ask.
func (p *prover) timeUp() game.Stop { return game.Budget{}.Spent(p.ctx, 0, 0) }

func (p *prover) interrupted() bool { return p.timeUp() != "" }

// budget is what is left for searches of a program, once its machines have their share.
func (p *prover) budget(program *sliced.Program) game.Budget {
	budget := p.request.Budget.After(p.report.States)
	// Machines get an eighth whatever their number, so that the jobs change no result.
	share := max(budget.Memory/8, 2*program.MachineBytes())
	budget.Memory -= share
	budget.Jobs = int(max(min(int64(budget.Jobs), share/max(program.MachineBytes(), 1)-1), 1))
	return budget
}

// opensWithoutChance reports whether the chance that the rules met before the
// first move, at some line, changed nothing that matters. If not, it gives the verdict.
func (p *prover) opensWithoutChance(line int) bool {
	reach := analysis.NewReach(p.Level, &world.Position{Grid: p.Level.Grid, Checkpoint: p.Level.Grid}, p.allows)
	if reach == nil || p.warnOfCrowding(reach) {
		return false
	}
	reach.Opens = true
	program := p.compile(analysis.Essential(reach))
	if program == nil {
		return false
	}
	machine, start := program.NewMachine(p.interrupted), make([]uint64, program.StateWords)
	outcome := machine.Open(machine.Load([][]uint64{start}), make([]uint64, len(start)))
	if outcome.Chance != 0 {
		line = outcome.ChanceLine
	} else if outcome.Doubtful == 0 {
		return p.allows(0)
	}
	if reach.NeverWon() {
		p.report = proof.Over(false)
		p.report.WhyNot = p.whyNot(program)
	} else {
		p.warnOfChance(line, nil)
	}
	return false
}
