package typing

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/games/zurk/world"
)

var (
	wordOrMark = regexp.MustCompile(`[\pL\pN\pM_]+(?:['’]\pL+)?|[,.;!?&]`)
	accents    = regexp.MustCompile(`[\x{300}-\x{36f}]`)
	titles     = regexp.MustCompile(`\b(mr|mrs|ms|dr|st|prof|capt|sgt)\.`)
	possessive = regexp.MustCompile(`([\pL\pN]+)['’][sS] +([\pL\pN]+)`)
	humps      = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	spellings  = strings.NewReplacer("'s", "", "’s", "", "'", "", "’", "", ";", ".", "!", ".", "?", ".", "&", "and")
)

// wordsOf cuts text into commas, full stops, and folded words without accents.
func wordsOf(text string) []string {
	text = norm.NFC.String(accents.ReplaceAllString(norm.NFD.String(world.Fold(text)), ""))
	words := wordOrMark.FindAllString(titles.ReplaceAllString(text, "$1 "), -1)
	for i, word := range words {
		words[i] = spellings.Replace(word)
	}
	return words
}

// typedWords leaves out the owner in "the dog's bone", unless that is a name, or "'s" is "is".
func (t *Interpreter) typedWords(line string) []string {
	return wordsOf(possessive.ReplaceAllStringFunc(line, func(both string) string {
		if contracted[wordsOf(both)[0]] || len(t.objects.matching(wordsOf(both))) > 0 || len(t.rooms.matching(wordsOf(both))) > 0 {
			return both
		}
		return both[strings.LastIndex(both, " "):]
	}))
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
	fronted := t.fronted(words)
	for i, word := range words {
		if ends(word) || i > fronted && conjunction[word] && t.startsCommand(words[i+1:]) && !t.namesSomethingAtHand(words[i+1:]) {
			words, rest = words[:i], words[i:]
			break
		}
	}
	for len(words) > 1 && (conjunction[words[len(words)-1]] || t.isNoise(words[len(words)-1]) && !t.isLastNoun(words)) {
		words = words[:len(words)-1]
	}
	return t.inUsualOrder(words, fronted), rest
}

// fronted counts the words before the comma of "with the key, unlock the door" or
// "monk, hello". It is 0 for a sentence that starts with its verb.
func (t *Interpreter) fronted(words []string) int {
	comma := slices.Index(words, ",")
	if comma < 1 || slices.Contains(words[:comma], ".") || t.startsCommand(words) || !t.startsCommand(words[comma+1:]) {
		return 0
	} else if instrument[words[0]] || t.verbOf(words[comma+1:]).means("talk") {
		return comma
	}
	return 0
}

// inUsualOrder puts the verb first. "Use the key to unlock the door" is "unlock the
// door with the key".
func (t *Interpreter) inUsualOrder(words []string, fronted int) []string {
	if asked := words[min(fronted+1, len(words)):]; fronted > 0 && len(asked) > 3 && phraseOf(asked[:3]) == "tell me about" {
		return slices.Concat([]string{"ask"}, words[:fronted], asked[2:])
	} else if fronted > 0 && fronted+1 < len(words) {
		return slices.Concat(words[fronted+1:], words[:fronted])
	}
	to := slices.Index(words, "to")
	if to > 1 && words[0] == "use" && t.startsCommand(words[to+1:]) && !t.namesSomethingAtHand(words[to+1:]) {
		return slices.Concat(words[to+1:], []string{"with"}, words[1:to])
	}
	return words
}

func (t *Interpreter) withoutPreamble(words []string) []string {
	for len(words) > 1 && !t.isWorldsWord(words[0]) && (t.isNoise(words[0]) || articles[words[0]] || words[0] == ",") {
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

// isNoise takes a word for an adverb by its ending, unless it is in a name, as "butterfly" may be.
func (t *Interpreter) isNoise(word string) bool {
	isAdverb := len(word) > 5 && strings.HasSuffix(word, "ly") && t.objects.byWord[word] == nil && t.rooms.byWord[word] == nil
	return (noise[word] || isAdverb) && !t.isWorldsWord(word)
}

// isLastNoun is true of the last word of "catch the butterfly", whatever its ending.
func (t *Interpreter) isLastNoun(words []string) bool {
	return !noise[words[len(words)-1]] && (articles[words[len(words)-2]] || len(words) == 2 && !slices.ContainsFunc(t.actions[words[0]], takesNothing) && !t.verbOf(words).means("look", "wait", "listen"))
}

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
