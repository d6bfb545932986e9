// Package play runs the plain commands of a world, such as "unlock door key", and
// adds the built-in ones. Solutions, saves and traces are read by it alone, so what
// a line means here may never change. Package typing reads everyday English.
package play

import (
	"slices"

	"playproof/internal/games/zurk/world"
)

// Player is a game in progress.
type Player struct {
	adventure *Adventure
	machine   *world.Machine
	result    world.Result
	history   []step
}

// step is a command that changed the state or ended the game.
type step struct {
	typed    string
	changes  []world.Change
	restarts bool
}

// NewPlayer starts a game.
func (a *Adventure) NewPlayer() *Player { return &Player{adventure: a, machine: a.NewMachine()} }

// Result is Done while the game runs, and then how it ended.
func (p *Player) Result() world.Result { return p.result }

// Over reports whether the game has ended.
func (p *Player) Over() bool { return p.result != world.Done }

// State is a copy of the game's state.
func (p *Player) State() world.State { return slices.Clone(p.machine.State) }

// Room is where the player is.
func (p *Player) Room() *world.Room { return &p.adventure.Rooms[p.machine.State.Room()] }

// Commands lists the commands that led to this position, leaving out those that
// changed nothing, were undone or came before a restart.
func (p *Player) Commands() []string {
	commands := []string{}
	for _, each := range p.history {
		commands = append(commands, each.typed)
		if each.restarts {
			commands = commands[:0]
		}
	}
	return commands
}

// Opening is what a game begins with: the intro and the first room.
func (p *Player) Opening() []Entry {
	if p.adventure.Intro == "" {
		return p.Look()
	}
	return append([]Entry{{Output, p.adventure.Intro}}, p.Look()...)
}

// Type plays one line. A blank line does nothing, nor does any once the game is over.
func (p *Player) Type(line string) Reply {
	typed := p.adventure.parse(line)
	if typed.verb == "" || p.Over() {
		return Reply{}
	}
	if verb := p.verbOf(typed); verb != nil {
		command, fault := p.adventure.bind(verb, typed)
		if command.Verb == nil {
			return fault
		}
		return p.Run(command)
	}
	if run := p.adventure.builtIn(typed.verb); run != nil {
		return run(p, typed)
	}
	if p.adventure.moves[typed.verb] || slices.Contains(directions, typed.verb) {
		return Say(Warning, "You cannot go %q from here. %s", typed.verb, p.Exits())
	}
	return Say(Warning, "Unknown command %q.", typed.verb)
}

// Command reads a line that is one of the world's own commands.
func (p *Player) Command(line string) (command world.Command, isOne bool) {
	typed := p.adventure.parse(line)
	if verb := p.verbOf(typed); verb != nil && !p.Over() {
		command, _ = p.adventure.bind(verb, typed)
	}
	return command, command.Verb != nil
}

// verbOf prefers a move, and then the action that takes as many objects as were typed.
func (p *Player) verbOf(typed sentence) *world.Verb {
	move, actions := p.Room().Move(typed.verb), p.adventure.actions[typed.verb]
	if move != nil && (len(typed.nouns) == 0 || actions == nil && !slices.Contains(world.FixedCommands, typed.verb)) {
		return move
	} else if actions == nil {
		return nil
	}
	return actions[max(slices.IndexFunc(actions, func(action *world.Verb) bool { return action.Arity == len(typed.nouns) }), 0)]
}

// WouldChange reports whether a command would change the position or end the game.
func (p *Player) WouldChange(command world.Command) bool {
	trial := world.Machine{World: p.adventure.World, State: p.State(), Quiet: true}
	return trial.Do(command) > world.Refused || len(trial.NetChanges()) > 0
}

// Run gives a command of the player's room to the world.
func (p *Player) Run(command world.Command) Reply {
	room, before := p.machine.State.Room(), p.outlook()
	result := p.machine.Do(command)
	if result == world.Refused {
		return Say(Warning, "%s", p.machine.Refusal)
	}
	p.result = result
	changes := p.machine.NetChanges()
	reply := Reply{Entries: entriesOf(p.machine.Lines, Output), Played: p.adventure.Typed(command, room), Changed: len(changes) > 0 || p.Over()}
	if reply.Changed {
		p.history = append(p.history, step{typed: reply.Played, changes: changes})
	}
	if !p.Over() {
		reply.Entries = append(reply.Entries, p.revealed(before)...)
	}
	return reply
}

// Accepted lists up to the given number of moves, and actions on what is near, that would not
// be refused now.
func (p *Player) Accepted(most int) (commands []string) {
	const triesForEach = 100
	trial := &world.Machine{World: p.adventure.World, State: p.State(), Quiet: true}
	near := slices.DeleteFunc(p.adventure.AllObjects(), func(object int) bool { return !trial.IsNear(object) })
	room, tries := trial.State.Room(), 0
	for _, verb := range p.adventure.Verbs(room) {
		for command := range verb.Commands(near) {
			tries++
			if len(commands) == most || tries > most*triesForEach {
				return commands
			}
			if trial.Do(command) != world.Refused {
				trial.Undo(trial.Changes)
				commands = append(commands, p.adventure.Typed(command, room))
			}
		}
	}
	return commands
}
