package engine

import (
	"context"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/making"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// Marking is hand-ins, with the record of what was set or else levels and what is proved of them.
type Marking struct {
	Record string           `json:"record,omitempty"`
	Levels *catalog.Catalog `json:"levels,omitempty"`
	// Roster and Placed are for work that was handed out to no class.
	Roster  []roster.Pupil    `json:"roster,omitempty"`
	Placed  map[string]string `json:"placed,omitempty"`
	HandIns []grade.HandIn    `json:"handIns"`
	// Examined has what is already proved of pupils' own levels, by their text. Any other is unsettled.
	Examined map[string]making.Checklist `json:"examined,omitempty"`
}

// Marked is the marks, with the tables that "playproof grade" prints.
type Marked struct {
	grade.Marks
	// Levels are the ones that marks are of, and Earlier the versions of them before they were mended.
	Levels  catalog.Catalog `json:"levels"`
	Earlier catalog.Catalog `json:"earlier"`
	Task    *catalog.Task   `json:"task,omitempty"`
	// Unexamined lists the texts that Marking.Examined lacks.
	Unexamined []string                `json:"unexamined,omitempty"`
	CSV        string                  `json:"csv"`
	Gradebook  string                  `json:"gradebook"`
	Uploads    map[string]grade.Upload `json:"uploads"`
}

func (e *Engine) recordOf(marking Marking) (record *assignment.Record, err error) {
	if marking.Levels != nil {
		record, err = assignment.Unrecorded(e.games, marking.Levels, marking.Roster, 0)
	} else if record, err = assignment.Parse([]byte(marking.Record)); err == nil && len(record.Pupils) == 0 {
		err = record.Expect(marking.Roster)
	}
	if err != nil {
		return nil, err
	}
	for digest, key := range marking.Placed {
		record.Place(digest, key)
	}
	return record, nil
}

func (e *Engine) grade(marking Marking) (marked Marked, err error) {
	record, err := e.recordOf(marking)
	if err != nil {
		return Marked{}, err
	}
	marker, err := grade.NewMarker(e.games, record, grade.Provers{Level: func(*catalog.Entry) {}, Made: func(text string) making.Checklist {
		list, known := marking.Examined[text]
		if !known {
			marked.Unexamined, list = append(marked.Unexamined, text), making.Checklist{State: making.Unsettled, Requirements: []making.Requirement{}}
		}
		return list
	}})
	if err != nil {
		return Marked{}, err
	}
	marks := marker.Mark(marking.HandIns)
	marked.Marks, marked.Levels, marked.Earlier, marked.Task = marks, *marker.Loaded.Catalog, *marker.Loaded.Earlier, record.Task
	marked.CSV, marked.Gradebook = grade.CSV(grade.Table(marks.Sheets)), grade.CSV(grade.Gradebook(marks.Sheets))
	marked.Uploads = map[string]grade.Upload{}
	for _, platform := range grade.Platforms {
		marked.Uploads[platform] = grade.ForPlatform(platform, record.Name(), marks.Sheets)
	}
	return marked, nil
}

// Examining is a pupil's own level, to be held to their task.
type Examining struct {
	Task    catalog.Task `json:"task"`
	Text    string       `json:"text"`
	Seconds float64      `json:"seconds"`
}

func (e *Engine) examine(examining Examining) (making.Checklist, error) {
	examiner, problems := making.NewExaminer(e.games, examining.Task, "")
	if examiner == nil {
		return making.Checklist{}, game.Refusal(problems)
	}
	return examiner.Examine(context.Background(), examining.Text, e.options(Question{Seconds: examining.Seconds})), nil
}

func (e *Engine) wishes(name string) ([]making.Wish, error) {
	kind, err := e.games.Named(name)
	if err != nil {
		return nil, err
	}
	return making.Wishes(kind), nil
}

// Win is the cost of a win, and the best that is known for its level.
type Win struct {
	Cost   int  `json:"cost"`
	Best   int  `json:"best"`
	Helped bool `json:"helped"`
}

func (*Engine) stars(win Win) (int, error) { return grade.Stars(win.Cost, win.Best, win.Helped), nil }
