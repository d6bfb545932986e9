package prove_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"playproof/internal/format/diag"
	"playproof/internal/games/game"
	"playproof/internal/games/puzzlescript"
	"playproof/internal/games/puzzlescript/compile"
	"playproof/internal/games/puzzlescript/prove/analysis"
	"playproof/internal/games/puzzlescript/prove/sliced"
	"playproof/internal/games/puzzlescript/world"
)

// gameText is a game with a fixed cast of objects.
func gameText(prelude, rules, conditions, grid string) string {
	var objects strings.Builder
	for name := range strings.FieldsSeq("Background Target Mark Hero Twin Wall Crate Ball Glow Spark") {
		objects.WriteString(name + "\nred\n\n")
	}
	return prelude + "\nOBJECTS\n" + objects.String() + `LEGEND
. = Background
# = Wall
P = Hero
Q = Twin
* = Crate
b = Ball
o = Target
m = Mark
g = Glow
s = Spark and Crate
Player = Hero or Twin
Thing = Crate or Ball
Light = Glow or Spark
Floor = Target or Mark
Prize = Ball or Glow
Lit = Crate and Spark
SOUNDS
COLLISIONLAYERS
Background
Target, Mark
Hero, Twin, Wall, Crate, Ball
Glow, Spark
RULES
` + rules + "\nWINCONDITIONS\n" + conditions + "\nLEVELS\n" + grid + "\n"
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// load gives a game's first level, both as the product has it and as the plain rules do.
func load(t failer, text string) (game.Level, *world.Level) {
	t.Helper()
	levels, problems := puzzlescript.Game{}.Load(game.Memory("game.txt", []byte(text)))
	if len(levels) == 0 {
		t.Fatalf("%v\n%s", problems, text)
	}
	program, _ := compile.Source(diag.NewSource("game.txt", text))
	level, _ := program.Level(program.Rows(0))
	return levels[0], level
}

// author writes games at random. It draws from a seed, since rapid's own draws
// favour the small, and most small games do nothing.
type author struct{ *rand.Rand }

func newAuthor(t *rapid.T) author {
	return author{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
}

func (a author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a author) sometimes(oneIn int, text string) string {
	if a.IntN(oneIn) == 0 {
		return text
	}
	return ""
}

func (a author) game(width, height int) string {
	var prelude, rules, conditions, grid strings.Builder
	for _, line := range []string{"run_rules_on_level_start", "require_player_movement", "noaction", "realtime_interval 1", "norestart"} {
		prelude.WriteString(a.sometimes(4, line+"\n"))
	}
	rules.WriteString(a.sometimes(2, a.sometimes(3, "rigid ")+"[ > Player | Thing ] -> [ > Player | > Thing ]\n"))
	if a.IntN(4) == 0 { // a marker on any one thing, which may be swept away before or after
		late := a.sometimes(3, "late ")
		sweep, thing := late+a.pick("[ Glow ]", "[ Light ]")+" -> [ ]\n", a.pick("Thing", "Floor", "Wall", "no Wall")
		rules.WriteString(a.sometimes(2, sweep) + fmt.Sprintf("%srandom [ %s ] -> [ %[2]s Glow ]\n%s\n", late, thing, a.rule()) + a.sometimes(3, sweep))
	}
	inLoop := false
	for i := range 1 + a.IntN(7) {
		if i > 0 && width*height <= 12 && a.IntN(8) == 0 { // A loop that never settles is slow.
			inLoop = !inLoop
			rules.WriteString(map[bool]string{true: "startloop\n", false: "endloop\n"}[inLoop])
		}
		rules.WriteString(a.rule() + "\n")
	}
	if inLoop {
		rules.WriteString("endloop\n")
	}
	for range 1 + a.IntN(5)/4 {
		conditions.WriteString(a.pick("all Target on Crate", "all Crate on Floor", "some Player on Target", "no Ball", "no Mark",
			"some Thing on Mark", "some Lit on Target", "all Prize on Target", "some Spark on Ball", "no Thing on Floor") + "\n")
	}
	cells := []byte("Po*" + a.pick("m", "b", "s"))
	for len(cells) < width*height {
		cells = append(cells, a.pick(".", ".", ".", ".", ".", ".", ".", ".", "#", "#", a.pick("*", "b", "o", "m", "g", "s", "Q"))...)
	}
	a.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	for row := range slices.Chunk(cells, width) {
		grid.WriteString(string(row) + "\n")
	}
	text := gameText(prelude.String(), rules.String(), conditions.String(), grid.String())
	program, _ := compile.Source(diag.NewSource("game.txt", text))
	// With a loop or chance, an "again" without end takes the plain rules minutes, and isSlow may not see it.
	mayGoOn := strings.Contains(text, "again") && (strings.Contains(text, "startloop") || strings.Contains(text, "random"))
	if program == nil || mayGoOn || isSlow(program) {
		return a.game(width, height)
	}
	return text
}

// isSlow reports whether a game's first moves run into the limits on repetition,
// which would take the plain rules most of the tests' time.
func isSlow(game *compile.Program) bool {
	level, _ := game.Level(game.Rows(0))
	reach := analysis.NewReach(level, &world.Position{Grid: level.Grid, Checkpoint: level.Grid}, always)
	polls := 0
	machine := sliced.Compile(analysis.Whole(reach), always).NewMachine(func() bool { polls++; return polls > 1 })
	lanes, next := machine.Load([][]uint64{make([]uint64, machine.StateWords)}), make([]uint64, machine.StateWords)
	return machine.Open(lanes, next).Overrun != 0 ||
		slices.ContainsFunc(level.Inputs(), func(input world.Motion) bool { return machine.Play(sliced.Pressing(input), lanes, next).Overrun != 0 })
}

func (a author) rule() string {
	late := a.sometimes(4, "late ")
	var before, after string
	for range 1 + a.IntN(6)/5 {
		var left, right []string
		for i := range 1 + a.IntN(5)/2 {
			if i > 0 && a.IntN(6) == 0 {
				left, right = append(left, "..."), append(right, "...")
			}
			l, r := a.cell(late == "")
			left, right = append(left, l), append(right, r)
		}
		before, after = before+"[ "+strings.Join(left, " | ")+" ] ", after+"[ "+strings.Join(right, " | ")+" ] "
	}
	prefix := late + a.sometimes(2, a.pick("up ", "down ", "left ", "right ", "horizontal ")) + a.sometimes(14, "random ")
	if late == "" {
		prefix = a.sometimes(8, "+ ") + a.sometimes(8, "rigid ") + prefix
	}
	command := a.sometimes(3, a.pick("again", "again", "again", "cancel", "restart", "checkpoint", "win", "restart again"))
	command += a.sometimes(8, " checkpoint") + a.sometimes(6, " message Hello")
	return fmt.Sprintf("%s%s-> %s%s", prefix, before, after, command)
}

var layers = []struct{ objects, properties []string }{
	{[]string{"Target", "Mark"}, []string{"Floor"}},
	{[]string{"Hero", "Twin", "Crate", "Ball", "Wall"}, []string{"Player", "Player", "Player", "Thing", "Thing"}},
	{[]string{"Glow", "Spark"}, []string{"Light"}},
}

// cell writes both sides of one cell of a rule.
func (a author) cell(moves bool) (left, right string) {
	motion := func(more ...string) string {
		if !moves {
			return ""
		}
		return a.sometimes(2, a.pick(append(more, "> ", "> ", "> ", "< ", "^ ", "down ", "action ", "stationary ")...))
	}
	for i, layer := range layers {
		if a.IntN(6) >= []int{1, 4, 2}[i] {
			continue
		}
		name := a.pick(slices.Concat(layer.objects, layer.properties)...)
		kept := a.sometimes(2, name)
		switch a.IntN(6) {
		case 0:
			left, kept = left+"no "+name+" ", ""
		case 1:
			kept = ""
		default:
			left += motion() + name + " "
		}
		switch {
		case kept != "":
			right += motion(a.sometimes(4, "randomdir ")) + kept + " "
		case a.IntN(20) == 0:
			right += a.pick("random ", "no ") + a.pick(layer.properties...) + " "
		case a.IntN(3) > 0:
			right += motion() + a.pick(layer.objects...) + " "
		}
	}
	return left, right
}

// compiled gives nil for a faulty game.
func compiled(text string) *compile.Program {
	program, _ := compile.Source(diag.NewSource("game.txt", text))
	return program
}
