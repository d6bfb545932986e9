package typing

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/world"
)

// mention is some words that stand for an object.
type mention struct {
	// adjectives are words before its name that the name lacks.
	adjectives, name []string
	// from and to say where in the verb's rest it all is.
	from, to int
}

func (m mention) String() string { return phraseOf(slices.Concat(m.adjectives, m.name)) }

// slot is one object of a verb, which may be a list.
type slot struct {
	preposition      string
	mentions, except []mention
	all              bool
}

// slotsOf parts what follows a verb into its objects.
func (t *Interpreter) slotsOf(words []string) (slots []slot) {
	var preposition string
	var listing, excepting bool
	current := func() *slot {
		if !listing || len(slots) == 0 {
			slots, excepting = append(slots, slot{preposition: preposition}), false
		}
		preposition, listing = "", false
		return &slots[len(slots)-1]
	}
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case t.objects.lengthAt(words[i:]) > 0 || !isGrammar(word) || t.isPronoun(words[i:]):
			named := t.mentionAt(words, i)
			if t.continuesName(slots, named) {
				i = named.to - 1
				continue
			}
			into := current()
			if excepting {
				// Wherever it stands, an exception is to the first object.
				slots[0].except = append(slots[0].except, named)
			} else {
				into.mentions = append(into.mentions, named)
			}
			i = named.to - 1
		case everything[word]:
			// "All the keys" is a plural.
			if rest := filter(words[i+1:], func(word string) bool { return !articles[word] && word != "of" }); len(rest) == 0 || isGrammar(rest[0]) {
				current().all = true
			}
		case exceptions[word]:
			listing, excepting = true, len(slots) > 0
		case conjunction[word]:
			listing = true
		case word == "of" && preposition == "out":
			preposition = "from"
		case word == "of" && preposition == "" && len(slots) > 0 && i+1 < len(words) && !isGrammar(words[i+1]):
			// "A jar of sweets" is a jar, if the story says that of it.
			further := t.mentionAt(words, i+1)
			if last := slots[len(slots)-1].mentions; len(last) > 0 && !excepting && len(t.objects.matching(further.name)) == 0 {
				last[len(last)-1].adjectives = slices.Concat(last[len(last)-1].adjectives, further.name)
			}
			i = further.to - 1
		case prepositions[word] && (!listing || !excepting):
			preposition, listing = word, false
		}
	}
	return slots
}

// continuesName is true of the second word of "water level" or "pepper pot".
func (t *Interpreter) continuesName(slots []slot, word mention) bool {
	if len(slots) == 0 || len(slots[len(slots)-1].mentions) == 0 || len(word.adjectives) > 0 || len(t.objects.matching(word.name)) > 0 {
		return false
	}
	mentions := slots[len(slots)-1].mentions
	before := mentions[len(mentions)-1]
	return before.to == word.from && slices.ContainsFunc(t.objects.matching(before.name), func(object int) bool {
		isField := func(place world.Place) bool {
			return place.Object == object && strings.HasSuffix(place.Name, "."+word.String())
		}
		return slices.Contains(t.objects.entries[object].words, before.String()+word.String()) || slices.ContainsFunc(t.story.Places, isField)
	})
}

// isPronoun tells "look at her" from "take her hat", and "take that" from "take that hat".
func (t *Interpreter) isPronoun(words []string) bool {
	if words[0] == "her" || words[0] == "that" || words[0] == "this" {
		return len(words) == 1 || isGrammar(words[1])
	}
	return pronouns[words[0]]
}

// mentionAt reads one object's name, with any words before it that name nothing.
func (t *Interpreter) mentionAt(words []string, from int) mention {
	at := from
	for at < len(words) {
		length := t.objects.lengthAt(words[at:])
		name, after := words[at:at+length], words[at+length:]
		// In "brass lamp", "brass" does not stand for the brass key.
		qualifies := t.objects.lengthAt(after) > 0 && len(t.objects.atLeast(byNoun, t.objects.matching(name), name)) == 0
		switch {
		case length > 0 && !qualifies:
			return mention{words[from:at], name, from, at + length}
		case words[at] == "of" && at > from && t.objects.lengthAt(words[at+1:]) > 0:
			// "A piece of chalk" is chalk.
			named := t.mentionAt(words, at+1)
			named.from = from
			return named
		case isGrammar(words[at]):
			return mention{nil, words[from:max(at, from+1)], from, max(at, from+1)}
		}
		at++
	}
	return mention{words[from : at-1], words[at-1:], from, at}
}

// candidates lists what a mention may mean. If they are several and plural is
// false, the player must be asked.
func (t *Interpreter) candidates(named mention, isTopic bool) (objects []int, plural bool) {
	words := named.name
	matches := t.objects.matching(words)
	if len(matches) == 0 && len(words) == 1 {
		if t.isPronoun(words) {
			return t.referents(words[0]), true
		}
		var singular string
		singular, plural = strings.CutSuffix(words[0], "s")
		words = []string{map[bool]string{true: singular, false: singular + "s"}[plural]}
		matches = t.objects.matching(words)
	}
	matches = t.qualified(firstOf(t.objects.atLeast(byNoun, matches, words), matches), named.adjectives)
	var topics []int
	if isTopic {
		topics = filter(matches, func(object int) bool { return t.story.Objects[object].IsTopic })
		topics = firstOf(t.objects.atLeast(byName, topics, words), filter(topics, t.hasMet), topics[:min(len(topics), 1)])
	}
	// What is out of sight can be named too, since some worlds need that, but
	// only in full, unless the player has met it.
	inFull := t.objects.atLeast(byOtherWord, matches, words)
	away := firstOf(t.objects.atLeast(byName, matches, words), filter(matches, t.hasMet), inFull[:min(len(inFull), 1)])
	objects = firstOf(topics, filter(matches, t.isAtHand), away)
	if plural {
		return objects, true
	}
	return firstOf(t.objects.atLeast(byName, objects, words), objects), false
}

// referents gives what a pronoun stands for.
func (t *Interpreter) referents(pronoun string) []int {
	if pronoun == "him" || pronoun == "her" {
		return firstOf(t.listener(), filter(t.lastNamed[max(len(t.lastNamed)-1, 0):], t.isAtHand))
	}
	inRoom := filter(t.atHand(), func(object int) bool { return !t.Holds(object) })
	switch {
	case len(inRoom) == 1 && !slices.ContainsFunc(t.lastNamed, t.isAtHand):
		return inRoom
	case pronoun == "them":
		return t.lastNamed
	}
	return t.lastNamed[max(len(t.lastNamed)-1, 0):]
}
