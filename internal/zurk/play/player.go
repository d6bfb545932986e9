// Package play turns what a player types into commands of a world, and adds the
// built-in commands. The console, the page and replays all play through it.
package play

import (
	"slices"
	"strings"

	"playproof/internal/zurk/world"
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

// Here names the objects in the player's room, in alphabetical order.
func (p *Player) Here() []string { return p.objectsAt(world.Value(p.machine.State.Room())) }

// Inventory names the objects carried, in alphabetical order.
func (p *Player) Inventory() []string { return p.objectsAt(p.adventure.Inventory) }

func (p *Player) objectsAt(location world.Value) []string {
	names := []string{}
	for _, object := range p.adventure.alphabetical {
		if p.machine.IsAt(object, location) {
			names = append(names, p.adventure.Objects[object].Name)
		}
	}
	return names
}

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

// Look describes the room and lists its objects.
func (p *Player) Look() []Entry {
	entries := entriesOf(p.machine.Describe(p.Room().Description), Room)
	if here := p.Here(); len(here) > 0 {
		entries = append(entries, Entry{Room, "You see: " + strings.Join(here, ", ") + "."})
	}
	return entries
}

// Type plays one line. A blank line does nothing, nor does any once the game is over.
func (p *Player) Type(line string) Reply {
	typed := p.adventure.parse(line)
	if typed.verb == "" || p.Over() {
		return Reply{}
	}
	move, action := p.Room().Move(typed.verb), p.adventure.actions[typed.verb]
	switch {
	case move != nil && (len(typed.nouns) == 0 || action == nil && !isFixed(typed.verb)):
		return p.perform(move, typed)
	case action != nil:
		return p.perform(action, typed)
	}
	for command := range p.adventure.builtIns() {
		if command.name == typed.verb {
			return command.perform(p, typed)
		}
	}
	if p.adventure.moves[typed.verb] || slices.Contains(directions, typed.verb) {
		return Say(Warning, "You cannot go %q from here. %s", typed.verb, p.exits())
	}
	return Say(Warning, "Unknown command %q.%s", typed.verb, nearest(typed.verb, p.Verbs()))
}

func (p *Player) perform(verb *world.Verb, typed sentence) Reply {
	if len(typed.nouns) != verb.Arity {
		return miscounted(typed, verb.Arity)
	}
	command := world.Command{Verb: verb}
	for i, noun := range typed.nouns {
		var known bool
		command.Arguments[i], known = p.adventure.objects[noun]
		if !known {
			return p.unknownObject(noun)
		}
	}
	return p.run(command)
}

func (p *Player) run(command world.Command) Reply {
	room := p.machine.State.Room()
	result := p.machine.Do(command)
	if result == world.Refused {
		return Say(Warning, "%s", p.machine.Refusal)
	}
	p.result = result
	reply := Reply{Entries: entriesOf(p.machine.Lines, Output), Played: p.adventure.Typed(command, room)}
	if changes := p.netChanges(); len(changes) > 0 || p.Over() {
		p.history = append(p.history, step{typed: reply.Played, changes: changes})
	}
	if p.machine.State.Room() != room && !p.Over() {
		reply.Entries = append(reply.Entries, p.Look()...)
	}
	return reply
}

// netChanges leaves out of the last command's changes those that it took back.
func (p *Player) netChanges() (changes []world.Change) {
	seen := map[int]bool{}
	for _, change := range p.machine.Changes {
		if !seen[change.Place] && p.machine.State[change.Place] != change.Was {
			changes = append(changes, change)
		}
		seen[change.Place] = true
	}
	return changes
}

// Accepted lists up to so many moves, and actions on what is near, that would not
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
