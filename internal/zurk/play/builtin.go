package play

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"playproof/internal/zurk/world"
)

// The errands that a Reply may leave to its caller.
const (
	Save    = "save"
	Restore = "restore"
	Hint    = "hint"
)

// builtIn is a command that every world has, unless it defines the same word.
type builtIn struct {
	name, argument, help string
	run                  func(*Player, sentence) Reply
}

var allBuiltIns []builtIn

// The list is made here because "help" reads it.
func init() {
	allBuiltIns = []builtIn{
		{"look", "[OBJECT]", "describe the room, or something here or carried", (*Player).look},
		{"inventory", "", "list what you carry", (*Player).inventory},
		{"actions", "", "list this room's moves and every action", (*Player).actions},
		{"undo", "", "take back the last command that changed anything", (*Player).undo},
		{"restart", "", "begin again", (*Player).restart},
		{Save, "FILE", "keep your game in a file", fileErrand},
		{Restore, "FILE", "go on from a saved game", fileErrand},
		{Hint, "", "get the next step towards a win", func(*Player, sentence) Reply { return Reply{Errand: Hint} }},
		{"help", "", "show this list", (*Player).help},
		{"quit", "", "stop playing", (*Player).quit},
	}
}

// builtIns yields the built-in commands that the world has not defined away.
func (a *Adventure) builtIns() iter.Seq[builtIn] {
	return func(yield func(builtIn) bool) {
		for _, command := range allBuiltIns {
			if (isFixed(command.name) || !a.defines(command.name)) && !yield(command) {
				return
			}
		}
	}
}

func isFixed(word string) bool { return slices.Contains(world.FixedCommands, word) }

func (b builtIn) perform(p *Player, typed sentence) Reply {
	if b.argument == "" && len(typed.nouns) > 0 {
		return miscounted(typed, 0)
	}
	return b.run(p, typed)
}

func fileErrand(_ *Player, typed sentence) Reply {
	// People quote a name with spaces in it, as they would for a shell.
	name := strings.Trim(typed.rest, `"`)
	if name == "" {
		return Say(Warning, "Too few arguments: %q takes the name of a file.", typed.verb)
	}
	return Reply{Errand: typed.verb, File: name}
}

func (p *Player) look(typed sentence) Reply {
	if len(typed.nouns) == 0 {
		return Reply{Entries: p.Look()}
	} else if len(typed.nouns) > 1 {
		return miscounted(typed, 1)
	}
	index, known := p.adventure.objects[typed.nouns[0]]
	if !known {
		return p.unknownObject(typed.nouns[0])
	}
	object := &p.adventure.Objects[index]
	if !p.machine.IsNear(index) {
		return Say(Warning, "The %s is not here.", object.Name)
	}
	if lines := p.machine.Describe(object.Description); len(lines) > 0 {
		return Reply{Entries: entriesOf(lines, Output)}
	}
	return Say(Output, "You see nothing special about the %s.", object.Name)
}

func (p *Player) inventory(sentence) Reply {
	if carried := p.Inventory(); len(carried) > 0 {
		return Say(Output, "You carry: %s.", strings.Join(carried, ", "))
	}
	return Say(Output, "You carry nothing.")
}

func (p *Player) actions(sentence) Reply {
	names := VerbNames(slices.Concat(p.Room().Moves, p.adventure.Actions))
	if len(names) == 0 {
		return Say(Output, "There are no moves or actions here.")
	}
	slices.SortStableFunc(names, world.Alphabetical)
	return Say(Output, "You can try: %s.", strings.Join(slices.CompactFunc(names, strings.EqualFold), ", "))
}

// VerbNames lists the names of moves or actions.
func VerbNames(verbs []*world.Verb) []string {
	names := make([]string, len(verbs))
	for i, verb := range verbs {
		names[i] = verb.Name
	}
	return names
}

func (p *Player) exits() string {
	if moves := p.Room().Moves; len(moves) > 0 {
		return "Exits: " + strings.Join(VerbNames(moves), ", ") + "."
	}
	return "There are no exits."
}

func (p *Player) undo(sentence) Reply {
	if len(p.history) == 0 {
		return Say(Warning, "There is nothing to undo.")
	}
	last, room := p.history[len(p.history)-1], p.Room()
	p.history = p.history[:len(p.history)-1]
	p.machine.Undo(last.changes)
	reply := Say(Output, "Undone: %s.", last.typed)
	if p.Room() != room {
		reply.Entries = append(reply.Entries, p.Look()...)
	}
	return reply
}

// restart is a change like any other, so that it can be undone.
func (p *Player) restart(typed sentence) Reply {
	start := p.adventure.Start()
	var changes []world.Change
	for place, was := range p.machine.State {
		if was != start[place] {
			changes = append(changes, world.Change{Place: place, Was: was})
		}
	}
	p.machine.State = start
	if len(changes) > 0 {
		p.history = append(p.history, step{typed: typed.verb, changes: changes, restarts: true})
	}
	return Reply{Entries: p.Opening()}
}

func (p *Player) help(sentence) Reply {
	lines := []string{`Type a move, such as "north", or an action and its objects. There are also:`}
	for command := range p.adventure.builtIns() {
		lines = append(lines, fmt.Sprintf("  %-14s %s", command.name+" "+command.argument, command.help))
	}
	lines = append(lines, "Short forms: n s e w u d for the directions, i for inventory, l or x for look.")
	return Say(Output, "%s", strings.Join(lines, "\n"))
}

func (p *Player) quit(typed sentence) Reply {
	p.result, p.history = world.Ended, append(p.history, step{typed: typed.verb})
	return Reply{}
}
