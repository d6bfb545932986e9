package prove

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"playproof/internal/diag"
	"playproof/internal/search"
	"playproof/internal/zurk/world"
)

// listing is a world as package search sees it. A move is a command's number in
// the catalogue, and is run by the plain rules.
type listing struct {
	Task
	*catalogue
	packing
	// inRoom gives the commands that can be typed in each room.
	inRoom []func() []stretch
	// varying lists the objects whose descriptions have tests.
	varying []int
}

// The search's events are the rooms entered, the clauses run, and the errors
// reached, each under the last clause to run before it.
func (l *listing) roomEvent(room int) int     { return room }
func (l *listing) clauseEvent(clause int) int { return len(l.World.Rooms) + clause }
func (l *listing) errorEvent(clause int) int  { return l.clauseEvent(len(l.World.Clauses)) + clause }

// looking is the move noted with an event that needs no command.
const looking = -1

// list visits the states one by one, nearest first, so its paths are shortest.
func list(ctx context.Context, task Task, commands *catalogue) Findings {
	l := &listing{Task: task, catalogue: commands, packing: newPacking(task.World)}
	for room := range l.World.Rooms {
		l.inRoom = append(l.inRoom, sync.OnceValue(func() []stretch { return l.stretchesIn(room) }))
	}
	l.varying = slices.DeleteFunc(l.World.AllObjects(), func(object int) bool { return !l.World.Objects[object].Description.HasTests() })
	space := search.Space{Start: l.pack(task.Start), NewExpander: l.newExpander}
	if task.SolutionOnly {
		return l.findings(search.Shortest(ctx, space, task.Budget))
	}
	space.Events = l.errorEvent(len(l.World.Clauses))
	result := search.Explore(ctx, space, task.Budget)
	findings := l.findings(result)
	l.survey(&findings, result)
	return findings
}

func (l *listing) stretchesIn(room int) (stretches []stretch) {
	for _, verb := range l.World.Verbs(room) {
		stretches = append(stretches, l.of[verb])
	}
	return stretches
}

func (l *listing) findings(result search.Result) Findings {
	findings := Findings{Win: l.path(result.Win), States: result.States, Stop: result.Stop}
	findings.Optimal, findings.Unwinnable = result.Win != nil, result.Win == nil && result.Listed
	if result.Stop != "" && result.Win == nil && result.Depth > 0 {
		findings.Reached = fmt.Sprintf("no win takes %s or fewer", diag.Count(result.Depth, "command"))
	}
	return findings
}

func (l *listing) survey(findings *Findings, result search.Result) {
	findings.DeadEnd, findings.NoDeadEnds = l.path(result.DeadEnd), result.DeadEnd == nil && result.Stop == ""
	findings.Surveyed = result.Listed
	for room := range l.World.Rooms {
		findings.Entered = append(findings.Entered, result.Reached(l.roomEvent(room)))
	}
	for clause := range l.World.Clauses {
		findings.Ran = append(findings.Ran, result.Reached(l.clauseEvent(clause)))
		if path := result.PathTo(l.errorEvent(clause)); path != nil {
			findings.Errors = append(findings.Errors, l.path(path))
		}
	}
}

func (l *listing) path(moves search.Path) (path Path) {
	for _, move := range moves {
		path = append(path, l.commands[move])
	}
	return path
}

// expander is one goroutine's machine and scratch space.
type expander struct {
	*listing
	machine   *world.Machine
	successor []uint64
}

func (l *listing) newExpander() search.Expander {
	e := &expander{listing: l, machine: l.World.NewMachine(), successor: l.layout.NewState()}
	e.machine.Quiet = true
	return e.expand
}

func (e *expander) expand(state []uint64, next *search.Successors) {
	e.unpack(state, e.machine.State)
	if !e.SolutionOnly {
		e.lookAround(next)
	}
	for _, moves := range e.inRoom[e.machine.State.Room()]() {
		for move := moves.from; move < moves.end; move++ {
			e.try(move, state, next)
		}
	}
}

func (e *expander) try(move int, state []uint64, next *search.Successors) {
	m := e.machine
	result := m.Do(e.commands[move])
	if !e.SolutionOnly && len(m.Ran) > 0 {
		e.note(move, next)
		if result == world.Failed {
			next.Note(move, e.errorEvent(m.Ran[len(m.Ran)-1]))
		}
	}
	if result == world.Won {
		next.Win(move)
	} else if result == world.Done && len(m.Changes) > 0 {
		copy(e.successor, state)
		for _, change := range m.Changes {
			e.set(e.successor, change.Place, m.State[change.Place])
		}
		next.Add(move, e.successor)
	}
	m.Undo(m.Changes)
}

func (e *expander) lookAround(next *search.Successors) {
	e.machine.Describe(e.World.Rooms[e.machine.State.Room()].Description)
	e.note(looking, next)
	for _, object := range e.varying {
		if e.machine.IsNear(object) {
			e.machine.Describe(e.World.Objects[object].Description)
			e.note(looking, next)
		}
	}
}

// note records where the player is and which clauses have just run.
func (e *expander) note(move int, next *search.Successors) {
	next.Note(move, e.roomEvent(e.machine.State.Room()))
	for _, clause := range e.machine.Ran {
		next.Note(move, e.clauseEvent(clause))
	}
}
