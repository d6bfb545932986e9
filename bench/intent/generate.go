package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"playproof/bench/measure"
)

// generate asks each build for one level of each public game, on one core. The shell ends it when its
// CPU time is up, so that a busy machine changes nothing.
func generate(binary string) error {
	games := publicGames()
	if games == nil {
		return errors.New("generate needs -games")
	}
	folder, err := os.MkdirTemp("", "playproof-generate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	fmt.Println("\n| Build | Games | Made a level | Refused | Out of time |\n|---|--:|--:|--:|--:|")
	for i, build := range []string{binary, *against} {
		if build == "" {
			continue
		}
		var made, refused, late int
		for _, path := range games {
			capped := fmt.Sprintf(`ulimit -t %.0f; GOMAXPROCS=1 exec "$@"`, limit.Seconds())
			args := []string{"sh", "-c", capped, "sh", build, "generate", path, "--jobs", "1", "--timeout", "1h", "-o", filepath.Join(folder, fmt.Sprint(i))}
			result, err := measure.Command{Args: args}.Run()
			switch {
			case err != nil:
				return err
			case result.Status == 0:
				made++
			case result.Status < 0:
				late++
			default:
				refused++
			}
			if *each {
				log.Printf("%s: status %d after %.1f s", filepath.Base(path), result.Status, result.CPU.Seconds())
			}
		}
		fmt.Printf("| %s | %d | %d | %d | %d |\n", []string{"This", filepath.Base(build)}[i], len(games), made, refused, late)
	}
	return nil
}
