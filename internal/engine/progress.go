package engine

import (
	"playproof/internal/game"
	"playproof/internal/grade"
	"playproof/internal/progress"
)

func (*Engine) readProgress(data []byte) (progress.File, error) { return progress.Parse(data) }

// Merging is the progress in the browser and that of a file.
type Merging struct {
	Ours   progress.File `json:"ours"`
	Theirs progress.File `json:"theirs"`
}

func (*Engine) mergeProgress(files Merging) (progress.File, error) {
	return progress.Merge(files.Ours, files.Theirs), nil
}

// Marking is hand-ins, with the levels that were set.
type Marking struct {
	Levels  []SetLevel `json:"levels"`
	HandIns []HandIn   `json:"handIns"`
}

// SetLevel is a level to mark against.
type SetLevel struct {
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Bundle   Bundle `json:"bundle"`
	Par      *int   `json:"par,omitempty"`
}

// HandIn is a progress file as it was dropped on the page.
type HandIn struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Marked is the same table as "playproof grade" prints.
type Marked struct {
	Sheets []grade.Sheet `json:"sheets"`
	CSV    string        `json:"csv"`
}

func (e *Engine) grade(marking Marking) (Marked, error) {
	var levels []grade.Level
	for _, set := range marking.Levels {
		level, problems := e.resolve(set.Bundle).Load()
		if level == nil {
			return Marked{}, game.Refusal(problems)
		}
		levels = append(levels, grade.Level{Campaign: set.Campaign, Path: set.Path, Level: level, Par: func() *int { return set.Par }})
	}
	marker, sheets := grade.NewMarker(levels), []grade.Sheet{}
	for _, handIn := range marking.HandIns {
		sheets = append(sheets, marker.Mark(handIn.Name, handIn.Data))
	}
	return Marked{sheets, grade.CSV(sheets)}, nil
}
