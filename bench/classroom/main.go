// Classroom times what a teacher waits for: checking the built-in campaigns,
// generating and handing out a class's levels, and marking a school's hand-ins.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"playproof/bench/measure"
	"playproof/campaigns"
	"playproof/internal/archive"
	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/check"
	"playproof/internal/disk"
	"playproof/internal/games"
	"playproof/internal/progress"
)

const handIns, classSize = 1000, 35

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	binary, remove, err := measure.Build()
	if err != nil {
		return err
	}
	defer remove()
	folder := filepath.Dir(binary)
	if err := writeClass(folder); err != nil {
		return err
	}
	// The first export compiles the engine, which a release has ready.
	if _, err := (measure.Command{Args: []string{binary, "export", "zurk", "-o", "first.html"}, Dir: folder}).Run(); err != nil {
		return err
	}
	fmt.Println("| Command | Time | CPU time | Times `check` | Writes |\n|---|--:|--:|--:|--:|")
	var checking float64
	for _, args := range []string{
		"check",
		"generate carrier --count 30 --seed 1 -o middling",
		"generate carrier --count 30 --seed 1 --difficulty 1 -o hard",
		"generate runner --count 30 --seed 1 -o middling",
		"check middling hard",
		"export -o playproof.html",
		"export middling --roster class.txt --each 3 --test -o class.html",
		"grade alike.zip --totals --csv",
		"grade unlike.zip --totals --csv",
	} {
		result, err := measure.Command{Args: append([]string{binary}, strings.Fields(args)...), Dir: folder}.Run()
		if err != nil || result.Status != 0 {
			return errors.Join(err, fmt.Errorf("%s: status %d\n%s", args, result.Status, result.Stderr))
		}
		if checking == 0 {
			checking = result.Wall.Seconds()
		}
		fmt.Printf("| `%s` | %.2f s | %.2f s | %.2f | %s |\n", args, result.Wall.Seconds(), result.CPU.Seconds(), result.Wall.Seconds()/checking, sizeOfPage(folder, args))
	}
	return nil
}

func sizeOfPage(folder, args string) string {
	_, output, _ := strings.Cut(args, " -o ")
	page, err := os.Stat(filepath.Join(folder, output))
	if err != nil || page.IsDir() {
		return ""
	}
	return fmt.Sprintf("%.2f MB", float64(page.Size())/1e6)
}

// writeClass makes the most work for grade: every pupil has won every built-in
// level. In unlike.zip no two solutions are the same text, so each is replayed.
func writeClass(folder string) error {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	var wins []progress.Record
	for _, entry := range catalog.Build(games.All(), catalog.Exported, found).Entries() {
		report := check.BestWin(context.Background(), entry.Ref, entry.Level, check.Options{}, true)
		wins = append(wins, progress.Record{Hash: entry.Hash, Solution: &report.Solution, Cost: report.Cost})
	}
	var names string
	for pupil := range classSize {
		names += fmt.Sprintln("Pupil", pupil)
	}
	unlike := func(pupil int) string { return strings.Repeat("\n", 1+pupil%32) + strings.Repeat(" ", pupil/32) }
	return errors.Join(
		disk.Create(filepath.Join(folder, "class.txt"), []byte(names)),
		writeHandIns(filepath.Join(folder, "alike.zip"), wins, func(int) string { return "" }),
		writeHandIns(filepath.Join(folder, "unlike.zip"), wins, unlike),
	)
}

func writeHandIns(name string, wins []progress.Record, ending func(pupil int) string) error {
	var items []archive.Item
	for pupil := range handIns {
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
