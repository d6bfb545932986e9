package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"

	"playproof/internal/app/disk"
	"playproof/internal/content/campaign"
	"playproof/internal/content/catalog"
	"playproof/internal/games"
	"playproof/internal/games/game"
)

// noWin is in the answer for a lost position or level, and noHint in that of a hint that ran out of time.
const noWin, noHint = "be won", "No hint was found"

// answers counts what the Hint button said.
type answers struct{ winning, lost, none int }

func (a *answers) add(message string) {
	switch {
	case strings.Contains(message, noHint):
		a.none++
	case strings.Contains(message, noWin):
		a.lost++
	default:
		a.winning++
	}
}

// reachRows asks for a hint in the middle and last levels of some public games, after wrong moves, in the pages of two builds by turns.
func reachRows(ctx context.Context, binary, release, folder string, every int) {
	files, _ := filepath.Glob(filepath.Join(folder, "*.txt"))
	alone := filepath.Join(filepath.Dir(binary), "game")
	check(os.Mkdir(alone, 0o777))
	var ours, theirs answers
	for i := 0; i < len(files); i += every {
		text, err := os.ReadFile(files[i])
		check(err)
		check(os.WriteFile(filepath.Join(alone, "game.txt"), text, 0o666))
		found, _ := campaign.Find(games.All(), []game.File{disk.File(alone)})
		for _, each := range catalog.Build(games.All(), catalog.Served, found).Campaigns {
			for _, entry := range lateLevels(each.Levels) {
				before, now := hintAstray(ctx, release, alone, each.ID, entry), hintAstray(ctx, binary, alone, each.ID, entry)
				theirs.add(before)
				ours.add(now)
				fmt.Fprintf(os.Stderr, "%s#%d\t%q\t%q\n", filepath.Base(files[i]), entry.Number, before, now)
			}
		}
	}
	fmt.Println("| Page | A way to win | No win left | No answer | Ratio of no answers |\n|---|--:|--:|--:|--:|")
	fmt.Printf("| The release | %d | %d | %d | |\n", theirs.winning, theirs.lost, theirs.none)
	fmt.Printf("| This build | %d | %d | %d | %.2f |\n", ours.winning, ours.lost, ours.none, float64(ours.none)/float64(theirs.none))
}

// lateLevels gives the middle and the last, if there are more than three.
func lateLevels(all []*catalog.Entry) (late []*catalog.Entry) {
	if len(all) <= 3 {
		return nil
	}
	for _, entry := range []*catalog.Entry{all[len(all)/2], all[len(all)-1]} {
		if entry.Level != nil {
			late = append(late, entry)
		}
	}
	return late
}

// hintAstray gives the words of one hint, from a server and a page that are new.
func hintAstray(ctx context.Context, binary, folder, campaignID string, entry *catalog.Entry) string {
	address, stop := serve(binary, folder)
	defer stop()
	open(ctx, address)
	leadAstray(ctx, entry)
	open(ctx, address+"#/level/"+campaignID+"/"+entry.Path)
	await(ctx, `document.querySelector(".toolbar .icon-hint")`)
	askForHint(ctx, advice+"|"+noWin+"|"+noHint)
	message, err := chromedp.Run(ctx, chromedp.Evaluate[string](messages))
	check(err)
	return message
}
