package typing

import (
	"maps"
	"slices"
	"strings"

	"playproof/internal/games/zurk/play"
	"playproof/internal/games/zurk/world"
)

// memory is what the player has seen and said. Undoing a command unlearns nothing.
type memory struct {
	Atlas *play.Atlas
	// heard holds each word that the story has printed.
	heard    map[string]bool
	cameFrom *world.Room
	// saidHere is what commands have printed since the player came into the room.
	saidHere string
	// lastNamed is for "it" and "them". lastFixture is for "him" and "her": it holds
	// the last thing named that cannot be carried, if there is one.
	lastNamed, lastFixture []int
	lastSentence           []string
	question               *question
	// allText is what literals has found.
	allText [][]string
}

func (m *memory) hear(entries []play.Entry) {
	for _, entry := range entries {
		// A refusal repeats the player's words, and a guess is not a meeting.
		if entry.Kind != play.Warning {
			addWords(m.heard, entry.Text)
		}
		if entry.Kind == play.Output && !strings.Contains(m.saidHere, entry.Text) {
			m.saidHere += entry.Text + "\n"
		}
	}
}

func addWords(set map[string]bool, text string) {
	for _, word := range wordsOf(text) {
		set[word] = true
	}
}

func hasAll(set map[string]bool, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !set[word] })
}

// remember notes the objects of a command, for pronouns.
func (t *Interpreter) remember(direct []int, others ...int) {
	// A pronoun for something out of sight would give its name away.
	direct = filter(direct, t.isAtHand)
	if len(direct) > 0 {
		t.lastNamed = direct
	}
	for _, object := range slices.Concat(direct, others) {
		if t.isAtHand(object) && t.isFixture(object) {
			t.lastFixture = []int{object}
		}
	}
}

// hasMet reports whether an object is at hand, or the story has named it.
func (t *Interpreter) hasMet(object int) bool {
	return t.isAtHand(object) || t.isNamedIn(t.heard, object)
}

func (t *Interpreter) isNamedIn(text map[string]bool, object int) bool {
	return slices.ContainsFunc(t.objects.entries[object].own, func(name string) bool { return name != "" && hasAll(text, strings.Fields(name)) })
}

// Topics lists those that the story has named so far, and the things elsewhere
// that it has named and that somebody here can be asked about.
func (t *Interpreter) Topics() []int {
	asks := filter(t.actionsFor("ask"), func(ask *world.Verb) bool { return ask.Arity == 2 })
	people := filter(t.atHand(), t.isFixture)
	isAskedAbout := func(object int) bool {
		return slices.ContainsFunc(asks, func(ask *world.Verb) bool {
			return slices.ContainsFunc(people, func(person int) bool { return t.try(commandOf(ask, []int{person, object})).result != world.Refused })
		})
	}
	return filter(t.story.AllObjects(), func(object int) bool {
		return !t.isAtHand(object) && t.hasMet(object) && (t.story.Objects[object].IsTopic || isAskedAbout(object))
	})
}

// literals holds the words of each piece of text that the story might print.
func (t *Interpreter) literals() [][]string {
	if t.allText == nil {
		t.allText = [][]string{wordsOf(t.story.Intro)}
		for _, clause := range t.story.Clauses {
			for _, statement := range clause.Body {
				for _, part := range statement.Text {
					t.allText = append(t.allText, wordsOf(part.Literal))
				}
			}
		}
	}
	return t.allText
}

// proseOf holds the words that a description might print.
func proseOf(description world.Cond) map[string]bool {
	words := map[string]bool{}
	for _, clause := range description {
		addPrinted(words, clause)
		for _, statement := range clause.Body {
			maps.Copy(words, proseOf(statement.Cond))
		}
	}
	return words
}

func addPrinted(words map[string]bool, clause *world.Clause) {
	for _, statement := range clause.Body {
		for _, part := range statement.Text {
			addWords(words, part.Literal)
		}
	}
}

func textOf(entries []play.Entry) string {
	var text strings.Builder
	for _, entry := range entries {
		text.WriteString(entry.Text + "\n")
	}
	return text.String()
}
