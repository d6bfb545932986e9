package typing

import (
	"fmt"
	"slices"
	"strings"

	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// builtInFor gives what a verb means in every world, or nil.
func (t *Interpreter) builtInFor(v verb) func(verb) bool {
	plainly := func(command string) func(verb) bool {
		return func(verb) bool { return t.tell(t.Type(command)) }
	}
	switch {
	case v.means("look"):
		return t.look
	case v.means("go"):
		return t.travel
	case v.means("move", "take") && (t.moveCalled(v.rest) != nil || v.means("move") && directionOf(phraseOf(v.rest)) >= 0):
		return t.travel
	case v.means("take") && len(v.rest) > 0 && stairs[v.rest[len(v.rest)-1]] && len(t.objects.matching(v.rest[len(v.rest)-1:])) == 0:
		return t.travel
	case v.means("inventory"):
		return plainly("inventory")
	case v.means("actions"):
		return plainly("actions")
	case v.means("exits") && phraseOf(v.rest) == "am i":
		return plainly("look")
	case v.means("exits"):
		return func(verb) bool { return t.tell(play.Say(play.Output, "%s", t.Exits())) }
	case v.means("help") && len(v.rest) > 1 && v.typed == "what" && v.rest[0] == "is":
		return func(v verb) bool { return t.look(verb{typed: "look", rest: v.rest[1:], senses: []string{"look"}}) }
	case v.means("help"):
		return t.help
	}
	return nil
}

// metaCommandOf names what a verb asks of the console or the page, or is "".
func (t *Interpreter) metaCommandOf(v verb) string {
	for _, meta := range []string{play.Undo, play.Restart, play.Hint, play.Quit} {
		if v.means(meta) && len(v.actions) == 0 && !t.story.Defines(meta) && (len(v.rest) == 0 || meta == play.Hint) {
			return meta
		}
	}
	return ""
}

func (t *Interpreter) leaveToCaller(meta string) bool {
	if len(t.steps) > 0 {
		return t.refuse("Type %q on a line by itself.", meta)
	}
	t.add(play.Reply{MetaCommand: meta})
	return false
}

func (t *Interpreter) look(v verb) bool {
	slots := t.slotsOf(v.rest)
	switch {
	case len(slots) == 0 && v.senses[0] != "look" && v.senses[0] != "search":
		return t.askFor(v, nil)
	case len(slots) == 0 || t.namesNothing(slots[0]) && t.namesTheRoom(slots[0].mentions[0].name):
		return t.tell(play.Reply{Entries: t.Look()})
	case len(slots) > 1 && slots[1].preposition == "":
		if said := sentencesWith(textOf(t.Look()), filter(v.rest, func(word string) bool { return !isGrammar(word) })); said != "" && t.namesNothing(slots[0]) {
			return t.tell(play.Say(play.Output, "%s", said))
		}
		return t.refuse("Look at one thing at a time. %s", t.whatIsHere())
	case t.namesNothing(slots[0]) && directionOf(slots[0].mentions[0].String()) >= 0:
		return t.refuse("You would have to go there to see. %s", t.Exits())
	}
	if len(slots) == 1 && len(slots[0].mentions) == 1 {
		if seen, isInSight := t.glimpse(slots[0].mentions[0]); isInSight {
			return t.tell(seen)
		} else if lift := t.liftToLook(slots[0]); lift != nil {
			t.clarify(lift.Command)
			return t.run(*lift)
		}
	}
	var sources []given
	if len(slots) > 1 && origins[slots[1].preposition] && !t.isScenery(slots[1]) {
		var ok bool
		if sources, ok = t.resolve(v, slots[1], slots[1].mentions); !ok {
			return false
		}
	}
	things, ok := t.directObjects(v, slots[0], sources)
	for _, each := range things {
		if !t.isAtHand(each.object) {
			return t.refuseNoun(each.typed)
		} else if len(things) > 1 {
			t.add(play.Say(play.Output, "(%s)", t.the(each.object)))
		}
		if (inward[each.preposition] || v.means("search")) && t.story.Objects[each.object].Holds == world.In {
			ok = t.tell(t.LookInside(each.object))
		} else {
			ok = t.tell(t.Examine(each.object))
		}
	}
	t.remember(objectsOf(things))
	return ok
}

// liftToLook is what "look under the gnome" does, if lifting it finds anything.
func (t *Interpreter) liftToLook(under slot) *trial {
	choices, _ := t.candidates(under.mentions[0], false)
	if !hidden[under.preposition] || len(choices) != 1 || !t.isAtHand(choices[0]) {
		return nil
	}
	for _, action := range slices.Concat(t.actionsFor("lift"), t.actionsFor("move")) {
		if action.Arity == 1 && !slices.Contains(t.actionsFor("open"), action) {
			if tried := t.try(commandOf(action, choices)); t.achieves(tried) {
				return &tried
			}
		}
	}
	return nil
}

func (t *Interpreter) namesTheRoom(words []string) bool {
	return slices.Contains([]string{"room", "surroundings", "area", "place"}, phraseOf(words)) ||
		slices.Contains(t.rooms.atLeast(byNoun, t.rooms.matching(words), words), t.now().state.Room())
}

var helpLines = []struct {
	command, meaning string
	consoleOnly      bool
}{
	{"look", "describe the room; look THING describes a thing", false},
	{"inventory", "list what you carry", false},
	{"actions", "list this room's moves and every action", false},
	{"go to ROOM", "walk back to a room that you have seen", false},
	{"again", "repeat your last command", false},
	{"undo", "take back the last command that changed anything", false},
	{"restart", "begin again", false},
	{"hint", "get the next step towards a win", false},
	{"save FILE", "keep your game in a file", true},
	{"restore FILE", "go on from a saved game", true},
	{"quit", "stop playing", true},
}

func (t *Interpreter) help(verb) bool {
	lines := []string{`Say what you want to do, as in "go north" or "take the lamp, then look at it".`, t.whatCanBeDone() + " There are also:"}
	for _, each := range helpLines {
		word, _, _ := strings.Cut(each.command, " ")
		if !t.story.Defines(word) && (!each.consoleOnly || !t.OnPage) || slices.Contains(world.FixedCommands, word) {
			lines = append(lines, fmt.Sprintf("  %-14s %s", each.command, each.meaning))
		}
	}
	lines = append(lines, "Short forms: n s e w u d for the directions, i for inventory, x for look, g for again.")
	t.add(play.Say(play.Output, "%s", strings.Join(lines, "\n")))
	return true
}

// Verbs lists the words that can start a command now, sorted.
func (t *Interpreter) Verbs() []string {
	return filter(t.Player.Verbs(), func(word string) bool {
		return !t.OnPage || t.story.Defines(word) || word != play.Save && word != play.Restore && word != play.Quit
	})
}

// Nouns lists the words for what is at hand and for the topics heard of, sorted.
// Words for other objects can be typed too, but offering them would give the story away.
func (t *Interpreter) Nouns() []string {
	words := []string{}
	for _, object := range slices.Concat(t.atHand(), t.Topics()) {
		words = append(words, filter(t.objects.entries[object].words, func(word string) bool {
			return !strings.Contains(word, "_") && (!isGrammar(word) || t.isWorldsWord(word))
		})...)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Complete lists the lines that finish the last word of a line.
func (t *Interpreter) Complete(line string) (lines []string) {
	cut := strings.LastIndex(line, " ") + 1
	choices := t.Verbs()
	if strings.TrimSpace(line[:cut]) != "" {
		choices = t.Nouns()
	}
	for _, choice := range choices {
		if strings.HasPrefix(choice, world.Fold(line[cut:])) {
			lines = append(lines, line[:cut]+choice)
		}
	}
	return lines
}
