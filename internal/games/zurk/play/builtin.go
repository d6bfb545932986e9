package play

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/world"
)

// The built-in commands that a Reply may leave to its caller, as meta commands.
const (
	Save    = "save"
	Restore = "restore"
	Hint    = "hint"
	Undo    = "undo"
	Restart = "restart"
	Quit    = "quit"
)

type builtIn func(*Player, sentence) Reply

var builtIns = map[string]builtIn{
	"look": (*Player).look, "inventory": bare((*Player).inventory), "actions": bare((*Player).actions),
	Undo: bare((*Player).undo), Restart: bare((*Player).restart), Quit: bare((*Player).quit),
	Save: fileMetaCommand, Restore: fileMetaCommand, Hint: noStep, "help": noStep,
}

// builtIn is nil for any other word, and for one that the world has defined away.
func (a *Adventure) builtIn(word string) builtIn {
	if a.Defines(word) && !slices.Contains(world.FixedCommands, word) {
		return nil
	}
	return builtIns[word]
}

// bare is a command that takes no object.
func bare(run builtIn) builtIn {
	return func(p *Player, typed sentence) Reply {
		if len(typed.nouns) > 0 {
			return miscounted(typed, 0)
		}
		return run(p, typed)
	}
}

// noStep is for what means nothing in a solution.
func noStep(*Player, sentence) Reply { return Reply{} }

// AsksForFile reports whether a line is "save" or "restore", whose argument is no object.
func (p *Player) AsksForFile(line string) bool {
	verb := p.adventure.parse(line).verb
	return (verb == Save || verb == Restore) && !p.adventure.Defines(verb) && !p.Over()
}

func fileMetaCommand(_ *Player, typed sentence) Reply {
	// People quote a name with spaces in it, as they would for a shell.
	return Reply{MetaCommand: typed.verb, File: strings.Trim(typed.rest, `"`)}
}

func (p *Player) look(typed sentence) Reply {
	if len(typed.nouns) == 0 {
		return Reply{Entries: p.Look()}
	} else if len(typed.nouns) > 1 {
		return miscounted(typed, 1)
	}
	index, known := p.adventure.objects[typed.nouns[0]]
	if !known {
		return unknownObject(typed.nouns[0])
	} else if !p.machine.IsNear(index) {
		return Say(Warning, "%s is not here.", world.Capitalised(p.adventure.TheObject(index)))
	}
	return p.Examine(index)
}

func (p *Player) inventory(sentence) Reply {
	carried := p.Carried()
	if len(carried) == 0 {
		return Say(Output, "You carry nothing.")
	}
	reply := Say(Output, "You carry: %s.", p.adventure.List(carried))
	reply.Entries = append(reply.Entries, p.listContents(carried, Output)...)
	return reply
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

// Exits tells the room's moves.
func (p *Player) Exits() string {
	if moves := p.Room().Moves; len(moves) > 0 {
		return "Exits: " + strings.Join(VerbNames(moves), ", ") + "."
	}
	return "There are no exits."
}

func (p *Player) undo(sentence) Reply {
	if len(p.history) == 0 {
		return Say(Warning, "There is nothing to undo.")
	}
	last, before := p.history[len(p.history)-1], p.outlook()
	p.history = p.history[:len(p.history)-1]
	p.machine.Undo(last.changes)
	reply := Say(Output, "Undone: %s.", last.typed)
	reply.Entries = append(reply.Entries, p.revealed(before)...)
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

func (p *Player) quit(typed sentence) Reply {
	p.result, p.history = world.Ended, append(p.history, step{typed: typed.verb})
	return Reply{}
}
