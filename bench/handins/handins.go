// Package handins makes the most work for marking: a school in which every pupil
// has won every built-in level.
package handins

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"playproof/campaigns"
	"playproof/internal/app/disk"
	"playproof/internal/author/check"
	"playproof/internal/classroom/progress"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/format/archive"
	"playproof/internal/games"
)

// Count is how many hand-ins each zip file holds.
const Count = 1000

// Write puts alike.zip and unlike.zip in a folder. In the second no two solutions
// are the same text, so each is replayed.
func Write(folder string) error {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	var wins []progress.Record
	for _, entry := range catalog.Build(games.All(), catalog.Exported, found).Entries() {
		report := check.BestWin(context.Background(), entry.Ref, entry.Level, check.Options{}, true)
		wins = append(wins, progress.Record{Hash: entry.Hash, Solution: &report.Solution, Cost: report.Cost})
	}
	unlike := func(pupil int) string { return strings.Repeat("\n", 1+pupil%32) + strings.Repeat(" ", pupil/32) }
	return errors.Join(
		writeZip(filepath.Join(folder, "alike.zip"), wins, func(int) string { return "" }),
		writeZip(filepath.Join(folder, "unlike.zip"), wins, unlike),
	)
}

func writeZip(name string, wins []progress.Record, ending func(pupil int) string) error {
	var items []archive.Item
	for pupil := range Count {
		file := progress.File{Format: progress.Format, Player: fmt.Sprint("Pupil ", pupil)}
		for _, win := range wins {
			win.Solution = new(*win.Solution + ending(pupil))
			file.Levels = append(file.Levels, win)
		}
		data, err := json.MarshalIndent(file, "", "  ")
		if err != nil {
			return err
		}
		items = append(items, archive.Item{Name: file.Player + "/work.json", Data: data})
	}
	packed, err := archive.Zip(items)
	return errors.Join(err, disk.Create(name, packed))
}
