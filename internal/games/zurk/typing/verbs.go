package typing

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/world"
)

// verb is what the start of a sentence may mean.
type verb struct {
	// typed is the verb as the player wrote it, and rest what follows.
	typed string
	rest  []string
	// actions are the world's that it may stand for, the likeliest first. The
	// first own of them have this very word.
	actions []*world.Verb
	own     int
	senses  []string
}

func (v verb) isKnown() bool { return len(v.actions) > 0 || len(v.senses) > 0 }

func (v verb) means(senses ...string) bool {
	return slices.ContainsFunc(v.senses, func(sense string) bool { return slices.Contains(senses, sense) })
}

// forces is true of a verb that, said of a gate or a handle, may mean to open or shut something.
func (v verb) forces() bool {
	return len(v.senses) > 0 && slices.Contains([]string{"push", "pull", "turn", "move", "lift"}, v.senses[0])
}

func (v verb) joiner() string {
	if len(v.senses) == 0 || senseNamed(v.senses[0]).joiner == "" {
		return "with"
	}
	return senseNamed(v.senses[0]).joiner
}

// indexActions lists a world's actions under each way to type them.
func indexActions(w *world.World) map[string][]*world.Verb {
	index := map[string][]*world.Verb{}
	for _, action := range w.Actions {
		for _, word := range slices.Concat([]string{action.Name}, action.Words) {
			index[world.Fold(word)] = append(index[world.Fold(word)], action)
			if spoken(word) != world.Fold(word) {
				index[spoken(word)] = append(index[spoken(word)], action)
			}
		}
	}
	return index
}

// actionsCalled takes "turn on" for an action named turnon, too.
func (t *Interpreter) actionsCalled(phrase string) []*world.Verb {
	return firstOf(t.actions[phrase], t.actions[strings.ReplaceAll(phrase, " ", "")])
}

// actionsFor lists the world's actions that have a sense.
func (t *Interpreter) actionsFor(sense string) (actions []*world.Verb) {
	for _, word := range senseNamed(sense).verbs {
		// A world's "g" or "x" is its own, and need not be short for anything.
		if len(word) > 1 {
			actions = append(actions, t.actionsCalled(word)...)
		}
	}
	// An action "hold" with no object is not a way to take things.
	if needsObject[sense] {
		return slices.DeleteFunc(actions, takesNothing)
	}
	return actions
}

// wording is one way to part a sentence into a verb and the rest.
type wording struct {
	phrase, typed string
	rest          []string
}

// wordings lists the longest verbs first: "pick up X", "pick X up", "drop X in", "pick".
func wordings(words []string) (all []wording) {
	const longestVerb = 4
	for length := min(len(words), longestVerb); length > 1; length-- {
		all = append(all, wording{phraseOf(words[:length]), phraseOf(words[:length]), words[length:]})
	}
	if last := len(words) - 1; last > 1 && prepositions[words[last]] {
		phrase := words[0] + " " + words[last]
		all = append(all, wording{phrase, phrase, words[1:last]})
	}
	for i := 2; i < len(words)-1; i++ {
		if prepositions[words[i]] {
			all = append(all, wording{words[0] + " … " + words[i], words[0], words[1:]})
			break
		}
	}
	return append(all, wording{words[0], words[0], words[1:]})
}

func (t *Interpreter) verbOf(words []string) (v verb) {
	v.typed, v.rest = words[0], words[1:]
	for _, each := range wordings(words) {
		found := verb{typed: each.typed, rest: each.rest, actions: slices.Clone(t.actionsCalled(each.phrase))}
		found.own = len(found.actions)
		if index := slices.IndexFunc(senses, func(s sense) bool { return slices.Contains(s.verbs, each.phrase) }); index >= 0 {
			found.senses = slices.Concat([]string{senses[index].name()}, senses[index].also)
		}
		// "Take key out" is not "get out".
		if !found.isKnown() || found.means("go") && len(each.rest) > 0 && each.rest[0] == words[1] && each.phrase != words[0] {
			continue
		}
		for _, sense := range found.senses {
			if sense != "look" {
				found.actions = append(found.actions, t.actionsFor(sense)...)
			}
		}
		if v.isKnown() {
			v.actions = append(v.actions, found.actions...)
		} else {
			v = found
		}
		// "Get in the boat" is no way to say "get the boat".
		if found.means("go", "inventory", "undo", "restart") {
			break
		}
	}
	return v
}
