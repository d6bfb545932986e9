// Classroom times what a teacher waits for: checking the built-in campaigns,
// generating and handing out a class's levels, and marking a school's hand-ins.
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"playproof/bench/handins"
	"playproof/bench/measure"
	"playproof/internal/app/disk"
)

const classSize = 35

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
	if err := errors.Join(handins.Write(folder), writeRoster(filepath.Join(folder, "class.txt"))); err != nil {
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

func writeRoster(name string) error {
	var names string
	for pupil := range classSize {
		names += fmt.Sprintln("Pupil", pupil)
	}
	return disk.Create(name, []byte(names))
}
