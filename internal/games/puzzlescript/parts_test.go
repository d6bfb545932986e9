package puzzlescript_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/author/insight"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/testkit/gametest"
	"playproof/internal/testkit/seeded"
)

func survey(text string) gametest.Survey {
	program, _ := compile.Source(diag.NewSource("", text))
	level, _ := program.Level(program.Rows(0))
	var letters []string
	for _, input := range level.Inputs() {
		letters = append(letters, map[world.Motion]string{world.Up: "u", world.Down: "d", world.Left: "l", world.Right: "r", world.Action: "x"}[input])
	}
	key := func(p *world.Position) string { return fmt.Sprint(p.Grid) }
	return gametest.Explore(level.Start(nil), letters, key, func(from *world.Position, move int) (*world.Position, game.Status) {
		after := from.Clone()
		level.Step(after, level.Inputs()[move], nil)
		return after, map[bool]game.Status{true: game.Won, false: game.Unfinished}[after.Status == world.Won]
	})
}

func TestNeedsAndCountsAgreeWithBruteForce(t *testing.T) {
	const width = 3
	someRules := []string{
		"[ > Player | Thing ] -> [ > Player | > Thing ]", "[ < Player | Ball ] -> [ < Player | < Ball ]", "[ > Thing | Thing ] -> [ > Thing | > Thing ]",
		"[ action Player | Apple ] -> [ Player | Ball ]", "[ > Player | Ball ] -> [ > Player | ]", "late [ Apple Coin ] -> [ Apple ]",
		"late [ Player Coin ] -> [ Player ]", "[ action Player | Wall ] -> [ Player | Apple ]",
	}
	tally := gametest.Tally{}
	seeded.Check(t, 120, func(random *rapid.T) {
		rules := rapid.Permutation(someRules).Draw(random, "rules")[:4]
		cells := rapid.Permutation([]byte("pabc#....")).Draw(random, "cells")
		wins := rapid.SampledFrom([]string{"no Coin", "some Thing on Coin", "no Apple/some Player on Coin", "no Ball/no Coin"}).Draw(random, "wins")
		write := func(rules []string, cells []byte) string {
			return kitGame{rules: strings.Join(rules, "/"), wins: wins, grid: fmt.Sprintf("%s/%s/%s", cells[:width], cells[width:2*width], cells[2*width:])}.String()
		}
		text := write(rules, cells)
		level, whole := load(t, text)[0], survey(text)
		if whole.Par() == gametest.NoWin {
			return
		}
		parWithout := func(i int, part insight.Part) int {
			if part.IsRule {
				return survey(write(slices.Concat(rules[:i], rules[i+1:]), cells)).Par()
			}
			fewer := slices.Clone(cells)
			fewer[part.Cell[1]*width+part.Cell[0]] = '.'
			return survey(write(rules, fewer)).Par()
		}
		if err := errors.Join(
			tally.CheckParts(t.Context(), level, whole.Par(), parWithout),
			tally.CheckCounts(t.Context(), level, whole, game.ShortestSolutions, game.Positions, game.LostPositions),
		); err != nil {
			random.Fatal(rules, string(cells), wins, err)
		}
	})
	if tally.Lacks(5) {
		seeded.TooFew(t, "some kinds of case were not met: %v", tally)
	}
}
