package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"playproof/bench/measure"
	"playproof/campaigns"
)

// cache checks a game of 30 levels again and again: Moonflower's, and more made by turning those upside down.
func cache(binary string) error {
	folder, err := os.MkdirTemp("", "playproof-cache")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	moonflower, err := campaigns.Files.ReadFile("puzzlescript/moonflower.txt")
	if err != nil {
		return err
	}
	text := string(moonflower)
	var grids []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if i := strings.Index(paragraph, "####"); i >= 0 && strings.HasSuffix(paragraph, "####") {
			grids = append(grids, paragraph[i:])
		}
	}
	for i := range 30 - len(grids) {
		rows, turned := strings.Split(grids[i%len(grids)], "\n"), ""
		for _, row := range rows {
			turned = strings.NewReplacer("/", `\`, `\`, "/").Replace(row) + strings.Repeat("#", i/len(grids)) + "\n" + turned
		}
		text += "\n(@teaches moth)\n" + turned
	}
	fmt.Println("\n| Check of 30 levels | Levels proved | Time | CPU |\n|---|--:|--:|--:|")
	remembered := 0
	for _, step := range []struct{ name, text string }{
		{"The first", text}, {"The second, unchanged", text}, {"After a row is added to the first level", strings.Replace(text, grids[0], "########\n"+grids[0], 1)},
	} {
		if err := os.WriteFile(filepath.Join(folder, "game.txt"), []byte(step.text), 0o600); err != nil {
			return err
		}
		result, err := measure.Command{Args: []string{binary, "check", "game.txt"}, Dir: folder, Cache: filepath.Join(folder, "cache")}.Run()
		if err != nil || !strings.Contains(string(result.Stdout), "30 levels: 30 passed") {
			return fmt.Errorf("%w\n%s%s", err, result.Stdout, result.Stderr)
		}
		// Each proof that is made leaves one entry in the cache's index.
		entries, _ := filepath.Glob(filepath.Join(folder, "cache", "proofs", "*", "*-a"))
		fmt.Printf("| %s | %d | %.3f s | %.3f s |\n", step.name, len(entries)-remembered, result.Wall.Seconds(), result.CPU.Seconds())
		remembered = len(entries)
	}
	return nil
}
