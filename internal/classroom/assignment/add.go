package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
)

// Terms say how levels are set.
type Terms struct {
	// Title names the work to pupils, on a tablet's home screen and on a school's platform.
	Title string `json:"title"`
	// Test turns hints off in every campaign.
	Test   bool           `json:"test"`
	Roster []roster.Pupil `json:"roster,omitempty"`
	// Each is how many levels a pupil of the roster gets: 0 for an equal share, or All.
	Each int           `json:"each"`
	Task *catalog.Task `json:"task,omitempty"`
	// HidesRoute keeps the page from showing where a program will go before it is run.
	HidesRoute bool `json:"hidesRoute,omitempty"`
}

// All is the Each of a class in which everyone has every level.
const All = -1

// Changes are what handing work out did to its record.
type Changes struct {
	Joined, Left, Mended []string
	// Added counts the levels that are new, and Unnamed those that the record has and the teacher did not name.
	Added, Unnamed int
}

// OtherWork is the error of terms that cannot be added to a record, but would do for a new one.
type OtherWork string

func (why OtherWork) Error() string { return string(why) }

// admit refuses levels that no pupil could be set.
func (r *Record) admit(levels *catalog.Catalog, terms Terms) error {
	if r.isEmpty() && len(levels.Entries()) == 0 && terms.Task == nil {
		return errors.New("there is no level to hand out")
	}
	for _, entry := range levels.Entries() {
		if entry.Finding == nil || entry.Finding.Verdict == game.Unwinnable || entry.Finding.Verdict == game.Invalid {
			return fmt.Errorf("%q cannot be won, so it cannot be handed out", entry.Title)
		}
	}
	return nil
}

func (r *Record) isEmpty() bool { return len(r.Campaigns) == 0 && r.Task == nil }

// Add hands levels out, for the first time or again, and says what a teacher should know of
// that. The levels must have their findings. After an error the record is spoilt.
func (r *Record) Add(games lookup.Games, levels *catalog.Catalog, terms Terms) (notes []string, err error) {
	isFirst, hadClass := r.isEmpty(), len(r.Pupils) > 0
	if err := cmp.Or(r.admit(levels, terms), r.accepts(terms)); err != nil {
		return nil, err
	}
	r.Title, r.Test, r.Task = cmp.Or(terms.Title, r.Title), r.Test || terms.Test, cmp.Or(terms.Task, r.Task)
	r.HidesRoute = terms.HidesRoute
	r.Revision++
	var changes Changes
	r.addLevels(levels, &changes)
	if len(terms.Roster) > 0 {
		if err := r.enrol(terms.Roster, &changes); err != nil {
			return nil, err
		} else if hadClass && len(changes.Joined) == len(terms.Roster) {
			return nil, OtherWork("this work was handed out to another class")
		}
	}
	if err := r.deal(games, terms.Each); err != nil {
		return nil, err
	}
	if !isFirst {
		notes = r.describe(changes, terms)
	}
	return append(notes, r.namesakes(changes.Joined)...), nil
}

func (r *Record) accepts(terms Terms) error {
	switch {
	case r.isEmpty():
	case terms.Test && !r.Test:
		return OtherWork("this work was handed out as practice, with its solutions, so it cannot become a test")
	case r.Task != nil && terms.Task != nil && (r.Task.Game != terms.Task.Game || r.Task.Rules != terms.Task.Rules):
		return OtherWork("this work asks for a level to be made by other rules")
	}
	return nil
}

// share is how many levels each pupil of the class has.
func (r *Record) share() (each, of int) {
	for _, deal := range r.Deals {
		each, of = each+deal.Each, of+len(deal.Levels)
	}
	return each, of
}

// deal makes one more deal of the levels that are in none, and gives each pupil of the
// class their share of every deal that they have missed.
func (r *Record) deal(games lookup.Games, each int) error {
	if len(r.Pupils) == 0 {
		return nil
	}
	loaded, err := r.Load(games)
	if err != nil {
		return err
	}
	var fresh []int
	for _, level := range r.Levels() {
		if !loaded.Present(level.ID).Ending && !slices.ContainsFunc(r.Deals, func(deal Deal) bool { return slices.Contains(deal.Levels, level.ID) }) {
			fresh = append(fresh, level.ID)
		}
	}
	if held, of := r.share(); len(fresh) == 0 && each > 0 && each != held {
		if _, err := roster.Share(of, len(r.Class()), each); err != nil {
			return err
		}
	} else if len(fresh) > 0 {
		if each, err = r.shareOfFresh(len(fresh), each); err != nil {
			return err
		}
		r.Deals = append(r.Deals, Deal{fresh, each})
	}
	for _, deal := range r.Deals {
		r.fill(deal, loaded)
	}
	return nil
}

// shareOfFresh is what brings each hand up to the size asked for, or else the same part of
// these levels as pupils have of the rest.
func (r *Record) shareOfFresh(fresh, each int) (int, error) {
	held, of := r.share()
	switch {
	case each == All && held == of, of == 0 && each > 0 && each == len(r.Levels()):
		return fresh, nil
	case of == 0:
		return roster.Share(fresh, len(r.Class()), each)
	case each > held:
		return min(each-held, fresh), nil
	}
	return max((2*fresh*held+of)/(2*of), 1), nil
}

