package runner

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/runner/prove"
	"playproof/internal/prove/referee"
)

func generated(t *testing.T, order game.Order) []string {
	t.Helper()
	texts, err := Game{}.Generate(t.Context(), order)
	if err != nil || len(texts) != order.Count {
		t.Fatalf("got %d courses: %v", len(texts), err)
	}
	return texts
}

func TestDifficultyNarrowsTheWindows(t *testing.T) {
	for hardness, want := range map[float64]int{0: 20, 0.5: 12, 1: 4} {
		hashes := map[string]bool{}
		for _, text := range generated(t, game.Order{Seed: 1, Count: 30, Difficulty: hardness}) {
			course := mustLoad(t, text)
			report := referee.Prove(t.Context(), course, game.Request{})
			tightest, _ := report.Facts[tightestWindow].(int)
			if tightest < want || tightest > want+2 || len(report.Problems) > 0 || report.Cost < 10 {
				t.Errorf("difficulty %v gives par %d, window %d and %v:\n%s", hardness, report.Cost, tightest, report.Problems, text)
			}
			hashes[course.Info().Hash] = true
		}
		if len(hashes) != 30 {
			t.Errorf("only %d of 30 courses differ", len(hashes))
		}
	}
}

// Classes share seeds, so what a seed gives may not change by platform or release.
func TestSeedsKeepTheirCourses(t *testing.T) {
	generated := game.Hash(strings.Join(generated(t, game.Order{Seed: 1, Count: 3, Difficulty: 0.5}), ""))
	endless := Game{}.Endless(1).(*endless).StretchAt(10_000).Info().Hash
	if generated != "73c98dab5276fc8e53131b64" || endless != "d80b4e7e75938672d822286e" {
		t.Errorf("seed 1 now generates %s, and its endless run has %s", generated, endless)
	}
}

func TestEveryWayOutOfAStretchCanPassTheNext(t *testing.T) {
	track := Game{}.Endless(7).(*endless)
	for before := track.StretchAt(0); before.Number < 20; {
		next := track.StretchAt(before.Start + before.Finish())
		if next.Speed < before.Speed || next.Number < 10 && next.Speed == before.Speed {
			t.Errorf("stretch %d goes at %v after %v", next.Number, next.Speed, before.Speed)
		}
		for landing := range before.LongestJump() {
			p := prove.New(t.Context(), next.Course, game.Budget{})
			if !p.Islands[0].Holds(landing) || !p.Winnable(landing) || slices.ContainsFunc(p.Gaps(landing), func(g prove.Gap) bool { return g.Window.Size() < 5 }) {
				t.Fatalf("stretch %d is not humane after a landing at %d", next.Number, landing)
			}
		}
		before = next
	}
}

func TestHintsCarryAnEndlessRunOn(t *testing.T) {
	level := Game{}.Endless(3)
	s := play(t, level, "tick 80; tick 1000 jump")
	if crash := s.View().(View).Crash; crash == nil || crash.Window == nil {
		t.Fatalf("the crash is %+v", crash)
	}
	for s.View().(View).Stretch < 8 {
		hint := level.Hint(t.Context(), game.HintRequest{Solution: s.Solution()})
		if hint.Kind == game.HintRewind {
			s, _ = level.Open(hint.Rewind)
		} else if err := s.Do(hint.Move); err != nil || s.Status() != game.Unfinished {
			t.Fatalf("%+v leaves the run %s: %v", hint, s.Status(), err)
		}
	}
	// Another player's track is laid at other moments, and must be the same.
	watched := play(t, Game{}.Endless(3), "show "+s.Solution())
	for watched.View().(View).Showing {
		if err := watched.Do("tick"); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := fmt.Sprint(watched.View()), fmt.Sprint(s.View()); got != want || len(s.View().(View).Sight) == 0 {
		t.Errorf("the same jumps give %s, not %s", got, want)
	}
}
