// Package grade marks progress files by replaying their solutions. It trusts no
// score in them; attempts, hints and help cannot be checked, and are as claimed.
package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/classroom/assignment"
	"playproof/internal/classroom/making"
	"playproof/internal/classroom/progress"
	"playproof/internal/content/catalog"
	"playproof/internal/content/lookup"
	"playproof/internal/games/game"
)

// Stars are one for a win that hints led to. Any other earns three at the best known
// cost, which is par if that is proved, two at up to 1.5 times that, and otherwise one.
func Stars(cost, best int, helped bool) int {
	switch {
	case helped || 2*cost > 3*best:
		return 1
	case cost > best:
		return 2
	}
	return 3
}

// Status is how far a pupil got with a level.
type Status string

// The statuses.
const (
	Won      Status = "won"
	Stuck    Status = "stuck"
	NotBegun Status = "not begun"
	// Damaged is said of a hand-in that cannot be read, and not of a level.
	Damaged Status = "damaged"
)

// Mark is one pupil's result on one level.
type Mark struct {
	// Level is the level's place among those set.
	Level int `json:"level"`
	// Hash is that of the version of it that was played.
	Hash   string `json:"hash"`
	Status Status `json:"status"`
	// Cost, Stars, Helped and Concepts are set for a win, and Par too if it is proved.
	Cost     *int     `json:"cost,omitempty"`
	Par      *int     `json:"par,omitempty"`
	Stars    int      `json:"stars,omitempty"`
	Helped   bool     `json:"helped,omitempty"`
	Concepts []string `json:"concepts,omitempty"`
	Attempts int      `json:"attempts,omitempty"`
	Hints    int      `json:"hints,omitempty"`
	Note     string   `json:"note,omitempty"`
	// Solution is the win, or else the unfinished work, if it can be played.
	Solution *string `json:"solution,omitempty"`
	// Extra is true of work on a level that was not dealt to this pupil.
	Extra bool `json:"extra,omitempty"`

	path, file string
	updated    int64
}

// Marker marks hand-ins against one assignment.
type Marker struct {
	// Jobs is how many solutions may be replayed at once.
	Jobs int
	// Loaded is the levels that were set.
	Loaded assignment.Loaded

	record  *assignment.Record
	provers Provers
	// levels are those that count, in the record's order.
	levels []setLevel
	// known holds the hashes of all their versions.
	known   map[string]bool
	replays map[play]*replay
}

// Provers prove what a record does not hold.
type Provers struct {
	// Level gives a finding to a level that a pupil has won, if it has none.
	Level func(*catalog.Entry)
	// Made holds a pupil's own level to the task. It is called once for each text.
	Made func(text string) making.Checklist
}

type setLevel struct {
	id       int
	Campaign string
	// Entry is the present version, and the last of versions.
	*catalog.Entry
	versions []*catalog.Entry
	// place is among all the catalog's levels, some of which may not count.
	place int
}

// NewMarker loads a record's levels.
func NewMarker(games lookup.Games, record *assignment.Record, provers Provers) (*Marker, error) {
	loaded, err := record.Load(games)
	if err != nil {
		return nil, err
	}
	marker, place := &Marker{Loaded: loaded, record: record, provers: provers, known: map[string]bool{}}, 0
	for _, each := range record.Campaigns {
		for _, level := range each.Levels {
			if entry := loaded.Present(level.ID); !entry.Ending {
				marker.levels = append(marker.levels, setLevel{level.ID, each.ID, entry, loaded.Versions[level.ID], place})
			}
			for _, version := range loaded.Versions[level.ID] {
				marker.known[version.Hash] = true
			}
			place++
		}
	}
	return marker, nil
}

// isVersionOf reports whether a level that a file names is this one, as it is or as it was: a
// version that was handed out, or one in the same place with a hash that no level has had.
func (m *Marker) isVersionOf(level int, campaign, path, hash string) bool {
	set := m.levels[level]
	if m.known[hash] {
		return slices.ContainsFunc(set.versions, func(version *catalog.Entry) bool { return version.Hash == hash })
	}
	return path == set.Path && campaign == set.Campaign
}

// try is a pupil's record, with the version of the level that it is judged on.
type try struct {
	progress.Record
	version *catalog.Entry
}

