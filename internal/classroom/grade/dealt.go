package grade

import (
	"slices"

	"playproof/internal/classroom/progress"
	"playproof/internal/format/diag"
)

// Which levels a pupil was set, as far as the files themselves tell. Where there is no
// record, that picks the rows of the table. It is never enough for a total.

func (m *Marker) wasDealt(level int, file progress.File) bool {
	if slices.Contains(file.Dealt, m.levels[level].Hash) {
		return true
	}
	return slices.ContainsFunc(file.DealtAt, func(dealt progress.DealtLevel) bool {
		return m.isVersionOf(level, dealt.Campaign, dealt.Path, dealt.Hash)
	}) || slices.ContainsFunc(file.Levels, func(record progress.Record) bool {
		return m.isVersionOf(level, record.Campaign, record.Path, record.Hash) && slices.Contains(file.Dealt, record.Hash)
	})
}

// campaignsDealtIn goes by the whole class, since one pupil's hand may miss a
// campaign that was in the deal.
func (m *Marker) campaignsDealtIn(works []work) map[string]bool {
	dealt := map[string]bool{}
	for _, each := range works {
		for i, level := range m.levels {
			if len(each.Dealt) > 0 && m.wasDealt(i, each.File) {
				dealt[level.Campaign] = true
			}
		}
	}
	return dealt
}

// claimedSet says which levels a pupil was set: their hand, if they were dealt one,
// and all of each campaign that was not dealt out.
func (m *Marker) claimedSet(pupil author, dealtOut map[string]bool) []bool {
	set := make([]bool, len(m.levels))
	for level := range set {
		set[level] = slices.ContainsFunc(pupil.works, func(each work) bool { return len(each.Dealt) > 0 && m.wasDealt(level, each.File) })
	}
	hasHand := slices.Contains(set, true)
	for i, level := range m.levels {
		set[i] = set[i] || !hasHand || !dealtOut[level.Campaign]
	}
	return set
}

// warnOfLostDeals speaks for files that hold only the hashes of what was dealt.
func (m *Marker) warnOfLostDeals(marks *Marks, pupil author) {
	for _, each := range pupil.works {
		lost := slices.DeleteFunc(slices.Clone(each.Dealt), func(hash string) bool {
			return m.known[hash] ||
				slices.ContainsFunc(each.DealtAt, func(dealt progress.DealtLevel) bool { return dealt.Hash == hash }) ||
				slices.ContainsFunc(each.Levels, func(record progress.Record) bool { return record.Hash == hash })
		})
		if len(lost) > 0 {
			marks.warn(each.name, "%s has not begun %s that cannot be found among these: changed since the deal, or from other work",
				pupil.Name, diag.Count(len(lost), "dealt level"))
		}
	}
}

// warnOfAnotherDeal speaks up if dealing again has given a pupil levels that their file does not know.
func (m *Marker) warnOfAnotherDeal(marks *Marks, pupil author, set []bool) {
	for _, each := range pupil.works {
		isDealt, lacksOne := false, false
		for level, isSet := range set {
			dealt := m.wasDealt(level, each.File)
			isDealt, lacksOne = isDealt || dealt, lacksOne || isSet && !dealt
		}
		if len(each.Dealt) > 0 && isDealt && lacksOne {
			marks.warn(each.name, "this file does not list all the levels that dealing again gives %s: it was edited, or the class list or the levels have changed", pupil.Label)
		}
	}
}
