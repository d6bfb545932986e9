// Package symbolic turns a world's code into relations between states, and proves
// things of all its states at once, as decision diagrams. It assumes nothing about
// what any command is for. docs/internals/zurk-prover.md gives the argument.
package symbolic

import (
	"slices"

	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/diagram"
)

// Rules are the steps of a game. A step is a Free command of the player's room, or
// a Timed one followed by every Turn. Phase 0 is the command, and phase k the kth Turn.
type Rules struct {
	Rooms []Commands
	// Turns gives each Turn's relation in each room.
	Turns [][]diagram.Relation
	Wins  Goal
}

// Commands are the effects that commands have in a room, if they leave the game running.
type Commands struct {
	// Waiting is what most timed commands do when they fail, such as nothing. Its
	// pairs are left out of Timed, which leaves each of those only its purpose.
	Waiting     diagram.Relation
	Timed, Free []diagram.Relation
}

// AllTimed is Timed with Waiting.
func (c Commands) AllTimed() []diagram.Relation { return append(slices.Clip(c.Timed), c.Waiting) }

// Goal gives, by phase, relations in whose befores something happens.
type Goal [][]diagram.Relation

// System is a world as relations. Its methods may be called only inside Store.Run.
type System struct {
	Layout
	Rules
	Store *diagram.Store
	Start diagram.State
	// Distinct lists, by room, enough commands to do all that any can, by every clause.
	Distinct [][]world.Command
	// Hidden marks the variables that have been projected away.
	Hidden diagram.Variables

	// events and parts are as translated; projection hides variables in them.
	events     []event
	parts      []part
	projection *diagram.Rewriter
}

// New lays a world out, but does not yet Translate it. Any command left out must be
// one that is always refused, or that does what one of these does.
func New(w *world.World, start world.State, commands map[*world.Verb][]world.Command, meter diagram.Meter) *System {
	// Any order will do for a proof that has been stopped.
	layout := newLayout(w, start, order(w, commands, func() bool { return meter(0, 0) != "" }))
	s := &System{Layout: layout, Store: diagram.NewStore(layout.widths, meter), Start: layout.Encode(start)}
	s.projection = s.Store.Projecting(nil)
	return s
}

// Hiding gives a system that can do whatever this one can with any values at some
// variables. So what it cannot do, this one cannot.
func (s *System) Hiding(variables diagram.Variables) *System {
	hidden := variables.Or(s.Hidden)
	if !hidden.Any() || slices.Equal(hidden, s.Hidden) {
		return s
	}
	coarser := *s
	coarser.Hidden, coarser.projection = hidden, s.Store.Projecting(hidden)
	coarser.Rules = s.Rewritten(coarser.projection)
	return &coarser
}

// Freezing gives a system in which some variables always have their first values. It is
// another game, of which nothing follows for this one, but its wins are worth trying.
func (s *System) Freezing(variables diagram.Variables) *System {
	if !variables.Any() {
		return s
	}
	frozen := *s.Hiding(variables)
	frozen.Rules = s.Rewritten(s.Store.Fixing(variables, s.Start))
	return &frozen
}

// Rewritten is the system's rules with every relation rewritten.
func (s *System) Rewritten(rewriter *diagram.Rewriter) (rules Rules) {
	for _, room := range s.Rooms {
		rules.Rooms = append(rules.Rooms, s.commands(rewriter.Of(room.Waiting), rewriter.OfEach(room.Timed), rewriter.OfEach(room.Free)))
	}
	for _, turn := range s.Turns {
		rules.Turns = append(rules.Turns, rewriter.OfEach(turn))
	}
	for _, wins := range s.Wins {
		rules.Wins = append(rules.Wins, rewriter.OfEach(wins))
	}
	return rules
}

func (s *System) commands(waiting diagram.Relation, timed, free []diagram.Relation) Commands {
	return Commands{waiting, s.distinct(timed, waiting), s.distinct(free, diagram.Same)}
}

// distinct takes some pairs out of each relation, and lists what is left once.
func (s *System) distinct(relations []diagram.Relation, without diagram.Relation) (left []diagram.Relation) {
	for _, r := range relations {
		r = s.Store.Without(r, without)
		if r != diagram.Never {
			left = append(left, r)
		}
	}
	slices.Sort(left)
	return slices.Compact(left)
}

// Effects lists the relations of all commands, and those of the Turns where they
// change anything.
func (s *System) Effects() (effects []diagram.Relation) {
	for _, room := range s.Rooms {
		effects = append(append(effects, room.AllTimed()...), room.Free...)
	}
	return append(effects, s.turnEffects()...)
}

func (s *System) turnEffects() []diagram.Relation {
	return s.distinct(slices.Concat(s.Turns...), diagram.Same)
}

// TurnsAct reports whether any Turn can change anything.
func (s *System) TurnsAct() bool { return len(s.turnEffects()) > 0 }

// ErrorGoal is the goal of reaching the "error" of a clause.
func (s *System) ErrorGoal(clause int) Goal { return s.goalOf(failed, clause) }

// CauseGoal is the goal of being where a move or an action's outer clause would
// change something.
func (s *System) CauseGoal(cause int) Goal {
	var relations []diagram.Relation
	for _, p := range s.parts {
		if p.cause == cause && p.phase == 0 {
			relations = append(relations, s.projection.Of(p.relation))
		}
	}
	return Goal{s.Store.Merge(s.distinct(relations, diagram.Same))}
}

func (s *System) goalOf(kind eventKind, subject int) Goal {
	goal := make(Goal, len(s.Turns)+1)
	for _, e := range s.events {
		if e.kind == kind && e.subject == subject {
			goal[e.phase] = slices.AppendSeq(goal[e.phase], s.conditions(e))
		}
	}
	for phase := range goal {
		goal[phase] = s.Store.Merge(goal[phase])
	}
	return goal
}

// SurvivedEffects is Effects without the commands after which the Turns refuse or lose.
func (s *System) SurvivedEffects() []diagram.Relation {
	survives := diagram.Full
	for i, turn := range slices.Backward(s.Turns) {
		survives = s.Store.Union(s.preimage(turn, survives), s.preimage(s.Wins[i+1], diagram.Full))
	}
	effects, test := s.turnEffects(), s.Store.Restrict(diagram.Same, survives)
	for _, room := range s.Rooms {
		effects = append(effects, room.Free...)
		for _, effect := range room.AllTimed() {
			effects = append(effects, s.Store.Compose(effect, test))
		}
	}
	return effects
}

func (s *System) preimage(relations []diagram.Relation, into diagram.Set) (from diagram.Set) {
	for _, r := range relations {
		from = s.Store.Union(from, s.Store.Preimage(r, into))
	}
	return from
}
