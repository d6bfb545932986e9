// Package prove is the fast prover of PuzzleScript levels. It searches the form in
// package sliced, which holds only what package analysis finds to matter.
// docs/internals/puzzlescript-prover.md says why its verdicts are true.
package prove

import (
	"context"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/moves"
	"playproof/internal/puzzlescript/prove/analysis"
	"playproof/internal/puzzlescript/prove/sliced"
	"playproof/internal/puzzlescript/world"
	"playproof/internal/search"
)

// proof is the work on one request.
type proof struct {
	ctx     context.Context
	request game.Request
	level   *world.Level
	// plain spells moves, and words the warnings about chance and moves without an end.
	plain  *moves.Level[*world.Position]
	report game.Report
}

// Level proves a level from a position on. If that has a ChanceLine, it must be
// the level's first position.
func Level(ctx context.Context, plain *moves.Level[*world.Position], level *world.Level, from *world.Position, request game.Request) game.Report {
	p := &proof{ctx: ctx, request: request, level: level, plain: plain, report: game.Report{Verdict: game.Unknown}}
	if from.ChanceLine != 0 && !p.opensWithoutChance(from.ChanceLine) {
		return p.report
	}
	if from.Status != world.Playing {
		from.ChanceLine = 0
		return plain.ProvePlainly(ctx, from, request) // There is no move to search.
	}
	reach := analysis.NewReach(level, from, p.allows)
	if reach == nil {
		return p.report
	}
	program := p.compile(analysis.Essential(reach))
	if program != nil && !p.decide(program) {
		program = p.compile(analysis.Whole(reach))
		if program != nil {
			p.decide(program)
		}
	}
	if p.report.Verdict == game.Winnable && p.wantsExploring() {
		p.explore(program)
	}
	return p.report
}

func (p *proof) compile(kept *analysis.Relevance) *sliced.Program {
	return sliced.Compile(kept, p.allows)
}

// allows reports whether work that is not a search may go on with so many bytes.
func (p *proof) allows(bytes int64) bool {
	stop := game.Budget{Memory: p.request.Budget.Memory}.Spent(p.ctx, 0, bytes)
	if stop != "" {
		p.report.Stop = stop
	}
	return stop == ""
}

// timeUp says whether the context has ended the proof. Any goroutine may ask.
func (p *proof) timeUp() game.Stop { return game.Budget{}.Spent(p.ctx, 0, 0) }

func (p *proof) interrupted() bool { return p.timeUp() != "" }

// budget is what is left for searches of a program, once its machines have their share.
func (p *proof) budget(program *sliced.Program) game.Budget {
	budget := p.request.Budget.After(p.report.States)
	// Machines get an eighth whatever their number, so that the jobs change no result.
	share := max(budget.Memory/8, 2*program.MachineBytes())
	budget.Memory -= share
	budget.Jobs = int(max(min(int64(budget.Jobs), share/max(program.MachineBytes(), 1)-1), 1))
	return budget
}

// opensWithoutChance reports whether the chance that the rules met before the
// first move, at some line, was only decoration.
func (p *proof) opensWithoutChance(line int) bool {
	reach := analysis.NewReach(p.level, &world.Position{Grid: p.level.Grid, Checkpoint: p.level.Grid}, p.allows)
	if reach == nil {
		return false
	}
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
	p.report.Problems = append(p.report.Problems, *p.plain.Doubt(&world.Position{ChanceLine: line}))
	return false
}

// warnOfDoubt says why a search could not go on, if it met chance or too long a move.
func (p *proof) warnOfDoubt(program *sliced.Program, result search.Result) {
	switch {
	case result.Reached(chance):
		path := result.PathTo(chance)
		p.warn(p.plain.Doubt(&world.Position{ChanceLine: p.chanceLine(program, path)}), path)
	case result.Reached(overrun) && !p.interrupted():
		p.warn(p.plain.Doubt(&world.Position{Status: world.Overrun}), result.PathTo(overrun))
	}
}

// warnOfEndless tells of a move that never ends, if a search met one.
func (p *proof) warnOfEndless(result search.Result) {
	if result.Reached(endless) {
		p.warn(p.plain.Flaw(&world.Position{Status: world.Looping}), result.PathTo(endless))
	}
}

func (p *proof) warn(problem *diag.Problem, path search.Path) {
	if !slices.ContainsFunc(p.report.Problems, func(known diag.Problem) bool { return known.Message == problem.Message }) {
		p.report.Problems = append(p.report.Problems, problem.ShownBy(p.plain.Spell(path)))
	}
}
