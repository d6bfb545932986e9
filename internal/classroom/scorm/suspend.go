package scorm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sort"

	"playproof/internal/classroom/grade"
	"playproof/internal/classroom/progress"
	"playproof/internal/format/archive"
)

const (
	suspendFormat = 1
	// room is how many characters a platform must keep in cmi.suspend_data, less one that the page may add.
	room = 4096 - 1
	// hashLength tells a package's levels apart, and leaves room for many.
	hashLength  = 8
	maxUnpacked = 8 << 20
)

// saved is a progress.Record in suspend_data.
type saved struct {
	Hash string `json:"l"`
	// Cost is set for a win, even if its solution has been dropped.
	Cost     *int    `json:"c,omitempty"`
	Solution *string `json:"s,omitempty"`
	Helped   bool    `json:"p,omitempty"`
	Work     *string `json:"w,omitempty"`
	Attempts int     `json:"a,omitempty"`
	Hints    int     `json:"h,omitempty"`
	// HintsAtWin and Afresh say whether the next win is helped.
	HintsAtWin int  `json:"u,omitempty"`
	Afresh     bool `json:"f,omitempty"`

	updated int64
}

// Standing is what a platform is told.
type Standing struct {
	// Score is the percentage of the levels that are won.
	Score       int    `json:"score"`
	Completed   bool   `json:"completed"`
	SuspendData string `json:"suspendData"`
}

// Course is the levels that a pupil was set.
type Course struct {
	Levels []progress.DealtLevel `json:"levels"`
	// Earlier is as in catalog.Assignment. A win of any version counts.
	Earlier map[string][]string `json:"earlier,omitempty"`
}

func (c Course) versionsOf(level progress.DealtLevel) []progress.DealtLevel {
	versions := []progress.DealtLevel{level}
	for _, hash := range c.Earlier[level.Hash] {
		versions = append(versions, progress.DealtLevel{Campaign: level.Campaign, Path: level.Path, Hash: hash})
	}
	return versions
}

// Report sums up a pupil's progress on the levels that they were set.
func Report(course Course, file progress.File) Standing {
	var records []saved
	won := 0
	for _, level := range course.Levels {
		wonBefore := won
		for _, version := range course.versionsOf(level) {
			place := slices.IndexFunc(file.Levels, func(record progress.Record) bool { return record.Hash == version.Hash })
			if place < 0 {
				continue
			}
			record := file.Levels[place]
			short := saved{shortHash(version), nil, record.Solution, record.Helped, record.Work, record.Attempts, record.Hints, record.HintsAtWin, record.Afresh, record.Updated}
			if record.Solution != nil {
				won, short.Cost = wonBefore+1, &record.Cost
			}
			if version == level || record.Solution != nil {
				records = append(records, short)
			}
		}
	}
	return Standing{grade.Percent(won, len(course.Levels)), won == len(course.Levels), fit(records)}
}

func shortHash(level progress.DealtLevel) string {
	return level.Hash[:min(hashLength, len(level.Hash))]
}

// fit drops as little as it must: unfinished work, then solutions, then counts.
// Each win's level and cost always stay.
func fit(records []saved) string {
	if whole := squeeze(records); len(whole) <= room {
		return whole
	}
	length := func(text *string) int { return len(*cmp.Or(text, new(""))) }
	// Work that could never fit goes first, lest all the rest be dropped for it.
	for i, record := range records {
		if length(record.Work) > room && len(squeeze([]saved{{Work: record.Work}})) > room {
			records[i].Work = nil
		}
	}
	cuts := []struct {
		soonest func(a, b saved) int
		drop    func(*saved)
	}{
		{func(a, b saved) int { return cmp.Compare(a.updated, b.updated) }, func(s *saved) { s.Work = nil }},
		{func(a, b saved) int { return length(b.Solution) - length(a.Solution) }, func(s *saved) { s.Solution = nil }},
		{func(a, b saved) int { return cmp.Compare(a.updated, b.updated) }, func(s *saved) { s.Attempts, s.Hints, s.HintsAtWin, s.Afresh = 0, 0, 0, false }},
	}
	for _, cut := range cuts {
		slices.SortStableFunc(records, cut.soonest)
		without := func(count int) []saved {
			rest := slices.Clone(records)
			for i := range count {
				cut.drop(&rest[i])
			}
			return rest
		}
		records = without(sort.Search(len(records), func(count int) bool { return len(squeeze(without(count))) <= room }))
		if text := squeeze(records); len(text) <= room {
			return text
		}
	}
	return squeeze(records)
}

func squeeze(records []saved) string {
	data, _ := json.Marshal(records)
	return archive.Squeeze(suspendFormat, data)
}

// Resume adds what suspend_data holds to the browser's own copy of a pupil's progress. A win
// whose solution was dropped, and which the browser lacks, has the solution "".
func Resume(course Course, suspendData string, own progress.File) (progress.File, error) {
	file := own
	file.Levels = append([]progress.Record{}, own.Levels...)
	if suspendData == "" {
		return file, nil
	}
	var records []saved
	data, err := archive.Unsqueeze(suspendFormat, suspendData, maxUnpacked)
	if err == nil {
		err = json.Unmarshal(data, &records)
	}
	if errors.Is(err, archive.ErrNewer) {
		return file, fmt.Errorf("the progress that the platform kept cannot be read: %w", err)
	} else if err != nil {
		return file, errors.New("the progress that the platform kept is damaged")
	}
	for _, level := range course.Levels {
		for _, version := range course.versionsOf(level) {
			onPlatform := slices.IndexFunc(records, func(each saved) bool { return each.Hash == shortHash(version) })
			if onPlatform < 0 {
				continue
			}
			place := slices.IndexFunc(file.Levels, func(each progress.Record) bool { return each.Hash == version.Hash })
			if place < 0 {
				place, file.Levels = len(file.Levels), append(file.Levels, progress.Record{Campaign: version.Campaign, Path: version.Path, Hash: version.Hash})
			}
			records[onPlatform].restore(&file.Levels[place])
		}
	}
	return file, nil
}

func (s saved) restore(record *progress.Record) {
	if s.Cost != nil && (progress.Record{Solution: new(""), Cost: *s.Cost, Helped: s.Helped}).WinsBetterThan(*record) {
		record.Solution, record.Cost, record.Helped = cmp.Or(s.Solution, new("")), *s.Cost, s.Helped
	}
	if s.Work != nil && (record.Work == nil || *record.Work != *s.Work) {
		// Play went on at another computer, so this one's history no longer leads to it.
		if record.Work != nil {
			record.Aside = append(record.Aside, *record.Work)
		}
		record.Work, record.Undo, record.Redo, record.Afresh = s.Work, nil, nil, s.Afresh
	}
	record.Attempts, record.Hints = max(record.Attempts, s.Attempts), max(record.Hints, s.Hints)
	record.HintsAtWin = max(record.HintsAtWin, s.HintsAtWin)
}
