package engine_test

import (
	"strings"
	"testing"

	"playproof/internal/app/engine"
	"playproof/internal/content/lookup"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/testkit/gametest"
)

const bundle = `{"path": "a.hops", "number": 2, "text": ".*\n..~.*."}`

func TestAConversation(t *testing.T) {
	running := engine.New(lookup.Games{gametest.Hops{}})
	for _, turn := range [][3]string{
		{"load", bundle, `"level":1,"pace":"turn-based"`},
		{"open", `{"level": 1, "solution": "s"}`, `"session":2,"view":1,`},
		{"do", `{"session": 2, "move": "s"}`, `"solution":"s","status":"unfinished","refusal":"that is water"`},
		{"do", `{"session": 2, "move": "H"}`, `"solution":"sh"`},
		{"split", `{"level": 1, "solution": "s H\n"}`, `["s","h"]`},
		{"before", `{"level": 1, "solution": "sh\n"}`, `"result":"s"`},
		{"hint", `{"bundle": ` + bundle + `, "solution": "sh"}`, `"text":"Step."`},
		{"check", `{"bundle": ` + bundle + `}`, `"summary":"par 3 moves"`},
		{"close", `2`, `true`},
		{"do", `{"session": 2, "move": "s"}`, `"error":"that level or session is not open"`},
		{"edit", `{"game": "hops"}`, `"error":"hops cannot do that"`},
		{"fly", `{}`, `"error":"the engine has no call`},
	} {
		if got := running.Answer(turn[0], turn[1]); !strings.Contains(got, turn[2]) {
			t.Fatalf("%s %s gives %s, want %s", turn[0], turn[1], got, turn[2])
		}
	}
}

type panicky struct{ gametest.Hops }

func (panicky) Load(game.File) ([]game.Level, []diag.Problem) { panic("out of frogs") }

func TestAPanicIsAnErrorAndTheEngineGoesOn(t *testing.T) {
	running := engine.New(lookup.Games{panicky{}})
	if got := running.Answer("load", bundle); !strings.HasPrefix(got, `{"error":`) || !strings.Contains(got, "out of frogs") {
		t.Errorf("got %s", got)
	}
	if got := running.Answer("starter", `"hops"`); got != `{"result":"..~.*."}` {
		t.Errorf("afterwards it gives %s", got)
	}
}
