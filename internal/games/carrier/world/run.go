package world

import (
	"slices"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// The reasons that a run is lost.
const (
	OffBoard  = "off-board"
	HitWall   = "wall"
	Overflow  = "overflow"
	Underflow = "underflow"
	Endless   = "endless"
)

// State is all that changes during a run.
type State struct {
	At     Point
	Facing Direction
	Gem    Gem
	// Origin is the spawner that the gem came from, and 0 with no gem.
	Origin int
	// Spent counts the gems delivered from each spawner.
	Spent     [MaxSpawners]uint8
	Delivered int
}

// Launch is the state in which every run begins.
func (l *Level) Launch() State {
	return State{At: l.Launcher, Facing: l.CellAt(l.Launcher).Facing, Gem: NoGem}
}

// Meet lets a cell act on the carrier, and returns why that loses, or "".
func (c *State) Meet(cell Cell) string {
	loaded := c.Gem != NoGem
	switch {
	case cell.Kind == Wall:
		return HitWall
	case cell.Kind == Arrow:
		c.Facing = cell.Facing
	case cell.Kind == Spawner && !loaded:
		if next := int(c.Spent[cell.Spawner]); next < len(cell.Gems) {
			c.Gem, c.Origin = cell.Gems[next], cell.Spawner
		}
	case cell.Kind == Plus && loaded:
		if c.Gem.Size() == SizeCount-1 {
			return Overflow
		}
		c.Gem++
	case cell.Kind == Minus && loaded:
		if c.Gem.Size() == 0 {
			return Underflow
		}
		c.Gem--
	case cell.Kind == Recolour && loaded && c.Gem.Colour() == cell.From:
		c.Gem = GemOf(cell.To, c.Gem.Size())
	case cell.Kind == Split && c.Gem == cell.Gems[0]:
		c.Facing = Down
	case cell.Kind == Goal && slices.Contains(cell.Gems, c.Gem):
		c.Spent[c.Origin]++
		c.Delivered++
		c.Gem, c.Origin = NoGem, 0
	}
	return ""
}

// Run is a program running on a level: the plain rules, which the page, replay
// and the tests of the prover all go by.
type Run struct {
	Level   *Level
	Program Program
	State
	Steps  int
	Status game.Status
	Reason string
	// seen holds the states since the last delivery; no earlier one can recur.
	seen map[State]bool
	// Looped is set once the carrier arrives somewhere twice facing one way.
	Looped   bool
	arrivals map[Heading]bool
}

// Heading is a place and a direction.
type Heading struct {
	At     Point
	Facing Direction
}

// NewRun stands at the launcher.
func (l *Level) NewRun(program Program) *Run {
	start := l.Launch()
	return &Run{
		Level: l, Program: program, State: start, Status: game.Unfinished,
		seen: map[State]bool{start: true}, arrivals: map[Heading]bool{},
	}
}

// Step moves the carrier one cell, and lets that cell act.
func (r *Run) Step() {
	r.Steps++
	r.At = r.At.Next(r.Facing)
	if !r.Level.Contains(r.At) {
		r.Status, r.Reason = game.Lost, OffBoard
		return
	}
	arrival := Heading{r.At, r.Facing}
	r.Looped = r.Looped || r.arrivals[arrival]
	r.arrivals[arrival] = true

	deliveredBefore := r.Delivered
	r.Reason = r.Meet(r.Level.CellWith(r.Program, r.At))
	if r.Reason != "" {
		r.Status = game.Lost
		return
	}
	if r.Delivered > deliveredBefore {
		clear(r.seen)
	}
	if r.Delivered == r.Level.Need {
		r.Status = game.Won
	} else if r.seen[r.State] {
		r.Status, r.Reason = game.Lost, Endless
	}
	r.seen[r.State] = true
}

// Finish runs a program to its end, which always comes: states are finite.
func (l *Level) Finish(program Program) *Run {
	running := l.NewRun(program)
	for running.Status == game.Unfinished {
		running.Step()
	}
	return running
}

// finalState is the "state" of a replay.
type finalState struct {
	Carrier   [2]int `json:"carrier"`
	Delivered int    `json:"delivered"`
}

// Replay implements game.Level.
func (l *Level) Replay(solution string) (game.Outcome, []diag.Problem) {
	program, problems := l.ParseProgram(solution)
	if len(problems) > 0 {
		return game.Outcome{}, problems
	}
	finished := l.Finish(program)
	outcome := game.Outcome{
		Status: finished.Status, Reason: finished.Reason, Steps: finished.Steps, Cost: len(program),
		State: finalState{[2]int{finished.At.X, finished.At.Y}, finished.Delivered},
	}
	for _, idea := range Concepts {
		if idea.UsedBy(finished) {
			outcome.Concepts = append(outcome.Concepts, idea.Name)
		}
	}
	return outcome, nil
}
