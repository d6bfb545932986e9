// Package progress is what a player has done: kept by the browser, carried
// between computers as a file, and handed in for marks.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"playproof/internal/format/diag"
	"playproof/internal/format/phrase"
)

// Format is the newest format of a progress file.
const Format = 1

// MaxBytes is the size of the largest progress file that is read.
const MaxBytes = 8 << 20

// File is one player's progress.
type File struct {
	Format int    `json:"format"`
	Player string `json:"player"`
	// Assignment is the id of the work that this is kept apart for, or FreePlay. Older files lack it.
	Assignment string `json:"assignment,omitempty"`
	// Pupil is the player's id in that work's class, if it has one.
	Pupil string `json:"pupil,omitempty"`
	// Origins are random ids, one for each browser in which a part of this was begun.
	// They tell apart two players who typed the same name.
	Origins []string `json:"origins,omitempty"`
	Levels  []Record `json:"levels"`
	// Dealt holds the hashes of the levels that a roster gave the player, if any.
	Dealt []string `json:"dealt,omitempty"`
	// DealtAt says where those levels were, so that one that is mended before it
	// is begun can still be named. Older files lack it.
	DealtAt []DealtLevel `json:"dealtAt,omitempty"`
	// Endless holds the best run of each endless course that was played.
	Endless []Best `json:"endless,omitempty"`
	// Made is the level that the player was set to make, once it is begun.
	Made *Made `json:"made,omitempty"`
}

// FreePlay is the Assignment of progress that every page shares.
const FreePlay = "none"

// Made is a player's own level.
type Made struct {
	Text string `json:"text"`
	// Aside holds the texts from other computers that Text has displaced.
	Aside   []string `json:"aside,omitempty"`
	Updated int64    `json:"updated"`
}

// DealtLevel is a level that a roster gave a player.
type DealtLevel struct {
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Hash     string `json:"hash"`
}

// Best is how far a player has come on the endless course that Hash identifies.
type Best struct {
	Hash string `json:"hash"`
	// Seed is "" if it is not known.
	Seed     string `json:"seed,omitempty"`
	Distance int    `json:"distance"`
	Updated  int64  `json:"updated"`
}

// Record is a player's history with one level, which Hash identifies. Campaign
// and Path say where it was, so that a level that has changed can be named.
type Record struct {
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Hash     string `json:"hash"`
	// Solution is the cheapest unaided win or, failing that, the cheapest. Cost is
	// only for the player's own screen: marks come from replaying.
	Solution *string `json:"solution,omitempty"`
	Cost     int     `json:"cost"`
	// Helped is true if hints led to Solution.
	Helped bool `json:"helped,omitempty"`
	// Unchecked is true from when a win is loaded until a page that has its level replays it.
	Unchecked bool `json:"unchecked,omitempty"`
	// Par is what the page last proved, kept like Cost for the player's screen.
	Par *int `json:"par,omitempty"`
	// Work is the unfinished play to come back to, if any.
	Work *string `json:"work,omitempty"`
	// Undo and Redo are the plays that those buttons lead to from Work, the nearest last.
	Undo []string `json:"undo,omitempty"`
	Redo []string `json:"redo,omitempty"`
	// Aside holds plays from other tabs and computers that Work has displaced.
	Aside    []string `json:"aside,omitempty"`
	Attempts int      `json:"attempts"`
	Hints    int      `json:"hints"`
	// HintsAtWin is what Hints was at the latest win. Any since then help the next.
	HintsAtWin int `json:"hintsAtWin,omitempty"`
	// Afresh is true if Work was begun from the start, after the win that the last hint led to.
	Afresh bool `json:"afresh,omitempty"`
	// Updated is when it last changed, in milliseconds since 1970.
	Updated int64 `json:"updated"`
}

var errNotProgress = phrase.New(`this is not a progress file: choose one that "Download progress" made, whose name ends in .playproof.json`)

// Parse reads a progress file. The error names no file.
func Parse(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("the file is too large: the limit is %s", diag.Size(MaxBytes))
	}
	source, _ := diag.Decode("", data)
	if source == nil {
		return File{}, errNotProgress
	}
	if hasOverlongList(source.Text) {
		return File{}, fmt.Errorf("this progress file is damaged: a list in it has more than %s entries", diag.Number(mostEntries))
	}
	var file File
	err := json.Unmarshal([]byte(source.Text), &file)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case file.Format > Format:
		return File{}, fmt.Errorf("this file is in format %d, and this Playproof reads up to format %d", file.Format, Format)
	case isMistyped && mistyped.Field != "":
		return File{}, fmt.Errorf("this progress file is damaged: %q cannot be a JSON %s", mistyped.Field, mistyped.Value)
	case err != nil && !isMistyped && strings.Contains(source.Text, `"format"`) && strings.HasPrefix(strings.TrimSpace(source.Text), "{"):
		return File{}, phrase.New("this progress file is damaged: it was cut short or changed, so download it again")
	case file.Format < 1 || file.Levels == nil:
		return File{}, errNotProgress
	}
	for i, record := range file.Levels {
		if record.Hash == "" || min(record.Cost, record.Attempts, record.Hints) < 0 {
			return File{}, fmt.Errorf("this progress file is damaged: level %d has no hash, or a count below 0", i+1)
		}
	}
	file.Player = strings.Join(strings.Fields(file.Player), " ")
	return file, nil
}
