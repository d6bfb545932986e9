package puzzlescript_test

import (
	"fmt"
	"strings"
	"testing"

	"playproof/campaigns"
	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

var sound = kitGame{prelude: "title Kit", rules: push, wins: "all Coin on Apple", grid: "message Hello//pa.c//pac"}.String()

func problemsOf(text string) string {
	levels, problems := puzzlescript.Game{}.Load(game.Memory("game.txt", []byte(text)))
	var said strings.Builder
	for _, problem := range problems {
		fmt.Fprintf(&said, "%d:%d %s: %s\n", problem.Line, problem.Column, problem.Severity, problem.Sentence())
	}
	if (levels == nil) != diag.HasErrors(problems) {
		return "levels and errors together, or neither"
	}
	return said.String()
}

func TestEachFaultIsNamedOnceAtItsPlace(t *testing.T) {
	for _, test := range [][3]string{
		{"title Kit", "titel Kit", `1:1 error: unknown setting "titel"; did you mean "title"?`},
		{"title Kit", "color_palette amigga", `did you mean "amiga"?`},
		{"title Kit", "flickscreen wide", "1:13 warning: flickscreen is ignored"},
		{"green", "greem", `did you mean "green"?`},
		{"green", "green\n00100\n.....\n.....\n.....\n.....", "14:3 error: Apple has no colour 1"},
		{"Apple or Ball", "Apple or Ball and Ball", "cannot have both"},
		{"& =", "p =", "already in use, for Player on line 6"},
		{"Coin\nPlayer,", "Player,", "Coin is in no collision layer"},
		{"Coin\nPlayer,", "Player, Coin,", "Player and Coin are on one layer"},
		{"Background\nCoin", "Background, Coin", "Background must have a layer to itself"},
		{"Apple or Coin", "Apple or &", "& must be defined before it is used"},
		{"& = Player and Coin", "& = Player and Thing", `"and" and "or" do not mix`},
		{push, "[Apple Apple] -> []", "Apple is already named in this cell"},
		{push, "[random Thing] -> []", "belongs after the arrow"},
		{push, "[Apple Ball] -> []", "error: this rule has Apple and Ball in one cell"},
		{push, "[p | ... | a | ... | b | ... | c] -> win", "at most 2 ellipses"},
		{push, push + " sfx2", "warning: sfx2 is silent"},
		{push, strings.Repeat("rigid "+push+"\n", 31), "65:0 error: there are too many groups with rigid rules"},
		{"WINCONDITIONS", "WIN CONDITIONS", `did you mean "WINCONDITIONS"?`},
		{"> Thing]", "> Thinq]", `35:37 error: unknown object "Thinq"; did you mean "Thing"?`},
		{"> Thing]", ">Thing]", "put a space between > and Thing"},
		{"> Thing]", "> Thing] agaim", `did you mean "again"?`},
		{"| > Thing]", "]", "2 cells before the arrow, and 1 after"},
		{"> Thing]", "moving Thing]", `nothing says which way "moving" is`},
		{"> Thing]", "Prize]", "nothing says which object Prize is"},
		{"> Thing]", "Apple Wall]", "same collision layer"},
		{"> Thing]", "Apple no Prize]", `warning: "no Prize" rules out`},
		{"| Thing]", "| Apple no Prize]", "nothing says which object Thing is"},
		{push, "[Apple no Prize] -> []", "warning: this rule can never match"},
		{push, "late [> Player] -> []", "a late rule runs after"},
		{push, "[Apple] [Ball] -> [Apple]", "warning: this rule is ignored"},
		{push, "[... | Apple] -> win", "a cell on each side"},
		{push, "startloop", "no endloop"},
		{push, "[" + strings.Repeat("moving Prize|", 40) + "] -> win", "35:1 error: with this rule, the game expands to too many rules"},
		{"all Coin", "all Coin and", "not a win condition"},
		{"pa.c", "pa?c", `41:3 error: "?" is not in the legend`},
		{"pa.c", strings.Repeat("p", 257), "the limit is 256 × 256"},
		{"pac", "pac (", "never closed"},
		{"OBJECTS\n", "OBJECTS\n" + strings.Repeat("x\nred\n\n", 1025), "the limit is 1,024"},
		{push, "[" + strings.Repeat("|", 100_000) + "] -> win", "35:1 error: this line is too long"},
		{push, "[" + strings.Repeat("|", 10_000) + "] -> win", "35:1 error: this rule is too long"},
		{push, strings.Repeat("["+strings.Repeat("|", 9000)+"] -> win\n", 84), "118:1 error: with this rule, the game expands too far"},
		{"all Coin", strings.Repeat("no p\n", 250_000) + "all Coin", "too many lines before LEVELS: the limit is 250,000"},
		{"pac", strings.Repeat("p\n\n", 100_000), "too many levels: the limit is 100,000"},
	} {
		if got := problemsOf(strings.Replace(sound, test[0], test[1], 1)); !strings.Contains(got, test[2]) || strings.Count(got, "\n") != 1 {
			t.Errorf("%.40q gives\n%s", test[1], got)
		}
	}
}

func TestNamesForManyObjectsCountTowardTheLimits(t *testing.T) {
	var names []string
	for i := range 1000 {
		names = append(names, fmt.Sprint("o", i))
	}
	crowded := strings.NewReplacer(
		"OBJECTS\n", "OBJECTS\n"+strings.Join(names, "\nred\n")+"\nred\n", "Coin\nPlayer,", strings.Join(names, "\n")+"\nCoin\nPlayer,",
		"& =", "Any = "+strings.Join(names, " or ")+"\nz = "+strings.Join(names, " and ")+"\n& =",
	).Replace(sound)
	for _, test := range [][3]string{
		{"& =", "Again = Any" + strings.Repeat(" or Any", 1000) + "\n& =", "stand for too many objects"},
		{"Coin\nPlayer,", strings.Repeat("Any ", 1000) + "\nCoin\nPlayer,", "stand for too many objects"},
		{push, "[" + strings.Repeat("z|", 10) + "] -> win", "this rule is too long"},
		{push, "[" + strings.Repeat("no Any|", 10) + "] -> win", "this rule is too long"},
		{push, strings.Repeat("[|] -> [random Any|]\n", 750), "expands too far"},
		{"pac", strings.Repeat("z", 50) + strings.Repeat("\nz", 50), "holds too many objects"},
		{"pac", strings.Repeat(strings.Repeat("p", 256)+strings.Repeat("\np", 255)+"\n\n", 2), "the levels are too large"},
	} {
		if got := problemsOf(strings.Replace(crowded, test[0], test[1], 1)); !strings.Contains(got, test[2]) || strings.Count(got, "error") != 1 {
			t.Errorf("%.40q gives\n%s", test[1], got)
		}
	}
}

func TestAllFaultsComeInOneRun(t *testing.T) {
	faulty := strings.NewReplacer("green", "gren", "> Thing]", "> Thinq]", "all Coin", "all Con", "pac", "pa?").Replace(sound)
	if got := problemsOf(faulty); strings.Count(got, "error") != 4 {
		t.Errorf("got\n%s", got)
	}
}

func TestAHashCoversPlayAndNothingElse(t *testing.T) {
	original := load(t, sound)[0].Info().Hash
	for change, matters := range map[[2]string]bool{
		{"title Kit", "title Other\nzoomscreen 2x2\nnoundo"}: false,
		{"green", "pink\n.....\n..0..\n.....\n.....\n....."}: false,
		{"sfx1 101", "sfx1 7"}:                               false,
		{"Hello", "Goodbye"}:                                 false,
		{"pac", "p.ac\n\nppp"}:                               false,
		{push, "(push)\n" + strings.ToUpper(push) + " sfx1"}: false,
		{push, push + "\n[Player Coin] -> message Hi"}:       false,
		{"\n", "\r\n"}:                                       false,
		{"title Kit", "noaction"}:                            true,
		{"title Kit", "realtime_interval 1"}:                 true,
		{"title Kit", "run_rules_on_level_start"}:            true,
		{"title Kit", "require_player_movement"}:             true,
		{"Apple or Ball", "Apple or Ball or Wall"}:           true,
		{"Coin\nPlayer, Wall,", "Coin, Wall\nPlayer,"}:       true,
		{push, push + " again"}:                              true,
		{push, "rigid " + push}:                              true,
		{push, "startloop\n" + push + "\nendloop"}:           true,
		{"all Coin", "some Coin"}:                            true,
		{"pa.c", "pa..c"}:                                    true,
	} {
		if hash := load(t, strings.ReplaceAll(sound, change[0], change[1]))[0].Info().Hash; (hash != original) != matters {
			t.Errorf("%q should change the hash: %v", change[1], matters)
		}
	}
}

func TestMoonflowerRisesInPar(t *testing.T) {
	levels, _ := puzzlescript.Game{}.Load(game.File{FS: campaigns.Files, Path: "puzzlescript/moonflower.txt"})
	par := 0
	for _, level := range levels {
		report := referee.Prove(t.Context(), level, game.Request{Facts: []string{game.HasDeadEnds}, Budget: game.Budget{States: 50_000}})
		if !report.Optimal || report.Cost <= par || len(report.Unsettled)+len(report.Problems) > 0 {
			t.Errorf("after par %d, %s gives %+v", par, level.Info().Title, report)
		}
		par = report.Cost
	}
	if len(levels) < 12 {
		t.Errorf("there are only %d levels", len(levels))
	}
}

func FuzzLoad(f *testing.F) {
	moonflower, _ := campaigns.Files.ReadFile("puzzlescript/moonflower.txt")
	f.Add(string(moonflower))
	f.Add(sound)
	f.Add(forkGame("sprite_size 3/local_radius 2", "Hue once [ Box:Hue Arrow:> ] -> [ Box:Other ] gosub A/subroutine A/[ Wall ] -> goto B", "section B/prg"))
	f.Add("; A\n5#|#@$.#|2(2#)#\nTitle: B\n")
	f.Add(kitGame{"run_rules_on_level_start/flickscreen 2x2", "startloop/rigid [moving Player | ... | Prize] [no &] -> [Player | ... | moving Prize] [] again" +
		"/+ [Coin] -> restart/random late [Wall] -> [random Thing] checkpoint message (hi/endloop", "no &", "p.a/&#b"}.String())
	f.Fuzz(func(t *testing.T, text string) {
		kind := puzzlescript.Game{}
		kind.Sketch(text)
		_, _ = kind.Edit(text, "shrink 1 top")
		levels, problems := kind.Load(game.Memory("game.txt", []byte(text)))
		if (levels == nil) != diag.HasErrors(problems) {
			t.Fatalf("%d levels with %v", len(levels), problems)
		}
		if levels != nil {
			levels[0].Scene()
			levels[0].Open("rd")
		}
	})
}
