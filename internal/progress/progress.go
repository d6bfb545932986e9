// Package progress is what a player has done: kept by the browser, carried
// between computers as a file, and handed in for marks.
package progress

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"playproof/internal/diag"
)

// Format is the newest format of a progress file.
const Format = 1

// MaxBytes is the size of the largest progress file that is read.
const MaxBytes = 8 << 20

// File is one player's progress.
type File struct {
	Format int      `json:"format"`
	Player string   `json:"player"`
	Levels []Record `json:"levels"`
	// Dealt holds the hashes of the levels that a roster gave the player, if any.
	Dealt []string `json:"dealt,omitempty"`
	// DealtAt says where those levels were, so that one that is mended before it
	// is begun can still be named. Older files lack it.
	DealtAt []DealtLevel `json:"dealtAt,omitempty"`
}

// DealtLevel is a level that a roster gave a player.
type DealtLevel struct {
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Hash     string `json:"hash"`
}

// Record is a player's history with one level, which Hash identifies. Campaign
// and Path say where it was, so that a level that has changed can be named.
type Record struct {
	Campaign string `json:"campaign"`
	Path     string `json:"path"`
	Hash     string `json:"hash"`
	// Solution is the cheapest win, if any. Cost is only for the player's own
	// screen: marks come from replaying.
	Solution *string `json:"solution,omitempty"`
	Cost     int     `json:"cost"`
	// Work is the unfinished play to come back to, if any.
	Work     *string `json:"work,omitempty"`
	Attempts int     `json:"attempts"`
	Hints    int     `json:"hints"`
	// Updated is when it last changed, in milliseconds since 1970.
	Updated int64 `json:"updated"`
}

// Parse reads a progress file. The error names no file.
func Parse(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("the file is too large: the limit is %s", diag.Size(MaxBytes))
	}
	source, problems := diag.Decode("", data)
	if source == nil {
		return File{}, fmt.Errorf("this is not a progress file: %s", problems[0].Message)
	}
	var file File
	err := json.Unmarshal([]byte(source.Text), &file)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case file.Format > Format:
		return File{}, fmt.Errorf("this file is in format %d, and this Playproof reads up to format %d", file.Format, Format)
	case isMistyped && mistyped.Field != "":
		return File{}, fmt.Errorf("this progress file is damaged: %q cannot be a JSON %s", mistyped.Field, mistyped.Value)
	case err != nil && !isMistyped:
		return File{}, fmt.Errorf("this is not a progress file, or it is damaged: %w", err)
	case file.Format < 1 || file.Levels == nil:
		return File{}, errors.New(`this is not a progress file: it has no "format" and "levels"`)
	}
	for i, record := range file.Levels {
		if record.Hash == "" || min(record.Cost, record.Attempts, record.Hints) < 0 {
			return File{}, fmt.Errorf("this progress file is damaged: level %d has no hash, or a count below 0", i+1)
		}
	}
	file.Player = strings.Join(strings.Fields(file.Player), " ")
	return file, nil
}

// Merge keeps the better solution and the later work of each level. Counts take
// the larger value and not the sum, so that loading a file twice changes nothing.
func Merge(ours, theirs File) File {
	merged := File{Format: Format, Player: theirs.Player, Levels: []Record{}}
	merged.Dealt = slices.Compact(slices.Sorted(slices.Values(slices.Concat(ours.Dealt, theirs.Dealt))))
	for _, level := range slices.Concat(ours.DealtAt, theirs.DealtAt) {
		if !slices.Contains(merged.DealtAt, level) {
			merged.DealtAt = append(merged.DealtAt, level)
		}
	}
	places := map[string]int{}
	for _, record := range slices.Concat(ours.Levels, theirs.Levels) {
		if place, known := places[record.Hash]; known {
			merged.Levels[place] = mergeRecords(merged.Levels[place], record)
		} else {
			places[record.Hash] = len(merged.Levels)
			merged.Levels = append(merged.Levels, record)
		}
	}
	return merged
}

func mergeRecords(later, earlier Record) Record {
	if later.Updated < earlier.Updated {
		later, earlier = earlier, later
	}
	if earlier.Solution != nil && (later.Solution == nil || earlier.Cost < later.Cost) {
		later.Solution, later.Cost = earlier.Solution, earlier.Cost
	}
	later.Attempts, later.Hints = max(later.Attempts, earlier.Attempts), max(later.Hints, earlier.Hints)
	return later
}
