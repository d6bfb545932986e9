package typing

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// Scenery is whatever the story's text names and has no object for.

var wholeSentence = regexp.MustCompile(`(?:\b(?:Mrs?|Ms|Dr|St)\.|[^.!?\n])+[.!?]*[”"’)]*`)

// sentencesWith gives those of a text that have some words, in the singular or the plural.
func sentencesWith(text string, words []string) string {
	found := filter(wholeSentence.FindAllString(text, -1), func(sentence string) bool {
		has := map[string]bool{}
		for _, word := range wordsOf(sentence) {
			has[word], has[word+"s"], has[strings.TrimSuffix(word, "s")] = true, true, true
			// A narrowboat is a boat.
			for _, wanted := range words {
				has[wanted] = has[wanted] || len(wanted) > 2 && len(word) > len(wanted)+3 && strings.HasSuffix(word, wanted)
			}
		}
		// What is in brackets speaks of the game, and not of the place.
		return hasAll(has, words) && !strings.HasPrefix(strings.TrimSpace(sentence), "(")
	})
	return strings.TrimSpace(strings.Join(found, ""))
}

// sceneryText is what the room, the things at hand or the introduction say of some scenery, or "".
func (t *Interpreter) sceneryText(named mention) string {
	if t.IsDark() || t.isPronoun(named.name) || oneself[named.String()] || len(t.objects.matching(named.name)) > 0 {
		return ""
	}
	texts := []string{textOf(t.Look())}
	for _, object := range t.atHand() {
		texts = append(texts, textOf(t.Examine(object).Entries))
	}
	for _, text := range append(texts, t.saidHere, t.story.Intro) {
		if said := sentencesWith(text, slices.Concat(named.adjectives, named.name)); said != "" {
			return said
		}
	}
	return ""
}

// glimpse describes what cannot be reached but is in plain sight: scenery, or the sweets
// that a shut jar is said to be full of.
func (t *Interpreter) glimpse(named mention) (play.Reply, bool) {
	if said := t.sceneryText(named); said != "" {
		return play.Say(play.Output, "%s", said), true
	}
	choices, _ := t.candidates(named, false)
	if len(choices) != 1 || t.isAtHand(choices[0]) || t.IsDark() {
		return play.Reply{}, false
	}
	place := t.story.Objects[choices[0]].Location.Place
	if said := sentencesWith(textOf(t.Look()), named.name); said != "" && place == world.None {
		return play.Say(play.Output, "%s", said), true
	}
	shown := place != world.None && slices.ContainsFunc(t.atHand(), func(holder int) bool {
		return t.story.Places[place].Values[t.now().state[place]] == t.story.Objects[holder].Value &&
			sentencesWith(textOf(slices.Concat(t.Look(), t.Examine(holder).Entries)), named.name) != ""
	})
	return t.Examine(choices[0]), shown
}

var titledName = regexp.MustCompile(`^(?:Mrs?|Miss|Ms|Dr|Aunt|Uncle|Captain|Sir|Lady|Lord|King|Queen)\.? \p{Lu}\pL+`)

// properName is "Miss Quill", if a description opens with that.
func properName(description world.Cond) []string {
	return titledName.FindAllString(openingOf(description), 1)
}

func openingOf(description world.Cond) string {
	if len(description) == 0 || len(description[0].Body) == 0 || len(description[0].Body[0].Text) == 0 {
		return ""
	}
	return description[0].Body[0].Text[0].Literal
}

// wholeOf reads "lean on the beam" as said of the gate, if only the gate's description has a beam.
func (t *Interpreter) wholeOf(part mention) mention {
	wholes := filter(t.atHand(), func(object int) bool { return sentencesWith(textOf(t.Examine(object).Entries), part.name) != "" })
	if len(wholes) == 1 && len(t.objects.matching(part.name)) == 0 && !t.isPronoun(part.name) {
		part.name = []string{world.Fold(t.story.Objects[wholes[0]].Name)}
	}
	return part
}

// withoutScenery drops the last object of "take teapot from table" or "dig in the
// mud", if it is only a word of the room's description.
func (t *Interpreter) withoutScenery(v verb, slots []slot) (verb, []slot) {
	last := len(slots) - 1
	if last < 0 || slots[last].preposition == "" || instrument[slots[last].preposition] || !t.isScenery(slots[last]) {
		return v, slots
	}
	name := slots[last].mentions[0].name
	if v.means("take") && slots[0].all && !ground[name[0]] && !t.namesTheRoom(name) {
		return v, slots
	}
	if v.means("put") && last == 1 && (ground[name[0]] || t.namesTheRoom(name) || slots[last].preposition == "on") {
		v.actions, v.own, v.senses = t.actionsFor("drop"), 0, []string{"drop"}
	}
	if slices.ContainsFunc(v.actions, func(action *world.Verb) bool { return action.Arity == last }) {
		return v, slots[:last]
	}
	return v, slots
}

// isScenery reports whether a slot names only something in the room's description.
func (t *Interpreter) isScenery(each slot) bool {
	if len(each.mentions) != 1 || len(t.objects.matching(each.mentions[0].name)) > 0 || !t.namesNothing(each) {
		return false
	}
	name := each.mentions[0].name
	return ground[name[0]] || t.namesTheRoom(name) || hasAll(t.roomWords(), name) && !t.namesAnotherRoom(name)
}

func (t *Interpreter) roomWords() map[string]bool {
	words := map[string]bool{}
	addWords(words, textOf(t.Look()))
	return words
}
