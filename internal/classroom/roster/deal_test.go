package roster

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playproof/internal/content/catalog"
	"playproof/internal/games/game"
	"playproof/internal/testkit/seeded"
)

func levelsOfPar(pars []int) []*catalog.Entry {
	var levels []*catalog.Entry
	for _, par := range pars {
		levels = append(levels, &catalog.Entry{Finding: &catalog.Finding{Report: game.Report{Cost: par}}})
	}
	return levels
}

func deal(levels []*catalog.Entry, pupils, each int) ([][]*catalog.Entry, error) {
	hands := make([][]*catalog.Entry, pupils)
	each, err := Share(len(levels), pupils, each)
	Deal(levels, hands, each)
	return hands, err
}

func TestANewcomerSharesNoLevelWithEitherNeighbour(t *testing.T) {
	levels := levelsOfPar(make([]int, 12))
	hands, _ := deal(levels, 6, 2)
	for place := 1; place < len(hands); place++ {
		joined := slices.Insert(slices.Clone(hands), place, nil)
		Deal(levels, joined, 2)
		beside := slices.Concat(hands[place-1], hands[place])
		if len(joined[place]) != 2 || slices.ContainsFunc(joined[place], func(level *catalog.Entry) bool { return slices.Contains(beside, level) }) {
			t.Errorf("at place %d they get %v", place, joined[place])
		}
		if !slices.EqualFunc(slices.Delete(joined, place, place+1), hands, slices.Equal) {
			t.Errorf("at place %d they change another hand", place)
		}
	}
}

func TestNeighboursShareNoLevelWhileThereAreSetsToSpare(t *testing.T) {
	seeded.Check(t, 60, func(t *rapid.T) {
		levels := levelsOfPar(rapid.SliceOfN(rapid.IntRange(1, 9), 15, 40).Draw(t, "pars"))
		hands, err := deal(levels, rapid.IntRange(1, 35).Draw(t, "pupils"), rapid.IntRange(0, len(levels)/3).Draw(t, "each"))
		if err != nil {
			t.Fatal(err)
		}
		for i, hand := range hands[1:] {
			if len(hand) != len(hands[0]) || slices.ContainsFunc(hand, func(level *catalog.Entry) bool { return slices.Contains(hands[i], level) }) {
				t.Fatalf("pupils %d and %d have %v and %v", i, i+1, hands[i], hand)
			}
		}
	})
}

func TestAPupilAddedAtTheEndChangesNobodyElse(t *testing.T) {
	seeded.Check(t, 40, func(t *rapid.T) {
		levels := levelsOfPar(rapid.SliceOfN(rapid.IntRange(1, 9), 2, 30).Draw(t, "pars"))
		pupils, each := rapid.IntRange(1, 30).Draw(t, "pupils"), rapid.IntRange(1, len(levels)/2).Draw(t, "each")
		before, _ := deal(levels, pupils, each)
		after, _ := deal(levels, pupils+1, each)
		if !slices.EqualFunc(before, after[:pupils], slices.Equal) {
			t.Fatal("the deal changed")
		}
	})
}

func TestSetsDifferAsFarAsTheLevelsAllow(t *testing.T) {
	for _, c := range []struct{ levels, each, pupils, sets int }{
		{30, 3, 35, 35}, {10, 1, 35, 10}, {4, 2, 35, 6}, {6, 3, 20, 20}, {10, 2, 45, 45}, {20, 10, 35, 35}, {5, 5, 3, 1}, {12, 3, 1000, 220},
	} {
		hands, _ := deal(levelsOfPar(make([]int, c.levels)), c.pupils, c.each)
		sets := map[string]bool{}
		for _, hand := range hands {
			sets[fmt.Sprint(hand)] = true
		}
		if len(sets) != c.sets {
			t.Errorf("%+v gives %d sets", c, len(sets))
		}
	}
}

func TestHandsAreOfLikePar(t *testing.T) {
	for want, pars := range map[int][]int{7: {6, 1, 5, 2, 4, 3}, 4: {9, 4, 1, 4, 4}} {
		hands, _ := deal(levelsOfPar(pars), 3, 0)
		for _, hand := range hands {
			total := 0
			for _, level := range hand {
				total += level.Finding.Cost
			}
			if total != want {
				t.Errorf("from %v a hand has par %d in all, want %d", pars, total, want)
			}
		}
	}
}
