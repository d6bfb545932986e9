package engine

import (
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// Marking is hand-ins, with the levels that were set and what is proved of them.
type Marking struct {
	Levels  catalog.Catalog `json:"levels"`
	Class   grade.Class     `json:"class"`
	HandIns []grade.HandIn  `json:"handIns"`
}

// Marked is the marks, with the two tables that "playproof grade --csv" prints.
type Marked struct {
	grade.Marks
	CSV       string `json:"csv"`
	Gradebook string `json:"gradebook"`
}

func (e *Engine) grade(marking Marking) (Marked, error) {
	if err := e.loadEntries(&marking.Levels); err != nil {
		return Marked{}, err
	}
	marks := grade.NewMarker(&marking.Levels, func(*catalog.Entry) {}).Mark(marking.HandIns, marking.Class)
	return Marked{marks, grade.CSV(grade.Table(marks.Sheets)), grade.CSV(grade.Gradebook(marks.Sheets))}, nil
}

// loadEntries gives a catalog that came as JSON its levels, reading each file once.
func (e *Engine) loadEntries(contents *catalog.Catalog) error {
	loaded := map[string][]game.Level{}
	for _, entry := range contents.Entries() {
		path := entry.Files[0]
		ref := e.resolve(Bundle{Path: path, Number: entry.Number, Files: contents.Files})
		if loaded[path] == nil {
			levels, problems := ref.LoadFile()
			if len(levels) == 0 {
				return game.Refusal(problems)
			}
			loaded[path] = levels
		}
		entry.Level, _ = ref.Pick(loaded[path], nil)
	}
	return nil
}

// Naming is a name that may be one of a class's, however it is written.
type Naming struct {
	Name  string   `json:"name"`
	Class []string `json:"class"`
}

// findPupil gives a place in the class, or -1.
func (*Engine) findPupil(naming Naming) (int, error) {
	pupils := make([]roster.Pupil, len(naming.Class))
	for i, name := range naming.Class {
		pupils[i].Name = name
	}
	if place, found := roster.NewIndex(pupils).Find(naming.Name); found {
		return place, nil
	}
	return -1, nil
}

// Win is the cost of a win, and the best that is known for its level.
type Win struct {
	Cost int `json:"cost"`
	Best int `json:"best"`
}

func (*Engine) stars(win Win) (int, error) { return grade.Stars(win.Cost, win.Best), nil }
