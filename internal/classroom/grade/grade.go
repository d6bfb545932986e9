// Package grade marks progress files by replaying their solutions. It trusts no
// score in them; attempts and hints cannot be checked, and are as claimed.
package grade

import (
	"cmp"
	"fmt"
	"strings"

	"playproof/internal/classroom/progress"
	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
)

// Stars are three at the best known cost, which is par if that is proved, two
// within half as much again, and one for any win.
func Stars(cost, best int) int {
	switch {
	case 2*cost > 3*best:
		return 1
	case cost > best:
		return 2
	}
	return 3
}

func starsOn(cost int, finding *catalog.Finding) int {
	if finding == nil || finding.Verdict != game.Winnable {
		return 1
	}
	return Stars(cost, finding.Cost)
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
	Status Status `json:"status"`
	// Cost, Stars and Concepts are set for a win, and Par too if it is proved.
	Cost     *int     `json:"cost,omitempty"`
	Par      *int     `json:"par,omitempty"`
	Stars    int      `json:"stars,omitempty"`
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

// Marker marks hand-ins against one set of levels.
type Marker struct {
	// Jobs is how many solutions may be replayed at once.
	Jobs int

	levels []setLevel
	prove  func(*catalog.Entry)
	// current holds the levels' hashes. A record with any other is of an earlier version.
	current map[string]bool
	replays map[play]*replay
}

type setLevel struct {
	Campaign string
	*catalog.Entry
}

// NewMarker prepares to mark against loaded levels. It calls prove on each that a
// pupil has won, to give it a finding if it has none.
func NewMarker(contents *catalog.Catalog, prove func(*catalog.Entry)) *Marker {
	marker := &Marker{prove: prove, current: map[string]bool{}}
	for _, each := range contents.Campaigns {
		for _, entry := range each.Levels {
			marker.levels, marker.current[entry.Hash] = append(marker.levels, setLevel{each.ID, entry}), true
		}
	}
	return marker
}

// isVersionOf reports whether a level that a file names is this one, as it is
// or as it was: same place, and a hash that no level has now.
func (m *Marker) isVersionOf(level int, campaign, path, hash string) bool {
	return hash == m.levels[level].Hash || path == m.levels[level].Path && campaign == m.levels[level].Campaign && !m.current[hash]
}

// recordFor finds a level's record or, failing that, the latest for an earlier version.
func (m *Marker) recordFor(level int, records []progress.Record) (found progress.Record, begun bool) {
	for i := range records {
		if records[i].Hash == m.levels[level].Hash {
			return records[i], true
		}
	}
	for _, record := range records {
		if record.Updated >= found.Updated && m.isVersionOf(level, record.Campaign, record.Path, record.Hash) {
			found, begun = record, true
		}
	}
	return found, begun
}

func (m *Marker) notBegun(level int, file string) Mark {
	return Mark{Level: level, Status: NotBegun, path: m.levels[level].Campaign + "/" + m.levels[level].Path, file: file}
}

// judge marks one record. The forgery says what it claims and cannot show, if anything.
func (m *Marker) judge(level int, file string, record progress.Record) (mark Mark, forgery string) {
	mark = m.notBegun(level, file)
	mark.Status, mark.Attempts, mark.Hints, mark.updated = Stuck, record.Attempts, record.Hints, record.Updated
	var played replay
	if text := cmp.Or(record.Solution, record.Work); text != nil {
		played = *m.replays[play{level, *text}]
		if played.valid {
			mark.Solution = text
		}
	}
	claimed, wins, changed := record.Solution != nil, played.valid && played.Status == game.Won, record.Hash != m.levels[level].Hash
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
		m.prove(m.levels[level].Entry)
		mark.award(played.Outcome, m.levels[level].Finding)
	}
	return mark, forgery
}

func (k *Mark) award(win game.Outcome, best *catalog.Finding) {
	k.Status, k.Cost, k.Concepts, k.Stars = Won, &win.Cost, win.Concepts, starsOn(win.Cost, best)
	if best != nil && best.Optimal {
		k.Par = &best.Cost
	} else if best != nil && best.Verdict == game.Winnable {
		k.Note = strings.TrimPrefix(fmt.Sprintf("%s; par is not proved, and the best known is %d", k.Note, best.Cost), "; ")
	}
}

// merged is the cheaper win of two marks for one level, or else the later work.
// Counts take the larger, since a pupil's later file holds the earlier one's.
func (k Mark) merged(other Mark) Mark {
	bothWon := k.Status == Won && other.Status == Won
	switch {
	case k.Status == NotBegun, other.Status == Won && k.Status != Won, bothWon && *other.Cost < *k.Cost,
		k.Status == Stuck && other.updated > k.updated:
		k, other = other, k
	}
	k.Attempts, k.Hints = max(k.Attempts, other.Attempts), max(k.Hints, other.Hints)
	return k
}
