package grade

import (
	"cmp"
	"slices"

	"playproof/internal/classroom/progress"
	"playproof/internal/classroom/roster"
	"playproof/internal/format/diag"
)

// Class is what the teacher knows of who was set what. It may all be empty.
type Class struct {
	Roster []roster.Pupil `json:"roster,omitempty"`
	// Hands are the hashes dealt to each pupil of the roster. Without them the
	// pupils' own files say.
	Hands [][]string `json:"hands,omitempty"`
	// Undealt is true if everyone was set every level, whatever their files say.
	Undealt bool `json:"undealt,omitempty"`
}

// Sheet is one pupil's marks.
type Sheet struct {
	roster.Pupil
	// Marks is empty for a pupil who handed nothing in.
	Marks []Mark `json:"marks,omitempty"`
	// Set counts the levels that they were set. The rest are of those alone.
	Set     int `json:"set"`
	Won     int `json:"won"`
	Stars   int `json:"stars"`
	Percent int `json:"percent"`
}

// Marks are those of a whole class.
type Marks struct {
	Sheets   []Sheet        `json:"sheets,omitempty"`
	Problems []diag.Problem `json:"problems,omitempty"`
	// Unreadable is true if a file is damaged, or is for other levels. Any other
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
func (m *Marker) Mark(handIns []HandIn, class Class) Marks {
	var marks Marks
	works := slices.DeleteFunc(marks.read(handIns), func(each work) bool {
		foreign := m.isForeign(each.File)
		if foreign {
			marks.refuse(diag.FileError(each.name, "%s's work is all on other levels than these", cmp.Or(each.Player, "(no name)")))
		}
		return foreign
	})
	m.replayAll(works)
	dealtOut := m.campaignsDealtIn(works)
	for i, pupil := range marks.credit(works, class.Roster) {
		set := m.setFor(pupil, dealtOut)
		switch {
		case i < len(class.Hands):
			for place, level := range m.levels {
				set[place] = slices.Contains(class.Hands[i], level.Hash)
			}
		case class.Undealt:
			set = slices.Repeat([]bool{true}, len(m.levels))
		default:
			m.warnOfLostDeals(&marks, pupil)
		}
		marks.Sheets = append(marks.Sheets, m.sheetOf(&marks, pupil, set))
	}
	if len(class.Hands) == 0 {
		marks.guessSetOfAbsent()
	}
	return marks
}

func (m *Marker) isForeign(file progress.File) bool {
	for level := range m.levels {
		if _, begun := m.recordFor(level, file.Levels); begun || m.wasDealt(level, file) {
			return false
		}
	}
	return len(file.Levels)+len(file.Dealt) > 0
}

func (m *Marker) sheetOf(marks *Marks, pupil author, set []bool) Sheet {
	sheet := Sheet{Pupil: pupil.Pupil}
	for level, isSet := range set {
		if isSet {
			sheet.Set++
		}
		if len(pupil.works) == 0 {
			continue
		}
		mark := m.markOf(marks, pupil, level)
		mark.Extra = !isSet
		if isSet || mark.Status != NotBegun {
			sheet.Marks = append(sheet.Marks, mark)
		}
		if isSet && mark.Status == Won {
			sheet.Won, sheet.Stars = sheet.Won+1, sheet.Stars+mark.Stars
		}
	}
	sheet.Percent = Percent(sheet.Won, sheet.Set)
	return sheet
}

// markOf judges each of a pupil's files apart, so that a forged win cannot
// displace a true one.
func (m *Marker) markOf(marks *Marks, pupil author, level int) Mark {
	mark := m.notBegun(level, pupil.works[0].name)
	for _, each := range pupil.works {
		record, begun := m.recordFor(level, each.Levels)
		if !begun {
			continue
		}
		judged, forgery := m.judge(level, each.name, record)
		if forgery != "" {
			marks.Problems = append(marks.Problems, diag.FileError(each.name, "%s %s", pupil.Name, forgery))
		}
		mark = mark.merged(judged)
	}
	return mark
}

// guessSetOfAbsent takes those who handed nothing in to have been set as many
// levels as most others were.
func (c *Marks) guessSetOfAbsent() {
	pupilsWith, usual := map[int]int{}, 0
	for _, sheet := range c.Sheets {
		if len(sheet.Marks) > 0 {
			pupilsWith[sheet.Set]++
		}
		if pupilsWith[sheet.Set] > pupilsWith[usual] {
			usual = sheet.Set
		}
	}
	for i, sheet := range c.Sheets {
		if len(sheet.Marks) == 0 {
			c.Sheets[i].Set = cmp.Or(usual, sheet.Set)
		}
	}
}

func (c *Marks) refuse(problems ...diag.Problem) {
	c.Problems, c.Unreadable = append(c.Problems, problems...), c.Unreadable || len(problems) > 0
}

func (c *Marks) warn(file, format string, args ...any) {
	problem := diag.FileError(file, format, args...)
	problem.Severity = diag.Warning
	c.Problems = append(c.Problems, problem)
}
