package typing

import (
	"slices"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// A refusal names only what the player has typed or met, and says what else could be tried.

func (t *Interpreter) the(object int) string { return t.story.TheObject(object) }

// inEnglish words a command: "unlock the door with the key".
func (t *Interpreter) inEnglish(command world.Command) string {
	words := []string{spoken(command.Verb.Name)}
	v := t.verbOf([]string{world.Fold(command.Verb.Name)})
	for i, object := range command.Arguments[:command.Verb.Arity] {
		switch {
		case i > 0 && v.means("put") && t.story.Objects[object].Holds == world.On:
			words = append(words, "on")
		case i > 0:
			words = append(words, v.joiner())
		case words[0] == "talk" || words[0] == "speak":
			words = append(words, "to")
		}
		words = append(words, t.the(object))
	}
	return phraseOf(words)
}

// explainsItself is true of a refusal by the author, or for a reason that a player
// can make sense of. That an argument lacks a variable is not one.
func explainsItself(tried trial) bool {
	stop := tried.stoppedAt
	return stop != nil && (stop.Refuses() || !stop.Target.Bind(&tried.Arguments).IsMissing() && !stop.Source.Bind(&tried.Arguments).IsMissing())
}

// whyNot words the refusal of a command that the world has no answer to.
func (t *Interpreter) whyNot(tried trial) string {
	if tried.Verb.Room != world.None {
		return "You can't go " + spoken(tried.Verb.Name) + " just now. " + t.Exits()
	} else if tried.Verb.Arity == 0 {
		return "You can't " + t.inEnglish(tried.Command) + " just now."
	}
	v, first := t.verbOf([]string{world.Fold(tried.Verb.Name)}), tried.Arguments[0]
	switch {
	case v.means("drop", "give", "put", "throw", "show") && !t.Holds(first):
		return "You are not holding " + t.the(first) + "."
	case v.means("take") && t.Holds(first):
		return "You already have " + t.the(first) + "."
	case v.means("take") && !t.isPortable(first):
		return "You can't take " + t.the(first) + " with you."
	}
	return "You can't " + t.inEnglish(tried.Command) + " just now."
}

// unseen finds an object that the player should just be told is not here. The
// world's own answer is better, unless it has none or would give a name away.
func (t *Interpreter) unseen(tried trial, objects []given) *given {
	printed := map[string]bool{}
	for _, line := range tried.lines {
		addWords(printed, line.Text)
	}
	for _, each := range objects[:min(len(objects), tried.Verb.Arity)] {
		if t.isAtHand(each.object) || t.achieves(tried) {
			continue
		}
		spoils := !t.hasMet(each.object) && t.objects.closeness(each.object, each.typed.name) != byName && t.isNamedIn(printed, each.object)
		isTopic := each.preposition == "about" || t.story.Objects[each.object].IsTopic
		explained := tried.stoppedAt != nil && tried.stoppedAt.Refuses() && t.hasMet(each.object) && !t.IsDark()
		if spoils || tried.result == world.Refused && !explained && (!isTopic || !tried.answered || each.object == tried.Arguments[0]) {
			return &each
		}
	}
	return nil
}

func (t *Interpreter) refuseNoun(named mention) bool {
	name := named.String()
	choices, _ := t.candidates(named, false)
	switch {
	case t.isPronoun(named.name) && len(choices) > 0:
		return t.refuse("You can't see %s here.", t.the(choices[0]))
	case t.isPronoun(named.name):
		return t.refuse("It is not clear what you mean by %q. %s", name, t.whatIsHere())
	case oneself[name]:
		return t.refuse(`You are much as you always were. To see what you carry, type "inventory".`)
	case t.IsDark():
		return t.refuse("It is too dark to see any %s. %s", name, t.Exits())
	case len(choices) == 0 && t.namesAnotherRoom(named.name):
		return t.refuse("You would have to go there first. %s", t.Exits())
	case len(choices) == 0 && (ground[name] || t.sceneryText(named) != ""):
		return t.refuse("You need not trouble with that. %s", t.whatIsHere())
	}
	if nearest := diag.Nearest(name, t.Nouns()); nearest != "" && nearest != name && len(choices) == 0 {
		return t.refuse("You can't see any %s here. Did you mean %q?", name, nearest)
	}
	return t.refuse("You can't see any %s here. %s", name, t.whatIsHere())
}

// refuseObjects answers a verb whose objects fit none of its actions.
func (t *Interpreter) refuseObjects(v verb, objects []given, uses []trial) bool {
	if len(objects) > 1 && objects[1].object == world.None && t.isAtHand(objects[0].object) {
		return t.refuse("You get nothing from %s about that.%s", t.the(objects[0].object), t.topicsHeard())
	} else if away := slices.IndexFunc(objects, func(each given) bool { return !t.isAtHand(each.object) }); away >= 0 {
		return t.refuseNoun(objects[away].typed)
	} else if len(uses) > 1 {
		var ways []string
		for _, use := range uses[:min(len(uses), 4)] {
			ways = append(ways, t.inEnglish(use.Command))
		}
		return t.refuse("Say how: you could %s.", diag.List(ways, "or"))
	}
	if len(objects) == 0 || slices.ContainsFunc(v.actions, func(action *world.Verb) bool { return action.Arity > len(objects) }) {
		return t.askFor(v, objectsOf(objects))
	} else if len(v.actions) == 0 {
		return t.refuse("You can't see how to %s %s just now. %s", v.typed, t.the(objects[0].object), t.whatCanBeDone())
	}
	shorter := commandOf(v.actions[0], objectsOf(objects))
	return t.refuse("You can't do that with %s. You could just %s.", t.the(objects[len(objects)-1].object), t.inEnglish(shorter))
}

// refuseVerb answers a sentence that starts with no verb of this story.
func (t *Interpreter) refuseVerb(sentence []string, v verb) bool {
	choices, _ := t.candidates(t.mentionAt(sentence, 0), false)
	thing, isOfThing := t.soleObject(v.rest)
	switch nearest := diag.Nearest(v.typed, t.Verbs()); {
	case v.means("wait"):
		return t.refuse("You could wait for ever: nothing happens here until you act. %s", t.whatCanBeDone())
	case v.means("talk"):
		return t.refuse("You try to %s, and get no reply. %s", "talk", t.whatCanBeDone())
	case v.means("score"):
		return t.refuse(`This story keeps no score. If you are stuck, type "hint".`)
	case !v.isKnown() && len(choices) > 0 && t.isAtHand(choices[0]):
		t.remember(choices[:1])
		return t.refuse("What do you want to do with %s? %s", t.the(choices[0]), t.whatCanBeDone())
	case isOfThing && (nearest == "" || nearest == v.typed || v.isKnown() || otherVerbs[v.typed]):
		t.remember([]int{thing})
		return t.refuse("Trying to %s %s gets you nowhere. %s", v.typed, t.the(thing), t.whatCanBeDone())
	case !v.isKnown() && !otherVerbs[v.typed] && nearest != "" && nearest != v.typed:
		return t.refuse("You don't know how to %q. Did you mean %q?", v.typed, nearest)
	case !v.isKnown() && !otherVerbs[v.typed]:
		return t.refuse("You don't know how to %q. %s", v.typed, t.whatCanBeDone())
	}
	return t.refuse("Trying to %s gets you nowhere. %s", v.typed, t.whatCanBeDone())
}

func (t *Interpreter) whatCanBeDone() string {
	const most = 18
	words := []string{"look"}
	for word := range t.Actions() {
		if !slices.Contains(words, word) && world.Fold(word) != play.Quit {
			words = append(words, word)
		}
	}
	if len(words) > most {
		return `To see what you can do, type "actions".`
	}
	return "You can try: " + strings.Join(words, ", ") + "."
}

func (t *Interpreter) whatIsHere() string {
	if here := filter(t.atHand(), func(object int) bool { return !t.Holds(object) }); len(here) > 0 {
		return "You see: " + t.story.List(here) + "."
	}
	return t.Exits()
}

func (t *Interpreter) topicsHeard() string {
	topics := t.Topics()
	if len(topics) == 0 {
		return ""
	}
	return " You have heard of: " + t.story.List(topics) + "."
}
