package puzzlescript_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/prove/referee"
)

// forkGame has a player p, a wall #, a goal g, and boxes r and b whose colour is a tag. Slashes in the arguments part lines.
func forkGame(prelude, rules, levels string) string {
	lines := strings.NewReplacer("/", "\n")
	return "// A fork's game\n" + lines.Replace(prelude) + `
TAGS
Hue = red blue
MAPPINGS
Hue => Other; red blue -> blue red
OBJECTS
Background .; black
Player p; white
Wall #; grey
Goal g; yellow // where the player goes
Box:Hue; red
Arrow:directions; green; 0.; 00
rot:up:>
LEGEND
r = Box:red
b = Box:blue
COLLISIONLAYERS
Background
Goal; Arrow:directions
--
Player, Wall, Box:Hue
RULES
` + lines.Replace(rules) + "\nWINCONDITIONS\nsome Player on Goal\nLEVELS\n" + lines.Replace(levels) + "\n"
}

func TestTheRulesOfAFork(t *testing.T) {
	for _, each := range []struct{ prelude, rules, grid, moves, want string }{
		{"", "Hue [ > Player | Box:Hue ] -> [ Player | Box:Other ]", "bpr", "r", "box:blue|player|box:blue"},
		{"", "[ > Player | Box:Hue ] -> [ Player | Box:Other ]", "bpr", "l", "box:red|player|box:red"},
		{"", "[ > Player ] -> [ > Player Arrow:< ]", "p.", "r", "arrow:left|player"},
		{"", "once right [ Box:red | no Box:Hue no Player ] -> [ | Box:red ]", "pr...", "x", "player||box:red||"},
		{"", "[ action Player ] -> gosub Clear/subroutine Clear/[ Wall ] -> [ ]", "p#", "r", "player|wall"},
		{"", "[ action Player ] -> gosub Clear/subroutine Clear/[ Wall ] -> [ ]", "p#", "x", "player|"},
		{"local_radius 1", "[ Wall ] -> [ ]/global [ Box:red ] -> [ ]", "p##r", "x", "player||wall|"},
		{"", "[ action Player ] -> undo", "p..", "rrx", "|player|"},
		{"", "[ action Player ] -> undo/[ > Player | Arrow:up ] -> nosave/[ Box:red ] -> [ Arrow:up ]", "p.r", "rrx", "player||box:red"},
	} {
		level := levelsOf(t, "a.txt", forkGame(each.prelude, each.rules, each.grid))[0]
		outcome, problems := level.Replay(each.moves)
		if got := cellsOf(t, outcome); got != each.want || problems != nil {
			t.Errorf("%s: got %q, want %q %v", each.rules, got, each.want, problems)
		}
	}
}

func cellsOf(t *testing.T, outcome game.Outcome) string {
	t.Helper()
	state, _ := json.Marshal(outcome.State)
	return strings.NewReplacer(`{"cells":[["`, "", `"]]}`, "", `","`, "|", " background ", " ", " background", "", "background ", "", "background", "").Replace(string(state))
}

func TestAForksCommandsInProofs(t *testing.T) {
	const sections = "section One/%s//section Two/pg"
	for _, each := range []struct {
		name, prelude, rules, grid string
		verdict                    game.Verdict
		par                        int
	}{
		{"a subroutine runs only when called", "", "[ action Player ] -> gosub A/subroutine A/[ Wall ] -> [ ]", "p#g", game.Winnable, 3},
		{"one that is never called", "", "[ Box:red ] -> gosub A/subroutine A/[ Wall ] -> [ ]", "p#g", game.Unwinnable, 0},
		{"a radius", "local_radius 0", "[ Wall ] -> [ ]", "p#g", game.Unwinnable, 0},
		{"goto onward", "", "[ > Player | Wall ] -> goto Two", "p.#g", game.Winnable, 2},
		{"goto back", "", "[ > Player | Wall ] -> goto One", "p.#g", game.Unwinnable, 0},
		{"quit", "", "late [ Player Goal ] -> quit", "pg", game.Unwinnable, 0},
		{"undo", "", "[ > Player | Goal ] -> undo", "p.g", game.Unwinnable, 0},
		{"undo with no past", "", "[ action Player ] [ Wall ] -> [ Player ] [ ] undo", "p#g", game.Winnable, 3},
		{"chance", "", "once [ Wall ] -> [ random Box:Hue ]", "p#g", game.Unknown, 0},
		{"a stopped clock", "runtime_metadata_twiddling", "[ Box:red ] -> realtime_interval 1/[ stationary Player | Wall ] -> [ Player | ]", "p#g", game.Unwinnable, 0},
		{"a started clock", "runtime_metadata_twiddling", "[ action Player ] -> realtime_interval 1/[ stationary Player | Wall ] -> [ Player | ]", "p#g", game.Winnable, 4},
		{"endless calls", "", "[ action Player ] -> gosub A/subroutine A/[ Player ] -> gosub A", "p#g", game.Unknown, 0},
	} {
		level := levelsOf(t, "a.txt", forkGame(each.prelude, each.rules, strings.Replace(sections, "%s", each.grid, 1)))[0]
		report := referee.Prove(t.Context(), level, game.Request{Facts: []string{game.HasDeadEnds}})
		if report.Verdict != each.verdict || report.Cost != each.par || report.Bug || report.Optimal != (each.par > 0) {
			t.Errorf("%s: got %+v", each.name, report)
		}
	}
}