// triesAt finds a level's record for each of its versions or, failing those, the latest for one that was never recorded.
func (m *Marker) triesAt(level int, records []progress.Record) (tries []try) {
	for _, version := range m.levels[level].versions {
		if i := slices.IndexFunc(records, func(record progress.Record) bool { return record.Hash == version.Hash }); i >= 0 {
			tries = append(tries, try{records[i], version})
		}
	}
	if tries != nil {
		return tries
	}
	for _, record := range records {
		if (tries == nil || record.Updated >= tries[0].Updated) && m.isVersionOf(level, record.Campaign, record.Path, record.Hash) {
			tries = []try{{record, m.levels[level].Entry}}
		}
	}
	return tries
}

func (m *Marker) notBegun(level int, file string) Mark {
	set := m.levels[level]
	return Mark{Level: set.place, Hash: set.Hash, Status: NotBegun, path: set.Campaign + "/" + set.Path, file: file}
}

// judge marks one record. The forgery says what it claims and cannot show, if anything.
func (m *Marker) judge(level int, file string, record try) (mark Mark, forgery string) {
	mark = m.notBegun(level, file)
	if record.version.Hash != mark.Hash {
		mark.Hash, mark.Note = record.version.Hash, "played before the level was mended"
	}
	mark.Status, mark.Attempts, mark.Hints, mark.updated = Stuck, record.Attempts, record.Hints, record.Updated
	var played replay
	if text := cmp.Or(record.Solution, record.Work); text != nil {
		played = *m.replays[play{record.version, *text}]
		if played.opens {
			mark.Solution = text
		}
	}
	claimed, wins, changed := record.Solution != nil, played.valid && played.Status == game.Won, record.Hash != record.version.Hash
	switch {
	case changed && !claimed:
		mark.Note = "the level has changed since"
	case changed && wins:
		mark.Note = "the level has changed since; the solution still wins"
	case changed:
		mark.Note = "the level has changed since; the solution does not win now"
	case !claimed && wins:
		mark.Note = "the program would win, but was never run"
	case claimed && !wins && *record.Solution == "" && record.Cost > 0:
		mark.Note = "the school's platform had no room for the solution, so it cannot be checked"
	case claimed && !wins:
		mark.Note = "forged: the solution does not win"
		forgery = fmt.Sprintf("claims to have won %s, but the solution does not win", mark.path)
	case claimed && record.Cost != played.Cost:
		mark.Note = fmt.Sprintf("forged: claims a cost of %d", record.Cost)
		forgery = fmt.Sprintf("claims a cost of %d for %s, but the solution costs %d", record.Cost, mark.path, played.Cost)
	}
	if claimed && wins {
		if record.version.Finding == nil {
			m.provers.Level(record.version)
		}
		mark.award(played.Outcome, record.Helped, record.version.Finding)
	}
	return mark, forgery
}

func (k *Mark) award(win game.Outcome, helped bool, best *catalog.Finding) {
	k.Status, k.Cost, k.Concepts, k.Helped, k.Stars = Won, &win.Cost, win.Concepts, helped, 1
	if helped {
		k.note("hints led to this win")
	}
	if best == nil || best.Verdict != game.Winnable {
		return
	}
	k.Stars = Stars(win.Cost, best.Cost, helped)
	if best.Optimal {
		k.Par = &best.Cost
	} else {
		k.note(fmt.Sprintf("par is not proved, and the best known is %d", best.Cost))
	}
}

func (k *Mark) note(more string) { k.Note = strings.TrimPrefix(k.Note+"; "+more, "; ") }

func (k Mark) isBetterWinThan(other Mark) bool {
	switch {
	case k.Status != Won || other.Status != Won:
		return k.Status == Won
	case k.Helped != other.Helped:
		return other.Helped
	}
	return cmp.Or(k.Stars-other.Stars, *other.Cost-*k.Cost) > 0
}

// merged is the better win of two marks for one level, or else the later work.
// Counts take the larger, since a pupil's later file holds the earlier one's.
func (k Mark) merged(other Mark) Mark {
	if k.Status == NotBegun || other.isBetterWinThan(k) || k.Status == Stuck && other.updated > k.updated {
		k, other = other, k
	}
	k.Attempts, k.Hints = max(k.Attempts, other.Attempts), max(k.Hints, other.Hints)
	return k
}
