package prove

import (
	"fmt"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/search"
)

const endlessWarning = `"again" can go round for ever in this level, which leaves the player no further move`

const unshownWarning = `a rigid rule takes back a message here, after which PuzzleScript's "again" can stop the game, so nothing can be proved past it`

var overrunWarning = "one move goes on too long to be followed: the limit is " + diag.Count(world.MaxTurns, "turn")

// warnOfDoubt says why a search could not go on, if it met chance or too long a move.
// Lucky is a shortest win by luck, if one is known.
func (p *prover) warnOfDoubt(program *sliced.Program, result search.Result, lucky search.Path) {
	switch {
	case result.Reached(chance):
		path := result.PathTo(chance)
		_, last := p.follow(program, path)
		if last.Chance != 0 { // If not, the time is up.
			p.warnOfLuck(last.ChanceLine, path, lucky)
		}
	case result.Reached(overrun) && !p.interrupted():
		p.warnOfOverrun(program, result.PathTo(overrun))
	}
}

// warnOfOverrun says why the last of some moves was given up.
func (p *prover) warnOfOverrun(program *sliced.Program, path search.Path) {
	warning := overrunWarning
	if slices.ContainsFunc(p.Level.Early, func(group world.Group) bool { return group.Rigid != 0 }) {
		position := program.From.Clone()
		for _, move := range path {
			p.Level.Step(position, p.Level.Inputs()[move], nil)
		}
		if position.Unshown {
			warning = unshownWarning
		}
	}
	p.warn(p.Line, warning, path)
}

// warnOfCrowding tells of a rule that may put two objects on one layer of a cell, and reports whether there is one.
func (p *prover) warnOfCrowding(reach *analysis.Reach) bool {
	for _, rule := range reach.Rules {
		if slices.ContainsFunc(slices.Concat(rule.Brackets...), func(cell world.Cell) bool { return cell.Crowds }) {
			p.warn(rule.Line, `in PuzzleScript this rule's "random" can put two objects on one layer of a cell, so nothing can be proved: give them a layer each`, nil)
			return true
		}
	}
	return false
}

func (p *prover) warnOfChance(line int, path search.Path) {
	p.warn(line, fmt.Sprintf("the rule on line %d leaves the game to chance", line), path)
}

// warnOfEndless tells of a move that never ends, if a search met one.
func (p *prover) warnOfEndless(result search.Result) {
	if result.Reached(endless) {
		p.warn(p.Line, endlessWarning, result.PathTo(endless))
	}
}

// warn gives a warning once, with the moves that show it, unless it comes before any.
func (p *prover) warn(line int, message string, path search.Path) {
	if slices.ContainsFunc(p.report.Problems, func(known diag.Problem) bool { return known.Message == message }) {
		return
	}
	problem := p.Source.Problem(diag.Warning, diag.Span{Line: line}, "%s", message)
	if path != nil {
		problem = problem.ShownBy(p.Notation.Spell(path))
	}
	p.report.Problems = append(p.report.Problems, problem)
}
