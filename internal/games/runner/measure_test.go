package runner

import (
	"io/fs"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/campaigns"
	"playproof/internal/games/game"
	"playproof/internal/games/runner/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

func TestWhatTheFormulasRuleOutIsUnwinnable(t *testing.T) {
	ruledOut := map[string]int{}
	seeded.Check(t, 3000, func(t *rapid.T) {
		c := tinyCourse(t, 1)
		o := &c.Obstacles[0]
		o.Width *= world.Decimal(rapid.IntRange(1, 6).Draw(t, "wider"))
		o.Height *= world.Decimal(rapid.IntRange(1, 2).Draw(t, "higher"))
		c.Length += o.Width
		c.Index()
		// Whole ticks lengthen a jump by up to two, so ask the formulas about one that long.
		longer := *c.Course
		longer.MaxRetain += (2*world.One + world.TicksPerSecond - 1) / world.TicksPerSecond
		m := measures(&longer)[0]
		if !m.TooHigh && !m.TooLong {
			return
		}
		if m.TooHigh {
			ruledOut["high "+string(o.Kind)]++
		} else {
			ruledOut["long "+string(o.Kind)]++
		}
		if report := referee.Prove(t.Context(), c, game.Request{}); report.Verdict != game.Unwinnable {
			t.Fatalf("the formulas give %+v for %v, yet %q wins", m, o, report.Solution)
		}
	})
	if len(ruledOut) != 5 {
		seeded.TooFew(t, "some ways to be unclearable were not tried: %v", ruledOut)
	}
}

func TestMeasuresSeeEachObstaclesNeighbours(t *testing.T) {
	all := measures(courseWith(t, "hill: {at: 700, width: 100, peak: 50, height: 30}; floor: {at: 300, width: 75}; wall: {at: 502.5, width: 12, height: 60}").Course)
	for name, pair := range map[string][2]float64{
		"the floor's width":      {all[1].Difficulties[0].Value, (75.0 + 30) / 210},
		"the ground after it":    {all[1].Safe.Width, 502.5 - 375 - 30},
		"the time that gives":    {all[1].Difficulties[1].Value, (0.6 - 97.5/300) / 0.55},
		"the wall's safe width":  {all[2].Safe.Width, 30 + 30 + 37.5},
		"the wall's difficulty":  {all[2].Difficulty, (0.6 - (185.5-97.5)/300) / 0.55},
		"the hill's run-up":      {all[0].Difficulties[1].Value, (0.6 - (185.5-30)/300) / 0.55},
		"the hill's open ground": {all[0].Difficulties[2].Value, 0},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-9 {
			t.Errorf("%s is %v, want %v", name, pair[0], pair[1])
		}
	}
}

func TestChallengeCountsEachWindowOnce(t *testing.T) {
	report := referee.Prove(t.Context(), courseWith(t, "floor: {at: 300, width: 40}; floor: {at: 340, width: 40}; wall: {at: 800, width: 40, height: 60}"), game.Request{})
	// (10 / 21)² + (10 / 15)²
	if windows := report.Details.(Details).Windows; !slices.Equal(windows, []int{21, 21, 15}) || report.Facts[challenge] != 0.67 {
		t.Errorf("the windows %v have the challenge %v", windows, report.Facts[challenge])
	}
	if report.Evidence[difficulty] != report.Solution || report.Evidence[challenge] != report.Solution {
		t.Errorf("a broken rule would show %q", report.Evidence)
	}
}

func TestChallengeSeparatesTheBuiltInCourses(t *testing.T) {
	names, _ := fs.Glob(campaigns.Files, "runner/*.runner.yaml")
	var scores []float64
	for _, name := range names {
		text, _ := fs.ReadFile(campaigns.Files, name)
		scores = append(scores, referee.Prove(t.Context(), mustLoad(t, string(text)), game.Request{}).Facts[challenge].(float64))
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(scores)))
	if len(distinct) < 12 || scores[0] != distinct[0] || slices.Max(scores) < 20*scores[0] {
		t.Errorf("the courses score %v", scores)
	}
}
