// Package assignment is the record of work that has been handed out: the levels' own files,
// the class, and which levels each pupil was given. It is only ever added to, and marks
// come from it, so nothing but a pupil's own work changes their mark.
package assignment

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/classroom/roster"
	"playproof/internal/content/catalog"
	"playproof/internal/format/diag"
	"playproof/internal/format/gettext"
	"playproof/internal/games/game"
)

const (
	// Ending ends the name of a record's file.
	Ending = ".assignment.json"
	// MaxBytes is the size of the largest record that is read.
	MaxBytes = 128 << 20

	newestFormat = 1
	idLength     = 16
)

// Record is one assignment. It is the teacher's alone, since it has addresses and solutions.
type Record struct {
	Format int `json:"format"`
	// ID is "" for work that is only worked out to be marked, and was never recorded.
	ID string `json:"id"`
	// Revision rises at each change, so that an older copy can be told.
	Revision int `json:"revision"`
	// Title is "" if the teacher gave none.
	Title string `json:"title"`
	Test  bool   `json:"test"`
	// HidesRoute is as in Terms.
	HidesRoute bool `json:"hidesRoute,omitempty"`
	// Output is the name, less its ending, of what the command wrote beside the record.
	Output string `json:"output,omitempty"`
	// OnSite is true once the page has put the work on a site.
	OnSite bool          `json:"onSite,omitempty"`
	Task   *catalog.Task `json:"task,omitempty"`
	// Pupils are in the order of the latest class list, and then come those who have left.
	Pupils []Pupil `json:"pupils,omitempty"`
	Deals  []Deal  `json:"deals,omitempty"`
	// Placed gives the key of a pupil by the digest of a hand-in that the teacher says is theirs.
	Placed    map[string]string `json:"placed,omitempty"`
	Campaigns []Campaign        `json:"campaigns"`
	// Languages are the catalogues that travel with the work.
	Languages []*gettext.Wording `json:"languages,omitempty"`
	// Files are by the digest of their contents.
	Files map[string][]byte `json:"files"`
}

// Pupil is one of the class, now or before.
type Pupil struct {
	roster.Pupil
	// Key stands for them in their progress file, and never changes.
	Key string `json:"key"`
	// Label is their name, with a number after it if an earlier pupil has the same.
	Label string `json:"label"`
	Left  bool   `json:"left,omitempty"`
	// Hand holds the ids of their levels.
	Hand []int `json:"hand,omitempty"`
}

// Deal is the levels that were handed out at one time, by id, and how many of them each pupil gets.
type Deal struct {
	Levels []int `json:"levels"`
	Each   int   `json:"each"`
}

// Campaign is a list of levels.
type Campaign struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Hints  bool    `json:"hints"`
	Levels []Level `json:"levels"`
}

// Level is one piece of the work, which stays the same piece when its file is mended or moved.
type Level struct {
	ID    int    `json:"id"`
	Path  string `json:"path"`
	Extra bool   `json:"extra,omitempty"`
	// Versions are all that were handed out, the present one last.
	Versions []Version `json:"versions"`
}

// Version is a level's files at one time, with what was then proved of it.
type Version struct {
	Hash   string `json:"hash"`
	Number int    `json:"number,omitempty"`
	// Files are those that it needs, its own first.
	Files []NamedFile `json:"files"`
	// Best is nil only in work that was never recorded.
	Best *Best `json:"best,omitempty"`
}

// NamedFile is a path, and the digest of what was there.
type NamedFile struct {
	Path   string `json:"path"`
	Digest string `json:"digest"`
}

// Best is what stars go by.
type Best struct {
	Verdict  game.Verdict `json:"verdict"`
	Cost     int          `json:"cost"`
	Optimal  bool         `json:"optimal"`
	Solution string       `json:"solution"`
}

// New begins a record with an id of its own.
func New() *Record { return &Record{Format: newestFormat, ID: game.Hash(rand.Text())[:idLength]} }

func (l Level) present() Version { return l.Versions[len(l.Versions)-1] }

// Levels lists the levels of all the campaigns.
func (r *Record) Levels() (levels []Level) {
	for _, each := range r.Campaigns {
		levels = append(levels, each.Levels...)
	}
	return levels
}

// Class lists the pupils who have not left.
func (r *Record) Class() []Pupil {
	return slices.DeleteFunc(slices.Clone(r.Pupils), func(pupil Pupil) bool { return pupil.Left })
}

// IsDealt reports whether pupils have different levels.
func (r *Record) IsDealt() bool {
	return slices.ContainsFunc(r.Deals, func(deal Deal) bool { return deal.Each < len(deal.Levels) })
}

// HasTest reports whether hints are off in any of the work.
func (r *Record) HasTest() bool {
	return r.Test || slices.ContainsFunc(r.Campaigns, func(each Campaign) bool { return !each.Hints })
}

// Name is the title, or else that of the only campaign.
func (r *Record) Name() string {
	switch {
	case r.Title != "":
		return r.Title
	case len(r.Campaigns) == 1:
		return r.Campaigns[0].Title
	}
	return "Playproof"
}

// Text writes the record's file.
func (r *Record) Text() []byte {
	data, _ := json.MarshalIndent(r, "", "  ") // It holds nothing that JSON cannot.
	return append(data, '\n')
}

var (
	errNotARecord = errors.New("this is not the record of an assignment, whose name ends in " + Ending)
	errDamaged    = errors.New("this record of an assignment is damaged: it was cut short or changed, so use another copy")
)

// Parse reads a record's file. The error names no file.
func Parse(data []byte) (*Record, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is too large: the limit is %s", diag.Size(MaxBytes))
	}
	source, _ := diag.Decode("", data)
	if source == nil {
		return nil, errNotARecord
	}
	var record Record
	err := json.Unmarshal([]byte(source.Text), &record)
	switch {
	case record.Format > newestFormat:
		return nil, fmt.Errorf("this record is in format %d, and this Playproof reads up to format %d", record.Format, newestFormat)
	case err != nil && strings.Contains(source.Text, `"format"`) && strings.Contains(source.Text, `"test"`):
		return nil, errDamaged
	case err != nil || record.Format < 1 || record.ID == "":
		return nil, errNotARecord
	case !record.isWhole():
		return nil, errDamaged
	}
	return &record, nil
}

func (r *Record) isWhole() bool {
	isKnown, dealt := map[int]bool{}, map[int]bool{}
	isMissing := func(file NamedFile) bool { return game.Hash(string(r.Files[file.Digest])) != file.Digest }
	for _, level := range r.Levels() {
		if isKnown[level.ID] || len(level.Versions) == 0 || slices.ContainsFunc(level.Versions, func(version Version) bool {
			return len(version.Files) == 0 || version.Best == nil || slices.ContainsFunc(version.Files, isMissing)
		}) {
			return false
		}
		isKnown[level.ID] = true
	}
	for _, deal := range r.Deals {
		for _, id := range deal.Levels {
			if !isKnown[id] || dealt[id] || deal.Each < 1 {
				return false
			}
			dealt[id] = true
		}
	}
	keys := map[string]bool{"": true}
	for _, pupil := range r.Pupils {
		if keys[pupil.Key] || slices.ContainsFunc(pupil.Hand, func(id int) bool { return !dealt[id] }) {
			return false
		}
		keys[pupil.Key] = true
	}
	return len(isKnown) > 0 || r.Task != nil
}
