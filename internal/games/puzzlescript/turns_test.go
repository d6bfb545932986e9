package puzzlescript_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/prove/referee"
	"playproof/internal/prove/verify"
)

const (
	opens = "run_rules_on_level_start"
	// Only a turn with no input eats an apple, and a coin is a checkpoint.
	eatsAtRest = "[stationary Player | Apple] -> [Player | ]/late [Player Coin] -> [Player] checkpoint"
	// The message comes only in a try that the wall spoils.
	spoiledMessage = "rigid [> Player | Apple] -> [> Player | > Apple]/[> Apple] -> message Heave/[action Player] [Coin] -> [action Player] [Ball] again/[stationary Player] [Ball] -> [Player] []"
)

func TestWhatHappensBetweenTurns(t *testing.T) {
	for name, test := range map[string]struct {
		kitGame
		// want is the shortest solution, or else the verdict.
		want, says string
	}{
		"a message loses its rule's win":    {kitGame{rules: "late [Player Coin] -> win message Yes", grid: "pc"}, "unwinnable", "a message is shown"},
		"or another rule's":                 {kitGame{rules: "late [Player Coin] -> win/late [Player Coin] -> message Yes", grid: "pc"}, "unwinnable", "a message is shown"},
		"even with no words":                {kitGame{rules: "late [Player Coin] -> win/late [Player Coin] -> message", grid: "pc"}, "unwinnable", "a message is shown"},
		"the next turn may win":             {kitGame{prelude: "noaction", rules: "late [Player Coin] -> win/[> Player | Coin] -> message Yes", grid: "pc"}, "ru", ""},
		"conditions win after a message":    {kitGame{rules: "late [Player Coin] -> message Yes", wins: "all Coin on Player", grid: "pc"}, "r", ""},
		"even in the opening turn":          {kitGame{prelude: opens, rules: "[Coin] -> [] message Yes", wins: "no Coin", grid: "pc"}, "", ""},
		"or in a cancelled one":             {kitGame{rules: "[right Player] -> cancel message No/[Player] -> cancel", wins: "no Coin", grid: "p."}, "r", ""},
		"a wiped message leaves the level":  {kitGame{prelude: opens, rules: "[stationary Player] -> cancel/late [Player Coin] -> restart message Ow", wins: "no Coin", grid: "pc"}, "r", ""},
		"the restart key reopens the level": {kitGame{prelude: opens, rules: eatsAtRest, wins: "no Apple", grid: "pca"}, "rcu", "restart key"},
		"unless the game has no such key":   {kitGame{prelude: opens + "/norestart", rules: eatsAtRest, wins: "no Apple", grid: "pca"}, "unwinnable", ""},
		"it stops at a checkpoint mid-move": {kitGame{rules: "[stationary Player] -> [Wall]/[> Player | Coin | Coin] -> [> Player | | Coin] checkpoint again", wins: "some Player on Coin", grid: "pcc"}, "rcr", "restart key"},
		"it leads out of an endless move":   {kitGame{prelude: "noaction", rules: "[stationary Player] [Apple] -> [Player] [Wall] again/[stationary Player] [Ball] -> [Player] [Apple] again/[Wall] -> [Ball]/[> Player | Coin] -> [> Player | ] checkpoint again/[up Player] [Coin] -> cancel/[up Player] -> win", grid: "pca"}, "rcu", "restart key"},
		"a message that is taken back":      {kitGame{rules: spoiledMessage, wins: "no Apple", grid: "pa#c/...."}, "unknown", "takes back a message"},
		"two objects on a layer, by a draw": {kitGame{rules: "[Wall] -> [Wall random Thing]", wins: "no Wall", grid: "p#"}, "unknown", "two objects on one layer"},
	} {
		level := load(t, test.String())[0]
		report := referee.Prove(t.Context(), level, game.Request{Facts: []string{game.HasDeadEnds}})
		got, said := string(report.Verdict), fmt.Sprint(report.WhyNot, report.Notes, report.Problems)
		if report.Optimal {
			got = strings.TrimSpace(report.Solution)
		}
		if got != test.want || !strings.Contains(said, test.says) {
			t.Errorf("%s: got %q and %s", name, got, said)
		}
		if verified, flaw := verify.Report(t.Context(), level, report); !verified && got != "unknown" {
			t.Errorf("%s is not verified: %s", name, flaw)
		}
	}
}

func TestDeadEndsAreWorkedOutWithoutTheRestartKey(t *testing.T) {
	level := load(t, kitGame{prelude: opens, rules: push + "/[action Player] -> checkpoint", wins: "all Coin on Apple", grid: "p.../.ac./...."}.String())[0]
	report := referee.Prove(t.Context(), level, game.Request{Facts: []string{game.HasDeadEnds}})
	if verified, flaw := verify.Report(t.Context(), level, report); !verified || report.DeadEnds.Path != "rd\n" || report.Facts[game.ShortestSolutions] != 1 {
		t.Errorf("got %+v, %+v: %s", report, report.DeadEnds, flaw)
	}
}

func TestAMessageThatIsTakenBackStopsAgain(t *testing.T) {
	level := load(t, kitGame{rules: spoiledMessage, wins: "no Coin/no Ball", grid: "pa#c"}.String())[0]
	if _, problems := level.Replay("rxl"); !referee.Wins(level, "x") || !strings.Contains(fmt.Sprint(problems), "waits here") {
		t.Errorf("got %v", problems)
	}
}

func TestALateRandomDirectionMovesInTheNextTurn(t *testing.T) {
	level := load(t, kitGame{rules: "late [Ball] -> [randomdir Apple]", grid: "p.../..b./...."}.String())[0]
	first, _ := level.Replay("u")
	second, _ := level.Replay("uu")
	if drawn(first) != "p.../..a./...." || drawn(second) == drawn(first) {
		t.Errorf("got %s, and then %s", drawn(first), drawn(second))
	}
}

func TestAnOpeningTurnKeepsToTheTime(t *testing.T) {
	level := load(t, kitGame{prelude: opens, rules: "startloop/[Apple] -> [Ball]/+ [Ball] -> [Apple]/endloop", grid: "p" + strings.Repeat("a", 250)}.String())[0]
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if report := referee.Prove(ctx, level, game.Request{}); report.Stop != game.Interrupted || len(report.Problems) > 0 {
		t.Errorf("got %+v", report)
	}
}
