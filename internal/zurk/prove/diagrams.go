package prove

import (
	"context"
	"slices"

	"playproof/internal/game"
	"playproof/internal/zurk/symbolic"
	"playproof/internal/zurk/world"
)

// diagramming is one proof by package symbolic. It proves all that listing does,
// but for its paths being shortest.
type diagramming struct {
	Task
	Findings
	ctx      context.Context
	commands *catalogue
	model    *symbolic.Model
	// patience, unless 0, is the most work to do, and bytes is the memory held.
	patience, bytes int64
}

func newDiagramming(ctx context.Context, task Task, commands *catalogue) *diagramming {
	d := &diagramming{Task: task, ctx: ctx, commands: commands}
	// The diagrams visit no states, so there is no progress to tell of.
	d.Budget.Progress = nil
	d.model = symbolic.New(task.World, task.Start, commands.needed, !task.SolutionOnly, d.spent)
	return d
}

func (d *diagramming) spent(work, bytes int64) game.Stop {
	d.bytes = bytes
	if d.patience != 0 && work > d.patience {
		return game.OutOfStates
	}
	return d.Budget.Spent(d.ctx, 0, bytes)
}

// prove stops with OutOfStates if patience ends before the states are counted. It
// may then be called again, and loses little, since the model remembers its results.
func (d *diagramming) prove(patience int64) Findings {
	d.patience = patience
	d.Stop = d.model.Run(func() {
		if d.Win == nil {
			d.Win = d.quickWin()
		}
		d.tidyWin()
		if d.Win != nil && d.isHint() {
			return
		}
		d.Counted, d.patience = d.model.Explore(), 0
		if d.Win == nil {
			d.Win = d.model.WinFrom(d.Start)
			d.Unwinnable = d.Win == nil
			d.tidyWin()
		}
		if d.SolutionOnly {
			return
		}
		d.survey()
		if !d.Unwinnable {
			d.findDeadEnd()
		}
	})
	return d.Findings
}

// quickWin searches by width and, if that gets stuck, searches on from there, where most
// puzzles are behind the player. Nil proves nothing.
func (d *diagramming) quickWin() Path {
	path, won := searchByWidth(d.Task, d.commands, d.model.Idle(), d.model.Work)
	if won {
		return path
	} else if rest := d.model.WinFrom(d.after(path)); rest != nil {
		return append(path, rest...)
	}
	return nil
}

func (d *diagramming) tidyWin() {
	if d.Win != nil {
		d.tidy(&d.Win, func(_ *world.Machine, result world.Result) bool { return result == world.Won })
	}
}

func (d *diagramming) survey() {
	d.model.Errors(func(path []world.Command, statement *world.Statement) {
		d.Errors = append(d.Errors, path)
		d.tidy(&d.Errors[len(d.Errors)-1], func(machine *world.Machine, result world.Result) bool {
			return result == world.Failed && machine.StoppedAt == statement
		})
	})
	d.Entered, d.Ran = d.model.Survey(d.commands.spare)
	d.Surveyed = true
}

func (d *diagramming) findDeadEnd() {
	d.NoDeadEnds = !d.model.HasDeadEnds()
	if d.NoDeadEnds {
		return
	}
	d.DeadEnd = d.model.DeadEnd()
	d.tidy(&d.DeadEnd, func(machine *world.Machine, result world.Result) bool {
		return result == world.Done && !d.model.CanWin(machine.State)
	})
	d.Rescue = d.model.Rescue(d.after(d.DeadEnd))
}

func (d *diagramming) tidy(path *Path, arrived goal) { tidy(d.Task, path, arrived, d.model.Work) }

// after is the state that a path leads to.
func (t Task) after(path Path) world.State {
	machine := world.Machine{World: t.World, State: slices.Clone(t.Start), Quiet: true}
	for _, command := range path {
		machine.Do(command)
	}
	return machine.State
}

// rescue explains a dead end that listing found, if that takes little work.
func rescue(ctx context.Context, task Task, commands *catalogue, deadEnd Path) (state world.State) {
	d := newDiagramming(ctx, task, commands)
	d.patience = patience / 8
	d.model.Run(func() {
		d.model.Explore()
		if d.model.HasDeadEnds() {
			state = d.model.Rescue(task.after(deadEnd))
		}
	})
	return state
}
