package engine

import (
	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/making"
	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// Kept is an assignment's record, as the text of its file, with what the page lists it by.
type Kept struct {
	Record string `json:"record"`
	ID     string `json:"id"`
	Name   string `json:"name"`
	// FileName is the name to download it under.
	FileName string `json:"fileName"`
	Levels   int    `json:"levels"`
	// Class has the pupils' labels.
	Class   []string `json:"class,omitempty"`
	HasTask bool     `json:"hasTask"`
	Test    bool     `json:"test"`
	OnSite  bool     `json:"onSite"`
	// Revision counts the times that it was handed out or added to.
	Revision int `json:"revision"`
	// Notes say what the latest hand-out changed.
	Notes []string `json:"notes,omitempty"`
}

func keep(record *assignment.Record) Kept {
	kept := Kept{
		Record: string(record.Text()), ID: record.ID, Name: record.Name(), FileName: roster.FileStems(record.Name())[0] + assignment.Ending,
		Levels: len(record.Levels()), HasTask: record.Task != nil, Test: record.Test, OnSite: record.OnSite, Revision: record.Revision,
	}
	for _, pupil := range record.Class() {
		kept.Class = append(kept.Class, pupil.Label)
	}
	return kept
}

func (*Engine) readRecord(data []byte) (Kept, error) {
	record, err := assignment.Parse(data)
	if err != nil {
		return Kept{}, err
	}
	return keep(record), nil
}

// Setting is proved levels, and how they are to be set.
type Setting struct {
	Levels catalog.Catalog  `json:"levels"`
	Terms  assignment.Terms `json:"terms"`
	// Record is the one to add to, or "" for new work.
	Record string `json:"record,omitempty"`
	OnSite bool   `json:"onSite,omitempty"`
}

func (e *Engine) setWork(setting Setting) (kept Kept, err error) {
	record := assignment.New()
	if setting.Record != "" {
		if record, err = assignment.Parse([]byte(setting.Record)); err != nil {
			return Kept{}, err
		}
	}
	if task := setting.Terms.Task; task != nil {
		if examiner, problems := making.NewExaminer(e.games, *task, ""); examiner == nil {
			return Kept{}, game.Refusal(problems)
		}
	}
	record.OnSite = record.OnSite || setting.OnSite
	notes, err := record.Add(e.games, &setting.Levels, setting.Terms)
	kept = keep(record)
	kept.Notes = notes
	return kept, err
}

// Comparing is work that is about to be set, and the records that it may be more of.
type Comparing struct {
	Setting
	Records []string `json:"records"`
}

// Kin is the record that work is nearest to, by its place among those given, or -1.
type Kin struct {
	Place  int  `json:"place"`
	IsSame bool `json:"isSame"`
}

// findKin takes the first of those that are equally near.
func (*Engine) findKin(comparing Comparing) (Kin, error) {
	kin, nearest := Kin{Place: -1}, assignment.Unrelated
	for i, text := range comparing.Records {
		record, err := assignment.Parse([]byte(text))
		if err != nil {
			continue
		}
		if kinship := record.KinshipWith(&comparing.Levels, comparing.Terms); kinship > nearest {
			kin, nearest = Kin{i, kinship == assignment.Same}, kinship
		}
	}
	return kin, nil
}

// Opened is all of a record, for the teacher to print or to add to.
type Opened struct {
	// Levels have their solutions, and a seat for each pupil.
	Levels catalog.Catalog  `json:"levels"`
	Terms  assignment.Terms `json:"terms"`
	// List is the class list, as text.
	List string `json:"list"`
}

func (e *Engine) openRecord(text string) (Opened, error) {
	record, err := assignment.Parse([]byte(text))
	if err != nil {
		return Opened{}, err
	}
	loaded, err := record.Load(e.games)
	if err != nil {
		return Opened{}, err
	}
	opened := Opened{Levels: *loaded.Catalog, Terms: assignment.Terms{Title: record.Title, Test: record.Test, HidesRoute: record.HidesRoute, Task: record.Task, Each: assignment.All}}
	for _, pupil := range record.Class() {
		opened.Levels.Class = append(opened.Levels.Class, catalog.Seat{Player: pupil.Label, Hand: catalog.Hashes(record.LevelsOf(pupil, loaded))})
		opened.Terms.Roster = append(opened.Terms.Roster, pupil.Pupil)
		if record.IsDealt() {
			opened.Terms.Each = len(pupil.Hand)
		}
	}
	if len(opened.Terms.Roster) > 0 {
		opened.List = roster.Text(opened.Terms.Roster)
	}
	return opened, nil
}

// Adopting is work as the page kept it before there were records.
type Adopting struct {
	Setting
	Hands [][]string `json:"hands,omitempty"`
}

func (*Engine) adoptWork(adopting Adopting) (Kept, error) {
	record, err := assignment.Adopt(&adopting.Levels, adopting.Terms, adopting.Hands)
	return keep(record), err
}

// Placing says whose a hand-in is. With no key it takes that back.
type Placing struct {
	Record string `json:"record"`
	Digest string `json:"digest"`
	Key    string `json:"key"`
}

func (*Engine) placeHandIn(placing Placing) (Kept, error) {
	record, err := assignment.Parse([]byte(placing.Record))
	if err != nil {
		return Kept{}, err
	}
	record.Place(placing.Digest, placing.Key)
	return keep(record), nil
}
