package typing

import (
	"fmt"
	"slices"

	"playproof/internal/games/zurk/world"
)

// trial is what a command would do if it were given now, leaving out the Turns.
type trial struct {
	world.Command
	result world.Result
	// answered is true if a clause of the command ran, even one that refused it.
	answered  bool
	stoppedAt *world.Statement
	lines     []world.Line
	room      int
	changes   []world.Change
	// outcome is the same for two commands that lead to the same position, and ""
	// for one that changes nothing.
	outcome string
}

func (t *Interpreter) try(command world.Command) trial { return t.tryFrom(t.now().state, command) }

func (t *Interpreter) tryFrom(state world.State, command world.Command) trial {
	untimed := *command.Verb
	untimed.Free = true
	machine := world.Machine{World: t.story.World, State: state}
	tried := trial{Command: command, result: machine.Do(world.Command{Verb: &untimed, Arguments: command.Arguments})}
	tried.answered, tried.stoppedAt, tried.lines = len(machine.Ran) > 0, machine.StoppedAt, machine.Lines
	tried.room, tried.changes = state.Room(), machine.NetChanges()
	if len(tried.changes) > 0 || tried.result > world.Refused {
		after := map[int]int32{}
		for _, change := range tried.changes {
			after[change.Place] = state[change.Place]
		}
		tried.outcome = fmt.Sprint(tried.result, after)
	}
	machine.Undo(machine.Changes)
	return tried
}

// position is what has been worked out since the last command.
type position struct {
	state  world.State
	atHand []int
	isNear map[int]bool
	// trials are of the actions on what is at hand, and idle is the outcome of one
	// that only lets time pass. Both are found when they are first needed.
	trials []trial
	idle   string
}

func (t *Interpreter) now() *position {
	if t.position == nil {
		t.position = &position{state: t.State(), atHand: t.AtHand(), isNear: map[int]bool{}}
		for _, object := range t.position.atHand {
			t.position.isNear[object] = true
		}
	}
	return t.position
}

func (t *Interpreter) atHand() []int            { return t.now().atHand }
func (t *Interpreter) isAtHand(object int) bool { return t.now().isNear[object] }

// possibilities tries each action on whatever is at hand, and keeps what is accepted.
func (t *Interpreter) possibilities() []trial {
	const mostOfOneAction = 2000
	now := t.now()
	if now.trials != nil {
		return now.trials
	}
	now.trials = []trial{}
	counts := map[string]int{}
	for _, action := range t.Actions() {
		tries := 0
		for command := range action.Commands(now.atHand) {
			if tried := t.try(command); tried.result != world.Refused {
				now.trials = append(now.trials, tried)
				counts[tried.outcome]++
			}
			tries++
			if tries == mostOfOneAction {
				break
			}
		}
	}
	// A world without Turns may count the time in every command. Then most
	// commands do the same thing, which is as good as nothing.
	for outcome, count := range counts {
		if count > 2 && 2*count > len(now.trials) {
			now.idle = outcome
		}
	}
	return now.trials
}

// achieves reports whether a command does more than print and let time pass.
func (t *Interpreter) achieves(tried trial) bool {
	if tried.outcome == "" {
		return false
	}
	t.possibilities()
	return tried.outcome != t.now().idle
}

// involves reports whether a command names an object, changes it, or would go
// otherwise without it.
func (t *Interpreter) involves(tried trial, object int) bool {
	changesIt := func(change world.Change) bool { return t.story.Places[change.Place].Object == object }
	if slices.Contains(tried.Arguments[:tried.Verb.Arity], object) || slices.ContainsFunc(tried.changes, changesIt) {
		return true
	}
	place := t.story.Objects[object].Location.Place
	if place == world.None {
		return false
	}
	without := t.State()
	without[place] = int32(t.story.Nowhere)
	return t.tryFrom(without, tried.Command).outcome != tried.outcome
}

// achieving keeps, of the trials that achieve something, one for each outcome.
func (t *Interpreter) achieving(trials []trial) []trial {
	seen := map[string]bool{}
	return filter(trials, func(tried trial) bool {
		isNew := !seen[tried.outcome]
		seen[tried.outcome] = true
		return isNew && t.achieves(tried)
	})
}

// usesOf lists what can be achieved with all of some objects. Taking and dropping
// are no use of a thing, and putting it away is the last to be thought of.
func (t *Interpreter) usesOf(objects []int) []trial {
	idle := slices.Concat(t.actionsFor("take"), t.actionsFor("drop"))
	uses := t.achieving(filter(t.possibilities(), func(tried trial) bool {
		onlyMoves := len(objects) == 1 && len(tried.changes) == 1 && slices.Contains(t.actionsFor("put"), tried.Verb) &&
			t.story.Objects[tried.Arguments[max(tried.Verb.Arity, 1)-1]].Holds != world.Nothing
		return tried.outcome != "" && !slices.Contains(idle, tried.Verb) && !onlyMoves &&
			!slices.ContainsFunc(objects, func(object int) bool { return !t.involves(tried, object) })
	}))
	return firstOf(filter(uses, func(use trial) bool { return !slices.Contains(t.actionsFor("put"), use.Verb) }), uses)
}