func TestAWinOfALargeSteeredLevelIsGuessed(t *testing.T) {
	grid := "p" + strings.Repeat(".", 11) + strings.Repeat("/..r...b...r.", 10) + "/" + strings.Repeat(".", 11) + "g"
	level := levelsOf(t, "a.txt", forkGame("local_radius 3", "[ > Player | Box:Hue ] -> [ > Player | > Box:Hue ]", grid))[0]
	if report := referee.Prove(t.Context(), level, game.Request{AnyWin: true, Budget: game.Budget{States: 400_000}}); report.Verdict != game.Winnable || report.Optimal {
		t.Errorf("got %+v", report)
	}
}

func TestASolutionAfterSlashesIsSealed(t *testing.T) {
	text := strings.Replace(forkGame("", "", "p..g"), "p..g", "// @solution rrr\np..g", 1)
	if sealed := levelsOf(t, "a.txt", text)[0].(game.Sealable).Sealed(); strings.Contains(sealed, "rrr") {
		t.Errorf("the solution is still there:\n%s", sealed)
	}
}

func TestAForksSprites(t *testing.T) {
	text := strings.Replace(forkGame("sprite_size 2x3", "", "pg"), "LEGEND", "Mark copy:Arrow:up | shift:down translate:left:1; #ff000080\nSign; red; text:(a)\nLEGEND", 1)
	look := levelsOf(t, "a.txt", strings.Replace(text, "Goal;", "Goal Mark Sign;", 1))[0].Scene().(puzzlescript.Scene).Look
	got := map[string]string{}
	for _, sprite := range look.Sprites {
		got[sprite.Name] = fmt.Sprint(sprite.Rows, sprite.X, sprite.Y, sprite.Text)
	}
	for name, want := range map[string]string{"Arrow:right": "[00 0.] 0 1", "Mark": "[00 .0] -1 1", "Wall": "[00 00 00] 0 0", "Sign": "[] 0 0(a)"} {
		if got[name] != want {
			t.Errorf("%s is %q, not %q", name, got[name], want)
		}
	}
	if len(look.Groups) != 1 || look.Sprites[look.Groups[0].First].Name != "Player" {
		t.Errorf("the groups are %v", look.Groups)
	}
}

func TestSectionsNameLevels(t *testing.T) {
	var got []string
	for _, level := range levelsOf(t, "a.txt", forkGame("", "", "section Yard/pg//level Gate (old)/p.g//section Shed/p..g")) {
		got = append(got, level.Info().Section+":"+level.Info().Title)
	}
	if want := []string{"Yard:Yard 1", "Yard:Gate (old)", ":Shed"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWhatAForkCannotHaveIsOneError(t *testing.T) {
	for _, each := range [][2]string{
		{forkGame("mouse_left/mouse_up", "[ Nothing ] -> [ ]", "pg"), "needs the mouse"},
		{forkGame("", "", "link g Two/pg"), "needs links"},
		{strings.Replace(forkGame("", "", "pg"), "LEGEND", "Art canvas:\n{\"fill\":[]}\nLEGEND", 1), "needs canvas sprites"},
		{forkGame("", "[ Wall ] -> gosub Away", "pg"), "unknown subroutine"},
		{forkGame("", "[ no Wall:Hue ] -> [ ]", "pg"), "stands for wall:red"},
		{forkGame("", strings.Repeat("Hue ", 40)+"[ Wall ] -> [ ]", "pg"), "too many rules"},
		{strings.Replace(forkGame("", "", "pg"), "LEGEND", "Many"+strings.Repeat(":Hue", 40)+"; red\nLEGEND", 1), "too many objects"},
		{forkGame("tween_length 1/font_size 2", "", "pg"), "ignores tween_length and font_size"},
	} {
		if _, problems := (puzzlescript.Game{}).Load(game.Memory("a.txt", []byte(each[0]))); len(problems) != 1 || !strings.Contains(problems[0].Message, each[1]) {
			t.Errorf("want only %q, got %v", each[1], problems)
		}
	}
}

func TestCaseSensitiveGlyphs(t *testing.T) {
	text := strings.Replace(forkGame("case_sensitive", "", "pgG//p g g"), "LEGEND", "LEGEND\nG = Wall", 1)
	levels := levelsOf(t, "a.txt", text)
	if levels[0].Info().Hash == levels[1].Info().Hash {
		t.Error("G is taken for g")
	}
	if edited, err := (puzzlescript.Game{}).Edit(text, "paint 2 G 1,0"); !strings.HasSuffix(edited, "\npgG\n\npGg\n") {
		t.Errorf("got %q, %v", edited, err)
	}
}

func TestAGameThatOnlyCopiesASpriteKeepsItsPlainHash(t *testing.T) {
	starter := string(puzzlescript.Game{}.Starter("a.txt")["a.txt"])
	level := levelsOf(t, "a.txt", strings.Replace(starter, "\nPot\n", "\nPot copy:Player\n", 1))[0]
	if sprites := level.Scene().(puzzlescript.Scene).Look.Sprites; sprites[len(sprites)-1].Rows[0] != ".000." || level.Info().Hash != "cfbc13c76427bf876eae3f3e" {
		t.Errorf("got %v, with the hash %s", sprites[len(sprites)-1], level.Info().Hash)
	}
}

// Progress files hold these hashes.
func TestTheHashesOfOtherFormsNeverChange(t *testing.T) {
	var got []string
	for _, level := range slices.Concat(levelsOf(t, "a.xsb", "#@$.#\n\n#@*-#\n"), levelsOf(t, "a.txt", forkGame("local_radius 3", "once Hue [ Box:Hue ] -> goto A", "section A/pg"))) {
		got = append(got, level.Info().Hash)
	}
	if want := "25ea159fc21aa2af445ea4ec 6e57f01154d6ce4b2cfda4d6 f2153e36444694463b386b31"; strings.Join(got, " ") != want {
		t.Errorf("got %q", strings.Join(got, " "))
	}
}
