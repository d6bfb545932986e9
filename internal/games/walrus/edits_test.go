package walrus

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/games/walrus/world"
	"playproof/internal/testkit/gametest"
	"playproof/internal/testkit/seeded"
)

func survey(level playable) gametest.Survey {
	return gametest.Explore(level.Start(), strings.Split(world.MoveLetters, ""), (*world.Position).Key, func(from *world.Position, move int) (*world.Position, game.Status) {
		after := from.Clone()
		if after.Turn(world.Move(move)) != nil {
			return nil, ""
		}
		return after, map[bool]game.Status{true: game.Won, false: game.Unfinished}[after.Won]
	})
}

func TestNeedsAndCountsAgreeWithBruteForce(t *testing.T) {
	const width = 4
	tally := gametest.Tally{}
	seeded.Check(t, 120, func(random *rapid.T) {
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(random, "cell") }
		others := []string{"GG", "(1", pick("(v", "(1", "(#", "[^", "[$"), pick("[1", "[#", "[<", "~~"), "..", "..", "..", "..", "..", ".."}
		cells := slices.Insert(rapid.Permutation(others).Draw(random, "cells"), 0, "W>")
		cells = slices.Insert(cells, rapid.SampledFrom([]int{3, 3, 10}).Draw(random, "exit"), "EE")
		draw := func(cells []string) playable {
			picture := ""
			for row := range slices.Chunk(cells, width) {
				picture += strings.Join(row, " ") + "\n"
			}
			return load(random, tmx(picture, "stack-size=1", "win-stack=1"))
		}
		level := draw(cells)
		whole := survey(level)
		if whole.Par() == gametest.NoWin {
			return
		}
		parWithout := func(_ int, part insight.Part) int {
			fewer := slices.Clone(cells)
			fewer[part.Cell[1]*width+part.Cell[0]] = ".."
			return survey(draw(fewer)).Par()
		}
		// The prover counts positions that act alike as one, which its own tests allow for.
		if err := errors.Join(tally.CheckParts(t.Context(), level, whole.Par(), parWithout), tally.CheckCounts(t.Context(), level, whole, game.ShortestSolutions)); err != nil {
			random.Fatal(cells, err)
		}
	})
	if tally.Lacks(5) {
		seeded.TooFew(t, "some kinds of case were not met: %v", tally)
	}
}
