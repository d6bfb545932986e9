package prove

import (
	"testing"

	"playproof/internal/games/game"
)

func TestWhyNotSaysWhatIsOutOfReach(t *testing.T) {
	for want, test := range map[string]struct {
		picture, display string
		stack            []byte
	}{
		"the walrus can never reach an exit":                                                                     {"W> .. .. ..\nGG (1 .. EE", "", nil},
		"the walrus can never come by the value 2; the nearest found is the queue 1, at 3,0":                     {"W> .. .. EE\n.. .. (1 ..\n.. .. GG (2", "", []byte{1, 2}},
		"the nearest found is the queue 2, 1, at 2,0, which is not a bare exit":                                  {"W> [1 [2 EE", "", []byte{2, 1}},
		`the walrus can never end its display with "7 8"; the nearest found is a display that ends "7 ", at 3,0`: {"W> [7 [. EE", "7 8 ", nil},
	} {
		l := levelOf(test.picture, 2, test.stack...)
		l.WinDisplay = []byte(test.display)
		if got := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample}); got.WhyNot != want {
			t.Errorf("got %q, want %q", got.WhyNot, want)
		} else if blamesExit := len(got.WhyNotAt) == 1 && got.WhyNotAt[0] == [2]int{3, 1}; blamesExit != (want == "the walrus can never reach an exit") {
			t.Errorf("%s: the cells are %v", want, got.WhyNotAt)
		}
	}
}

func TestDeadEndSaysWhatWasLost(t *testing.T) {
	l := levelOf("W> .. .. EE\n.. .. .. ..\n.. GG (7 ..\n.. .. .. ..", 1, 7)
	got := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample, Facts: []string{game.HasDeadEnds}}).Problems
	const want = `dead end after 1 turn: the last move pushes the block "7" to 3,2, and it cannot be pushed back; waiting instead would have kept a win`
	if len(got) != 1 || got[0].Sentence() != want || *got[0].Witness != "R\n" {
		t.Errorf("got %+v", got)
	}
}

func TestDeadEndDoesNotWaitForThePar(t *testing.T) {
	l := levelOf(hall, 4, 9, 6, 7, 8)
	got := WithFinder.Position(t.Context(), l.Start(), game.Request{Budget: ample.AtMost(500_000), Facts: []string{game.HasDeadEnds}})
	if got.DeadEnds == nil || got.DeadEnds.Verdict != game.DeadEndFound {
		t.Errorf("got %+v", got)
	}
}
