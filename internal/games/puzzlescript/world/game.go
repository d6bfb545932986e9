// Package world is the plain rules of PuzzleScript: a compiled game as data, and
// the engine that plays it a turn at a time. Proofs are replayed on it.
package world

import "slices"

// Object numbers a kind of thing, from 1, in the order in which they are drawn.
type Object uint16

// None is what an empty layer of a cell holds.
const None Object = 0

// Kind is what the rules know of an object.
type Kind struct {
	// Name is in lower case, unless the game is case-sensitive.
	Name string
	// Layer is its collision layer. A cell holds at most one object of each layer.
	Layer int
}

// Game is all that decides play, apart from a level's grid. It never changes.
type Game struct {
	// Objects is indexed by Object, so its first entry is unused.
	Objects []Kind
	Layers  int
	// Player is what the player's input sets moving.
	Player Selector
	// Early groups run before things move, and Late ones after.
	Early, Late []Group
	// Conditions win the level when all hold. If there are none, only the
	// command "win" does.
	Conditions []Condition

	// RunRulesOnStart gives each start and restart a turn with no input, which cannot win.
	RunRulesOnStart bool
	// RequirePlayerMovement takes back a turn with input, unless some cell that
	// held the player no longer holds any of its objects (or none held it).
	RequirePlayerMovement bool
	// NoAction takes Action from the player's moves, and RealTime adds the tick.
	NoAction, RealTime bool
	// RestartKey makes Restart a move. Without a checkpoint that key could only go back to the start.
	RestartKey bool
	// Fork is nil in a plain game.
	Fork *Fork
}

// Gives reports whether the commands of any rule pass a test.
func (g *Game) Gives(test func(Commands) bool) bool {
	gives := func(group Group) bool {
		return slices.ContainsFunc(group.Rules, func(rule Rule) bool { return test(rule.Commands) })
	}
	return slices.ContainsFunc(g.Early, gives) || slices.ContainsFunc(g.Late, gives)
}

// Restarts reports whether a rule or the player can go back to the checkpoint.
func (g *Game) Restarts() bool {
	return g.RestartKey || g.Gives(func(given Commands) bool { return given.Restart })
}

// Repeats reports whether any rule has the command "again".
func (g *Game) Repeats() bool { return g.Gives(func(given Commands) bool { return given.Again }) }

// Selector picks out the cells that hold any of some objects or, for a name
// defined with "and", all of them.
type Selector struct {
	Objects Set
	All     bool
}

// Quantifier is the first word of a win condition.
type Quantifier uint8

// The quantifiers.
const (
	// No cell has both the subject and what it is on.
	No Quantifier = iota
	// Some cell has both.
	Some
	// All cells that have the subject have what it is on.
	All
)

// Condition is one line of WINCONDITIONS.
type Condition struct {
	Line       int
	Quantifier Quantifier
	// On is every object, if the line names only a subject.
	Subject, On Selector
}

// Motion is where the contents of one layer of one cell are about to go. It
// belongs to that place, not to the object, so an empty layer can have one. A
// place has at most one of the bits; an Effect may clear several.
type Motion uint8

// The motions. As a player's input, Still is a tick.
const (
	Up Motion = 1 << iota
	Down
	Left
	Right
	Action
	// Restart is only ever an input: the restart key.
	Restart

	Still     Motion = 0
	AnyMotion        = Up | Down | Left | Right | Action
)

// Delta is the step that a motion takes, with y growing downwards.
func (m Motion) Delta() (dx, dy int) {
	switch m {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	}
	return 0, 0
}

// Inputs lists the player's moves, in the order of their indexes: up, down, left,
// right, then action, the tick and the restart key if the game has them.
func (g *Game) Inputs() []Motion {
	inputs := []Motion{Up, Down, Left, Right}
	if !g.NoAction {
		inputs = append(inputs, Action)
	}
	if g.RealTime {
		inputs = append(inputs, Still)
	}
	if g.RestartKey {
		inputs = append(inputs, Restart)
	}
	return inputs
}
