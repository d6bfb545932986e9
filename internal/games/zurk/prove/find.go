// Package prove decides whether a world can be won, and where it can go wrong.
// Find tries one method after another, which gives Findings; Report words them,
// whatever the methods were. docs/internals/zurk-prover.md gives the argument.
package prove

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/prove/proof"
)

// Findings is what was proved. All that it holds is true, even if the proof stopped early.
type Findings struct {
	*proof.Proof[model.Path]
	causeFindings
	coverageFindings

	// States is how many were listed.
	States int64
	// Counts holds the facts that count, if they were asked for and settled.
	Counts map[string]float64
	// Stop is why something that had to be proved is not, and Limit words a limit of
	// the prover's own that the world is past.
	Stop  game.Stop
	Limit string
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
func Find(ctx context.Context, task model.Task, newFinders NewFinders) Findings {
	p := newProver(ctx, task, newFinders)
	if p.Stop != "" {
		return p.findings()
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

// prover is one proof in progress. Each of its three searches answers one question.
type prover struct {
	*shared
	winSearch
	causeSearch
	coverageSearch
	states int64
	counts map[string]float64
}

// shared is what each search may use of the others' work.
type shared struct {
	*model.Systems
	*proof.Proof[model.Path]
	finders Finders
	listed  listed
	// list lists at most the given states, and adds what that proves.
	list func(states int64)
}

func newProver(ctx context.Context, task model.Task, newFinders NewFinders) *prover {
	known := proof.New(func(win model.Path) string { return task.Replay(win).Text }, task.Found)
	known.RuleOutBelow(1)
	s := &shared{Systems: model.NewSystems(ctx, task), Proof: known}
	p := &prover{shared: s, winSearch: winSearch{s}, causeSearch: causeSearch{shared: s}, coverageSearch: coverageSearch{shared: s, closedErrors: map[int]bool{}}}
	p.AllErrors, s.list, s.finders = !task.World.HasErrors, p.listAll, newFinders(s.Systems, known, &p.causeSearch)
	return p
}

func (p *prover) findings() Findings {
	found := Findings{Proof: p.Proof, causeFindings: p.causeFindings, coverageFindings: p.coverageFindings, States: p.states, Counts: p.counts, Stop: p.Stop}
	if p.Commands == nil && p.Stop == game.OutOfStates {
		found.Limit = fmt.Sprintf("more than %s could be typed", diag.Count(model.MostCommands, "command"))
	}
	return found
}

// proveByRelations does the cheap part of every question before the dear part of any.
func (p *prover) proveByRelations() {
	if !p.Attempt(model.Unlimited, p.Translate) {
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
	return p.decided() && (p.SolutionOnly || p.Coverage != nil && (p.Unwinnable() || p.AllCauses))
}

func (p *shared) decided() bool { return p.Won() || p.Settled() }

// finish keeps a reason for stopping only if it left something unknown or unfinished.
func (p *prover) finish() Findings {
	slices.SortStableFunc(p.Causes, func(a, b Cause) int { return len(a.Path) - len(b.Path) })
	knowsDeadEnds := p.Unwinnable() || p.AllCauses || len(p.Causes) > 0
	switch {
	case p.lacksCounts():
		p.Stop = cmp.Or(p.Stop, game.OutOfStates)
	case p.decided() && (p.SolutionOnly || knowsDeadEnds && (p.AllErrors || p.Errors != nil)) && (!p.Wants(game.Par) || p.Optimal() || p.Unwinnable()):
		p.Stop = ""
	case p.Stop == "":
		p.Stop = game.OutOfStates
	}
	return p.findings()
}

// affordable is how many states an effort can list.
func (p *shared) affordable(effort int) int64 {
	return int64(effort/max(len(p.Commands.Commands), 16) + 1)
}

func (p *prover) listAll(states int64) {
	task := p.Task
	task.Budget = task.Budget.AtMost(states)
	task.Budget.Memory -= p.Bytes
	p.listed = list(p.Context, task, p.Commands)
	p.NoteStop(p.listed.stop)
	p.states, p.Errors = max(p.states, p.listed.states), append(p.Errors, p.listed.errors...)
	switch win := p.listed.win; {
	case win != nil:
		p.OfferCheapest(win, len(win))
	case p.listed.unwinnable:
		p.Exhaust()
	default:
		p.RuleOutBelow(p.listed.depth + 1)
	}
	if p.listed.coverage != nil {
		p.Coverage, p.AllErrors, p.exactCoverage = p.listed.coverage, true, true
	}
	p.AllCauses = p.AllCauses || p.listed.noDeadEnds && !hasDoom(p.World)
}

// findShortestPaths looks only for shorter ways to what is known.
func (p *prover) findShortestPaths() {
	listable := p.Counted > float64(p.states) && p.Counted <= float64(p.affordable(thoroughListing))
	if listable && !p.OutOfTime() && (p.Errors != nil || p.Causes != nil || p.Won() && !p.Optimal()) {
		p.list(0)
	}
	p.shortenCauses()
}
