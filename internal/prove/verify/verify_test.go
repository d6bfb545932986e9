package verify

import (
	"strings"
	"testing"

	"playproof/internal/content/lookup"
	"playproof/internal/games"
	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
)

func TestEveryGamesTruthIsVerifiedAndItsLiesAreCaught(t *testing.T) {
	for _, kind := range games.All() {
		level, _ := lookup.Starter(kind).Load()
		if _, isSearched := level.(game.Plain); !isSearched {
			continue // It claims no par, and no level of it is unwinnable.
		}
		truth := referee.Prove(t.Context(), level, game.Request{SolutionOnly: true})
		truth.DeadEnds = nil
		if verified, flaw := Report(t.Context(), level, truth); !verified || flaw != "" {
			t.Errorf("%s: verified %v, %s", kind.About().Name, verified, flaw)
		}
		dearer := truth
		dearer.Cost++
		for _, lie := range []game.Report{dearer, {Verdict: game.Unwinnable}} {
			if verified, flaw := Report(t.Context(), level, lie); verified || !strings.Contains(flaw, "finds a win") {
				t.Errorf("%s: %+v gives verified %v, %q", kind.About().Name, lie, verified, flaw)
			}
		}
	}
}

func TestDeadEndsAreVerified(t *testing.T) {
	const world = `Room(hall) { Description = ""; Movements = { Move(down) = pit; Move(east) = porch; } }
Room(porch) { Description = ""; Movements = { Move(out) { cond { default { win; } } } } } Room(pit) { Description = ""; }`
	level, _ := games.All().Resolve(game.Memory("pit.wdl", []byte(world))).Load()
	report := referee.Prove(t.Context(), level, game.Request{})
	for want, claim := range map[string]*game.DeadEnds{
		"":                 report.DeadEnds,
		"finds a dead end": {Verdict: game.NoDeadEnds},
		"finds a win":      {Verdict: game.DeadEndFound, Path: "east\n"},
	} {
		report.DeadEnds = claim
		if verified, flaw := Report(t.Context(), level, report); verified != (want == "") || !strings.Contains(flaw, want) {
			t.Errorf("%+v gives verified %v, %q", claim, verified, flaw)
		}
	}
}
