// Classroom times what a teacher waits for: checking the built-in campaigns,
// generating a class's levels, and marking a school's hand-ins.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"playproof/bench/measure"
	"playproof/campaigns"
	"playproof/internal/campaign"
	"playproof/internal/catalog"
	"playproof/internal/disk"
	"playproof/internal/game"
	"playproof/internal/games"
	"playproof/internal/progress"
)

const pupils = 300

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
	if err := writeHandIns(filepath.Join(folder, "hand-ins")); err != nil {
		return err
	}
	fmt.Println("| Command | Time | Times `check` |\n|---|--:|--:|")
	var checking float64
	for _, args := range []string{
		"check",
		"generate carrier --count 30 --seed 1 -o middling",
		"generate carrier --count 30 --seed 1 --difficulty 1 -o hard",
		"generate runner --count 30 --seed 1 -o middling",
		"check middling hard",
		"grade hand-ins --csv",
	} {
		result, err := measure.Command{Args: append([]string{binary}, strings.Fields(args)...), Dir: folder}.Run()
		if err != nil || result.Status != 0 {
			return errors.Join(err, fmt.Errorf("%s: status %d\n%s", args, result.Status, result.Stderr))
		}
		if checking == 0 {
			checking = result.Wall.Seconds()
		}
		fmt.Printf("| `%s` | %.2f s | %.2f |\n", args, result.Wall.Seconds(), result.Wall.Seconds()/checking)
	}
	return nil
}

// writeHandIns makes the most work for grade: every pupil has won every built-in level.
func writeHandIns(folder string) error {
	found, _ := campaign.Find(games.All(), campaign.BuiltIn(games.All(), campaigns.Files))
	file := progress.File{Format: progress.Format}
	for _, entry := range catalog.Build(games.All(), catalog.Exported, found).Entries() {
		report := game.Prove(context.Background(), entry.Level, game.Request{SolutionOnly: true})
		file.Levels = append(file.Levels, progress.Record{Hash: entry.Hash, Solution: &report.Solution, Cost: report.Cost})
	}
	for pupil := range pupils {
		file.Player = fmt.Sprint("Pupil ", pupil)
		data, err := json.Marshal(file)
		if err = errors.Join(err, disk.Create(filepath.Join(folder, file.Player+".json"), data)); err != nil {
			return err
		}
	}
	return nil
}
