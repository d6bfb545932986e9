package moves_test

import (
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/testkit/gametest"
)

func pond(line string) game.Level {
	levels, _ := gametest.Hops{}.Load(game.Memory("a.hops", []byte(line)))
	return levels[0]
}

func TestThePlainProver(t *testing.T) {
	request := game.Request{Facts: []string{game.HasDeadEnds}}
	report := referee.Prove(t.Context(), pond("..~.*."), request)
	if report.Solution != "shs\n" || report.Facts[game.Par] != 3 || report.DeadEnds.Path != "shh\n" {
		t.Errorf("got %+v with %+v", report, report.DeadEnds)
	}
	if report := referee.Prove(t.Context(), pond("..*"), request); report.Facts[game.HasDeadEnds] != false {
		t.Errorf("a pond with no dead end gives %+v", report)
	}
	if report := referee.Prove(t.Context(), pond("..~.*."), game.Request{After: "S"}); report.Solution != "hs\n" || report.Cost != 2 {
		t.Errorf("after a step it gives %+v", report)
	}
	if report := referee.Prove(t.Context(), pond(".~~*"), request); report.Verdict != game.Unwinnable {
		t.Errorf("a moat gives %+v", report)
	}
	request.Budget.Memory = 100_000
	if report := referee.Prove(t.Context(), pond(strings.Repeat(".", 999)+"*"), request); report.Verdict != game.Unknown || report.Stop != game.OutOfMemory {
		t.Errorf("too little memory gives %+v", report)
	}
}

func TestSolutionsAreReadAsTyped(t *testing.T) {
	for solution, want := range map[string]string{" S\r\nh s and so on": "", "s\n s": "2:2: error: move 2 (s) is blocked: that is water", "s?": `unknown move "?"`} {
		outcome, problems := pond("..~.*.").Replay(solution)
		if want == "" && (outcome.Status != game.Won || outcome.Cost != 3) || want != "" && !strings.Contains(problems[0].String(), want) {
			t.Errorf("%q gives %+v %v", solution, outcome, problems)
		}
	}
}

func TestHintsRewindFromADeadEnd(t *testing.T) {
	if hint := pond("..~.*.").Hint(t.Context(), game.HintRequest{Solution: "shh"}); hint.Kind != game.HintRewind || hint.Rewind != "sh" || hint.Plan != "shs" {
		t.Errorf("got %+v", hint)
	}
}
