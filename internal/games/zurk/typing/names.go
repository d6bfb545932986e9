package typing

import (
	"slices"
	"strings"

	"playproof/internal/games/zurk/world"
)

// names finds objects, or rooms, by any of the words that they are called.
type names struct {
	entries []naming
	byWord  map[string][]int
}

type naming struct {
	// own are the ways to write its name, and others its Words.
	own, others []string
	// words are all those in own and others, and heads the nouns among them.
	words, heads []string
}

// closeness is how well some words name a thing.
type closeness uint8

const (
	byAdjective closeness = iota // "brass"
	byNoun                       // "key"
	byOtherWord                  // one of its Words
	byName                       // "brass key"
)

func (n *names) add(name, shown string, others []string) {
	entry := naming{own: []string{world.Fold(name), phraseOf(wordsOf(name)), spoken(name), strings.TrimPrefix(spoken(shown), "the ")}}
	for _, other := range others {
		entry.others = append(entry.others, phraseOf(wordsOf(other)), spoken(other))
	}
	for _, phrase := range slices.Concat(entry.own, entry.others) {
		entry.words = append(entry.words, strings.Fields(phrase)...)
		for part := range strings.SplitSeq(phrase, " of ") {
			entry.heads = append(entry.heads, part[strings.LastIndex(part, " ")+1:])
		}
	}
	slices.Sort(entry.words)
	entry.words = slices.Compact(entry.words)
	if n.byWord == nil {
		n.byWord = map[string][]int{}
	}
	for _, word := range entry.words {
		n.byWord[word] = append(n.byWord[word], len(n.entries))
	}
	n.entries = append(n.entries, entry)
}

// matching lists the things that have all of some words.
func (n *names) matching(words []string) (things []int) {
	if len(words) == 0 {
		return nil
	}
	// The "of" in "bag of gold" names nothing by itself.
	ragged := isGrammar(words[0]) || isGrammar(words[len(words)-1])
	for _, thing := range n.byWord[words[0]] {
		lacks := func(word string) bool { return !slices.Contains(n.entries[thing].words, word) }
		if !slices.ContainsFunc(words, lacks) && (!ragged || n.closeness(thing, words) >= byOtherWord) {
			things = append(things, thing)
		}
	}
	return things
}

// lengthAt counts the most words, from the first on, that name one thing.
func (n *names) lengthAt(words []string) int {
	const longestName = 8
	length := min(len(words), longestName)
	for length > 0 && len(n.matching(words[:length])) == 0 {
		length--
	}
	return length
}

// closeness is for a thing that matches the words.
func (n *names) closeness(thing int, words []string) closeness {
	switch entry, phrase := &n.entries[thing], phraseOf(words); {
	case slices.Contains(entry.own, phrase):
		return byName
	case slices.Contains(entry.others, phrase):
		return byOtherWord
	case slices.ContainsFunc(words, func(word string) bool { return slices.Contains(entry.heads, word) }):
		return byNoun
	}
	return byAdjective
}

// atLeast keeps the things that some words name so closely.
func (n *names) atLeast(least closeness, things []int, words []string) []int {
	return filter(things, func(thing int) bool { return n.closeness(thing, words) >= least })
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// firstOf is the first of some lists that is not empty.
func firstOf[T any](lists ...[]T) []T {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	return nil
}
