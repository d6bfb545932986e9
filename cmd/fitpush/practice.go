package main

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"

	"playproof/internal/games/puzzlescript/find/push"
)

// practise hardens some yards, on all cores, and gives the lessons of their wins.
func practise(policies *push.Policies, count int) []push.Lesson {
	bySeed, cores := make([][]push.Lesson, count), runtime.GOMAXPROCS(0)
	var all sync.WaitGroup
	for core := range cores {
		all.Go(func() {
			for i := core; i < count; i += cores {
				bySeed[i] = harden(policies, rand.New(rand.NewPCG(uint64(i), 0)))
			}
		})
	}
	all.Wait()
	return slices.Concat(bySeed...)
}

// harden varies a yard again and again, and keeps each change after which it is still won with no fewer detours. In a
// puzzle that is merely large, most boxes go straight home. Designers make puzzles in which they must be parked and fetched again.
func harden(policies *push.Policies, random *rand.Rand) (lessons []push.Lesson) {
	// A yard is of use once it has more than a few detours. Its later forms are much alike, so only some are taken.
	const changes, fewDetours, mostTaken, changesBetween = 160, 5, 6, 3
	const littleWork, mostWork = 1 << 15, 1 << 19
	y, work := newYard(random), int64(0)
	var detours, taken, untaken int
	for change := 0; change < changes && taken < mostTaken; change++ {
		next := y.varied(random)
		puzzle, ok := next.puzzle()
		if !ok {
			continue
		}
		solver := push.New(puzzle, policies)
		if win, _ := solver.Continue(min(2*work+littleWork, mostWork)); len(win) == 0 {
			continue
		}
		gain := solver.Detours() - detours
		if gain < 0 || gain == 0 && work > littleWork && solver.Work() > work*3/2 {
			continue
		}
		y, work, detours, untaken = next, solver.Work(), detours+gain, untaken+1
		if detours > fewDetours && (gain > 0 || untaken > changesBetween) {
			lessons, taken, untaken = append(lessons, solver.Lessons()...), taken+1, 0
		}
	}
	return lessons
}
