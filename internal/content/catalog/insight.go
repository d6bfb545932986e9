package catalog

import (
	"slices"

	"playproof/internal/author/check"
	"playproof/internal/author/insight"
)

// Insight is an explanation as the page shows it: in words, and on the level.
type Insight struct {
	Sections []check.Section `json:"sections,omitempty"`
	// Mechanics is the level's row in its game's table.
	Mechanics []insight.Mechanic `json:"mechanics,omitempty"`
	Marks     []LevelMark        `json:"marks,omitempty"`
}

// MarkKind is what a mark says of its place.
type MarkKind string

// The kinds of mark.
const (
	Unneeded MarkKind = "unneeded"
	// Fatal cells are stepped into by a slip that leaves no win.
	Fatal MarkKind = "fatal"
	// Edited cells are changed by a suggested fix.
	Edited MarkKind = "edited"
)

// LevelMark is a place to show: a cell, a line of the file, a region of a map, or a part by its index.
type LevelMark struct {
	Kind   MarkKind `json:"kind"`
	Cell   *[2]int  `json:"cell,omitempty"`
	Line   int      `json:"line,omitempty"`
	Region string   `json:"region,omitempty"`
	Part   *int     `json:"part,omitempty"`
}

// InsightOf prepares an explanation for the page.
func InsightOf(found check.Explanation) *Insight {
	shown := &Insight{Sections: found.Sections(), Mechanics: found.Mechanics}
	// A line or a cell may hold several parts, and is dimmed only if all are unneeded.
	keptLines, keptCells := map[int]bool{}, map[[2]int]bool{}
	for _, part := range slices.DeleteFunc(slices.Clone(found.Parts), isUnneeded) {
		keptLines[part.Line] = true
		if part.Cell != nil {
			keptCells[*part.Cell] = true
		}
	}
	for i, part := range found.Parts {
		if !isUnneeded(part) {
			continue
		}
		mark := LevelMark{Kind: Unneeded, Region: part.Region, Part: &i}
		if !keptLines[part.Line] {
			mark.Line = part.Line
		}
		if part.Cell != nil && !keptCells[*part.Cell] {
			mark.Cell = part.Cell
		}
		shown.Marks = append(shown.Marks, mark)
	}
	shaded := map[[2]int]bool{}
	for _, step := range found.Steps {
		for _, cell := range step.FatalCells {
			if !shaded[cell] {
				shown.Marks, shaded[cell] = append(shown.Marks, LevelMark{Kind: Fatal, Cell: &cell}), true
			}
		}
	}
	return shown
}

func isUnneeded(part insight.Part) bool { return part.Needed != nil && !*part.Needed }
