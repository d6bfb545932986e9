package grade

import (
	"cmp"
	"slices"

	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/roster"
	"playproof/internal/format/diag"
)

// Sheet is one pupil's marks.
type Sheet struct {
	roster.Pupil
	// Label is their name, with what tells it from a namesake's.
	Label string `json:"label"`
	// Key is "" for one who is not on the class list.
	Key  string `json:"key"`
	Left bool   `json:"left,omitempty"`
	// HandedIn is true if a file of theirs could be read, and Damaged names those that could not.
	HandedIn bool     `json:"handedIn"`
	Damaged  []string `json:"damaged,omitempty"`
	Marks    []Mark   `json:"marks,omitempty"`
	Made     *Making  `json:"made,omitempty"`
	// Unplaced is true of work that has no totals until the teacher says whose it is.
	Unplaced bool `json:"unplaced,omitempty"`
	// Set counts the levels that they were set, and a level to be made. The rest are of those alone.
	Set     int `json:"set"`
	Won     int `json:"won"`
	Stars   int `json:"stars"`
	Percent int `json:"percent"`
	Helped  int `json:"helped"`
	// Withheld, unless "", is the word that stands in place of a percentage that cannot be given.
	Withheld string `json:"withheld,omitempty"`
}

// Marks are those of a whole class.
type Marks struct {
	Sheets   []Sheet        `json:"sheets,omitempty"`
	Loose    []Loose        `json:"loose,omitempty"`
	Problems []diag.Problem `json:"problems,omitempty"`
	// DealUnknown is true if files say that the levels were dealt, and only they say how.
	// The sheets then have no totals.
	DealUnknown bool `json:"dealUnknown,omitempty"`
	// Unreadable is true if a file is damaged, or is for other work. Any other
	// error among the problems is a forgery.
	Unreadable bool `json:"-"`
}

// Percent is the share of a set that was won, to the nearest whole number. Only
// all of it is 100.
func Percent(won, set int) int {
	if won < set {
		return min((200*won+set)/(2*set), 99)
	}
	return min(set, 1) * 100
}

// Mark marks hand-ins. One that is bad stops no other.
func (m *Marker) Mark(handIns []HandIn) Marks {
	var marks Marks
	works := slices.DeleteFunc(marks.read(handIns), func(each work) bool {
		why := m.whyForeign(each.File)
		if why != "" && !each.damaged {
			marks.refuse(diag.FileError(each.name, "%s's work %s", cmp.Or(each.Player, "(no name)"), why))
		}
		return why != ""
	})
	m.replayAll(works)
	isRecorded, hasDeals := m.record.ID != "", len(m.record.Deals) > 0
	dealtOut := m.campaignsDealtIn(works)
	marks.DealUnknown = !isRecorded && !hasDeals && len(dealtOut) > 0
	examined := m.newExaminations()
	for _, pupil := range m.credit(&marks, works) {
		set := make([]bool, len(m.levels))
		for place, level := range m.levels {
			set[place] = slices.Contains(pupil.Hand, level.id) || !hasDeals || pupil.Key == "" && !m.record.IsDealt()
		}
		if !isRecorded && hasDeals {
			m.warnOfAnotherDeal(&marks, pupil, set)
		} else if !isRecorded {
			set = m.claimedSet(pupil, dealtOut)
			m.warnOfLostDeals(&marks, pupil)
		}
		sheet := m.sheetOf(&marks, pupil, set)
		examined.add(&marks, &sheet, pupil)
		sheet.total(marks.DealUnknown)
		marks.Sheets = append(marks.Sheets, sheet)
	}
	return marks
}

// whyForeign is "" for a file that belongs to this work. Practice may be done in any page
// that has its levels, but a test only in its own, and a pupil of one class is not of another.
func (m *Marker) whyForeign(file progress.File) string {
	if m.record.ID != "" && file.Assignment == m.record.ID {
		return ""
	} else if m.record.ID != "" && file.Assignment != "" && (m.record.HasTest() || file.Pupil != "") {
		return "was not done in the page of this assignment"
	}
	for level := range m.levels {
		if m.triesAt(level, file.Levels) != nil || m.wasDealt(level, file) {
			return ""
		}
	}
	if len(file.Levels)+len(file.Dealt) == 0 || file.Made != nil && m.record.Task != nil {
		return ""
	}
	return "is all on other levels than these"
}

func (m *Marker) sheetOf(marks *Marks, pupil author, set []bool) Sheet {
	sheet := Sheet{Pupil: pupil.Pupil.Pupil, Label: pupil.Label, Key: pupil.Key, Left: pupil.Left}
	sheet.Unplaced = pupil.mayBeOfClass || pupil.Key == "" && m.record.IsDealt()
	var readable []work
	for _, each := range pupil.works {
		if each.damaged {
			sheet.Damaged = append(sheet.Damaged, each.name)
		} else {
			readable, sheet.HandedIn = append(readable, each), true
		}
	}
	for level, isSet := range set {
		if isSet {
			sheet.Set++
		}
		if !sheet.HandedIn {
			continue
		}
		mark := m.markOf(marks, pupil.Label, readable, level)
		mark.Extra = !isSet
		if isSet || mark.Status != NotBegun {
			sheet.Marks = append(sheet.Marks, mark)
		}
		if isSet && mark.Status == Won {
			sheet.Won, sheet.Stars = sheet.Won+1, sheet.Stars+mark.Stars
		}
		if isSet && mark.Helped {
			sheet.Helped++
		}
	}
	return sheet
}

func (s *Sheet) total(dealUnknown bool) {
	switch {
	case dealUnknown || s.Unplaced:
		s.Set, s.Won, s.Stars, s.Helped, s.Withheld = 0, 0, 0, 0, "unknown"
	case !s.HandedIn && s.Damaged != nil:
		s.Withheld = string(Damaged)
	}
	s.Percent = Percent(s.Won, s.Set)
}

// markOf judges each of a pupil's files apart, so that a forged win cannot
// displace a true one.
func (m *Marker) markOf(marks *Marks, name string, works []work, level int) Mark {
	mark := m.notBegun(level, works[0].name)
	for _, each := range works {
		for _, record := range m.triesAt(level, each.Levels) {
			judged, forgery := m.judge(level, each.name, record)
			if forgery != "" {
				marks.Problems = append(marks.Problems, diag.FileError(each.name, "%s %s", name, forgery))
			}
			mark = mark.merged(judged)
		}
	}
	return mark
}

func (c *Marks) refuse(problems ...diag.Problem) {
	c.Problems, c.Unreadable = append(c.Problems, problems...), c.Unreadable || len(problems) > 0
}

func (c *Marks) warn(file, format string, args ...any) {
	problem := diag.FileError(file, format, args...)
	problem.Severity = diag.Warning
	c.Problems = append(c.Problems, problem)
}
