package generate_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"playproof/internal/author/generate"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/gametest"
)

// roll fails on a 0, and so has five results.
func roll(_ context.Context, random *rand.Rand) (int, string) {
	number := random.IntN(6)
	return number, strings.Trim(fmt.Sprint(number), "0")
}

func TestLevelsDifferAndGoByTheSeedAlone(t *testing.T) {
	made := func(seed uint64, count, jobs int) []int {
		numbers, err := generate.Distinct(t.Context(), game.Order{Seed: seed, Count: count, Jobs: jobs}, 100, roll)
		if err != nil {
			t.Fatal(err)
		}
		return numbers
	}
	all := made(1, 5, 1)
	if !slices.Equal(slices.Sorted(slices.Values(all)), []int{1, 2, 3, 4, 5}) {
		t.Errorf("got %v", all)
	}
	if !slices.Equal(made(1, 5, 7), all) || !slices.Equal(made(1, 2, 3), all[:2]) || slices.Equal(made(2, 5, 1), all) {
		t.Error("more jobs or a lower count change the levels, or another seed does not")
	}
}

func TestAnOrderThatCannotBeMetEnds(t *testing.T) {
	if _, err := generate.Distinct(t.Context(), game.Order{Count: 6}, 100, roll); err == nil || !strings.Contains(err.Error(), "only 5 different levels") {
		t.Errorf("too many gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generate.Distinct(ctx, game.Order{Count: 6}, 100, roll); !errors.Is(err, context.Canceled) {
		t.Errorf("an interruption gives %v", err)
	}
}

func TestAnInterruptedOrderKeepsItsFirstLevels(t *testing.T) {
	all, _ := generate.Distinct(t.Context(), game.Order{Count: 5}, 100, roll)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stopAtTwo := func(made int) {
		if made == 2 {
			cancel()
		}
	}
	first, err := generate.Distinct(ctx, game.Order{Count: 5, Progress: stopAtTwo}, 100, roll)
	if !errors.Is(err, context.Canceled) || !slices.Equal(first, all[:2]) {
		t.Errorf("got %v and %v, of %v", first, err, all)
	}
}

// pond is a level of Hops whose parts are its cells of water.
type pond struct {
	game.Level
	line string
}

func pondOf(line string) pond {
	levels, _ := gametest.Hops{}.Load(game.Memory("a.hops", []byte(line)))
	return pond{levels[0], line}
}

func (p pond) with(at int, cell string) pond { return pondOf(p.line[:at] + cell + p.line[at+1:]) }

func (p pond) Parts() (parts []game.Part) {
	for at, cell := range p.line {
		if cell == '~' {
			parts = append(parts, game.Part{Without: func() game.Provable { return p.with(at, ".") }})
		}
	}
	return parts
}

func TestAClimbEndsAtTheParWantedOrNotAtAll(t *testing.T) {
	// Six hops cross the open pond. One cell of water can make that seven moves.
	start := pondOf("............*")
	for name, test := range map[string]struct {
		par, leeway int
		approved    bool
		want        int
	}{
		"within reach":       {par: 7, approved: true, want: 7},
		"out of reach":       {par: 12, approved: true},
		"nearly, by leeway":  {par: 12, leeway: 5, approved: true, want: 7},
		"never to its taste": {par: 7},
	} {
		climb := generate.Climb[pond]{
			Par: test.par, Leeway: test.leeway, LeastEdits: 3, MostProofs: 400, States: 1000,
			Mutate: func(p pond, random *rand.Rand) (pond, bool) {
				edited := p.with(1+random.IntN(11), []string{".", "~"}[random.IntN(2)])
				return edited, strings.Count(edited.line, "~") <= 1
			},
			Finish: func(_ context.Context, p pond, _ game.Report, _ bool) (pond, bool) { return p, test.approved },
		}
		level, made := climb.From(t.Context(), start, rand.New(rand.NewPCG(1, 1)))
		if par := referee.Prove(t.Context(), level, game.Request{}).Cost; made != (test.want > 0) || made && par != test.want {
			t.Errorf("%s: made is %v, with %s at par %d", name, made, level.line, par)
		}
	}
}

func TestAClimbKeepsNoLevelWithAnUnneededPart(t *testing.T) {
	// The frog hops over this water in any case.
	climb := generate.Climb[pond]{
		Par: 2, MostProofs: 5, States: 1000,
		Mutate: func(p pond, _ *rand.Rand) (pond, bool) { return p.with(1, "~"), true },
		Finish: func(ctx context.Context, p pond, report game.Report, _ bool) (pond, bool) {
			return p, generate.NeedsAll(ctx, p, report, 1000)
		},
	}
	if level, made := climb.From(t.Context(), pondOf("....*"), nil); made {
		t.Errorf("it made %s", level.line)
	}
}
