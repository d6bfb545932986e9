package handout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/roster"
	"playproof/internal/classroom/scorm"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/archive"
)

// Work is an assignment as pupils are to have it.
type Work struct {
	Title    string
	Contents catalog.Catalog
	// Others are the other assignments of the same site, the newest first.
	Others []catalog.Catalog

	// logins are by seat, and go only into a SCORM package.
	logins [][]string
}

// ForPupils takes from an assignment all that pupils must not see.
func ForPupils(games lookup.Games, record *assignment.Record) (Work, error) {
	loaded, err := record.Load(games)
	if err != nil {
		return Work{}, err
	}
	work := Work{Title: record.Name()}
	about := &catalog.Assignment{ID: record.ID, Title: record.Title, Task: record.Task, Earlier: map[string][]string{}}
	var class []catalog.Seat
	var shown []*catalog.Entry
	for _, pupil := range record.Class() {
		hand := record.LevelsOf(pupil, loaded)
		class = append(class, catalog.Seat{Player: pupil.Label, Name: pupil.Name, ID: pupil.Key, Hand: catalog.Hashes(hand)})
		shown, work.logins = append(shown, hand...), append(work.logins, scorm.Logins(record.ID, pupil.Pupil))
	}
	if class == nil {
		shown = loaded.Catalog.Entries()
	}
	for _, versions := range loaded.Versions {
		if last := len(versions) - 1; last > 0 {
			about.Earlier[versions[last].Hash] = catalog.Hashes(versions[:last])
		}
	}
	contents := loaded.Catalog.Only(shown)
	contents.Assignment, contents.Class = about, class
	for i := range contents.Campaigns {
		contents.Campaigns[i].Hints = contents.Campaigns[i].Hints && !record.Test
		contents.Campaigns[i].HidesRoute = record.HidesRoute
	}
	if len(record.Campaigns) == 1 && len(contents.Campaigns) == 1 {
		contents.Campaigns[0].Title = work.Title
	}
	work.Contents = *contents.ForPlayers()
	return work, nil
}

// ForSite is the first of some assignments, with the others beside it.
func ForSite(games lookup.Games, records []*assignment.Record) (Work, error) {
	work, err := ForPupils(games, records[0])
	for _, record := range records[1:] {
		other, err := ForPupils(games, record)
		if err != nil {
			return Work{}, err
		}
		other.Contents.Host = catalog.OnSite
		work.Others = append(work.Others, other.Contents)
	}
	return work, err
}

// ForTeacher is proved levels, in a page from which work can be set and marked.
func ForTeacher(levels *catalog.Catalog, title string) Work {
	contents := levels.Only(levels.Entries())
	contents.Mode, contents.Authoring = catalog.Exported, false
	work := Work{Title: cmp.Or(title, "Playproof")}
	if len(contents.Campaigns) == 1 {
		work.Title = cmp.Or(title, contents.Campaigns[0].Title)
		contents.Campaigns[0].Title = work.Title
	}
	// The teacher needs the solutions of a test too, for its answer sheet and its record.
	for i := range contents.Campaigns {
		contents.Campaigns[i].Hints = true
	}
	work.Contents = *contents.ForPlayers()
	for i, each := range levels.Only(levels.Entries()).Campaigns {
		work.Contents.Campaigns[i].Hints = each.Hints
	}
	return work
}

// Form is a way of handing work out.
type Form string

// The forms that are files.
const (
	// OnePage is one file, in which each pupil of a roster picks their name.
	OnePage Form = "page"
	// Site is a folder for a static host, which installs and then works offline.
	Site Form = "site"
	// Scorm is the files of a SCORM 1.2 package.
	Scorm Form = "scorm"
)

const indexPage = "index.html"

// Files gives the work in a form, its page first.
func (w Work) Files(parts Parts, form Form) ([]archive.Item, error) {
	contents := w.Contents
	contents.Host = map[Form]catalog.Host{Site: catalog.OnSite, Scorm: catalog.OnPlatform}[form]
	if form == Scorm {
		contents.Class = slices.Clone(contents.Class)
		for i := range contents.Class {
			contents.Class[i].Logins = w.logins[i]
		}
	}
	page, err := parts.Page(&contents, w.Others...)
	if err != nil {
		return nil, err
	}
	index := archive.Item{Name: indexPage, Data: page}
	switch form {
	case Site:
		return siteFiles(index, w.Title, parts)
	case Scorm:
		if contents.Assignment.Task != nil {
			return nil, errors.New("a platform has no room to keep a pupil's own level, so hand this work out as a page or a site")
		}
		manifest, err := scorm.Manifest(w.Title, indexPage, w.mostForOnePupil())
		return []archive.Item{index, manifest}, err
	}
	return []archive.Item{index}, nil
}

// File gives the work as one file: a page, or a zip of a form with several.
func (w Work) File(parts Parts, form Form) (archive.Item, error) {
	files, err := w.Files(parts, form)
	if err != nil {
		return archive.Item{}, err
	}
	stem := roster.FileStems(w.Title)[0]
	if form == OnePage {
		return archive.Item{Name: stem + ".html", Data: files[0].Data}, nil
	}
	packed, err := archive.Zip(files)
	return archive.Item{Name: fmt.Sprintf("%s-%s.zip", stem, form), Data: packed}, err
}

func (w Work) mostForOnePupil() int {
	if len(w.Contents.Class) > 0 {
		return len(w.Contents.Class[0].Hand)
	}
	return len(w.Contents.Entries())
}

// ForSeat is the catalog of one pupil's own page.
func (w Work) ForSeat(seat catalog.Seat) *catalog.Catalog {
	own := w.Contents.Only(slices.DeleteFunc(w.Contents.Entries(), func(entry *catalog.Entry) bool { return !slices.Contains(seat.Hand, entry.Hash) }))
	about := *own.Assignment
	about.Pupil = seat.ID
	own.Player, own.Class, own.Assignment = seat.Player, nil, &about
	return own
}
