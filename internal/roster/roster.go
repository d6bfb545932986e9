// Package roster deals levels out to a class, so that copying from a neighbour
// is no help.
package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"playproof/internal/catalog"
	"playproof/internal/diag"
)

// The limits of a roster.
const (
	MaxBytes      = 1 << 20
	maxPupils     = 1000
	maxNameLength = 60
)

// Pupil is one line of a roster.
type Pupil struct {
	Name string
	// FileName names the pupil's page, and is safe on any system.
	FileName string
}

// Read takes one name a line, in the order in which the class sits.
func Read(source *diag.Source) ([]Pupil, []diag.Problem) {
	log := diag.NewLog(source)
	var pupils []Pupil
	lineOf, filesNamed := map[string]int{}, map[string]int{}
	for i, line := range source.Lines {
		name, at := norm.NFC.String(strings.Join(strings.Fields(line), " ")), diag.Span{Line: i + 1}
		switch first, repeated := lineOf[strings.ToLower(name)]; {
		case name == "":
		case len(pupils) == maxPupils:
			log.Errorf(at, "too many pupils: the limit is %s", diag.Number(maxPupils))
			return nil, log.Problems()
		case utf8.RuneCountInString(name) > maxNameLength:
			log.Errorf(at, "this name is too long: the limit is %d characters", maxNameLength)
			log.Hintf("write one name a line")
		case repeated:
			log.Errorf(at, "%q is on line %d too", name, first)
			log.Hintf("add an initial, so that their marks can be told apart")
		default:
			lineOf[strings.ToLower(name)] = i + 1
			pupils = append(pupils, Pupil{name, fileNameFor(name, filesNamed)})
		}
	}
	if len(pupils) == 0 && !log.Failed() {
		log.Errorf(diag.Span{}, "there is no name in this file")
	}
	return pupils, log.Problems()
}

// Windows keeps these names for devices, whatever ending follows.
var deviceNames = []string{"con", "prn", "aux", "nul"}

func fileNameFor(name string, taken map[string]int) string {
	words := strings.FieldsFunc(name, func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Mark, unicode.Digit) })
	stem := cmp.Or(strings.Join(words, "-"), "pupil")
	key := strings.ToLower(stem)
	taken[key]++
	if taken[key] > 1 || slices.Contains(deviceNames, key) {
		stem = fmt.Sprintf("%s_%d", stem, taken[key])
	}
	return stem + ".html"
}

// Deal gives each pupil so many of the proved levels, or for 0 an equal share.
// The levels are cut into that many bands by par, and everyone gets one from
// each band: so hands are of like par, and neighbours have no level in common.
func Deal(levels []*catalog.Entry, pupils, each int) ([][]*catalog.Entry, error) {
	if each == 0 {
		each = max(len(levels)/pupils, 1)
	}
	if least := each * min(pupils, 2); len(levels) < least {
		return nil, fmt.Errorf("to give neighbours %s each that differ takes at least %d, and there are %d", diag.Count(each, "level"), least, len(levels))
	}
	levels = slices.SortedStableFunc(slices.Values(levels), func(a, b *catalog.Entry) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), a.Finding.Cost-b.Finding.Cost)
	})
	hands := make([][]*catalog.Entry, pupils)
	for round := range each {
		band := likest(levels[round*len(levels)/each:(round+1)*len(levels)/each], pupils)
		if round%2 == 1 {
			// Whoever had the easiest of the last band gets the hardest of this one.
			slices.Reverse(band)
		}
		for pupil := range hands {
			hands[pupil] = append(hands[pupil], band[pupil%len(band)])
		}
	}
	return hands, nil
}

// likest picks, from a sorted band with levels to spare, those closest in par.
func likest(band []*catalog.Entry, wanted int) []*catalog.Entry {
	wanted = min(wanted, len(band))
	spread := func(from int) int { return band[from+wanted-1].Finding.Cost - band[from].Finding.Cost }
	best := 0
	for from := range len(band) - wanted + 1 {
		if spread(from) < spread(best) {
			best = from
		}
	}
	return band[best:][:wanted]
}
