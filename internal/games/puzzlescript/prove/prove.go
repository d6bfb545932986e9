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
)

// Subject is a level to prove.
type Subject struct {
	Level *world.Level
	// Notation spells its moves, whose indexes are those of Level.Inputs.
	Notation *moves.Level[*world.Position]
	// Source is its file, and Line where its grid begins.
	Source  *diag.Source
	Line    int
	Finders Finders
	// reach is the analysis of the position that is to be proved, if that has been made.
	reach *analysis.Reach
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
	if from.ChanceLine == 0 || !p.proveOpening(from) {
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
	reach := p.reach
	if reach == nil {
		reach = analysis.NewReach(p.Level, from, p.allows)
	}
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
		p.settleChance(&luck{prover: p, program: program}, from, p.pathOf(p.report.Solution))
		p.settleFacts(program)
	case p.report.Verdict == game.Unwinnable:
		p.explain(program)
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
