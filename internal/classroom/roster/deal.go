package roster

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
)

// triesForAHand is how many hands are weighed for each pupil.
const triesForAHand = 150

// Share is how many of the levels each pupil gets, if each was asked for: for 0, an equal share.
func Share(levels, pupils, each int) (int, error) {
	if each == 0 {
		each = max(levels/pupils, 1)
	}
	if least := each * min(pupils, 2); each != levels && levels < least {
		return 0, fmt.Errorf("to give neighbours %s each that differ takes at least %d, and there are %d", diag.Count(each, "level"), least, levels)
	}
	return each, nil
}

// Deal fills each hand that is nil with the given number of the proved levels, and leaves
// the others as they are. The hands are in the order in which the class sits.
func Deal(levels []*catalog.Entry, hands [][]*catalog.Entry, each int) {
	if each >= len(levels) {
		for pupil := range hands {
			hands[pupil] = levels
		}
		return
	}
	levels = slices.SortedStableFunc(slices.Values(levels), func(a, b *catalog.Entry) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), a.Finding.Cost-b.Finding.Cost)
	})
	d, held := newDealer(levels, each), make([]hand, len(hands))
	for pupil, entries := range hands {
		for _, entry := range entries {
			held[pupil] = append(held[pupil], slices.Index(levels, entry))
		}
		if held[pupil] != nil {
			slices.Sort(held[pupil])
			d.count(held[pupil])
		}
	}
	for pupil := range hands {
		if held[pupil] != nil {
			continue
		}
		held[pupil] = d.next(slices.Concat(held[max(pupil-1, 0):min(pupil+2, len(held))]...))
		for _, level := range held[pupil] {
			hands[pupil] = append(hands[pupil], levels[level])
		}
	}
}

// hand is places in the sorted levels, in order.
type hand []int

func (h hand) key() string {
	places := make([]rune, len(h))
	for i, level := range h {
		// Past the surrogates, every number that a hand can hold is a character.
		places[i] = rune(0x10000 + level)
	}
	return string(places)
}

// dealer cuts the levels into one band for each level of a hand, by par. A hand
// with one level from each band is about as hard as any other.
type dealer struct {
	levels []*catalog.Entry
	each   int
	random *rand.Rand
	// possible counts the different hands, up to more than any class needs.
	possible int
	// doubleFairPar is twice the par of a hand from the middle of each band.
	doubleFairPar int

	dealt      int
	timesDealt map[string]int
	uses       []int
	neighbour  []bool
}

func newDealer(levels []*catalog.Entry, each int) *dealer {
	d := &dealer{
		levels: levels, each: each, random: rand.New(rand.NewPCG(1, 1)), possible: 1,
		timesDealt: map[string]int{}, uses: make([]int, len(levels)), neighbour: make([]bool, len(levels)),
	}
	for band := range each {
		from, to := d.band(band)
		d.doubleFairPar += levels[(from+to-1)/2].Finding.Cost + levels[(from+to)/2].Finding.Cost
		if d.possible <= maxPupils {
			d.possible = d.possible * (len(levels) - band) / (band + 1)
		}
	}
	return d
}

func (d *dealer) band(number int) (from, to int) {
	return number * len(d.levels) / d.each, (number + 1) * len(d.levels) / d.each
}

// next tries hands until it has one that has been dealt as seldom as any.
func (d *dealer) next(ofNeighbours []int) hand {
	clear(d.neighbour)
	for _, level := range ofNeighbours {
		d.neighbour[level] = true
	}
	best := d.fromEachBand(true)
	leastFaults := d.faults(best)
	for try := 0; try < triesForAHand || d.timesDealt[best.key()] > d.dealt/d.possible; try++ {
		var tried hand
		switch try % 3 {
		case 0:
			tried = d.fromEachBand(try%2 == 0)
		case 1:
			tried = d.withOneSwapped(best)
		default:
			tried = slices.Sorted(slices.Values(d.random.Perm(len(d.levels))[:d.each]))
		}
		if faults := d.faults(tried); slices.Compare(faults, leastFaults) < 0 {
			best, leastFaults = tried, faults
		}
	}
	d.count(best)
	return best
}

func (d *dealer) count(dealt hand) {
	d.dealt++
	d.timesDealt[dealt.key()]++
	for _, level := range dealt {
		d.uses[level]++
	}
}

// fromEachBand draws a level that the neighbour lacks, and if asked a least used one.
func (d *dealer) fromEachBand(leastUsed bool) hand {
	drawn := make(hand, d.each)
	for band := range drawn {
		from, to := d.band(band)
		start := d.random.IntN(to - from)
		drawn[band] = from + start
		for step := range to - from {
			level := from + (start+step)%(to-from)
			if !d.neighbour[level] && (d.neighbour[drawn[band]] || leastUsed && d.uses[level] < d.uses[drawn[band]]) {
				drawn[band] = level
			}
		}
	}
	return drawn
}

func (d *dealer) withOneSwapped(original hand) hand {
	swapped, level := slices.Clone(original), d.random.IntN(len(d.levels))
	if !slices.Contains(swapped, level) {
		swapped[d.random.IntN(d.each)] = level
		slices.Sort(swapped)
	}
	return swapped
}

// faults measures what is wrong with a hand, the worst first.
func (d *dealer) faults(tried hand) []int {
	shared, outOfBand, uses, par := 0, 0, 0, 0
	for band, level := range tried {
		if d.neighbour[level] {
			shared++
		}
		if from, to := d.band(band); level < from || level >= to {
			outOfBand++
		}
		uses, par = uses+d.uses[level], par+d.levels[level].Finding.Cost
	}
	return []int{d.timesDealt[tried.key()], shared, outOfBand, uses, max(2*par-d.doubleFairPar, d.doubleFairPar-2*par)}
}
