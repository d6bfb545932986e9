package puzzlescript_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/world"
	"playproof/internal/prove/referee"
)

// kit has a few objects, each of which is its own glyph, for a test to give rules to.
const kit = `%s
OBJECTS
Background .
black

Player p
red

Wall #
grey

Apple a
green

Ball b
blue

Coin c
yellow

LEGEND
Thing = Apple or Ball
Prize = Apple or Coin
& = Player and Coin
SOUNDS
sfx1 101
Apple move right 202
Apple cantmove 303
Coin destroy 404
COLLISIONLAYERS
Background
Coin
Player, Wall, Thing
RULES
%s
WINCONDITIONS
%s
LEVELS
%s
`

// kitGame is a game's text. A slash parts lines.
type kitGame struct{ prelude, rules, wins, grid string }

func (k kitGame) String() string {
	return strings.ReplaceAll(fmt.Sprintf(kit, k.prelude, k.rules, k.wins, k.grid), "/", "\n")
}

func load(t testing.TB, text string) []game.Level {
	t.Helper()
	levels, problems := puzzlescript.Game{}.Load(game.Memory("game.txt", []byte(text)))
	if levels == nil {
		t.Fatal(problems)
	}
	return levels
}

// drawn writes an outcome's grid with the kit's glyphs.
func drawn(outcome game.Outcome) string {
	var state struct{ Cells [][]string }
	data, _ := json.Marshal(outcome.State)
	_ = json.Unmarshal(data, &state)
	glyphs := strings.NewReplacer("background coin player", "&", "apple background coin", "A", "apple background", "a", "background ball", "b",
		"background coin", "c", "background player", "p", "background wall", "#", "background", ".")
	var rows []string
	for _, row := range state.Cells {
		for i, cell := range row {
			row[i] = glyphs.Replace(cell)
		}
		rows = append(rows, strings.Join(row, ""))
	}
	return strings.Join(rows, "/")
}

const push = "[> Player | Thing] -> [> Player | > Thing]"

func TestTheRulesOfPlay(t *testing.T) {
	for name, test := range map[string]struct {
		kitGame
		moves, want string
	}{
		"a push stops at the edge":        {kitGame{rules: push, grid: "pa."}, "rr", ".pa"},
		"a rule repeats along a row":      {kitGame{rules: push + "/[> Thing | Thing] -> [> Thing | > Thing]", grid: "paba."}, "r", ".paba"},
		"the first column wins a race":    {kitGame{rules: "right [Apple] -> [> Apple]/left [Ball] -> [> Ball]", grid: "a.b"}, "x", ".ab"},
		"an ellipsis looks any distance":  {kitGame{rules: "[> Player | ... | Apple] -> [ | ... | Player]", grid: "p.#.a"}, "r", "..#.p"},
		"two ellipses":                    {kitGame{rules: "right [Player | ... | Wall | ... | Apple] -> [Player | ... | Wall | ... | Ball]", grid: "pa#.a"}, "x", "pa#.b"},
		"a property is carried across":    {kitGame{rules: "[action Player | Prize | no Prize] -> [Player | | Prize]", grid: "pc."}, "x", "p.c"},
		"a name may be two objects":       {kitGame{rules: "[action Player | Coin] -> [ | &]/[& | Apple] -> [Player | Ball]", grid: "pca"}, "x", ".pb"},
		"a motion is carried across":      {kitGame{rules: "[moving Player] [Apple] -> [Player] [moving Apple]", grid: "pa./..."}, "rd", "p../..a"},
		"perpendicular is across":         {kitGame{rules: "[perpendicular Player | Apple] -> [perpendicular Player | perpendicular Apple]", grid: "pa/.."}, "d", "../pa"},
		"late rules see where things end": {kitGame{rules: "late [Player Coin] -> [Player]", grid: "pc."}, "rr", "..p"},
		"a blocked rigid group is undone": {kitGame{rules: "rigid [> Player] [Apple] -> [> Player] [> Apple]", grid: "p../a#./a.."}, "r", ".p./a#./a.."},
		"a loop goes back":                {kitGame{rules: "startloop/[Apple | Coin] -> [Apple | Ball]/[Ball] -> [Apple]/endloop", grid: "accc"}, "x", "aaaa"},
		"again runs to rest":              {kitGame{rules: "down [Apple | no Wall] -> [> Apple | ] again", grid: "a/././#"}, "x", "././a/#"},
		"cancel takes back the turn":      {kitGame{rules: push + "/[> Apple | Coin] -> cancel", grid: "pa.c"}, "rr", ".pac"},
		"restart goes to the start":       {kitGame{rules: "late [Player Coin] -> restart", grid: "p.c"}, "rr", "p.c"},
		"or to a checkpoint":              {kitGame{rules: "late [Player Coin] -> [Player] checkpoint/late [Player | Wall] -> restart", grid: "pc..#"}, "rrr", ".p..#"},
		"rules run before the first move": {kitGame{prelude: "run_rules_on_level_start", rules: "[Apple] -> [Ball]", grid: "pa"}, "", "pb"},
		"a turn may need a step":          {kitGame{prelude: "require_player_movement", rules: "[Apple] -> [Ball]", grid: "pa"}, "lrx", "pa"},
		"a tick moves no player":          {kitGame{prelude: "realtime_interval 1", rules: "right [Apple] -> [> Apple]", grid: "pa.."}, "ww", "p..a"},
		"a random group applies once":     {kitGame{rules: "random right [Apple | no Thing] -> [ | Apple]", grid: "a..."}, "x", ".a.."},
		"play stops at the win":           {kitGame{wins: "all Coin on Player", grid: "pc."}, "rr", ".&."},
		"a short row repeats its end":     {kitGame{grid: "p../#/a..b"}, "", "p../###/a.."},
		"a comment does not part levels":  {kitGame{grid: "p. (one (nested)/comment)/(another)/.."}, "d", "../p."},
	} {
		outcome, problems := load(t, test.String())[0].Replay(test.moves)
		if got := drawn(outcome); got != test.want {
			t.Errorf("%s: got %s, want %s %v", name, got, test.want, problems)
		}
	}
}

