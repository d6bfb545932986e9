package runner

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/author/insight"
	"playproof/internal/games/runner/world"
	"playproof/internal/testkit/gametest"
	"playproof/internal/testkit/seeded"
)

func TestNeedsAgreeWithBruteForce(t *testing.T) {
	parOf := func(course *world.Course) int {
		if fewest := (&bruteForce{Course: course, fewest: map[int]int{}}).from(0); fewest < world.Forever {
			return fewest
		}
		return gametest.NoWin
	}
	tally := gametest.Tally{}
	seeded.Check(t, 300, func(random *rapid.T) {
		level := tinyCourse(random, 4)
		par := parOf(level.Course)
		if par == gametest.NoWin {
			return
		}
		err := tally.CheckParts(t.Context(), level, par, func(i int, _ insight.Part) int {
			fewer := world.NewCourse()
			fewer.Length, fewer.Physics, fewer.Obstacles = level.Length, level.Physics, slices.Concat(level.Obstacles[:i], level.Obstacles[i+1:])
			return parOf(fewer.Index())
		})
		if err != nil {
			random.Fatal(err)
		}
	})
	if tally.Lacks(2) {
		seeded.TooFew(t, "some kinds of case were not met: %v", tally)
	}
}
