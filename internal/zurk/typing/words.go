package typing

import (
	"regexp"
	"slices"
	"strings"

	"playproof/internal/zurk/world"
)

var (
	wordOrMark = regexp.MustCompile(`[\pL\pN\pM_]+(?:['’]\pL+)?|[,.;!?&]`)
	humps      = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	spellings  = strings.NewReplacer("let's", "lets", "let’s", "lets", "'s", "", "’s", "", "'", "", "’", "", ";", ".", "!", ".", "?", ".", "&", "and")
)

// wordsOf cuts text into folded words, commas and full stops.
func wordsOf(text string) []string {
	words := wordOrMark.FindAllString(world.Fold(text), -1)
	for i, word := range words {
		words[i] = spellings.Replace(word)
	}
	return words
}

// spoken is a name as it would be typed: "brass key" for brass_key or BrassKey.
func spoken(name string) string {
	words := wordsOf(strings.ReplaceAll(humps.ReplaceAllString(name, "$1 $2"), "_", " "))
	return phraseOf(slices.DeleteFunc(words, func(word string) bool { return word == "." || word == "," }))
}

func phraseOf(words []string) string { return strings.Join(words, " ") }

// firstSentence cuts one command from the start of a line. "And" or a comma
// ends it only before a verb, since they also join objects.
func (t *Interpreter) firstSentence(words []string) (sentence, rest []string) {
	ends := func(word string) bool { return word == "." || word == "then" && !t.isWorldsWord(word) }
	for len(words) > 0 && (ends(words[0]) || conjunction[words[0]] && !t.isWorldsWord(words[0])) {
		words = words[1:]
	}
	words = t.withoutPreamble(words)
	for i, word := range words {
		if ends(word) || i > 0 && conjunction[word] && t.startsCommand(words[i+1:]) && !t.namesSomethingAtHand(words[i+1:]) {
			words, rest = words[:i], words[i:]
			break
		}
	}
	for len(words) > 1 && (conjunction[words[len(words)-1]] || t.isNoise(words[len(words)-1])) {
		words = words[:len(words)-1]
	}
	return words, rest
}

func (t *Interpreter) withoutPreamble(words []string) []string {
	for len(words) > 1 && !t.isWorldsWord(words[0]) && (noise[words[0]] || articles[words[0]] || words[0] == ",") {
		words = words[1:]
	}
	for _, preamble := range preambles {
		length := strings.Count(preamble, " ") + 1
		if len(words) > length && phraseOf(words[:length]) == preamble && t.startsCommand(words[length:]) && !t.isWorldsWord(preamble) {
			return words[length:]
		}
	}
	return words
}

func (t *Interpreter) isNoise(word string) bool { return noise[word] && !t.isWorldsWord(word) }

func (t *Interpreter) isWorldsWord(word string) bool {
	return t.story.Defines(word) || slices.ContainsFunc(t.objects.byWord[word], func(object int) bool {
		return t.objects.closeness(object, []string{word}) >= byOtherWord
	})
}

func (t *Interpreter) startsCommand(words []string) bool {
	return len(words) > 0 && (t.story.Defines(words[0]) || directionOf(words[0]) >= 0 || t.verbOf(words).isKnown())
}

func (t *Interpreter) namesSomethingAtHand(words []string) bool {
	// In "take lamp and light it", light is a verb even if it is a noun too.
	if len(words) > 1 && (articles[words[1]] || pronouns[words[1]] || t.objects.lengthAt(words) == 1 && t.objects.lengthAt(words[1:]) > 0) {
		return false
	}
	return slices.ContainsFunc(t.objects.matching(words[:t.objects.lengthAt(words)]), t.isAtHand)
}
