package roster

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// Key is equal for names that differ only in case and spacing.
func Key(name string) string { return strings.ToLower(tidy(name)) }

func words(name string) []string {
	return strings.FieldsFunc(name, func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Mark, unicode.Digit) })
}

// plainWords are a name's words with no regard to case, accents, width or punctuation.
func plainWords(name string) []string {
	return words(strings.Map(func(char rune) rune {
		if char >= '\u0300' && char <= '\u036f' || char == '\'' || char == '’' {
			return -1
		}
		return char
	}, norm.NFKD.String(Key(name))))
}

// LooseKey is equal for names that have the same words, in any order.
func LooseKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(plainWords(name))), " ")
}

// Index finds pupils by their names as others write them: "Zoë Li", "LI, Zoe M.", "lizoe".
type Index struct {
	exact, loose, joined map[string][]int
	words                [][]string
}

// NewIndex indexes the names of a class.
func NewIndex(names []string) Index {
	index := Index{exact: map[string][]int{}, loose: map[string][]int{}, joined: map[string][]int{}}
	for i, name := range names {
		add := func(to map[string][]int, key string) {
			if key != "" && !slices.Contains(to[key], i) {
				to[key] = append(to[key], i)
			}
		}
		parts := plainWords(name)
		index.words = append(index.words, parts)
		add(index.exact, Key(name))
		add(index.loose, LooseKey(name))
		// Canvas writes the last name and then the rest as one word, and either may have several parts.
		for cut := range parts {
			add(index.joined, strings.Join(slices.Concat(parts[cut:], parts[:cut]), ""))
		}
	}
	return index
}

// Fits gives the places in the class of all the pupils that a name fits best.
func (x Index) Fits(name string) []int {
	parts := plainWords(name)
	for _, places := range [][]int{x.exact[Key(name)], x.loose[LooseKey(name)], x.joined[strings.Join(parts, "")]} {
		if len(places) > 0 {
			return places
		}
	}
	var places []int
	for i, listed := range x.words {
		if isShortFor(parts, listed) || isShortFor(listed, parts) {
			places = append(places, i)
		}
	}
	return places
}

// isShortFor reports whether one name is another less its middle names, or with initials for them.
func isShortFor(short, full []string) bool {
	left, initials := slices.Clone(full), []string{}
	for _, word := range short {
		if place := slices.Index(left, word); place >= 0 {
			left = slices.Delete(left, place, place+1)
		} else if utf8.RuneCountInString(word) == 1 {
			initials = append(initials, word)
		} else {
			return false
		}
	}
	for _, initial := range initials {
		if !slices.ContainsFunc(left, func(word string) bool { return strings.HasPrefix(word, initial) }) {
			return false
		}
	}
	return len(short)-len(initials) >= 2
}

// Windows keeps these names for devices, whatever ending follows.
var deviceName = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)[0-9])$`)

// FileStems gives each name a file name of its own, less the ending, that is safe
// on any system.
func FileStems(names ...string) []string {
	// Most file systems allow 255 bytes.
	const mostBytes = 200
	stems, taken := make([]string, len(names)), map[string]int{}
	for i, name := range names {
		stem := cmp.Or(strings.Join(words(name), "-"), "pupil")
		stem = strings.ToValidUTF8(stem[:min(len(stem), mostBytes)], "")
		key := strings.ToLower(stem)
		taken[key]++
		if taken[key] > 1 || deviceName.MatchString(key) {
			stem = fmt.Sprintf("%s_%d", stem, taken[key])
		}
		stems[i] = stem
	}
	return stems
}
