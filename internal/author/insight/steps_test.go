package insight_test

import (
	"reflect"
	"strings"
	"testing"

	"playproof/internal/author/insight"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/gametest"
)

func TestStepsSayWhereSolutionsPartAndSlipsAreFatal(t *testing.T) {
	levels, _ := gametest.Hops{}.Load(game.Memory("a.hops", []byte("....~.*.")))
	report := referee.Prove(t.Context(), levels[0], game.Request{})
	want := []insight.Step{{Number: 1, Move: "s", AsGood: []string{"h"}}, {Number: 4, Move: "s", Fatal: []string{"h"}}}
	if got := insight.Steps(t.Context(), levels[0], report, game.Budget{}); report.Solution != "shhs\n" || !reflect.DeepEqual(got, want) {
		t.Errorf("%q has the steps %+v", report.Solution, got)
	}
}

func TestTheSlipsOfALongSolutionAreSettledByRepair(t *testing.T) {
	levels, _ := gametest.Hops{}.Load(game.Memory("a.hops", []byte(strings.Repeat(".", 1010)+"*.")))
	report := referee.Prove(t.Context(), levels[0], game.Request{})
	// The prover can settle next to nothing in one state.
	if steps := insight.Steps(t.Context(), levels[0], report, game.Budget{States: 1}); report.Cost != 505 || len(steps) != 0 {
		t.Errorf("par is %d, and %d steps have something to say", report.Cost, len(steps))
	}
}
