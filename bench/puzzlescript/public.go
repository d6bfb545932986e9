package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

var peerMethods = []string{"bfs", "astar", "gbfs"}

// tally counts levels, and those that each solver leaves undecided: the peer's methods, and then ours.
type tally struct {
	levels    int
	undecided [4]int
}

func (t *tally) add(answers []answer) {
	t.levels++
	for i, said := range answers {
		if !said.isDecided() {
			t.undecided[i]++
		}
	}
}

func (t *tally) print(name string) {
	u := t.undecided
	fmt.Printf("| %s | %d | %d | %d | %d | %d | %.2f |\n", name, t.levels, u[0], u[1], u[2], u[3], float64(u[3])/float64(slices.Min(u[:3])))
}

// public tries the first three levels of a sample of games, where both solvers can load them.
func (b bench) public() error {
	files, _ := filepath.Glob(filepath.Join(b.games, "*.txt"))
	if b.games == "" || len(files) == 0 {
		return errors.New("give a folder of games with -games")
	}
	var all, certain tally
	for i := b.first - 1; i < len(files); i += b.every {
		levels := load(files[i])
		for n, level := range levels[:min(len(levels), 3)] {
			answers, metChance, err := b.tryPublic(files[i], n+1, level)
			if err != nil {
				return err
			} else if answers == nil {
				continue
			}
			all.add(answers)
			if !metChance {
				certain.add(answers)
			}
		}
	}
	fmt.Println("| Undecided | Levels | Peer, breadth first | Peer, A* | Peer, greedy | Playproof | Ratio to the best |\n|---|--:|--:|--:|--:|--:|--:|")
	all.print("All")
	certain.print("Where chance leaves Playproof no doubt")
	return nil
}

// tryPublic gives each solver's answer, or none if the peer cannot load the level.
func (b bench) tryPublic(file string, number int, level game.Level) (answers []answer, metChance bool, err error) {
	limit := cmp.Or(b.cap, time.Second)
	for _, method := range peerMethods {
		said, err := b.askPeer(method, file, number, limit)
		if err != nil || said.Verdict == game.Invalid {
			return nil, false, err
		}
		answers = append(answers, said)
	}
	ours, report := decide(level, limit)
	if ours.Verdict == game.Unwinnable && slices.ContainsFunc(answers, func(said answer) bool { return referee.Wins(level, said.Solution) }) {
		return nil, false, fmt.Errorf("%s#%d is called unwinnable, but the peer wins it", file, number)
	}
	metChance = slices.ContainsFunc(report.Problems, func(problem diag.Problem) bool { return strings.Contains(problem.Message, "to chance") })
	if b.verbose {
		fmt.Printf("%s#%d\t%s\t%s\t%.2f s\t%d states\tchance: %v\n", filepath.Base(file), number, answers[len(answers)-1].Verdict, ours.Verdict, ours.Seconds, report.States, metChance)
	}
	return append(answers, ours), metChance, nil
}
