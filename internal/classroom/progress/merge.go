package progress

import (
	"cmp"
	"slices"
	"strings"
)

// Merge keeps the better solution and the later work of each level, and puts any
// other work aside. Counts take the larger value and not the sum, so that
// loading a file twice changes nothing.
func Merge(ours, theirs File) File {
	merged := File{Format: Format, Player: theirs.Player, Made: mergeMade(ours.Made, theirs.Made)}
	merged.Assignment, merged.Pupil = cmp.Or(ours.Assignment, theirs.Assignment), cmp.Or(ours.Pupil, theirs.Pupil)
	merged.Origins = slices.Compact(slices.Sorted(slices.Values(slices.Concat(ours.Origins, theirs.Origins))))
	merged.Dealt = slices.Compact(slices.Sorted(slices.Values(slices.Concat(ours.Dealt, theirs.Dealt))))
	for _, level := range slices.Concat(ours.DealtAt, theirs.DealtAt) {
		if !slices.Contains(merged.DealtAt, level) {
			merged.DealtAt = append(merged.DealtAt, level)
		}
	}
	merged.Levels = unite([]Record{}, slices.Concat(ours.Levels, theirs.Levels), func(record Record) string { return record.Hash }, mergeRecords)
	merged.Endless = unite(nil, slices.Concat(ours.Endless, theirs.Endless), func(best Best) string { return best.Hash }, mergeBests)
	return merged
}

// unite appends the items, merging those that share a key.
func unite[Item any](united, items []Item, key func(Item) string, merge func(Item, Item) Item) []Item {
	places := map[string]int{}
	for _, item := range items {
		if place, known := places[key(item)]; known {
			united[place] = merge(united[place], item)
		} else {
			places[key(item)] = len(united)
			united = append(united, item)
		}
	}
	return united
}

func mergeBests(a, b Best) Best {
	return Best{Hash: a.Hash, Seed: cmp.Or(a.Seed, b.Seed), Distance: max(a.Distance, b.Distance), Updated: max(a.Updated, b.Updated)}
}

func mergeMade(later, earlier *Made) *Made {
	if later == nil || earlier == nil {
		return cmp.Or(later, earlier)
	}
	if later.Updated < earlier.Updated {
		later, earlier = earlier, later
	}
	merged := Made{Text: later.Text, Updated: later.Updated}
	for _, text := range slices.Concat(later.Aside, earlier.Aside, []string{earlier.Text}) {
		if text != merged.Text && !slices.Contains(merged.Aside, text) {
			merged.Aside = append(merged.Aside, text)
		}
	}
	return &merged
}

func mergeRecords(later, earlier Record) Record {
	if later.Updated < earlier.Updated {
		later, earlier = earlier, later
	}
	if earlier.WinsBetterThan(later) {
		later.Solution, later.Cost, later.Helped, later.Unchecked = earlier.Solution, earlier.Cost, earlier.Helped, earlier.Unchecked
	}
	if later.Work == nil {
		later.Work, later.Undo, later.Redo, later.Afresh = earlier.Work, earlier.Undo, earlier.Redo, earlier.Afresh
	}
	later.Afresh = later.Afresh && later.Hints >= earlier.Hints
	later.Aside = later.asideWith(earlier)
	later.Par = cmp.Or(later.Par, earlier.Par)
	later.Attempts, later.Hints = max(later.Attempts, earlier.Attempts), max(later.Hints, earlier.Hints)
	later.HintsAtWin = max(later.HintsAtWin, earlier.HintsAtWin)
	return later
}

// WinsBetterThan puts any unaided win before a helped one, and then the cheaper first.
func (r Record) WinsBetterThan(other Record) bool {
	switch {
	case r.Solution == nil || other.Solution == nil:
		return r.Solution != nil
	case r.Helped != other.Helped:
		return other.Helped
	}
	return r.Cost < other.Cost
}

// asideWith adds to Aside the plays of another record that Work does not begin with.
func (r Record) asideWith(other Record) []string {
	plays := other.Aside
	if other.Work != nil {
		plays = append(slices.Clone(plays), *other.Work)
	}
	aside := slices.Clone(r.Aside)
	for _, play := range plays {
		isInWork := r.Work != nil && strings.HasPrefix(*r.Work, strings.TrimSpace(play))
		if !isInWork && !slices.Contains(aside, play) {
			aside = append(aside, play)
		}
	}
	return aside
}
