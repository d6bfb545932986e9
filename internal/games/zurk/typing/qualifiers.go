package typing

import (
	"maps"
	"slices"
	"strings"

	"playproof/internal/games/zurk/wdl"
	"playproof/internal/games/zurk/world"
)

// A word that narrows a command is obeyed, or the line is refused. It is never dropped.

// qualified keeps the objects that all of some adjectives are true of.
func (t *Interpreter) qualified(objects []int, adjectives []string) []int {
	if len(adjectives) == 0 {
		return objects
	}
	return filter(objects, func(object int) bool {
		words := t.qualifiersOf(object)
		return !slices.ContainsFunc(adjectives, func(word string) bool {
			stem := strings.TrimSuffix(word, "ing")
			return !words[word] && !words[usualAdjective[word]] && !words[stem+"s"] && !words[stem+"es"]
		})
	})
}

// qualifiersOf holds the words that the story says of an object, as it is here and now.
func (t *Interpreter) qualifiersOf(object int) map[string]bool {
	words, nouns := proseOf(t.story.Objects[object].Description), t.objects.entries[object].heads
	isNoun := func(word string) bool { return slices.Contains(nouns, word) }
	for _, text := range t.literals() {
		for i, word := range text {
			for before := i - 1; isNoun(word) && before >= 0 && text[before] != "." && !isGrammar(text[before]); before-- {
				words[text[before]] = true
			}
		}
	}
	if !t.isAtHand(object) {
		return words
	}
	addWords(words, spoken(t.Room().Name))
	for _, clause := range clauseEnd.Split(textOf(t.Look()), -1) {
		if slices.ContainsFunc(wordsOf(clause), isNoun) {
			addWords(words, clause)
		}
	}
	maps.Copy(words, t.stateWords(object))
	return words
}

// stateWords are those that an object's variables give it: "open", "empty" and the like. If one
// object stands for a thing in each of two rooms, the variable that this room tells of names it.
func (t *Interpreter) stateWords(object int) map[string]bool {
	words := map[string]bool{}
	for i, place := range t.story.Places {
		if place.Object != object || place.IsLocation {
			continue
		}
		_, field, _ := strings.Cut(world.Fold(place.Name), ".")
		switch label := place.Labels[t.now().state[i]]; {
		case label == wdl.No && field == "open":
			words["closed"] = true
		case label == wdl.No:
			words["un"+field] = true
		case label == wdl.Yes, tellsOf(t.Room().Description, i):
			words[field] = true
			fallthrough
		default:
			addWords(words, label)
		}
	}
	return words
}

func tellsOf(description world.Cond, place int) bool {
	return slices.ContainsFunc(description, func(clause *world.Clause) bool {
		return slices.ContainsFunc(clause.Body, func(statement world.Statement) bool {
			return tellsOf(statement.Cond, place) || slices.ContainsFunc(statement.Text, func(part world.Part) bool {
				return part.Operand != nil && part.Operand.Term != nil && part.Operand.Term.Place == place
			})
		})
	})
}

// excepted leaves out the objects that follow "except".
func (t *Interpreter) excepted(objects []given, exceptions []mention) ([]given, bool) {
	for _, named := range exceptions {
		choices, _ := t.candidates(named, false)
		if len(choices) == 0 {
			return nil, t.refuseNoun(named)
		}
		objects = filter(objects, func(each given) bool { return !slices.Contains(choices, each.object) })
	}
	return objects, true
}

// takenFrom keeps, of the objects of "take the keys from the chest", those that are in it.
func (t *Interpreter) takenFrom(objects []given, source given) ([]given, bool) {
	if source.object == world.None || !origins[source.preposition] || t.story.Objects[source.object].Holds == world.Nothing {
		return objects, true
	}
	inside := t.WithContents(t.Contents(source.object))
	kept := filter(objects, func(each given) bool { return !t.isAtHand(each.object) || slices.Contains(inside, each.object) })
	if len(kept) == 0 && len(objects) > 0 {
		return nil, t.refuse("You won't find %s there. You could just take it.", t.the(objects[0].object))
	}
	return kept, true
}

// misplaced refuses "put the lamp under the chest", which a world's "put" would take for "in".
func (t *Interpreter) misplaced(v verb, holder given) bool {
	if !v.means("put", "drop") || holder.object == world.None {
		return false
	}
	holds, where := t.story.Objects[holder.object].Holds, holder.preposition
	if holds == world.Nothing || !beside[where] && (holds != world.In || where != "on" && where != "onto") {
		return false
	}
	usual := map[world.Holding]string{world.In: "in", world.On: "on"}[holds]
	return !t.refuse("You can't put things %s %s. You could put them %s it.", where, t.the(holder.object), usual)
}

// namesAnotherRoom is true of the last word of "open the gate at the top", if that is elsewhere.
func (t *Interpreter) namesAnotherRoom(words []string) bool {
	rooms := t.rooms.atLeast(byNoun, t.rooms.matching(words), words)
	return len(rooms) > 0 && !slices.Contains(rooms, t.now().state.Room())
}
