package prove

import (
	"context"
	"slices"
	"sync"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk/prove/model"
	"playproof/internal/games/zurk/prove/symbolic"
	"playproof/internal/games/zurk/world"
	"playproof/internal/prove/search"
)

// listing is a world as package search sees it. A move is a command's number in
// the command list, and is run by the plain rules.
type listing struct {
	model.Task
	*model.CommandList
	model.Packing
	// inRoom gives the commands that can be typed in each room.
	inRoom []func() []model.Span
	// varying lists the objects whose descriptions have tests.
	varying []int
}

// listed is what listing found. Its paths are shortest.
type listed struct {
	win, deadEnd           model.Path
	unwinnable, noDeadEnds bool
	errors                 []model.Path
	// coverage is nil unless every state was listed.
	coverage *symbolic.Coverage
	states   int64
	// depth is the length up to which every path was tried.
	depth int
	stop  game.Stop
}

// The search's events are the rooms entered, the clauses run, and the errors
// reached, each under the last clause to run before it.
func (l *listing) roomEvent(room int) int     { return room }
func (l *listing) clauseEvent(clause int) int { return len(l.World.Rooms) + clause }
func (l *listing) errorEvent(clause int) int  { return l.clauseEvent(len(l.World.Clauses)) + clause }

// looking is the move noted with an event that needs no command.
const looking = -1

func newListing(task model.Task, commands *model.CommandList) (*listing, search.Space) {
	l := &listing{Task: task, CommandList: commands, Packing: model.NewPacking(task.World)}
	for room := range l.World.Rooms {
		l.inRoom = append(l.inRoom, sync.OnceValue(func() []model.Span { return l.spansIn(room) }))
	}
	l.varying = slices.DeleteFunc(l.World.AllObjects(), func(object int) bool { return !l.World.Objects[object].Description.HasTests() })
	return l, search.Space{Start: l.Pack(task.Start), NewExpander: l.newExpander}
}

// list visits the states one by one, nearest first, so its paths are shortest.
func list(ctx context.Context, task model.Task, commands *model.CommandList) listed {
	l, space := newListing(task, commands)
	if task.SolutionOnly {
		return l.findings(search.Shortest(ctx, space, task.Budget))
	}
	space.Events = l.errorEvent(len(l.World.Clauses))
	result := search.Explore(ctx, space, task.Budget)
	found := l.findings(result)
	found.deadEnd, found.noDeadEnds = l.path(result.DeadEnd), result.DeadEnd == nil && result.Stop == ""
	l.addEvents(&found, result)
	return found
}

func (l *listing) spansIn(room int) (spans []model.Span) {
	for _, verb := range l.World.Verbs(room) {
		spans = append(spans, l.Of[verb])
	}
	return spans
}

func (l *listing) findings(result search.Result) listed {
	found := listed{win: l.path(result.Win), states: result.States, depth: result.Depth, stop: result.Stop}
	found.unwinnable = result.Win == nil && result.Listed
	return found
}

func (l *listing) addEvents(found *listed, result search.Result) {
	coverage := &symbolic.Coverage{}
	for room := range l.World.Rooms {
		coverage.Entered = append(coverage.Entered, result.Reached(l.roomEvent(room)))
	}
	for clause := range l.World.Clauses {
		coverage.Ran = append(coverage.Ran, result.Reached(l.clauseEvent(clause)))
		if result.Reached(l.errorEvent(clause)) {
			found.errors = append(found.errors, l.path(result.PathTo(l.errorEvent(clause))))
		}
	}
	if result.Listed {
		found.coverage = coverage
	}
}

func (l *listing) path(moves search.Path) (path model.Path) {
	for _, move := range moves {
		path = append(path, l.Commands[move])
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
	e := &expander{listing: l, machine: l.World.NewMachine(), successor: l.Layout.NewState()}
	e.machine.Quiet = true
	return e.expand
}

func (e *expander) expand(state []uint64, next *search.Successors) {
	e.Unpack(state, e.machine.State)
	if !e.SolutionOnly {
		e.lookAround(next)
	}
	for _, moves := range e.inRoom[e.machine.State.Room()]() {
		for move := moves.From; move < moves.End; move++ {
			e.try(move, state, next)
		}
	}
}

func (e *expander) try(move int, state []uint64, next *search.Successors) {
	m := e.machine
	result := m.Do(e.Commands[move])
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
			e.Set(e.successor, change.Place, m.State[change.Place])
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