func TestAWinIsTestedOnlyAfterATurn(t *testing.T) {
	level := load(t, kitGame{prelude: "run_rules_on_level_start", wins: "no Apple", grid: "p"}.String())[0]
	if referee.Wins(level, "") || !referee.Wins(level, "l") {
		t.Error("a level that starts solved should be won by one move, and not by none")
	}
}

func TestChanceNeverChanges(t *testing.T) {
	level := load(t, kitGame{rules: "[action Player] [Coin] -> [action Player] [random Thing]", grid: "pcccccccccccc"}.String())[0]
	if outcome, _ := level.Replay("x"); drawn(outcome) != "pabaaababbbbb" {
		t.Errorf("stored solutions rely on another draw than %s", drawn(outcome))
	}
}

func TestWhatAProofSaysOfChanceTimeAndEndlessMoves(t *testing.T) {
	const endless = "late [Player Coin] [Apple] -> [Player Coin] [Wall]/late [Player Coin] [Ball] -> [Player Coin] [Apple]/late [Wall] -> [Ball] again/late [Player Coin] -> again"
	for _, test := range []struct {
		kitGame
		verdict game.Verdict
		says    string
	}{
		{kitGame{rules: "[Coin] -> [random Thing]", wins: "no Apple/no Coin", grid: "pc"}, game.Unknown, "line 35"},
		{kitGame{prelude: "realtime_interval 0.1", wins: "all Coin on Player", grid: "pc"}, game.Winnable, "perfect timing"},
		{kitGame{prelude: "run_rules_on_level_start", rules: endless, wins: "no Player", grid: "&a"}, game.Unwinnable, "for ever"},
		{kitGame{rules: endless, wins: "no Player", grid: "pca"}, game.Unwinnable, "for ever"},
	} {
		report := referee.Prove(t.Context(), load(t, test.String())[0], game.Request{Facts: []string{game.HasDeadEnds}})
		if report.Verdict != test.verdict || !strings.Contains(fmt.Sprint(report.Problems), test.says) {
			t.Errorf("%s gives %s and %v", test.rules, report.Verdict, report.Problems)
		}
	}
	if _, problems := load(t, kitGame{rules: endless, grid: "pca"}.String())[0].Replay("rl"); len(problems) != 1 {
		t.Errorf("a move after an endless one gives %v", problems)
	}
}

func TestAStepAimsAtACellOnlyForALonePlayer(t *testing.T) {
	for _, test := range [][3]string{{"p./..", "d", "&[0 1]"}, {"p./..", "r", "&[1 0]"}, {"p.", "l", "<nil>"}, {"p.", "x", "<nil>"}, {"p.p.", "r", "<nil>"}} {
		level := load(t, kitGame{grid: test[0]}.String())[0]
		session, _ := level.Open("")
		if got := fmt.Sprint(level.(game.Walked).Aim(session, test[1])); got != test[2] {
			t.Errorf("%s in %s aims at %s", test[1], test[0], got)
		}
	}
}

func TestTheTurnsOfAMoveShareItsLimitOfWork(t *testing.T) {
	endlessLoop := "startloop/[Apple] -> [Ball]/+ [Ball] -> [Apple]/endloop"
	endlessAgain := "[Coin] -> []/random [no Coin] -> [Coin] again"
	program, _ := compile.Source(diag.NewSource("game.txt", kitGame{rules: endlessAgain + "/" + endlessLoop, grid: "p" + strings.Repeat("a", 100)}.String()))
	level, _ := program.Level(program.Rows(0))
	position, turns := level.Start(nil), 0
	level.Step(position, world.Action, func(world.Grid, world.Events) { turns++ })
	if position.Status != world.Overrun || turns == 0 || turns > 100 {
		t.Errorf("the move ends with status %v after %d turns", position.Status, turns)
	}
}

func TestAViewTellsEachTurnWithItsSounds(t *testing.T) {
	rules := "right [Apple] -> [> Apple] again/late [Apple Coin] -> [Apple] sfx1 message Got it (again)"
	session, _ := load(t, kitGame{rules: rules, grid: "a.c"}.String())[0].Open("x")
	var told []string
	for _, frame := range session.View().(puzzlescript.View).Frames {
		told = append(told, fmt.Sprint(len(frame.Changes)/3, frame.Sounds, frame.Message))
	}
	if got, want := strings.Join(told, ", "), "2 [202], 3 [202 404 101]Got it (again)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUndoFromALongGameGivesWhatAReplayDoes(t *testing.T) {
	text := kitGame{rules: push, grid: "p.a..../......./......."}.String()
	level, moves := load(t, text)[0], strings.Repeat("rrdlul", 7)+strings.Repeat("drul", 6)
	for _, solution := range []string{moves, moves[:33], moves[:32], "d" + moves[1:40], moves[:17], strings.ToUpper(moves), ""} {
		resumed, _ := level.Open(solution)
		fresh, _ := load(t, text)[0].Open(" " + solution)
		if fmt.Sprint(resumed.View()) != fmt.Sprint(fresh.View()) || resumed.Solution() != fresh.Solution() {
			t.Errorf("%q opens differently after other plays", solution)
		}
	}
}
