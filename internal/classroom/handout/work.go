package handout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"playproof/internal/classroom/roster"
	"playproof/internal/classroom/scorm"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/games/game"
)

// Terms say how levels are set.
type Terms struct {
	// Title names the work in place of its only campaign, on a tablet's home
	// screen and on a school's platform.
	Title string `json:"title"`
	// Test turns hints off in every campaign.
	Test   bool           `json:"test"`
	Roster []roster.Pupil `json:"roster,omitempty"`
	// Each is how many levels a pupil of the roster gets, or 0 for an equal share.
	Each int `json:"each"`
}

// Work is levels as pupils are to have them.
type Work struct {
	Title    string          `json:"title"`
	Contents catalog.Catalog `json:"contents"`
}

// Set deals proved levels out, and takes from them all that pupils must not see.
func Set(levels *catalog.Catalog, terms Terms) (Work, error) {
	entries := levels.Entries()
	if len(entries) == 0 {
		return Work{}, errors.New("there is no level to hand out")
	}
	for _, entry := range entries {
		if entry.Finding == nil || entry.Finding.Verdict == game.Unwinnable || entry.Finding.Verdict == game.Invalid {
			return Work{}, fmt.Errorf("%q cannot be won, so it cannot be handed out", entry.Title)
		}
	}
	var class []catalog.Seat
	if len(terms.Roster) > 0 {
		hands, err := roster.Deal(entries, len(terms.Roster), terms.Each)
		if err != nil {
			return Work{}, err
		}
		entries = slices.Concat(hands...)
		for i, hand := range hands {
			class = append(class, catalog.Seat{Player: terms.Roster[i].Name, Hand: catalog.Hashes(hand)})
		}
	}
	contents := levels.Only(entries)
	contents.Mode, contents.Authoring, contents.Host, contents.Player, contents.Class = catalog.Exported, false, "", "", class
	for i := range contents.Campaigns {
		contents.Campaigns[i].Hints = contents.Campaigns[i].Hints && !terms.Test
	}
	title := cmp.Or(terms.Title, "Playproof")
	if len(contents.Campaigns) == 1 {
		title = cmp.Or(terms.Title, contents.Campaigns[0].Title)
		contents.Campaigns[0].Title = title
	}
	return Work{title, *contents.ForPlayers()}, nil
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
	page, err := parts.Page(&contents)
	if err != nil {
		return nil, err
	}
	index := archive.Item{Name: indexPage, Data: page}
	switch form {
	case Site:
		return siteFiles(index, w.Title, parts)
	case Scorm:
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
	own.Player, own.Class = seat.Player, nil
	return own
}
