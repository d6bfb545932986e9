// Package prove decides whether a world can be won, and where it can go wrong.
// Find chooses a method, which gives Findings; Report words them, whatever the
// method was.
package prove

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/zurk/world"
)

// Task is what to prove.
type Task struct {
	World *world.World
	// Start is where the proof begins, with the game still running.
	Start  world.State
	Budget game.Budget
	// SolutionOnly asks for nothing but the verdict and a win.
	SolutionOnly bool
	// WantsPar asks that the whole budget be spent, if need be, on a shortest win.
	WantsPar bool
}

// isHint reports whether a player is waiting for the way on from mid-game.
func (t Task) isHint() bool { return t.SolutionOnly && !slices.Equal(t.Start, t.World.Start()) }

// Path is a series of commands from the task's start, none of them refused.
type Path []world.Command

// Findings is what a method proved. All that it holds is true, even if the method
// stopped early.
type Findings struct {
	// Win is a path that wins, or nil. Optimal means that none is shorter.
	Win     Path
	Optimal bool
	// Unwinnable means that it is proved that nothing wins.
	Unwinnable bool
	// DeadEnd leads to a running game that cannot be won, and its last command
	// starts from one that can. It is nil if none was found; NoDeadEnds means that
	// it is proved that there is none.
	DeadEnd    Path
	NoDeadEnds bool
	// Rescue, unless nil, is a state that can be won and is most like the dead end.
	Rescue world.State

	// Errors holds a path to each "error" statement that was reached.
	Errors []Path
	// Entered marks the rooms that the player can be in, even as the game ends.
	// Ran marks, by ID, the clauses that can run: in a command, though it be
	// refused, or in the description of the player's room or of an object nearby.
	Entered, Ran []bool
	// Surveyed means that Errors, Entered and Ran leave nothing out.
	Surveyed bool

	// States is how many were listed. Counted is how many there are in all, if
	// the diagrams found that out.
	States  int64
	Counted float64
	// Stop is why anything is not proved, and Reached how far the method got.
	Stop    game.Stop
	Reached string
}

// Listing gives the shortest paths, so it is used wherever it is quick enough. Its
// effort is the states listed times the commands tried on each. These are counts
// and not times, so that every machine chooses the same method.
const (
	// glance is spent before the diagrams have counted the states.
	glance = 1 << 19
	// thorough is spent on a world that is known to need no more.
	thorough = 1 << 27
	// patience is the diagrams' work after which listing has its turn anyway, in
	// case the world is small but tangled.
	patience = 1 << 26
)

// finder tries one method after another, and gathers what they prove.
type finder struct {
	Task
	Findings
	ctx       context.Context
	catalogue *catalogue
}

// Find proves what it can within the task's budget.
func Find(ctx context.Context, task Task) Findings {
	commands, stop := newCatalogue(ctx, task)
	if stop == game.OutOfStates {
		return Findings{Stop: stop, Reached: fmt.Sprintf("more than %s could be typed", diag.Count(mostCommands, "command"))}
	} else if stop != "" {
		return Findings{Stop: stop}
	}
	task.Budget.Memory -= commands.bytes()
	f := &finder{Task: task, ctx: ctx, catalogue: commands}
	if task.Budget.States != 0 {
		f.list(task, task.Budget.States)
	} else {
		f.list(task, f.affordable(glance))
		if f.outgrown() {
			f.findInLargeWorld()
		}
	}
	if f.DeadEnd != nil && f.Rescue == nil {
		f.Rescue = rescue(ctx, task, f.catalogue, f.DeadEnd)
	}
	return f.Findings
}

func (f *finder) findInLargeWorld() {
	f.useDiagrams()
	switch {
	case f.Stop != "" && f.Win != nil && f.SolutionOnly:
		f.Stop = ""
	case f.Stop == game.OutOfMemory && f.Counted == 0:
		f.list(f.Task, f.affordable(thorough))
		if f.outgrown() {
			f.Stop = game.OutOfMemory
		}
	case f.Stop == "" && f.Counted > 0 && !f.isHint():
		f.findShortest()
	}
	if f.Stop != "" {
		f.Reached = cmp.Or(f.Reached, "and more were taken as sets")
	}
}

// useDiagrams gives listing a turn, if the diagrams are slow to count the states.
func (f *finder) useDiagrams() {
	d := newDiagramming(f.ctx, f.Task, f.catalogue)
	d.Win = f.Win
	f.absorb(d.prove(patience))
	if f.Stop != game.OutOfStates || f.Win != nil && f.SolutionOnly {
		return
	}
	beside := f.Task
	beside.Budget.Memory -= d.bytes
	f.list(beside, f.affordable(thorough))
	if f.outgrown() {
		f.absorb(d.prove(0))
	}
}

// findShortest lists only for the sake of shorter paths. All else is proved, so
// nothing is unknown if it stops, unless par was asked for.
func (f *finder) findShortest() {
	// Listing seldom gets deeper than this in a world that it cannot finish.
	const shortWin = 20
	toWin, listable := f.Task, f.affordable(thorough)
	toWin.SolutionOnly = true
	switch {
	case f.Unwinnable && f.Errors == nil:
	case f.Counted <= float64(listable):
		f.list(f.Task, 0)
	case f.Optimal || f.Unwinnable:
	case f.WantsPar:
		f.list(toWin, 0)
	case len(f.Win) <= shortWin:
		f.list(toWin, listable/8+1)
	}
	if !f.WantsPar {
		f.Stop = ""
	}
	f.Reached = ""
}

// outgrown reports whether the last method stopped for the size of the world.
func (f *finder) outgrown() bool { return f.Stop == game.OutOfStates || f.Stop == game.OutOfMemory }

// affordable is how many states an effort can list.
func (f *finder) affordable(effort int) int64 {
	return int64(effort/max(len(f.catalogue.commands), 16) + 1)
}

// list lists so many states at most or, for 0, as many as the budget allows.
func (f *finder) list(task Task, states int64) {
	task.Budget.States = states
	f.absorb(list(f.ctx, task, f.catalogue))
}

// absorb adds what a later method proved.
func (f *Findings) absorb(later Findings) {
	if later.Win != nil && !f.Optimal {
		f.Win, f.Optimal = later.Win, later.Optimal
	}
	if later.DeadEnd != nil {
		// A rescue belongs to its dead end.
		f.DeadEnd, f.Rescue = later.DeadEnd, later.Rescue
	}
	if later.Surveyed {
		f.Entered, f.Ran, f.Surveyed = later.Entered, later.Ran, true
	}
	f.Errors = append(f.Errors, later.Errors...)
	f.Unwinnable, f.NoDeadEnds = f.Unwinnable || later.Unwinnable, f.NoDeadEnds || later.NoDeadEnds
	f.States, f.Counted = max(f.States, later.States), max(f.Counted, later.Counted)
	f.Stop, f.Reached = later.Stop, cmp.Or(later.Reached, f.Reached)
	if f.Stop == "" || f.Win != nil {
		f.Reached = ""
	}
}
