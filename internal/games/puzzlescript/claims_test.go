package puzzlescript_test

import (
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

const namedPush = "(@mechanic push)\n[ > Player | Apple ] -> [ > Player | > Apple ]\n"

func TestWhatCountsAsAUse(t *testing.T) {
	for _, c := range []struct {
		name, prelude, rules, moves string
		uses                        bool
	}{
		{"a motion that comes to nothing", "", "[ > Player | Apple ] -> [ > Player | > Apple ]", "l", true},
		{"a rule that matches and changes nothing", "", "[ Apple ] -> [ Apple ]", "r", false},
		{"only decoration", "", "[ Apple no Coin ] -> [ Apple Coin ]", "r", true},
		{"a command alone", "", "[ > Player | Apple ] -> again", "l", true},
		{"a turn that is cancelled", "", "[ Apple ] -> [ Ball ]\n\n[ Ball ] -> cancel", "r", false},
		{"a turn in which the player had to move", "require_player_movement", "[ Apple ] -> [ Ball ]", "l", false},
		{"a turn that restarts", "", "[ > Player | Apple ] -> [ Player | Ball ]\n\n[ Ball ] -> restart", "lr", true},
		{"the opening turn", "run_rules_on_level_start", "[ Apple ] -> [ Ball ]", "", true},
		{"a try that a rigid rule takes back", "", "rigid [ > Player | Apple ] -> [ > Player | > Apple ]", "l", false},
		{"a rule after an empty line", "", "[ Ball ] -> [ ]\n  \n[ Apple ] -> [ Ball ]", "r", false},
		{"a rule after another mechanic", "", "[ Ball ] -> [ ]\n(@mechanic other)\n[ Apple ] -> [ Ball ]", "r", false},
		{"a rule under the name again", "", "[ Ball ] -> [ ]\n\n(@mechanic IDEA)\n[ Apple ] -> [ Ball ]", "r", true},
	} {
		level := load(t, kitGame{prelude: c.prelude, rules: "(@mechanic idea)\n" + c.rules, wins: "no Player", grid: "ap.."}.String())[0]
		if play, _ := level.Replay(c.moves); slices.Contains(play.Concepts, "idea") != c.uses {
			t.Errorf("%s: the play uses %v", c.name, play.Concepts)
		}
	}
}

func TestAMechanicIsAskedOfTheRealGame(t *testing.T) {
	// Without its rule the level would be won by the same walk, but no walk avoids the rule.
	level := load(t, kitGame{rules: "(@mechanic trail)\n[ > Player no Coin ] -> [ > Player Coin ]", wins: "some Player on Coin", grid: "p..c"}.String())[0]
	if report := referee.Prove(t.Context(), level.(game.Intended).Avoiding("trail"), game.Request{}); report.Verdict != game.Unwinnable {
		t.Errorf("got %+v", report)
	}
}

func TestFaultsOfAnnotations(t *testing.T) {
	plain := load(t, kitGame{rules: "[ > Player | Apple ] -> [ > Player | > Apple ]", grid: "pa."}.String())[0]
	for comment, want := range map[string]string{
		"(@ = Apple and Coin) (@pat = Ball) (by @someone) (@someone)": "",
		"(@TITLE: Två) (@par 2 .. 4) (@teaches Push,)":                "",
		"(@title One\n @teaches push\n @solution r\n r)":              "",
		"(@teach push)":             `warning: "@teach" means nothing, so this is an ordinary comment; did you mean "@teaches"?`,
		"(@ teaches push)":          `did you mean "@teaches"?`,
		"(@teaches psuh)":           `error: unknown mechanic "psuh"; did you mean "push"?`,
		"(@teaches push and push)":  `did you mean "push, push"?`,
		"(@teaches)":                "error: @teaches takes the names of mechanics",
		"(@par 20-40)":              "write 20, 20..40, 20.. or ..40",
		"(@par 9..2)":               `did you mean "2..9"?`,
		"(@par 2) (@par 3)":         "error: this level has @par already",
		"(@ending) (@teaches push)": "error: a level cannot have both @ending and @teaches",
		"(@mechanic pull)":          `warning: this gives "pull" no rule`,
	} {
		text := strings.Replace(kitGame{rules: namedPush, grid: "pa."}.String(), "pa.", comment+"\npa.", 1)
		levels, problems := puzzlescript.Game{}.Load(game.Memory("game.txt", []byte(text)))
		said := ""
		for _, problem := range problems {
			said += string(problem.Severity) + ": " + problem.Sentence()
		}
		if !strings.Contains(said, want) || want == "" && said != "" {
			t.Errorf("%s: got %q, want %q", comment, said, want)
		}
		if len(levels) > 0 && levels[0].Info().Hash != plain.Info().Hash {
			t.Errorf("%s changes the level's hash", comment)
		}
	}
}

func TestASolutionIsWrittenAboveItsLevelInTheFilesOwnStyle(t *testing.T) {
	for _, c := range []struct{ prelude, above, want string }{
		{"", "", "(@solution rr)\npa."},
		{"", "(@title Å) (@solution l\nl) (old)\n", "(@title Å) (@solution rr\n) (old)\npa."},
		{"", "(@solution)\n", "(@solution rr)\npa."},
		{"// a fork's comment", "", "// @solution rr\npa."},
	} {
		text := c.prelude + "\n" + strings.Replace(kitGame{grid: "pa."}.String(), "pa.", c.above+"pa.", 1)
		written, kept := load(t, text)[0].(game.SolutionKeeper).WithSolution("rr\n")
		if !kept || !strings.Contains(written, "\n"+c.want) {
			t.Fatalf("want %q in\n%s", c.want, written)
		}
		if sealed := load(t, written)[0].(game.Sealable).Sealed(); strings.Contains(sealed, " rr") || load(t, sealed)[0].Info().Hash != load(t, text)[0].Info().Hash {
			t.Errorf("a test would be handed out as\n%s", sealed)
		}
	}
}
