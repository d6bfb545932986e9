// Package prove decides whether a world can be won, and where it can go wrong.
// Find tries one method after another, which gives Findings; Report words them,
// whatever the methods were. docs/internals/zurk-prover.md gives the argument.
package prove

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// Task is what to prove.
type Task struct {
	World *world.World
	// Start is where the proof begins, with the game still running.
	Start world.State
	// Request's Known, if any, has only plain commands. Asking for Par spends the whole
	// budget, if need be, on a shortest win.
	game.Request

	// frozen places, in a game made easier, go back to their first values after each command.
	frozen []int
}

// Findings is what was proved. All that it holds is true, even if the proof stopped early.
type Findings struct {
	// Win is a path that wins, or nil. Optimal means that none is shorter, and none
	// has fewer commands than LowerBound.
	Win        Path
	Optimal    bool
	LowerBound int
	// Unwinnable means that it is proved that nothing wins.
	Unwinnable bool

	// Causes are those of dead ends, the shortest path first, and NeedlessDooms the
	// "doom" statements that can leave a win. AllCauses means that no cause is left out.
	Causes, NeedlessDooms []Cause
	AllCauses             bool

	// Errors holds a path to each "error" statement that was reached. AllErrors
	// means that no other can be.
	Errors    []Path
	AllErrors bool
	// Coverage, unless nil, marks at least the rooms that the player can be in, even
	// as the game ends, and the clauses that can run: in a command, though it be
	// refused, or in the description of the player's room or of an object nearby.
	Coverage *symbolic.Coverage

	// States is how many were listed. Counted is how many there are in all, if the
	// diagrams found that out.
	States  int64
	Counted float64
	// Counts holds the facts that count, if they were asked for and settled.
	Counts map[string]float64
	// Stop is why something that had to be proved is not, and Limit words a limit of
	// the prover's own that the world is past.
	Stop  game.Stop
	Limit string
}

// Cause is a place in the file, with a path whose last command shows its fault.
type Cause struct {
	// Clause is numbered by symbolic.CauseOf, or is the clause of a "doom".
	Clause int
	Span   diag.Span
	ByTurn bool
	Path   Path
	// NearestAlive, unless nil, is a state that can be won and is most like the dead end.
	NearestAlive world.State
}

// Listing's effort is the states listed times the commands tried on each. Like all
// efforts here these are counts and not times, so every machine makes the same choices.
const (
	// briefListing comes first, and is all that a small world needs.
	briefListing, listingForAHint = 1 << 19, 1 << 15
	// thoroughListing is for a world that is known to need no more, or that defeats all else.
	thoroughListing = 1 << 26
)

// Find proves what it can within the task's budget.
func Find(ctx context.Context, task Task) Findings {
	p := newProver(ctx, task)
	if p.Stop != "" {
		return p.Findings
	}
	effort := briefListing
	if task.AnyWin && task.SolutionOnly {
		effort = listingForAHint
	}
	p.list(p.affordable(effort))
	if !p.settled() {
		p.proveByRelations()
	}
	p.count()
	return p.finish()
}

func newProver(ctx context.Context, task Task) *prover {
	p := &prover{Task: task, ctx: ctx, Findings: Findings{AllErrors: !task.World.HasErrors}}
	p.commands, p.Stop = newCommandList(ctx, task)
	if p.Stop == game.OutOfStates {
		p.Limit = fmt.Sprintf("more than %s could be typed", diag.Count(mostCommands, "command"))
	}
	if p.commands != nil {
		p.Budget.Memory -= p.commands.bytes()
	}
	return p
}

// proveByRelations does the cheap part of every question before the dear part of any.
func (p *prover) proveByRelations() {
	if !p.attempt(unlimited, p.translate) {
		return
	}
	p.takeKnown()
	p.findWin()
	if p.SolutionOnly {
		p.findPar()
		return
	}
	p.searchForErrors()
	p.findCauses()
	p.findPar()
	p.findCoverage()
	p.finishErrors()
	p.findShortestPaths()
	known := len(p.Causes) + len(p.NeedlessDooms)
	p.finishCauses()
	if len(p.Causes)+len(p.NeedlessDooms) > known {
		p.findShortestPaths()
	}
	if p.Wants(game.Par) {
		p.finishPar()
	}
}

// settled reports whether there is nothing more to find out.
func (p *prover) settled() bool {
	return p.decided() && (p.SolutionOnly || p.Coverage != nil && (p.Unwinnable || p.AllCauses))
}

func (p *prover) decided() bool { return p.Win != nil || p.Unwinnable }

// finish keeps a reason for stopping only if it left something unknown or unfinished.
func (p *prover) finish() Findings {
	slices.SortStableFunc(p.Causes, func(a, b Cause) int { return len(a.Path) - len(b.Path) })
	knowsDeadEnds := p.Unwinnable || p.AllCauses || len(p.Causes) > 0
	switch {
	case p.lacksCounts():
		p.Stop = cmp.Or(p.Stop, game.OutOfStates)
	case p.decided() && (p.SolutionOnly || knowsDeadEnds && (p.AllErrors || p.Errors != nil)) && (!p.Wants(game.Par) || p.Optimal || p.Unwinnable):
		p.Stop = ""
	case p.Stop == "":
		p.Stop = game.OutOfStates
	}
	return p.Findings
}

// affordable is how many states an effort can list.
func (p *prover) affordable(effort int) int64 {
	return int64(effort/max(len(p.commands.commands), 16) + 1)
}

// list lists so many states at most, and adds what that proves.
func (p *prover) list(states int64) {
	task := p.Task
	task.Budget = task.Budget.AtMost(states)
	task.Budget.Memory -= p.bytes
	p.listed = list(p.ctx, task, p.commands)
	p.noteStop(p.listed.stop)
	p.States, p.Unwinnable, p.Errors = max(p.States, p.listed.states), p.Unwinnable || p.listed.unwinnable, append(p.Errors, p.listed.errors...)
	if p.listed.win != nil {
		p.LowerBound = len(p.listed.win)
		p.offerWin(p.listed.win)
	} else {
		p.raiseBound(p.listed.depth + 1)
	}
	if p.listed.coverage != nil {
		p.Coverage, p.AllErrors, p.exactCoverage = p.listed.coverage, true, true
	}
	p.AllCauses = p.AllCauses || p.listed.noDeadEnds && !hasDoom(p.World)
}