func (r *Record) fill(deal Deal, loaded Loaded) {
	entries, ids := make([]*catalog.Entry, len(deal.Levels)), map[*catalog.Entry]int{}
	for i, id := range deal.Levels {
		entries[i], ids[loaded.Present(id)] = loaded.Present(id), id
	}
	var lacking []int
	hands := make([][]*catalog.Entry, len(r.Class()))
	for i := range hands {
		for _, id := range r.Pupils[i].Hand {
			if slices.Contains(deal.Levels, id) {
				hands[i] = append(hands[i], loaded.Present(id))
			}
		}
		if hands[i] == nil {
			lacking = append(lacking, i)
		}
	}
	roster.Deal(entries, hands, deal.Each)
	for _, i := range lacking {
		for _, entry := range hands[i] {
			r.Pupils[i].Hand = append(r.Pupils[i].Hand, ids[entry])
		}
		slices.Sort(r.Pupils[i].Hand)
	}
}

func (r *Record) describe(changes Changes, terms Terms) []string {
	notes := []string{"This adds to work that was handed out before. Every pupil keeps their levels."}
	note := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	held, of := r.share()
	note(len(changes.Joined) > 0, "New to the class: %s.", diag.List(changes.Joined, "and"))
	note(len(changes.Left) > 0, "No longer on the list, but still in the marks: %s.", diag.List(changes.Left, "and"))
	note(changes.Added > 0, "Added on top: %s.", diag.Count(changes.Added, "level"))
	note(len(changes.Mended) > 0, "Mended, and a win of either version counts: %s.", diag.List(changes.Mended, "and"))
	note(changes.Unnamed > 0, "Still part of the work, though not named this time: %s.", diag.Count(changes.Unnamed, "level"))
	note(of > 0 && (changes.Added > 0 || terms.Each > 0 && terms.Each != held || terms.Each == All && held != of), "Each pupil has %d of the %s.", held, diag.Count(of, "level"))
	note(r.Test && !terms.Test, "It stays a test.")
	return notes
}

// namesakes tells the teacher which name each of two pupils must pick.
func (r *Record) namesakes(joined []string) (notes []string) {
	for _, pupil := range r.Class() {
		if roster.Key(pupil.Label) != roster.Key(pupil.Name) && slices.Contains(joined, pupil.Name) {
			notes = append(notes, fmt.Sprintf("Another pupil is called %s, so tell %s to pick %q.", pupil.Name, cmp.Or(pupil.Email, pupil.ID, "the newer one"), pupil.Label))
		}
	}
	return notes
}

// Kinship is how work that is about to be handed out stands to a record.
type Kinship int

// The kinships, from furthest to nearest.
const (
	// Unrelated work has another class, or none of the levels.
	Unrelated Kinship = iota
	// Alike work may be the same or not, and only the teacher can say.
	Alike
	// Same work has the title, every level and most of the class.
	Same
)

// KinshipWith is for the page, which has no -o to say what work is the same.
func (r *Record) KinshipWith(levels *catalog.Catalog, terms Terms) Kinship {
	pupils, err := r.recognise(terms.Roster)
	shared, hasClass := len(r.counterparts(levels)), len(r.Pupils) > 0
	sharesWork := shared > 0 || r.Task != nil && terms.Task != nil
	switch {
	case r.accepts(terms) != nil || r.Test != terms.Test || !sharesWork || hasClass != (len(terms.Roster) > 0), hasClass && err == nil && len(pupils) == 0:
		return Unrelated
	case r.Title != terms.Title || shared < len(r.Levels()) || (r.Task == nil) != (terms.Task == nil),
		hasClass && (2*len(pupils) <= len(r.Class()) || r.IsDealt() == (terms.Each == All)):
		return Alike
	}
	return Same
}

// Adopt makes a record of work that the page once kept without one. Each hand is the
// hashes of the levels of the pupil at the same place in the roster.
func Adopt(levels *catalog.Catalog, terms Terms, hands [][]string) (*Record, error) {
	record, changes := New(), Changes{}
	record.Title, record.Test = terms.Title, terms.Test
	record.addLevels(levels, &changes)
	if err := record.enrol(terms.Roster, &changes); err != nil || len(hands) != len(record.Pupils) || len(hands) == 0 {
		return record, err
	}
	deal := Deal{Each: len(hands[0])}
	for _, level := range record.Levels() {
		deal.Levels = append(deal.Levels, level.ID)
		for i, hand := range hands {
			if slices.Contains(hand, level.present().Hash) {
				record.Pupils[i].Hand = append(record.Pupils[i].Hand, level.ID)
			}
		}
	}
	record.Deals = []Deal{deal}
	return record, nil
}

// Unrecorded stands in for the record of work that has none. If each is not 0, the
// levels must be proved, and are dealt as they would have been the first time.
func Unrecorded(games lookup.Games, levels *catalog.Catalog, pupils []roster.Pupil, each int) (*Record, error) {
	record := &Record{}
	record.addLevels(levels, &Changes{})
	if err := record.Expect(pupils); err != nil || each == 0 {
		return record, err
	}
	return record, record.deal(games, each)
}

// Unkept is a record for work that has no class, and whose record nobody will keep. Its id
// comes from the title and the levels' names, so that a test keeps it when a level is mended.
func Unkept(levels *catalog.Catalog, terms Terms) *Record {
	names := []string{terms.Title, fmt.Sprint(terms.Test)}
	for _, each := range levels.Campaigns {
		for _, entry := range each.Levels {
			names = append(names, each.ID, fmt.Sprint(each.Hints), entry.Path)
		}
	}
	return &Record{Format: newestFormat, ID: game.Hash(fmt.Sprintf("%q", names))[:idLength]}
}

// Expect names the class of work that was handed out to no list, so that marking can tell who is missing.
func (r *Record) Expect(pupils []roster.Pupil) error { return r.enrol(pupils, &Changes{}) }
