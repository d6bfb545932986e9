package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"playproof/internal/games/game"
	"playproof/internal/games/zurk"
)

// timeHints asks for a hint, with no plan to follow, at points all along each world's
// win. It also runs as WebAssembly, which is what the page has.
func timeHints(worlds []string) error {
	const points = 12
	ctx, budget := context.Background(), game.Budget{Memory: game.DefaultMemory, Jobs: 1}
	fmt.Println("| World | Hints | Mean (s) | Slowest (s) |")
	fmt.Println("|---|--:|--:|--:|")
	for _, world := range worlds {
		level, problems := zurk.Load(game.File{FS: os.DirFS(filepath.Dir(world)), Path: filepath.Base(world), Name: world})
		if level == nil {
			return fmt.Errorf("%v", problems)
		}
		win := level.Split(level.Hint(ctx, game.HintRequest{Budget: budget}).Plan)
		var total, slowest time.Duration
		count := 0
		for at := 0; at < len(win); at += len(win)/points + 1 {
			start := time.Now()
			if hint := level.Hint(ctx, game.HintRequest{Budget: budget, Solution: level.Join(win[:at])}); hint.Kind != game.HintMove {
				return fmt.Errorf("%s: after %d commands the hint is %q", world, at, hint.Text)
			}
			took := time.Since(start)
			total, slowest, count = total+took, max(slowest, took), count+1
		}
		fmt.Printf("| %s | %d | %.2f | %.2f |\n", nameOf(world), count, total.Seconds()/float64(max(count, 1)), slowest.Seconds())
	}
	return nil
}
