package insight_test

import (
	"reflect"
	"testing"

	"playproof/internal/game"
	"playproof/internal/gametest"
	"playproof/internal/insight"
)

func TestStepsSayWhereSolutionsPartAndSlipsAreFatal(t *testing.T) {
	levels, _ := gametest.Hops{}.Load(game.Memory("a.hops", []byte("....~.*.")))
	report := game.Prove(t.Context(), levels[0], game.Request{})
	want := []insight.Step{{Number: 1, Move: "s", AsGood: []string{"h"}}, {Number: 4, Move: "s", Fatal: []string{"h"}}}
	if got := insight.Steps(t.Context(), levels[0], report, game.Budget{}); report.Solution != "shhs\n" || !reflect.DeepEqual(got, want) {
		t.Errorf("%q has the steps %+v", report.Solution, got)
	}
}
