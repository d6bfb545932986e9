package roster

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

func tidy(text string) string { return norm.NFC.String(strings.Join(strings.Fields(text), " ")) }

// Key is equal for names that differ only in case and spacing.
func Key(name string) string { return strings.ToLower(tidy(name)) }

func words(name string) []string {
	return strings.FieldsFunc(name, func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Mark, unicode.Digit) })
}

// looseKey also ignores accents, width, punctuation and the order of the words.
func looseKey(name string) string {
	unaccented := strings.Map(func(char rune) rune {
		if char >= '\u0300' && char <= '\u036f' {
			return -1
		}
		return char
	}, norm.NFKD.String(Key(name)))
	return strings.Join(slices.Sorted(slices.Values(words(unaccented))), " ")
}

// Index finds pupils by their names as others write them: "Zoë Li", "LI, Zoe".
type Index struct{ exact, loose map[string][]int }

// NewIndex indexes a class.
func NewIndex(pupils []Pupil) Index {
	index := Index{map[string][]int{}, map[string][]int{}}
	for i, pupil := range pupils {
		exact, loose := Key(pupil.Name), looseKey(pupil.Name)
		index.exact[exact], index.loose[loose] = append(index.exact[exact], i), append(index.loose[loose], i)
	}
	delete(index.loose, "")
	return index
}

// Find gives the place in the class of the only pupil that a name can mean.
func (x Index) Find(name string) (place int, found bool) {
	for _, places := range [][]int{x.exact[Key(name)], x.loose[looseKey(name)]} {
		if len(places) == 1 {
			return places[0], true
		}
	}
	return 0, false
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
