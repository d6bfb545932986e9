// Package grade marks progress files by replaying their solutions. It trusts no
// score in them; attempts and hints cannot be checked, and are as claimed.
package grade

import (
	"cmp"
	"fmt"
	"slices"

	"playproof/internal/diag"
	"playproof/internal/game"
	"playproof/internal/progress"
)

// Level is a level that was set.
type Level struct {
	Campaign, Path string
	game.Level
	// Par gives the proved par, or nil. It is asked only of levels that were won.
	Par func() *int
}

// Status is how far a pupil got with a level.
type Status string

// The statuses.
const (
	Won      Status = "won"
	Stuck    Status = "stuck"
	NotBegun Status = "not begun"
)

// Mark is one pupil's result on one level.
type Mark struct {
	// Level is the level's place among those set.
	Level  int    `json:"level"`
	Title  string `json:"title"`
	Path   string `json:"path"`
	Status Status `json:"status"`
	// Cost, Par and Concepts are set for a win.
	Cost     *int     `json:"cost,omitempty"`
	Par      *int     `json:"par,omitempty"`
	Concepts []string `json:"concepts,omitempty"`
	Attempts int      `json:"attempts"`
	Hints    int      `json:"hints"`
	Note     string   `json:"note"`
	// Solution is the win, or else the unfinished work, if it can be played.
	Solution *string `json:"solution,omitempty"`
}

// Sheet is the marks of one hand-in.
type Sheet struct {
	File  string `json:"file"`
	Pupil string `json:"pupil"`
	// Marks is empty if the file is damaged, or is for other levels.
	Marks    []Mark         `json:"marks,omitempty"`
	Problems []diag.Problem `json:"problems,omitempty"`
}

// Marker marks hand-ins against one set of levels.
type Marker struct {
	levels []Level
	infos  []game.Info
}

// NewMarker prepares to mark.
func NewMarker(levels []Level) *Marker {
	marker := &Marker{levels: levels}
	for _, level := range levels {
		marker.infos = append(marker.infos, level.Info())
	}
	return marker
}

// Mark reads and marks one hand-in.
func (m *Marker) Mark(name string, data []byte) Sheet {
	sheet := Sheet{File: name}
	file, err := progress.Parse(data)
	if err != nil {
		sheet.complain("%v", err)
		return sheet
	}
	sheet.Pupil = cmp.Or(file.Player, "(no name)")
	known := 0
	for i, level := range m.levels {
		mark := Mark{Level: i, Title: m.infos[i].Title, Path: level.Campaign + "/" + level.Path, Status: NotBegun}
		record, begun := m.recordFor(i, file.Levels)
		dealt := slices.Contains(file.Dealt, m.infos[i].Hash)
		if begun {
			sheet.judge(&mark, level, record, record.Hash != m.infos[i].Hash)
		}
		if begun || dealt {
			known++
		}
		if begun || dealt || len(file.Dealt) == 0 {
			sheet.Marks = append(sheet.Marks, mark)
		}
	}
	if known == 0 && len(file.Levels)+len(file.Dealt) > 0 {
		sheet.Marks = nil
		sheet.complain("%s's work is all on other levels than these", sheet.Pupil)
	}
	return sheet
}

// recordFor finds a level's record by hash or, failing that, the latest one for
// an earlier version of it: same place, and a hash that no level has now.
func (m *Marker) recordFor(level int, records []progress.Record) (found progress.Record, begun bool) {
	for _, record := range records {
		if record.Hash == m.infos[level].Hash {
			return record, true
		}
		samePlace := record.Path == m.levels[level].Path && record.Campaign == m.levels[level].Campaign
		if samePlace && record.Updated >= found.Updated && !slices.ContainsFunc(m.infos, func(info game.Info) bool { return info.Hash == record.Hash }) {
			found, begun = record, true
		}
	}
	return found, begun
}

func (s *Sheet) judge(mark *Mark, level Level, record progress.Record, changed bool) {
	mark.Status, mark.Attempts, mark.Hints = Stuck, record.Attempts, record.Hints
	var outcome game.Outcome
	if played := cmp.Or(record.Solution, record.Work); played != nil {
		var problems []diag.Problem
		outcome, problems = level.Replay(*played)
		if !diag.HasErrors(problems) {
			mark.Solution = played
		}
	}
	if outcome.Status == game.Won {
		mark.Status, mark.Cost, mark.Par, mark.Concepts = Won, &outcome.Cost, level.Par(), outcome.Concepts
	}
	switch {
	case changed && record.Solution == nil:
		mark.Note = "the level has changed since"
	case changed && mark.Status == Won:
		mark.Note = "the level has changed since; the solution still wins"
	case changed:
		mark.Note = "the level has changed since; the solution does not win now"
	case record.Solution != nil && mark.Status != Won:
		mark.Note = "forged: the solution does not win"
		s.complain("%s claims to have won %s, but the solution does not win", s.Pupil, mark.Path)
	case record.Solution != nil && record.Cost != outcome.Cost:
		mark.Note = fmt.Sprintf("forged: claims a cost of %d", record.Cost)
		s.complain("%s claims a cost of %d for %s, but the solution costs %d", s.Pupil, record.Cost, mark.Path, outcome.Cost)
	}
}

func (s *Sheet) complain(format string, args ...any) {
	s.Problems = append(s.Problems, diag.FileError(s.File, format, args...))
}
