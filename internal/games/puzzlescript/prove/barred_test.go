package prove_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

// linesOfSomeRules picks about a third of a game's rules.
func (a author) linesOfSomeRules(text string) (lines []int) {
	for i, line := range strings.Split(text, "\n") {
		if strings.Contains(line, "->") && a.IntN(3) == 0 {
			lines = append(lines, i+1)
		}
	}
	return lines
}

// parAvoiding searches the plain rules, with none barred, for the shortest win that uses
// no rule of some lines. It is 0 if there is none.
func parAvoiding(level *world.Level, lines []int) (par int, ok bool) {
	uses := func(p *world.Position) bool {
		return slices.ContainsFunc(p.Used, func(line int) bool { return slices.Contains(lines, line) })
	}
	start := level.Start(nil)
	if start.ChanceLine != 0 || start.Status != world.Playing || start.Unshown {
		return 0, false
	}
	seen := map[string]bool{start.Key(): true}
	for depth, now := 1, []*world.Position{start}; len(now) > 0 && !uses(start); depth++ {
		var later []*world.Position
		for _, from := range now {
			for _, input := range level.Inputs() {
				to := from.Clone()
				switch level.Step(to, input, nil); {
				case to.ChanceLine != 0 || to.Status > world.Won || to.Unshown || len(seen) > 300:
					return 0, false
				case uses(to):
				case to.Status == world.Won:
					return depth, true
				case !seen[to.Key()]:
					seen[to.Key()], later = true, append(later, to)
				}
			}
		}
		now = later
	}
	return 0, true
}

// Nothing that the prover leaves out, merges or skips may hide the use of a rule.
func TestAvoidingAMechanicIsAsAPlainSearchFinds(t *testing.T) {
	changed := 0
	seeded.Check(t, 300, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.game(3+a.IntN(2), 3)
		named, lines := a.linesOfSomeRules(text), strings.Split(text, "\n")
		if len(named) == 0 {
			return
		}
		for i, line := range lines {
			if slices.Contains(named, i+1) {
				lines[i] = "(@mechanic idea) " + line
			} else if strings.Contains(line, "->") {
				lines[i] = "(@mechanic rest) " + line
			}
		}
		text = strings.Join(lines, "\n")
		level, plain := load(t, text)
		want, ok := parAvoiding(plain, named)
		if !ok {
			return
		}
		if par, _ := parAvoiding(plain, nil); par != want {
			changed++
		}
		report := referee.Prove(context.Background(), level.(game.Intended).Avoiding("idea"), game.Request{SolutionOnly: true})
		if report.Verdict == game.Unknown || report.Cost != want || report.Optimal != (want > 0) {
			t.Fatalf("want par %d, got %+v\n%s", want, report, text)
		}
		if win, _ := level.Replay(report.Solution); want > 0 && (win.Status != game.Won || slices.Contains(win.Concepts, "idea")) {
			t.Fatalf("%q is no win without the idea: %+v\n%s", report.Solution, win, text)
		}
	})
	if changed == 0 {
		seeded.TooFew(t, "no game's par depended on the idea")
	}
}
