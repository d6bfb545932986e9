package grade

import (
	"fmt"
	"strings"

	"playproof/internal/classroom/making"
)

// Making is the level that a pupil made, proved again.
type Making struct {
	Status Status `json:"status"`
	// Text and Checklist are empty if it was not begun.
	Text      string           `json:"text"`
	Checklist making.Checklist `json:"checklist"`

	file    string
	updated int64
}

// examinations proves each different text once, and notices a level that two pupils hand in.
type examinations struct {
	*Marker
	byText map[string]making.Checklist
	makers map[string]string
}

func (m *Marker) newExaminations() examinations {
	return examinations{m, map[string]making.Checklist{}, map[string]string{}}
}

// add counts the task as one more level, which is won with three stars when all that it asks is proved.
func (e examinations) add(marks *Marks, sheet *Sheet, pupil author) {
	if e.record.Task == nil {
		return
	}
	if sheet.Set++; !sheet.HandedIn {
		return
	}
	best := Making{Status: NotBegun, file: pupil.works[0].name}
	for _, each := range pupil.works {
		if each.Made == nil {
			continue
		}
		made := Making{Stuck, each.Made.Text, e.examine(each.Made.Text), each.name, each.Made.Updated}
		if made.Checklist.State == making.Met {
			made.Status = Won
		}
		if isLater := made.updated >= best.updated; made.Status == best.Status && isLater || made.Status != best.Status && best.Status != Won {
			best = made
		}
	}
	sheet.Made = &best
	if best.Checklist.State == making.Unsettled {
		sheet.Withheld = string(making.Unsettled)
		marks.warn(best.file, "the proof of %s's level was not finished in time, so there is no percentage", sheet.Label)
	}
	if best.Status != Won {
		return
	}
	sheet.Won, sheet.Stars = sheet.Won+1, sheet.Stars+Stars(0, 0, false)
	if other, taken := e.makers[best.Checklist.Hash]; taken {
		marks.warn(best.file, "%s made the same level as %s", sheet.Label, other)
	}
	e.makers[best.Checklist.Hash] = sheet.Label
}

func (e examinations) examine(text string) making.Checklist {
	if _, done := e.byText[text]; !done {
		e.byText[text] = e.provers.Made(text)
	}
	return e.byText[text]
}

// note lists what is not proved of the level.
func (m Making) note() string {
	if m.Status == NotBegun {
		return ""
	}
	parts := []string{fmt.Sprintf("%d of %d met.", m.Checklist.Met(), len(m.Checklist.Requirements))}
	for _, each := range m.Checklist.Requirements {
		if each.State != making.Met {
			parts = append(parts, fmt.Sprintf("%s: %s", each.State, each.Text))
		}
	}
	return strings.Join(parts, " ")
}
