package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"playproof/internal/games/game"
)

// firstLevels tries the first three levels of each game.
func (b bench) firstLevels() error {
	return b.besideRelease("The first three", time.Second, func(count int) []int { return []int{1, 2, 3}[:min(count, 3)] })
}

// lateLevels tries the middle and the last level of each game that has more than three.
func (b bench) lateLevels() error {
	return b.besideRelease("The middle and last", 2*time.Second, func(count int) []int {
		if count <= 3 {
			return nil
		}
		return []int{count/2 + 1, count}
	})
}

// besideRelease counts the chosen levels of public games that this build leaves unknown, and that another does.
func (b bench) besideRelease(name string, limit time.Duration, choose func(count int) []int) error {
	files, _ := filepath.Glob(filepath.Join(b.games, "*.txt"))
	if b.games == "" || len(files) == 0 || b.release == "" {
		return errors.New("give a folder of games with -games, and another build of playproof with -release")
	}
	limit = cmp.Or(b.cap, limit)
	var levels, ours, theirs, lost int
	for i := b.first - 1; i < len(files); i += b.every {
		for _, number := range choose(len(load(files[i]))) {
			printed, err := runFor(limit, os.Interrupt, "", b.release, "check", "--json", "--jobs", "1", fmt.Sprintf("%s#%d", files[i], number))
			if err != nil {
				return err
			}
			before := answer{Verdict: game.Unknown}
			_ = json.Unmarshal(printed, &before) // It prints nothing if it is stopped while it loads.
			if before.Verdict == game.Invalid {
				continue
			}
			now, report := loadAndDecide(files[i], number, limit)
			levels++
			if !before.isDecided() {
				theirs++
			}
			if !now.isDecided() {
				ours++
			}
			if before.isDecided() && !now.isDecided() {
				lost++
			}
			if b.verbose {
				fmt.Printf("%s#%d\t%s\t%s\t%.2f s\t%d states\n", filepath.Base(files[i]), number, before.Verdict, now.Verdict, now.Seconds, report.States)
			}
		}
	}
	fmt.Println("| Unknown | Levels | The release | This build | Ratio | Decided only by the release |\n|---|--:|--:|--:|--:|--:|")
	fmt.Printf("| %s, at %s | %d | %d | %d | %.2f | %d |\n", name, limit, levels, theirs, ours, float64(ours)/float64(theirs), lost)
	return nil
}
