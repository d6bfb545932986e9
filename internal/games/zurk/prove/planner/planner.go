// Package planner searches a symbolic.System one state at a time, by the methods of
// classical planning: a greedy search for any win, and abstraction refinement for a
// shortest one or a proof that there is none. docs/internals/zurk-prover.md gives the argument.
package planner

import (
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/prove/diagram"
)

// Planner searches one system. Its methods may be called only inside Store.Run.
type Planner struct {
	system *symbolic.System
	// timers, restless, loads and idle only guide the searches. The restless variables are the
	// timers and the wanderers, which change whatever the player does.
	timers, restless diagram.Variables
	loads            diagram.Variables
	idle             [][]bool
	walker           *walker
	relaxed          *estimator
}

// Outcome is what a search found. It proves nothing if it has no Trace and is not Impossible.
type Outcome struct {
	// Trace lists the states from the start to one where a command meets the goal.
	Trace []diagram.State
	// Impossible means that it is proved that there is no such trace.
	Impossible bool
}

// Decided reports whether the search came to an answer.
func (o Outcome) Decided() bool { return o.Trace != nil || o.Impossible }

// New prepares to search a system.
func New(system *symbolic.System, timers, wanderers diagram.Variables) *Planner {
	memory := &allocation{store: system.Store}
	p := &Planner{system: system, timers: timers, restless: timers.Or(wanderers), loads: system.Loads(), idle: system.Idle()}
	p.walker, p.relaxed = newWalker(memory, system.Player, system.Rules), p.newEstimator(newRelaxation(memory, system.SurvivedEffects(), system.Wins))
	return p
}

// MayWin is false only if there is no win from a state. It takes no search.
func (p *Planner) MayWin(state diagram.State) bool { return p.relaxed.reaches(state, false) }

// Guidance steers and limits a greedy search.
type Guidance struct {
	// Expansions is the most states to expand.
	Expansions int
	// Subgoals are sought in any order, and a Route in its own.
	Subgoals []Subgoal
	Route    []Waypoint
	// HoldOn leaves out the steps that put a thing where it is of no use.
	HoldOn bool
	// Wary counts no progress while a short timer runs.
	Wary bool
}

// AnyWin searches greedily.
func (p *Planner) AnyWin(start diagram.State, guidance Guidance) Outcome {
	p.walker.aimAt(p.system.Wins)
	return p.searchGreedily(start, p.relaxed, guidance)
}

// AnyWay is AnyWin for another goal.
func (p *Planner) AnyWay(start diagram.State, goal symbolic.Goal, expansions int) Outcome {
	seeker := p.Seeker(goal)
	defer seeker.relaxed.release()
	return seeker.AnyWay(start, expansions)
}

// Seeker searches for one goal from any number of states.
type Seeker struct {
	planner *Planner
	goal    symbolic.Goal
	relaxed *estimator
}

// Seeker prepares to search for a goal.
func (p *Planner) Seeker(goal symbolic.Goal) *Seeker {
	return &Seeker{p, goal, p.newEstimator(newRelaxation(&allocation{store: p.system.Store}, p.system.Effects(), goal))}
}

// AnyWay searches greedily.
func (s *Seeker) AnyWay(start diagram.State, expansions int) Outcome {
	s.planner.walker.aimAt(s.goal)
	return s.planner.searchGreedily(start, s.relaxed, Guidance{Expansions: expansions})
}
