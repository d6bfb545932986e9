package prove_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/seeded"
)

func TestWhyNotNamesTheObjectAndItsCell(t *testing.T) {
	const onTarget, covered = "all Crate on Target", "all Target on Crate"
	for _, test := range []struct{ rules, condition, grid, want, cells string }{
		{push, onTarget, "P*..#o\n....##", "no crate can ever reach the target at 5,0", "[[5 0]]"},
		{push, covered, "P*..#o\n....##", "no crate can ever reach the target at 5,0", "[[5 0]]"},
		{push, onTarget, "*...\n.Po.\n....", "the crate at 0,0 can never be moved", "[[0 0]]"},
		{push, covered, "*...\n.Po.\n....", "the crate at 0,0 can never be moved", "[[0 0]]"},
		{push, onTarget, "..*..\n.Po..\n.....", "the crate at 2,0 can never reach any target", "[[2 0]]"},
		{push, onTarget, ".*.o", "there is no player in this level", "[]"},
		{push, onTarget, "P*..", "there is no target, and no rule makes one", "[]"},
		{push, covered, "P.*.ooo", "each target needs its own crate, and the level has only 1 for 3", "[]"},
		{"[ > Player | Crate ] -> [ > Player | ]", "no Crate", "P*.#*", "nothing can take away the crate at 4,0", "[[4 0]]"},
		// The crate in the corner is a spare, and so is not the cause.
		{push, covered, "*######\nP*.*.oo", "still fails the win condition on line", ""},
	} {
		level, _ := load(t, gameText("", test.rules, test.condition, test.grid))
		report := referee.Prove(t.Context(), level, game.Request{})
		if !strings.Contains(report.WhyNot, test.want) || test.cells != "" && fmt.Sprint(report.WhyNotAt) != test.cells {
			t.Errorf("%q: got %q at %v", test.grid, report.WhyNot, report.WhyNotAt)
		}
	}
}

func TestWhatIsBlamedStaysTrueInPlay(t *testing.T) {
	seeded.Check(t, 150, func(t *rapid.T) {
		a := newAuthor(t)
		text := a.game(3+a.IntN(3), 2+a.IntN(3))
		_, level := load(t, text)
		position := level.Start(nil)
		if position.Status != world.Playing || position.ChanceLine != 0 {
			return
		}
		reach := analysis.NewReach(level, position.Clone(), always)
		has := func(cell int, objects world.Set) bool {
			first := (cell%level.Height*level.Width + cell/level.Height) * level.Layers
			return slices.ContainsFunc(position.Grid[first:first+level.Layers], objects.Has)
		}
		for turn := 0; turn < 30 && position.Status == world.Playing; turn++ {
			level.Step(position, level.Inputs()[a.IntN(len(level.Inputs()))], nil)
			for _, condition := range level.Conditions {
				for _, blame := range reach.Blame(condition) {
					if position.Status == world.Won && !reach.Commands.Win {
						t.Fatalf("it is won in spite of %+v\n%s", blame, text)
					}
					for cell := range blame.Cells.All() {
						stays := blame.Fault == analysis.Immovable || blame.Fault == analysis.Permanent && !reach.KindOf(blame.Objects).Travels()
						if stays && !has(cell, blame.Objects) || blame.Fault == analysis.OutOfReach && has(cell, blame.Others) {
							t.Fatalf("cell %d belies %+v\n%s", cell, blame, text)
						}
					}
				}
			}
		}
	})
}
